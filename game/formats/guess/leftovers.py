"""A reading must account for its file: every other line is a stated number, prose or code."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game.formats.guess.solved import route_mark
from game.formats.read.lines import GAPS, TERRAIN, bare, is_prose, is_rule, numbers_in
from game.formats.sheet import Sheet, is_copy
from game.jobs import paced
from game.strings import Refusal

_CODE = re.compile(r"[=;(){}\[\]<>]|^\s*+(?://|/?\*|#(?: [^#]*+)?$)")
_QUOTED = re.compile(r""""[^"\n]*+"|'[^'\n]*+'|(?://|#).*""")
_MOST_TEXT_REREAD = 8_000_000  # characters, so that a file of endless copies is soon refused


class Leftovers(NamedTuple):
    number_lines: dict[int, list[int]]  # by line number
    doubt: Refusal | None  # about the first line that looks like data


def leftovers(sheet: Sheet, lift: Callable[[str], Sheet]) -> Leftovers:
    """`lift` finds the grid in a text, so that copies of the same grid can be passed over."""
    if sheet.second_grid:
        return Leftovers({}, Refusal("read.two_grids", line=sheet.second_grid))
    text, reread = sheet.around, 0
    while True:
        numbers, data_line = _sort_lines(text, sheet)
        if data_line is None:
            return Leftovers(numbers, _column_names(sheet))
        try:
            other = lift(text)
        except Refusal:
            other = None
        reread += len(text)
        if other is None or len(other.rows) < 2 or reread > _MOST_TEXT_REREAD:
            return Leftovers({}, Refusal("read.left_over", line=data_line))
        if not (is_copy(sheet, other) or _is_another_route(sheet, other)):
            later = max(sheet.line_numbers[0], other.line_numbers[0])
            return Leftovers({}, Refusal("read.two_grids", line=later))
        text = other.around


def _sort_lines(text: str, sheet: Sheet) -> tuple[dict[int, list[int]], int | None]:
    """The lines of bare numbers, and the first line that looks like data."""
    number_lines: dict[int, list[int]] = {}
    depth = 0
    for number, line in enumerate(paced(text.split("\n")), 1):
        is_inside_brackets = depth > 0
        if sheet.is_in_code:
            code = _QUOTED.sub("", line)
            depth = max(0, depth + sum(map(code.count, "([{")) - sum(map(code.count, ")]}")))
        if is_inside_brackets or not line.strip(GAPS):
            continue
        numbers = numbers_in(line)
        if len(numbers) == 1 and len(bare(line)) > 2 and set(bare(line)) <= set("0123"):
            return number_lines, number
        if len(numbers) > 2 and max(numbers) < 2 and not is_rule(line):
            return number_lines, number
        if numbers:
            number_lines[number] = numbers
        elif _is_data(line, sheet) and not (sheet.is_in_code and _CODE.search(line)):
            return number_lines, number
    return number_lines, None


def _is_data(line: str, sheet: Sheet) -> bool:
    """Several numbers, or the symbols of a row, with no word among them."""
    if is_rule(line) or is_prose(line):
        return False
    symbols = set(bare(line))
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
    """`solve --solver all` prints the same maze once for each route."""
    mark = route_mark(sheet)
    if not mark or len(sheet.text) != len(other.text):
        return False
    return all(
        mark in pair for pair in zip(sheet.text, other.text, strict=True) if len({*pair}) > 1
    )
