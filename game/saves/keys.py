"""What a record or a walk is stored under. It follows a renamed level, and not a redrawn one."""

import hashlib
from contextlib import suppress
from pathlib import Path

from game import files
from game.formats import Level, read_unfinished
from game.maze import Maze
from game.saves.store import Data
from game.strings import Refusal


def fingerprint(maze: Maze) -> str:
    rules = f"{sorted(maze.rules)}{maze.depth}".encode() if maze.rules else b""
    return hashlib.sha256(b"%d:%b%b" % (maze.cols, maze.cells, rules)).hexdigest()[:20]


def key_of(level: Level) -> str:
    return f"{fingerprint(level.maze)}/{level.light or 0}"


def with_light_in_keys(table: Data, data_folder: Path) -> Data:
    """Older files have only the fingerprint, so give each entry to the level that it came from.

    One whose level is in neither folder, such as an endless puzzle, keeps its bare fingerprint.
    """
    owners: dict[str, list[str]] = {}
    for folder in (files.own_levels(data_folder), files.LEVELS) if table else ():
        found: dict[str, list[str]] = {}
        for path in files.level_files(folder):
            with suppress(OSError, UnicodeDecodeError, Refusal):
                level = read_unfinished(path.read_text(encoding="utf-8"))
                found.setdefault(fingerprint(level.maze), []).append(key_of(level))
        owners |= found  # a shipped level is the original of any copy
    return {key: entry for grid, entry in table.items() for key in owners.get(grid, [grid])}
