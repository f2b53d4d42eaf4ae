"""Copy and paste. Another program may be holding the clipboard, and then neither works."""

import sys

import pygame

_TEXT = "text/plain;charset=utf-8"


def pasted_text() -> str:
    try:
        if get_text := getattr(pygame.scrap, "get_text", None):  # pygame-ce
            return str(get_text())
        pygame.scrap.init()
        data = pygame.scrap.get(_TEXT) or b""
    except pygame.error:
        return ""
    # pygame hands over the clipboard's own bytes. On Windows they are UTF-16, up to a NUL.
    text = data.decode("utf-16-le" if sys.platform == "win32" else "utf-8", "replace")
    return text.partition("\0")[0]


def copy_text(text: str) -> bool:
    """Put text on the clipboard, and tell whether that could be done."""
    try:
        if put_text := getattr(pygame.scrap, "put_text", None):
            put_text(text)
        else:
            for_windows = (text.replace("\n", "\r\n") + "\0").encode("utf-16-le")
            pygame.scrap.init()
            pygame.scrap.put(_TEXT, for_windows if sys.platform == "win32" else text.encode())
    except pygame.error:
        return False
    return True
