"""Start the child process, and wait for its answer. The child never outlives Clew."""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import psutil

from game.jobs import checkpoint
from game.strings import Message, Refusal
from game.tracer.results import Checked, Request, Traced
from game.tracer.scratch import Scratch

_HOME = Path(__file__).resolve().parents[2]  # the folder that holds the package `game`
_START = (
    "import sys; sys.path.insert(0, sys.argv[1]); from game.tracer.run.child import main; main()"
)
_SETTINGS = {
    "PYTHONHASHSEED": "0",  # so that a set gives the same order in each run
    "PYTHONUTF8": "1",
    "OPENBLAS_NUM_THREADS": "1",  # numpy would otherwise reserve memory for each core
    "MPLBACKEND": "Agg",  # a chart must not wait for its window to be closed
    "SDL_VIDEODRIVER": "dummy",
}
_POLL_SECONDS = 0.002


def trace(request: Request) -> Traced:
    if isinstance(answer := _ask(request, checkpoint), Traced):
        return answer
    assert isinstance(answer, Message)
    refusal = Refusal(answer.key)
    refusal.cause, refusal.file = answer, request.path.name
    raise refusal


def check(request: Request, while_waiting: Callable[[], None] = checkpoint) -> Checked:
    answer = _ask(replace(request, is_check=True), while_waiting)
    assert not isinstance(answer, Traced)
    return Checked(refused=answer) if isinstance(answer, Message) else answer


def _ask(request: Request, while_waiting: Callable[[], None]) -> Traced | Checked | Message:
    if not os.path.isfile(request.path):  # noqa: PTH113 (never raises)
        return Message("read.folder" if os.path.isdir(request.path) else "read.not_found")  # noqa: PTH112
    request = replace(request, path=request.path.resolve())
    has_input = sys.stdin is not None and request.has_input
    with tempfile.TemporaryDirectory(prefix="clew-", ignore_cleanup_errors=True) as folder:
        asked, answered = Path(folder, "request"), Path(folder, "answer")
        try:
            scratch = Scratch(Path(folder, "files"), request.path, request.path.read_bytes(), ())
        except OSError as error:
            return Message("read.unreadable", reason=error.strerror)
        request = replace(request, path=scratch.program)
        asked.write_bytes(pickle.dumps((request, scratch, os.getpid(), answered)))
        child = psutil.Popen(
            [sys.executable, "-P", "-c", _START, str(_HOME), str(asked)],
            env=os.environ | _SETTINGS | {"TMPDIR": folder, "MPLCONFIGDIR": folder},
            stdin=None if has_input else subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=None if has_input else subprocess.DEVNULL,  # for the questions that it asks
        )
        try:
            while child.poll() is None:
                with suppress(psutil.TimeoutExpired):
                    child.wait(_POLL_SECONDS)
                while_waiting()
        finally:
            _end(child)
        if not answered.exists():
            return Message("trace.died")
        gc.disable()  # or it would look for rubbish many times among a million new objects
        try:
            answer: Traced | Checked | Message = pickle.loads(answered.read_bytes())
        finally:
            gc.enable()
        return answer


def _end(child: psutil.Popen) -> None:
    with suppress(psutil.Error):
        for process in [*child.children(recursive=True), child]:
            with suppress(psutil.Error):
                process.kill()
        child.wait()
