"""Smooth shapes: pygame draws with hard edges, so they are drawn large and scaled down."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.render.theme import Colour

Point = tuple[float, float]
Bounds = pygame.Rect | tuple[int, int, int, int]

_SWATCH = 192  # pixels a side


class Pen:
    """A pen for a square whose side is 1 and whose middle is (0, 0)."""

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
        """Draw a line through the points, with round ends."""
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

    def ribbon(self, colour: Sequence[int], points: Sequence[Point], width: float) -> None:
        """Draw a level and upright line through the points, with square corners."""
        for one, other in pairwise(points):
            (left, right), (top, bottom) = map(sorted, zip(one, other, strict=True))
            self.box(
                colour, (left - width / 2, top - width / 2), (right + width / 2, bottom + width / 2)
            )

    def oval(self, colour: Sequence[int], centre: Point, across: float, down: float) -> None:
        x, y = self._at(centre)
        side = self._side
        rect = pygame.Rect(0, 0, 2 * across * side, 2 * down * side)
        rect.center = x, y
        pygame.draw.ellipse(self._large, colour, rect)

    def _at(self, point: Point) -> tuple[int, int]:
        return round((point[0] + 0.5) * self._side), round((point[1] + 0.5) * self._side)


def arc(centre: Point, radius: float, begin: float, end: float, parts: int = 12) -> list[Point]:
    """Return points on a circle. Angles are in turns, clockwise from the right."""
    angles = (math.tau * (begin + (end - begin) * part / parts) for part in range(parts + 1))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


@lru_cache(maxsize=256)
def disc(pixels: int, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    pen.disc(colour, (0, 0), 0.5)
    return pen.done()


@lru_cache(maxsize=64)
def glow(pixels: int, colour: Colour, strength: int) -> pygame.Surface:
    return _enlarged(_fading_disc(colour, strength), (pixels, pixels))


@lru_cache(maxsize=64)
def _fading_disc(colour: Colour, strength: int) -> pygame.Surface:
    pen = Pen(48, colour)
    for ring in range(48, 0, -1):
        pen.disc((*colour, round(strength * (1 - ring / 48) ** 2)), (0, 0), ring / 98)
    return pen.done()


@lru_cache(maxsize=3)
def vignette(size: tuple[int, int], edge: Colour, middle: Colour) -> pygame.Surface:
    small = pygame.Surface((48, 48), depth=32)
    small.fill(edge)
    small.blit(pygame.transform.smoothscale(_fading_disc(middle, 255), (128, 128)), (-40, -40))
    return pygame.transform.smoothscale(small, size)


@lru_cache(maxsize=8)
def scrim(
    background: pygame.Surface, part: tuple[int, int, int, int], is_top: bool
) -> pygame.Surface:
    """Return a strip of a background, which thins out towards the middle of the window."""
    size = part[2:]
    column = pygame.Surface((1, size[1]), pygame.SRCALPHA)
    for y in range(size[1]):
        depth = (size[1] - y if is_top else y + 1) / size[1]
        column.set_at((0, y), (255, 255, 255, round(255 * depth**1.3)))
    strip = pygame.Surface(size, pygame.SRCALPHA)
    strip.blit(background, (0, 0), part)
    strip.blit(pygame.transform.scale(column, size), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return strip


def _enlarged(picture: pygame.Surface, size: tuple[int, int]) -> pygame.Surface:
    """Enlarge something that has no edges. Smoothing every pixel would take a frame."""
    coarse = max(1, min(max(size) // 200, 4))
    smooth = pygame.transform.smoothscale(picture, [max(1, side // coarse) for side in size])
    return pygame.transform.scale(smooth, size) if coarse > 1 else smooth


@lru_cache(maxsize=512)
def _corner(pixels: int, colour: Colour) -> pygame.Surface:
    """Return a disc for round corners.

    A zoom needs each size in many colours, and tinting a disc is quicker than drawing one.
    """
    corner = pygame.Surface((pixels, pixels), pygame.SRCALPHA)
    corner.fill((*colour, 255))
    corner.blit(disc(pixels, (255, 255, 255)), (0, 0), special_flags=pygame.BLEND_RGBA_MIN)
    return corner


@lru_cache(maxsize=96)
def _swatch(colour: Colour) -> pygame.Surface:
    swatch = pygame.Surface((_SWATCH, _SWATCH), depth=32)
    swatch.fill(colour)
    return swatch


def paint(surface: pygame.Surface, colour: Colour, rects: Iterable[Bounds]) -> None:
    """Fill rectangles by copying a swatch, which is up to ten times as fast as SDL's own fill."""
    swatch = _swatch(colour)
    cut = surface.get_clip().clip
    pieces = []
    for left, top, width, height in map(cut, rects):
        if width <= _SWATCH >= height:
            pieces.append((swatch, (left, top), (0, 0, width, height)))
        else:
            right, bottom = left + width, top + height
            pieces += [
                (swatch, (x, y), (0, 0, right - x, bottom - y))
                for y in range(top, bottom, _SWATCH)
                for x in range(left, right, _SWATCH)
            ]
    surface.blits(pieces, False)


def veil(surface: pygame.Surface, colour: Colour, rect: pygame.Rect, share: float) -> None:
    """Fade a rectangle so far into a colour."""
    if share > 0:
        _swatch(colour).set_alpha(round(255 * share))
        paint(surface, colour, [rect])
        _swatch(colour).set_alpha(None)


def rounded(surface: pygame.Surface, colour: Colour, rects: Iterable[Bounds], radius: int) -> None:
    """Fill rectangles that have smooth round corners."""
    across = 2 * radius
    parts = list[Bounds]()
    corners = list[tuple[int, int]]()
    for left, top, width, height in rects:
        if not radius or width < across or height < across:
            parts.append((left, top, width, height))
            continue
        right, bottom = left + width - across, top + height - across
        corners += (left, top), (right, bottom)
        if right > left:
            parts.append((left + radius, top, right - left, height))
        if right > left and bottom > top:
            corners += (right, top), (left, bottom)
            parts += [(x, top + radius, radius, bottom - top) for x in (left, right + radius)]
        elif bottom > top:
            parts.append((left, top + radius, width, bottom - top))
    paint(surface, colour, parts)
    if corners:
        corner = _corner(across, colour)
        surface.blits([(corner, place) for place in corners], False)


@lru_cache(maxsize=32)
def star(pixels: int, colour: Colour) -> pygame.Surface:
    pen = Pen(pixels, colour)
    outer, inner = (arc((0, 0.04), radius, -0.25, 0.75, 10) for radius in (0.46, 0.22))
    points = [(outer, inner)[corner % 2][corner] for corner in range(11)]
    pen.polygon(colour, points)
    pen.stroke(colour, points, 0.09)
    return pen.done()
