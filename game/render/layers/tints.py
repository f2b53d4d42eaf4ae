"""Cells tinted by a search: the flood, and how often each was entered."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from game.maze import Maze, Position
from game.render import sprites
from game.render.layers import far
from game.render.layers.layer import SMALLEST_NUMBERED, Easel, Layer
from game.render.text import MONO, Font, rendered
from game.render.theme import Colour, Theme, mix
from game.solver.flood import Reach

_LARGEST_DISTANCE = 999  # more digits would not fit in a cell


@dataclass
class Flood(Layer):
    """Seen close, it lies under the walls."""

    maze: Maze
    reach: Reach
    flooded: int = 255  # the farthest shade that shows
    numbered_for: Position | None = None  # show the distances for the keys that are held there

    def still(self, is_close: bool) -> Hashable:
        keys = None if self.numbered_for is None else self.maze.graph.keys_held(self.numbered_for)
        return (self.reach, self.flooded, keys) if is_close else "unseen"

    def draw(self, easel: Easel) -> None:
        (surface, view, theme), size = easel, easel.size
        tiles = [sprites.tile(size, _flood_colour(theme, 16 * n, 0.26)) for n in range(16)]
        font, ink = Font(MONO, max(9, round(size * 0.36))), mix(theme.quiet, theme.text, 0.3)
        for row in view.rows:
            first = row * self.maze.cols
            shades = self.reach.shades[first + view.cols.start : first + view.cols.stop]
            for col, shade in enumerate(shades, view.cols.start):
                if not 0 < shade <= self.flooded:
                    continue
                surface.blit(tiles[shade >> 4], (view.x + col * size, view.y + row * size))
                if size >= SMALLEST_NUMBERED and (moves := self._moves_to(first + col)) is not None:
                    easel.put(rendered(font, str(moves), ink), row, col)

    def _moves_to(self, cell: int) -> int | None:
        if self.numbered_for is None:
            return None
        graph, rings = self.maze.graph, self.reach.rings
        alike = graph.with_the_keys_of(self.numbered_for)
        moves = [rings[at] - 1 for at in graph.positions_at(cell) if rings[at] and at in alike]
        return min(moves) if moves and min(moves) <= _LARGEST_DISTANCE else None


@dataclass
class FarFlood(Layer):
    """From afar the walls and the floor are one picture, so the flood lies over them."""

    maze: Maze
    reach: Reach
    flooded: int = 255

    def draw_far(self, easel: Easel) -> None:
        dry = [easel.theme.floor] * (255 - self.flooded)
        palette = _flood_palette(easel.theme)[: self.flooded + 1] + dry
        far.wash(easel, self.maze, self.reach.shades, palette)


def _flood_colour(theme: Theme, shade: int, strength: float) -> Colour:
    return mix(theme.floor, mix(theme.hint, theme.dead_end, shade / 255), strength)


@lru_cache(maxsize=2)
def _flood_palette(theme: Theme) -> list[Colour]:
    return [_flood_colour(theme, shade, 0.55) for shade in range(256)]


@dataclass
class _Visits(Layer):
    maze: Maze
    visits: Sequence[int]  # by position

    def _visited(self, easel: Easel) -> Iterator[tuple[int, int, int]]:
        positions_at, count_at = self.maze.graph.positions_at, self.visits.__getitem__
        for row in easel.view.rows:
            for col in easel.view.cols:
                if count := sum(map(count_at, positions_at(row * self.maze.cols + col))):
                    yield row, col, count


class Heat(_Visits):
    """Each doubling of the times that a cell was entered makes it a shade hotter."""

    def draw(self, easel: Easel) -> None:
        theme = easel.theme
        heats = [
            mix(theme.floor, mix(theme.dead_end, theme.danger, n / 12), 0.16 + n / 30)
            for n in range(13)
        ]
        for row, col, count in self._visited(easel):
            picture = sprites.tile(easel.size, heats[min(12, int(math.log2(count)))])
            easel.surface.blit(picture, easel.corner(row, col))


class Counts(_Visits):
    """In the corner of each cell, clear of the thread where there is room."""

    def draw(self, easel: Easel) -> None:
        if easel.size < SMALLEST_NUMBERED:
            return
        font = Font(MONO, max(10, round(easel.size * 0.3)))
        for row, col, count in self._visited(easel):
            number = rendered(font, _in_brief(count), easel.theme.text)
            easel.surface.blit(number, easel.view.point(row - 0.46, col - 0.42))


def _in_brief(count: int) -> str:
    if count < 1000:
        return str(count)
    return f"{count // 1000}k" if count < 10**6 else f"{count // 10**6}M"
