"""A search as it stood after one step, moved to any other."""

from bisect import bisect_right
from collections import deque
from collections.abc import Iterator
from itertools import repeat
from operator import setitem
from typing import NamedTuple

from game.maze import Direction, Position
from game.recording.history import (
    CHUNK,
    NO_CALL,
    Chunks,
    History,
    Snapshot,
    count_failures,
    new_visits,
)
from game.recording.marks import FREE, WAY_IN
from game.solver.steps import ENTERED, FAILURES, FORGOT, RETURNS

_WORTH_RESTORING = 4096  # steps saved
_CHUNKS_A_COPY = 128


class OpenCall(NamedTuple):
    depth: int
    position: Position
    trying: Direction | None = None
    returned: bool | None = None


class Replay:
    def __init__(self, history: History) -> None:
        self.history = history
        self.trace = history.trace
        self.step = -1  # the last step shown
        self.calls = 0
        self.dead_ends = 0
        self.marks = bytearray(self.trace.maze.graph.count)
        self.visits = new_visits(self.trace)

    @property
    def kind(self) -> int:
        return self.trace.kinds[self.step]

    @property
    def depth(self) -> int:
        return self.history.depths[self.step] if self.step >= 0 else 0

    @property
    def head(self) -> Position:
        """The end of the thread; the start when there is none."""
        call = self.history.newest_call[self.step] if self.step >= 0 else NO_CALL
        return self.trace.start if call == NO_CALL else self.trace.positions[call]

    @property
    def returning(self) -> OpenCall | None:
        """The call that this step took off the stack."""
        if self.step < 0 or self.kind not in RETURNS:
            return None
        here = self.trace.positions[self.step]
        return OpenCall(self.depth + 1, here, returned=self.kind not in FAILURES)

    def stack(self) -> Iterator[OpenCall]:
        """Yield the open calls, newest first."""
        if self.step < 0:
            return
        history = self.history
        positions = self.trace.positions
        call = history.newest_call[self.step]
        trying = None
        if self.returning and self.depth:
            trying = self.trace.maze.graph.way_between(self.head, positions[self.step])
        for depth in range(self.depth, 0, -1):
            yield OpenCall(depth, positions[call], trying)
            trying = Direction(history.values[call] & WAY_IN) if call else None
            call = history.caller(call)

    def seek(self, step: int) -> None:
        """Go forwards from here or from the last snapshot before `step`, whichever is nearer."""
        step = min(max(step, 0), len(self.history) - 1)
        snapshots = self.history.snapshots
        nearest = snapshots[bisect_right(snapshots, step + 1, key=lambda shot: shot.steps) - 1]
        if step < self.step or nearest.steps > self.step + _WORTH_RESTORING:
            self._restore(nearest)
        self._apply(self.step + 1, step + 1)
        self.step = step

    def rewind(self) -> None:
        if self.step >= 0:
            self._restore(self.history.snapshots[0])

    def _restore(self, snapshot: Snapshot) -> None:
        self.step = snapshot.steps - 1
        self.calls = snapshot.calls
        self.dead_ends = snapshot.dead_ends
        _fill(memoryview(self.marks), snapshot.marks)
        _fill(memoryview(self.visits).cast("B"), snapshot.visits)

    def _apply(self, begin: int, end: int) -> None:
        trace = self.trace
        marks = self.marks
        values = self.history.values
        self.calls += trace.kinds.count(ENTERED, begin, end)
        self.dead_ends += count_failures(trace.kinds, begin, end)
        if visits := self.visits:
            for kind, here in zip(trace.kinds[begin:end], trace.positions[begin:end], strict=True):
                if kind == ENTERED:
                    visits[here] += 1
        while begin < end:
            forgot = trace.kinds.find(FORGOT, begin, end)
            stop = end if forgot < 0 else forgot + 1
            writes = map(setitem, repeat(marks), trace.positions[begin:stop], values[begin:stop])
            deque(writes, maxlen=0)  # a loop that stays in C is twice as fast
            for here in trace.forgotten.get(forgot, ()):
                marks[here] = FREE
            begin = stop


def _fill(state: memoryview, chunks: Chunks) -> None:
    """Copy a snapshot in. The one before the first step has no chunks: all is clear."""
    if not chunks:
        state[:] = bytes(len(state))
    for first in range(0, len(chunks), _CHUNKS_A_COPY):
        part = b"".join(chunks[first : first + _CHUNKS_A_COPY])
        state[first * CHUNK : first * CHUNK + len(part)] = part
