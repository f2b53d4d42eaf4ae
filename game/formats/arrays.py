"""Grids as JSON, or as an array pasted from C, Java or Python.

Nothing is executed, and no parser that calls itself sees the text: rows are found by pattern.
"""

import re
from typing import NamedTuple

from game.formats.plain import row_of
from game.formats.sheet import Sheet
from game.jobs import paced
from game.maze import check_size
from game.strings import Refusal

_STRING = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_CODE_OR_COMMENT = re.compile(
    rf"""((?:{_STRING}|[^"'#/]++)++)|(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)""",
)
_WRAPPER = re.compile(r"\.toCharArray\(\)|\bnew \w++ ?\[\]|\blist(?=\()")
_CELL = r"""[\w.+-]++|"(?:[^"\\\n]|\\u\w{4}|\d)?"|'(?:[^'\\\n]|\\u\w{4})?'"""
_ROW = re.compile(rf"[\[{{(](?P<cells>(?:[\s,]*+(?:{_CELL}))++)[\s,]*+[\]}})]|{_STRING}")
_BETWEEN_ROWS = re.compile(r"[\s,+]*+|\s*+[\])][\s,]*+[\[(]\s*+")
_LONG_STRING = re.compile(r'("""|\'\'\')\\?((?s:.*?))(?:\1|\Z)')
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")


class _Row(NamedTuple):
    begin: int
    end: int
    text: str
    is_string: bool


def unwrap_long_string(text: str) -> str:
    """What triple quotes hold, on the lines where it stood; else the text as it is."""
    for found in _LONG_STRING.finditer(text) if '"""' in text or "'''" in text else ():
        if found[2].count("\n") > 1:
            return "\n" * text.count("\n", 0, found.start()) + found[2]
    return text


def lift(text: str) -> Sheet | None:
    if not any(bracket in text for bracket in "[{(") and '"' not in text:
        return None
    code = _CODE_OR_COMMENT.sub(lambda part: part[1] or "\n" * part[0].count("\n"), text)
    code = _WRAPPER.sub("", code)
    runs = sorted(_runs_of_rows(code), key=_cell_count, reverse=True)
    if not runs or not _outweighs_the_rest(runs[0], text):
        return None
    rows = runs[0]
    if len(runs) > 1 and _is_rival(runs[1], rows):
        later = max(rows[0].begin, runs[1][0].begin)
        raise Refusal("read.two_grids", line=code.count("\n", 0, later) + 1)
    _refuse_broken_off(code, rows)
    check_size(1, _cell_count(rows))

    symbols: list[str] = []
    numbers: list[int] = []
    line, counted_to = 1, 0
    for row in paced(rows):
        line += code.count("\n", counted_to, row.begin)
        counted_to = row.begin
        # A lone list or string holds the whole grid, a row a line.
        parts = row.text.split("\n") if row.is_string or len(rows) == 1 else [row.text]
        for extra_lines, part in enumerate(parts):
            if part if row.is_string else part.strip(", \t"):
                numbers.append(line + (0 if row.is_string else extra_lines))
                cells = part if row.is_string else _cells(part, numbers[-1], len(symbols))
                symbols.append(cells)
    if len(symbols) < 2:
        return None
    # Comments often say what the symbols mean; bare numbers in them are not a header.
    comments = [f"// {part[0]}" for part in paced(_CODE_OR_COMMENT.finditer(text)) if not part[1]]
    around = [code[: rows[0].begin], code[rows[-1].end :], *comments]
    return Sheet(symbols, numbers, "\n".join(around), is_in_code=True)


def _runs_of_rows(code: str) -> list[list[_Row]]:
    """Lists and strings, grouped where nothing but commas stands between them."""
    runs: list[list[_Row]] = []
    for found in paced(_ROW.finditer(code)):
        is_string = found["cells"] is None
        row = _Row(*found.span(), _unquoted(found[0]) if is_string else found["cells"], is_string)
        last = runs[-1][-1] if runs else None
        if last and last.is_string == is_string and _BETWEEN_ROWS.fullmatch(code, last.end, row[0]):
            runs[-1].append(row)
        else:
            runs.append([row])
    return [run for run in runs if _is_grid(run)]


def _is_grid(run: list[_Row]) -> bool:
    """Several rows of several cells: not a name, nor the quoted cells of a spreadsheet."""
    if len(run) == 1:
        return run[0].text.strip().count("\n") > 0
    return _cell_count(run) > len(run) and sum(len(row.text) > 1 for row in run) > len(run) // 2


def _cell_count(run: list[_Row]) -> int:
    def width(row: _Row) -> int:
        if row.is_string:
            return len(row.text)
        return row.text.rstrip(", \n").count(",") + 1 if "," in row.text else len(row.text.split())

    return sum(map(width, run))


def _is_rival(other: list[_Row], rows: list[_Row]) -> bool:
    """Whether it is a second maze, as a list of moves or of cells, two numbers each, is not."""
    count = _cell_count(other)
    if count == 2 * len(other) and _cell_count(rows) > 2 * len(rows):
        return False
    return len(other) >= min(3, len(rows)) and 2 * count > _cell_count(rows)


def _outweighs_the_rest(run: list[_Row], text: str) -> bool:
    """False for a few numbers in brackets above a plain grid."""
    plain_rows = re.findall(r"(?m)^[^\[\]{}()\"'\n=/a-df-rt-vyz]{3,}+$", text)
    symbols = sum(
        len(row) - row.count(",") - row.count(" ") - 2 * row.count(".0") for row in plain_rows
    )
    return 2 * _cell_count(run) > symbols


def _refuse_broken_off(code: str, rows: list[_Row]) -> None:
    """The rows must be all that their brackets hold."""
    before, after = code[: rows[0].begin].rstrip(), code[rows[-1].end :].lstrip(", \t\n")
    line = code.count("\n", 0, len(code) - len(after)) + 1
    if before.endswith(("[", "{", "(")) and not after.startswith(("]", "}", ")")):
        raise Refusal("read.broken_array", line=line)
    if before.endswith(",") or after.startswith(("[", "{")):
        first_line = code.count("\n", 0, len(before)) + 1
        raise Refusal("read.broken_array", line=first_line if before.endswith(",") else line)


def _cells(items: str, line: int, row: int) -> str:
    if '"' in items or "'" in items:
        return row_of(map(_unquoted, re.findall(_CELL, items)), line, row)
    return row_of(items.replace(",", " ").split(), line, row)


def _unquoted(item: str) -> str:
    if item[0] not in "\"'":
        return item
    inside = item[1:].removesuffix(item[0])
    return _ESCAPE.sub(_unescaped, inside) if "\\" in inside else inside


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) == 5 else {"n": "\n", "r": ""}.get(code, code)
