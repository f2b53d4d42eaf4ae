"""A recorded search, in the form in which the window plays it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from game.strings import Message
from game.tools.tracer.infer.advice import ERRORS
from game.tools.tracer.infer.inference import Inference
from game.tools.tracer.log import NEVER, Change, RowCol
from game.tools.tracer.results import Traced
from game.tools.tracer.values import unquoted

_LONGEST_VALUE = 20


def traced(found: Inference) -> Traced:
    search = found.search
    ground = found.ground
    walls = found.wall_cells()
    ending = found.log.ending
    rows, cols = range(ground.rows), range(ground.cols)
    calls = search.calls
    lines = search.lines
    if search.ending and (last := calls[search.failing_call].last_step) != NEVER:
        # The steps in which an exception only passes up the stack are left out.
        lines = lines[:last]
        calls = [call for call in calls if call.first_step < last]
        calls = [replace(it, last_step=NEVER) if it.last_step >= last else it for it in calls]
    visits = [visit for visit in found.visits if visit.number < len(calls)]
    return Traced(
        found.function,
        ground.name,
        [[_text(ground.at((row, col))) or "" for col in cols] for row in rows],
        ["".join("#" if (row, col) in walls else "." for col in cols) for row in rows],
        found.start,
        found.exits.cells,
        summary(found),
        calls,
        {visit.number: visit.cell for visit in visits},
        max(visit.depth for visit in visits),
        lines,
        list(_changes(found)),
        list(_printed(found, len(lines) - 1)),
        found.log.sources,
        search.ending,
        ending if ending and ending.cause in (*ERRORS, "file") and not search.ending else None,
    )


def summary(found: Inference) -> list[Message]:
    ground = found.ground
    terrain = found.terrain
    exits = found.exits
    cell = ground.table.cell.format(*found.keys)
    size = {"rows": ground.rows, "cols": ground.cols}
    parts = [Message("found.solver", function=found.function, cell=cell, **size)]
    if found.search.number > 1:
        parts.append(Message("found.search", number=found.search.number))
    key = "found.wall" if terrain.is_sure else "found.wall_guess"
    parts.append(
        Message(key if terrain.walls else "found.no_wall", values=" ".join(terrain.walls[:3]))
    )
    key = "found.one_exit" if exits.may_be_more else "found.exit"
    cells = " ".join(map(str, exits.cells))
    parts.append(Message(key if exits.is_sure else "found.exit_guess", cells=cells))
    parts += [Message("found.one_row", table=it) for it in found.tables_of_one_row]
    return parts + found.notes()


def _text(value: str | None) -> str | None:
    return None if value is None else unquoted(value)[:_LONGEST_VALUE]


def _changes(found: Inference) -> Iterator[Change]:
    """Another table, or a list, may have its two numbers the other way round."""
    called = {visit.cell for visit in found.visits}
    changes = list(_net_changes(found))
    tables = {table.name for table in found.search.tables}
    touched: dict[str, set[RowCol]] = {}
    for change in changes:
        if change.step >= 0:
            touched.setdefault(change.holder, set()).add(change.cell)
    is_turned = {found.ground.name: False}
    for table in found.search.tables:
        if table.has_one_row:  # each write shows in every row, which says nothing of its order
            is_turned.setdefault(
                table.name, len(table.values) == found.ground.cols != found.ground.rows
            )
    for holder, cells in touched.items():
        straight = len(cells & called)
        turned = len({cell[::-1] for cell in cells} & called)
        is_tie_turned = straight == turned and found.is_swapped and holder not in tables
        if straight or turned:
            is_turned.setdefault(holder, turned > straight or is_tie_turned)
    for step, holder, (a, b), old, new in changes:
        if holder in is_turned:
            yield Change(
                step, holder, (b, a) if is_turned[holder] else (a, b), _text(old), _text(new)
            )


def _net_changes(found: Inference) -> Iterator[Change]:
    """Yield the changes to holders. A list that has a cell twice, or moves it, still has it."""
    held = Counter[tuple[str, RowCol]]()
    for (_, holder), group in groupby(found.search.changes, lambda it: it[:2]):
        if holder not in found.search.lists:
            yield from group
            continue
        had = dict[RowCol, bool]()
        last = dict[RowCol, Change]()
        for change in group:
            had.setdefault(change.cell, held[holder, change.cell] > 0)
            held[holder, change.cell] += 1 if change.new else -1
            last[change.cell] = change
        yield from (it for cell, it in last.items() if had[cell] != (held[holder, cell] > 0))


def _printed(found: Inference, last_step: int) -> Iterator[tuple[int, str]]:
    """What came after the search goes with its last step."""
    own = [each is found.search for each in found.log.recursions].index(True) + 1
    for begun, step, text in found.log.printed:
        is_within = begun == own and step is not None
        yield -1 if begun < own else min(step or 0, last_step) if is_within else last_step, text
