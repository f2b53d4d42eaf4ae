"""The ways into the editor and out of it, none of which may lose a draft."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Protocol

from game.editor.document import Document
from game.editor.draft import blank_level
from game.files import own_levels
from game.maze import Position
from game.play.puzzle import Puzzle
from game.saves.store import Tell
from game.strings import Message, Refusal
from game.ui.stack import ScreenStack
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row


class GameLinks(Protocol):
    def play(self, puzzle: Puzzle) -> None: ...

    def watch(self, puzzle: Puzzle, start: Position) -> None: ...

    def reload(self, path: Path) -> None: ...

    def delete_level(self, path: Path) -> None: ...


@dataclass
class Editing:
    stack: ScreenStack
    links: GameLinks
    folder: Path
    tell: Tell

    def __post_init__(self) -> None:
        self._question: Menu | None = None  # whether to lose a draft

    def play(self, puzzle: Puzzle) -> None:
        self.links.play(puzzle)

    def watch(self, puzzle: Puzzle, start: Position) -> None:
        self.links.watch(puzzle, start)

    def drafts(self) -> list[Document]:
        return Document.unsaved(self.folder, self.tell)

    def is_own(self, path: Path) -> bool:
        return path.parent == own_levels(self.folder)

    def edit(self, puzzle: Puzzle) -> None:
        """The user's own level is edited in place; any other is saved as a copy."""
        path = puzzle.path if puzzle.path and self.is_own(puzzle.path) else None
        if not (path and (document := Document.of_file(self.folder, path.name))):
            title = puzzle.level.title or {"": puzzle.title}
            maze = replace(puzzle.level.maze, ground=None)  # a level file cannot hold a picture
            level = replace(puzzle.level, title=title, maze=maze, overlay=None)
            self.open_editor(Document(self.folder, level))
            return
        self._resume(document)

    def explain(self, path: Path, refusal: Refusal) -> None:
        """Say why a level cannot be played, and offer the editor for one of the user's own."""
        rows = [Row("menu.close", self.stack.pop)]
        if self.is_own(path):
            rows.append(Row("levels.delete", partial(self.links.delete_level, path)))
            if document := Document.of_file(self.folder, path.name):
                rows.insert(0, Row("menu.edit", partial(self._resume, document)))
        self.stack.push(menu := Menu(self.stack, Message("levels.broken"), rows, refusal))
        menu.width = 560

    def _resume(self, document: Document) -> None:
        drafts = [draft for draft in self.drafts() if draft.file == document.file]
        resumed = next((draft for draft in drafts if draft.origin == document.origin), None)
        self.open_editor(resumed or document)
        if drafts and not resumed:
            self.stack.toast(Message("editor.older_draft"))

    def new_level(self) -> None:
        self.open_editor(Document(self.folder, blank_level()))

    def open_editor(self, document: Document) -> None:
        from game.ui.screens.editor import EditorScreen

        def show() -> None:
            self.stack.keep_only(1)
            self.stack.push(EditorScreen(self.stack, self, document))

        self.without_loss(show)

    def leave_editor(self, document: Document) -> None:
        """Back to the game; if its level has just been saved anew, to that."""

        def leave() -> None:
            self.stack.keep_only(1)
            if document.file:
                self.links.reload(own_levels(self.folder) / document.file)
            if not document.is_saved and not document.trouble:
                self.stack.toast(Message("editor.kept"))

        self.without_loss(leave)

    def without_loss(self, then: Callable[[], object]) -> None:
        """Do something that closes the editor. If its draft cannot be kept, ask first."""
        stack = self.stack
        if not (trouble := next(filter(None, (each.keep_work() for each in stack.screens)), None)):
            then()
            return
        if self._question in stack.screens:
            stack.screens.remove(self._question)

        def go_on() -> None:
            stack.pop()
            then()

        rows = [Row("menu.cancel", stack.pop), Row("editor.discard", go_on)]
        self._question = Menu(stack, Message("editor.discard_question"), rows, trouble)
        stack.push(self._question)
