"""Smooth shapes: pygame draws with hard edges, so they are drawn large and scaled down."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.render.theme import Colour

Point = tuple[float, float]


class Pen:
    """Draws on a square whose side is 1 and whose middle is (0, 0)."""

    def __init__(self, pixels: int, edge_colour: Colour) -> None:
        self._pixels = max(pixels, 1)
        self._side = self._pixels * (4 if pixels < 40 else 3 if pixels < 80 else 2)
        self._large = pygame.Surface((self._side, self._side), pygame.SRCALPHA)
        self.clear = (*edge_colour, 0)  # so that edges fade to nothing, not to black
        self._large.fill(self.clear)

    def done(self) -> pygame.Surface:
        return pygame.transform.smoothscale(self._large, (self._pixels, self._pixels))

    def disc(self, colour: Sequence[int], centre: Point, radius: float) -> None:
        pygame.draw.circle(self._large, colour, self._at(centre), round(radius * self._side))

    def box(self, colour: Sequence[int], corner: Point, other: Point, radius: float = 0) -> None:
        (left, right), (top, bottom) = map(
            sorted, zip(*map(self._at, (corner, other)), strict=True)
        )
        rect = (left, top, right - left, bottom - top)
        pygame.draw.rect(self._large, colour, rect, border_radius=round(radius * self._side))

    def polygon(self, colour: Sequence[int], points: Iterable[Point]) -> None:
        pygame.draw.polygon(self._large, colour, [self._at(point) for point in points])

    def stroke(self, colour: Sequence[int], points: Sequence[Point], width: float) -> None:
        """A line through the points, with round ends."""
        for point in points:
            self.disc(colour, point, width / 2)
        for (x, y), (to_x, to_y) in pairwise(points):
            if x == to_x or y == to_y:
                dx, dy = (width / 2, 0.0) if x == to_x else (0.0, width / 2)
                self.box(colour, (x - dx, y - dy), (to_x + dx, to_y + dy))
            else:
                scale = width / 2 / math.hypot(to_x - x, to_y - y)
                dx, dy = (to_y - y) * scale, (x - to_x) * scale
                ends = (x + dx, y + dy), (to_x + dx, to_y + dy)
                self.polygon(colour, [*ends, (to_x - dx, to_y - dy), (x - dx, y - dy)])

    def _at(self, point: Point) -> tuple[int, int]:
        return round((point[0] + 0.5) * self._side), round((point[1] + 0.5) * self._side)


def arc(centre: Point, radius: float, begin: float, end: float, parts: int = 12) -> list[Point]:
    """Points on a circle. Angles are in turns, clockwise from the right."""
    angles = (math.tau * (begin + (end - begin) * part / parts) for part in range(parts + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


@lru_cache(maxsize=256)
def disc(pixels: int, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    pen.disc(colour, (0, 0), 0.5)
    return pen.done()


@lru_cache(maxsize=64)
def glow(pixels: int, colour: Colour, strength: int) -> pygame.Surface:
    pen = Pen(24, colour)
    for ring in range(24, 0, -1):
        pen.disc((*colour, round(strength * (1 - ring / 24) ** 2.2)), (0, 0), ring / 48)
    return pygame.transform.smoothscale(pen.done(), (pixels, pixels))


@lru_cache(maxsize=32)
def star(pixels: int, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    outer, inner = (arc((0, 0.04), radius, -0.25, 0.75, 10) for radius in (0.52, 0.24))
    pen.polygon(colour, [(outer, inner)[corner % 2][corner] for corner in range(10)])
    return pen.done()
