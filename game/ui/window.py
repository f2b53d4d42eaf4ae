"""The window and the clipboard."""

import os
import sys

import pygame

from game.render import sprites
from game.render.theme import DARK
from game.strings import Refusal

SMALLEST = 640, 480
_USUAL = 1280, 720
_TEXT = "text/plain;charset=utf-8"
# pygame hands over the clipboard's own bytes, which on Windows are UTF-16.
_CLIPBOARD_ENCODING = "utf-16-le" if sys.platform == "win32" else "utf-8"


class Window:
    def __init__(self) -> None:
        was_asked_for = bool(os.environ.get("SDL_VIDEODRIVER"))
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        try:
            pygame.display.init()
            if pygame.display.get_driver() in ("offscreen", "dummy") and not was_asked_for:
                raise Refusal("no_display")
            desktop = pygame.display.get_desktop_sizes()[0]
            self._windowed_size = (
                max(SMALLEST[0], min(_USUAL[0], desktop[0] - 40)),
                max(SMALLEST[1], min(_USUAL[1], desktop[1] - 80)),
            )
            pygame.display.set_icon(sprites.icon(DARK))
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)
        except pygame.error:
            raise Refusal("no_display") from None
        pygame.key.stop_text_input()  # or an input method would swallow the letters
        self._is_full_screen = False
        self._stretch = 1.0
        self._title = ""

    @property
    def _screen(self) -> pygame.Surface:
        screen = pygame.display.get_surface()
        assert screen is not None
        return screen

    def surface(self) -> pygame.Surface:
        """What to draw on. A window below the smallest size gets a full picture, shrunk."""
        width, height = (max(side, 1) for side in self._screen.get_size())
        self._stretch = max(1, SMALLEST[0] / width, SMALLEST[1] / height)
        if self._stretch == 1:
            return self._screen
        size = [min(round(side * self._stretch), 4000) for side in (width, height)]
        return pygame.Surface(size, depth=32)

    def show(self, surface: pygame.Surface) -> None:
        if surface is not self._screen:
            self._screen.blit(
                pygame.transform.smoothscale(surface, self._screen.get_size()), (0, 0)
            )
        pygame.display.flip()

    def on_surface(self, pixel: tuple[int, int]) -> tuple[int, int]:
        return round(pixel[0] * self._stretch), round(pixel[1] * self._stretch)

    def set_title(self, title: str) -> None:
        if title != self._title:
            self._title = title
            pygame.display.set_caption(title)

    def toggle_full_screen(self) -> None:
        self._is_full_screen = not self._is_full_screen
        if self._is_full_screen:
            self._windowed_size = self._screen.get_size()
            pygame.display.set_mode(pygame.display.get_desktop_sizes()[0], pygame.FULLSCREEN)
        else:
            pygame.display.set_mode(self._windowed_size, pygame.RESIZABLE)


def pasted_text() -> str:
    if get_text := getattr(pygame.scrap, "get_text", None):  # pygame-ce
        return str(get_text())
    pygame.scrap.init()
    return (pygame.scrap.get(_TEXT) or b"").decode(_CLIPBOARD_ENCODING, "replace").rstrip("\0")


def copy_text(text: str) -> None:
    if put_text := getattr(pygame.scrap, "put_text", None):
        put_text(text)
    else:
        pygame.scrap.init()
        pygame.scrap.put(_TEXT, text.encode(_CLIPBOARD_ENCODING))
