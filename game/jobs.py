"""Long work, done a slice at a time so that the window never waits for it.

A job runs on its own thread, but the thread and its caller pass a baton: only one of them runs
at a time, so nothing that they share needs a lock. The thread is there so that a deep recursion
can stop where it is and go on later.
"""

import threading
from collections.abc import Callable
from time import perf_counter
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")

_this_thread = threading.local()
_cancelled: list["Job[Any]"] = []


class Cancelled(Exception):
    """Raised at a checkpoint of a job that is no longer wanted."""


def checkpoint(share_done: float | None = None) -> None:
    """Call this every millisecond or so of long work. Outside a job it does nothing."""
    job: Job[Any] | None = getattr(_this_thread, "job", None)
    if job is not None:
        job._checkpoint(share_done)


def wind_down(seconds: float) -> bool:
    """Give a cancelled job time to end. True while any is left."""
    if _cancelled and _cancelled[0].advance(seconds):
        _cancelled.pop(0)
    return bool(_cancelled)


class Job(Generic[Result]):
    def __init__(self, work: Callable[[], Result]) -> None:
        self.done = False
        self.share_done: float | None = None
        self._result: Result
        self._error: Exception | None = None
        self._is_cancelled = False
        self._deadline = 0.0
        self._jobs_turn = threading.Semaphore(0)
        self._callers_turn = threading.Semaphore(0)
        threading.Thread(target=self._run, args=(work,), daemon=True).start()

    def advance(self, seconds: float) -> bool:
        """Let the work run for about this long. True once it is done."""
        if not self.done:
            self._deadline = perf_counter() + seconds
            self._jobs_turn.release()
            self._callers_turn.acquire()
        return self.done

    def result(self) -> Result:
        """What the finished work returned. What it raised is raised here."""
        if self._error is not None:
            raise self._error
        return self._result

    def cancel(self) -> None:
        if not (self.done or self._is_cancelled):
            self._is_cancelled = True
            _cancelled.append(self)

    def _run(self, work: Callable[[], Result]) -> None:
        _this_thread.job = self
        self._jobs_turn.acquire()
        try:
            self._checkpoint(None)
            self._result = work()
        except Exception as error:
            self._error = error
        finally:
            self.done = True
            self._callers_turn.release()

    def _checkpoint(self, share_done: float | None) -> None:
        if share_done is not None:
            self.share_done = share_done
        if perf_counter() >= self._deadline:
            self._callers_turn.release()
            self._jobs_turn.acquire()
        if self._is_cancelled:
            raise Cancelled
