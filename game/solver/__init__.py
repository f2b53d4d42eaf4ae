"""The recursive searches and their trace."""

from game.solver.run import par, run, shortest_route, solve
from game.solver.solvers import SOLVERS
from game.solver.trace import MAX_STEPS, Plan, Tally, Trace

__all__ = [
    "MAX_STEPS",
    "SOLVERS",
    "Plan",
    "Tally",
    "Trace",
    "par",
    "run",
    "shortest_route",
    "solve",
]
