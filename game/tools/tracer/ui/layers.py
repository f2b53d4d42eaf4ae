"""A traced program's maze: its values as they change, its own marks, and its stack."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.maze import WALL, Direction, Grid, Maze, Place, RowCol
from game.render.art import sprites
from game.render.art.yarn import Yarn
from game.render.layers.actors import Ball
from game.render.layers.floor import Floor
from game.render.layers.layer import SMALLEST_NUMBERED, AnyDistance, Easel, Layer
from game.render.layers.thread import Stitch, sew, sew_loose
from game.render.layers.walls import Walls
from game.render.scenes import Scene
from game.render.shapes import Point, disc, glow
from game.render.text import MONO, Font, can_draw, rendered
from game.render.theme import Colour, Theme, mix
from game.tools.tracer.ui.moment import ProgramState, TracedMoment

_WAYS = {way.shift: way for way in Direction}
_LONGEST_VALUE = 5
_SMALLEST_VALUED = 14  # pixels a cell


@dataclass
class OwnMarks(AnyDistance):
    """A tint where the grid has changed, and a dot for each other holder that has the cell."""

    maze: Grid
    tracing: ProgramState

    def draw(self, easel: Easel) -> None:
        _, _, copy, theme = easel
        size = max(easel.size, 1)
        maze = self.maze

        def tint(row: int, col: int, colour: Colour, share: float) -> None:
            """A wall gets only a patch, so that it still looks like a wall."""
            if row in copy.rows and col in copy.cols:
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
    tracing: ProgramState

    def draw(self, easel: Easel) -> None:
        surface, _, copy, theme = easel
        tracing = self.tracing
        if easel.size < _SMALLEST_VALUED:
            return
        on_wall = mix(theme.wall, (255, 255, 255), 0.6)
        for row in copy.rows:
            for col in copy.cols:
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
                surface.blit(rendered(font, value, ink), copy.point(row - 0.52, col - 0.39))


@dataclass
class ExitArches(AnyDistance):
    exits: Sequence[RowCol]

    def draw(self, easel: Easel) -> None:
        size = max(8, easel.size * 4 // 5)
        for cell in self.exits:
            easel.put(glow(round(2.6 * size), *sprites.light_of(easel.theme, "E")), *cell)
            easel.put(sprites.item(easel.theme, size, "E"), *cell)


@dataclass
class Stack(AnyDistance):
    """The thread through the cells of the open calls, wherever they are, as far as the ball."""

    maze: Grid
    tracing: ProgramState
    ball: Place
    is_going_back: bool
    is_at_exit: bool

    def draw(self, easel: Easel) -> None:
        theme = easel.theme
        maze = self.maze
        stack = self.tracing.stack if self.is_going_back else self.tracing.stack[:-1]
        cells = [(min(max(row, -1), maze.rows), min(max(col, -1), maze.cols)) for row, col in stack]
        colour = theme.route if self.is_at_exit else theme.thread
        came_by = None
        laid = set()
        leaps: list[tuple[Point, Point]] = []
        for here, there in pairwise(cells):
            way = _WAYS.get((there[0] - here[0], there[1] - here[1]))
            if here != there:
                laid.add(Stitch(Place(*here), came_by, way))
                came_by = None if way is None else way.opposite
                leaps += [(here, there)] if way is None else []
        laid |= {Stitch(Place(*it), came_by, None) for it in cells[-1:]}
        for stitch in sorted(laid, key=str):
            sew(easel, Yarn(colour), stitch)
        for ends in {*leaps, *((it, self.ball[:2]) for it in cells[-1:])}:
            sew_loose(easel, colour, [(*easel.copy.point(*it), easel.size) for it in ends])
        easel.put(sprites.item(theme, easel.size, "S"), *self.tracing.start)
        if self.tracing.is_astray:
            row, col = self.tracing.stack[-1]
            frame = sprites.frame(max(10, easel.size), theme.danger)
            easel.put(frame, min(max(row, -1), maze.rows), min(max(col, -1), maze.cols))


def traced_scene(maze: Maze, moment: TracedMoment) -> Scene:
    leg = moment.leg
    state = moment.tracing
    is_going_back = len(state.stack) < 2 or leg.path[0][:2] != state.stack[-2]
    return [
        Floor(is_whole=True),
        Walls(is_whole=True, are_blocks=True),
        OwnMarks(maze, state),
        ExitArches(state.exits),
        Stack(maze, state, leg.place, is_going_back, moment.is_at_exit),
        Ball(leg, girth=0.56),
        Values(maze, state),
    ]
