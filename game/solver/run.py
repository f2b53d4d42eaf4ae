"""Run a solver, however deep it goes."""

import gc
import sys
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.jobs import Cancelled, checkpoint
from game.maze import DEFAULT_ORDER, MAX_POSITIONS, Maze, Order, Position
from game.solver.flood import flood
from game.solver.search import Search
from game.solver.solvers import SOLVERS
from game.solver.trace import Plan, Trace

_earlier_limits: list[int] = []


@contextmanager
def _deep_recursion() -> Iterator[None]:
    """The limit is process-wide, so it goes back only when the last search has ended."""
    _earlier_limits.append(sys.getrecursionlimit())
    sys.setrecursionlimit(MAX_POSITIONS + 10_000)
    try:
        yield
    finally:
        sys.setrecursionlimit(_earlier_limits.pop())
        if not _earlier_limits:
            gc.unfreeze()


def run(trace: Trace, on_steps: Callable[[], None] = lambda: None) -> Trace:
    """Fill an empty trace. `on_steps` is called every few hundred steps, and at the end."""
    if trace.plan.solver == "shortest":
        trace.flood = flood(trace.maze, trace.start, trace.plan.order)
    checkpoint()
    search = Search(trace, on_steps)
    with _deep_recursion():
        SOLVERS[trace.plan.solver](search, trace.start)
    if search.cancelled:
        raise Cancelled
    on_steps()
    trace.is_running = False
    return trace


def solve(maze: Maze, plan: Plan) -> Trace:
    return run(Trace(maze, maze.start, plan))


def shortest_route(
    maze: Maze, start: Position, order: Order = DEFAULT_ORDER
) -> "array[Position] | None":
    """The route that the recursive `shortest` finds from `start`."""
    return next(run(Trace(maze, start, Plan("shortest", order))).routes(), None)


def par(maze: Maze) -> int | None:
    """The fewest moves from the start, or None with no route."""
    return flood(maze, maze.start).moves
