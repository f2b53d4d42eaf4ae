"""Stars, best moves and their threads, the days solved and how, and what was last played."""

import re
from datetime import date
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.formats import Level
from game.maze import Maze
from game.saves.keys import fingerprint, key_of, with_light_in_keys
from game.saves.store import Data, Kind, Store, Tell
from game.saves.walks import Effort, is_an_effort


class Record(NamedTuple):
    stars: int
    moves: int
    thread: str = ""  # the shortest walk that was kept, a letter a move

    def best_with(self, other: "Record | None") -> "Record":
        other = other or self
        thread = min(filter(None, [self.thread, other.thread]), key=len, default="")
        return Record(max(self.stars, other.stars), min(self.moves, other.moves), thread)


class SolveStory(NamedTuple):
    """How a day's puzzle was first solved."""

    moves: int
    effort: Effort


class LastPlayed(NamedTuple):
    file: str
    grid: str


def _is_sound(data: Data) -> bool:
    records = data.get("records", {})
    stories = data.get("stories", {})
    last = data.get("last", {"file": "", "grid": ""})
    return (
        isinstance(records, dict)
        and all(_has(record, ("stars", "moves"), int) for record in records.values())
        and all(1 <= record["stars"] <= 3 and record["moves"] > 0 for record in records.values())
        and all(re.fullmatch("[udlr]*", record["thread"]) for record in records.values())
        and all(map(date.fromisoformat, data.get("days", [])))
        and all(map(date.fromisoformat, stories))
        and all(_has(it, ("moves",), int) and is_an_effort(it["effort"]) for it in stories.values())
        and _has(last, LastPlayed._fields, str)
        and isinstance(data.get("endless", ""), str)
    )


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

    def add_day(self, day: date, story: SolveStory) -> None:
        """Note that a day is solved. Only its first solve, in any game, leaves a story."""
        self.refresh()
        if day not in self.days:
            self.stories[day] = story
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
        for day, story in data.get("stories", {}).items():
            told = SolveStory(story["moves"], Effort(**story["effort"]))
            self.stories.setdefault(date.fromisoformat(day), told)
        for grid, saved in data.get("records", {}).items():
            record = Record(saved["stars"], saved["moves"], saved["thread"])
            self._records[grid] = record.best_with(self._records.get(grid))

    def _merge_into(self, data: Data) -> None:
        """Add this progress to stored data, which another game may have changed."""
        self._take_records(data)
        data["records"] = {grid: record._asdict() for grid, record in self._records.items()}
        data["days"] = sorted(map(str, self.days))
        data["stories"] = {
            str(day): {"moves": moves, "effort": effort._asdict()}
            for day, (moves, effort) in sorted(self.stories.items())
        }
        data["endless"] = self.endless
        if self.last_played:
            data["last"] = self.last_played._asdict()
