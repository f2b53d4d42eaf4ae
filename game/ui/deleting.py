"""Delete one of the user's own levels, and bring it back."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.saves import own_levels
from game.saves.catalog import Entry
from game.strings import Message, Refusal
from game.ui.screen import Stage
from game.ui.widgets.dialogs import notice
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Choice, Row


@dataclass
class Deleting:
    stage: Stage
    folder: Path
    show_own_levels: Callable[[], None]

    def __post_init__(self) -> None:
        self._just_deleted: list[Path] = []  # for undo, the latest last

    @property
    def deleted(self) -> list[Path]:
        return own_levels.deleted_levels(self.folder)

    def delete(self, path: Path) -> None:
        def move() -> None:
            self._just_deleted.append(own_levels.delete_level(self.folder, path))

        self._change(path, move, "levels.deleted")

    def undo(self) -> None:
        self._just_deleted = [path for path in self._just_deleted if path.exists()]
        if self._just_deleted:
            self._bring_back(self._just_deleted[-1])

    def offer_deleted(self) -> None:
        """Let the user choose a deleted level, and bring it back or be rid of it."""
        if not (entries := [Entry(path) for path in self.deleted]):
            return
        level = Choice("field.level", entries, entries[0], lambda entry: entry.title)
        rows = [
            Row("levels.bring_back", lambda: self._bring_back(level.value.path)),
            Row("levels.delete_for_good", lambda: self._ask_to_be_rid_of(level.value)),
            Row("menu.close", self.stage.pop),
        ]
        self.stage.push(menu := Menu(self.stage, Message("levels.trash"), [level, *rows]))
        menu.width = 500

    def _bring_back(self, path: Path) -> None:
        self._change(path, lambda: own_levels.bring_back(self.folder, path), "levels.is_back")

    def _ask_to_be_rid_of(self, entry: Entry) -> None:
        def remove() -> None:
            path = entry.path
            self._change(path, lambda: own_levels.delete_for_good(self.folder, path), "levels.gone")

        rows = [Row("menu.cancel", self.stage.pop), Row("levels.delete_for_good", remove)]
        note = Message("levels.cannot_undo", title=entry.title)
        self.stage.push(Menu(self.stage, Message("levels.trash"), rows, note))

    def _change(self, path: Path, change: Callable[[], object], said: str) -> None:
        """Change a level's file, and then show the user's levels and say what happened."""
        title = Entry(path).title
        try:
            change()
        except Refusal as refusal:
            notice(self.stage, refusal)
        else:
            self.show_own_levels()
            self.stage.toast(Message(said, title=title))
