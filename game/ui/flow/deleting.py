"""Delete one of the user's own levels, and bring it back."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from pygame import Rect

from game.render.canvas import Canvas
from game.render.theme import dressed_for
from game.render.thumbnail import thumbnail
from game.saves import own_levels
from game.saves.catalog import Entry
from game.strings import Message, Refusal
from game.ui.screen import Stage
from game.ui.widgets.dialogs import notice
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Choice, Row


class _Trash(Menu):
    """The deleted levels, each with its picture, since two may have one title."""

    width = 500

    def __init__(
        self,
        stage: Stage,
        entries: list[Entry],
        bring_back: Callable[[Path], None],
        be_rid_of: Callable[[Entry], None],
    ) -> None:
        def name(entry: Entry) -> str:
            return f"{entries.index(entry) + 1}/{len(entries)}  {entry.title}"

        self._chosen = chosen = Choice("field.level", entries, entries[0], name)
        rows = [
            Row("levels.bring_back", lambda: bring_back(chosen.value.path)),
            Row("levels.delete_for_good", lambda: be_rid_of(chosen.value)),
            Row("menu.close", stage.pop),
        ]
        super().__init__(stage, Message("levels.trash"), [chosen, *rows])

    def banner_height(self, canvas: Canvas) -> int:
        return canvas.px(130)

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        if level := self._chosen.value.level:
            size = area.width, area.height - canvas.px(12)
            picture = thumbnail(level, size, dressed_for(canvas.theme, level))
            canvas.surface.blit(picture, picture.get_rect(midtop=area.midtop))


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
        self.stage.push(_Trash(self.stage, entries, self._bring_back, self._ask_to_be_rid_of))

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
