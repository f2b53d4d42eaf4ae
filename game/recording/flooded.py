"""The recording of `shortest`: the flood, a ring at a time, and then the recursion."""

from array import array
from collections.abc import Sequence
from dataclasses import replace

from game.maze import Cell, Maze, Position
from game.recording.moment import Moment
from game.recording.searched import SearchRecording
from game.solver import Plan
from game.strings import say


class FloodedRecording:
    def __init__(self, maze: Maze, start: Position, plan: Plan) -> None:
        self._search = SearchRecording(maze, start, plan)
        self.maze = maze
        self.trace = self._search.trace
        self.description = self._search.description
        self.is_finished = False
        self.depths = array("i")
        self.route_steps = array("i")
        self._ring_ends: Sequence[int] = ()

    def record(self) -> None:
        search = self._search
        search.record()
        assert self.trace.flood is not None
        self._ring_ends = self.trace.flood.ring_ends
        rings = len(self._ring_ends)
        self.route_steps = array("i", [rings + step for step in search.route_steps])
        self.depths = array("i", [0]) * rings + search.depths
        self.is_finished = True

    def __len__(self) -> int:
        return len(self.depths)

    @property
    def max_depth(self) -> int:
        return self._search.max_depth

    @property
    def best_step(self) -> int | None:
        return self.route_steps[0] if self.route_steps else None

    @property
    def route(self) -> Sequence[Position]:
        return self._search.route

    @property
    def conclusion(self) -> str:
        return self._search.conclusion

    def first_step_at(self, cell: Cell) -> int | None:
        step = self._search.first_step_at(cell) if self.is_finished else None
        return None if step is None else len(self._ring_ends) + step

    def at(self, step: int) -> Moment:
        ends = self._ring_ends
        if not self.is_finished:
            return self._search.before_the_first_step()
        reached = ends[min(max(step, 0), len(ends) - 1)]
        counter = say("figure.flooded", count=reached)
        if step >= len(ends):
            moment = self._search.at(step - len(ends))
            return replace(moment, step=step, counters=[counter, *moment.counters[:2]])
        key = "flood.ring" if step > 0 else "flood.start"
        if step == len(ends) - 1:
            key = "flood.exit" if self.route else "flood.no_exit"
        sentence = say(key, moves=step, count=reached - (ends[step - 1] if step > 0 else 0))
        moment = self._search.before_the_first_step()
        counters = [counter, *moment.counters[:2]]
        return replace(moment, step=step, ring=max(step, 0), sentence=sentence, counters=counters)
