"""The faults that one search shows. Where the evidence could be read two ways, there is none."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from game.strings import Message
from game.tracer.check.mazes import Plot, Walls
from game.tracer.infer.cells import Visit
from game.tracer.infer.exits import is_yes
from game.tracer.infer.grid import beside
from game.tracer.infer.solver import Solver
from game.tracer.results import NEVER, Fault, RowCol
from game.tracer.run.program import Program
from game.tracer.run.recorder import Search
from game.tracer.values import says_yes, text_of

_ROUTE_NAME = re.compile("path|route|sol|trail|way|camino|chemin", re.IGNORECASE)
_NOT_A_ROUTE = re.compile("vis|seen|explor|tried|dead|wrong|all|hist", re.IGNORECASE)


@dataclass
class Judge:
    program: Program
    solver: Solver
    plot: Plot
    walls: Walls
    search: Search
    visits: list[Visit]
    lists: dict[str, list[RowCol]]

    def __post_init__(self) -> None:
        self._first, self._exits = self.visits[0], self.plot.exits
        self.arrivals = [visit for visit in self.visits if visit.cell in self._exits]
        self.shifts = {
            (visit.cell[0] - visit.parent.cell[0], visit.cell[1] - visit.parent.cell[1])
            for visit in self.visits
            if visit.parent
        }

    @property
    def says_yes_at_exit(self) -> bool:
        return any(is_yes(visit) and self._is_arrival(visit) for visit in self.visits)

    def faults(self) -> Iterator[Fault]:
        trespasses = list(self._trespasses())
        yield from trespasses
        if self.search.ending:
            yield from self._bad_endings()
        elif not trespasses:
            yield from self._wrong_answers()
            yield from self._broken_routes()

    def _fault(self, kind: str, line: int, step: int, key: str = "", **values: object) -> Fault:
        message = Message(f"fault.{key or kind}", line=line, **values)
        return Fault(kind, line, message, self.plot.text(self.walls), step)

    def _trespasses(self) -> Iterator[Fault]:
        went_on = [
            visit for visit in self.visits[1:] if visit.children and visit.cell not in self._exits
        ]
        wrapped = next((visit for visit in went_on if min(visit.cell) < 0), None)
        walled = next(
            (
                visit
                for visit in went_on
                if visit.cell in self.walls and visit.cell != self._first.cell
            ),
            None,
        )
        for kind, visit in ("wraps_round", wrapped), ("through_wall", walled):
            if visit:
                yield self._fault(kind, visit.call.line, visit.call.first_step, cell=visit.cell)

    def _bad_endings(self) -> Iterator[Fault]:
        ending = self.search.ending
        assert ending is not None
        number = self.search.failing_call
        by_number = {visit.number: visit for visit in self.visits}
        while number not in by_number:
            number = self.search.calls[number].caller
        last = by_number[number]
        if ending.cause == "endless":
            again = _first_repeat(last)
            yield self._fault("endless", again.call.line, again.call.first_step, cell=again.cell)
        source = self.program.source_of(ending.file)
        is_meant = source and isinstance(source.statement_at(ending.line), ast.Raise | ast.Assert)
        if ending.cause in ("crash", "memory") and not is_meant:
            step = self.search.calls[self.search.failing_call].last_step - 1
            is_outside = last.cell not in self.plot.cells and ending.words.startswith("IndexError")
            key = "crash_outside" if is_outside else "crash"
            yield self._fault("crash", ending.line, step, key, cell=last.cell, error=ending.words)

    def _wrong_answers(self) -> Iterator[Fault]:
        first, solver = self._first.call, self.solver
        answer = first.returned
        is_no = says_yes(answer) is False or (type(answer) is int and answer == 0)
        first_yeses = [it for it in self.visits if is_yes(it) and not any(map(is_yes, it.children))]
        found = [it for it in first_yeses if self._is_arrival(it)]
        if found and is_no and (answer is None or type(found[0].call.returned) is not int):
            yield from self._lost_answer(found[0])
        is_slanting = any(down and right for down, right in self.shifts)
        is_leaping = any(max(map(abs, shift)) > 1 for shift in self.shifts)
        if answer is True and first_yeses and not found and not is_leaping:
            if not self.plot.has_route(self.walls, is_slanting):
                call = self._origin().call
                yield self._fault(
                    "false_route", call.last_line, call.last_step - 1, cell=self._origin().cell
                )
        elif not (self.arrivals or found or is_yes(self._first)) and self.plot.has_route(
            self.walls
        ):
            # A search that looks before it calls is never seen on the exit.
            is_beside = any(
                near in self._exits
                for it in self.visits
                if it.cell not in self.walls
                for near in beside(it.cell)
            )
            if not is_beside or any(it.cell in self._exits for it in solver.visits):
                line = first.function.line
                yield self._fault("missed_route", line, first.last_step, function=self.search.name)

    def _is_arrival(self, visit: Visit) -> bool:
        """At the exit; or beside it, or anywhere open, where the program's own test says so."""
        if visit.cell in self._exits:
            return True
        if visit.cell in self.walls:
            return False
        is_beside = (
            any(near in self._exits for near in beside(visit.cell))
            and visit.cell in self.plot.cells
        )
        is_tested = bool(self.solver.source.branch_at(visit.call.last_line))
        is_ever_on_it = any(it.cell in self._exits for it in self.solver.visits)
        return (
            is_beside and is_tested and not is_ever_on_it
        ) or visit.call.last_line == self.solver.exits.yes_line

    def _origin(self) -> Visit:
        """The call that the first call's True came from."""
        visit = self._first
        while yeses := list(filter(is_yes, visit.children)):
            visit = yeses[-1]
        return visit

    def _lost_answer(self, arrival: Visit) -> Iterator[Fault]:
        file, line = self.search.begun_at
        source = self.program.source_of(file)
        statement = source.statement_at(line) if source else None
        is_unwanted = (
            isinstance(statement, ast.Expr)
            and self.search.name in ast.unparse(statement).split("(")[0]
        )
        calls, call = self.search.calls, arrival.call
        while call.caller >= 0 and says_yes(calls[call.caller].returned) in (True, None):
            call = calls[call.caller]
        is_bare = isinstance(self.solver.source.statement_at(call.line), ast.Expr)
        works_at_exit = len(self.solver.source.branch_at(arrival.call.last_line)) > 1
        if is_unwanted and (works_at_exit or not is_bare):
            return  # it prints or counts its routes as it finds them, and nothing reads the answer
        if call.caller >= 0 and call.last_step != NEVER:
            value = text_of(arrival.call.returned)
            yield self._fault("answer_lost", call.line, call.last_step, value=value)

    def _broken_routes(self) -> Iterator[Fault]:
        if len([it for it in self.arrivals if is_yes(it)]) > 1:
            return  # the list may rightly hold several routes
        called = {visit.cell for visit in self.visits}.union(self._exits)
        for name, cells in self.lists.items():
            if name and (not _ROUTE_NAME.search(name) or _NOT_A_ROUTE.search(name)):
                continue
            if all(abs(row) + abs(col) == 1 for row, col in cells):
                continue  # these are moves, not cells
            turned = [(col, row) for row, col in cells]
            readings = [each for each in (cells, turned) if called.issuperset(each)]
            gaps = [list(self._gaps(each)) for each in readings]
            if gaps and all(gaps) and self.arrivals:
                yield self._broken_route(name, *gaps[-1 if self.solver.is_swapped else 0][0])

    def _gaps(self, cells: list[RowCol]) -> Iterator[tuple[RowCol, RowCol]]:
        ends = {self._first.cell, *self._exits}
        for one, other in pairwise(cells):
            down, right = other[0] - one[0], other[1] - one[1]
            is_step = abs(down) + abs(right) <= 1 or {(down, right), (-down, -right)} & self.shifts
            if not is_step and not (len(cells) > 2 and {one, other} <= ends):
                yield one, other

    def _broken_route(self, name: str, one: RowCol, other: RowCol) -> Fault:
        first, function = self._first.call, self.solver.source.functions[self.search.name]
        adding = [
            node.lineno
            for node in ast.walk(function)
            if isinstance(node, ast.Attribute)
            and node.attr in ("append", "insert")
            and ast.unparse(node.value).split(".")[-1]
            == (name or ast.unparse(node.value)).split(".")[-1]
        ]
        on_route = {visit.cell for visit in _stack(self.arrivals[0])}
        key = "broken_route" if {one, other} <= on_route else "kept_dead_end"
        line = max(adding, default=first.last_line)
        return self._fault("broken_route", line, first.last_step, key, one=one, other=other)


def _stack(newest: Visit) -> list[Visit]:
    stack = [newest]
    while parent := stack[-1].parent:
        stack.append(parent)
    return stack[::-1]


def _first_repeat(newest: Visit) -> Visit:
    """The first call that comes back to a cell which is still on the stack."""
    seen = set()
    for visit in _stack(newest):
        if visit.cell in seen:
            return visit
        seen.add(visit.cell)
    return newest
