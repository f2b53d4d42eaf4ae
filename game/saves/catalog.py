"""The levels on offer: those that Clew ships, then the user's own."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, dropwhile
from pathlib import Path

from game.files import level_files, shipped_files
from game.formats import UNPLAYED, Level, read_file, read_unfinished, translated
from game.jobs import cached
from game.saves.keys import fingerprint, key_of
from game.saves.progress import LastPlayed, Progress
from game.strings import Refusal, printable

_FIRST_SIDE_CHAPTER = "classroom"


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
        """Its chapter, found without reading the grid, since the game needs them all to start."""
        with suppress(OSError):
            if found := re.search(rb"(?m)^chapter: ([a-z ]+)\r?$", self.path.read_bytes()):
                return found[1].decode()
        return self.level.chapter.lower() if self.level else None

    @property
    def title(self) -> str:
        return title_of(self.level, self.path.stem) if self.level else printable(self.path.name)


class Catalog:
    """The folders give the order: `main-line`, then each folder of `side`, then `levels` itself.

    Next level follows the main line to the ending. Any other chapter is a line of its own.
    """

    def __init__(self, shipped: Path, own: Path) -> None:
        self.own_folder = own
        self.own = [Entry(path) for path in level_files(own)]
        self.chapters: dict[str, list[Entry]] = {}
        main_files, other_files = shipped_files(shipped)
        self._add_to_chapters(main_files)
        main_chapters = list(self.chapters)
        self.chapters.setdefault(_FIRST_SIDE_CHAPTER, [])
        self._add_to_chapters(other_files)
        self.chapters = {name: entries for name, entries in self.chapters.items() if entries}
        self.main_line = [entry for name in main_chapters for entry in self.chapters[name]]
        side_lines = [line for name, line in self.chapters.items() if name not in main_chapters]
        for line in self.main_line, *side_lines:
            for number, entry in enumerate(line, 1):
                entry.number = number
        self._lines = [self.main_line, *side_lines, self.own]
        self.entries = [entry for line in self._lines for entry in line]

    def at(self, path: Path | None) -> Entry | None:
        return next((entry for entry in self.entries if entry.path == path), None)

    def next_unplayed(self, progress: Progress, path: Path | None) -> Entry | None:
        """Return the next level with no record in the line of a path, or else the first of all."""
        line = next((it for it in self._lines if self.at(path) in it), [])
        later = dropwhile(lambda entry: entry.path != path, line)
        entries = chain(later, self.entries)
        return next((it for it in entries if it.level and not progress.record(it.level)), None)

    def after(self, path: Path) -> Entry | None:
        """Return the next level of the same line that can be played."""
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
        """Return the level last played, under its old name or a new one, or else the first."""
        if last is None:
            return next((entry for entry in self.entries if entry.level), None)
        named = [entry for entry in self.entries if entry.path.name == last.file]
        for entry in named + self.entries:
            if entry.level and fingerprint(entry.level.maze) == last.grid:
                return entry
        return next((entry for entry in named + self.entries if entry.level), None)

    def _add_to_chapters(self, paths: list[Path]) -> None:
        """Put each file in the chapter that it names. A broken one stays with the one before it."""
        chapter = next(iter(self.chapters), "")
        for path in paths:
            entry = Entry(path, is_shipped=True)
            if (named := entry.chapter) is not None:
                chapter = named
            self.chapters.setdefault(chapter, []).append(entry)


def _shipped(path: Path) -> Level | None:
    """Read a shipped level in the quickest way, or return None if it is not as Clew writes one."""
    with suppress(OSError, UnicodeDecodeError, Refusal):
        level = read_unfinished(path.read_text(encoding="utf-8"))
        return level if level.maze.flaw is None else None
    return None
