"""Pictures of twisted yarn and of dotted trails, along any line."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import pygame

from game.maze import Direction
from game.render.shapes import Point
from game.render.theme import WHITE, Colour, mix

Knot = tuple[float, float, float]  # x, y, and the size of a cell there
Picture = tuple[pygame.Surface, int, int]  # with its corner, counted from the line's own origin

TIGHTENINGS = 4
WIDTH, _DOT, _BEND = 0.115, 0.075, 0.4  # of a cell
_TWIST = 0.72  # its length, in widths
_DOTS_A_CELL = 5
_CURVE_PARTS = 10
_SMALLEST_CUT = 8  # pixels a cell


class Yarn(NamedTuple):
    colour: Colour
    is_dotted: bool = False
    strength: int = 255
    rim: Colour | None = None  # round each dot, to set it off from a floor as light as itself
    tightness: int = 0  # up to TIGHTENINGS; a tight thread cuts its corners


@lru_cache(maxsize=1024)
def piece(yarn: Yarn, width: int, height: int, one: int | None, other: int | None) -> Picture:
    """Return the yarn between two sides of a cell, from the cell's middle. None is that middle."""
    size = min(width, height)

    def towards(side: int | None, across: float, down: float) -> Point:
        rows, cols = (0, 0) if side is None else Direction(side).shift
        return cols * across, rows * down

    halves = math.ceil(width / 2), math.ceil(height / 2)
    points = [towards(side, *halves) for side in (one, other)]
    if one is not None and other is not None and one // 2 != other // 2:
        taut = yarn.tightness / TIGHTENINGS
        reach = size * (_BEND + (0.5 - _BEND) * taut)
        begin, end = towards(one, reach, reach), towards(other, reach, reach)
        pull = 0.45 + 0.42 * taut
        handles = [(x * pull, y * pull) for x, y in (begin, end)]
        points[1:1] = curve(begin, handles[0], handles[1], end)
    elif one == other:
        points[0] = 0, 0
    fine = 4 if size < 40 else 3 if size < 110 else 2
    picture, left, top = _drawn(yarn, [(x, y, size) for x, y in points], fine)
    # It is cut off square at the cell's sides, so that it meets the next piece with no seam.
    cell = pygame.Rect(-halves[0] - left, -halves[1] - top, 2 * halves[0], 2 * halves[1])
    kept = cell.clip(picture.get_rect()) if size >= _SMALLEST_CUT else picture.get_rect()
    picture = picture.subsurface(kept).copy()
    picture.set_alpha(yarn.strength, pygame.RLEACCEL)  # SDL then skips its clear runs
    return picture, left + kept.x, top + kept.y


@lru_cache(maxsize=64)
def along(yarn: Yarn, knots: tuple[Knot, ...], is_quick: bool = False) -> Picture:
    picture = _drawn(yarn, knots, 1 if is_quick else 2)
    picture[0].set_alpha(yarn.strength)
    return picture


def curve(begin: Point, first: Point, second: Point, end: Point) -> list[Point]:
    """Return points on the cubic Bézier curve that has these two handles."""
    shares = (part / _CURVE_PARTS for part in range(_CURVE_PARTS + 1))
    weights = (((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3) for t in shares)
    return [
        (
            a * begin[0] + b * first[0] + c * second[0] + d * end[0],
            a * begin[1] + b * first[1] + c * second[1] + d * end[1],
        )
        for a, b, c, d in weights
    ]


class _Spot(NamedTuple):
    x: float
    y: float
    half: float  # of the yarn's width
    across: float  # its direction
    down: float

    def off(self, aside: float, ahead: float = 0) -> Point:
        """Return a point so many half widths to one side, and further on."""
        x = self.x + self.half * (ahead * self.across - aside * self.down)
        return x, self.y + self.half * (ahead * self.down + aside * self.across)


def _drawn(yarn: Yarn, knots: Sequence[Knot], fine: int) -> Picture:
    """Return the yarn along a line.

    pygame draws with hard edges, so it is drawn `fine` times too large and scaled down.
    """
    share = _DOT if yarn.is_dotted else WIDTH
    xs, ys, sizes = zip(*knots, strict=True)
    pad = math.ceil(max(sizes) * share * 1.1) + 3
    left, top = math.floor(min(xs)) - pad, math.floor(min(ys)) - pad
    size = math.ceil(max(xs)) + pad - left, math.ceil(max(ys)) + pad - top
    large = pygame.Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    large.fill((*(yarn.rim or mix(yarn.colour, (0, 0, 0), 0 if yarn.is_dotted else 0.3)), 0))
    line = [
        (
            (x - left) * fine,
            (y - top) * fine,
            max(cell * share, 3 if yarn.is_dotted else 2) * fine / 2,
        )
        for x, y, cell in knots
    ]
    line = line[:1] + [b for a, b in pairwise(line) if math.dist(a[:2], b[:2]) > 0.01]
    if len(line) > 1 and yarn.is_dotted:
        for spot in _spaced(line, 2 / _DOTS_A_CELL / _DOT):
            if yarn.rim:
                pygame.draw.circle(large, yarn.rim, spot[:2], spot.half + max(fine, spot.half / 3))
            pygame.draw.circle(large, yarn.colour, spot[:2], spot.half)
    elif len(line) > 1:
        _twist(large, yarn.colour, line, is_plain=min(sizes) * share < 2.6)
    return pygame.transform.smoothscale(large, size) if fine > 1 else large, left, top


def _twist(large: pygame.Surface, colour: Colour, line: list[Knot], is_plain: bool) -> None:
    spots = []
    for before, (x, y, half), after in zip(
        line[:1] + line, line, line[1:] + line[-1:], strict=False
    ):
        length = math.dist(before[:2], after[:2]) or 1
        spots.append(
            _Spot(x, y, half, (after[0] - before[0]) / length, (after[1] - before[1]) / length)
        )

    def strip(ink: Sequence[int], one: float, other: float, drop: float = 0) -> None:
        """Draw a strip along the yarn. `drop` moves it to the side that is in shadow."""
        slips = [drop * (0.9 * it.across - 0.45 * it.down) for it in spots]
        sides = [
            [it.off(aside + slip) for it, slip in zip(spots, slips, strict=True)]
            for aside in (one, other)
        ]
        pygame.draw.polygon(large, ink, sides[0] + sides[1][::-1])
        for at in 0, -1:  # its ends are round
            pygame.draw.circle(large, ink, spots[at].off(slips[at]), other * spots[at].half)

    deep = mix(colour, (90, 30, 0), 0.48)
    strip((0, 0, 0, 80), -1, 1, 0.8)
    strip(deep, -1, 1)
    strip(colour, -0.8, 0.8, -0.15)
    if not is_plain:
        strip(mix(colour, WHITE, 0.28), -0.2, 0.2, -0.4)
        for it in _spaced(line, 2 * _TWIST):
            groove = (
                it.off(-0.95, -0.72),
                it.off(-0.95, -0.44),
                it.off(0.95, 0.72),
                it.off(0.95, 0.44),
            )
            pygame.draw.polygon(large, deep, groove)


def _spaced(line: list[Knot], halves: float) -> Iterator[_Spot]:
    """Yield spots about so many half widths apart, so that two lines join with no seam."""
    legs = list(pairwise(line))
    ends = list(accumulate(2 * math.dist(a[:2], b[:2]) / (a[2] + b[2]) for a, b in legs))
    count = max(1, round(ends[-1] / halves))
    leg = 0
    for number in range(count):
        gone = (number + 0.5) / count * ends[-1]
        while ends[leg] < gone:
            leg += 1
        (x, y, half), (to_x, to_y, to_half) = legs[leg]
        begin = ends[leg - 1] if leg else 0
        length = math.dist((x, y), (to_x, to_y))
        share = (gone - begin) / (ends[leg] - begin)
        across, down = to_x - x, to_y - y
        yield _Spot(
            x + across * share,
            y + down * share,
            half + (to_half - half) * share,
            across / length,
            down / length,
        )
