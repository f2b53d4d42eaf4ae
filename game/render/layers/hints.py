"""A hint: a chevron on each edge between two cells that the hinted route crosses."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from game.maze import Direction, Event, Maze, Place, Position
from game.play.hint import Hint
from game.render import sprites
from game.render.layers import far
from game.render.layers.layer import Easel, Layer

_NEAR_MOVES = 10
_LANE = 0.2  # of a cell: where the route doubles back, each direction keeps to its right


class Chevron(NamedTuple):
    here: Place
    there: Place
    way: Direction
    nearness: int
    lane: float = 0


def chevrons(maze: Maze, hint: Hint, dotted: Iterable[Position]) -> Iterator[Chevron]:
    """For the moves that end at some of the hint's positions, the farthest first."""
    assert hint.hinted is not None
    graph, route, found = maze.graph, hint.hinted.positions, []
    for number in sorted((hint.hinted.numbers[position] for position in dotted), reverse=True):
        before, after = route[number - 2], route[number - 1]
        way = graph.way_between(before, after)
        path: tuple[Place, ...] = graph.place(before), graph.place(after)
        if maze.rules or graph.cell(after) in maze.twins:  # a plain move is quicker done without
            move = graph.move_between(before, after)
            path = move.path[:-1] if Event.USED_PORTAL in move.events else move.path
        nearness = max(0, _NEAR_MOVES + hint.at + 2 - number)
        found += [Chevron(here, there, way, nearness) for here, there in pairwise(path)]
    edges = {(each.here, each.there) for each in found}
    for each in found:
        yield each._replace(lane=_LANE) if (each.there, each.here) in edges else each


@dataclass
class HintMarks(Layer):
    maze: Maze
    hint: Hint

    def draw(self, easel: Easel) -> None:
        view, graph = easel.view, self.maze.graph
        dotted = (position for position, _, _ in graph.set_in(self.hint.dots, view.rows, view.cols))
        for here, there, way, nearness, lane in chevrons(self.maze, self.hint, dotted):
            down, right = way.shift
            row, col = (
                (here.row + there.row) / 2 + lane * right,
                (here.col + there.col) / 2 - lane * down,
            )
            easel.put(sprites.hint_mark(easel.theme, easel.size, way, nearness), row, col)

    def draw_far(self, easel: Easel) -> None:
        hint = self.hint
        assert hint.hinted is not None
        for sheet in self.maze.graph.by_cell(hint.dots):
            far.wash(easel, self.maze, sheet, [easel.theme.hint] * 2)
        shown = memoryview(hint.hinted.positions)[hint.at : hint.shown_to + 1]
        far.trace_line(easel, self.maze.graph, shown, easel.theme.hint)
