"""The seam between a language and the rest: a back end runs a program, and writes a log."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import Protocol

from game.jobs import checkpoint
from game.machine import machine
from game.strings import Message, Refusal
from game.tools.tracer.guard.scratch import Scratch
from game.tools.tracer.log import Log, Task
from game.tools.tracer.request import C_SUFFIXES, Request


class Backend(Protocol):
    scratch: Scratch
    typed: list[str]  # what the program has been given from the terminal

    @property
    def notes(self) -> list[Message]: ...  # what was mended in the copy that runs

    def run(self, task: Task) -> Log: ...

    def close(self) -> None: ...


@contextmanager
def backend_for(request: Request, wait: Callable[[], None] = checkpoint) -> Iterator[Backend]:
    """Open the back end for a program. It calls `wait` often, which may raise to cancel it."""
    with _workspace() as folder:
        try:
            if request.path.is_dir():
                raise Refusal("trace.folder")
            backend = _kind_for(request.path)(request, Path(folder).resolve(), wait)
        except FileNotFoundError:
            raise Refusal("read.not_found") from None
        except OSError as error:
            raise Refusal("read.unreadable", reason=error.strerror) from None
        try:
            yield backend
        finally:
            backend.close()


def _workspace() -> AbstractContextManager[str | Path]:
    if machine.worker:  # there are no processes to clear up after
        return tempfile.TemporaryDirectory()
    from game.tools.tracer.guard.janitor import workspace

    return workspace()


def _kind_for(path: Path) -> Callable[[Request, Path, Callable[[], None]], Backend]:
    """Return a program's back end, which with its parsers is loaded only when needed."""
    if path.suffix.lower() in C_SUFFIXES:
        from game.tools.tracer.c.backend import CBackend

        return CBackend
    if path.suffix.lower() == ".java":
        from game.tools.tracer.java.backend import JavaBackend

        return JavaBackend
    if machine.worker:
        from game.tools.tracer.python.worker import WorkerBackend

        return WorkerBackend
    from game.tools.tracer.python.backend import PythonBackend

    return PythonBackend
