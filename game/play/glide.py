"""The ball and its thread, which follow a walk a little behind it."""

from collections import deque

from game.maze import Maze, Position
from game.solver.marks import FREE, ORIGIN, THREAD, Leg

_CATCH_UP_SECONDS = 0.11


class Glide:
    """Like a call stack, the thread holds a position once: coming back to one winds it in."""

    def __init__(self, maze: Maze) -> None:
        self.marks = bytearray(maze.positions)
        self.marks[maze.start] = THREAD | ORIGIN
        self.leg = Leg(maze.start, maze.start)
        self._maze = maze
        self._thread = [maze.start]
        self._wound_in: list[list[tuple[Position, int]] | None] = []  # by move; None if paid out
        self._waiting: deque[tuple[Position, bool]] = deque()

    @property
    def is_moving(self) -> bool:
        return self.leg.share < 1 or bool(self._waiting)

    def follow(self, positions: list[Position], undone: bool = False) -> None:
        self._waiting += ((position, undone) for position in positions)

    def update(self, seconds: float, cells_a_second: float) -> None:
        behind = len(self._waiting) + 1 - self.leg.share
        share = self.leg.share + seconds * max(cells_a_second, behind / _CATCH_UP_SECONDS)
        while share > 1 and self._waiting:
            share -= 1
            self._begin_leg(*self._waiting.popleft())
        self.leg = self.leg._replace(share=min(share, 1))

    def _begin_leg(self, target: Position, undone: bool) -> None:
        origin, length = self._thread[-1], len(self._thread)
        if undone:
            self._take_back()
        elif self.marks[target] == FREE:
            self._pay_out(target, THREAD | self._maze.direction(origin, target))
            self._wound_in.append(None)
        else:
            loop = []
            while self._thread[-1] != target:
                loop.append(self._wind_in())
            self._wound_in.append(loop)
        self.leg = Leg(origin, target, 0, len(self._thread) == length + 1)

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
