"""Level files in and out. docs/formats.md tells the rules."""

from game.formats.level import (
    MAX_LIGHT,
    SOLVER_NAMES,
    EndsUnknown,
    Level,
    Options,
    Reading,
    Spelling,
    WallUnknown,
    translated,
)
from game.formats.native import read_unfinished, write_level
from game.formats.reader import MAX_FILE_BYTES, NO_OPTIONS, read_bytes, read_file

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_LIGHT",
    "NO_OPTIONS",
    "SOLVER_NAMES",
    "EndsUnknown",
    "Level",
    "Options",
    "Reading",
    "Spelling",
    "WallUnknown",
    "read_bytes",
    "read_file",
    "read_unfinished",
    "translated",
    "write_level",
]
