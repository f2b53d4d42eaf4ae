"""Long work, done a slice at a time so that the window never waits for it.

A job has a stack of its own, so that a deep recursion can stop where it is and go on later. The job
and its caller pass a baton: only one of them runs at a time, so nothing that they share needs a
lock.

A job must never pause while it holds a lock, because the caller could then wait for that lock for
ever. Take a lock only inside `unpaused()`, and use `cached` in place of `cached_property`.
"""

import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any, Generic, TypeVar

from game.machine import machine

Result = TypeVar("Result")
Item = TypeVar("Item")

_this_thread = threading.local()
_cancelled: list["Job[Any]"] = []


class Cancelled(Exception):
    """The error that a checkpoint raises in a job that is no longer wanted."""


def checkpoint(share_done: float | None = None) -> None:
    """Call this every millisecond or so of long work. Outside a job it does nothing."""
    job: Job[Any] | None = getattr(_this_thread, "job", None)
    if job is not None:
        job._checkpoint(share_done)


def paced(items: Iterable[Item], every: int = 32) -> Iterator[Item]:
    """Yield the items, with a checkpoint now and then."""
    for count, item in enumerate(items):
        if not count % every:
            checkpoint()
        yield item


@contextmanager
def unpaused() -> Iterator[None]:
    """Make checkpoints do nothing inside a `with` block."""
    job = getattr(_this_thread, "job", None)
    _this_thread.job = None
    try:
        yield
    finally:
        _this_thread.job = job


class cached(Generic[Result]):
    """A property that is worked out once.

    On Python 3.11 `functools.cached_property` holds one lock for all instances while it works.
    """

    def __init__(self, work_out: Callable[[Any], Result]) -> None:
        self._work_out = work_out

    def __get__(self, instance: object, owner: type) -> Result:
        value: Result = vars(instance).setdefault(self._work_out.__name__, self._work_out(instance))
        return value


def wind_down(seconds: float) -> bool:
    """Give the cancelled jobs about this long to end. True while any is left."""
    deadline = perf_counter() + seconds
    while _cancelled and _cancelled[0]._run_until(deadline):
        _cancelled.pop(0)
    return bool(_cancelled)


class Job(Generic[Result]):
    """Some work that runs for a slice of time whenever `advance` is called."""

    def __init__(self, work: Callable[[], Result]) -> None:
        self.done = False
        self.share_done: float | None = None
        self._work: Callable[[], Result] | None = work  # None once it has begun
        self._result: Result
        self._error: Exception | None = None
        self._is_cancelled = False
        self._deadline = 0.0
        self._baton = machine.baton()

    def advance(self, seconds: float) -> bool:
        """Let the work run for about this long. True once it is done.

        Cancelled jobs end first. Otherwise they could pile up, each with the memory of a search.
        """
        deadline = perf_counter() + seconds
        return self.done or (not wind_down(seconds) and self._run_until(deadline))

    def result(self) -> Result:
        """Return what the finished work returned, or raise what it raised."""
        if self._is_cancelled:
            raise Cancelled
        if self._error is not None:
            raise self._error
        return self._result

    def cancel(self) -> None:
        if self.done or self._is_cancelled:
            return
        self._is_cancelled = True
        if self._work is None:
            _cancelled.append(self)
        else:
            self._work = None
            self.done = True

    def _run_until(self, deadline: float) -> bool:
        if not self.done:
            self._deadline = deadline
            with unpaused():  # where the two share a thread, this gives the caller its own job back
                if self._work is None:
                    self._baton.resume()
                else:
                    self._baton.start(self._run)
        return self.done

    def _run(self) -> None:
        _this_thread.job = self
        work = self._work
        self._work = None
        assert work is not None
        try:
            self._result = work()
        except Cancelled:
            pass  # it is not kept: its traceback would hold on to all that the work had made
        except Exception as error:
            self._error = error
        finally:
            del work
            self.done = True

    def _checkpoint(self, share_done: float | None) -> None:
        if share_done is not None:
            self.share_done = share_done
        if perf_counter() >= self._deadline:
            self._baton.pause()
            _this_thread.job = self
        if self._is_cancelled:
            raise Cancelled
