"""What a runtime is told to do in one run, as words with spaces between them."""

from collections.abc import Iterator, Sequence

from game.tools.tracer.calls import marked_numbers
from game.tools.tracer.compiled.program import Procedure, Program
from game.tools.tracer.compiled.tables import ANY, word_of
from game.tools.tracer.log import Planting, Rows, Table, Task

LINES_A_STEP = 10  # so many lines that are not recorded cost as much as one that is


def recursive_number(program: Program, function: Procedure) -> int:
    """Return 0 if it does not recurse. Recursive functions of one name have one number."""
    names = [it.name for it in program.recursive]
    return names.index(function.name) + 1 if function in program.recursive else 0


def order_for(
    task: Task, program: Program, awaited: Procedure | None, tables: Sequence[Table], is_late: bool
) -> str:
    """Return the order that tells a runtime what to do.

    `tables` are the program's own. If it `is_late`, the maze is planted as the search begins.
    """
    named = [recursive_number(program, it) for it in program.recursive if it.name == task.function]
    numbers = [
        next(iter(named), 0) if task.function else -1,
        task.number or 0,
        task.is_detailed,
        task.notes_arguments,
        program.procedures.index(awaited) if awaited else -1,
        is_late,
        task.records_writes,
        task.records_writes or not task.planting or bool(task.call),  # whether tables are logged
        task.most_steps,
        task.most_other_lines * LINES_A_STEP,
        task.most_depth,
        -1 if task.seed is None else task.seed,
    ]
    given = marked_numbers(task.call[1]) if task.call else []
    words = [str(int(it)) for it in (*numbers, len(given), *given)]
    for own, new in _plantings(task.planting, tables) if task.planting else ():
        cols = max(map(len, own))
        words += str(len(own)), str(cols)
        for row in *own, *new:
            words += [*map(word_of, row), *[ANY] * (cols - len(row))]
    return " ".join(words)


def _plantings(planting: Planting, tables: Sequence[Table]) -> Iterator[tuple[Rows, Rows]]:
    """Yield the grid before and after, and then each table that has the maze in other values."""
    own = planting.own
    new = planting.new
    if list(map(len, own)) != list(map(len, new)):
        return
    yield own, new
    for table in tables:
        values = [row[: len(mine)] for row, mine in zip(table.values, own, strict=False)]
        if list(map(len, values)) == list(map(len, own)) and values != own:
            pairs = {
                it
                for rows in zip(own, values, strict=True)
                for it in zip(*rows, strict=True)
                if it[0]
            }
            spelling = dict(pairs) | {"": ""}
            is_whole = all(it in spelling for row in new for it in row)
            if len(pairs) == len(spelling) - 1 and len({it for _, it in pairs}) > 1 and is_whole:
                yield (
                    [[spelling[it] for it in row] for row in own],
                    [[spelling[it] for it in row] for row in new],
                )
