"""What a solver works with: the marks, and the pen that writes the trace."""

import gc
from array import array
from collections.abc import Callable

from game.jobs import Cancelled, checkpoint
from game.maze import Position
from game.solver.trace import (
    DEAD_END,
    ENTERED,
    FORGOT,
    LED_OUT,
    LEFT_EXIT,
    ROUTE_FOUND,
    UNMARKED,
    Trace,
)

_STEPS_A_PAUSE = 256
_LONG_SEARCH = 20_000


class Search:
    """Each verb writes its own step: a shared method would add a call to each of millions."""

    def __init__(self, trace: Trace, on_steps: Callable[[], None]) -> None:
        maze = trace.maze
        self.dead_ends = array("i")
        self.cancelled = False
        self.is_exit = maze.exit_positions.__contains__
        self._trace = trace
        self._on_steps = on_steps
        self._kinds, self._positions = trace.kinds, trace.positions
        self._pattern_at = maze.table.pattern_at
        self._moves = maze.table.in_order(trace.plan.order)
        self._marked = bytearray(maze.positions)
        self._on_shortest = trace.flood.on_route if trace.flood else bytearray()
        self._forget = trace.plan.forget
        self._routes = 0
        self._next_pause = min(_STEPS_A_PAUSE, trace.plan.step_limit)

    def moves(self, here: Position) -> tuple[int, ...]:
        return self._moves[self._pattern_at[here]]

    def around(self, here: Position) -> list[Position]:
        """Where each move lands."""
        return [here + move for move in self.moves(here)]

    def is_free(self, there: Position) -> bool:
        return not self._marked[there]

    def is_nearer(self, there: Position) -> bool:
        """Whether it is the next position on the flood's shortest route."""
        return self._on_shortest[there] > self._marked[there]

    def enter(self, here: Position) -> None:
        if len(self._kinds) >= self._next_pause:
            self._pause()
        self._marked[here] = 1
        self._kinds.append(ENTERED)
        self._positions.append(here)

    def route_found(self, here: Position) -> None:
        self._marked[here] = 0
        self._kinds.extend((ROUTE_FOUND, LEFT_EXIT))
        self._positions.extend((here, here))
        self._routes += 1
        if self._routes == self._trace.plan.route_limit and self._is_writing:
            self._trace.stopped_by = "routes"
            self._stop()

    def led_out(self, here: Position) -> None:
        if len(self._kinds) >= self._next_pause:
            self._pause()
        self._kinds.append(LED_OUT)
        self._positions.append(here)

    def unmark(self, here: Position) -> None:
        if len(self._kinds) >= self._next_pause:
            self._pause()
        self._marked[here] = 0
        self._kinds.append(UNMARKED)
        self._positions.append(here)

    def dead_end(self, here: Position) -> None:
        if len(self._kinds) >= self._next_pause:
            self._pause()
        if self._forget:
            self._marked[here] = 0
        else:
            self.dead_ends.append(here)
        self._kinds.append(DEAD_END)
        self._positions.append(here)

    def forget_since(self, known: int, here: Position) -> None:
        """Free the dead ends found under `here`: they may lead out once it is unmarked."""
        if len(self.dead_ends) == known:
            return
        found = self.dead_ends[known:]
        del self.dead_ends[known:]
        for count, position in enumerate(found, 1):
            self._marked[position] = 0
            if not count % 8192:
                self._pause()
        if self._is_writing:
            self._trace.forgotten[len(self._kinds)] = found
            self._kinds.append(FORGOT)
            self._positions.append(here)

    @property
    def _is_writing(self) -> bool:
        return self._kinds is self._trace.kinds

    def _pause(self) -> None:
        """Let the window have its turn, and see whether to go on."""
        step_limit = self._trace.plan.step_limit
        if self._is_writing and len(self._kinds) >= step_limit:
            self._trace.stopped_by = "steps"
            self._stop()
        if len(self._kinds) > _LONG_SEARCH:
            gc.freeze()  # or each full collection would walk every waiting call
        try:
            self._on_steps()
            checkpoint()
        except Cancelled:
            self.cancelled = True
            self._stop()
        self._next_pause = min(len(self._kinds) + _STEPS_A_PAUSE, step_limit)

    def _stop(self) -> None:
        """Offer no more moves, so that every call returns by itself, and write no more.

        An exception through a million calls could not be paused.
        """
        self._moves = [()] * len(self._moves)
        self._kinds, self._positions = bytearray(), array("i")
        self._next_pause = _STEPS_A_PAUSE
