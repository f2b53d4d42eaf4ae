"""What a search did, step by step. Screens, exports and commands read only this."""

import re
from array import array
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from game.jobs import paced
from game.maze import DEFAULT_ORDER, Maze, Order, Position
from game.solver.flood import Flood

MAX_STEPS = 20_000_000
FINDS_MANY = ("mark", "all")  # the solvers that go on after a route

# The kinds of step. The last four are returns, and only the last returns False.
ENTERED, ROUTE_FOUND, FORGOT, LEFT_EXIT, LED_OUT, UNMARKED, DEAD_END = range(7)
RETURNS = range(LEFT_EXIT, DEAD_END + 1)

_RUNS = re.compile(b"%c+|%c|[%c-%c]+" % (ENTERED, ROUTE_FOUND, LEFT_EXIT, DEAD_END))


@dataclass(frozen=True)
class Plan:
    """How to search."""

    solver: str = "first"
    order: Order = DEFAULT_ORDER
    forget: bool = False  # clear the marks of dead ends, as textbooks do
    route_limit: int = 0  # 0 for none
    step_limit: int = MAX_STEPS


class Tally(NamedTuple):
    routes: int
    best_moves: int | None
    calls: int
    max_depth: int


@dataclass
class Trace:
    """Five bytes a step. A solver makes each kind of step on one line, so none is stored."""

    maze: Maze
    start: Position
    plan: Plan
    kinds: bytearray = field(default_factory=bytearray)
    positions: "array[Position]" = field(default_factory=lambda: array("i"))
    forgotten: "dict[int, array[Position]]" = field(default_factory=dict)  # by FORGOT step
    flood: Flood | None = None
    stopped_by: Literal["routes", "steps"] | None = None
    is_running: bool = True

    @property
    def limit_met(self) -> int:
        """The number at which the search was stopped."""
        return self.plan.route_limit if self.stopped_by == "routes" else self.plan.step_limit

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
        """The thread after each run of calls or of returns and at each route, and the kind."""
        thread = array("i")
        for run in paced(_RUNS.finditer(self.kinds), 1024):
            begin, end = run.span()
            if (kind := self.kinds[begin]) in RETURNS:
                del thread[begin - end :]
            elif kind == ENTERED:
                thread += self.positions[begin:end]
            yield thread, kind
