"""Someone's own program in the window. Nothing is run unless the user has said so."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.machine import machine
from game.saves.settings import Settings
from game.strings import Message, printable
from game.tools.tracer.request import Request
from game.tools.tracer.results import Fault, Traced
from game.tools.tracer.tracing import trace
from game.tools.tracer.ui.screens import ProgramScreen
from game.ui.sound import Speaker
from game.ui.stack import ScreenStack
from game.ui.widgets.dialogs import work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row


@dataclass
class ProgramOpener:
    stack: ScreenStack
    settings: Settings
    speaker: Speaker

    def ask(self, path: Path, read_its_maze: Callable[[], None]) -> None:
        def read() -> None:
            self.stack.pop()
            read_its_maze()

        def run() -> None:
            self.stack.pop()
            request = Request(path)
            work(
                self.stack,
                "busy.running",
                partial(trace, request),
                partial(self.show, request),
            )

        rows = [
            Row("program.read", read),
            Row("program.run", run),
            Row("menu.cancel", self.stack.pop),
        ]
        risk = Message("program.risk", name=printable(path.name))
        title = Message("program.question")
        if machine.worker:  # it could reach the player's progress, so it runs only our own
            del rows[1]
            title = Message("menu.open")
            risk = Message("program.not_on_site")
        self.stack.push(Menu(self.stack, title, rows, risk))

    def show(
        self, request: Request, traced: Traced, fault: Fault | None = None, is_paused: bool = False
    ) -> None:
        self.stack.close_dialogs()
        if isinstance(self.stack.top, ProgramScreen):
            self.stack.pop()
        screen = ProgramScreen(self.stack, request, traced, fault, self.settings, self.speaker)
        screen.playback.paused |= is_paused
        self.stack.push(screen)
