"""A gamepad's buttons stand for keys, so every screen takes them with no code of its own."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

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


class Gamepads:
    def __init__(self) -> None:
        self.is_in_use = False  # the screen shows buttons in place of keys
        self._open: list[Any] = []
        self._stick: Direction | None = None
        self._is_listening = False

    def listen(self) -> None:
        """Looking for gamepads takes a while, so the first frame does not wait for it."""
        if not self._is_listening:
            from pygame._sdl2 import controller

            self._is_listening = True
            with suppress(pygame.error):
                controller.init()
                for index in range(controller.get_count()):
                    self._plug_in(index)

    def presses(
        self, event: pygame.event.Event, bindings: Sequence[Binding]
    ) -> list[tuple[Press, bool]]:
        """Return the keys that an event stands for, each with whether it went down."""
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                self._open = [pad for pad in self._open if pad.attached()]
                self.is_in_use &= bool(self._open)
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                self.is_in_use, number = True, -1 - event.button
                is_down = event.type == pygame.CONTROLLERBUTTONDOWN
                if (way := _CROSS.get(event.button)) is not None:
                    return [(_arrow(way, number), is_down)]
                if key := _key_of(event.button, bindings):
                    name = key.removeprefix("shift+")
                    return [(Press(name, shift=name != key, key=number), is_down)]
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                return self._tilt(_AXES[event.axis], event.value)
        return []

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2 import controller

        with suppress(pygame.error, RuntimeError):  # not every joystick is a gamepad
            if controller.is_controller(index):
                self._open.append(controller.Controller(index))
                self.is_in_use = True

    def _tilt(self, ways: tuple[Direction, Direction], value: int) -> list[tuple[Press, bool]]:
        way, held, changes = ways[value > 0], self._stick, []
        if held in ways and held is not None and (held != way or abs(value) < _LET_GO):
            changes, self._stick = [(_arrow(held, _STICK), False)], None
        if self._stick is None and abs(value) > _PUSHED:
            changes.append((_arrow(way, _STICK), True))
            self._stick, self.is_in_use = way, True
        return changes


def button_for(binding: Binding, bindings: Sequence[Binding]) -> str | None:
    """Return the name of the button that gives a binding's command on a screen, if one does."""
    found = (it for it in _BUTTONS if _key_of(it, bindings) in binding.commands)
    return next((_BUTTONS[button][0] for button in found), None)


def _key_of(button: int, bindings: Sequence[Binding]) -> str | None:
    used = {key for binding in (*bindings, *EVERYWHERE) for key in binding.commands}
    return next((key for key in _BUTTONS.get(button, ("", []))[1] if key in used), None)


def _arrow(way: Direction, number: int) -> Press:
    return Press(way.name.lower(), way, key=number)
