"""The ways into the editor and out of it, none of which may lose a draft."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from game.editor.document import Document
from game.editor.draft import blank_level
from game.play.puzzle import Puzzle
from game.saves.catalog import Entry
from game.strings import Message
from game.ui.flow.context import Context
from game.ui.flow.guard import without_loss
from game.ui.flow.playing import Playing
from game.ui.screens.play import PlayScreen


@dataclass
class Editing:
    context: Context
    playing: Playing
    refresh_home: Callable[[], None]

    def drafts(self) -> list[Document]:
        return Document.unsaved(self.context.folder, self.context.tell)

    def own_document(self, path: Path | None) -> Document | None:
        """Return a level for editing in place, if it is one of the user's own."""
        if path and path.parent == self.context.own_folder:
            return Document.of_file(self.context.folder, path.name)
        return None

    def edit(self, puzzle: Puzzle) -> None:
        """Edit the user's own level in place, and any other as a copy."""
        if document := self.own_document(puzzle.path):
            self.resume(document)
            return
        title = puzzle.level.title or {"": puzzle.title}
        maze = replace(puzzle.level.maze, ground=None)  # a level file cannot hold a picture
        level = replace(puzzle.level, title=title, maze=maze, overlay=None)
        self.open_editor(Document(self.context.folder, level))

    def resume(self, document: Document) -> None:
        """Edit a saved level, or the draft that was begun from it if there is one."""
        drafts = [draft for draft in self.drafts() if draft.file == document.file]
        resumed = next((draft for draft in drafts if draft.origin == document.origin), None)
        self.open_editor(resumed or document)
        if drafts and not resumed:
            self.context.stack.toast(Message("editor.older_draft"))

    def new_level(self) -> None:
        self.open_editor(Document(self.context.folder, blank_level()))

    def open_editor(self, document: Document) -> None:
        without_loss(self.context.stack, partial(self._show_editor, document))

    def back_to_editor(self) -> None:
        """Close a trial of a draft."""
        from game.ui.screens.editor import EditorScreen

        if editor := self.context.stack.find(EditorScreen):
            self.context.stack.back_to(editor)

    def leave_editor(self, document: Document) -> None:
        """Go back to Home or to the walk. If its level has been saved anew, play the new one."""
        without_loss(self.context.stack, partial(self._leave, document))

    def _show_editor(self, document: Document) -> None:
        from game.ui.screens.editor import EditorScreen

        stack = self.context.stack
        self._close_editor()
        stack.push(EditorScreen(stack, self, self.playing, document))

    def _close_editor(self) -> None:
        """Close all that lies over the screen from which the editor was opened."""
        from game.ui.home.screen import HomeScreen

        stack = self.context.stack
        stack.back_to(stack.find(HomeScreen) or stack.screens[0])

    def _leave(self, document: Document) -> None:
        stack = self.context.stack
        self._close_editor()
        if document.file and (play := stack.find(PlayScreen)):
            entry = Entry(self.context.own_folder / document.file)
            if play.puzzle.path == entry.path and entry.level not in (None, play.level):
                self.playing.play_entry(entry)
        self.refresh_home()
        if not document.is_saved and not document.trouble:
            stack.toast(Message("editor.kept"))
