"""The thread, the route and the dead ends."""

from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import pygame

from game.maze import Direction, Event, Move, Place, Position
from game.recording.leg import Leg
from game.recording.marks import DEAD, KIND, ORIGIN, ROUTE, THREAD, WAITING, WAY_IN
from game.render.art import sprites, yarn
from game.render.art.yarn import Yarn
from game.render.layers import far
from game.render.layers.layer import LARGEST_SPRITE, Easel, Layer
from game.render.theme import Colour, Theme, mix

_SMALLEST_THREADED = 2.5  # pixels a cell, in a box


class Stitch(NamedTuple):
    """The yarn in one cell, from one of its sides to another. None is its middle."""

    place: Place
    one: int | None
    other: int | None


def stitches(moves: Sequence[Move]) -> Iterator[tuple[int, Stitch]]:
    """Yield those of some moves that follow one another, each with the number of its move."""
    came_by: int | None = None
    for number, move in enumerate(moves):
        has_jumped = Event.USED_PORTAL in move.events
        *passed, last = move.path[:-1] if has_jumped else move.path
        for place in passed:
            yield number, Stitch(place, came_by, move.way)
            came_by = move.way.opposite
        if has_jumped or number == len(moves) - 1:
            yield number, Stitch(last, came_by, None)
            came_by = None


def sew(easel: Easel, wool: Yarn, stitch: Stitch) -> None:
    """Draw a stitch in its own copy. Beside a box, it curves to the gate and thins."""
    (row, col, boxes), one, other = stitch
    easel, maze = easel.at(boxes), easel.maze
    copy, (x, y) = easel.copy, easel.copy.point(row, col)
    is_near = easel.surface.get_clip().inflate(2 * copy.width, 2 * copy.height).collidepoint(x, y)
    if not is_near or copy.size > 2 * LARGEST_SPRITE or (boxes and copy.size < _SMALLEST_THREADED):
        return
    cell, doorways = int(row * maze.cols + col), maze.doorways
    if doorways and any(
        it is not None and (cell, Direction(it)) in doorways for it in (one, other)
    ):
        picture, left, top = yarn.along(wool, _through_gate(easel, stitch), easel.view.is_fleeting)
    else:
        picture, left, top = yarn.piece(
            wool, easel.in_steps(copy.width), easel.in_steps(copy.height), one, other
        )
    easel.surface.blit(picture, (x + left, y + top))


def _through_gate(easel: Easel, stitch: Stitch) -> tuple[yarn.Knot, ...]:
    maze, copy, (row, col, _) = easel.maze, easel.copy, stitch.place
    (x, y), ends = copy.point(row, col), []
    for side in stitch.one, stitch.other:
        if side is None:
            ends.append(((0.0, 0.0), (0.0, 0.0), copy.size))
            continue
        way, edge, size = Direction(side), copy.edge(row, col, side), copy.size
        if doorway := maze.doorways.get((int(row * maze.cols + col), way)):
            inner = copy.inside(maze, doorway.box)
            edge, size = inner.edge(*maze.row_col(doorway.gate), way.opposite), inner.size
        (down, right), end = way.shift, (edge[0] - x, edge[1] - y)
        handle = end[0] - right * copy.width * 0.36, end[1] - down * copy.height * 0.36
        ends.append(((end[0] + right, end[1] + down), handle, size))
    (begin, first, thick), (end_point, second, thin) = ends
    points = yarn.curve(begin, first, second, end_point)
    shares = [at / (len(points) - 1) for at in range(len(points))]
    # It swells to its own copy's width in the middle, unless it ends there.
    swell = copy.size - (thick + thin) / 2 if max(thick, thin) < copy.size else 0
    return tuple(
        (*it, thick + (thin - thick) * t + 2 * swell * t * (1 - t))
        for it, t in zip(points, shares, strict=True)
    )


def yarns(theme: Theme, is_at_exit: bool, tightness: int = 0) -> dict[int, Yarn]:
    """Return the yarn for each kind of mark."""
    return {
        THREAD: Yarn(theme.route if is_at_exit else theme.thread, tightness=tightness),
        ROUTE: Yarn(theme.route),
        DEAD: Yarn(theme.dead_end, is_dotted=True, strength=190),
    }


@dataclass
class Marks(Layer):
    """A frame costs no more than the cells on screen, however many positions are marked."""

    marks: bytearray  # by position, as in `recording.marks`
    leg: Leg  # the thread stops at the ball
    is_at_exit: bool = False  # the thread of a search has just become a route
    blocking: Container[Position] | None = None  # the dead ends to show; None for all
    route: Sequence[Position] = ()
    tightness: int = 0
    is_pruned: bool = False  # like the dead ends, the thread shows only where it is `blocking`

    def draw(self, easel: Easel) -> None:
        # This loop may run thousands of times a frame, so it looks up as little as it can.
        maze, copy, marks, leg, blocking = (
            easel.maze,
            easel.copy,
            self.marks,
            self.leg,
            self.blocking,
        )
        if easel.size > 2 * LARGEST_SPRITE:
            return
        graph, wools = maze.graph, yarns(easel.theme, self.is_at_exit, self.tightness)
        pieces, landings = _Pieces(easel, wools), graph.landings
        cross = sprites.dead_end(easel.theme, min(easel.size, LARGEST_SPRITE))
        not_reached = leg.target if leg.paying_out and leg.is_rolling else None
        xs = {col: copy.point(0, col)[0] for col in copy.cols}
        ys = {row: copy.point(row, 0)[1] for row in copy.rows}
        is_simple = not (graph.has_long_moves or maze.twins)
        blits: dict[int, list[tuple[pygame.Surface, tuple[int, int]]]] = {
            DEAD: [],
            THREAD: [],
            ROUTE: [],
        }
        for position, row, col in graph.set_in(marks, copy.part, leg.target):
            kind = (mark := marks[position]) & KIND
            if kind == WAITING:
                easel.put(sprites.waiting(easel.theme, min(easel.size, LARGEST_SPRITE)), row, col)
                continue
            if position == not_reached or (
                (kind == DEAD or self.is_pruned)
                and blocking is not None
                and position not in blocking
            ):
                continue
            if graph.has_actors:  # its thread is a `Strand`
                if kind == DEAD:
                    easel.put(cross, row, col)
                continue
            came_by = None if mark & WAY_IN == ORIGIN else mark & WAY_IN ^ 1
            onward: list[tuple[int | None, int]] = [
                (way, after & KIND)
                for way, there in landings(position)
                if (after := marks[there]) & WAY_IN == way
                and 0 < after < WAITING
                and there != not_reached
            ]
            if kind != DEAD and all(it == DEAD for _, it in onward):
                # An exit keeps only the last way in to it, though `mark` may come by several.
                ways = [
                    way
                    for way, there in landings(position)
                    if kind == ROUTE and there in graph.exits
                ]
                onward += [(way, kind) for way in ways] or [(None, kind)]
            elif not onward:
                onward = [(None, DEAD)]
                easel.put(cross, row, col)
            for way, after in onward:
                look = DEAD if after == DEAD else kind if kind != DEAD else after
                one = None if look == DEAD != kind else came_by
                if is_simple:
                    picture, left, top = pieces[look, one, way]
                    blits[look].append((picture, (xs[col] + left, ys[row] + top)))
                elif look != DEAD or blocking is None or position in blocking:
                    one = None if row * maze.cols + col in maze.twins else one
                    self._sew_move(
                        easel, wools[look], position, Stitch(Place(row, col, copy.boxes), one, way)
                    )
        easel.surface.blits([it for each in blits.values() for it in each], False)

    def draw_far(self, easel: Easel) -> None:
        graph = easel.maze.graph
        if easel.copy.boxes:
            if easel.copy.size >= _SMALLEST_THREADED * (2 if easel.view.is_fleeting else 1):
                self.draw(easel)
            return
        for sheet in graph.by_cell(self.marks, easel.copy.boxes, self.leg.target):
            far.wash(easel, easel.maze, sheet, _palette(easel.theme, self.is_at_exit))
        far.trace_line(easel, graph, self.route, easel.theme.route)

    def _sew_move(self, easel: Easel, wool: Yarn, position: Position, first: Stitch) -> None:
        """Draw a cell's stitch, and those of the cells that its move passes over."""
        sew(easel, wool, first)
        if first.other is not None:
            move = easel.maze.graph.move(position, Direction(first.other))
            assert isinstance(move, Move)
            passed = [stitch for _, stitch in stitches([move])]
            for stitch in passed[1:] if Event.USED_PORTAL in move.events else passed[1:-1]:
                sew(easel, wool, stitch)


class _Pieces(dict[tuple[int, int | None, int | None], yarn.Picture]):
    """A cell's piece of yarn, by its kind of mark and its two sides."""

    def __init__(self, easel: Easel, wools: dict[int, Yarn]) -> None:
        self._size, self._wools = easel.size, wools

    def __missing__(self, key: tuple[int, int | None, int | None]) -> yarn.Picture:
        self[key] = yarn.piece(self._wools[key[0]], self._size, self._size, *key[1:])
        return self[key]


@dataclass
class Strand(Layer):
    """A thread through some positions, for where a cell has too many for its marks to be read."""

    positions: Sequence[Position]
    kind: int = THREAD
    is_at_exit: bool = False
    fades: bool = False  # towards its older end
    tightness: int = 0
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        wool = yarns(easel.theme, self.is_at_exit, self.tightness)[self.kind]
        moves = [easel.maze.graph.move_between(*pair) for pair in pairwise(self.positions)]
        for number, stitch in stitches(moves):
            strength = min(255, 40 + 43 * number) if self.fades else 255
            sew(easel, wool._replace(strength=strength), stitch)

    def draw_far(self, easel: Easel) -> None:
        self.draw(easel)


def sew_loose(easel: Easel, colour: Colour, knots: Iterable[yarn.Knot]) -> None:
    """Draw a thread straight through some pixels."""
    first, *others = knots
    line = tuple((x - first[0], y - first[1], size) for x, y, size in [first, *others])
    if all(max(abs(x), abs(y)) < max(easel.view.area) for x, y, _ in line):
        picture, left, top = yarn.along(Yarn(colour), line, easel.view.is_fleeting)
        easel.surface.blit(picture, (first[0] + left, first[1] + top))


@lru_cache(maxsize=8)
def _palette(theme: Theme, is_at_exit: bool) -> list[Colour]:
    colours = {kind: wool.colour for kind, wool in yarns(theme, is_at_exit).items()}
    colours |= {DEAD: mix(theme.floor, theme.dead_end, 0.42), WAITING: theme.hint}
    return [colours.get(mark & KIND, theme.floor) for mark in range(WAITING + 1)]
