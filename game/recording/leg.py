"""The ball on its way along one move."""

from typing import NamedTuple

from game.maze import Event, Graph, Move, Place, Position


class Leg(NamedTuple):
    target: Position
    path: tuple[Place, ...]
    jump: int | None = None  # from `path[jump]` to the next place is through a portal
    share: float = 1.0
    paying_out: bool = False  # the thread's marks already hold `target`

    @classmethod
    def resting(cls, graph: Graph, position: Position) -> "Leg":
        return cls(position, (graph.place(position),))

    @classmethod
    def along(cls, move: Move, paying_out: bool = False) -> "Leg":
        jump = len(move.path) - 2 if Event.USED_PORTAL in move.events else None
        return cls(move.to, move.path, jump, 0, paying_out)

    @classmethod
    def back(cls, move: Move, paying_out: bool = False) -> "Leg":
        jump = 0 if Event.USED_PORTAL in move.events else None
        return cls(move.origin, move.path[::-1], jump, 0, paying_out)

    @property
    def place(self) -> Place:
        hop, share = self._hop
        here, there = self.path[hop], self.path[min(hop + 1, len(self.path) - 1)]
        if hop == self.jump:
            share = round(share)
        return Place(
            here.row + (there.row - here.row) * share, here.col + (there.col - here.col) * share
        )

    @property
    def size(self) -> float:
        """The ball shrinks into a portal, and grows out of its twin."""
        hop, share = self._hop
        return abs(1 - 2 * share) if hop == self.jump else 1

    @property
    def loose_end(self) -> Place | None:
        """Where the thread's marks stop, if the ball is in a straight line from there."""
        hop, _ = self._hop
        if self.share >= 1 or hop == self.jump:
            return None
        if self.paying_out:
            return self.path[0 if self.jump is None or hop < self.jump else self.jump + 1]
        return self.path[-1 if self.jump is None or hop > self.jump else self.jump]

    @property
    def _hop(self) -> tuple[int, float]:
        """Which two places of the path it is between, and how far."""
        hops = max(len(self.path) - 1, 1)
        hop = min(int(self.share * hops), hops - 1)
        return hop, self.share * hops - hop
