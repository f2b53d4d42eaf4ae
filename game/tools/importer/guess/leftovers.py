"""A reading must account for its file: every other line is a stated number, prose or code."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.jobs import paced
from game.strings import Refusal
from game.tools.importer.guess.solved import route_mark
from game.tools.importer.sheet import Sheet, is_copy, without_lines
from game.tools.importer.text.lines import GAPS, TERRAIN, bare, is_prose, is_rule, numbers_in

_CODE = re.compile(r"[=;(){}\[\]<>]|^\s*+(?://|/?\*|#(?: [^#]*+)?$)")
_QUOTED = re.compile(r""""[^"\n]*+"|'[^'\n]*+'|(?://|#).*""")
_MOST_TEXT_REREAD = 8_000_000  # characters, so that a file of endless copies is soon refused
_MOST_MAZES, _MOST_DATA_LINES = 99, 100


class Leftovers(NamedTuple):
    number_lines: dict[int, list[int]]  # by line number
    data_lines: list[int]  # those that look like data, and belong to no grid
    others: list[Sheet]  # the file's other mazes
    around: str  # the text without any of them
    doubt: Refusal | None


def leftovers(sheet: Sheet, sheet_in: Callable[[str], Sheet]) -> Leftovers:
    """Sort out what a file has besides its grid.

    `sheet_in` finds the grid in a text, so that other mazes and copies can be told apart.
    """
    others = list(sheet.rivals)
    reread = 0
    taken = (line - 1 for other in others for line in other.line_numbers)
    text = without_lines(sheet.around.split("\n"), taken) if others else sheet.around
    while True:
        numbers, data_lines = _sort_lines(text, sheet)
        reread += len(text)
        if not data_lines or reread > _MOST_TEXT_REREAD or len(others) == _MOST_MAZES:
            break
        try:
            other = sheet_in(text)
        except Refusal:
            break
        if len(other.rows) < 2:
            break
        if not (is_copy(sheet, other) or _is_another_route(sheet, other)):
            others.append(other)
        text = other.around
    doubt = Refusal("read.left_over", line=data_lines[0]) if data_lines else _column_names(sheet)
    return Leftovers(numbers, data_lines, others, text, doubt)


def _sort_lines(text: str, sheet: Sheet) -> tuple[dict[int, list[int]], list[int]]:
    """Return the lines of bare numbers, and the lines that look like data."""
    number_lines: dict[int, list[int]] = {}
    data_lines: list[int] = []
    depth = 0
    for number, line in enumerate(paced(text.split("\n")), 1):
        is_inside_brackets = depth > 0
        if sheet.is_in_code:
            code = _QUOTED.sub("", line)
            depth = max(0, depth + sum(map(code.count, "([{")) - sum(map(code.count, ")]}")))
        if is_inside_brackets or not line.strip(GAPS):
            continue
        numbers = numbers_in(line)
        is_row = len(numbers) == 1 and len(bare(line)) > 2 and set(bare(line)) <= set("0123")
        if is_row or (len(numbers) > 2 and max(numbers) < 2 and not is_rule(line)):
            data_lines.append(number)
        elif numbers:
            number_lines[number] = numbers
        elif _is_data(line, sheet) and not (sheet.is_in_code and _CODE.search(line)):
            data_lines.append(number)
        if len(data_lines) > _MOST_DATA_LINES:
            break
    return number_lines, data_lines


def _is_data(line: str, sheet: Sheet) -> bool:
    """Tell whether a line has several numbers, or the symbols of a row, and no word."""
    if is_rule(line) or is_prose(line):
        return False
    symbols = set(bare(line))
    if len(line.strip()) == sheet.cols > 2 and symbols <= set(sheet.symbols):
        return True
    has_its_terrain = symbols & set(TERRAIN) & set(sheet.symbols) and not _CODE.search(line)
    is_like_a_row = len(line.strip()) > 2 and (len(symbols & set(TERRAIN)) > 1 or has_its_terrain)
    is_a_date = re.fullmatch(r"\W*+\d{1,4}([-/.])\d\d?\1\d{1,4}(?: \d\d?:[\d:]++)?\W*+", line)
    return bool(is_like_a_row or len(re.findall(r"\d+", line)) > 1) and not is_a_date


def _column_names(sheet: Sheet) -> Refusal | None:
    """A name above each column of numbers makes a table, unless the names only count them."""
    if sheet.separator not in (",", ";", "\t") or sheet.line_numbers[0] < 2:
        return None
    above = sheet.line_numbers[0] - 1
    names = [
        name.strip(GAPS) for name in sheet.around.split("\n")[above - 1].split(sheet.separator)
    ]
    stems = {name.rstrip("0123456789") for name in names}
    is_table = len(names) == sheet.cols and all(names) and len(stems) > 1
    return Refusal("read.table", line=above) if is_table and sheet.symbols.isdigit() else None


def _is_another_route(sheet: Sheet, other: Sheet) -> bool:
    """Tell whether a grid is the same maze again, as `solve --solver all` prints it."""
    mark = route_mark(sheet)
    if not mark or len(sheet.text) != len(other.text):
        return False
    return all(
        mark in pair for pair in zip(sheet.text, other.text, strict=True) if len({*pair}) > 1
    )
