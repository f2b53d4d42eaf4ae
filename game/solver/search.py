"""What a solver works with: the marks, and the pen that writes the trace."""

import gc
from array import array
from collections.abc import Callable
from typing import NamedTuple

from game.jobs import Cancelled, checkpoint, paced
from game.maze import Graph, Order, Position
from game.solver.flood import zeros
from game.solver.steps import (
    CLEARED,
    DEAD_END,
    ENTERED,
    FORGOT,
    FREED_EXIT,
    LED_OUT,
    LEFT_EXIT,
    REACHED,
    ROUTE_FOUND,
    TAKEN,
    UNMARKED,
    Steps,
)

_STEPS_A_PAUSE = 256
_LONG_SEARCH = 20_000


class Manner(NamedTuple):
    """What a solver's verbs do in one search."""

    order: Order
    forgets: bool
    frees_exit: bool
    route_limit: int
    step_limit: int
    on_shortest: bytearray  # by position, if there was a flood


class Search:
    """The marks and the trace of one search.

    Each verb writes its own step: a shared method would add a call to each of millions.
    """

    def __init__(self, graph: Graph, manner: Manner, steps: Steps, on_steps: Callable[[], None]):
        self.dead_ends = array("i")
        self.cancelled = False
        self.is_exit = graph.exits.__contains__
        self._steps = steps
        self._manner = manner
        self._on_steps = on_steps
        self._kinds = steps.kinds
        self._positions = steps.positions
        self._pattern_at = graph.table.pattern_at
        self._moves = graph.table.in_order(manner.order)
        self._marked = bytearray(graph.count)
        self._on_shortest = manner.on_shortest
        self._forgets = manner.forgets
        self._routes = 0
        self._came_from = array("i")  # by position, for a queue
        self._next_pause = min(_STEPS_A_PAUSE, manner.step_limit)

    def moves(self, here: Position) -> tuple[int, ...]:
        """Return the moves that there are from a position, in the order to try them."""
        return self._moves[self._pattern_at[here]]

    def around(self, here: Position) -> list[Position]:
        """Return the position that each move from here leads to."""
        return [here + move for move in self.moves(here)]

    def is_free(self, there: Position) -> bool:
        return not self._marked[there]

    def is_on_shortest(self, there: Position) -> bool:
        """Tell whether it is the next position on the flood's shortest route."""
        return self._on_shortest[there] == 1 and not self._marked[there]

    def enter(self, here: Position) -> None:
        if len(self._kinds) >= self._next_pause:
            self._pause()
        self._marked[here] = 1
        self._kinds.append(ENTERED)
        self._positions.append(here)

    def route_found(self, here: Position) -> None:
        self._marked[here] = 0
        self._kinds.extend((ROUTE_FOUND, FREED_EXIT if self._manner.frees_exit else LEFT_EXIT))
        self._positions.extend((here, here))
        self._routes += 1
        if self._routes == self._manner.route_limit and self._is_writing:
            self._steps.stopped_by = "routes"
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
        if self._forgets:
            self._marked[here] = 0
            self._kinds.append(CLEARED)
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
            self._steps.forgotten[len(self._kinds)] = found
            self._kinds.append(FORGOT)
            self._positions.append(here)

    def reach(self, there: Position, came_from: Position) -> None:
        if len(self._kinds) >= self._next_pause:
            self._pause()
        if not self._came_from:
            self._came_from = zeros(len(self._marked))
        self._marked[there] = 1
        self._came_from[there] = came_from
        self._kinds.append(REACHED)
        self._positions.append(there)

    def take(self, here: Position) -> None:
        if len(self._kinds) >= self._next_pause:
            self._pause()
        self._kinds.append(TAKEN)
        self._positions.append(here)

    def follow_back(self, here: Position) -> None:
        if not self._is_writing:
            return
        route = array("i", [here])
        for position in paced(route, 4096):
            if self._came_from[position] != position:
                route.append(self._came_from[position])
        self._steps.queue_route = route[::-1]
        self._kinds.append(ROUTE_FOUND)
        self._positions.append(here)

    @property
    def _is_writing(self) -> bool:
        return self._kinds is self._steps.kinds

    def _pause(self) -> None:
        """Let the window have its turn, and see whether to go on."""
        step_limit = self._manner.step_limit
        if self._is_writing and len(self._kinds) >= step_limit:
            self._steps.stopped_by = "steps"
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
        self._kinds = bytearray()
        self._positions = array("i")
        self._next_pause = _STEPS_A_PAUSE
