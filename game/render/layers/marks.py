"""The thread, the route and the dead ends, drawn from the mark on each position."""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.maze import Direction, Event, Move, Place, Position
from game.recording.leg import Leg
from game.recording.marks import DEAD, KIND, ORIGIN, ROUTE, THREAD, WAITING, WAY_IN
from game.render.art import sprites, yarn
from game.render.layers import far
from game.render.layers.layer import LARGEST_SPRITE, Easel, Layer
from game.render.layers.thread import SMALLEST_THREADED, Stitch, sew, stitches, yarns
from game.render.theme import Colour, Theme, mix

Side = int | None  # of a cell; None is its middle
Onward = list[tuple[Side, int]]  # the sides by which yarn leaves a cell, each with its kind of mark


@dataclass
class Marks(Layer):
    """The marks of a walk or a search. A frame costs only as much as the cells on screen."""

    marks: bytearray  # by position, as in `recording.marks`
    leg: Leg  # the thread stops at the ball
    is_at_exit: bool = False  # the thread of a search has just become a route
    blocking: Container[Position] | None = None  # the dead ends to show; None for all
    route: Sequence[Position] = ()
    tightness: int = 0
    is_pruned: bool = False  # like the dead ends, the thread shows only where it is `blocking`

    def draw(self, easel: Easel) -> None:
        if easel.size > 2 * LARGEST_SPRITE:
            return
        sewing = _Sewing(self, easel)
        marked = easel.maze.graph.set_in(self.marks, easel.copy.part, self.leg.target)
        for position, row, col in marked:
            sewing.draw_mark(position, row, col)
        sewing.finish()

    def draw_far(self, easel: Easel) -> None:
        graph = easel.maze.graph
        if easel.copy.boxes:
            if easel.copy.size >= SMALLEST_THREADED:
                self.draw(easel)
            return
        for sheet in graph.by_cell(self.marks, easel.copy.boxes, self.leg.target):
            far.wash(easel, easel.maze, sheet, _palette(easel.theme, self.is_at_exit))
        far.trace_line(easel, graph, self.route, easel.theme.route)


class _Sewing:
    """One drawing of the marks on one copy. It has thousands of cells, so it keeps all at hand."""

    def __init__(self, layer: Marks, easel: Easel) -> None:
        self._easel = easel
        self._graph = easel.maze.graph
        self._marks = layer.marks
        self._blocking = layer.blocking
        self._is_pruned = layer.is_pruned
        self._not_reached = layer.leg.target if layer.leg.is_laying else None
        self._wools = yarns(easel.theme, layer.is_at_exit, layer.tightness)
        self._sprite_size = min(easel.size, LARGEST_SPRITE)
        self._xs = {col: easel.copy.point(0, col)[0] for col in easel.copy.cols}
        self._ys = {row: easel.copy.point(row, 0)[1] for row in easel.copy.rows}
        # If every move is to the next cell, its pieces are gathered and drawn all at once.
        self._is_simple = not (self._graph.has_long_moves or easel.maze.twins)
        self._pieces: dict[tuple[int, Side, Side], yarn.Picture] = {}
        self._gathered: dict[int, list[tuple[pygame.Surface, tuple[int, int]]]] = {
            kind: [] for kind in (DEAD, THREAD, ROUTE)
        }

    def draw_mark(self, position: Position, row: int, col: int) -> None:
        kind = self._marks[position] & KIND
        if kind == WAITING:
            self._easel.put(sprites.waiting(self._easel.theme, self._sprite_size), row, col)
        elif position == self._not_reached or (
            (kind == DEAD or self._is_pruned) and not self._is_blocking(position)
        ):
            return
        elif not self._graph.has_actors:  # with one, the thread is a `Strand`
            self._draw_yarn(position, row, col, kind)
        elif kind == DEAD:
            self._draw_cross(row, col)

    def finish(self) -> None:
        pieces = [piece for each in self._gathered.values() for piece in each]
        self._easel.surface.blits(pieces, False)

    def _is_blocking(self, position: Position) -> bool:
        return self._blocking is None or position in self._blocking

    def _draw_cross(self, row: int, col: int) -> None:
        self._easel.put(sprites.dead_end(self._easel.theme, self._sprite_size), row, col)

    def _draw_yarn(self, position: Position, row: int, col: int, kind: int) -> None:
        """Draw the yarn from the side by which a cell was entered to each by which it was left."""
        way_in = self._marks[position] & WAY_IN
        came_by = None if way_in == ORIGIN else way_in ^ 1
        if not (onward := self._onward(position, kind)):
            onward = [(None, DEAD)]
            self._draw_cross(row, col)
        for side, next_kind in onward:
            look = next_kind if DEAD in (kind, next_kind) else kind
            is_branch = look == DEAD and kind != DEAD  # a dead end that leaves the live thread
            begin = None if is_branch else came_by
            if self._is_simple:
                self._gather(look, begin, side, row, col)
            elif look != DEAD or self._is_blocking(position):
                self._sew_move(look, position, Stitch(Place(row, col), begin, side))

    def _onward(self, position: Position, kind: int) -> Onward:
        """Return how the yarn leaves a position. A live thread that goes no further ends there."""
        marks = self._marks
        landings = self._graph.landings(position)
        onward: Onward = [
            (way, marks[there] & KIND)
            for way, there in landings
            if 0 < marks[there] < WAITING
            and marks[there] & WAY_IN == way
            and there != self._not_reached
        ]
        if kind == DEAD or any(next_kind != DEAD for _, next_kind in onward):
            return onward
        # An exit keeps only the last way in to it, though `mark` may come by several.
        exits = self._graph.exits if kind == ROUTE else ()
        to_exits: Onward = [(way, kind) for way, there in landings if there in exits]
        return onward + (to_exits or [(None, kind)])

    def _gather(self, look: int, one: Side, other: Side, row: int, col: int) -> None:
        if (key := (look, one, other)) not in self._pieces:
            size = self._easel.size
            self._pieces[key] = yarn.piece(self._wools[look], size, size, one, other)
        picture, left, top = self._pieces[key]
        self._gathered[look].append((picture, (self._xs[col] + left, self._ys[row] + top)))

    def _sew_move(self, look: int, position: Position, first: Stitch) -> None:
        """Draw a cell's stitch, and those of the cells that its move passes over."""
        easel = self._easel
        wool = self._wools[look]
        is_portal = self._graph.cell(position) in easel.maze.twins
        place = first.place._replace(boxes=easel.copy.boxes)
        sew(easel, wool, Stitch(place, None if is_portal else first.one, first.other))
        if first.other is not None:
            move = self._graph.move(position, Direction(first.other))
            assert isinstance(move, Move)
            passed = [stitch for _, stitch in stitches([move])]
            for stitch in passed[1:] if Event.USED_PORTAL in move.events else passed[1:-1]:
                sew(easel, wool, stitch)


@lru_cache(maxsize=8)
def _palette(theme: Theme, is_at_exit: bool) -> list[Colour]:
    colours = {kind: wool.colour for kind, wool in yarns(theme, is_at_exit).items()}
    colours |= {DEAD: mix(theme.floor, theme.dead_end, 0.42), WAITING: theme.hint}
    return [colours.get(mark & KIND, theme.floor) for mark in range(WAITING + 1)]
