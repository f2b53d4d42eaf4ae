"""The list of solvers, with all that the rest of Clew needs to know about each."""

from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from game.maze import Position
from game.solver import solvers
from game.solver.search import Search


class Frontier(StrEnum):
    """What holds the positions that a search has still to try."""

    CALLS = auto()
    STACK = auto()
    QUEUE = auto()


class Solver(NamedTuple):
    name: str
    function: Callable[[Search, Position], bool]
    finds_many: bool = False  # it goes on after a route
    frees_routes: bool = False  # it clears a route's marks, so that later routes can share cells
    needs_flood: bool = False
    frontier: Frontier = Frontier.CALLS
    program: str = ""  # the same search as a textbook writes it, in `examples`


FIRST = Solver("first", solvers.first, program="first.py")
SHORTEST = Solver("shortest", solvers.shortest, needs_flood=True)
SOLVERS = {
    solver.name: solver
    for solver in (
        FIRST,
        Solver("mark", solvers.mark, finds_many=True, program="mark.py"),
        Solver("all", solvers.every, finds_many=True, frees_routes=True, program="all_routes.py"),
        SHORTEST,
        Solver("stack", solvers.stack, frontier=Frontier.STACK),
        Solver("queue", solvers.queue, frontier=Frontier.QUEUE),
    )
}
