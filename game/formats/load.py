"""From a file to a level. A file that is not one of Clew's own goes to the importer."""

from dataclasses import replace
from pathlib import Path

from game.files import decoded
from game.formats.level import Level
from game.formats.level_file import read_level
from game.formats.options import MAX_FILE_BYTES, NO_OPTIONS, Options
from game.formats.reading import Reading, Spelling
from game.strings import Refusal


def read_file(path: Path, options: Options = NO_OPTIONS) -> Reading:
    try:
        return read_bytes(_contents(path), options)
    except Refusal as refusal:
        refusal.file = path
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
    _check_length(len(data))
    text, _ = decoded(data) or (None, "")
    if text is not None and (reading := _as_level_file(text, options)):
        return reading
    from game.tools.importer.importing import import_bytes

    return import_bytes(data, text, options)


def read_text(text: str, options: Options = NO_OPTIONS) -> Reading:
    _check_length(len(text))
    if reading := _as_level_file(text, options):
        return reading
    from game.tools.importer.importing import import_text

    return import_text(text, options)


def with_plain_line_ends(text: str) -> str:
    """Return a text with no byte order mark, and with a plain newline at the end of each line."""
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def _check_length(length: int) -> None:
    if length > MAX_FILE_BYTES:
        raise Refusal("read.too_many_bytes", limit=MAX_FILE_BYTES >> 20)


def _as_level_file(text: str, options: Options) -> Reading | None:
    """Return the reading of a level file, or None if the importer is needed."""
    if options.changes_the_maze or "\0" in text or text.lstrip().startswith("<"):
        return None
    if not (level := read_level(with_plain_line_ends(text), options.will_play)):
        return None
    solver = options.solver or level.solver
    order = options.order or level.order
    return Reading(replace(level, solver=solver, order=order), _spelling(level))


def _spelling(level: Level) -> Spelling:
    """Return a level's own symbols, with a mark for the route that is not one of its doors."""
    return Spelling(level.maze.cells.decode(), "*" if "x" in level.maze.keys else "X")
