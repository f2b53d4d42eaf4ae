"""A tap is a click. What a stroke is depends on the screen: a move, a scroll, or a drag."""

import math

import pygame

from game.machine.window import Window
from game.maze import Direction
from game.ui.screen import Command, Pixel, Screen

_TREMBLE, _SWIPE = 10, 24  # points
_SLOWEST_FLING = 60  # points a second
_FLING_SECONDS, _SPEED_SECONDS = (
    0.35,
    0.05,
)  # in which it slows to a third; over which it is measured


class Finger:
    def __init__(self, window: Window) -> None:
        self.is_in_use = window.is_touched  # the screen shows large buttons in place of keys
        self._window = window
        self._from: Pixel | None = None  # where the part of the stroke that is not yet used began
        self._has_moved = False
        self._speed = 0.0  # of a scroll, in pixels a second downwards
        self._scrolled = 0  # in this frame

    def forget(self) -> None:
        self._from = None
        self._speed = 0

    def fling(self, seconds: float) -> Command | None:
        """Follow the speed of a scroll, and return how it runs on once the finger has lifted."""
        if self._from and seconds:
            share = 1 - math.exp(-seconds / _SPEED_SECONDS)
            self._speed += (self._scrolled / seconds - self._speed) * share
            self._scrolled = 0
        if self._from or not self._is_flinging:
            return None
        self._speed *= math.exp(-seconds / _FLING_SECONDS)
        return Command("pan", ((0, round(self._speed * seconds)),))

    @property
    def _is_flinging(self) -> bool:
        return abs(self._speed) > _SLOWEST_FLING * self._window.density

    def commands(self, event: pygame.event.Event, screen: Screen) -> list[Command]:
        pixel = self._window.on_surface(event.pos)
        start = self._from
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.is_in_use = True
            self._from = pixel
            self._has_moved = self._is_flinging  # a touch that stops a fling is no tap
            self._speed = 0
            self._scrolled = 0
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
            self._scrolled += down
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
