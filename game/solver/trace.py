"""One search: how it is to be made, and the steps that it has made."""

from dataclasses import dataclass

from game.machine import machine
from game.maze import DEFAULT_ORDER, Maze, Order, Position
from game.solver.flood import Flood
from game.solver.registry import FIRST, Solver
from game.solver.steps import Steps

MAX_STEPS = 20_000_000 if machine.can_pause else 500_000  # or the picture would freeze


@dataclass(frozen=True)
class Plan:
    solver: Solver = FIRST
    order: Order = DEFAULT_ORDER
    forget: bool = False  # clear the marks of dead ends, as textbooks do
    route_limit: int = 0  # 0 for none
    step_limit: int = MAX_STEPS


class Trace(Steps):
    def __init__(self, maze: Maze, start: Position, plan: Plan) -> None:
        super().__init__()
        self.maze = maze
        self.start = start
        self.plan = plan
        self.flood: Flood | None = None

    @property
    def limit_met(self) -> int:
        """The number at which the search was stopped."""
        return self.plan.route_limit if self.stopped_by == "routes" else self.plan.step_limit
