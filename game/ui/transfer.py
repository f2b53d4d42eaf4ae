"""Progress goes to a file and comes back from one, so that it can move to another machine."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.machine import machine
from game.saves.progress_file import ProgressFile
from game.strings import Message, Refusal
from game.ui.screen import Stage
from game.ui.widgets.destination import Destination, documents, typed_path
from game.ui.widgets.dialogs import notice, work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Field, Row

_NAME = "clew-progress.json"


@dataclass
class ProgressTransfer:
    stage: Stage
    file: ProgressFile
    on_merged: Callable[[], None]

    def offer(self) -> None:
        destination = Destination()

        rows = [*destination.rows, self._save_row(destination)]
        if machine.pick_file:
            rows.append(Row("progress.merge", machine.pick_file))
        else:
            file = Field("progress.file", str(documents() / _NAME), 1000)
            rows += [file, Row("progress.merge", lambda: self.merge(typed_path(file)))]
        rows.append(Row("menu.close", self.stage.pop))
        menu = Menu(self.stage, Message("progress.title"), rows, Message("progress.note"))
        menu.width, menu.focus = 520, len(destination.rows)
        self.stage.push(menu)

    def warn_of_forgetting(self) -> None:
        """Say that the browser may clear what is stored, and how to keep it."""
        rows = [Row("menu.close", self.stage.pop), self._save_row(Destination())]
        menu = Menu(self.stage, Message("progress.keep"), rows, Message("progress.may_forget"))
        menu.width = 520
        self.stage.push(menu)

    def merge(self, path: Path) -> None:
        said: Message | Refusal
        try:
            said = Message("progress.merged", **self.file.merge(path)._asdict())
            self.stage.close_dialogs()
        except Refusal as refusal:
            said = refusal
        self.on_merged()
        notice(self.stage, said, "progress.title")

    def _save_row(self, destination: Destination) -> Row:
        def write() -> Message:
            return destination.write(_NAME, self.file.as_bytes())

        return Row("progress.save", lambda: work(self.stage, "busy.saving", write, self._tell))

    def _tell(self, message: Message) -> None:
        self.stage.close_dialogs()
        notice(self.stage, message, "progress.title")
