"""Sew yarn through cells, in any copy of the maze."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from pygame import Rect

from game.maze import Direction, Event, Move, Place, Position
from game.recording.marks import DEAD, ROUTE, THREAD
from game.render.art import yarn
from game.render.art.yarn import Yarn
from game.render.layers.layer import LARGEST_SPRITE, Easel, Layer, whole_pixels
from game.render.shapes import paint
from game.render.theme import Colour, Theme

SMALLEST_THREADED = 2.5  # pixels a cell, in a box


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
    copy = easel.copy
    x, y = easel.copy.point(row, col)
    is_near = easel.surface.get_clip().inflate(2 * copy.width, 2 * copy.height).collidepoint(x, y)
    if not is_near or (boxes and copy.size < SMALLEST_THREADED):
        return
    if copy.size > 2 * LARGEST_SPRITE:
        _sew_plainly(easel, wool, stitch)
        return
    cell = int(row * maze.cols + col)
    doorways = maze.doorways
    if doorways and any(
        it is not None and (cell, Direction(it)) in doorways for it in (one, other)
    ):
        picture, left, top = yarn.along(wool, _through_gate(easel, stitch))
    else:
        picture, left, top = yarn.piece(
            wool, whole_pixels(copy.width), whole_pixels(copy.height), one, other
        )
    easel.surface.blit(picture, (x + left, y + top))


def _sew_plainly(easel: Easel, wool: Yarn, stitch: Stitch) -> None:
    """Draw a stitch as flat bars, in a cell so large that a picture of it would fill the window."""
    row, col, _ = stitch.place
    middle = Rect(easel.copy.point(row, col), (0, 0))
    width = round(easel.copy.size * yarn.WIDTH)
    ends = [easel.copy.edge(row, col, it) for it in stitch[1:] if it is not None]
    bars = [middle.union(end, (0, 0)).inflate(width, width) for end in ends]
    paint(easel.surface, wool.colour, [] if wool.is_dotted else bars)


def _through_gate(easel: Easel, stitch: Stitch) -> tuple[yarn.Knot, ...]:
    maze = easel.maze
    copy = easel.copy
    row, col, _ = stitch.place
    x, y = copy.point(row, col)
    ends = []
    for side in stitch.one, stitch.other:
        if side is None:
            ends.append(((0.0, 0.0), (0.0, 0.0), copy.size))
            continue
        way = Direction(side)
        edge = copy.edge(row, col, side)
        size = copy.size
        if doorway := maze.doorways.get((int(row * maze.cols + col), way)):
            inner = copy.inside(maze, doorway.box)
            edge = inner.edge(*maze.row_col(doorway.gate), way.opposite)
            size = inner.size
        down, right = way.shift
        end = edge[0] - x, edge[1] - y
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
class Strand(Layer):
    """A thread through some positions, drawn move by move.

    It serves where marks would not: a slide may begin out of view, and with an actor a cell
    has too many marks to read.
    """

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
        picture, left, top = yarn.along(
            Yarn(colour), line, is_quick=len({it[2] for it in line}) > 1
        )
        easel.surface.blit(picture, (first[0] + left, first[1] + top))
