"""A tap is a click. What a stroke is depends on the screen: a move, a scroll, or a drag."""

import pygame

from game.machine.window import Window
from game.maze import Direction
from game.ui.screen import Command, Pixel, Screen

_TREMBLE, _SWIPE = 10, 24  # points


class Finger:
    def __init__(self, window: Window) -> None:
        self.is_in_use = window.is_touched  # the screen shows large buttons in place of keys
        self._window = window
        self._from: Pixel | None = None  # where the part of the stroke that is not yet used began
        self._has_moved = False

    def forget(self) -> None:
        self._from = None

    def commands(self, event: pygame.event.Event, screen: Screen) -> list[Command]:
        pixel = self._window.on_surface(event.pos)
        start = self._from
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.is_in_use = True
            self._from = pixel
            self._has_moved = False
        elif start and event.type == pygame.MOUSEBUTTONUP:
            self._from = None
            tap = [] if self._has_moved else [screen.click_at(start)]
            return [*tap, Command("release")]
        elif start:
            return self._stroke(start, pixel, screen)
        return []

    def _stroke(self, start: Pixel, pixel: Pixel, screen: Screen) -> list[Command]:
        right, down = pixel[0] - start[0], pixel[1] - start[1]
        length = max(abs(right), abs(down)) / self._window.density
        had_moved = self._has_moved
        self._has_moved |= length > _TREMBLE
        if not self._has_moved or (screen.stroke == "swipe" and length < _SWIPE):
            return []
        self._from = pixel
        if screen.stroke == "pan":
            return [Command("pan", ((right, down),))]
        if screen.stroke == "drag":
            grip = [] if had_moved else [Command("click", (start,))]
            return [*grip, Command("drag", (pixel,))]
        across = Direction.LEFT, Direction.RIGHT
        along = Direction.UP, Direction.DOWN
        way = across[right > 0] if abs(right) > abs(down) else along[down > 0]
        # However long, a swipe is one move. Otherwise a thumb could not play for par.
        self._from = None
        return [Command("walk", (way,)), Command("let_go", (way,))]
