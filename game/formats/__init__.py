"""Level files in and out. docs/formats.md tells the rules."""

from game.formats.level import MAX_LIGHT, Level, Overlay, translated
from game.formats.level_file import read_unfinished
from game.formats.load import read_bytes, read_file, read_text
from game.formats.options import MAX_FILE_BYTES, NO_OPTIONS, UNPLAYED, Options
from game.formats.reading import Question, Reading, Spelling
from game.formats.write.level_text import write_level

__all__ = [
    "MAX_FILE_BYTES",
    "MAX_LIGHT",
    "NO_OPTIONS",
    "UNPLAYED",
    "Level",
    "Options",
    "Overlay",
    "Question",
    "Reading",
    "Spelling",
    "read_bytes",
    "read_file",
    "read_text",
    "read_unfinished",
    "translated",
    "write_level",
]
