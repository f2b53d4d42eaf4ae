"""Progress goes to a file and comes back from one, so that it can move to another machine."""

from collections.abc import Callable
from pathlib import Path

from game.files import level_files
from game.machine import machine
from game.saves.progress_file import ProgressFile
from game.strings import Message, Refusal
from game.ui.flow.context import Context
from game.ui.widgets.destination import Destination, documents, typed_path
from game.ui.widgets.dialogs import notice, work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Field, Row

_NAME = "clew-progress.json"
_RECORDS_WORTH_KEEPING = 3


class ProgressTransfer:
    def __init__(self, context: Context, on_merged: Callable[[], None]) -> None:
        self._stage = context.stack
        self._context = context
        self._file = ProgressFile(context.folder, context.progress, context.walks)
        self._on_merged = on_merged

    def offer(self) -> None:
        destination = Destination()

        rows = [*destination.rows, self._save_row(destination)]
        if machine.pick_file:
            rows.append(Row("progress.merge", machine.pick_file))
        else:
            file = Field("progress.file", str(documents() / _NAME), 1000)
            rows += [file, Row("progress.merge", lambda: self.merge(typed_path(file)))]
        rows.append(Row("menu.close", self._stage.pop))
        menu = Menu(self._stage, Message("progress.title"), rows, Message("progress.note"))
        menu.width = 520
        menu.focus = len(destination.rows)
        self._stage.push(menu)

    def warn_once_of_forgetting(self) -> None:
        """Say once that the browser may clear what the player has made, and how to keep it."""
        context = self._context
        if context.settings.knows_browser_may_forget or not machine.may_forget():
            return
        has_records = context.progress.record_count >= _RECORDS_WORTH_KEEPING
        if not (has_records or level_files(context.own_folder)):
            return
        context.settings.change("knows_browser_may_forget", True)
        rows = [Row("menu.close", self._stage.pop), self._save_row(Destination())]
        menu = Menu(self._stage, Message("progress.keep"), rows, Message("progress.may_forget"))
        menu.width = 520
        self._stage.push(menu)

    def merge(self, path: Path) -> None:
        said: Message | Refusal
        try:
            said = Message("progress.merged", **self._file.merge(path)._asdict())
            self._stage.close_dialogs()
        except Refusal as refusal:
            said = refusal
        self._on_merged()
        notice(self._stage, said, "progress.title")

    def _save_row(self, destination: Destination) -> Row:
        def write() -> Message:
            return destination.write(_NAME, self._file.as_bytes())

        return Row("progress.save", lambda: work(self._stage, "busy.saving", write, self._tell))

    def _tell(self, message: Message) -> None:
        self._stage.close_dialogs()
        notice(self._stage, message, "progress.title")
