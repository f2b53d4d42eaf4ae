"""The solvers, and the trace that they write."""

from game.solver.registry import FIRST, SHORTEST, SOLVERS, Solver
from game.solver.solve import par, run_search, shortest_route, solve
from game.solver.steps import Tally
from game.solver.trace import MAX_STEPS, Plan, Trace

__all__ = [
    "FIRST",
    "MAX_STEPS",
    "SHORTEST",
    "SOLVERS",
    "Plan",
    "Solver",
    "Tally",
    "Trace",
    "par",
    "run_search",
    "shortest_route",
    "solve",
]
