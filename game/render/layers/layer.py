"""What every layer is to the painter. A layer draws one copy of the maze."""

import math
from collections.abc import Hashable
from typing import NamedTuple

import pygame

from game.maze import Boxes, Maze
from game.render.theme import Colour, Stone, Theme, mix, stone_of
from game.render.view import Copy, View

SMALLEST_NUMBERED = 20  # pixels a cell
LARGEST_SPRITE = 420


def whole_pixels(length: float) -> int:
    return max(1, math.ceil(length - 0.01))


class Easel(NamedTuple):
    """What a layer draws with: a surface, and where one copy of the maze is on it."""

    surface: pygame.Surface
    view: View
    copy: Copy
    theme: Theme

    @property
    def maze(self) -> Maze:
        return self.view.maze

    @property
    def size(self) -> int:
        """The size of a cell, for a sprite."""
        return whole_pixels(self.copy.size)

    @property
    def fading(self) -> float:
        return self.view.fading_of(self.copy)

    @property
    def stone(self) -> Stone:
        return stone_of(self.theme, self.copy.boxes, self.fading)

    @property
    def floor(self) -> Colour:
        """The colour of plain floor. Beside ice it is earth, so that it looks like firm ground."""
        if "ice" in self.maze.rules:
            return mix(self.theme.ground, self.theme.background, self.fading)
        return self.stone.floor

    def at(self, boxes: Boxes) -> "Easel":
        """Return the easel of another copy, for something that passes from one to the next."""
        return self if boxes == self.copy.boxes else self._replace(copy=self.view.copy_at(boxes))

    def cell(self, row: int, col: int) -> pygame.Rect:
        return self.copy.rect(row, col, row + 1, col + 1)

    def put(self, picture: pygame.Surface, row: float, col: float) -> None:
        """Draw a picture in the middle of a cell."""
        self.put_at(picture, self.copy.point(row, col))

    def put_at(self, picture: pygame.Surface, pixel: tuple[float, float]) -> None:
        self.surface.blit(picture, picture.get_rect(center=(round(pixel[0]), round(pixel[1]))))


class Layer:
    is_on_map = False  # the small map shows it too
    is_for_each_copy = True  # if not, it is drawn once, and finds the copies that it is in

    def still(self, is_close: bool) -> Hashable | None:
        """Return something that stays equal while its picture does, or None if it is not kept."""
        return None

    def draw_on(self, easel: Easel) -> None:
        if easel.view.is_close(easel.copy):
            self.draw(easel)
        elif (easel.copy.rows and easel.copy.cols) or not self.is_for_each_copy:
            self.draw_far(easel)

    def draw(self, easel: Easel) -> None:
        """Draw it as it is seen close, with a sprite for each cell."""

    def draw_far(self, easel: Easel) -> None:
        """Draw it as it is seen from afar, with a flat colour for each cell."""


class AnyDistance(Layer):
    """A layer that is drawn the same way however large the cells are."""

    def draw_far(self, easel: Easel) -> None:
        self.draw(easel)
