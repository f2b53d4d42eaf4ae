"""A draft and its files: the level that it is saved as, and the copy kept until then."""

import os
import re
from contextlib import suppress
from pathlib import Path

from game.editor.draft import Draft
from game.editor.verdict import flaw
from game.files import file_stem, free_path, make_folder, write_file
from game.formats import MAX_LIGHT, SOLVER_NAMES, Level, translated, write_level
from game.maze import MAX_KEYS, MAX_POSITIONS, Direction, Maze
from game.store import Data, Store, Tell
from game.strings import Refusal


def own_levels(folder: Path) -> Path:
    return folder / "levels"


class Document:
    """Each has a draft file of its own, so no draft ever takes the place of another."""

    def __init__(self, folder: Path, tell: Tell, level: Level, file: str | None = None) -> None:
        self.draft = Draft(level)
        self.file = file  # the name, among the user's levels, that saving replaces
        self._folder = folder
        self._store = Store(folder / "drafts" / f"{os.urandom(6).hex()}.json", _is_sound, tell)
        self._saved: Level | None = level
        self._kept = level

    @classmethod
    def unsaved(cls, folder: Path, tell: Tell) -> list["Document"]:
        """The drafts that were left, newest first."""
        documents = []
        for path in sorted((folder / "drafts").glob("*.json"), key=_changed_at, reverse=True):
            store = Store(path, _is_sound, tell)
            if "cells" in (data := store.load()):
                document = cls(folder, tell, _level_from(data), data["file"])
                document._store, document._saved = store, None
                documents.append(document)
        return documents

    @property
    def is_saved(self) -> bool:
        return self.draft.level == self._saved

    def keep(self) -> bool:
        """Put unsaved work where the next start finds it. False if that failed."""
        level = self.draft.level
        if self.is_saved:
            self.discard()
        elif level != self._kept:
            if not self._store.update(lambda data: data.update(_data_of(level, self.file))):
                return False
            self._kept = level
        return True

    def discard(self) -> None:
        self._saved = self._kept = self.draft.level
        with suppress(OSError):
            self._store.path.unlink()

    def save(self, as_copy: bool = False) -> Path:
        """A level that is new gets a name that is free, so no other is ever replaced."""
        level, folder = self.draft.level, own_levels(self._folder)
        if problem := flaw(level.maze):
            raise Refusal("editor.not_saved", cause=problem)
        make_folder(folder)
        file = None if as_copy else self.file
        path = folder / (file or file_stem(translated(level.title)) + ".txt")
        path = path if file else free_path(path)
        write_file(path, write_level(level).encode(), replace=bool(file))
        self.file = path.name
        self.discard()
        return path


def _changed_at(path: Path) -> float:
    with suppress(OSError):
        return path.stat().st_mtime
    return 0


def _data_of(level: Level, file: str | None) -> Data:
    return {
        "file": file,
        "title": dict(level.title),
        "about": dict(level.about),
        "solver": level.solver,
        "order": level.order and [way.word for way in level.order],
        "light": level.light,
        "cells": level.maze.lines(),
    }


def _level_from(data: Data) -> Level:
    lines = data["cells"]
    maze = Maze(len(lines), len(lines[0]), "".join(lines).encode())
    order = data["order"] and tuple(Direction[word.upper()] for word in data["order"])
    return Level(maze, data["title"], data["about"], "", data["solver"], order, data["light"])


def _is_sound(data: Data) -> bool:
    if data.keys() == {"version"}:
        return True
    try:
        level, file = _level_from(data), data["file"]
        maze, texts = level.maze, [*level.title.values(), *level.about.values()]
        return (
            {len(line) for line in data["cells"]} == {maze.cols}
            and re.fullmatch(rb"[#.0-9A-Za-df-rt-z]+", maze.cells) is not None
            and len(maze.keys) <= MAX_KEYS
            and maze.positions <= MAX_POSITIONS
            and all(isinstance(text, str) for text in texts)
            and level.solver in (None, *SOLVER_NAMES)
            and (level.order is None or sorted(level.order) == list(Direction))
            and (level.light is None or (type(level.light) is int and 0 < level.light <= MAX_LIGHT))
            and (file is None or Path(file).name == file)
        )
    except (AttributeError, LookupError, TypeError, ValueError):
        return False
