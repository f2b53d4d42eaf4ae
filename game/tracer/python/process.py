"""The child process, seen from Clew, which watches its time and its memory."""

import json
import os
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

import psutil

from game.tracer.log import MOST_BYTES
from game.tracer.python.interpreter import NO_CONSOLE

_HOME = Path(__file__).resolve().parents[3]  # the folder that holds the package `game`
_START = (
    "import sys; sys.path[:] = [sys.argv[1], *filter(None, sys.path)];"
    "from game.tracer.python.child.main import Child; del sys.path[0]; Child().serve()"
)
_SETTINGS = {
    "PYTHONHASHSEED": "0",  # so that a set gives the same order in each run
    "OPENBLAS_NUM_THREADS": "1",  # numpy would otherwise reserve memory for each core
    # No window may open.
    "MPLBACKEND": "Agg",
    "SDL_VIDEODRIVER": "dummy",
    "SDL_AUDIODRIVER": "dummy",
    "QT_QPA_PLATFORM": "offscreen",
    "DISPLAY": "",
    "WAYLAND_DISPLAY": "",
}
_TEMPORARY = "TMPDIR", "TEMP", "TMP", "MPLCONFIGDIR", "XDG_CACHE_HOME"
_POLL_SECONDS, _MEMORY_SECONDS = 0.004, 0.05
_SECONDS_TO_STOP = 5  # in which it can still write its log


class Process:
    """It ends when Clew does, because its standard input then closes."""

    def __init__(self, python: str, folder: Path, while_waiting: Callable[[], None]) -> None:
        self.deadline = 0.0
        self._while_waiting = while_waiting
        self._child = psutil.Popen(
            [python, "-c", _START, str(_HOME)],
            cwd=folder,
            env=os.environ | _SETTINGS | dict.fromkeys(_TEMPORARY, str(folder)),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
            creationflags=NO_CONSOLE,
        )
        self.stopped_by = ""
        self._lines = SimpleQueue[bytes]()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, **message: object) -> None:
        with suppress(OSError):  # it has died, and `receive` will say so
            self._child.stdin.write(json.dumps(message).encode() + b"\n")
            self._child.stdin.flush()

    def receive(self) -> dict[str, Any] | None:
        """Wait for its next message. Return None if it has died, or would not stop at a limit."""
        weighed_at = monotonic()
        while True:
            self._while_waiting()
            with suppress(Empty):
                line = self._lines.get(timeout=_POLL_SECONDS)
                return json.loads(line) if line.endswith(b"}\n") else None
            if (now := monotonic()) < weighed_at + _MEMORY_SECONDS:
                continue
            size, weighed_at = self._memory(), now
            if size > 2 * MOST_BYTES or (self.stopped_by and now > self.deadline):
                self.stopped_by = self.stopped_by or "memory"
                return None
            if not self.stopped_by and (size > MOST_BYTES or now > self.deadline):
                self.stopped_by = "memory" if size > MOST_BYTES else "time"
                self.deadline = now + _SECONDS_TO_STOP
                self.send(stop=self.stopped_by)

    def end(self) -> None:
        for process in self._family():
            with suppress(psutil.Error):
                process.kill()
        self._child.wait()
        with suppress(OSError):
            self._child.stdin.close()

    def _listen(self) -> None:
        with self._child.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")

    def _family(self) -> list[Any]:
        with suppress(psutil.Error):
            return [*self._child.children(recursive=True), self._child]
        return []

    def _memory(self) -> int:
        """macOS has no limit that a process can set, and neither has Windows, so we watch."""
        size = 0
        for process in self._family():
            with suppress(psutil.Error):
                size += process.memory_info().rss
        return size
