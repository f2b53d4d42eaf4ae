"""Name a key, whatever the layout of the keyboard."""

import sys
from typing import NamedTuple

import pygame

from game.maze import Direction

_ARROWS = {
    "up": Direction.UP,
    "down": Direction.DOWN,
    "left": Direction.LEFT,
    "right": Direction.RIGHT,
}
_WASD = {
    pygame.KSCAN_W: Direction.UP,
    pygame.KSCAN_S: Direction.DOWN,
    pygame.KSCAN_A: Direction.LEFT,
    pygame.KSCAN_D: Direction.RIGHT,
}
_KEYPAD = {pygame.K_KP8: "up", pygame.K_KP2: "down", pygame.K_KP4: "left", pygame.K_KP6: "right"}
_NAMES = {
    **{
        getattr(pygame, f"K_{name.upper()}"): name
        for name in [*_ARROWS, "space", "tab", "home", "end", "pageup", "pagedown", "f1", "f11"]
    },
    pygame.K_RETURN: "enter",
    pygame.K_KP_ENTER: "enter",
    pygame.K_ESCAPE: "esc",
    pygame.K_BACKSPACE: "backspace",
    pygame.K_DELETE: "delete",
    pygame.K_EQUALS: "+",
    pygame.K_KP_PLUS: "+",
    pygame.K_KP_MINUS: "-",
    pygame.K_KP0: "0",
    **_KEYPAD,
}
_LETTERS_BY_PLACE = dict(enumerate("abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))
_DIGITS_BY_PLACE = dict(enumerate("1234567890", pygame.KSCAN_1))
_SIGNS = ("+", "-", "[", "]")
# Where a layout has something else on these keys, they still work as on a US keyboard.
_SIGNS_BY_PLACE = {
    pygame.KSCAN_MINUS: "-",
    pygame.KSCAN_EQUALS: "+",
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
}
# How common layouts type these signs. SDL would tell us only with the input method switched on.
_TYPED_SIGNS = {
    "6": "-",  # French
    "shift+1": "+",  # Swiss
    "shift+;": "+",  # Japanese
    "alt+5": "[",  # French
    "alt+)": "]",
    "alt+8": "[",  # German and Nordic
    "alt+9": "]",
    "alt+`": "[",  # Spanish
    "alt++": "]",  # Spanish and Italian
    "shift+/": "?",
    "shift+,": "?",  # French
    "shift+ß": "?",  # German
    "shift+'": "?",  # Swiss, Spanish and Italian
}


class Press(NamedTuple):
    name: str
    way: Direction | None = None  # an arrow, or W, A, S or D by its place on the keyboard
    shift: bool = False
    ctrl: bool = False
    key: int = 0  # the same when it is let go, whatever modifiers have changed
    sign: str = ""  # what it types on some layouts, if Clew has a use for that
    is_digit: bool = False  # an arrow of the number pad, while that types digits

    @property
    def is_text(self) -> bool:
        """Tell whether a text field gets it as text."""
        return len(self.name) <= 1 or self.name == "space" or self.is_digit


def press_of(event: pygame.event.Event) -> Press:
    place = getattr(event, "scancode", 0)
    modifiers = getattr(event, "mod", 0)
    shift = bool(modifiers & pygame.KMOD_SHIFT)
    name = _name_of(event, place)
    alt = bool(modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    ctrl = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not alt  # AltGr is both
    if name == "enter" and alt:
        name = "f11"
    way = _ARROWS.get(name, None if ctrl else _WASD.get(place))
    printed = _DIGITS_BY_PLACE.get(place) or (chr(event.key) if event.key < 256 else "")
    sign = _TYPED_SIGNS.get(("alt+" if alt else "shift+" if shift else "") + printed, "")
    types_digits = bool(modifiers & pygame.KMOD_NUM) or sys.platform == "darwin"
    return Press(
        name, way, shift, ctrl, place or event.key, sign, event.key in _KEYPAD and types_digits
    )


def _name_of(event: pygame.event.Event, place: int) -> str:
    """Return a key's name: what is printed on it, or else what a US keyboard has in its place."""
    if name := _NAMES.get(event.key) or _DIGITS_BY_PLACE.get(place):
        return name
    printed = chr(event.key) if 32 < event.key < 127 else ""
    if printed in _SIGNS or printed.isalpha():
        return printed
    return _SIGNS_BY_PLACE.get(place) or printed or _LETTERS_BY_PLACE.get(place, "")
