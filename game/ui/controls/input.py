"""Keys, gamepads, fingers and the mouse become commands here, and nowhere else.

The mouse gives `click`, `right_click`, `drag`, `point`, `release`, `pan` and `scroll`. A click on
one of a screen's buttons gives that button's command.
"""

import math
from pathlib import Path
from typing import NamedTuple

import pygame

from game.machine.window import LINK_OPENED, PASTED, TOUCH_CANCELLED, WENT_BACK, Window
from game.maze import Direction
from game.ui.bindings import EVERYWHERE
from game.ui.controls.finger import Finger
from game.ui.controls.gamepad import Gamepads
from game.ui.controls.keyboard import Press, press_of
from game.ui.screen import Command, Pixel, Screen

_LEFT, _MIDDLE, _RIGHT = 1, 2, 3  # higher buttons are the wheel
_REPEAT_DELAY, _REPEAT_INTERVAL = 0.35, 0.05
_ACCEPTING = "enter", "space"
_DOUBLE_CLICK_REACH = 12  # points
_HIDING = pygame.WINDOWHIDDEN, pygame.WINDOWMINIMIZED
_SHOWING = pygame.WINDOWSHOWN, pygame.WINDOWRESTORED, pygame.WINDOWFOCUSGAINED, pygame.KEYDOWN


class _Pressed(NamedTuple):
    what: Pixel | str  # the place of a click, or the name of a key
    screen: Screen
    seconds: float


class Input:
    double_press_seconds = 0.4  # a second press within this was meant for the same screen

    def __init__(self, window: Window) -> None:
        self.gamepads = Gamepads()
        self.finger = Finger(window)
        self._on_surface = window.on_surface
        self._pointer: Pixel = (0, 0)
        self._button: int | None = None
        self._held: Press | None = None
        self._until_repeat = 0.0
        self._is_composing = False
        self.is_window_hidden = False
        self._seconds = 0.0
        self._last_press: _Pressed | None = None

    def forget(self) -> None:
        """Drop whatever is held down, since it was meant for another screen."""
        self._held = None
        self._button = None
        self._is_composing = False
        self.finger.forget()

    def commands(self, event: pygame.event.Event, screen: Screen) -> list[Command | None]:
        """Return the commands that an event gives on a screen."""
        if event.type in _HIDING + _SHOWING:
            self.is_window_hidden = event.type in _HIDING
        is_down = event.type == pygame.MOUSEBUTTONDOWN and event.button == _LEFT
        if is_down and self._is_meant_for_another(screen, event.pos):
            return []
        if event.type == TOUCH_CANCELLED:
            self.finger.forget()
            return [Command("cancel_touch"), Command("release")]
        if getattr(event, "touch", False) and event.type != pygame.MOUSEWHEEL:
            return [*self.finger.commands(event, screen)]
        if event.type == pygame.CONTROLLERDEVICEREMOVED:  # or the ball would walk on
            self._held = None
            released = [Command("let_go", (way,)) for way in Direction]
        else:
            released = []
        presses = self.gamepads.presses(event, screen.bindings)
        return [
            *released,
            *(self._key(*it, screen) for it in presses),
            self._command(event, screen),
        ]

    def _command(self, event: pygame.event.Event, screen: Screen) -> Command | None:
        match event.type:
            case pygame.QUIT:
                return Command("quit")
            case pygame.DROPFILE:
                return Command("open_file", (Path(event.file),))
            case pygame.WINDOWFOCUSGAINED:
                return Command("refresh")
            case kind if kind == PASTED:
                return Command("paste")
            case kind if kind == WENT_BACK:
                return Command("back")
            case kind if kind == LINK_OPENED:
                return Command("open_link", (event.link,))
            case pygame.KEYDOWN | pygame.KEYUP:
                self.gamepads.is_in_use &= event.type == pygame.KEYUP
                self.finger.is_in_use &= screen.text_area is not None  # it may be a phone's
                return self._key(press_of(event), event.type == pygame.KEYDOWN, screen)
            case pygame.TEXTINPUT | pygame.TEXTEDITING:
                self._is_composing = event.type == pygame.TEXTEDITING and bool(event.text)
                return Command("type", (event.text, event.type == pygame.TEXTINPUT))
            case pygame.MOUSEBUTTONDOWN if event.button <= _RIGHT:
                is_panning = getattr(event, "mod", 0) & pygame.KMOD_ALT  # for a trackpad
                button = _MIDDLE if is_panning else event.button
                return self._click(self._on_surface(event.pos), button, screen)
            case pygame.MOUSEBUTTONUP if event.button <= _RIGHT:
                self._button = None
                return Command("release")
            case pygame.MOUSEMOTION:
                return self._motion(self._on_surface(event.pos))
            case pygame.MOUSEWHEEL if event.y:
                return Command("scroll", (event.y, self._pointer))
        return None

    def repeated(self, seconds: float, screen: Screen) -> Command | None:
        """Return the command of a key that is being held, if it is due again."""
        self._seconds += seconds
        self._until_repeat -= seconds
        if self._held is None or self._until_repeat > 0:
            return None
        self._until_repeat = _REPEAT_INTERVAL
        return self._key_command(self._held, screen, is_repeat=True)

    def _key(self, press: Press, is_down: bool, screen: Screen) -> Command | None:
        if is_down and self._is_meant_for_another(screen, press.name):
            return None
        if is_down:
            self._held = press
            self._until_repeat = _REPEAT_DELAY
            return self._key_command(press, screen, is_repeat=False)
        if self._held and self._held.key == press.key:
            self._held = None
        return None if press.way is None else Command("let_go", (press.way,))

    def _is_meant_for_another(self, screen: Screen, what: Pixel | str) -> bool:
        """Note a click or a key. Tell whether it only doubles one that has changed the screen."""
        last = self._last_press
        is_soon = last and self._seconds - last.seconds < self.double_press_seconds
        if last and is_soon and last.screen is not screen and _is_the_same(last.what, what):
            return True
        self._last_press = _Pressed(what, screen, self._seconds)
        return False

    def _key_command(self, press: Press, screen: Screen, is_repeat: bool) -> Command | None:
        """Look a key up in the screen's bindings, and then in those that work everywhere."""
        if screen.text_area is not None and (
            self._is_composing or (press.is_text and not press.ctrl)
        ):
            return None  # it arrives as text, or is the input method's
        for bindings in screen.bindings, EVERYWHERE:
            for keys, arguments in _names_of(press):
                for binding in bindings:
                    if keys in binding.commands:
                        name = (is_repeat and binding.when_held) or binding.commands[keys]
                        is_wanted = binding.repeats or not is_repeat
                        return Command(name, arguments) if is_wanted else None
        return None

    def _click(self, pixel: Pixel, button: int, screen: Screen) -> Command | None:
        self._pointer = pixel
        self._button = button
        self._is_composing = False
        if self._button == _LEFT:
            return screen.click_at(pixel)
        return Command("right_click", (pixel,)) if self._button == _RIGHT else None

    def _motion(self, pixel: Pixel) -> Command:
        before = self._pointer
        self._pointer = pixel
        if self._button == _MIDDLE:
            return Command("pan", ((pixel[0] - before[0], pixel[1] - before[1]),))
        return Command("drag" if self._button else "point", (pixel,))


def _is_the_same(one: Pixel | str, other: Pixel | str) -> bool:
    if isinstance(one, str) or isinstance(other, str):
        return one == other and one in _ACCEPTING
    return math.dist(one, other) <= _DOUBLE_CLICK_REACH


def _names_of(press: Press) -> list[tuple[str, tuple[object, ...]]]:
    """Return each name that a binding may have for a key, with its command's arguments."""
    plain = f"ctrl+{press.name}" if press.ctrl else press.name
    names: list[tuple[str, tuple[object, ...]]] = [(plain, ())]
    if press.way is not None:
        names.insert(0, ("way", (press.way,)))
    if press.name in tuple("123456789"):
        names.insert(0, ("digit", (press.name,)))
    shifted = [(f"shift+{name}", arguments) for name, arguments in names] if press.shift else []
    return [(press.sign, ()), *shifted, *names]
