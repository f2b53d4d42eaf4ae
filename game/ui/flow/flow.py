"""Make the parts of the flow, join them, and choose the first screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.formats import NO_OPTIONS, Options, Reading
from game.play.puzzle import Puzzle, Spec, parse_spec
from game.strings import Message, Refusal
from game.ui.flow.choosing import Choosing
from game.ui.flow.context import Context
from game.ui.flow.editing import Editing
from game.ui.flow.everywhere import Everywhere
from game.ui.flow.guard import without_loss
from game.ui.flow.opening import Opening
from game.ui.flow.playing import Playing
from game.ui.flow.transfer import ProgressTransfer
from game.ui.screen import Screen
from game.ui.screens.play import PlayScreen
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row


class Flow:
    """The parts of the flow.

    Each part knows only those made before it. `Playing` reaches the later ones through this.
    """

    def __init__(self, context: Context) -> None:
        self.has_quit = False
        self._context = context
        self._stack = context.stack
        self.playing = Playing(context, self)
        self.editing = Editing(context, self.playing, self.refresh_home)
        self.opening = Opening(context, self.playing)
        self.choosing = Choosing(
            context, self.playing, self.editing, self.opening, self._show_settings, self._quit
        )
        self.transfer = ProgressTransfer(context, self.choosing.refresh_home)
        self.everywhere = Everywhere(
            context, self.opening, self.choosing, self.transfer, self._quit
        )

    def begin(
        self,
        name: str = "",
        read: Callable[[Options], Reading] | None = None,
        options: Options = NO_OPTIONS,
        watch: bool = False,
        forget: bool = False,
        code: Spec | None = None,
        is_paused: bool = False,
    ) -> None:
        """Show the maze that `read` or `code` gives, or else the one that was last played."""
        self.playing.asked_for = options
        self.playing.forgets = forget
        self._stack.push(self._last_played() or self.choosing.home_screen())

        def then() -> None:
            if watch:
                self._auto_solve_from_the_start(is_paused)

        if read:
            self.opening.open(name, partial(read, options), then)
        elif spec := code or self._unfinished_spec():
            self.playing.generate(spec, then)
        elif watch:
            then()
        elif any((self._context.folder / "drafts").glob("*.json")):
            self._stack.toast(Message("editor.waiting"))

    def go_home(self) -> None:
        self.choosing.go_home()

    def refresh_home(self) -> None:
        self.choosing.refresh_home()

    def show_ending(self) -> None:
        self.choosing.show_ending()

    def show_calendar(self) -> None:
        self.choosing.show_calendar()

    def edit(self, puzzle: Puzzle) -> None:
        self.editing.edit(puzzle)

    def back_to_editor(self) -> None:
        self.editing.back_to_editor()

    def delete_level(self, path: Path) -> None:
        self.choosing.deleting.delete(path)

    def read_another_way(self, puzzle: Puzzle) -> None:
        self.opening.read_another_way(puzzle)

    def explain_broken(self, path: Path, refusal: Refusal) -> None:
        """Say why a level cannot be played. One of the user's own can be edited or deleted."""
        rows = [Row("menu.close", self._stack.pop)]
        if document := self.editing.own_document(path):
            rows.insert(0, Row("menu.edit", partial(self.editing.resume, document)))
        if path.parent == self._context.own_folder:
            rows.append(Row("levels.delete", partial(self.delete_level, path)))
        menu = Menu(self._stack, Message("levels.broken"), rows, refusal)
        menu.width = 560
        self._stack.push(menu)

    def _last_played(self) -> Screen | None:
        """Return the screen of the level that was last played, or else of the first level."""
        if entry := self._context.catalog().to_reopen(self._context.progress.last_played):
            with suppress(Refusal):  # it has grown too large since then
                return self.playing.screen_for(Puzzle.of_entry(entry))
        return None

    def _unfinished_spec(self) -> Spec | None:
        with suppress(Refusal):
            return parse_spec(self._context.progress.endless)
        return None

    def _auto_solve_from_the_start(self, is_paused: bool) -> None:
        if isinstance(play := self._stack.top, PlayScreen):
            play.auto_solve_from_the_start()
            if is_paused:
                self._stack.top.hold_still()
            if play.puzzle.caption:  # it would otherwise go unread
                self._stack.toast(play.puzzle.caption)

    def _show_settings(self) -> None:
        from game.ui.screens.forms import settings_menu

        context = self._context
        actions = self.everywhere.do_full_screen, self.transfer.offer
        self._stack.push(
            settings_menu(self._stack, context.settings, context.speaker, context.window, *actions)
        )

    def _quit(self) -> None:
        def stop() -> None:
            self.has_quit = True

        without_loss(self._stack, stop)
