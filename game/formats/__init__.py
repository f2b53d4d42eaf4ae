"""Level files in and out. docs/formats.md tells the rules."""

from game.formats.level import (
    MAX_FILE_BYTES,
    MAX_LIGHT,
    Level,
    Options,
    Reading,
    Source,
    Spelling,
    Unsure,
    translated,
)
from game.formats.read.native import read_unfinished
from game.formats.reader import NO_OPTIONS, UNPLAYED, read_bytes, read_file, read_text
from game.formats.write.level_file import write_level

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_LIGHT",
    "NO_OPTIONS",
    "UNPLAYED",
    "Level",
    "Options",
    "Reading",
    "Source",
    "Spelling",
    "Unsure",
    "read_bytes",
    "read_file",
    "read_text",
    "read_unfinished",
    "translated",
    "write_level",
]
