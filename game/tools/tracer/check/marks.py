"""Whether a program leaves its route marked in a table, and whether those marks are a route.

Where there is no route, every call fails. So a value that is put in a cell there and then replaced
is the mark of a route, and a value that is still there at the end is not.
"""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.tools.tracer.check.mazes import Plot, WallCells
from game.tools.tracer.log import Change, Log, Recursion, RowCol
from game.tools.tracer.request import Shift

NOT_A_ROUTE = re.compile("vis|seen|explor|tried|dead|wrong|all|hist", re.IGNORECASE)
_SHORTEST_TELLING_ROUTE = 4  # cells; one stray mark can join a shorter one


class Outcome(NamedTuple):
    """One search of one maze, whose answer was right."""

    plot: Plot
    walls: WallCells
    log: Log
    search: Recursion

    def has_printed_its_answer(self) -> bool:
        """Tell whether it printed a whole grid in the search and none after it."""
        within = sum(len(text) for _, step, text in self.log.printed if step is not None)
        after = sum(len(text) for begun, step, text in self.log.printed if begun and step is None)
        return within >= len(self.plot.cells) > after


@dataclass
class RouteMarks:
    table: str
    is_turned: bool  # its first index is the maze's column
    dead_ends: set[str | None]  # the values that failed calls leave
    ways: frozenset[Shift]

    def writes(self, search: Recursion) -> dict[RowCol, list[Change]]:
        return _writes_by_cell(search, self.table, self.is_turned)

    def left_by(self, search: Recursion) -> set[RowCol]:
        """Return the cells that have a route's mark when the search ends."""
        return {
            cell
            for cell, writes in self.writes(search).items()
            if writes[-1].new != writes[0].old and writes[-1].new not in self.dead_ends
        }

    def fit(self, outcome: Outcome) -> bool:
        """Tell whether its marks lie only on floor, as they would not if it were upside down."""
        floor = outcome.plot.cells - outcome.walls
        return self.left_by(outcome.search) <= floor

    def join_the_ends(self, plot: Plot, walls: WallCells, search: Recursion) -> bool:
        unmarked = plot.cells - self.left_by(search) - set(plot.exits)
        return bool(plot.route(walls | unmarked, self.ways))


def rewrites_a_cell(search: Recursion) -> bool:
    """Tell whether it changes a cell twice, as any program that takes marks back must."""
    return any(
        len(writes) > 1
        for table in search.tables
        for writes in _writes_by_cell(search, table.name, False).values()
    )


def find_route_marks(outcomes: Sequence[Outcome], ways: frozenset[Shift]) -> RouteMarks | None:
    """Return how a program marks its route, or None if it does not show that it means to."""
    routes = [it.plot.route(it.walls, ways) for it in outcomes]
    failures = [it for it, route in zip(outcomes, routes, strict=True) if not route]
    successes = [
        it
        for it, route in zip(outcomes, routes, strict=True)
        if len(route) >= _SHORTEST_TELLING_ROUTE
    ]
    names = dict.fromkeys(table.name for it in outcomes for table in it.search.tables)
    found = []
    for marks in (it for name in names for it in _readings(name, failures, ways)):
        broken = [it for it in successes if not marks.join_the_ends(it.plot, it.walls, it.search)]
        # A gap does no harm in a table that is not the program's answer.
        is_excused = NOT_A_ROUTE.search(marks.table) or any(
            it.has_printed_its_answer() for it in broken
        )
        is_meant = len(broken) < len(successes) and all(map(marks.fit, successes))
        if is_meant and not (broken and is_excused):
            found.append((len(broken), marks))
    return min(found, key=lambda it: it[0])[1] if found else None


def _readings(table: str, failures: list[Outcome], ways: frozenset[Shift]) -> Iterable[RouteMarks]:
    """Yield the table, either way round, if failed calls take their marks back from it."""
    for is_turned in False, True:
        histories = [
            writes
            for it in failures
            for cell, writes in _writes_by_cell(it.search, table, is_turned).items()
            if cell != it.plot.start and cell not in it.walls
        ]
        left = {writes[-1].new for writes in histories}
        taken_back = {write.new for writes in histories for write in writes[:-1]}
        taken_back -= {writes[0].old for writes in histories}
        is_restored = all(writes[-1].new == writes[0].old for writes in histories)
        # Many values that are not cleared away are distances or counts.
        if taken_back and taken_back.isdisjoint(left) and (is_restored or len(taken_back) == 1):
            yield RouteMarks(table, is_turned, left, ways)


def _writes_by_cell(search: Recursion, table: str, is_turned: bool) -> dict[RowCol, list[Change]]:
    writes: dict[RowCol, list[Change]] = {}
    for change in search.changes:
        if change.holder == table:
            row, col = change.cell
            writes.setdefault((col, row) if is_turned else (row, col), []).append(change)
    return writes
