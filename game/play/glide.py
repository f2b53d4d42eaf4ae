"""The ball and its thread, which follow a walk a little behind it."""

import math
from collections import deque

from game.maze import Graph, Move, Position
from game.recording.leg import Leg
from game.recording.marks import FREE, ORIGIN, THREAD

_RUN_PACE = 2  # times the walking speed
_HURRY = 1.2  # the walking speed is added this many times for each key press that is waiting
_LONGEST_LAG = 4  # seconds, roughly, however long a run is


class Glide:
    """The ball as it is seen, and its thread.

    Like a call stack, the thread holds a position once: coming back to one winds it in.
    """

    def __init__(self, graph: Graph) -> None:
        self.marks = bytearray(graph.count)
        self.marks[graph.start] = THREAD | ORIGIN
        self.leg = Leg.resting(graph, graph.start)
        self.thread = [graph.start]
        self._wound_in: list[list[tuple[Position, int]] | None] = []  # by move; None if paid out
        self._waiting: deque[tuple[Move, bool]] = deque()
        self._presses: deque[int] = deque()  # for each, how many of its moves have not begun
        self._is_running = False

    @property
    def is_moving(self) -> bool:
        return self.leg.share < 1 or bool(self._waiting)

    def follow(self, moves: list[Move], undone: bool = False) -> None:
        """Queue the moves of one key press, for the ball to roll along."""
        self._waiting += ((move, undone) for move in moves)
        if moves:
            self._presses.append(len(moves))

    def update(self, seconds: float, cells_a_second: float) -> None:
        presses = len(self._presses) - (0 if self.leg.share < 1 else 1)
        pace = _RUN_PACE if self._is_running else 1
        hurry = _HURRY * max(presses - (1 if self._is_running else 0), 0)
        rate = max(cells_a_second * (pace + hurry), len(self._waiting) / _LONGEST_LAG)
        self._advance(seconds * rate)

    def catch_up(self) -> None:
        """Put the ball where the walk stands, at once."""
        self._advance(math.inf)

    def _advance(self, cells: float) -> None:
        self.leg, spare = self.leg.rolled_on(cells)
        while self.leg.share >= 1 and self._waiting:
            self._is_running = self._presses[0] > 1
            self._presses[0] -= 1
            if not self._presses[0]:
                self._presses.popleft()
            self._begin_leg(*self._waiting.popleft())
            self.leg, spare = self.leg.rolled_on(spare)

    def _begin_leg(self, move: Move, undone: bool) -> None:
        length = len(self.thread)
        if undone:
            self._take_back()
        elif self.marks[move.to] == FREE:
            self._pay_out(move.to, THREAD | move.way)
            self._wound_in.append(None)
        else:
            loop = []
            while self.thread[-1] != move.to:
                loop.append(self._wind_in())
            self._wound_in.append(loop)
        paying_out = len(self.thread) == length + 1
        self.leg = Leg.back(move, paying_out) if undone else Leg.along(move, paying_out)

    def _take_back(self) -> None:
        if (loop := self._wound_in.pop()) is None:
            self._wind_in()
        for position, mark in reversed(loop or []):
            self._pay_out(position, mark)

    def _pay_out(self, position: Position, mark: int) -> None:
        self.thread.append(position)
        self.marks[position] = mark

    def _wind_in(self) -> tuple[Position, int]:
        position = self.thread.pop()
        mark = self.marks[position]
        self.marks[position] = FREE
        return position, mark
