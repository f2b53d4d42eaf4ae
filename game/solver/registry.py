"""The list of solvers, with all that the rest of Clew needs to know about each."""

from collections.abc import Callable
from typing import NamedTuple

from game.maze import Position
from game.solver import solvers
from game.solver.search import Search


class Solver(NamedTuple):
    name: str
    function: Callable[[Search, Position], bool]
    finds_many: bool = False  # it goes on after a route
    frees_routes: bool = False  # it clears a route's marks, so that later routes can share cells
    needs_flood: bool = False
    is_recursive: bool = True


FIRST = Solver("first", solvers.first)
SHORTEST = Solver("shortest", solvers.shortest, needs_flood=True)
SOLVERS = {
    solver.name: solver
    for solver in (
        FIRST,
        Solver("mark", solvers.mark, finds_many=True),
        Solver("all", solvers.every, finds_many=True, frees_routes=True),
        SHORTEST,
        Solver("stack", solvers.stack, is_recursive=False),
    )
}
