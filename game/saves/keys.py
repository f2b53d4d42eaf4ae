"""What a record or a walk is stored under. It follows a renamed level, and not a redrawn one."""

import hashlib
from contextlib import suppress
from itertools import chain
from pathlib import Path

from game import files
from game.formats import Level, read_unfinished
from game.maze import Maze
from game.saves.store import Data
from game.strings import Refusal


def fingerprint(maze: Maze) -> str:
    """Return a hash of a maze's grid and rules."""
    rules = f"{sorted(maze.rules)}{maze.depth}".encode() if maze.rules else b""
    return hashlib.sha256(b"%d:%b%b" % (maze.cols, maze.cells, rules)).hexdigest()[:20]


def key_of(level: Level) -> str:
    """Return the key that a level's record and walk are stored under."""
    return f"{fingerprint(level.maze)}/{level.light or 0}"


def with_light_in_keys(table: Data, data_folder: Path) -> Data:
    """Give each entry of an older file, which has only fingerprints, to its level.

    One whose level is in neither folder, such as an endless puzzle, keeps its bare fingerprint.
    """
    owners: dict[str, list[str]] = {}
    own = files.level_files(files.own_levels(data_folder))
    shipped = list(chain(*files.shipped_files(files.LEVELS)))
    for paths in (own, shipped) if table else ():
        found: dict[str, list[str]] = {}
        for path in paths:
            with suppress(OSError, UnicodeDecodeError, Refusal):
                level = read_unfinished(path.read_text(encoding="utf-8"))
                found.setdefault(fingerprint(level.maze), []).append(key_of(level))
        owners |= found  # a shipped level is the original of any copy
    return {key: entry for grid, entry in table.items() for key in owners.get(grid, [grid])}
