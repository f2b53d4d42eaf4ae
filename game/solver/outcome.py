"""A finished search, with what its last picture needs."""

from array import array
from dataclasses import dataclass

from game.maze import Position
from game.solver.flood import Reach, flood
from game.solver.history import History
from game.solver.marks import route_marks
from game.solver.run import run

WATCHED_ROUTES = 10_000  # where `all` stops when it is watched: more than anyone could browse


@dataclass
class Outcome:
    history: History
    route: "array[Position]"  # the shortest found; empty if none
    marks: bytearray | None  # that route, where the solver's own marks do not end on it
    reach: Reach | None  # the flood of `shortest`, or all that can be reached with no route


def search(history: History) -> Outcome:
    trace = run(history.trace, history.catch_up)
    maze, best = trace.maze, history.best_by(len(history))
    route = array("i") if best is None else history.thread_at(best)
    needs_marks = bool(route) and (trace.plan.solver == "all" or trace.stopped_by is not None)
    spread = trace.flood or (None if route or trace.stopped_by else flood(maze, trace.start))
    marks = route_marks(maze, route) if needs_marks else None
    return Outcome(history, route, marks, Reach(maze, spread) if spread else None)
