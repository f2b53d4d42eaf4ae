"""Cells tinted by a search: the flood, and how often each was entered."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.maze import Position
from game.render.layers import far
from game.render.layers.layer import LARGEST_SPRITE, SMALLEST_NUMBERED, Easel, Layer
from game.render.text import MONO, Font, rendered
from game.render.theme import Colour, Theme, mix
from game.solver.flood import Reach

_LARGEST_DISTANCE = 999  # more digits would not fit in a cell


def tint(easel: Easel, row: int, col: int, colour: Colour) -> None:
    gap = max(1, round(easel.copy.size * 0.045))
    easel.surface.fill(
        colour, easel.cell(row, col).inflate(-gap, -gap).clip(easel.surface.get_clip())
    )


@dataclass
class FloodTint(Layer):
    """The flood as it is seen close, where it lies under the walls."""

    reach: Reach
    ring: int | None = None  # how many moves from the start it has got, if not all the way
    numbered_for: Position | None = None  # show the distances, in the state of that position

    def still(self, is_close: bool) -> Hashable:
        return (self.reach, self.ring, self._setting()) if is_close else "unseen"

    def draw(self, easel: Easel) -> None:
        theme, size, reach = easel.theme, easel.size, self.reach
        shades = [_flood_colour(theme, easel.stone.floor, 16 * n, 0.26) for n in range(16)]
        font, ink = Font(MONO, max(9, round(size * 0.36))), mix(theme.quiet, theme.text, 0.3)
        most = math.inf if self.ring is None else self.ring
        graph, like = easel.maze.graph, self.numbered_for
        alike = () if like is None else graph.with_the_keys_of(like)
        nearest: dict[tuple[int, int], int] = {}
        numbers: dict[tuple[int, int], int] = {}
        for position, row, col in graph.set_in(reach.rings, easel.copy.part, like or graph.start):
            if (moves := reach.rings[position] - 1) <= most:
                nearest[row, col] = min(moves, nearest.get((row, col), moves))
                if position in alike and moves <= _LARGEST_DISTANCE:
                    numbers[row, col] = moves
        if graph.has_actors:  # whichever place it is in
            farthest, cols = (
                255 if self.ring is None else reach.shade_of(self.ring),
                easel.maze.cols,
            )
            for row in easel.copy.rows:
                for col in easel.copy.cols:
                    if 0 < (shade := reach.shades[row * cols + col]) <= farthest:
                        tint(easel, row, col, shades[shade >> 4])
        for (row, col), moves in nearest.items() if not graph.has_actors else ():
            tint(easel, row, col, shades[reach.shade_of(moves) >> 4])
        for (row, col), moves in (
            numbers.items() if SMALLEST_NUMBERED <= size <= LARGEST_SPRITE else ()
        ):
            easel.put(rendered(font, str(moves), ink), row, col)

    def _setting(self) -> Hashable:
        graph, like = self.reach.graph, self.numbered_for
        return None if like is None else (graph.keys_held(like), graph.actors(like))


@dataclass
class FarFlood(Layer):
    """The flood as it is seen from afar, where it lies over the walls and the floor."""

    reach: Reach
    ring: int | None = None

    def draw_far(self, easel: Easel) -> None:
        if not easel.maze.boxes:
            flooded = 255 if self.ring is None else self.reach.shade_of(self.ring)
            palette = _flood_palette(easel.theme)[: flooded + 1]
            far.wash(
                easel,
                easel.maze,
                self.reach.shades,
                palette + [easel.theme.floor] * (255 - flooded),
            )


def _flood_colour(theme: Theme, floor: Colour, shade: int, strength: float) -> Colour:
    return mix(floor, mix(theme.hint, theme.dead_end, shade / 255), strength)


@lru_cache(maxsize=2)
def _flood_palette(theme: Theme) -> list[Colour]:
    return [_flood_colour(theme, theme.floor, shade, 0.55) for shade in range(256)]


@dataclass
class _Visits(Layer):
    visits: Sequence[int]  # by position
    like: Position

    def _visited(self, easel: Easel) -> Iterator[tuple[int, int, int]]:
        counts = Counter[tuple[int, int]]()
        for position, row, col in easel.maze.graph.set_in(self.visits, easel.copy.part, self.like):
            counts[row, col] += self.visits[position]
        return ((row, col, count) for (row, col), count in counts.items())


class Heat(_Visits):
    """A tint that is a shade hotter for each doubling of the times that a cell was entered."""

    def draw(self, easel: Easel) -> None:
        theme, floor = easel.theme, easel.stone.floor
        heats = [
            mix(floor, mix(theme.dead_end, theme.danger, n / 12), 0.16 + n / 30) for n in range(13)
        ]
        for row, col, count in self._visited(easel):
            if easel.maze.cells[row * easel.maze.cols + col] in b".S":
                tint(easel, row, col, heats[min(12, int(math.log2(count)))])


class Counts(_Visits):
    """The times that each cell was entered, written in its corner."""

    def draw(self, easel: Easel) -> None:
        if not SMALLEST_NUMBERED <= easel.size <= LARGEST_SPRITE:
            return
        font = Font(MONO, max(10, round(easel.size * 0.3)))
        for row, col, count in self._visited(easel):
            number = rendered(font, _in_brief(count), easel.theme.text)
            easel.surface.blit(number, easel.copy.point(row - 0.46, col - 0.42))


def _in_brief(count: int) -> str:
    if count < 1000:
        return str(count)
    return f"{count // 1000}k" if count < 10**6 else f"{count // 10**6}M"
