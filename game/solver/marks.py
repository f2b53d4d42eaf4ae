"""The picture of a search or a walk as one byte a position.

A thread's byte also holds the direction that it came in by, so any part of it can be drawn
without reading the rest.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.jobs import checkpoint
from game.maze import Maze, Position

FREE = 0
THREAD = 8
ROUTE = 16
DEAD = 32
WAY_IN = 7  # the bits that hold a direction, or ORIGIN
ORIGIN = 4


class Leg(NamedTuple):
    """The ball on its way between two positions."""

    origin: Position
    target: Position
    share: float = 1.0
    paying_out: bool = False  # the thread already holds `target`

    def place(self, maze: Maze) -> tuple[tuple[float, float], float]:
        """Its row and column, and its size: it shrinks into a portal and grows out of the twin."""
        (row, col), (to_row, to_col) = maze.row_col(self.origin), maze.row_col(self.target)
        share, size = self.share, 1.0
        if abs(to_row - row) + abs(to_col - col) > 1:
            size = abs(1 - 2 * share)
            portal = maze.twins.get(self.target % maze.size)
            if share < 0.5 and portal is not None and self.paying_out:
                (to_row, to_col), share = maze.row_col(portal), 2 * share
            else:
                share = round(share)
        return (row + (to_row - row) * share, col + (to_col - col) * share), size


def route_marks(maze: Maze, route: Sequence[Position]) -> bytearray:
    marks = bytearray(maze.positions)
    marks[route[0]] = ROUTE | ORIGIN
    for at in range(1, len(route)):
        if not at % 1024:
            checkpoint()
        marks[route[at]] = ROUTE | maze.direction(route[at - 1], route[at])
    return marks
