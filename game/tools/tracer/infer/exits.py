"""Where the exit is: where the search said yes, or what the program's own test names."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.tools.tracer.infer.cells import CellKeys, Visit, gone_on_from
from game.tools.tracer.infer.grid import SearchedGrid, beside
from game.tools.tracer.log import Facts, Half, Recursion, RowCol
from game.tools.tracer.values import numbers_of, plain, says_yes

_MOST_MARKED_EXITS = 4


class FoundExits(NamedTuple):
    cells: list[RowCol]
    is_sure: bool
    yes_line: int | None = None  # on which the program was seen to say that it had arrived
    may_be_more: bool = False  # its test might pass elsewhere too, as at any cell of an edge


def is_yes(visit: Visit) -> bool:
    """Tell whether a result means that a route was found.

    A program that counts routes says yes with the number 1.
    """
    call = visit.call
    return call.has_returned and bool(
        says_yes(call.returned) or (type(call.returned) is int and call.returned == 1)
    )


class ExitFinder:
    def __init__(
        self,
        search: Recursion,
        facts: Facts,
        ground: SearchedGrid,
        keys: CellKeys,
        is_swapped: bool,
        visits: list[Visit],
    ) -> None:
        """`keys` has the row first, and `is_swapped` is whether the program has it second."""
        self._search = search
        self._facts = facts
        self._ground = ground
        self._keys = keys
        self._is_swapped = is_swapped
        self._visits = visits
        self._start = visits[0].cell
        self._went_on = gone_on_from(visits)
        self._passed = set(map(ground.at, self._went_on))
        self._called = {visit.cell for visit in visits}
        self._numbers = numbers_of(search.globals | visits[0].call.arguments)
        self._stated = [
            cell
            for cell in dict.fromkeys(self._tested_cells())
            if ground.at(cell) is not None and (cell != self._start or len(visits) == 1)
        ]
        refused = {it.cell for it in visits if plain(it.call.returned) is False} - self._went_on
        refused -= {it.cell for it in visits if plain(it.call.returned) is not False}
        self._stated = [it for it in self._stated if it not in refused] or self._stated
        self._marked = self._marked_cells()
        self._named = self._stated + self._marked
        self._stops = [
            it for it in self._stated if it not in self._went_on and ground.at(it) in self._passed
        ]

    def find(self) -> FoundExits:
        return self._by_arrival() or self._by_name() or FoundExits(self._guesses()[:1], False)

    def _by_arrival(self) -> FoundExits | None:
        ground = self._ground
        visits = self._visits
        named = self._named
        yeses = sorted(filter(is_yes, visits), key=lambda it: it.call.last_step)
        is_all_yes = len(yeses) == len(visits) and any(len(it.children) > 1 for it in visits)
        if is_all_yes or (arrival := next(filter(self._is_arrival, yeses), None)) is None:
            return None
        cell = arrival.cell
        line = arrival.call.last_line
        if cell not in named and arrival.parent and arrival.parent.cell in self._stated:
            return FoundExits(
                [arrival.parent.cell], True, line
            )  # the next call sees the exit's mark
        if cell not in named and self._called.intersection(named) - self._went_on:
            return None  # an exit that answers with an empty list seems not to say yes
        if (value := ground.at(cell)) is None:  # it counts as out once it has left the grid
            return FoundExits([arrival.parent.cell] if arrival.parent else [], False, line)
        ahead = [it for it in named if it in beside(cell) and it not in self._called]
        if cell not in named and ahead:  # it looks before it calls
            return FoundExits(ahead[:1], True, line)
        is_rare = 1 < ground.counts[value] <= _MOST_MARKED_EXITS and len(ground.counts) > 2
        if is_rare and value not in self._passed:
            return FoundExits([it for it in ground.cells if ground.at(it) == value], True, line)
        if cell in named:
            return FoundExits(
                sorted({cell, *self._stops}) if cell in self._stated else [cell], True, line
            )
        return FoundExits([cell], not arrival.children, line, may_be_more=True)

    def _is_arrival(self, visit: Visit) -> bool:
        """Tell whether this call found the exit: it said yes by itself, after a test."""
        cell = visit.cell
        counts = self._ground.counts
        count = counts[value] if (value := self._ground.at(cell)) else 0
        is_wall = value not in self._passed and count > 1 and cell not in self._stated
        is_wall &= len(counts) == 2 or count > _MOST_MARKED_EXITS
        is_astray = value is None and bool(self._named)
        is_tested = bool(self._facts.test_before(visit.call.last_line)) or cell in self._named
        is_second_time = not visit.children and cell in self._went_on
        is_own = not any(map(is_yes, visit.children))
        return is_own and is_tested and not (is_wall or is_astray or is_second_time)

    def _by_name(self) -> FoundExits | None:
        if self._stated:
            likeliest = min(self._stated, key=lambda cell: cell in self._went_on)
            return FoundExits(sorted(self._stops) or [likeliest], True)
        if self._marked:
            cell = self._marked[0]
            is_tested = self._ground.at(cell) in self._facts.constants
            return FoundExits([cell], is_tested or cell in self._called - self._went_on)
        return None

    def _guesses(self) -> list[RowCol]:
        search = self._search
        ground = self._ground
        if search.ending and search.ending.cause in ("exit", "raise"):
            return [it.cell for it in self._visits[::-1] if it.number <= search.failing_call]
        constant = [it for it in self._constant_pairs() if it != self._start and ground.at(it)]
        return constant or self._odd_stops() or [(ground.rows - 1, ground.cols - 1)]

    def _odd_stops(self) -> list[RowCol]:
        """Return the cells of floor whose calls ended on a line on which no other call did."""
        stops = [
            it
            for it in self._visits
            if it.cell not in self._went_on and self._ground.at(it.cell) in self._passed
        ]
        usual = {it.call.last_line for it in set(self._visits).difference(stops)}
        return [it.cell for it in stops if it.call.last_line not in usual]

    def _constant_pairs(self) -> Iterator[RowCol]:
        first, last = (numbers_of(self._visits[at].call.arguments) for at in (0, -1))
        for one, other in pairwise(n for name, n in first.items() if last.get(name) == n):
            yield (other, one) if self._is_swapped else (one, other)

    def _marked_cells(self) -> list[RowCol]:
        """Return the cells that have a value of their own, the likeliest first."""
        ground = self._ground
        tested = self._facts.constants
        marked = [
            cell
            for cell in ground.cells
            if (value := ground.at(cell)) and ground.counts[value] == 1
            if len(ground.counts) > 2 and cell != self._start
            if value not in self._passed or value in tested
        ]
        return sorted(marked, key=lambda it: (it in self._went_on, ground.at(it) not in tested))

    def _tested_cells(self) -> Iterator[RowCol]:
        """Yield the cells that the solver, or a function that it calls, compares a cell with."""
        keys = self._keys
        reached = self._facts.reached_from(self._search.function.name)
        for function, one, other in self._facts.cell_tests:
            moving = one.moving, other.moving
            if moving == keys[::-1] or (self._is_swapped and moving != keys):
                one, other = other, one
            row, col = self._value(one, self._ground.rows), self._value(other, self._ground.cols)
            if function in reached and row is not None and col is not None:
                yield row, col

    def _value(self, half: Half, size: int) -> int | None:
        """In `n - 1`, a name that is not known stands for the grid's size."""
        known = None if half.name in self._keys else self._numbers.get(half.name)
        whole = 0 if not half.name else size if known is None and half.offset else known
        return None if whole is None else whole + half.offset
