"""Which table is the maze, and which number of a cell is its row."""

import re
from collections import Counter

from game.strings import Refusal
from game.tools.tracer.infer.cells import CellKeys, Visit, gone_on_from
from game.tools.tracer.log import Facts, Recursion, RowCol, Table

_MAZE_NAME = re.compile("maze|lab|grid|board|map|wall", re.IGNORECASE)
_MARKS_NAME = re.compile("vis|seen|sol|path|dist|mark|res|memo|step", re.IGNORECASE)
_SHARE_INSIDE = 0.8
_MOST_FLOOR_VALUES = 4  # with more, and no wall among the rest, the numbers are wall bits or costs
_LINE_ENDS = "''", r"'\n'", r"'\r'"  # what is left of the end of a line in a file


class SearchedGrid:
    """A table, read as cells."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.name = table.name
        self.rows, self.cols = len(table.values), max(map(_length, table.values))
        self.cells = [(row, col) for row in range(self.rows) for col in range(self.cols)]
        self.counts = Counter(value for row in table.values for value in row[: self.cols] if value)

    def at(self, cell: RowCol) -> str | None:
        """Return a cell's value, or None outside the grid and past the end of a short row."""
        row, col = cell
        values = self.table.values
        is_inside = 0 <= row < self.rows and 0 <= col < min(len(values[row]), self.cols)
        return (values[row][col] or None) if is_inside else None

    def border(self) -> list[RowCol]:
        return [(r, c) for r, c in self.cells if r in (0, self.rows - 1) or c in (0, self.cols - 1)]


def _length(row: list[str]) -> int:
    length = len(row)
    while length > 1 and row[length - 1] in _LINE_ENDS:
        length -= 1
    return length


def beside(cell: RowCol) -> list[RowCol]:
    row, col = cell
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def find_grid(
    search: Recursion, keys: CellKeys, visits: list[Visit], facts: Facts
) -> tuple[SearchedGrid, bool]:
    """Return the table that best explains where calls go on, and whether `keys[1]` is its row."""
    name = search.function.name
    indexes = [(row, col) for _, _, row, col in facts.lookups]
    if _counts_from_one(keys, indexes):
        raise Refusal("trace.from_one", function=name)
    went_on = gone_on_from(visits) or {visits[0].cell}
    written = [
        sum(row.startswith(a) and col.startswith(b) for row, col in indexes)
        for a, b in (keys, keys[::-1])
    ]
    own = {f"{table}[{row}][{col}]" for inside, table, row, col in facts.lookups if inside == name}
    ranked = []
    for ground in map(SearchedGrid, search.tables):
        rows = ground.rows
        cols = ground.cols
        table = ground.table
        for is_swapped in False, True:
            cells = {(b, a) if is_swapped else (a, b) for a, b in went_on}
            inside = [(r, c) for r, c in cells if -rows <= r < rows and -cols <= c < cols]
            if len(inside) < _SHARE_INSIDE * len(cells):
                continue
            passed = {ground.at((r % rows, c % cols)) for r, c in inside}
            met = [ground.at(near) for near in {near for cell in cells for near in beside(cell)}]
            explained = sum(it not in passed and ground.counts[it or ""] > 1 for it in met)
            if explained or (not table.is_part and len(passed) <= _MOST_FLOOR_VALUES):
                is_maze = bool(_MAZE_NAME.search(table.name))
                looks = (
                    len(ground.counts) > 1,
                    not _MARKS_NAME.search(table.name),
                    len(inside) == len(cells),
                    is_maze and table.cell.format(*keys[:: -1 if is_swapped else 1]) in own,
                    explained > 0,
                    is_maze,
                    written[is_swapped] > written[not is_swapped],
                    explained,
                )
                ranked.append((looks, ground, is_swapped))
    if not ranked:
        raise Refusal("trace.no_grid", function=name)
    return max(ranked, key=lambda each: each[0])[1:]


def _counts_from_one(keys: CellKeys, indexes: list[tuple[str, str]]) -> bool:
    """Tell whether it always takes 1 from both numbers when it looks a cell up."""
    shifts = {
        (row.removeprefix(a), col.removeprefix(b))
        for row, col in indexes
        for a, b in (keys, keys[::-1])
        if row.startswith(a) and col.startswith(b)
    }
    return (" - 1", " - 1") in shifts and shifts.isdisjoint([("", ""), (" + 1", "")])
