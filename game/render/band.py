"""The slim band, with a meander on it, that stands for the border of a maze."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.maze import WALL, Direction, Maze
from game.render.shapes import Pen
from game.render.theme import Colour

_MOST_GAPS = 4
_KEY = [
    *[(-0.5, 0.3), (-0.4, 0.3), (-0.4, -0.3), (0.4, -0.3), (0.4, 0.1), (0.1, 0.1), (0.1, -0.1)],
    *[(-0.15, -0.1), (-0.15, 0.3), (0.5, 0.3)],
]


class Band(NamedTuple):
    """Where the band lies. Each is a distance from the edge of the grid, in cells."""

    outer: float
    inner: float
    trim: float  # that can be left out of the picture


@lru_cache(maxsize=8)
def band_of(maze: Maze) -> Band | None:
    """Return a maze's band, or None if its border has many gaps or holds its gates."""
    if "boxes" in maze.rules or min(maze.rows, maze.cols) < 3:
        return None
    sides = [side_of(maze, way) for way in Direction]
    gaps = sum(len(side) - side.count(WALL) for side in sides)
    if gaps > _MOST_GAPS or any(side[0] != WALL or side[-1] != WALL for side in sides):
        return None
    inner = 1 if maze.rules else 0.86
    thickness = min(max(0.052 * max(maze.rows, maze.cols / 2), 0.37), inner)
    return Band(inner - thickness, inner, 0 if gaps else inner - thickness - 0.06)


def side_of(maze: Maze, way: Direction) -> bytes:
    cells = maze.cells
    cols = maze.cols
    return (cells[:cols], cells[-cols:], cells[::cols], cells[cols - 1 :: cols])[way]


@lru_cache(maxsize=32)
def meander(pixels: int, colour: Colour, side: Direction) -> pygame.Surface:
    """Return one turn of the Greek key, which joins the next."""
    pen = Pen(pixels, colour)
    pen.ribbon(colour, _KEY, 0.1)
    return pygame.transform.rotate(pen.done(), (0, 180, 90, 270)[side])


@lru_cache(maxsize=8)
def rosette(pixels: int, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    pen.ribbon(colour, [(-0.3, -0.3), (0.3, -0.3), (0.3, 0.3), (-0.3, 0.3), (-0.3, -0.3)], 0.1)
    pen.disc(colour, (0, 0), 0.11)
    return pen.done()
