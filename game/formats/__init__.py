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
from game.formats.native import write_level
from game.formats.reader import NO_OPTIONS, bounded_read, read_bytes, read_file

__all__ = [
    "MAX_LIGHT",
    "NO_OPTIONS",
    "SOLVER_NAMES",
    "EndsUnknown",
    "Level",
    "Options",
    "Reading",
    "Spelling",
    "WallUnknown",
    "bounded_read",
    "read_bytes",
    "read_file",
    "translated",
    "write_level",
]
