"""The next moves of a shortest route, found by the recursive solver."""

from array import array

from game.jobs import Job, checkpoint
from game.maze import Maze, Position
from game.solver import shortest_route
from game.solver.flood import zeros

MOVES_A_PRESS = 12
_UNROLL_SECONDS = 0.35
_MOST_DOTS_A_FRAME = 20_000


class HintedRoute:
    """A shortest route, kept so that asking again anywhere along it needs no search."""

    def __init__(self, maze: Maze, start: Position) -> None:
        self.positions = shortest_route(maze, start) or array("i")
        self.numbers = zeros(maze.graph.count)  # by position: 1 + its index, or 0
        for number, position in enumerate(self.positions, 1):
            if not number % 4096:
                checkpoint()
            self.numbers[position] = number


class Hint:
    def __init__(self, maze: Maze) -> None:
        self.dots = bytearray()  # by position; empty while no hint is shown
        self.hinted: HintedRoute | None = None
        self.at = 0  # the player's index in the route
        self.shown_to = 0  # the index of the last dot
        self.job: Job[HintedRoute] | None = None
        self._maze = maze
        self._position = maze.graph.start
        self._asked = 0  # how many moves ahead of the player should be shown
        self._unroll_rate = 0.0
        self._owed = 0.0

    @property
    def is_busy(self) -> bool:
        return self.job is not None or (self.hinted is not None and self.shown_to < self._goal)

    @property
    def moves_left(self) -> int:
        return len(self.hinted.positions) - 1 - self.at if self.hinted else 0

    @property
    def _goal(self) -> int:
        return self.at + min(self._asked, self.moves_left)

    def ask(self, whole_route: bool) -> None:
        more = self._maze.graph.count if whole_route else MOVES_A_PRESS
        self._asked += more
        if self.hinted and self.hinted.numbers[self._position]:
            self._begin_unrolling()
        elif self.job is None:
            self.hinted, start = None, self._position
            self.job = Job(lambda: HintedRoute(self._maze, start))

    def follow(self, positions: list[Position]) -> None:
        """The player moved. Dots that were walked go; leaving the route puts the hint away."""
        for position in positions:
            self._position = position
            index = self.hinted.numbers[position] - 1 if self.hinted else -1
            if self.dots and index == self.at + 1:
                self.dots[position] = 0
                self._asked = max(self._asked - 1, 0)
            else:
                self.put_away()
            self.at = max(index, 0)
            self.shown_to = max(self.shown_to, self.at) if self.dots else self.at

    def put_away(self) -> None:
        if self.job:
            self.job.cancel()
        self.job, self.dots, self._asked, self.shown_to = None, bytearray(), 0, self.at

    def update(self, seconds: float, budget: float, at_once: bool) -> bool:
        """Search and unroll. True at the moment when it turns out that there is no route."""
        if self.job and self.job.advance(budget):
            self.hinted, self.job, self.at, self.shown_to = self.job.result(), None, 0, 0
            if not self.hinted.positions:
                self.hinted, self._asked = None, 0
                return True
            self._begin_unrolling()
        if self.hinted and self.shown_to < self._goal:
            self._owed += _MOST_DOTS_A_FRAME if at_once else seconds * self._unroll_rate
            count = min(int(self._owed), _MOST_DOTS_A_FRAME, self._goal - self.shown_to)
            for position in self.hinted.positions[self.shown_to + 1 : self.shown_to + 1 + count]:
                self.dots[position] = 1
            self.shown_to += count
            self._owed %= 1
        return False

    def _begin_unrolling(self) -> None:
        self.dots = self.dots or bytearray(self._maze.graph.count)
        self._unroll_rate = max(self._goal - self.shown_to, MOVES_A_PRESS) / _UNROLL_SECONDS
        self._owed = 1  # the first dot shows in the very next frame
