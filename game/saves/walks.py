"""Walks that were left unfinished, and what has been seen of dark levels."""

import re
import zlib
from base64 import b64decode, b64encode
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.maze import MAX_POSITIONS, Direction, Maze
from game.maze.directions import ways_as_text, ways_from_text
from game.saves.progress import fingerprint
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


class Walks:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self._store = Store(folder / "walks.json", Kind(_is_sound), tell)

    def find(self, maze: Maze) -> SavedWalk:
        stored = self._store.load().get("walks", {}).get(fingerprint(maze))
        return _read(stored) if stored else SavedWalk()

    def keep(self, maze: Maze, walk: SavedWalk) -> None:
        grid = fingerprint(maze)

        def change(data: Data) -> None:
            walks = [each for each in data.get("walks", {}).items() if each[0] != grid]
            if walk.acts or walk.seen:
                walks.append((grid, _written(walk)))
            data["walks"] = dict(walks[-MOST_WALKS:])

        self._store.update(change)

    def flush(self) -> None:
        self._store.flush()


def _written(walk: SavedWalk) -> Data:
    acts = (
        f"restart:{act.helped:d}:{act.seconds:.0f}"
        if isinstance(act, Restart)
        else ways_as_text(act)
        for act in walk.acts
    )
    return {
        "acts": " ".join(acts),
        "helped": walk.helped,
        "seconds": int(walk.seconds),
        "seen": b64encode(zlib.compress(walk.seen, 1)).decode(),
    }


def _read(stored: Data) -> SavedWalk:
    acts = [_act(word) for word in stored["acts"].split()]
    return SavedWalk(acts, stored["helped"], stored["seconds"], _unpacked(stored["seen"]) or b"")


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
        and type(walk["seconds"]) is int
        and 0 <= walk["seconds"] < 10**9
        and _unpacked(walk["seen"]) is not None
        for walk in data.get("walks", {}).values()
    )
