"""Cells tinted by a search: the flood, and how often each was entered."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

from game.maze import Position, RowCol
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
        theme = easel.theme
        colours = [_flood_colour(theme, easel.stone.floor, 16 * n, 0.26) for n in range(16)]
        shades = self._shades_by_cell(easel) if easel.maze.graph.has_actors else self._shades(easel)
        for (row, col), shade in shades.items():
            tint(easel, row, col, colours[shade >> 4])
        if self.numbered_for is not None and SMALLEST_NUMBERED <= easel.size <= LARGEST_SPRITE:
            self._draw_distances(easel, self.numbered_for)

    def _reached(self, easel: Easel) -> Iterator[tuple[Position, RowCol, int]]:
        """Yield each position on screen that the flood has come to, with its cell and distance."""
        graph = easel.maze.graph
        like = self.numbered_for or graph.start
        for position, row, col in graph.set_in(self.reach.rings, easel.copy.part, like):
            moves = self.reach.rings[position] - 1
            if self.ring is None or moves <= self.ring:
                yield position, (row, col), moves

    def _shades(self, easel: Easel) -> dict[RowCol, int]:
        """Return the shade of each cell's nearest position."""
        nearest: dict[RowCol, int] = {}
        for _, cell, moves in self._reached(easel):
            nearest[cell] = min(moves, nearest.get(cell, moves))
        return {cell: self.reach.shade_of(moves) for cell, moves in nearest.items()}

    def _shades_by_cell(self, easel: Easel) -> dict[RowCol, int]:
        """Return each cell's shade, whichever place the actor is in."""
        furthest = 255 if self.ring is None else self.reach.shade_of(self.ring)
        cells = product(easel.copy.rows, easel.copy.cols)
        shades = {(row, col): self.reach.shades[row * easel.maze.cols + col] for row, col in cells}
        return {cell: shade for cell, shade in shades.items() if 0 < shade <= furthest}

    def _draw_distances(self, easel: Easel, like: Position) -> None:
        font = Font(MONO, max(9, round(easel.size * 0.36)))
        ink = mix(easel.theme.quiet, easel.theme.text, 0.3)
        alike = easel.maze.graph.with_the_keys_of(like)
        for position, (row, col), moves in self._reached(easel):
            if position in alike and moves <= _LARGEST_DISTANCE:
                easel.put(rendered(font, str(moves), ink), row, col)

    def _setting(self) -> Hashable:
        graph = self.reach.graph
        like = self.numbered_for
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
        theme = easel.theme
        floor = easel.stone.floor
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
