"""The thread, the route and the dead ends."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache

import pygame

from game.maze import Direction, Event, Maze, Move, Position
from game.recording.leg import Leg
from game.recording.marks import DEAD, ORIGIN, ROUTE, THREAD, WAITING, WAY_IN
from game.render import sprites
from game.render.layers import far
from game.render.layers.layer import Easel, Layer
from game.render.theme import Colour, Theme, mix

Blit = tuple[pygame.Surface, tuple[int, int]]


class Yarn(Enum):
    """How a thread looks."""

    PLAYER = auto()
    SEARCH = auto()
    AT_EXIT = auto()  # a search's thread that has just become a route

    @property
    def is_bold(self) -> bool:
        return self != Yarn.PLAYER

    def colour(self, theme: Theme) -> Colour:
        if self == Yarn.PLAYER:
            return mix(theme.floor, theme.thread, 0.72)
        return theme.thread if self == Yarn.SEARCH else theme.route


@dataclass
class Marks(Layer):
    maze: Maze
    marks: bytearray  # by position, as in `recording.marks`
    yarn: Yarn = Yarn.PLAYER
    leg: Leg | None = None  # the thread stops at the ball
    blocking: Container[Position] | None = None  # the dead ends to show; None for all
    route: Sequence[Position] = ()

    def draw(self, easel: Easel) -> None:
        # This loop may run thousands of times a frame, so it looks up as little as it can.
        view, size, marks, leg = easel.view, easel.size, self.marks, self.leg
        graph, blocking, has_portals = self.maze.graph, self.blocking, bool(self.maze.twins)
        (pattern_at, patterns), left, top = graph.table, view.x, view.y
        cross = sprites.dead_end(easel.theme, size)
        inset = (size - cross.get_width()) // 2
        not_reached = leg.target if leg and leg.paying_out and leg.is_rolling else None
        crosses: list[Blit] = []
        threads: list[Blit] = []
        pieces = _Pieces(easel, self.yarn)
        for position, row, col in graph.set_in(marks, view.rows, view.cols):
            x, y = left + col * size, top + row * size
            if (mark := marks[position]) == DEAD:
                if blocking is None or position in blocking:
                    crosses.append((cross, (x + inset, y + inset)))
                continue
            if mark == WAITING:
                crosses.append((sprites.waiting(easel.theme, size), (x, y)))
                continue
            if position == not_reached:
                continue
            offsets = patterns[pattern_at[position]]
            ways_on: list[int | None] = [
                way
                for way, offset in enumerate(offsets)
                if offset
                and marks[position + offset] in (THREAD | way, ROUTE | way)
                and position + offset != not_reached
            ]
            if mark & ROUTE and not ways_on and position not in graph.exits:
                # An exit keeps only the last way in to it, though `mark` may come by several.
                ways_on = [
                    w for w, offset in enumerate(offsets) if position + offset in graph.exits
                ]
            if has_portals and row * self.maze.cols + col in self.maze.twins:
                mark = mark & ~WAY_IN | ORIGIN
            for way_on in ways_on or [None]:
                threads.append((pieces[mark, way_on], (x, y)))
                if way_on is not None and graph.has_long_moves:
                    threads += _between(
                        easel, graph.move(position, Direction(way_on)), pieces, mark
                    )
        easel.surface.blits(crosses + threads, False)

    def draw_far(self, easel: Easel) -> None:
        for sheet in self.maze.graph.by_cell(self.marks):
            far.wash(easel, self.maze, sheet, _palette(easel.theme, self.yarn == Yarn.AT_EXIT))
        far.trace_line(easel, self.maze.graph, self.route, easel.theme.route)


class _Pieces(dict[tuple[int, int | None], pygame.Surface]):
    """A cell's piece of thread, by its mark and the way on."""

    def __init__(self, easel: Easel, yarn: Yarn) -> None:
        self._easel, self._yarn = easel, yarn

    def __missing__(self, key: tuple[int, int | None]) -> pygame.Surface:
        mark, way_on = key
        came_from = None if mark & WAY_IN == ORIGIN else Direction(mark & WAY_IN).opposite
        yarn = Yarn.AT_EXIT if mark & ROUTE else self._yarn
        colour = yarn.colour(self._easel.theme)
        self[key] = sprites.thread(self._easel.size, colour, yarn.is_bold, came_from, way_on)
        return self[key]


def _between(easel: Easel, move: object, pieces: _Pieces, mark: int) -> list[Blit]:
    """The thread on the cells that a move passes over."""
    assert isinstance(move, Move)
    passed = move.path[1 : -2 if Event.USED_PORTAL in move.events else -1]
    straight = pieces[mark & ~WAY_IN | move.way, move.way]
    return [(straight, easel.corner(int(place.row), int(place.col))) for place in passed]


@lru_cache(maxsize=8)
def _palette(theme: Theme, is_at_exit: bool) -> list[Colour]:
    palette = [mix(theme.floor, theme.dead_end, 0.42)] * (DEAD + 1)
    palette[THREAD:ROUTE] = [theme.route if is_at_exit else theme.thread] * (ROUTE - THREAD)
    palette[ROUTE:DEAD] = [theme.route] * (DEAD - ROUTE)
    return [*palette, theme.hint]
