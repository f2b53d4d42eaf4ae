"""What a key press means. The bar of keys and the help screen are drawn from these tables."""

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
    is_repeat: bool = False
    key: int = 0  # the same when it is let go, whatever modifiers have changed
    sign: str = ""  # what it types on some layouts, if Clew has a use for that

    @property
    def is_text(self) -> bool:
        """Whether a text field gets it as text."""
        return len(self.name) <= 1 or self.name == "space"


def press_of(event: pygame.event.Event) -> Press:
    place, modifiers = getattr(event, "scancode", 0), getattr(event, "mod", 0)
    shift, name = bool(modifiers & pygame.KMOD_SHIFT), _name_of(event, place)
    alt = bool(modifiers & (pygame.KMOD_ALT | pygame.KMOD_MODE))
    ctrl = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_META)) and not alt  # AltGr is both
    if name == "enter" and alt:
        name = "f11"
    way = _ARROWS.get(name, None if ctrl else _WASD.get(place))
    printed = _DIGITS_BY_PLACE.get(place) or (chr(event.key) if event.key < 256 else "")
    sign = _TYPED_SIGNS.get(("alt+" if alt else "shift+" if shift else "") + printed, "")
    return Press(name, way, shift, ctrl, key=place or event.key, sign=sign)


def _name_of(event: pygame.event.Event, place: int) -> str:
    """A key goes by what is printed on it. Where Clew has no use for that, it goes by its place."""
    if name := _NAMES.get(event.key) or _DIGITS_BY_PLACE.get(place):
        return name
    printed = chr(event.key) if 32 < event.key < 127 else ""
    if printed in _SIGNS or printed.isalpha():
        return printed
    return _SIGNS_BY_PLACE.get(place) or printed or _LETTERS_BY_PLACE.get(place, "")


class Binding(NamedTuple):
    cap: str  # what its key cap says
    words: str  # the string `key.<words>` is for the bar, `help.<words>` for the help screen
    actions: dict[str, str]  # by keys, such as "shift+h"
    rank: int = 0  # the bar keeps the lowest ranks when it is short; 0 is never in it
    repeats: bool = False


def action_for(press: Press, bindings: list[Binding]) -> str | None:
    plain = "ctrl+" * press.ctrl + press.name
    for keys in (press.sign, "shift+" * press.shift + plain, plain):
        for binding in bindings:
            if keys in binding.actions:
                return binding.actions[keys] if binding.repeats or not press.is_repeat else None
    return None


def _one(cap: str, action: str, rank: int = 0, repeats: bool = False) -> Binding:
    return Binding(cap, action, {cap.lower(): action}, rank, repeats)


_HELP = Binding("F1", "help", {"f1": "help", "?": "help"}, 1)

EVERYWHERE = [
    _HELP,
    _one("F11", "full_screen"),
    _one("M", "mute"),
    Binding("+ / −", "zoom", {"+": "zoom_in", "-": "zoom_out"}, repeats=True),
    _one("0", "fit"),
    _one("Ctrl+V", "paste"),
]
PLAYING = [
    Binding("Arrows", "walk", {}, 1),
    Binding("Shift", "run", {}, 4),
    _one("H", "hint", 1),
    _one("Shift+H", "whole_way"),
    _one("Space", "auto_solve", 1),
    _one("U", "undo", 2, repeats=True),
    _one("R", "restart", 3),
    _one("E", "edit"),
    _HELP,
    _one("Esc", "menu", 1),
]
WATCHING = [
    _one("Space", "pause", 1),
    Binding("← →", "step", {"left": "step_back", "right": "step_on"}, 1, repeats=True),
    Binding("Shift+→", "finish_call", {"shift+right": "finish_call"}, repeats=True),
    Binding("↑ ↓", "speed", {"up": "faster", "down": "slower"}, 3),
    _one("Home", "to_start"),
    Binding(
        "PgUp PgDn",
        "routes",
        {
            "pageup": "route_before",
            "[": "route_before",
            "pagedown": "next_route",
            "]": "next_route",
        },
        repeats=True,
    ),
    _one("Tab", "next_solver", 2),
    _one("O", "next_order", 5),
    _one("C", "code", 2),
    _one("F", "forget", 7),
    _one("T", "table", 6),
    Binding("Enter", "to_end", {"enter": "to_end", "end": "to_end"}, 1),
    _HELP,
    _one("Esc", "back", 1),
]
EDITING = [
    Binding("Arrows", "cursor", {}),
    _one("Enter", "place", 3),
    Binding("Shift", "draw", {}, 5),
    Binding("Del", "erase", {"delete": "erase", "backspace": "erase"}),
    Binding("1–7", "tool", {}),
    _one("P", "play", 1),
    _one("Space", "auto_solve", 1),
    _one("T", "details", 2),
    _one("G", "generate", 4),
    Binding("U", "undo", {"u": "undo", "ctrl+z": "undo"}, 3, repeats=True),
    Binding("Y", "redo", {"y": "redo", "ctrl+y": "redo", "shift+ctrl+z": "redo"}, repeats=True),
    _one("Ctrl+S", "save", 1),
    _one("Ctrl+C", "copy"),
    _HELP,
    _one("Esc", "menu", 1),
]
CHOOSING = [
    Binding("Arrows", "choose", {}, 1),
    Binding("Enter", "open", {"enter": "open", "space": "open"}, 1),
    _HELP,
    _one("Esc", "back", 1),
]
PREVIEWING = [
    Binding("Arrows", "cursor", {}, 3),
    _one("Space", "tick", 2),
    _one("Enter", "pick", 2),
    _one("P", "play", 1),
    _HELP,
    _one("Esc", "back", 1),
]
