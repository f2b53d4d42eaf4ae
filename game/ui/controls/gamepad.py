"""A gamepad's buttons stand for keys, so every screen takes them with no code of its own."""

from collections import defaultdict
from collections.abc import Sequence

import pygame

from game.maze import Direction
from game.ui.bindings import EVERYWHERE, Binding
from game.ui.controls.keyboard import Press

# Each button stands for the first of its keys that the screen has a use for.
_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: ("A", ["enter"]),
    pygame.CONTROLLER_BUTTON_B: ("B", ["u", "esc"]),
    pygame.CONTROLLER_BUTTON_X: ("X", ["h", "c"]),
    pygame.CONTROLLER_BUTTON_Y: ("Y", ["space"]),
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: ("LB", ["r", "pageup"]),
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: ("RB", ["shift+h", "pagedown"]),
    pygame.CONTROLLER_BUTTON_START: ("Start", ["esc"]),
    pygame.CONTROLLER_BUTTON_BACK: ("Back", ["f1"]),
}
_CROSS = {
    pygame.CONTROLLER_BUTTON_DPAD_UP: Direction.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Direction.DOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Direction.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Direction.RIGHT,
}
_AXES = {
    pygame.CONTROLLER_AXIS_LEFTX: (Direction.LEFT, Direction.RIGHT),
    pygame.CONTROLLER_AXIS_LEFTY: (Direction.UP, Direction.DOWN),
}
_PUSHED, _LET_GO = 20_000, 12_000  # of 32,767; the gap keeps a trembling stick from repeating
_STICK = -100  # in place of a key's number; those of the buttons are -1 and below


class _Stick:
    """One pad's stick, and the way that it stands for."""

    def __init__(self) -> None:
        self.way: Direction | None = None
        self._pushes = dict.fromkeys(Direction, 0)

    def tilt(self, axis: int, value: int) -> None:
        """Note one axis. The way changes when it is let go, or when another is plainly stronger."""
        back, on = _AXES[axis]
        self._pushes |= {back: -value, on: value}
        held = 0 if self.way is None else self._pushes[self.way]
        strongest = max(Direction, key=self._pushes.__getitem__)
        if self._pushes[strongest] > max(_PUSHED, held + _PUSHED - _LET_GO):
            self.way = strongest
        elif held < _LET_GO:
            self.way = None


class Gamepads:
    def __init__(self) -> None:
        self.is_in_use = False  # the screen shows buttons in place of keys
        self._count = 0
        self._sticks = defaultdict[int, _Stick](_Stick)  # by pad

    def follow(self, count: int) -> None:
        """Note how many are plugged in. A new one is taken to be in use."""
        if count != self._count:
            self.is_in_use = count > self._count or (self.is_in_use and count > 0)
            self._count = count

    def presses(
        self, event: pygame.event.Event, bindings: Sequence[Binding]
    ) -> list[tuple[Press, bool]]:
        """Return the keys that an event stands for, each with whether it went down."""
        match event.type:
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                self.is_in_use = True
                number = -1 - event.button
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                if (way := _CROSS.get(event.button)) is not None:
                    return [(_arrow(way, number), is_down)]
                if key := _key_of(event.button, bindings):
                    name = key.removeprefix("shift+")
                    return [(Press(name, shift=name != key, key=number), is_down)]
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt(event.instance_id, event.axis, event.value)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._sticks.clear()
        return []

    def _tilt(self, pad: int, axis: int, value: int) -> list[tuple[Press, bool]]:
        stick = self._sticks[pad]
        before = stick.way
        stick.tilt(axis, value)
        if stick.way == before:
            return []
        self.is_in_use |= stick.way is not None
        changes = (before, False), (stick.way, True)
        return [(_arrow(way, _STICK - pad), is_down) for way, is_down in changes if way is not None]


def button_for(binding: Binding, bindings: Sequence[Binding]) -> str | None:
    """Return the name of the button that gives a binding's command on a screen, if one does."""
    found = (it for it in _BUTTONS if _key_of(it, bindings) in binding.commands)
    return next((_BUTTONS[button][0] for button in found), None)


def _key_of(button: int, bindings: Sequence[Binding]) -> str | None:
    used = {key for binding in (*bindings, *EVERYWHERE) for key in binding.commands}
    return next((key for key in _BUTTONS.get(button, ("", []))[1] if key in used), None)


def _arrow(way: Direction, number: int) -> Press:
    return Press(way.name.lower(), way, key=number)
