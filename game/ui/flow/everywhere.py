"""The commands that work on every screen, unless a screen has a `do_` method of its own."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.maze import Direction
from game.saves.progress_file import holds_progress
from game.strings import Message
from game.ui.flow.choosing import Choosing
from game.ui.flow.context import Context
from game.ui.flow.opening import Opening
from game.ui.flow.transfer import ProgressTransfer
from game.ui.screen import Command
from game.ui.screens.help import Help
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row


@dataclass
class Everywhere:
    context: Context
    opening: Opening
    choosing: Choosing
    transfer: ProgressTransfer
    quit: Callable[[], None]

    def carry_out(self, command: Command) -> None:
        """Call the method that a command names: the command `hint` calls `do_hint`.

        The top screen has the first chance, and then this object. Otherwise it is dropped.
        """
        for taker in self.context.stack.top, self:
            if method := getattr(taker, f"do_{command.name}", None):
                method(*command.arguments)
                return

    def do_quit(self) -> None:
        self.quit()

    def do_help(self) -> None:
        stack = self.context.stack
        stack.push(Help(stack, stack.main.bindings))

    def do_more(self, buttons: Sequence[tuple[str, Command]]) -> None:
        """Offer the buttons for which the screen had no room."""
        stack = self.context.stack

        def press(command: Command) -> None:
            stack.pop()
            self.carry_out(command)

        rows = [Row(words, partial(press, command)) for words, command in buttons]
        stack.push(Menu(stack, Message("menu.more"), [*rows, Row("menu.close", stack.pop)]))

    def do_full_screen(self) -> None:
        is_wanted = not self.context.window.is_full_screen
        self.context.window.set_full_screen(is_wanted)
        self.context.settings.change("is_full_screen", is_wanted)

    def do_mute(self) -> None:
        settings = self.context.settings
        settings.change("muted", not settings.muted)
        self.context.stack.toast(Message("sound.off" if settings.muted else "sound.on"))

    def do_zoom_in(self) -> None:
        if camera := self.context.stack.main.camera:
            camera.zoom(1)

    def do_zoom_out(self) -> None:
        if camera := self.context.stack.main.camera:
            camera.zoom(-1)

    def do_fit(self) -> None:
        if camera := self.context.stack.main.camera:
            camera.fit()

    def do_let_go(self, way: Direction) -> None:
        for screen in self.context.stack.screens:
            screen.let_go(way)

    def do_paste(self) -> None:
        self.opening.paste()

    def do_open_link(self, link: str) -> None:
        self.opening.open_link(link)

    def do_open_file(self, path: Path) -> None:
        if holds_progress(path):
            self.transfer.merge(path)
        else:
            self.opening.open_file(path)

    def do_refresh(self) -> None:
        self.choosing.follow_other_games()
