"""A traced program's maze: its values as they change, its own marks, and its stack."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import pygame

from game.maze import WALL, Grid, Place, RowCol
from game.recording.moment import Tracing
from game.render import sprites
from game.render.layers.layer import SMALLEST_NUMBERED, AnyDistance, Easel, Layer
from game.render.shapes import disc
from game.render.text import MONO, Font, can_draw, rendered
from game.render.theme import Colour, Theme, mix

_LONGEST_VALUE = 5
_SMALLEST_VALUED = 14  # pixels a cell


@dataclass
class OwnMarks(AnyDistance):
    """A tint where the grid has changed, and a dot for each other holder that has the cell."""

    maze: Grid
    tracing: Tracing

    def draw(self, easel: Easel) -> None:
        (_, view, theme), size, maze = easel, max(easel.size, 1), self.maze

        def tint(row: int, col: int, colour: Colour, share: float) -> None:
            """A wall gets only a patch, so that it still looks like a wall."""
            if row in view.rows and col in view.cols:
                if maze.cells[row * maze.cols + col] != WALL:
                    easel.put(sprites.tile(size, mix(theme.floor, colour, share)), row, col)
                elif (row, col) in self.tracing.changed:
                    easel.put(disc(max(3, size // 3), colour), row, col)

        for (row, col), value in self.tracing.changed.items():
            tint(row, col, _colour_of(theme, value), 0.42)
        dot = disc(max(3, size // 6), theme.hint)
        for (row, col), values in self.tracing.marks.items():
            if (row, col) not in self.tracing.changed:
                tint(row, col, theme.hint, 0.14 + 0.1 * min(len(values), 3))
            for number in range(min(len(values), 3)) if size >= SMALLEST_NUMBERED else ():
                easel.put(dot, row + 0.31, col + 0.31 - 0.2 * number)


def _colour_of(theme: Theme, value: str) -> Colour:
    """One for each value, as near as five colours allow."""
    colours = theme.dead_end, theme.hint, theme.portals[4], theme.portals[2], theme.portals[5]
    return colours[(sum(value.encode(errors="replace")) - ord("2")) % len(colours)]


@dataclass
class Values(Layer):
    """In the corner of each cell, clear of the thread."""

    maze: Grid
    tracing: Tracing

    def draw(self, easel: Easel) -> None:
        (surface, view, theme), tracing = easel, self.tracing
        if easel.size < _SMALLEST_VALUED:
            return
        on_wall = mix(theme.wall, (255, 255, 255), 0.6)
        for row in view.rows:
            for col in view.cols:
                value = tracing.changed.get((row, col), tracing.values[row][col])[:_LONGEST_VALUE]
                if not all(map(can_draw, value)):
                    continue
                is_wall = self.maze.cells[row * self.maze.cols + col] == WALL
                ink = (
                    theme.text
                    if (row, col) in tracing.changed
                    else on_wall
                    if is_wall
                    else theme.quiet
                )
                font = Font(MONO, max(10, round(easel.size * (0.42 if len(value) < 2 else 0.24))))
                surface.blit(rendered(font, value, ink), view.point(row - 0.52, col - 0.39))


@dataclass
class Ends(AnyDistance):
    start: RowCol
    exits: Sequence[RowCol]

    def draw(self, easel: Easel) -> None:
        size = max(8, easel.size * 4 // 5)
        for symbol, cell in [("S", self.start), *(("E", cell) for cell in self.exits)]:
            easel.put(sprites.item(easel.theme, size, symbol), *cell)


@dataclass
class Stack(AnyDistance):
    """The thread through the cells of the open calls, wherever they are, as far as the ball."""

    maze: Grid
    tracing: Tracing
    ball: Place
    is_going_back: bool
    is_at_exit: bool

    def draw(self, easel: Easel) -> None:
        (surface, view, theme), maze = easel, self.maze
        stack = self.tracing.stack if self.is_going_back else self.tracing.stack[:-1]
        cells = [(min(max(row, -1), maze.rows), min(max(col, -1), maze.cols)) for row, col in stack]
        points = [view.point(*cell) for cell in [*cells, self.ball[:2]]]
        colour = theme.route if self.is_at_exit else theme.thread
        width = max(2, round(view.size * 0.11))
        for one, other in set(pairwise(points)):
            if one[0] == other[0] or one[1] == other[1]:
                line = pygame.Rect(one, (0, 0)).union(other, (0, 0)).inflate(width, width)
                pygame.draw.rect(surface, colour, line, border_radius=width // 2)
            else:
                pygame.draw.line(surface, colour, one, other, width)
        if self.tracing.is_astray:
            row, col = self.tracing.stack[-1]
            frame = sprites.frame(max(10, easel.size), theme.danger)
            easel.put(frame, min(max(row, -1), maze.rows), min(max(col, -1), maze.cols))
