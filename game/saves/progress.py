"""Stars, best moves and their threads, the days solved and how, and what was last played."""

import re
import time
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.formats import Level
from game.maze import Maze
from game.saves.keys import fingerprint, key_of, with_light_in_keys
from game.saves.store import Data, Kind, Store, Tell
from game.saves.stories import Effort, SolveStory


class Record(NamedTuple):
    stars: int
    moves: int
    thread: str = ""  # the shortest walk that was kept, a letter a move

    def best_with(self, other: "Record | None") -> "Record":
        other = other or self
        thread = min(filter(None, [self.thread, other.thread]), key=len, default="")
        return Record(max(self.stars, other.stars), min(self.moves, other.moves), thread)


class LastPlayed(NamedTuple):
    file: str
    grid: str


def _is_sound(data: Data) -> bool:
    records = data.get("records", {})
    last = data.get("last", {"file": "", "grid": ""})
    return (
        isinstance(records, dict)
        and all(_has(record, ("stars", "moves"), int) for record in records.values())
        and all(1 <= record["stars"] <= 3 and record["moves"] > 0 for record in records.values())
        and all(re.fullmatch("[udlr]*", record["thread"]) for record in records.values())
        and all(map(date.fromisoformat, data.get("days", [])))
        and _is_by_day(data.get("stories", {}), SolveStory.read)
        and _is_by_day(data.get("efforts", {}), Effort.read)
        and _has(last, LastPlayed._fields, str)
        and isinstance(data.get("endless", ""), str)
    )


def _is_by_day(table: Data, read: Callable[[Data], object]) -> bool:
    return all(date.fromisoformat(day) and read(entry) for day, entry in table.items())


def _has(entry: object, names: tuple[str, ...], kind: type) -> bool:
    return isinstance(entry, dict) and all(type(entry.get(name)) is kind for name in names)


def _with_threads(data: Data) -> Data:
    """Migrate version 1, which kept no threads."""
    records = {grid: record | {"thread": ""} for grid, record in data.get("records", {}).items()}
    return data | {"records": records}


def _with_light(folder: Path, data: Data) -> Data:
    """Migrate version 2, in which a dark level and a lit copy of it shared a record."""
    return data | {"records": with_light_in_keys(data.get("records", {}), folder)}


class Progress:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self.kind = Kind(_is_sound, (_with_threads, partial(_with_light, folder)))
        self._store = Store(folder / "progress.json", self.kind, tell)
        self._records: dict[str, Record] = {}
        self.days: set[date] = set()  # those whose puzzle is solved
        self.stories: dict[date, SolveStory] = {}  # a day that was solved before 1.4 has none
        self._efforts: dict[date, Effort] = {}  # on the days that are not solved yet
        data = self._store.load()
        self.endless: str = data.get("endless", "")  # the name of one that was left unfinished
        self._take_records(data)
        last = data.get("last")
        self.last_played = LastPlayed(last["file"], last["grid"]) if last else None

    def record(self, level: Level) -> Record | None:
        return self._records.get(key_of(level)) or self._records.get(fingerprint(level.maze))

    def add_record(self, level: Level, record: Record) -> None:
        self._records[key_of(level)] = record.best_with(self.record(level))
        self._store.update(self._merge_into)

    def add_effort(self, day: date, effort: Effort) -> None:
        """Count some more tries at a day's puzzle, on top of those of any other game."""
        self.refresh()
        if day not in self.days:
            self._efforts[day] = self._efforts.get(day, Effort()).plus(effort)
            self._store.update(self._merge_into)

    def add_day(self, day: date, moves: int) -> None:
        """Note that a day is solved. Only its first solve, in any game, leaves a story."""
        self.refresh()
        if day not in self.days:
            self.stories[day] = SolveStory(
                int(time.time()), moves, self._efforts.get(day, Effort())
            )
        self.days.add(day)
        self._store.update(self._merge_into)

    def set_last_played(self, file: str, maze: Maze) -> None:
        if (last := LastPlayed(file, fingerprint(maze))) != self.last_played or self.endless:
            self.last_played = last
            self.endless = ""
            self._store.update(self._merge_into)

    def set_endless(self, name: str) -> None:
        self.endless = name
        self._store.update(self._merge_into)

    @property
    def record_count(self) -> int:
        return len(self._records)

    def as_data(self) -> Data:
        """Return it in the form of the stored file."""
        data = self._store.peek() | {"version": self.kind.version}
        self._merge_into(data)
        return data

    def merge(self, data: Data) -> int:
        """Keep the better of each pair of results. Return how many were new or better."""
        self.refresh()
        before = dict(self._records)
        self._take_records(data)
        self._store.update(self._merge_into)
        return sum(record != before.get(key) for key, record in self._records.items())

    def refresh(self) -> bool:
        """Take in what other games have stored, and tell whether that changed anything."""
        before = dict(self._records), set(self.days)
        self._take_records(self._store.peek())
        return before != (self._records, self.days)

    def flush(self) -> bool:
        """Try again to store it, and tell whether all of it is stored."""
        return self._store.flush()

    def _take_records(self, data: Data) -> None:
        self.days.update(map(date.fromisoformat, data.get("days", [])))
        for name, stored in data.get("stories", {}).items():
            story = SolveStory.read(stored)
            day = date.fromisoformat(name)
            self.stories[day] = min(story, self.stories.get(day, story))
        for name, stored in data.get("efforts", {}).items():
            day = date.fromisoformat(name)
            self._efforts[day] = Effort.read(stored).at_least(self._efforts.get(day, Effort()))
        for grid, saved in data.get("records", {}).items():
            record = Record(saved["stars"], saved["moves"], saved["thread"])
            self._records[grid] = record.best_with(self._records.get(grid))

    def _merge_into(self, data: Data) -> None:
        """Add this progress to stored data, which another game may have changed."""
        self._take_records(data)
        data["records"] = {grid: record._asdict() for grid, record in self._records.items()}
        data["days"] = sorted(map(str, self.days))
        data["stories"] = {str(day): story.as_data() for day, story in self.stories.items()}
        unsolved = self._efforts.keys() - self.days
        data["efforts"] = {str(day): self._efforts[day]._asdict() for day in sorted(unsolved)}
        data["endless"] = self.endless
        if self.last_played:
            data["last"] = self.last_played._asdict()
