"""Which table is the maze, which number is the row, and which values are walls."""

import ast
import re
from collections import Counter
from collections.abc import Collection, Hashable, Iterator
from enum import Enum
from typing import NamedTuple

from game.strings import Refusal
from game.tracer.infer.cells import Keys, Visit, gone_on_from
from game.tracer.results import RowCol
from game.tracer.run.holders import ABSENT, AttributeTable, Table
from game.tracer.run.recorder import Search
from game.tracer.run.source import Source

_MAZE_NAME = re.compile("maze|lab|grid|board|map|wall", re.IGNORECASE)
_MARKS_NAME = re.compile("vis|seen|sol|path|dist|mark|res|memo|step", re.IGNORECASE)
_SHARE_INSIDE = 0.8
_MOST_FLOOR_VALUES = 4  # with more, and no wall among the rest, the numbers are wall bits or costs


class Walls(NamedTuple):
    values: tuple[Hashable, ...]  # the usual one first
    floor: Hashable
    is_sure: bool


def beside(cell: RowCol) -> list[RowCol]:
    row, col = cell
    return [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]


def cells_of(table: Table) -> Iterator[RowCol]:
    return ((row, col) for row in range(table.rows) for col in range(table.cols))


def border_of(table: Table) -> list[RowCol]:
    return [
        (r, c) for r, c in cells_of(table) if r in (0, table.rows - 1) or c in (0, table.cols - 1)
    ]


def counts_of(table: Table) -> Counter[Hashable]:
    return Counter(value for row in table.first for value in row[: table.cols])


def value_text(value: object) -> str:
    return value.name if isinstance(value, Enum) else str(value)


def value_in_code(value: object) -> str:
    return repr(value) if isinstance(value, str) else value_text(value)


def find_grid(
    search: Search, keys: Keys, visits: list[Visit], source: Source
) -> tuple[Table, bool]:
    """The table whose values best explain where calls go on, and whether `keys[1]` is its row."""
    if _counts_from_one(keys, source.text):
        raise Refusal("trace.from_one", function=search.name)
    went_on = gone_on_from(visits) or {visits[0].cell}
    words = [re.escape(key) + r"[^\[\],]*" for key in keys]
    written = [
        len(re.findall(rf"\[\s*{a}(?:\]\s*\[|,)\s*{b}\]", source.text))
        for a, b in (words, words[::-1])
    ]
    ranked, own_text = [], ast.unparse(source.functions[search.name])
    for table in (holder for holder in search.holders if isinstance(holder, Table)):
        counts = counts_of(table)
        for is_swapped in False, True:
            cells = {(b, a) if is_swapped else (a, b) for a, b in went_on}
            inside = [
                (r, c)
                for r, c in cells
                if -table.rows <= r < table.rows and -table.cols <= c < table.cols
            ]
            if len(inside) < _SHARE_INSIDE * len(cells):
                continue
            passed = {table.at(r % table.rows, c % table.cols) for r, c in inside}
            met = [table.at(*near) for near in {near for cell in cells for near in beside(cell)}]
            explained = sum(value not in passed and counts[value] > 1 for value in met)
            is_plain = not isinstance(table, AttributeTable) and len(passed) <= _MOST_FLOOR_VALUES
            if explained or is_plain:
                is_marks, is_maze = (
                    bool(it.search(table.name)) for it in (_MARKS_NAME, _MAZE_NAME)
                )
                is_as_written = written[is_swapped] > written[not is_swapped]
                is_named = table.written(*(keys[::-1] if is_swapped else keys)) in own_text
                looks = (
                    len(counts) > 1,
                    not is_marks,
                    len(inside) == len(cells),
                    is_named and is_maze,
                    explained > 0,
                )
                ranked.append(((*looks, is_maze, is_as_written, explained), table, is_swapped))
    if not ranked:
        raise Refusal("trace.no_grid", function=search.name)
    return max(ranked, key=lambda each: each[0])[1:]


def _counts_from_one(keys: Keys, text: str) -> bool:
    """It always takes 1 from both numbers when it looks a cell up."""
    key = "(?:{}|{})".format(*map(re.escape, keys))
    shifts = re.findall(rf"\[{key}([^\[\],]*)(?:\]\[|,){key}([^\[\],]*)\]", text.replace(" ", ""))
    return ("-1", "-1") in shifts and ("", "") not in shifts and ("+1", "") not in shifts


def find_walls(
    table: Table, visits: list[Visit], exits: Collection[RowCol], asked: str | None
) -> Walls:
    """A wall is a value from which the search never goes on."""
    counts, start = counts_of(table), visits[0].cell
    went_on = gone_on_from(visits)
    on = Counter(table.at(*cell) for cell in went_on)
    off = Counter(
        table.at(*near) for near in {near for cell in went_on for near in beside(cell)} - went_on
    )
    ends = {table.at(*cell) for cell in [start, *exits]}
    usual = [value for value, count in counts.most_common() if count > 1 or value not in ends]
    passed = sorted(
        (value for value in usual if on[value]), key=lambda it: -on[it] / (on[it] + off[it])
    )
    if asked is not None:
        named = [value for value in counts if asked in (value_text(value), value_in_code(value))]
        if not named:
            raise Refusal("read.no_such_wall", wall=asked)
        others = [value for value in [*passed, *usual, *counts] if value not in named]
        return Walls(tuple(named), others[0] if others else ABSENT, True)
    floor = (
        passed
        or [it for it in usual if it == table.at(*start)]
        or [it for it in usual if it != "#"]
        or [*counts]
    )[0]
    never = [value for value in usual if not on[value] and value != floor]
    never = [value for value in never if value not in ends] or never
    if never:
        never.sort(key=lambda value: -off[value])
        return Walls(tuple(never), floor, off[never[0]] > 0 and bool(passed))
    if not (others := [value for value in usual if value != floor]):
        return Walls((), floor, False)
    # It goes on from every value, so either it walks through walls or it has none.
    frame = Counter(table.at(*cell) for cell in border_of(table)).most_common(1)[0]
    is_framed = frame[1] >= len(border_of(table)) - 2 and min(table.rows, table.cols) > 3
    wall = "#" if "#" in counts else frame[0] if is_framed else others[0]
    floor = next(value for value in [floor, *others] if value != wall)
    is_mostly_refused = off[wall] >= max(3, 2 * on[wall]) and on[floor] > 2 * off[floor]
    return Walls((wall,), floor, wall == "#" or is_framed or is_mostly_refused)
