"""Where the exit is: where the search said yes, or what the program's own test names."""

import ast
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from game.tracer.infer.cells import Keys, Visit, gone_on_from
from game.tracer.infer.grid import beside, cells_of, counts_of, value_in_code
from game.tracer.results import RowCol
from game.tracer.run.holders import ABSENT, Table
from game.tracer.run.recorder import Search
from game.tracer.run.source import Source
from game.tracer.values import numbers_of, says_yes

_MOST_MARKED_EXITS = 4
_EXITS_NAME = re.compile("exit|goal|target|finish|^ends?$", re.IGNORECASE)


class Exits(NamedTuple):
    cells: list[RowCol]
    is_sure: bool
    yes_line: int | None = None  # on which the program was seen to say that it had arrived
    may_be_more: bool = False  # its test might pass elsewhere too, as at any cell of an edge


def is_yes(visit: Visit) -> bool:
    """A leaf's 1 is yes as well: such programs count routes."""
    call = visit.call
    return call.has_returned and bool(
        says_yes(call.returned) or (type(call.returned) is int and call.returned == 1)
    )


def find_exits(
    search: Search, source: Source, table: Table, keys: Keys, is_swapped: bool, visits: list[Visit]
) -> Exits:
    """`keys` has the row first, and `is_swapped` is whether the program has it second."""
    start, counts = visits[0].cell, counts_of(table)
    went_on = gone_on_from(visits)
    passed = {table.at(*cell) for cell in went_on}
    called = {visit.cell for visit in visits}
    numbers = numbers_of(search.globals | visits[0].call.arguments)
    stated = [
        cell
        for cell in _stated(source, search.name, _Names(numbers, keys, is_swapped, table))
        if table.at(*cell) is not ABSENT and (cell != start or len(visits) == 1)
    ]
    compared = _compared_values(source)
    marked = [
        cell
        for cell in cells_of(table)
        if counts[value := table.at(*cell)] == 1
        and len(counts) > 2
        and cell != start
        and (value not in passed or value_in_code(value) in compared)
    ]
    marked.sort(key=lambda cell: (cell in went_on, value_in_code(table.at(*cell)) not in compared))
    named = stated + marked

    def is_arrival(visit: Visit) -> bool:
        """It said yes by itself, after a test, and not at what looks like a wall."""
        value, is_own = table.at(*visit.cell), not any(map(is_yes, visit.children))
        is_wall = value not in passed and counts[value] > 1 and visit.cell not in stated
        is_wall &= len(counts) == 2 or counts[value] > _MOST_MARKED_EXITS
        is_astray = value is ABSENT and bool(stated or marked)
        is_tested = bool(source.branch_at(visit.call.last_line)) or visit.cell in named
        is_second_time = not visit.children and visit.cell in went_on
        return is_own and is_tested and not (is_wall or is_astray or is_second_time)

    returned = sorted(
        (visit for visit in visits if is_yes(visit)), key=lambda it: it.call.last_step
    )
    is_all_yes = len(returned) == len(visits) and any(len(it.children) > 1 for it in visits)
    stops = [it for it in dict.fromkeys(stated) if it not in went_on and table.at(*it) in passed]
    arrival = None if is_all_yes else next(filter(is_arrival, returned), None)
    # An exit may answer with an empty list, so that its caller is the first to seem to say yes.
    is_elsewhere = arrival and arrival.cell not in named
    if arrival and not (is_elsewhere and called.intersection(named) - went_on):
        cell, line = arrival.cell, arrival.call.last_line
        if table.at(*cell) is ABSENT:  # it counts as out once it has left the grid
            return Exits([arrival.parent.cell] if arrival.parent else [], False, line)
        ahead = [it for it in named if it in beside(cell) and it not in called]
        if cell not in named and ahead:  # it looks before it calls
            return Exits(ahead[:1], True, line)
        value = table.at(*cell)
        if value not in passed and 1 < counts[value] <= _MOST_MARKED_EXITS and len(counts) > 2:
            return Exits([it for it in cells_of(table) if table.at(*it) == value], True, line)
        if cell in named:
            return Exits(sorted({cell, *stops}) if cell in stated else [cell], True, line)
        return Exits([cell], not arrival.children, line, may_be_more=True)
    if stated:
        return Exits(sorted(stops) or [min(stated, key=lambda cell: cell in went_on)], True)
    if marked:
        is_named = value_in_code(table.at(*marked[0])) in compared
        return Exits(marked[:1], is_named or (marked[0] in called and marked[0] not in went_on))
    if search.ending and search.ending.cause == "exit":
        last = max(
            (it for it in visits if it.number <= search.failing_call), key=lambda it: it.number
        )
        return Exits([last.cell], False)
    constant = [
        it
        for it in _constant_pairs(visits, is_swapped)
        if it != start and table.at(*it) is not ABSENT
    ]
    guesses = constant or _odd_stops(visits, went_on, table) or [(table.rows - 1, table.cols - 1)]
    return Exits(guesses[:1], False)


def _odd_stops(visits: list[Visit], went_on: set[RowCol], table: Table) -> list[RowCol]:
    """Cells of floor whose calls ended on a line on which no other call did."""
    passed = {table.at(*cell) for cell in went_on}
    stops = [it for it in visits if it.cell not in went_on and table.at(*it.cell) in passed]
    usual = {it.call.last_line for it in set(visits).difference(stops)}
    return [it.cell for it in stops if it.call.last_line not in usual]


class _Names(NamedTuple):
    """What the names in a program's tests stood for at its first call."""

    numbers: dict[str, int]
    keys: Keys
    is_swapped: bool
    table: Table

    def cell(self, sides: list[tuple[ast.expr | None, ast.expr]]) -> RowCol | None:
        """From the two halves of a test such as `row == n - 1 and col == 0`."""
        names = [ast.unparse(left) if left else "" for left, _ in sides]
        if names == list(self.keys[::-1]) or (self.is_swapped and names != list(self.keys)):
            sides = sides[::-1]
        row, col = (
            self._value(sides[0][1], self.table.rows),
            self._value(sides[1][1], self.table.cols),
        )
        return None if row is None or col is None else (row, col)

    def _value(self, node: ast.expr, size: int) -> int | None:
        match node:
            case ast.Constant(value=int(number)) if type(number) is int:
                return number
            case ast.BinOp(left=left, op=ast.Sub(), right=ast.Constant(value=int(less))):
                whole = self._value(left, size)
                return (size if whole is None else whole) - less
        text = ast.unparse(node)
        return None if text in self.keys else self.numbers.get(text)


def _stated(source: Source, function: str, names: _Names) -> Iterator[RowCol]:
    """The cells that the solver, or a function that it calls, compares a cell with."""
    reached = [function, *sorted(source.reached_from(function))]
    for node in (
        it
        for name in reached
        if name in source.functions
        for it in ast.walk(source.functions[name])
    ):
        for sides in _halves(node):
            if cell := names.cell(sides):
                yield cell


def _halves(node: ast.AST) -> Iterator[list[tuple[ast.expr | None, ast.expr]]]:
    match node:
        case ast.BoolOp(op=ast.And(), values=values):
            tests = [
                it for it in values if isinstance(it, ast.Compare) and isinstance(it.ops[0], ast.Eq)
            ]
            tests = [it for it in tests if not re.search(r"\]\[|\[.*,", ast.unparse(it))]
            for one, other in pairwise(tests):
                yield [(one.left, one.comparators[0]), (other.left, other.comparators[0])]
                yield [(one.comparators[0], one.left), (other.comparators[0], other.left)]
        case ast.Compare(left=left, ops=[ast.Eq(), ast.Eq()], comparators=[middle, right]):
            yield [(left, right), (middle, right)]
        case ast.Compare(left=left, ops=[ast.In()], comparators=[right]):
            if _EXITS_NAME.search(ast.unparse(right)):
                last = ast.Subscript(right, ast.Constant(-1))
                yield from _halves(ast.Compare(left, [ast.Eq()], [last]))
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
            for moving, fixed in (left, right), (right, left):
                lefts = moving.elts if isinstance(moving, ast.Tuple | ast.List) else [None, None]
                rights: list[ast.expr] = [ast.Subscript(fixed, ast.Constant(at)) for at in (0, 1)]
                rights = fixed.elts if isinstance(fixed, ast.Tuple | ast.List) else rights
                if len(lefts) == len(rights) == 2:
                    yield list(zip(lefts, rights, strict=True))


def _compared_values(source: Source) -> set[str]:
    """The constants that the program tests something against, also through a name."""
    named = {
        target.id: node.value
        for node in ast.walk(source.tree)
        if isinstance(node, ast.Assign)
        for target in node.targets
        if isinstance(target, ast.Name)
    }
    tests = (it for it in ast.walk(source.tree) if isinstance(it, ast.Compare))
    sides = (
        side
        for test in tests
        if isinstance(test.ops[0], ast.Eq | ast.Is)
        for side in test.comparators
    )
    values = (named.get(side.id, side) if isinstance(side, ast.Name) else side for side in sides)
    return {it.attr if isinstance(it, ast.Attribute) else ast.unparse(it) for it in values}


def _constant_pairs(visits: list[Visit], is_swapped: bool) -> Iterator[RowCol]:
    first, last = (numbers_of(visit.call.arguments) for visit in (visits[0], visits[-1]))
    constant = [number for name, number in first.items() if last.get(name) == number]
    for one, other in pairwise(constant):
        yield (other, one) if is_swapped else (one, other)
