"""A ball that walks a known route by itself, as it does at the end of auto-solve."""

from collections.abc import Sequence

from game.maze import Direction, Graph, Maze, Position
from game.recording.leg import Leg
from game.recording.marks import FREE, ORIGIN, THREAD

_PLAIN_PACE = 9  # cells a second
_PUZZLE_PACE = 5
_PUZZLE_REST = 0.7  # cells' worth of time between moves, so that they can be counted
_FIRST_REST_SECONDS = 0.6
_LONGEST_SECONDS = 40  # for the moves of a long route, if each were one cell
_MOST_MOVES_A_FRAME = 1500
_SPEEDS = range(-3, 9)


class RouteWalk:
    """Where the ball is on a route. Time is counted in cells: one is what a plain move takes."""

    def __init__(self, graph: Graph, route: Sequence[Position], rest: float = 0) -> None:
        """Put the ball at the start. It will stand still for `rest` after each move."""
        self.route = route
        self.moves = len(route) - 1
        self.done = 0  # moves that have begun
        self.leg = Leg.resting(graph, route[0])
        self._graph = graph
        self._rest = rest
        self._until_next = 0.0  # the time before the next move begins

    @property
    def is_over(self) -> bool:
        return self.done == self.moves and self.leg.share >= 1

    def way_of(self, number: int) -> Direction:
        """Return the direction of a move. The first is number 1."""
        return self._graph.way_between(self.route[number - 1], self.route[number])

    def walk_on(self, cells: float) -> None:
        """Let time pass. At a high speed, whole moves are skipped."""
        self.leg, spare = self.leg.rolled_on(cells)
        self._until_next -= spare
        if self._until_next < 0 and self.done < self.moves:
            skipped, part = divmod(-self._until_next, 1)
            self.begin_move(self.done + 1 + min(int(skipped), _MOST_MOVES_A_FRAME))
            self.leg, _ = self.leg.rolled_on(part)
            self._until_next = self._rest

    def begin_move(self, number: int) -> None:
        """Put the ball at the beginning of a later move."""
        self.done = min(number, self.moves)
        move = self._graph.move_between(self.route[self.done - 1], self.route[self.done])
        self.leg = Leg.along(move, paying_out=True)

    def finish_move(self) -> None:
        """Put the ball at the end of its move, and let it wait there for the time that it saves."""
        self._until_next += (1 - self.leg.share) * self.leg.length
        self.leg = self.leg._replace(share=1)


class ShownRoute(RouteWalk):
    """A walk that lays a thread, slowly enough to follow. It can be paused and stepped through."""

    def __init__(self, maze: Maze, route: Sequence[Position]) -> None:
        super().__init__(maze.graph, route, _PUZZLE_REST if maze.rules else 0)
        self.paused = False
        self.speed = 0  # doublings of the default
        self.marks = bytearray(maze.graph.count)
        self.marks[route[0]] = THREAD | ORIGIN
        usual_pace = _PUZZLE_PACE if maze.rules else _PLAIN_PACE * maze.corridor
        self._pace = max(usual_pace, self.moves / _LONGEST_SECONDS)
        self._until_next = _FIRST_REST_SECONDS * self._pace
        self._wants_end = False

    @property
    def is_moving(self) -> bool:
        return self.leg.share < 1 or not (self.paused or self.is_over)

    def change_speed(self, doublings: int) -> None:
        if self.speed + doublings in _SPEEDS:
            self.speed += doublings

    def step_on(self) -> None:
        self._pause()
        if self.done < self.moves:
            self.begin_move(self.done + 1)

    def step_back(self) -> None:
        self._pause()
        if self.done:
            last = self.route[self.done]
            self.marks[last] = FREE
            self.done -= 1
            self.leg = Leg.back(self._graph.move_between(self.route[self.done], last))

    def go_to_end(self) -> None:
        """Skip to the exit. A very long route takes several frames."""
        self.paused = False
        self._wants_end = True
        if self.done < self.moves:
            self.begin_move(self.done + _MOST_MOVES_A_FRAME)
        self.leg = self.leg._replace(share=1)

    def update(self, seconds: float, glides: bool) -> None:
        cells = seconds * self._pace * 2.0**self.speed
        if self._wants_end:
            self.go_to_end()
        elif self.paused:
            self.leg, _ = self.leg.rolled_on(cells)
        else:
            self.walk_on(cells)
        if not glides:
            self.finish_move()

    def begin_move(self, number: int) -> None:
        for passed in range(self.done + 1, min(number, self.moves) + 1):
            self.marks[self.route[passed]] = THREAD | self.way_of(passed)
        super().begin_move(number)

    def _pause(self) -> None:
        self.paused = True
        self._wants_end = False
