"""Find the grid in a text, by trying each format."""

import re
import unicodedata
from dataclasses import replace
from functools import partial
from itertools import zip_longest

from game.formats import level_file
from game.formats.options import Options
from game.jobs import checkpoint, paced
from game.strings import Refusal
from game.tools.importer.guess.leftovers import Leftovers, leftovers
from game.tools.importer.guess.solved import unsolved
from game.tools.importer.guess.stated import is_size, read_stated
from game.tools.importer.interpret import FileGrid
from game.tools.importer.reading import Imported
from game.tools.importer.sheet import Sheet, refuse_too_many_symbols
from game.tools.importer.text import (
    arrays,
    box_drawing,
    hex_walls,
    moving_ai,
    plain,
    pyamaze,
    thin_walls,
)
from game.tools.importer.text.labels import remark_in

_COLOUR_CODES = re.compile(r"\x1b\[[\d;]*+m")


def read_lines(text: str, options: Options) -> Imported:
    if not text.strip():
        raise Refusal("read.empty")
    header, as_typed = level_file.take_header(_COLOUR_CODES.sub("", text))
    checkpoint()
    text = _plain_forms(as_typed)
    wall = options.wall and _plain_forms(options.wall)
    options = replace(options, wall=wall, ice=_plain_forms(options.ice))

    sheet_in = partial(_sheet_in, named=header.declared + (options.wall or "") + options.ice)
    sheet = _level_sheet_in(text, header.declared) or sheet_in(text)
    rest = leftovers(sheet, sheet_in)
    if rest.others:
        return _one_of_several([sheet, *rest.others], rest, header, options)
    sheet = unsolved(sheet)
    stated = read_stated(sheet, rest.number_lines)
    doubt = rest.doubt or stated.doubt
    left_out = {*rest.data_lines, *stated.unexplained, *([doubt.line or 0] if doubt else [])}
    notes = _notes(as_typed, sheet)
    return FileGrid(sheet, header, stated, notes, doubt, sorted(left_out)).read(options)


def _one_of_several(
    sheets: list[Sheet], rest: Leftovers, header: level_file.Header, options: Options
) -> Imported:
    """Read one of a file's mazes.

    A line between two mazes could belong to either, so none of them may give an end.
    """
    sheets.sort(key=lambda sheet: sheet.line_numbers[0])
    unexplained = {
        line
        for line, numbers in rest.number_lines.items()
        if len(numbers) > 1 and any(numbers) and not any(is_size(it, numbers) for it in sheets)
    }
    left_out = sorted({*unexplained, *rest.data_lines})
    doubt = Refusal("read.left_over", line=left_out[0]) if left_out else None
    grids: list[FileGrid] = []
    marked = "".join(sheet.symbols.upper() for sheet in sheets)  # one maze may have been cut in two
    for sheet in sheets:
        sheet.around = rest.around
        stated = read_stated(sheet, {})
        lacks_a_marker = any(it in marked and it not in sheet.symbols.upper() for it in "SE")
        sheet.hides_its_ends |= bool(stated.start or stated.exits) or lacks_a_marker
        stated = replace(stated, start=None, exits=[])
        grids.append(FileGrid(sheet, header, stated, (), doubt, left_out, grids))
    return grids[0].read(options)


def _level_sheet_in(text: str, declared: str) -> Sheet | None:
    """Return the grid if it is just as Clew writes one, so that no guess is made about it."""
    if not (rows := level_file.rows_in(text, declared)):
        return None
    return Sheet(rows.texts, rows.line_numbers, walls="#", floors=".", is_level_file=True)


def _sheet_in(text: str, named: str) -> Sheet:
    """Return the grid of a file that Clew did not write.

    To add a format, add its `sheet_in` here.
    """
    refuse_too_many_symbols(text)
    inner, code = arrays.unwrap_long_string(text)
    sheet = (
        moving_ai.sheet_in(text)
        or pyamaze.sheet_in(text)
        or arrays.sheet_in(text)
        or hex_walls.sheet_in(inner)
        or box_drawing.sheet_in(inner)
        or thin_walls.sheet_in(inner)
    )
    try:
        sheet = sheet or plain.sheet_in(inner, named)
    except Refusal:
        if not (sheet := arrays.narrow_sheet_in(text)):
            raise
    if code and not sheet.is_in_code:
        lines = zip_longest(sheet.around.split("\n"), code.split("\n"), fillvalue="")
        sheet.around = "\n".join(map("".join, lines))
        sheet.is_in_code = True
    return sheet


def _notes(text: str, sheet: Sheet) -> tuple[str, ...]:
    """What is written above, below and beside the grid. Code round an array is not a note."""
    if sheet.is_in_code:
        return ()
    rows = set(sheet.line_numbers)
    around = sheet.around.split("\n")
    kept = []
    for number, line in enumerate(paced(text.split("\n")), 1):
        if number in rows:
            kept.append(remark_in(line))
        elif sheet.is_level_file or "".join(around[number - 1 : number]):
            kept.append(line)
    return level_file.notes_in(kept)


def _plain_forms(text: str) -> str:
    """Return a text without full-width digits and marks, or no-break spaces."""
    return unicodedata.normalize("NFKC", text)
