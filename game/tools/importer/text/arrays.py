"""Grids as JSON, or as an array pasted from C, Java or Python.

Nothing is executed, and no parser that calls itself sees the text: rows are found by pattern.
"""

import re
from typing import NamedTuple

from game.jobs import paced
from game.maze import check_size
from game.strings import Refusal
from game.tools.importer.sheet import Sheet, is_copy
from game.tools.importer.symbols import Names
from game.tools.importer.text.lines import is_prose

_STRING = r""""(?:[^"\\\n]|\\.)*+"?|'(?:[^'\\\n]|\\.)*+'?"""
_CODE_OR_COMMENT = re.compile(
    rf"""((?:{_STRING}|[^"'#/]++)++)|(?:#|//).*|/\*(?s:.*?)(?:\*/|\Z)""",
)
_WRAPPER = re.compile(r"\.toCharArray\(\)|\bnew \w++ ?\[\]|\blist(?=\()")
_CELL = r"""[\w.+-]++|"(?:[^"\\\n]|\\u\w{4}|\d)?"|'(?:[^'\\\n]|\\u\w{4})?'"""
_ROW = re.compile(rf"[\[{{(](?P<cells>(?:[\s,]*+(?:{_CELL}))++)[\s,]*+[\]}})]|{_STRING}")
_BETWEEN_ROWS = re.compile(r"[\s,+]*+|\s*+[\])][\s,]*+[\[(]\s*+")
_LONG_STRING = re.compile(r'("""|\'\'\')\\?((?s:.*?))(?:\1|\Z)')
_OBJECTS = re.compile(r'\[\s*+\[\s*+\{\s*+"\w++"\s*+:')
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)")


class _Row(NamedTuple):
    begin: int
    end: int
    text: str
    is_string: bool


def unwrap_long_string(text: str) -> tuple[str, str]:
    """What triple quotes hold, on the lines where it stood, and the code round them."""
    for found in _LONG_STRING.finditer(text) if '"""' in text or "'''" in text else ():
        lines = found[2].strip().split("\n")
        if len(lines) > 1 and 2 * sum(map(is_prose, lines)) < len(lines):
            code = text[: found.start()] + "\n" * found[0].count("\n") + text[found.end() :]
            return "\n" * text.count("\n", 0, found.start()) + found[2], code
    return text, ""


def sheet_in(text: str) -> Sheet | None:
    """Return the largest array. A table of moves or of cells, two numbers a row, is not a grid."""
    return _sheet_in(text, fewest_columns=3)


def narrow_sheet_in(text: str) -> Sheet | None:
    """Return an array of two columns, for a text that holds nothing wider."""
    return _sheet_in(text, fewest_columns=2)


def _sheet_in(text: str, fewest_columns: int) -> Sheet | None:
    if not any(bracket in text for bracket in "[{(") and '"' not in text:
        return None
    if objects := _OBJECTS.search(text):
        raise Refusal("read.objects", line=text.count("\n", 0, objects.start()) + 1)
    code = _CODE_OR_COMMENT.sub(lambda part: part[1] or _blanked(part[0]), text)
    code = _WRAPPER.sub(lambda wrapper: _blanked(wrapper[0]), code)
    runs = [_without_pairs(run) for run in _runs_of_rows(code)]
    runs = [run for run in runs if _cell_count(run) >= fewest_columns * len(run)]
    if not runs:
        return None
    rows = max(runs, key=lambda run: (_is_varied(run), _cell_count(run)))
    _refuse_broken_off(code, rows)
    check_size(1, _cell_count(rows))
    sheet = _sheet_of(rows, code, _around(text, code, rows[0].begin, rows[-1].end))
    for other in runs if sheet else ():
        if other is not rows and _is_rival(other, rows):
            rival = _sheet_of(other, code, "")
            if rival and sheet and not is_copy(sheet, rival):
                sheet.rivals.append(rival)
    return sheet


def _sheet_of(rows: list[_Row], code: str, around: str) -> Sheet | None:
    symbols: list[str] = []
    numbers: list[int] = []
    names = Names()
    line = 1
    counted_to = 0
    for row in paced(rows):
        line += code.count("\n", counted_to, row.begin)
        counted_to = row.begin
        # A lone list or string holds the whole grid, a row a line.
        parts = row.text.split("\n") if row.is_string or len(rows) == 1 else [row.text]
        for extra_lines, part in enumerate(parts):
            if part if row.is_string else part.strip(", \t"):
                numbers.append(line + (0 if row.is_string else extra_lines))
                symbols.append(part if row.is_string else names.row(_cells(part), numbers[-1]))
    if len(symbols) < 2 or (len(rows) == 1 and max(map(len, symbols)) < 2):
        return None
    return Sheet(symbols, numbers, around, names, is_in_code=True)


def _blanked(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))


def _around(text: str, code: str, begin: int, end: int) -> str:
    """Return the text without the rows.

    Comments among them stay, since they often hold a legend.
    """
    lines = zip(text[begin:end].split("\n"), code[begin:end].split("\n"), strict=True)
    comments = (whole[len(in_code.rstrip()) :] for whole, in_code in paced(lines))
    return text[:begin] + "\n".join(comments) + text[end:]


def _without_pairs(run: list[_Row]) -> list[_Row]:
    """A size or a cell may stand above or below one list a row."""
    wide = [at for at, row in enumerate(run) if row.is_string or _cell_count([row]) > 2]
    return run[wide[0] : wide[-1] + 1] if len(wide) > 1 else run


def _is_varied(run: list[_Row]) -> bool:
    """Tell whether a table's cells differ, as those of a table of marks do not."""
    return any(len(set(row.text if row.is_string else _cells(row.text))) > 1 for row in paced(run))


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
    """Tell whether there are several rows of several cells, and not a name or quoted cells."""
    are_ragged_words = run[0].is_string and len({len(row.text) for row in run}) > 1
    if are_ragged_words and any(is_prose(row.text) for row in paced(run)):
        return False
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
    """Tell whether it could be a second maze. A table of moves has a negative number in it."""
    has_moves = any("-1" in row.text for row in other)
    return len(other) >= min(3, len(rows)) and _is_varied(other) and not has_moves


def _refuse_broken_off(code: str, rows: list[_Row]) -> None:
    """Refuse rows that are not all that their brackets hold."""
    before = code[: rows[0].begin].rstrip()
    after = code[rows[-1].end :].lstrip(", \t\n")
    line = code.count("\n", 0, len(code) - len(after)) + 1
    if before.endswith(("[", "{", "(")) and not after.startswith(("]", "}", ")")):
        raise Refusal("read.broken_array", line=line)
    if before.endswith(",") or after.startswith(("[", "{")):
        first_line = code.count("\n", 0, len(before)) + 1
        raise Refusal("read.broken_array", line=first_line if before.endswith(",") else line)


def _cells(items: str) -> list[str]:
    if '"' in items or "'" in items:
        return list(map(_unquoted, re.findall(_CELL, items)))
    return items.replace(",", " ").split()


def _unquoted(item: str) -> str:
    if item[0] not in "\"'":
        return item
    inside = item[1:].removesuffix(item[0])
    return _ESCAPE.sub(_unescaped, inside) if "\\" in inside else inside


def _unescaped(escape: re.Match[str]) -> str:
    code = escape[1]
    return chr(int(code[1:], 16)) if len(code) == 5 else {"n": "\n", "r": ""}.get(code, code)
