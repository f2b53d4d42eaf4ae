"""Run a Python program as often as it is asked, in one process for as long as that lasts."""

import sys
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from game.strings import Message
from game.terminal import is_terminal, write_aside
from game.tools.tracer.guard.scratch import Scratch
from game.tools.tracer.log import MOST_SECONDS, Ending, Facts, Log, Task, read_log
from game.tools.tracer.processes import Launch
from game.tools.tracer.python.interpreter import find_python
from game.tools.tracer.python.notebook import code_of
from game.tools.tracer.request import Request
from game.tools.tracer.server import Server

_HOME = Path(__file__).resolve().parents[4]  # the folder that holds the package `game`
# In a download that folder also holds libraries, which would not suit the user's Python.
_START = (
    "import sys; sys.path[:] = [sys.argv[1], *filter(None, sys.path)]; import game;"
    "del sys.path[0]; from game.tools.tracer.python.child.main import Child; Child().serve()"
)
_SETTINGS = {
    "PYTHONHASHSEED": "0",  # so that a set gives the same order in each run
    "OPENBLAS_NUM_THREADS": "1",  # numpy would otherwise reserve memory for each core
    # No window may open.
    "MPLBACKEND": "Agg",
    "SDL_AUDIODRIVER": "dummy",
    "QT_QPA_PLATFORM": "offscreen",
}
_SECONDS_AFTERWARDS = 2  # in a trace, for what a program does once its search is over
_LONGEST_PROMPT, _MOST_TYPED = 4000, 10_000  # characters; lines


class PythonBackend:
    def __init__(self, request: Request, folder: Path, while_waiting: Callable[[], None]) -> None:
        text = request.path.read_bytes()
        text = code_of(text) if request.path.suffix.lower() == ".ipynb" else text
        self.scratch = Scratch(folder / "files", request, text)
        self.typed = list(request.typed)
        self.notes = list[Message]()
        self._python = find_python(request.python)
        self._input = folder / "input"
        self._input.write_bytes(self.scratch.input)
        self._folder = folder
        self._while_waiting = while_waiting
        self._may_ask = request.may_ask and request.input is None and sys.stdin is not None
        self._process: Server | None = None
        self._sources: dict[str, Facts] = {}
        self._plants_late = False

    def run(self, task: Task) -> Log:
        log = self._run(task)
        has_failed = log.recursions or (log.ending and log.ending.cause != "exit")
        if not log.is_planted and has_failed and not self._plants_late and not task.call:
            self._plants_late = True  # it goes on working at its grid once that looks finished
            log = self._run(task)
        self._may_ask = False
        log.sources = dict(self._sources)
        return log

    def close(self) -> None:
        if self._process:
            self._process.end()
            self._process = None

    def _run(self, task: Task) -> Log:
        process = self._process = self._process or self._start()
        typed = list(map(self.scratch.redirected, self.typed))
        process.send(task=task, typed=typed, plants_late=self._plants_late)
        process.deadline = monotonic() + MOST_SECONDS
        while (message := process.receive()) and "log" not in message:
            if "prompt" in message:
                left = process.deadline - monotonic()
                process.send(typed=self.scratch.redirected(self._ask(message["prompt"])))
                process.deadline = monotonic() + left
            elif not process.stopped_by:
                process.deadline = monotonic() + _SECONDS_AFTERWARDS
        if not message or message["is_last"] or process.stopped_by:
            self.close()
        changed_outside = self.scratch.restore(self.close)
        if message:
            log = read_log(message["log"])
        else:
            log = Log(ending=Ending(process.stopped_by or "died"))
        self.scratch.amend(log, changed_outside)
        for name, facts in log.sources.items():
            self._sources[name] = facts._replace(text=self.scratch.as_written(facts.text))
        return log

    def _start(self) -> Server:
        command = [self._python, "-c", _START, str(_HOME)]
        scratch = self.scratch
        launch = Launch(command, self._folder, self._folder, _SETTINGS)
        process = Server(launch, self._while_waiting)
        process.send(
            program=str(scratch.program),
            scratch=str(scratch.root),
            input=str(self._input),
            arguments=scratch.arguments,
            environment=scratch.environment,  # only now, since Python finds its packages by HOME
        )
        return process

    def _ask(self, prompt: str) -> str:
        if not self._may_ask or len(self.typed) >= _MOST_TYPED:
            return ""
        if is_terminal(sys.stdin) or not self.typed:
            write_aside(self.scratch.as_written(prompt[-_LONGEST_PROMPT:]))
        data = sys.stdin.buffer.readline()
        self.typed += [line] if (line := data.decode(sys.stdin.encoding, "replace")) else []
        return line
