"""Grids of symbols or digits, a row a line: run together, spaced, or from a spreadsheet."""

import csv
import re

from game.jobs import paced
from game.maze import check_size
from game.strings import Message, Refusal
from game.tools.importer.border import is_frame
from game.tools.importer.sheet import Sheet, without_lines
from game.tools.importer.symbols import (
    FLOOR_SYMBOLS,
    WALL_SYMBOLS,
    Names,
    either_case,
    is_whole_decimal,
)
from game.tools.importer.text.block import find_block
from game.tools.importer.text.labels import without_labels
from game.tools.importer.text.lines import GAPS, is_prose

_WALLS = either_case(WALL_SYMBOLS)
_VISIBLE_FLOORS = either_case(FLOOR_SYMBOLS).replace(" ", "")


def sheet_in(text: str, named: str) -> Sheet:
    """Return a grid of plain characters.

    `named` has the symbols that the header or the user has given a meaning.
    """
    lines = without_labels(text.split("\n"))
    block = find_block(lines, named)
    around = without_lines(lines, block)
    indent = min(len(lines[at]) - len(lines[at].lstrip("\t")) for at in block)
    unindented = [lines[at][indent:] for at in block]
    used = (gap for gap in "\t,;" if 2 * sum(gap in line for line in unindented) >= len(block))
    if separator := next(used, None):
        sheet = _spreadsheet(lines, block, separator, around, _WALLS + named)
    else:
        sheet = _typed(lines, block, around, _WALLS + named)
    is_one_line = min(len(sheet.rows), sheet.cols) < 2
    is_marked = not sheet.names and {"S", "E"} <= set(sheet.symbols.upper())
    if not sheet.cols or (is_one_line and not is_marked and not named):
        raise Refusal("read.no_maze")  # a rule or a number in some prose
    return sheet


def _spreadsheet(
    lines: list[str], block: list[int], separator: str, around: str, walls: str
) -> Sheet:
    check_size(len(block), lines[block[0]].strip(GAPS).count(separator) + 1)
    names = Names()

    def split(at: int) -> str:
        try:
            cells = next(csv.reader([lines[at]], delimiter=separator, skipinitialspace=True))
        except csv.Error:
            raise Refusal("read.table", line=at + 1) from None
        return names.row(cells, at + 1)

    rows = {at: split(at) for at in paced(block)}
    is_blank = [separator in line and not line.strip(GAPS) for line in paced(lines)]
    if _has_blank_rows(list(rows.values()), walls):
        rows |= {at: split(at) for at in _blank_rows(block, is_blank)}
    block = sorted(rows)
    trimmed, inferred = _without_margins([rows[at] for at in block], walls)
    if skipped := [at for at in range(block[0], block[-1]) if is_blank[at] and at not in rows]:
        inferred.append(Message("inferred.skipped", line=skipped[0] + 1))
    numbers = [at + 1 for at in block]
    return Sheet(trimmed, numbers, around, names, separator=separator, inferred=inferred)


def _has_blank_rows(rows: list[str], walls: str) -> bool:
    """Tell whether a row with nothing in it is floor. With a frame it is only an empty row."""
    return _space_is_floor(rows) and not _is_framed(rows, walls)


def _blank_rows(block: list[int], is_blank: list[bool]) -> list[int]:
    """Return the blank rows within the block, or next to it."""
    first, last = block[0], block[-1]
    while first > 0 and is_blank[first - 1]:
        first -= 1
    while last + 1 < len(is_blank) and is_blank[last + 1]:
        last += 1
    return [at for at in range(first, last + 1) if is_blank[at]]


def _typed(lines: list[str], block: list[int], around: str, walls: str) -> Sheet:
    rows = [lines[at].expandtabs() for at in block]
    numbers = [at + 1 for at in block]
    if _are_spaced_cells(rows):
        names = Names()
        rows = [
            names.row(row.split(), line) for row, line in zip(paced(rows), numbers, strict=True)
        ]
        return Sheet(rows, numbers, around, names, separator=" ")

    if _has_blank_rows(rows, walls):
        is_blank = [line == " " * len(rows[0]) for line in lines]
        block = sorted(block + _blank_rows(block, is_blank))
        rows = [lines[at].expandtabs() for at in block]
        numbers = [at + 1 for at in block]
        if (lost := _lone_empty_line(numbers)) is not None:
            raise Refusal("read.empty_row", line=lost)
    rows, inferred = _without_margins(rows, walls)
    if max(map(len, rows)) > 2 and _odd_columns_are_blank(rows):
        inferred.append(Message("inferred.spaced"))
        return Sheet([row[::2] for row in rows], numbers, around, separator=" ", inferred=inferred)
    if (halved := _halved(rows, walls)) is not None:
        inferred.append(Message("inferred.doubled"))
        return Sheet(halved, numbers, around, widths=(2, 2), inferred=inferred)
    return Sheet(rows, numbers, around, inferred=inferred)


def _are_spaced_cells(rows: list[str]) -> bool:
    """Tell whether the spaces only part the cells, so that none of them is floor."""
    first = rows[0].split()
    if len(first) < 2:
        return False
    if all(map(is_whole_decimal, first)):
        return True
    if all(len(cells := row.split()) == len("".join(cells)) for row in paced(rows)):
        return _has_visible_floor(rows)
    # Long cells, such as -1 or true. A run of walls is not one.
    are_as_many = all(len(row.split()) == len(first) for row in paced(rows))
    kinds = set(" ".join(rows).split())
    return are_as_many and all(_is_word_or_number(cell) for cell in kinds if len(cell) > 1)


def _is_word_or_number(cell: str) -> bool:
    return is_prose(cell) or re.fullmatch(r"-\d+|\d*[04-9]\d*(?:\.\d+)?", cell) is not None


def _lone_empty_line(numbers: list[int]) -> int | None:
    """An empty line among the rows, unless there is one after every row."""
    skipped = [number + 1 for at, number in enumerate(numbers[:-1]) if numbers[at + 1] > number + 1]
    return skipped[0] if 0 < len(skipped) < len(numbers) - 1 else None


def _has_visible_floor(rows: list[str]) -> bool:
    text = "".join(rows)
    if "*" in text and any(wall in text for wall in "xX#"):
        return True
    return sum(map(text.count, set(_VISIBLE_FLOORS))) > ("P" in text)  # Pac-Man's one dot


def _space_is_floor(rows: list[str]) -> bool:
    return any(" " in row.strip() for row in rows) or not _has_visible_floor(rows)


def _extent(rows: list[str]) -> tuple[int, int]:
    """Return the first column with a symbol in it, and the one after the last."""
    filled = [row for row in rows if row.strip()] or [""]
    return min(len(row) - len(row.lstrip()) for row in filled), max(len(r.rstrip()) for r in filled)


def _is_framed(rows: list[str], walls: str) -> bool:
    """Tell whether the outermost symbols are mostly wall, on every side."""
    left, right = _extent(rows)
    rows = [row.ljust(right)[left:right] for row in rows]
    if min(len(rows), right - left) < 3:
        return False
    step = 2 if right - left > 4 and _odd_columns_are_blank(rows) else 1
    sides = [rows[0][::step], rows[-1][::step], *("".join(r[end] for r in rows) for end in (0, -1))]
    counts = [sum(map(side.count, set(walls))) for side in sides]
    has_open_side = any(2 * count < len(side) for count, side in zip(counts, sides, strict=True))
    return is_frame(sum(counts), sum(map(len, sides))) and not has_open_side


def _odd_columns_are_blank(rows: list[str]) -> bool:
    return not any(row[1::2].strip() for row in rows)


def _is_column_of_wall(rows: list[str], col: int, walls: str) -> bool:
    return 2 * sum(row[col : col + 1] in walls for row in rows if len(row) > col) > len(rows)


def _without_margins(rows: list[str], walls: str) -> tuple[list[str], list[Message]]:
    """Drop indentation and stray spaces, and keep the spaces that are cells."""
    if not _space_is_floor(rows):
        return [row.strip() for row in rows], []
    left, right = _extent(rows)
    inferred = []
    if not _is_framed(rows, walls):
        if len(set(map(len, rows))) == 1:
            if (left, right) != (0, len(rows[0])):
                inferred.append(Message("inferred.margin_is_floor"))
            return rows, inferred
        if left:
            inferred.append(Message("inferred.margin_is_indent"))
    return [row[left:right] for row in rows], inferred


def _halved(rows: list[str], walls: str) -> list[str] | None:
    """Return the rows at one character a cell, if they are written with two."""
    width = max(map(len, rows))
    if width < 6 or width % 2 or len(rows) < 3 or any("1" in row for row in rows):
        return None
    if not _is_column_of_wall(rows, 0, walls):
        return None
    if sum(row.upper().count("X") for row in rows) == 1:  # the exit
        walls = walls.replace("X", "").replace("x", "")
    halved = []
    for row in paced(rows):
        row = row.ljust(len(row) + len(row) % 2)
        firsts = row[::2]
        seconds = row[1::2]
        if firsts != seconds:
            pairs = [_one_of(*pair, walls) for pair in zip(firsts, seconds, strict=True)]
            if "" in pairs:
                return None
            firsts = "".join(pairs)
        halved.append(firsts)
    is_solid = [[symbol in walls for symbol in row] for row in paced(halved)]
    # Doubled downwards as well, it is a maze of wide corridors.
    return None if is_solid[::2] == is_solid[1::2] else halved


def _one_of(first: str, second: str, walls: str) -> str:
    """Return the cell that two characters make: a symbol twice, or a marker beside floor.

    Else "".
    """
    if first == second:
        return first
    markers = [symbol for symbol in (first, second) if symbol not in either_case(FLOOR_SYMBOLS)]
    if not markers:
        return (first + second).strip()[0]
    return markers[0] if len(markers) == 1 and markers[0] not in walls else ""
