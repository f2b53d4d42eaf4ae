"""Run one of Clew's own Python programs in the machine's worker, where no process can start."""

import json
from collections.abc import Callable
from pathlib import Path

from game.machine import machine
from game.strings import Message, Refusal
from game.tools.tracer.guard.scratch import Scratch
from game.tools.tracer.log import Log, Task, read_log
from game.tools.tracer.request import Request


class WorkerBackend:
    def __init__(self, request: Request, folder: Path, while_waiting: Callable[[], None]) -> None:
        self._text = request.path.read_bytes()
        self._while_waiting = while_waiting
        self.scratch = Scratch(folder / "files", request, self._text)
        self.typed = list[str]()
        self.notes = list[Message]()

    def run(self, task: Task) -> Log:
        if not (machine.worker and machine.can_pause):
            raise Refusal("textbook.old_browser")
        order = json.dumps([self.scratch.program.name, self._text.decode(), task])
        try:
            log = machine.worker(
                "game.tools.tracer.python.child.once.run", order, self._while_waiting
            )
        except OSError as error:
            raise Refusal("failure.other", error=error.strerror) from None
        return read_log(json.loads(log))

    def close(self) -> None:
        pass
