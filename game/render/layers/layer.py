"""What every layer is to the painter."""

from collections.abc import Hashable
from typing import NamedTuple

import pygame

from game.render.camera import View
from game.render.theme import Theme

SMALLEST_NUMBERED = 20  # pixels a cell


class Easel(NamedTuple):
    surface: pygame.Surface
    view: View
    theme: Theme

    @property
    def size(self) -> int:
        """Of a cell, in whole pixels."""
        return int(self.view.size)

    def corner(self, row: int, col: int) -> tuple[int, int]:
        return self.view.x + col * self.size, self.view.y + row * self.size

    def put(self, picture: pygame.Surface, row: float, col: float) -> None:
        """In the middle of a cell."""
        self.surface.blit(picture, picture.get_rect(center=self.view.point(row, col)))


class Layer:
    is_on_map = False  # the small map shows it too

    def still(self, is_close: bool) -> Hashable | None:
        """Something that stays equal while its picture does; None if it is not worth keeping."""
        return None

    def draw(self, easel: Easel) -> None:
        """Seen close, with a sprite for each cell."""

    def draw_far(self, easel: Easel) -> None:
        """Seen from afar, with a flat colour for each cell."""


class AnyDistance(Layer):
    """A layer that is drawn the same way however large the cells are."""

    def draw_far(self, easel: Easel) -> None:
        self.draw(easel)
