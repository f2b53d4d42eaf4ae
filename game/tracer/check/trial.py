"""One run of the program on another maze, which is written into its grid at the first call."""

from collections import Counter
from collections.abc import Hashable
from types import FrameType
from typing import Any

from game.tracer.infer.cells import cell_of, names_in
from game.tracer.infer.solver import Solver
from game.tracer.results import MOST_CALLS_A_MAZE, Call, Ending, RowCol
from game.tracer.run.holders import Bag, Table, as_pair
from game.tracer.run.program import DONE, Program, Run
from game.tracer.run.recorder import Hooks, Search
from game.tracer.values import says_yes

_TURNS_A_CELL = 4  # a search that follows a wall can rightly stand on a cell facing each way


class Trial(Run):
    def __init__(
        self, program: Program, solver: Solver, values: list[list[Hashable]], most_lines: int = 0
    ) -> None:
        self._solver, self._values = solver, values
        super().__init__(program, most_lines, ends_with_search=True)
        self.search: Search | None = None
        self.table: Table | None = None  # None if the program's grid was not as in its first run
        self.lists: dict[str, list[RowCol]] = {}  # lists of cells, as the search gave its answer
        self._calls = 0
        self.recorder.wanted = () if most_lines else names_in(solver.keys)
        cells = solver.table.rows * solver.table.cols
        self._deepest = max(cells + 1, min(_TURNS_A_CELL * cells, MOST_CALLS_A_MAZE - 1))

    def hooks(self) -> Hooks:
        return super().hooks()._replace(has_begun=self._has_begun, is_returning=self._is_returning)

    def _begins(self, function: str) -> bool:
        return function == self._solver.search.name

    def _has_begun(self, search: Search) -> None:
        own = self._solver.table
        if self.counts[self._solver.search.name] + 1 == self._solver.number:
            self.search = search
            for table in search.holders:
                if isinstance(table, Table) and table.first == own.first:  # a copy of it too
                    table.overwrite(self._values)
                    self.table = table if table.name == own.name else self.table

    def _is_calling(self, search: Search, call: Call, depth: int) -> Ending | None:
        if search is not self.search:
            return super()._is_calling(search, call, depth)
        if call.function is search.calls[0].function:
            self._calls += 1
            if depth > self._deepest and self._is_endless(search, call):
                return Ending("endless")
        is_long = self._calls > MOST_CALLS_A_MAZE or depth > _TURNS_A_CELL * MOST_CALLS_A_MAZE
        return Ending("calls") if is_long else None

    def _is_endless(self, search: Search, call: Call) -> bool:
        if self._calls % 16:  # counting the stack at every call would be slow
            return False
        stack = [call]
        while stack[-1].caller >= 0:
            stack.append(search.calls[stack[-1].caller])
        cells = Counter(
            cell_of(it, self._solver.keys) for it in stack if it.function is call.function
        )
        return cells.total() > self._deepest and max(cells.values()) > 1

    def _is_returning(self, search: Search, call: Call, frame: FrameType, value: Any) -> None:
        """Take the lists when the first call answers; if it gives no answer, at the exit."""
        if search is not self.search or call.function is not search.calls[0].function:
            return
        is_first = call is search.calls[0]
        is_silent_arrival = (
            value is None
            and not self.lists
            and cell_of(call, self._solver.keys) in self._solver.exits.cells
        )
        if (is_first and says_yes(call.returned)) or is_silent_arrival:
            named = {bag.name: bag.live for bag in search.holders if isinstance(bag, Bag)}
            named |= {"": value} if is_first else dict(frame.f_locals)
            self.lists = {
                name: [pair for cell in cells if (pair := as_pair(cell))]
                for name, cells in named.items()
                if isinstance(cells, list)
            }

    def _has_ended(self, search: Search) -> Ending | None:
        self.counts[search.name] += 1
        self.searches.append(search)
        return DONE if search is self.search else None
