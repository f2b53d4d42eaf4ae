"""An index of a trace, built as the search runs, from which any step can be shown at once."""

from array import array
from bisect import bisect_right
from typing import NamedTuple

from game.jobs import checkpoint
from game.maze import Position
from game.recording.marks import DEAD, FREE, ORIGIN, ROUTE, THREAD, WAY_IN
from game.solver import Trace
from game.solver.steps import CLEARED, DEAD_END, ENTERED, FORGOT, LED_OUT, LEFT_EXIT, ROUTE_FOUND

NO_CALL = -1
CHUNK = 512

Chunks = list[bytes]


class Snapshot(NamedTuple):
    """The state after `steps` steps. A chunk that has not changed is shared with the last."""

    steps: int
    calls: int
    dead_ends: int
    marks: Chunks
    visits: Chunks


def count_failures(kinds: bytearray, begin: int, end: int) -> int:
    return kinds.count(DEAD_END, begin, end) + kinds.count(CLEARED, begin, end)


def new_visits(trace: Trace) -> "array[int]":
    """Return a counter of visits for each position, or none unless dead ends are forgotten."""
    return array("i", [0]) * (trace.maze.graph.count if trace.plan.forget else 0)


class History:
    """What each step of a trace left behind. A call is named by the step that entered it."""

    def __init__(self, trace: Trace) -> None:
        self.trace = trace
        self.values = bytearray()  # by step: the mark that it leaves on its position
        self.newest_call = array("i")  # by step: the call on top of the stack after it
        self.depths = array("i")  # by step
        self.max_depth = 1
        self.route_steps = array("i")
        self.record_steps = array("i")  # the routes that were shorter than all before them
        self.snapshots = [Snapshot(0, 0, 0, [], [])]
        self._marks = bytearray(trace.maze.graph.count)
        self._visits = new_visits(trace)
        self._writes = 0
        self._writes_a_snapshot = max(8192, trace.maze.graph.count // 160)

    def __len__(self) -> int:
        return len(self.values)

    def caller(self, call: int) -> int:
        return self.newest_call[call - 1] if call else NO_CALL

    def moves_at(self, route_step: int) -> int:
        return self.depths[route_step] - 1

    def routes_by(self, step: int) -> int:
        return bisect_right(self.route_steps, step)

    def best_by(self, step: int) -> int | None:
        """Return the step of the shortest route found by then."""
        records = bisect_right(self.record_steps, step)
        return self.record_steps[records - 1] if records else None

    def thread_at(self, step: int) -> "array[Position]":
        thread = array("i")
        call = self.newest_call[step]
        while call != NO_CALL:
            thread.append(self.trace.positions[call])
            call = self.caller(call)
            if not len(thread) % 2048:
                checkpoint()
        thread.reverse()
        return thread

    def first_entered(self, cell: int) -> int | None:
        """Return the first step at a cell, whatever keys were held."""
        # Searching the bytes is ten times as fast as `array.index` over millions of steps.
        written = self.trace.positions[: len(self)].tobytes()
        steps = []
        for position in self.trace.maze.graph.positions_at(cell):
            wanted = array("i", [position]).tobytes()
            at = written.find(wanted)
            while at >= 0 and at % len(wanted):
                at = written.find(wanted, at + 1)
            if at >= 0:
                steps.append(at // len(wanted))
        return min(steps, default=None)

    def catch_up(self) -> None:
        """Index the steps that the search has written since the last time."""
        trace = self.trace
        marks = self._marks
        visits = self._visits
        positions = trace.positions
        way_between = trace.maze.graph.way_between
        values = self.values
        newest_call = self.newest_call
        depths = self.depths
        begin = len(values)
        call, depth = (newest_call[-1], depths[-1]) if begin else (NO_CALL, 0)
        for step, kind in enumerate(trace.kinds[begin:], begin):
            here = positions[step]
            if kind == ENTERED:
                value = THREAD | ORIGIN
                if depth:
                    value = THREAD | way_between(positions[call], here)
                if visits:
                    visits[here] += 1
                call = step
                depth = depth + 1
            elif kind >= LEFT_EXIT:  # a return
                if kind == DEAD_END:
                    value = DEAD | marks[here] & WAY_IN
                elif kind in (LED_OUT, LEFT_EXIT):
                    value = ROUTE | marks[here] & WAY_IN
                else:
                    value = FREE
                call = newest_call[call - 1] if call else NO_CALL
                depth = depth - 1
            else:
                value = marks[here]
                self._note(kind, step, depth)
            marks[here] = value
            values.append(value)
            newest_call.append(call)
            depths.append(depth)
        self.max_depth = max(self.max_depth, max(depths[begin:], default=0))
        self._writes += len(values) - begin
        if self._writes >= self._writes_a_snapshot:
            self._take_snapshot()

    def _note(self, kind: int, step: int, depth: int) -> None:
        if kind == ROUTE_FOUND:
            self.route_steps.append(step)
            if not self.record_steps or depth < self.depths[self.record_steps[-1]]:
                self.record_steps.append(step)
        elif kind == FORGOT:
            for position in self.trace.forgotten[step]:
                self._marks[position] = FREE
            self._writes += len(self.trace.forgotten[step])

    def _take_snapshot(self) -> None:
        last = self.snapshots[-1]
        kinds = self.trace.kinds
        self._writes = 0
        self.snapshots.append(
            Snapshot(
                len(self),
                last.calls + kinds.count(ENTERED, last.steps, len(self)),
                last.dead_ends + count_failures(kinds, last.steps, len(self)),
                _chunks(memoryview(self._marks), last.marks),
                _chunks(memoryview(self._visits).cast("B"), last.visits),
            )
        )


def _chunks(state: memoryview, earlier: Chunks) -> Chunks:
    chunks: Chunks = []
    for number, at in enumerate(range(0, len(state), CHUNK)):
        if not number % 512:
            checkpoint()
        chunk = state[at : at + CHUNK].tobytes()
        chunks.append(earlier[number] if earlier and earlier[number] == chunk else chunk)
    return chunks
