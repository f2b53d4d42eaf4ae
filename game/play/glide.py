"""The ball and its thread, which follow a walk a little behind it."""

from collections import deque

from game.maze import Graph, Move, Position
from game.recording.leg import Leg
from game.recording.marks import FREE, ORIGIN, THREAD

_CATCH_UP_SECONDS = 0.11


class Glide:
    """Like a call stack, the thread holds a position once: coming back to one winds it in."""

    def __init__(self, graph: Graph) -> None:
        self.marks = bytearray(graph.count)
        self.marks[graph.start] = THREAD | ORIGIN
        self.leg = Leg.resting(graph, graph.start)
        self._thread = [graph.start]
        self._wound_in: list[list[tuple[Position, int]] | None] = []  # by move; None if paid out
        self._waiting: deque[tuple[Move, bool]] = deque()

    @property
    def is_moving(self) -> bool:
        return self.leg.share < 1 or bool(self._waiting)

    def follow(self, moves: list[Move], undone: bool = False) -> None:
        self._waiting += ((move, undone) for move in moves)

    def update(self, seconds: float, cells_a_second: float) -> None:
        behind = len(self._waiting) + 1 - self.leg.share
        share = self.leg.share + seconds * max(cells_a_second, behind / _CATCH_UP_SECONDS)
        while share > 1 and self._waiting:
            share -= 1
            self._begin_leg(*self._waiting.popleft())
        self.leg = self.leg._replace(share=min(share, 1))

    def _begin_leg(self, move: Move, undone: bool) -> None:
        length = len(self._thread)
        if undone:
            self._take_back()
        elif self.marks[move.to] == FREE:
            self._pay_out(move.to, THREAD | move.way)
            self._wound_in.append(None)
        else:
            loop = []
            while self._thread[-1] != move.to:
                loop.append(self._wind_in())
            self._wound_in.append(loop)
        paying_out = len(self._thread) == length + 1
        self.leg = Leg.back(move, paying_out) if undone else Leg.along(move, paying_out)

    def _take_back(self) -> None:
        if (loop := self._wound_in.pop()) is None:
            self._wind_in()
        for position, mark in reversed(loop or []):
            self._pay_out(position, mark)

    def _pay_out(self, position: Position, mark: int) -> None:
        self._thread.append(position)
        self.marks[position] = mark

    def _wind_in(self) -> tuple[Position, int]:
        position = self._thread.pop()
        mark, self.marks[position] = self.marks[position], FREE
        return position, mark
