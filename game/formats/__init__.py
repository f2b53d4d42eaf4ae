"""Level files in and out. docs/formats.md tells the rules."""

from game.formats.level import MAX_LIGHT, Level, translated
from game.formats.load import NO_OPTIONS, UNPLAYED, read_bytes, read_file, read_text
from game.formats.options import INK_STRENGTHS, MAX_FILE_BYTES, Options, Stroke
from game.formats.reading import FoundGrid, FoundPicture, Look, Reading, Spelling, Unsure
from game.formats.text.native import read_unfinished
from game.formats.write.level_file import write_level

__all__ = [
    "INK_STRENGTHS",
    "MAX_FILE_BYTES",
    "MAX_LIGHT",
    "NO_OPTIONS",
    "UNPLAYED",
    "FoundGrid",
    "FoundPicture",
    "Level",
    "Look",
    "Options",
    "Reading",
    "Spelling",
    "Stroke",
    "Unsure",
    "read_bytes",
    "read_file",
    "read_text",
    "read_unfinished",
    "translated",
    "write_level",
]
