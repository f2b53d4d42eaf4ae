"""Run a solver, however deep it goes."""

import gc
import sys
from array import array
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from game.jobs import Cancelled, checkpoint
from game.maze import DEFAULT_ORDER, MAX_POSITIONS, Maze, Order, Position
from game.solver.flood import flood
from game.solver.registry import SHORTEST
from game.solver.search import Manner, Search
from game.solver.trace import Plan, Trace

_earlier_limits: list[int] = []


@contextmanager
def _deep_recursion() -> Iterator[None]:
    """Raise Python's recursion limit, until the last search that needs it has ended."""
    _earlier_limits.append(sys.getrecursionlimit())
    sys.setrecursionlimit(MAX_POSITIONS + 10_000)
    try:
        yield
    finally:
        sys.setrecursionlimit(_earlier_limits.pop())
        if not _earlier_limits:
            gc.unfreeze()


def run_search(trace: Trace, on_steps: Callable[[], None] = lambda: None) -> Trace:
    """Run the solver that an empty trace names, and record its steps there.

    `on_steps` is called every few hundred steps, and at the end.
    """
    graph = trace.maze.graph
    plan = trace.plan
    if plan.solver.needs_flood:
        trace.flood = flood(graph, trace.start, plan.order)
    checkpoint()
    on_shortest = trace.flood.on_route if trace.flood else bytearray()
    limits = plan.route_limit if plan.solver.finds_many else 0, plan.step_limit
    manner = Manner(plan.order, plan.forget, plan.solver.frees_routes, *limits, on_shortest)
    search = Search(graph, manner, trace, on_steps)
    with _deep_recursion():
        plan.solver.function(search, trace.start)
    if search.cancelled:
        raise Cancelled
    on_steps()
    return trace


def solve(maze: Maze, plan: Plan) -> Trace:
    """Search a maze from its start, and return every step."""
    return run_search(Trace(maze, maze.graph.start, plan))


def shortest_route(
    maze: Maze, start: Position, order: Order = DEFAULT_ORDER
) -> "array[Position] | None":
    """Return the route that the recursive `shortest` finds from `start`."""
    return next(run_search(Trace(maze, start, Plan(SHORTEST, order))).routes(), None)


def par(maze: Maze) -> int | None:
    """Return the fewest moves from the start, or None with no route."""
    return flood(maze.graph, maze.graph.start).moves
