"""Being stuck: how far a walk must be undone before there is a way out again."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from game.jobs import Job
from game.maze import Graph, Position
from game.solver.flood import flood

_LARGEST_TRAP = 12  # positions


def is_trapped(graph: Graph, position: Position) -> bool:
    """Tell whether the player is plainly stuck. Looking further would give a puzzle away."""
    seen = [position]
    for here in seen:
        if here in graph.exits or len(seen) > _LARGEST_TRAP:
            return False
        seen += {to for _, to in graph.landings(here) if to not in seen and not graph.is_caught(to)}
    return not graph.is_caught(position)


class WayBack:
    """The last point of a walk that had a way out. It is sought once the walk proves lost."""

    def __init__(self) -> None:
        self.moves_kept: int | None = None  # the length of the walk at that point
        self.job: Job[int] | None = None
        self._fewest_moves = 0  # that the walk has had since the search began

    def seek(self, graph: Graph, walked: Sequence[Position]) -> None:
        """Begin to look, unless that is done. `walked` has every position, from the start."""
        if self.moves_kept is None and self.job is None:
            self.job = Job(partial(_last_with_a_way_out, graph, walked))
            self._fewest_moves = len(walked) - 1

    def update(self, budget: float) -> bool:
        """Go on looking, and tell whether the point has just been found."""
        if not (self.job and self.job.advance(budget)):
            return False
        self.moves_kept = self.job.result()
        self.job = None
        self.follow(self._fewest_moves)
        return True

    def follow(self, moves: int) -> None:
        """Note how long the walk is now."""
        self._fewest_moves = min(self._fewest_moves, moves)
        if self.moves_kept is not None and moves <= self.moves_kept:
            self.forget()

    def forget(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None
        self.moves_kept = None


def _last_with_a_way_out(graph: Graph, walked: Sequence[Position]) -> int:
    return bisect_left(walked, True, key=lambda at: flood(graph, at).moves is None) - 1
