"""Turn what the page reports into the events that SDL would give."""

from typing import Any

import pygame

from game.machine.window import LINK_OPENED, PASTED, TOUCH_CANCELLED, WENT_BACK

_KEYS = {
    **{f"Arrow{way}": way for way in ("Up", "Down", "Left", "Right")},
    **{name: name for name in ("Escape", "Tab", "Home", "End", "PageUp", "PageDown", "F1")},
    **{"Enter": "Return", "Backspace": "Backspace", "Delete": "Delete"},
}
_PLACES = {"Minus": "MINUS", "Equal": "EQUALS"}
_PLACES |= {"BracketLeft": "LEFTBRACKET", "BracketRight": "RIGHTBRACKET"}
_OUR_EVENTS = {"LINK": LINK_OPENED, "PASTED": PASTED, "CANCEL": TOUCH_CANCELLED, "BACK": WENT_BACK}
_MODIFIERS = {"shift": pygame.KMOD_LSHIFT, "ctrl": pygame.KMOD_LCTRL, "alt": pygame.KMOD_LALT}


def event_of(report: dict[str, Any]) -> pygame.event.Event:
    """Return a report as an SDL event. The page uses SDL's names for all but the keys."""
    kind = report.pop("type")
    report["mod"] = sum(bit for name, bit in _MODIFIERS.items() if report.pop(name, False))
    if kind in ("KEYDOWN", "KEYUP"):
        key = report["key"]
        code = report["code"]
        place = _PLACES.get(code) or code.removeprefix("Key").removeprefix("Digit")
        report["scancode"] = getattr(pygame, f"KSCAN_{place}", 0)
        if code.startswith("Numpad") and key.isdecimal():
            report["key"] = getattr(pygame, f"K_KP{key}")
            report["mod"] |= pygame.KMOD_NUM
        elif key in _KEYS:
            report["key"] = getattr(pygame, f"K_{_KEYS[key].upper()}")
        else:
            report["key"] = ord(key.lower()[0]) if len(key) == 1 else 0
    return pygame.event.Event(_OUR_EVENTS.get(kind) or getattr(pygame, kind), report)
