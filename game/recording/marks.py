"""The picture of a search or a walk as one byte a position.

A byte also holds the direction that it came in by, so any part of it can be drawn
without reading the rest.
"""

from collections.abc import Sequence

from game.jobs import paced
from game.maze import Graph, Position

FREE = 0
THREAD = 8
ROUTE = 16
DEAD = 24
WAITING = 32  # in a queue
KIND = 56  # the bits that hold one of those
WAY_IN = 7  # the bits that hold a direction, or ORIGIN
ORIGIN = 4


def route_marks(graph: Graph, route: Sequence[Position]) -> bytearray:
    marks = bytearray(graph.count)
    marks[route[0]] = ROUTE | ORIGIN
    for at in paced(range(1, len(route)), 1024):
        marks[route[at]] = ROUTE | graph.way_between(route[at - 1], route[at])
    return marks
