"""A child process that serves many runs, and answers each with a line of JSON."""

import json
import subprocess
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from time import monotonic
from typing import Any

from game.tools.tracer.log import MOST_BYTES
from game.tools.tracer.processes import MEMORY_SECONDS, Launch, end, memory_of

_POLL_SECONDS = 0.004
_SECONDS_TO_STOP = 5  # in which it can still write its log


class Server:
    """It ends when Clew does, because its standard input then closes."""

    def __init__(self, launch: Launch, while_waiting: Callable[[], None]) -> None:
        self.deadline = 0.0
        self._while_waiting = while_waiting
        self._child = launch.start(
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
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
                return (
                    json.loads(line)
                    if line.rstrip(b"\r\n").endswith(b"}") and line.endswith(b"\n")
                    else None
                )
            if (now := monotonic()) < weighed_at + MEMORY_SECONDS:
                continue
            size = memory_of(self._child)
            weighed_at = now
            if size > 2 * MOST_BYTES or (self.stopped_by and now > self.deadline):
                self.stopped_by = self.stopped_by or "memory"
                return None
            if not self.stopped_by and (size > MOST_BYTES or now > self.deadline):
                self.stopped_by = "memory" if size > MOST_BYTES else "time"
                self.deadline = now + _SECONDS_TO_STOP
                self.send(stop=self.stopped_by)

    def end(self) -> None:
        end(self._child)
        with suppress(OSError):
            self._child.stdin.close()

    def _listen(self) -> None:
        with self._child.stdout as lines:
            for line in lines:
                self._lines.put(line)
        self._lines.put(b"")
