"""The levels on offer: those that Clew ships, then the user's own."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.formats import Level, read_file, read_unfinished, translated
from game.jobs import cached
from game.saves.progress import LastPlayed, fingerprint
from game.strings import Refusal, printable


def title_of(level: Level, fallback: str) -> str:
    return printable(translated(level.title)).strip() or printable(fallback)


@dataclass
class Entry:
    """A level file, read when it is first needed."""

    path: Path
    number: int | None  # None for the user's own

    @cached
    def loaded(self) -> Level | Refusal:
        try:
            if self.number and (level := _shipped(self.path)):
                return level
            return read_file(self.path).level
        except Refusal as refusal:
            refusal.file = self.path.name
            return refusal

    @property
    def level(self) -> Level | None:
        return self.loaded if isinstance(self.loaded, Level) else None

    @property
    def title(self) -> str:
        return title_of(self.level, self.path.stem) if self.level else printable(self.path.name)


class Catalog:
    def __init__(self, shipped: Path, own: Path) -> None:
        self.own_folder = own
        self.entries = [Entry(path, number) for number, path in enumerate(_files(shipped), 1)]
        self.entries += [Entry(path, None) for path in _files(own)]

    def after(self, path: Path) -> Entry | None:
        """The next level that plays, among the shipped or among the user's own."""
        later = [entry for entry in self.entries if entry.path.parent == path.parent]
        later = [entry for entry in later if _natural(entry.path) > _natural(path)]
        return next((entry for entry in later if entry.level), None)

    def to_reopen(self, last: LastPlayed | None) -> Entry | None:
        """The level last played, under its old name or a new one; else the first that plays."""
        if last is None:
            return next((entry for entry in self.entries if entry.level), None)
        named = [entry for entry in self.entries if entry.path.name == last.file]
        for entry in named + self.entries:
            if entry.level and fingerprint(entry.level.maze) == last.grid:
                return entry
        return next((entry for entry in named + self.entries if entry.level), None)


def _shipped(path: Path) -> Level | None:
    """Our own levels need no guessing, and the game starts sooner without it."""
    with suppress(OSError, UnicodeDecodeError, Refusal):
        level = read_unfinished(path.read_text(encoding="utf-8"))
        return level if level.maze.flaw is None else None
    return None


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob("[!.]*.[tT][xX][tT]"), key=_natural)


def _natural(path: Path) -> tuple[str, str]:
    """So that 9 comes before 10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.name.lower()), path.name
