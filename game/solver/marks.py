"""The picture of a search or a walk as one byte a position.

A thread's byte also holds the direction that it came in by, so any part of it can be drawn
without reading the rest.
"""

from collections.abc import Sequence

from game.jobs import checkpoint
from game.maze import Maze, Position

FREE = 0
THREAD = 8
ROUTE = 16
DEAD = 32
WAY_IN = 7  # the bits that hold a direction, or ORIGIN
ORIGIN = 4


def route_marks(maze: Maze, route: Sequence[Position]) -> bytearray:
    marks = bytearray(maze.positions)
    marks[route[0]] = ROUTE | ORIGIN
    for at in range(1, len(route)):
        if not at % 1024:
            checkpoint()
        marks[route[at]] = ROUTE | maze.direction(route[at - 1], route[at])
    return marks
