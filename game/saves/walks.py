"""Walks that were left unfinished, and what has been seen of dark levels."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.formats import Level
from game.maze import MAX_POSITIONS, Direction
from game.maze.directions import ways_as_text, ways_from_text
from game.saves.keys import fingerprint, key_of, with_light_in_keys
from game.saves.store import Data, Kind, Store, Tell

MOST_WALKS = 200  # past this, the one that has waited longest is dropped
_SOUND_ACTS = re.compile(r"(?:(?:[udlr]++|restart:[01]:\d{1,9})(?: |$))*+")

Ways = list[Direction]


class Restart(NamedTuple):
    """What a restart set back."""

    helped: bool
    seconds: float


class SavedWalk(NamedTuple):
    acts: Sequence[Ways | Restart] = ()
    helped: bool = False
    seconds: float = 0
    seen: bytes = b""  # by cell, in the dark: 1 for each that is on the map
    undone: int = 0  # how many of the last acts were taken back, and can be redone


class Walks:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self.kind = Kind(_is_sound, (partial(_with_light_and_redo, folder),))
        self._store = Store(folder / "walks.json", self.kind, tell)

    def find(self, level: Level) -> SavedWalk:
        walks = self._store.load().get("walks", {})
        return next((_read(walks[key]) for key in _keys_in(walks, level)), SavedWalk())

    def keep(self, level: Level, walk: SavedWalk) -> None:
        def change(data: Data) -> None:
            old = _keys_in(data.get("walks", {}), level)
            walks = [each for each in data.get("walks", {}).items() if each[0] not in old]
            if walk.acts or walk.seen:
                walks.append((key_of(level), _written(walk)))
            data["walks"] = dict(walks[-MOST_WALKS:])

        self._store.update(change)

    def as_data(self) -> Data:
        """Return them in the form of the stored file."""
        return self._store.peek() | {"version": self.kind.version}

    def merge(self, other: Data) -> None:
        """Add the walks of mazes that have none here."""

        def change(data: Data) -> None:
            own = data.get("walks", {})
            added = [it for it in other.get("walks", {}).items() if it[0] not in own]
            data["walks"] = dict([*added, *own.items()][-MOST_WALKS:])

        self._store.update(change)

    def flush(self) -> bool:
        """Try again to store them, and tell whether all of them are stored."""
        return self._store.flush()


def _keys_in(walks: Data, level: Level) -> list[str]:
    """Return the keys of a level's walks.

    Under a bare fingerprint, a walk that has a map is a dark level's.
    """
    bare = fingerprint(level.maze)
    is_its_own = bare in walks and bool(_unpacked(walks[bare]["seen"])) == bool(level.light)
    return [key for key in [key_of(level), *[bare] * is_its_own] if key in walks]


def _with_light_and_redo(folder: Path, data: Data) -> Data:
    """Migrate version 1, which had no redo, and one walk for a dark level and a lit copy."""
    walks = {grid: walk | {"undone": 0} for grid, walk in data.get("walks", {}).items()}
    return data | {"walks": with_light_in_keys(walks, folder)}


def _written(walk: SavedWalk) -> Data:
    acts = (
        f"restart:{act.helped:d}:{act.seconds:.0f}"
        if isinstance(act, Restart)
        else ways_as_text(act)
        for act in walk.acts
    )
    return {
        "acts": " ".join(acts),
        "undone": walk.undone,
        "helped": walk.helped,
        "seconds": int(walk.seconds),
        "seen": b64encode(zlib.compress(walk.seen, 1)).decode(),
    }


def _read(stored: Data) -> SavedWalk:
    acts = [_act(word) for word in stored["acts"].split()]
    seen = _unpacked(stored["seen"]) or b""
    return SavedWalk(acts, stored["helped"], stored["seconds"], seen, stored["undone"])


def _act(word: str) -> Ways | Restart:
    name, *values = word.split(":")
    return Restart(values[0] == "1", int(values[1])) if name == "restart" else ways_from_text(word)


def _unpacked(seen: str) -> bytes | None:
    try:
        return zlib.decompressobj().decompress(b64decode(seen), MAX_POSITIONS)
    except zlib.error:
        return None


def _is_sound(data: Data) -> bool:
    return all(
        _SOUND_ACTS.fullmatch(walk["acts"])
        and type(walk["helped"]) is bool
        and type(walk["undone"]) is int
        and type(walk["seconds"]) is int
        and 0 <= walk["seconds"] < 10**9
        and _unpacked(walk["seen"]) is not None
        for walk in data.get("walks", {}).values()
    )
