"""The symbols of the rules that a level can switch on."""

from functools import lru_cache

import pygame

from game.maze import Direction
from game.maze.grid import RULE_SYMBOLS
from game.render.shapes import Pen
from game.render.theme import Theme, mix


@lru_cache(maxsize=256)
def symbol(theme: Theme, size: int, which: str) -> pygame.Surface:
    return _arrow(theme, size, Direction(RULE_SYMBOLS["arrows"].index(which)))


def _arrow(theme: Theme, size: int, way: Direction) -> pygame.Surface:
    """A whole arrow with a shaft, so that it cannot be taken for a hint."""
    ink, (down, right) = theme.portal_colour("3"), way.shift
    pen = Pen(size, ink)
    pen.box(mix(theme.floor, ink, 0.16), (-0.46, -0.46), (0.46, 0.46), 0.12)
    half = [(0.36, 0), (0.02, 0.3), (0.02, 0.11), (-0.33, 0.11)]
    outline = half + [(along, -across) for along, across in half[::-1]]
    pen.polygon(ink, [(a * right + b * down, a * down + b * right) for a, b in outline])
    return pen.done()
