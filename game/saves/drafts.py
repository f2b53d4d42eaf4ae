"""The files that hold unsaved drafts, one in each."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.formats import Level, read_unfinished, write_level
from game.maze import Maze, parse_order
from game.saves.store import Data, Kind, Store, Tell
from game.solver import SOLVERS


class KeptDraft(NamedTuple):
    level: str  # as a level file
    file: str | None  # the user's level that it began as
    digest: str | None  # of that file's bytes at the time; None if that is not known

    @classmethod
    def of(cls, data: Data) -> "KeptDraft":
        return cls(data["level"], data["file"], data["digest"])


def kept_drafts(data_folder: Path, tell: Tell) -> dict[Path, KeptDraft]:
    """Return the drafts that were left, newest first."""
    paths = sorted((data_folder / "drafts").glob("*.json"), key=_changed_at, reverse=True)
    stored = {path: Store(path, DRAFT, tell).load() for path in paths}
    return {path: KeptDraft.of(data) for path, data in stored.items() if "level" in data}


def keep_draft(data_folder: Path, draft: KeptDraft, tell: Tell) -> Path | None:
    """Write a draft to a new file, and return that. None means that it could not be written."""
    path = data_folder / "drafts" / f"{os.urandom(6).hex()}.json"
    is_written = Store(path, DRAFT, tell).update(lambda data: data.update(draft._asdict()))
    return path if is_written else None


def _changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def _is_sound(data: Data) -> bool:
    if data.keys() == {"version"}:
        return True
    read_unfinished(data["level"])
    file = data["file"]
    digest = data["digest"]
    return (file is None or Path(file).name == file) and isinstance(digest, str | None)


def _as_level_text(data: Data) -> Data:
    """Migrate version 1, which had a key for each part of the level, and no digest."""
    if data.keys() == {"version"}:
        return data
    rows = data["cells"]
    if len(set(map(len, rows))) != 1:
        raise ValueError("the rows differ in length")
    maze = Maze(len(rows), len(rows[0]), "".join(rows).encode())
    order = data["order"] and parse_order(",".join(data["order"]))
    solver = data["solver"] and SOLVERS[data["solver"]]
    level = Level(maze, data["title"], data["about"], "", solver, order, data["light"])
    return {"file": data["file"], "digest": None, "level": write_level(level)}


DRAFT = Kind(_is_sound, (_as_level_text,))
