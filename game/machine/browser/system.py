"""A browser has no threads, no folders of the user's and no other programs. This stands in."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING

import page
from pyodide.ffi import create_proxy, run_sync, to_js

from game.machine.browser.storage import Storage
from game.machine.interface import Baton, Handover, Machine
from game.strings import leave_out_folders

if TYPE_CHECKING:
    from game.machine.window import Window


class StackBaton:
    """A baton for browsers with JSPI, where a job has a stack of its own and waits on a promise."""

    def __init__(self) -> None:
        self._turns = page.turns()

    def start(self, work: Callable[[], None]) -> None:
        run_sync(self._turns.start(create_proxy(work)))

    def pause(self) -> None:
        run_sync(self._turns.swap())

    resume = pause


class NoBaton:
    """A baton for browsers without JSPI, where nothing can wait and work runs to its end."""

    def start(self, work: Callable[[], None]) -> None:
        work()

    def pause(self) -> None:
        pass

    resume = pause


class Browser(Machine):
    def __init__(self) -> None:
        self.address = page.address
        self.can_pause = page.canPause
        self.pick_file = page.pickFile
        self.download = _download
        self.worker = _in_worker
        self.ask_to_paste = page.askToPaste
        self._storage = Storage(Path(page.dataFolder))
        leave_out_folders()

    def baton(self) -> Baton:
        return StackBaton() if self.can_pause else NoBaton()

    def locked(self, folder: Path) -> AbstractContextManager[None]:
        return self._storage.changing()

    def pasted_text(self) -> str:
        return str(page.pastedText())

    def copy_text(self, text: str) -> Handover:
        return Handover[page.copyText(text)]

    def share_text(self, text: str) -> Handover:
        return Handover[page.shareText(text)]

    def may_forget(self) -> bool:
        return bool(page.mayForget())

    def open_window(self, is_full_screen: bool) -> "Window":
        """Return the page as a window. A page cannot begin in full screen."""
        from game.machine.browser.window import BrowserWindow

        return BrowserWindow(self._storage)


def _download(name: str, data: bytes) -> None:
    page.download(name, to_js(data))


def _in_worker(function: str, argument: str, while_waiting: Callable[[], None]) -> str:
    call = page.callWorker(function, argument)
    try:
        while not call.isOver:
            while_waiting()
    finally:
        call.end()
    if call.error:
        raise OSError(0, call.error)
    return str(call.answer)
