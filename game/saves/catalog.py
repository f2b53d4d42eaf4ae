"""The levels on offer: those that Clew ships, then the user's own."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.files import level_files
from game.formats import UNPLAYED, Level, read_file, read_unfinished, translated
from game.jobs import cached
from game.saves.keys import fingerprint, key_of
from game.saves.progress import LastPlayed
from game.strings import Refusal, printable

# The main line, which Next level follows to the ending. Any other chapter is a line of its own.
MAIN_LINE = (
    *("first steps", "ice", "boxes", "the minotaur", "keys", "portals", "arrows", "the dark"),
    *("crossroads", "finale"),
)

# The numbers that the files' names begin with, in playing order. Other files follow, by name.
ORDER = (
    *(82, 63, 38, 64, 34, 65, 45, 53),
    *(39, 40, 41, 66),
    *(54, 55, 68, 67, 69, 71, 70, 56),
    *(46, 47, 48),
    *(72, 15, 73),
    *(21, 23, 24),
    *(35, 74, 75),
    *(27, 76, 77),
    *(49, 42, 57, 50, 78, 43, 79, 58),
    *(80, 81),
    *(3, 4, 5, 6, 7),  # Classroom is the first side chapter
)


def title_of(level: Level, fallback: str) -> str:
    return printable(translated(level.title)).strip() or printable(fallback)


@dataclass(eq=False)
class Entry:
    """A level file, read when it is first needed."""

    path: Path
    is_shipped: bool = False
    number: int | None = None  # along its line; the user's own have none

    @cached
    def loaded(self) -> Level | Refusal:
        try:
            if self.is_shipped and (level := _shipped(self.path)):
                return level
            return read_file(self.path, UNPLAYED).level
        except Refusal as refusal:
            refusal.file = self.path.name
            return refusal

    @property
    def level(self) -> Level | None:
        return self.loaded if isinstance(self.loaded, Level) else None

    @property
    def chapter(self) -> str | None:
        """Looked up without reading the grid, since the game needs them all in order to start."""
        with suppress(OSError):
            if found := re.search(rb"(?m)^chapter: ([a-z ]+)\r?$", self.path.read_bytes()):
                return found[1].decode()
        return self.level.chapter.lower() if self.level else None

    @property
    def title(self) -> str:
        return title_of(self.level, self.path.stem) if self.level else printable(self.path.name)


class Catalog:
    def __init__(self, shipped: Path, own: Path) -> None:
        self.own_folder = own
        by_name: dict[str, list[Entry]] = {name: [] for name in MAIN_LINE}
        chapter = MAIN_LINE[0]
        for path in sorted(level_files(shipped), key=_place):
            entry = Entry(path, is_shipped=True)
            if (named := entry.chapter) is not None:  # a broken level stays with the one before it
                chapter = named
            by_name.setdefault(chapter, []).append(entry)
        self.chapters = {name: entries for name, entries in by_name.items() if entries}
        self.main_line = [entry for name in MAIN_LINE for entry in by_name[name]]
        self.own = [Entry(path) for path in level_files(own)]
        side_lines = [entries for name, entries in by_name.items() if name not in MAIN_LINE]
        for line in self.main_line, *side_lines:
            for number, entry in enumerate(line, 1):
                entry.number = number
        self._lines = [self.main_line, *side_lines, self.own]
        self.entries = [entry for line in self._lines for entry in line]

    def after(self, path: Path) -> Entry | None:
        """The next level of the same line that plays."""
        for line in self._lines:
            if path in (paths := [entry.path for entry in line]):
                return next((entry for entry in line[paths.index(path) + 1 :] if entry.level), None)
        return None

    def find(self, file: str, level: Level) -> Entry | None:
        """Return the entry for a level that was opened as a file."""
        named = (entry for entry in self.entries if entry.path.name == file and entry.level)
        return next((it for it in named if it.level and key_of(it.level) == key_of(level)), None)

    def is_the_last(self, path: Path) -> bool:
        return any(entry.path == path for entry in self.main_line) and not self.after(path)

    def to_reopen(self, last: LastPlayed | None) -> Entry | None:
        """The level last played, under its old name or a new one; else the first that plays."""
        if last is None:
            return next((entry for entry in self.entries if entry.level), None)
        named = [entry for entry in self.entries if entry.path.name == last.file]
        for entry in named + self.entries:
            if entry.level and fingerprint(entry.level.maze) == last.grid:
                return entry
        return next((entry for entry in named + self.entries if entry.level), None)


def _place(path: Path) -> int:
    prefix = path.name.partition("-")[0]
    return ORDER.index(int(prefix)) if prefix.isdecimal() and int(prefix) in ORDER else len(ORDER)


def _shipped(path: Path) -> Level | None:
    """Our own levels need no guessing, and the game starts sooner without it."""
    with suppress(OSError, UnicodeDecodeError, Refusal):
        level = read_unfinished(path.read_text(encoding="utf-8"))
        return level if level.maze.flaw is None else None
    return None
