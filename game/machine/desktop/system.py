"""Threads, file locks and the clipboard of a desktop. Nothing here loads pygame until it must."""

import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.machine.disks import where_supported
from game.machine.interface import Handover, Machine

if TYPE_CHECKING:
    from game.machine.window import Window

_LOCK_SECONDS = 3


class ThreadBaton:
    def __init__(self) -> None:
        self._jobs_turn = threading.Semaphore(0)
        self._callers_turn = threading.Semaphore(0)

    def start(self, work: Callable[[], None]) -> None:
        def run() -> None:
            try:
                work()
            finally:
                self._callers_turn.release()

        threading.Thread(target=run, daemon=True).start()
        self._callers_turn.acquire()

    def pause(self) -> None:
        self._callers_turn.release()
        self._jobs_turn.acquire()

    def resume(self) -> None:
        self._jobs_turn.release()
        self._callers_turn.acquire()


class Desktop(Machine):
    def __init__(self) -> None:
        self.address = ""
        self.can_pause = True
        self.pick_file = self.ask_to_paste = self.download = self.worker = None

    def baton(self) -> ThreadBaton:
        return ThreadBaton()

    @contextmanager
    def locked(self, folder: Path) -> Iterator[None]:
        """Hold a lock on a folder. A disk that has no locks is used without one."""
        from filelock import FileLock  # slow to import, and not needed to start

        with ExitStack() as held:
            with where_supported(), suppress(NotImplementedError):
                held.enter_context(FileLock(folder / ".lock", timeout=_LOCK_SECONDS))
            yield

    def pasted_text(self) -> str:
        from game.machine.desktop.clipboard import pasted_text

        return pasted_text()

    def copy_text(self, text: str) -> Handover:
        from game.machine.desktop.clipboard import copy_text

        return Handover.COPIED if copy_text(text) else Handover.FAILED

    def share_text(self, text: str) -> Handover:
        return self.copy_text(text)

    def may_forget(self) -> bool:
        return False

    def open_window(self, is_full_screen: bool) -> "Window":
        from game.machine.desktop.window import open_window

        return open_window(is_full_screen)
