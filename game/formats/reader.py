"""From a file to a level: lift the grid out, decide what its symbols mean, find the ends."""

import unicodedata
from dataclasses import replace
from pathlib import Path

from game.formats import legend, native
from game.formats.ends import with_ends
from game.formats.labels import remark_in
from game.formats.level import Options, Reading, Spelling
from game.formats.sheet import MISSING, Sheet, refuse_too_many_symbols
from game.jobs import checkpoint, paced
from game.maze import Maze, check_size
from game.strings import Refusal

MAX_FILE_BYTES = 32 * 1024 * 1024
NO_OPTIONS = Options()

_PNG_SIGNATURE = b"\x89PNG"


def read_file(path: Path, options: Options = NO_OPTIONS) -> Reading:
    try:
        return read_bytes(_contents(path), options)
    except Refusal as refusal:
        refusal.file = str(path)
        raise


def _contents(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Refusal("read.folder")
        with path.open("rb") as stream:
            return stream.read(MAX_FILE_BYTES + 1)
    except FileNotFoundError:
        raise Refusal("read.not_found") from None
    except OSError as error:
        raise Refusal("read.unreadable", reason=error.strerror) from None


def read_bytes(data: bytes, options: Options = NO_OPTIONS) -> Reading:
    if len(data) > MAX_FILE_BYTES:
        raise Refusal("read.too_many_bytes", limit=MAX_FILE_BYTES >> 20)
    if data.startswith(_PNG_SIGNATURE):
        from game.formats import picture  # Pillow is slow to import

        return _reading(picture.lift(data), native.Header(), options, ())

    text = _text(data)
    header, text = native.take_header(text)
    checkpoint()
    as_typed, text = text, _plain_forms(text)
    if options.wall:
        options = replace(options, wall=_plain_forms(options.wall))
    sheet = native.lift(text, header.declared)
    sheet = sheet or _lift(text, header.declared + (options.wall or ""))
    return _reading(sheet, header, options, _notes(as_typed, sheet))


def _notes(text: str, sheet: Sheet) -> tuple[str, ...]:
    """What is written above, below and beside the grid. Code round an array is not a note."""
    if sheet.is_in_code:
        return ()
    rows = set(sheet.line_numbers)
    lines = enumerate(paced(text.split("\n")), 1)
    return native.notes_in(remark_in(line) if number in rows else line for number, line in lines)


def _lift(text: str, extra_symbols: str) -> Sheet:
    """The grid of a file that Clew did not write."""
    from game.formats import arrays, moving_ai, plain, thin_walls  # not needed to start the game

    refuse_too_many_symbols(text)
    return (
        moving_ai.lift(text)
        or arrays.lift(text)
        or thin_walls.lift(text := arrays.unwrap_long_string(text))
        or plain.lift(text, extra_symbols)
    )


def _plain_forms(text: str) -> str:
    """Input methods type full-width digits and marks, and web pages hold no-break spaces."""
    return unicodedata.normalize("NFKC", text)


def _text(data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refusal("read.not_utf8", line=data.count(b"\n", 0, error.start) + 1) from None
    if MISSING in text:
        raise Refusal("read.not_utf8", line=text.count("\n", 0, text.index(MISSING)) + 1)
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not text.strip():
        raise Refusal("read.empty")
    return text


def _reading(
    sheet: Sheet, header: native.Header, options: Options, notes: tuple[str, ...]
) -> Reading:
    if not sheet.cols:
        raise Refusal("read.no_maze")
    meanings = legend.decide(sheet, options, header.declared)
    checkpoint()
    marked = Maze(len(sheet.rows), sheet.cols, meanings.cells(sheet))
    checkpoint()
    check_size(marked.rows, marked.cols, len(marked.keys))
    native.check_portals(marked, sheet)
    level = header.level(with_ends(marked, sheet, options), notes)
    level = replace(
        level, solver=options.solver or level.solver, order=options.order or level.order
    )
    return Reading(level, _spelling(sheet, meanings, level.maze), tuple(sheet.inferred))


def _spelling(sheet: Sheet, meanings: legend.Legend, maze: Maze) -> Spelling:
    """The file's own symbols, unless the route's mark would be lost among them."""
    terrain = set(sheet.symbols.upper()) - set((meanings.starts + meanings.exits).upper())
    mark = "2" if terrain <= set("01 ") and terrain & set("01") else "X"
    if mark in terrain or not sheet.line_numbers or not sheet.symbols.isprintable():
        return Spelling(maze.cells.decode(), "*" if "x" in maze.keys else "X")
    symbols = sheet.text.replace(MISSING, meanings.walls[:1] or "#")
    return Spelling(symbols, mark, sheet.widths, sheet.separator)
