"""What a search did, in five bytes a step. The kind of a step says all that it means."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.jobs import paced
from game.maze import Position

ENTERED = 0  # marks the position, as the end of the thread
ROUTE_FOUND = 1
FORGOT = 2  # clears the marks of some dead ends
# The rest return from a call, and take its position off the thread.
LEFT_EXIT = 3  # True; the exit stays on show as the end of a route
FREED_EXIT = 4  # True; its mark is cleared
LED_OUT = 5  # True; it keeps its mark, as part of a route
UNMARKED = 6  # True; its mark is cleared
DEAD_END = 7  # False; it keeps its mark, as a dead end
CLEARED = 8  # False; its mark is cleared
RETURNS = range(LEFT_EXIT, CLEARED + 1)
FAILURES = range(DEAD_END, CLEARED + 1)

_STRETCHES = re.compile(b"%c+|%c|[%c-%c]+" % (ENTERED, ROUTE_FOUND, LEFT_EXIT, CLEARED))


class Tally(NamedTuple):
    routes: int
    best_moves: int | None
    calls: int
    max_depth: int


@dataclass
class Steps:
    kinds: bytearray = field(default_factory=bytearray)
    positions: "array[Position]" = field(default_factory=lambda: array("i"))
    forgotten: "dict[int, array[Position]]" = field(default_factory=dict)  # by FORGOT step
    stopped_by: Literal["routes", "steps"] | None = None

    def routes(self) -> "Iterator[array[Position]]":
        """Each route, in the order found."""
        return (thread[:] for thread, kind in self._threads() if kind == ROUTE_FOUND)

    def route_changes(self) -> "Iterator[tuple[int, array[Position]]]":
        """For each route, how many positions it shares with the last, and those that follow."""
        shared = 0
        for thread, kind in self._threads():
            if kind == ROUTE_FOUND:
                yield shared, thread[shared:]
                shared = len(thread)
            shared = min(shared, len(thread))

    def tally(self) -> Tally:
        routes = max_depth = 0
        best = None
        for thread, kind in self._threads():
            max_depth = max(max_depth, len(thread))
            if kind == ROUTE_FOUND:
                routes += 1
                best = len(thread) - 1 if best is None else min(best, len(thread) - 1)
        return Tally(routes, best, self.kinds.count(ENTERED), max_depth)

    def _threads(self) -> "Iterator[tuple[array[Position], int]]":
        """The thread after each stretch of calls or of returns and at each route, and the kind."""
        thread = array("i")
        for stretch in paced(_STRETCHES.finditer(self.kinds), 1024):
            begin, end = stretch.span()
            if (kind := self.kinds[begin]) in RETURNS:
                del thread[begin - end :]
            elif kind == ENTERED:
                thread += self.positions[begin:end]
            yield thread, kind
