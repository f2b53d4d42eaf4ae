"""The child process: it limits itself, does what it is asked, writes its answer and ends."""

import faulthandler
import gc
import os
import pickle
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

import psutil

from game.strings import Message, Refusal
from game.tracer.check.checking import Checking
from game.tracer.infer.solver import understand
from game.tracer.infer.summary import traced
from game.tracer.results import MOST_BYTES, Checked, Request, Traced
from game.tracer.run.program import Program
from game.tracer.scratch import Scratch

if sys.platform != "win32":
    import resource

_WATCH_SECONDS = 0.1
_STUCK_SECONDS = 10  # in one operation, during which no other thread can run


def main() -> None:
    request, scratch, parent, answered = pickle.loads(Path(sys.argv[2]).read_bytes())
    threading.Thread(target=_watch, args=[parent], daemon=True).start()
    _limit_memory(MOST_BYTES)
    gc.disable()  # a recording is many small objects, and none of them is rubbish
    # The program may have a `game.py` of its own.
    ours = {
        name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] == "game"
    }
    sys.path[0], sys.dont_write_bytecode = str(request.path.parent), True
    answer: Traced | Checked | Message
    try:
        answer = _answer(request, scratch)
    except Refusal as refusal:
        answer = refusal.cause
    except KeyboardInterrupt:
        _leave()
    except Exception as error:  # one odd program must not show a traceback to a whole class
        answer = Message("trace.unknown", error=f"{type(error).__name__}: {error}")
    sys.modules |= ours
    _limit_memory(4 * MOST_BYTES)
    unfinished = answered.with_suffix(".partial")
    unfinished.write_bytes(pickle.dumps(answer, pickle.HIGHEST_PROTOCOL))
    unfinished.replace(answered)
    _leave()


def _answer(request: Request, scratch: Scratch) -> Traced | Checked:
    program = Program(request, scratch)
    run = program.run()
    _limit_memory(2 * MOST_BYTES)  # the program may have used it all
    solver = understand(program, run)
    if request.is_check:
        return Checking(program, solver).check()
    if request.maze:
        return Checking(program, solver).trace(request.maze)
    return traced(program, solver, run)


def _limit_memory(size: int) -> None:
    """On Windows, `Program` can only look at the memory from time to time."""
    if sys.platform != "win32":
        with suppress(ValueError, OSError):
            _, hard = resource.getrlimit(resource.RLIMIT_DATA)
            resource.setrlimit(resource.RLIMIT_DATA, (size, hard))


def _watch(parent: int) -> None:
    """End with Clew. If even this thread is held up, Python's own timer ends the process."""
    with suppress(psutil.Error), Path(os.devnull).open("w") as nowhere:
        clew = psutil.Process(parent)
        while True:
            with suppress(MemoryError):
                if not clew.is_running() or clew.status() == psutil.STATUS_ZOMBIE:
                    break
                faulthandler.dump_traceback_later(_STUCK_SECONDS, exit=True, file=nowhere)
            threading.Event().wait(_WATCH_SECONDS)  # `time.sleep` is taken from the program
    _leave()


def _leave() -> NoReturn:
    for process in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            process.kill()
    os._exit(0)
