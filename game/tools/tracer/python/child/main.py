"""Take tasks from Clew and answer each with a log. Every message is one line of JSON."""

import gc
import json
import os
import sys
import threading
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NoReturn

from game.tools.tracer.log import Ending, Planting, Task
from game.tools.tracer.python.child.guard import guard
from game.tools.tracer.python.child.program import PythonProgram
from game.tools.tracer.python.child.running import Run

_real_exit = os._exit


class Child:
    def __init__(self) -> None:
        # The standard streams become the program's.
        self._from_clew = os.fdopen(os.dup(0), "rb")
        self._to_clew = os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for number in 0, 1, 2:
            os.dup2(nowhere, number)
        self._messages = SimpleQueue[dict[str, Any]]()
        self._sending = threading.Lock()
        self._run: Run | None = None
        threading.Thread(target=self._listen, daemon=True).start()

    def serve(self) -> NoReturn:
        given = self._messages.get()
        home = Path.cwd()
        program = PythonProgram(Path(given["program"]), Path(given["scratch"]), given["arguments"])
        os.environ.update(given["environment"])
        guard(home, self._stop)
        own_process = os.getpid()
        sys.dont_write_bytecode = True
        gc.disable()  # a recording is many small objects, and none of them is rubbish
        while True:
            gc.freeze()
            order = self._messages.get()
            task = Task(*order["task"])
            task = task._replace(planting=task.planting and Planting(*task.planting))
            program.grid_due = 0 if order["plants_late"] else program.grid_due
            run = self._run = Run(program, task, order["typed"], self._ask)
            if task.is_detailed:
                run.watcher.on_all_recorded = lambda: self._send('{"has_searched":true}')
            run.execute(given["input"])
            if os.getpid() != own_process:  # the program forked, and this is its child
                _real_exit(0)
            os.chdir(home)
            self._answer(run, is_last=run.has_threads_left)

    def _listen(self) -> NoReturn:
        for line in self._from_clew:
            if "stop" not in (message := json.loads(line)):
                self._messages.put(message)
            elif run := self._run:
                run.watcher.give_up(Ending(message["stop"]))
                run.log.ending = run.watcher.stopped_by
                self._answer(run, is_last=True)
        _real_exit(0)

    def _answer(self, run: Run, is_last: bool) -> None:
        self._run = None
        self._send(f'{{"is_last":{json.dumps(is_last)},"log":{run.finished_log().as_json()}}}')
        if is_last:
            _real_exit(0)

    def _ask(self, prompt: str) -> str:
        self._send(json.dumps({"prompt": prompt}))
        line: str = self._messages.get()["typed"]
        return line

    def _send(self, message: str) -> None:
        with self._sending:
            self._to_clew.write(message.encode() + b"\n")
            self._to_clew.flush()

    def _stop(self, ending: Ending) -> NoReturn:
        if self._run is None:
            _real_exit(0)
        self._run.watcher.stop(ending)
