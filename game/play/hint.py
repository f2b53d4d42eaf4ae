"""The next moves of a shortest route, found by the recursive solver."""

from array import array
from collections.abc import Sequence
from functools import partial
from itertools import pairwise

from game.jobs import Job, checkpoint
from game.maze import Maze, Move, Position
from game.recording.leg import Leg
from game.solver import shortest_route
from game.solver.flood import zeros

MOVES_PER_PRESS = 12
MOVES_PER_PRESS_IN_A_PUZZLE = 4  # on ice or with an actor, where a dozen would be the answer
MOST_NUMBERED = 12
_GHOST_PACE, _GHOST_REST = 5, 3.5  # cells a second; and its rest at each end, in cells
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
    """The part of a shortest route that is on show."""

    def __init__(self, maze: Maze) -> None:
        self.dots = bytearray()  # by position; empty while no hint is shown
        self.hinted: HintedRoute | None = None
        self.at = 0  # the player's index in the route
        self.shown_to = 0  # the index of the last dot
        self.is_whole = False  # all the route was asked for
        self.job: Job[HintedRoute] | None = None
        self._maze = maze
        self._position = maze.graph.start
        self._asked = 0  # how many moves ahead of the player should be shown
        self._unroll_rate = 0.0
        self._dots_due = 0.0
        self._ghost_seconds = 0.0

    @property
    def is_busy(self) -> bool:
        return self.job is not None or (self.hinted is not None and self.shown_to < self._goal)

    @property
    def is_shown(self) -> bool:
        """Tell whether any of its moves is still to be walked."""
        return bool(self.dots) and self.shown_to > self.at

    @property
    def moves_left(self) -> int:
        return len(self.hinted.positions) - 1 - self.at if self.hinted else 0

    def moves(self, most: int) -> list[Move]:
        """Return the first of the moves that are shown."""
        shown = (
            self.hinted.positions[self.at : min(self.shown_to, self.at + most) + 1]
            if self.hinted
            else ()
        )
        return [self._maze.graph.move_between(here, there) for here, there in pairwise(shown)]

    def ghost(self, moves: Sequence[Move]) -> tuple[int, Leg] | None:
        """Return which of some moves a ghost ball is making, from 1, and how far it has got."""
        legs = list(map(Leg.along, moves))
        walk = sum(leg.length for leg in legs)
        left = self._ghost_seconds * _GHOST_PACE % (walk + 2 * _GHOST_REST) - _GHOST_REST / 2
        for number, leg in enumerate(legs if left > 0 else [], 1):
            if left < leg.length or number == len(legs):
                return number, leg._replace(share=min(left / leg.length, 1))
            left -= leg.length
        return None

    @property
    def _goal(self) -> int:
        return self.at + min(self._asked, self.moves_left)

    def ask(self, whole_route: bool) -> None:
        """Show more of a shortest route, and find one first if need be."""
        self.is_whole |= whole_route
        is_puzzle = "ice" in self._maze.rules or self._maze.graph.has_actors
        per_press = MOVES_PER_PRESS_IN_A_PUZZLE if is_puzzle else MOVES_PER_PRESS
        per_press = round(per_press * self._maze.corridor)
        self._asked += self._maze.graph.count if whole_route else per_press
        if self.hinted and self.hinted.numbers[self._position]:
            self._begin_unrolling()
        elif self.job is None:
            self.hinted, self.job = None, Job(partial(HintedRoute, self._maze, self._position))

    def follow(self, positions: list[Position]) -> None:
        """Note that the player has moved.

        Dots that were walked go, and leaving the route puts the hint away.
        """
        for position in positions:
            self._position = position
            self._ghost_seconds = 0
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
        self.job = None
        self.dots = bytearray()
        self.is_whole = False
        self._asked = 0
        self.shown_to = self.at

    def update(self, seconds: float, budget: float, at_once: bool) -> bool:
        """Go on with the search, and unroll the dots. Return True if it finds no route."""
        self._ghost_seconds += seconds
        if self.job and self.job.advance(budget):
            self.hinted = self.job.result()
            self.job = None
            self.at = 0
            self.shown_to = 0
            if not self.hinted.positions:
                self.hinted = None
                self.put_away()
                return True
            self._begin_unrolling()
        if self.hinted and self.shown_to < self._goal:
            self._dots_due += _MOST_DOTS_A_FRAME if at_once else seconds * self._unroll_rate
            count = min(int(self._dots_due), _MOST_DOTS_A_FRAME, self._goal - self.shown_to)
            for position in self.hinted.positions[self.shown_to + 1 : self.shown_to + 1 + count]:
                self.dots[position] = 1
            self.shown_to += count
            self._dots_due %= 1
        return False

    def _begin_unrolling(self) -> None:
        self.dots = self.dots or bytearray(self._maze.graph.count)
        self._unroll_rate = max(self._goal - self.shown_to, MOVES_PER_PRESS) / _UNROLL_SECONDS
        self._ghost_seconds = 0
        self._dots_due = 1  # the first dot shows in the very next frame
