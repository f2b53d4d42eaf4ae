"""Pick the search that solves a maze, and put together all that was worked out about it."""

import ast
from dataclasses import dataclass

from game.strings import Message, Refusal
from game.tracer.infer.advice import why_no_search
from game.tracer.infer.cells import Keys, Visit, find_keys, is_a_maker, visits_of
from game.tracer.infer.exits import Exits, find_exits
from game.tracer.infer.grid import Walls, cells_of, find_grid, find_walls
from game.tracer.results import RowCol
from game.tracer.run.holders import ABSENT, Table
from game.tracer.run.program import Program, Run, has_recursed
from game.tracer.run.recorder import Search
from game.tracer.run.source import Source

_SURELY_A_MAKER = 2


@dataclass
class Solver:
    search: Search
    number: int  # among its function's searches, from 1
    source: Source
    keys: Keys  # the row first
    is_swapped: bool  # the program has the column first
    visits: list[Visit]
    table: Table
    walls: Walls
    exits: Exits

    @property
    def start(self) -> RowCol:
        return self.visits[0].cell

    @property
    def limits_depth(self) -> bool:
        """One of its arguments counts up or down at each call, and the program tests it."""
        nodes = ast.walk(self.source.functions[self.search.name])
        tests = [node for node in nodes if isinstance(node, ast.Compare)]
        sides = {ast.unparse(side) for test in tests for side in (test.left, *test.comparators)}
        pairs = [
            (it.parent.call.arguments, it.call.arguments) for it in self.visits[:50] if it.parent
        ]
        for name in sides - set(self.keys):
            numbers = [(above.get(name), below.get(name)) for above, below in pairs]
            changes = {b - a if type(a) is int and type(b) is int else 0 for a, b in numbers}
            if changes in ({1}, {-1}):
                return True
        return False

    def wall_cells(self) -> set[RowCol]:
        closed = (*self.walls.values, ABSENT)
        return {cell for cell in cells_of(self.table) if self.table.at(*cell) in closed}

    def notes(self) -> list[Message]:
        walls = self.wall_cells()
        ends = [("trace.exit_on_wall", cell) for cell in self.exits.cells if self.exits.is_sure]
        ends.append(("trace.start_on_wall", self.start))
        return [Message(key, cell=cell) for key, cell in ends if cell in walls]


def understand(program: Program, run: Run) -> Solver:
    request, refusals = program.request, []
    for likeness, number, search in _candidates(program, run):
        source = program.source_of(search.calls[0].function.file)
        assert source is not None
        others = [
            name
            for name in source.recursive
            if not is_a_maker(source, name) and not run.counts[name]
        ]
        if likeness >= _SURELY_A_MAKER and others and not request.function:
            break  # it only made the maze
        try:
            if isinstance(keys := find_keys(search), str):
                raise Refusal(f"trace.{keys}", function=search.name)
            visits = visits_of(search, keys)
            table, is_swapped = find_grid(search, keys, visits, source)
            if is_swapped:
                visits = visits_of(search, keys := (keys[1], keys[0]))
            exits = find_exits(search, source, table, keys, is_swapped, visits)
            if request.exits:
                exits = _asked_exits(request.exits, table, exits)
            walls = find_walls(table, visits, exits.cells, request.wall)
        except Refusal as refusal:
            refusals.append(refusal)
            if not likeness and (refusal.cause.key != "trace.no_cell" or request.function):
                break  # a function that makes the maze must not stand in for it
            continue
        return Solver(search, number, source, keys, is_swapped, visits, table, walls, exits)
    advice = why_no_search(program, run)
    is_telling = [it for it in refusals if it.cause.key != "trace.no_cell"]
    raise (
        next(iter(is_telling), None)
        or advice
        or next(iter(refusals), Refusal("trace.no_recursion"))
    )


def _asked_exits(cells: tuple[RowCol, ...], table: Table, found: Exits) -> Exits:
    for row, col in cells:
        if table.at(row, col) is ABSENT:
            end, size = Message("read.the_exit"), {"rows": table.rows, "cols": table.cols}
            raise Refusal("read.end_outside", line=None, end=end, row=row, col=col, **size)
    return Exits(list(cells), True, found.yes_line if found.cells[:1] == [cells[0]] else None)


def _candidates(program: Program, run: Run) -> list[tuple[int, int, Search]]:
    """A search of each function, with its number. Those most like a maker of mazes come last."""
    found = []
    for name in dict.fromkeys(search.name for search in run.searches):
        searches = [search for search in run.searches if search.name == name]
        recursing = (at for at, search in enumerate(searches, 1) if has_recursed(search))
        if (number := program.request.search or next(recursing, 1)) <= len(searches):
            search = searches[number - 1]
            source = program.source_of(search.calls[0].function.file)
            found.append((is_a_maker(source, name) if source else 0, number, search))
    return sorted(found, key=lambda each: (each[0], not has_recursed(each[2])))
