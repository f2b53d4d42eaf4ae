"""A recorded search, in a form that holds nothing of the program's own objects."""

from collections.abc import Iterator
from dataclasses import replace

from game.strings import Message
from game.tracer.infer.grid import value_in_code, value_text
from game.tracer.infer.solver import Solver
from game.tracer.results import NEVER, Change, RowCol, Traced
from game.tracer.run.holders import ABSENT, Bag, Table
from game.tracer.run.program import Program, Run


def traced(program: Program, solver: Solver, run: Run) -> Traced:
    search, table, walls = solver.search, solver.table, solver.wall_cells()
    rows, cols = range(table.rows), range(table.cols)
    calls, lines = search.calls, search.lines
    if search.ending and (last := calls[search.failing_call].last_step) != NEVER:
        # The steps in which an exception only passes up the stack are left out.
        lines = lines[:last]
        calls = [call for call in calls if call.first_step < last]
        calls = [replace(it, last_step=NEVER) if it.last_step >= last else it for it in calls]
    visits = [visit for visit in solver.visits if visit.number < len(calls)]
    files = {call.function.file for call in calls}
    is_later_crash = not search.ending and run.ending and run.ending.cause == "crash"
    return Traced(
        search.name,
        table.name,
        [[_text(table.at(row, col)) or "" for col in cols] for row in rows],
        ["".join("#" if (row, col) in walls else "." for col in cols) for row in rows],
        solver.start,
        solver.exits.cells,
        summary(solver),
        calls,
        {visit.number: visit.cell for visit in visits},
        max(visit.depth for visit in visits),
        lines,
        list(_changes(solver)),
        list(_printed(solver, run, len(lines) - 1)),
        {file: source.listing() for file in files if (source := program.source_of(file))},
        search.ending,
        run.ending if is_later_crash else None,
    )


def summary(solver: Solver) -> list[Message]:
    table, walls, exits, (row, col) = solver.table, solver.walls, solver.exits, solver.keys
    size = {"rows": table.rows, "cols": table.cols}
    parts = [
        Message("found.solver", function=solver.search.name, cell=table.written(row, col), **size)
    ]
    if solver.number > 1:
        parts.append(Message("found.search", number=solver.number))
    values = " ".join(map(value_in_code, walls.values[:3]))
    parts.append(
        Message("found.wall" if walls.is_sure else "found.wall_guess", values=values)
        if values
        else Message("found.no_wall")
    )
    cells = " ".join(map(str, exits.cells))
    key = "found.one_exit" if exits.may_be_more else "found.exit"
    parts.append(Message(key if exits.is_sure else "found.exit_guess", cells=cells))
    return parts + solver.notes()


def _text(value: object) -> str | None:
    return None if value is ABSENT else value_text(value)[:20]


def _changes(solver: Solver) -> Iterator[Change]:
    """Another table, or a list, may have its two numbers the other way round."""
    called, changes = {visit.cell for visit in solver.visits}, solver.search.changes
    touched: dict[Table | Bag, set[RowCol]] = {}
    for step, holder, differences in changes:
        if step >= 0:
            touched.setdefault(holder, set()).update(cell for cell, _, _ in differences)
    is_turned = {}
    for holder, cells in touched.items():
        straight, turned = len(cells & called), len({cell[::-1] for cell in cells} & called)
        is_tie_turned = straight == turned and solver.is_swapped and isinstance(holder, Bag)
        if holder is solver.table or straight or turned:
            is_turned[holder] = holder is not solver.table and (turned > straight or is_tie_turned)
    for step, holder, differences in changes:
        for (a, b), old, new in differences if holder in is_turned else ():
            cell = (b, a) if is_turned[holder] else (a, b)
            yield Change(step, holder.name, cell, _text(old), _text(new))


def _printed(solver: Solver, run: Run, last_step: int) -> Iterator[tuple[int, str]]:
    """What came after the search goes with its last step."""
    number, has_begun = [each is solver.search for each in run.searches].index(True), False
    for (search, time), text in run.console.printed:
        has_begun |= search is solver.search or (search is None and time > number)
        yield (
            min(time, last_step) if search is solver.search else last_step if has_begun else -1,
            text,
        )
