"""The seam between a language and the rest: a back end runs a program, and writes a log."""

import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Protocol

from game.jobs import checkpoint
from game.strings import Refusal
from game.tracer.log import Log, Task
from game.tracer.python.backend import PythonBackend
from game.tracer.request import Request
from game.tracer.scratch import Scratch

SUFFIXES = ".py", ".pyw", ".ipynb"


class Backend(Protocol):
    scratch: Scratch
    typed: list[str]  # what the program has been given from the terminal

    def run(self, task: Task) -> Log: ...

    def close(self) -> None: ...


@contextmanager
def backend_for(request: Request, wait: Callable[[], None] = checkpoint) -> Iterator[Backend]:
    """Open the back end for a program. It calls `wait` often, which may raise to cancel it."""
    with tempfile.TemporaryDirectory(prefix="clew-", ignore_cleanup_errors=True) as folder:
        try:
            if request.path.is_dir():
                raise Refusal("trace.folder")
            backend = PythonBackend(request, Path(folder).resolve(), wait)
        except FileNotFoundError:
            raise Refusal("read.not_found") from None
        except OSError as error:
            raise Refusal("read.unreadable", reason=error.strerror) from None
        try:
            yield backend
        finally:
            backend.close()
