"""Level files in and out. docs/formats.md tells the rules."""

from game.formats.level import MAX_LIGHT, Level, Options, Spelling, translated
from game.formats.read.native import read_unfinished
from game.formats.reader import MAX_FILE_BYTES, NO_OPTIONS, read_bytes, read_file, read_text
from game.formats.reading import Lifted, Reading, Unsure
from game.formats.write.level_file import write_level

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_LIGHT",
    "NO_OPTIONS",
    "Level",
    "Lifted",
    "Options",
    "Reading",
    "Spelling",
    "Unsure",
    "read_bytes",
    "read_file",
    "read_text",
    "read_unfinished",
    "translated",
    "write_level",
]
