"""What a search did, in five bytes a step. The kind of a step says all that it means."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, compress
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
# A breadth-first search makes only these, and ROUTE_FOUND.
REACHED = 9  # the position is marked, and joins the queue
TAKEN = 10  # from the front of the queue
RETURNS = range(LEFT_EXIT, CLEARED + 1)
FAILURES = range(DEAD_END, CLEARED + 1)
QUEUE_GROWTH = {REACHED: 1, TAKEN: -1, ROUTE_FOUND: 0}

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
    queue_route: "array[Position]" = field(default_factory=lambda: array("i"))

    @property
    def has_queue(self) -> bool:
        return self.kinds.startswith(bytes([REACHED]))

    def visits(self) -> Iterator[Position]:
        """Yield the positions in the order in which they were entered, or taken from the queue."""
        return compress(self.positions, (kind in (ENTERED, TAKEN) for kind in self.kinds))

    def routes(self) -> "Iterator[array[Position]]":
        """Yield each route, in the order found."""
        return (thread[:] for thread, kind in self._threads() if kind == ROUTE_FOUND)

    def route_changes(self) -> "Iterator[tuple[int, array[Position]]]":
        """Yield how many positions each route shares with the last, and those that follow."""
        shared = 0
        for thread, kind in self._threads():
            if kind == ROUTE_FOUND:
                yield shared, thread[shared:]
                shared = len(thread)
            shared = min(shared, len(thread))

    def tally(self) -> Tally:
        """Count what the search found and what it cost."""
        if self.has_queue:
            lengths = accumulate(paced(map(QUEUE_GROWTH.__getitem__, self.kinds), 1 << 14))
            moves = len(self.queue_route) - 1 if self.queue_route else None
            return Tally(int(moves is not None), moves, self.kinds.count(TAKEN), max(lengths))
        routes = max_depth = 0
        best = None
        for thread, kind in self._threads():
            max_depth = max(max_depth, len(thread))
            if kind == ROUTE_FOUND:
                routes += 1
                best = len(thread) - 1 if best is None else min(best, len(thread) - 1)
        return Tally(routes, best, self.kinds.count(ENTERED), max_depth)

    def _threads(self) -> "Iterator[tuple[array[Position], int]]":
        """Yield the thread after each stretch of calls or of returns and at each route, and the
        kind.
        """
        if self.has_queue:
            yield from [(self.queue_route, ROUTE_FOUND)] if self.queue_route else ()
            return
        thread = array("i")
        for stretch in paced(_STRETCHES.finditer(self.kinds), 1024):
            begin, end = stretch.span()
            if (kind := self.kinds[begin]) in RETURNS:
                del thread[begin - end :]
            elif kind == ENTERED:
                thread += self.positions[begin:end]
            yield thread, kind
