"""Run a program as `python program.py` would, but watched, and within limits."""

import ctypes
import os
import random
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from types import ModuleType
from typing import Any

import psutil

from game.strings import Refusal
from game.tracer.infer.cells import find_keys, is_a_maker
from game.tracer.results import MOST_BYTES, MOST_LINES, MOST_SECONDS, Call, Ending, Request
from game.tracer.run.console import Console
from game.tracer.run.guard import guard_files
from game.tracer.run.recorder import Hooks, Recorder, Search, Stop, ending_of
from game.tracer.run.source import Source
from game.tracer.scratch import Scratch

_USUAL_DEPTH, _DEEPEST = 1000, 50_000  # Python's own limit; ours, whatever the program asks for
_STACK_BYTES = 128 << 20
_SECONDS_AFTERWARDS = 2  # for what a program does once its search is over, such as showing a window
_MOST_SEARCHES = 100  # of one function, that are kept while none of them recurses
DONE = Ending("done")


class Program:
    def __init__(self, request: Request, scratch: Scratch) -> None:
        self.request, self.scratch = request, scratch
        self.refused_path = ""  # which it tried to change
        self.sources: dict[str, Source | None] = {}  # by file; None if it is not the program's
        self.depth_limit = _USUAL_DEPTH
        self.answers: list[str] | None = None  # what was typed in the first run
        try:
            self.source = self.sources[str(request.path)] = Source(request.path)
            self.code = compile(self.source.tree, str(request.path), "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            words, line = getattr(error, "msg", str(error)), getattr(error, "lineno", None) or 1
            is_old = "Missing parentheses in call" in words or "must be parenthesized" in words
            raise Refusal(
                "trace.python2" if is_old else "trace.syntax", at=line, error=words
            ) from None
        except OSError as error:
            raise Refusal("read.unreadable", reason=error.strerror) from None
        self._modules = set(sys.modules)
        self._prepare_python()
        guard_files(scratch.root.parent, self._refuse)

    def run(self) -> "Run":
        """The first run, on the program's own maze."""
        is_shown = not (self.request.is_check or self.request.maze)
        run = Run(self, MOST_LINES if is_shown else 0, ends_with_search=not is_shown)
        run.execute()
        self.answers = run.console.typed
        return run

    def _refuse(self, path: str) -> None:
        self.refused_path = path
        raise Stop

    def source_of(self, file: str) -> Source | None:
        if file not in self.sources:
            path = Path(file)
            is_own = path.is_relative_to(self.request.path.parent) and path.is_file()
            is_library = "site-packages" in path.parts or path.is_relative_to(sys.base_prefix)
            is_clews = path.is_relative_to(Path(__file__).parents[2])
            self.sources[file] = (
                Source(path) if is_own and not is_library and not is_clews else None
            )
        return self.sources[file]

    def fresh_main(self) -> ModuleType:
        for name in set(sys.modules) - self._modules:
            if self.source_of(getattr(sys.modules[name], "__file__", None) or ""):
                del sys.modules[name]
            else:
                self._modules.add(name)
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = str(self.request.path)
        sys.argv = [main.__file__]
        if self.request.seed is not None:
            random.seed(self.request.seed)
            if numpy := sys.modules.get("numpy"):
                numpy.random.seed(self.request.seed)
        return main

    def _prepare_python(self) -> None:
        """Pauses and clearing the screen only slow it down. A RecursionError drops the tracer."""

        def limit_depth(limit: int) -> None:
            self.depth_limit = min(limit, _DEEPEST)

        def system(command: Any, real: Callable[[Any], int] = os.system) -> int:
            return 0 if str(command).strip().lower() in ("cls", "clear", "pause") else real(command)

        threading.stack_size(_STACK_BYTES)
        sys.setrecursionlimit(10 * _DEEPEST)
        vars(sys).update(setrecursionlimit=limit_depth, getrecursionlimit=lambda: self.depth_limit)
        vars(time)["sleep"], vars(os)["system"] = lambda _: None, system
        sys.modules["turtle"] = None  # type: ignore[assignment]


class Run:
    def __init__(self, program: Program, most_lines: int, ends_with_search: bool) -> None:
        self.program, self.request = program, program.request
        self.searches: list[Search] = []
        self.counts = Counter[str]()  # of all the searches, by function
        self.ending: Ending | None = None
        self.recorder = Recorder(self.hooks(), most_lines)
        self.console = Console(self._now, program.answers)
        self._ends_with_search = ends_with_search
        self._settled: set[str] = set()  # the functions whose wanted search has been seen
        self._deadline = monotonic() + MOST_SECONDS

    def hooks(self) -> Hooks:
        return Hooks(
            self.program.source_of,
            self._begins,
            lambda _: None,
            self._is_calling,
            None,
            self._has_ended,
        )

    def execute(self) -> None:
        os.chdir(self.program.scratch.root)
        self.program.scratch.restore()
        os.chdir(self.program.scratch.folder)
        thread = threading.Thread(target=self._run, daemon=True)
        thread.start()
        while thread.is_alive():
            thread.join(0.05)
            if thread.is_alive() and (ending := self._limit_passed()):
                self.recorder.give_up(ending)
                interrupt = ctypes.pythonapi.PyThreadState_SetAsyncExc
                interrupt(ctypes.c_ulong(thread.ident or 0), ctypes.py_object(Stop))
                thread.join(0.5)
                break
        if self.program.refused_path:
            raise Refusal("trace.writes_elsewhere", path=self.program.refused_path)
        if self.recorder.search:  # Python dropped the tracer, as it does when its own stack is full
            self.recorder.give_up(Ending("depth", f"{self.recorder.depth:,}"))
        self.ending = self.recorder.stopped_by or self.ending

    def _limit_passed(self) -> Ending | None:
        if (
            not self.console.is_waiting
            and monotonic() - self.console.seconds_waited > self._deadline
        ):
            return Ending("time")
        is_full = sys.platform == "win32" and psutil.Process().memory_info().rss > MOST_BYTES
        return Ending("memory") if is_full else None

    def _run(self) -> None:
        main, others = self.program.fresh_main(), set(threading.enumerate())
        try:
            try:
                threading.settrace(self.recorder.on_call)
                sys.settrace(self.recorder.on_call)
                exec(self.program.code, vars(main))
            finally:
                sys.setprofile(None)
                sys.settrace(None)
                threading.settrace(None)
            for thread in set(threading.enumerate()) - others:
                thread.join()
        except Stop:
            pass
        except BaseException as error:
            self.ending = ending_of(error, error.__traceback__, self.program.source_of)
            if isinstance(error, ImportError) and error.name == "turtle":
                self.ending = Ending("turtle")
            self.recorder.give_up(
                self.ending
            )  # if it came from the recorder, a search is still open

    def _now(self) -> tuple[Search | None, int]:
        """The search and its step; or else how many searches have been kept."""
        search = self.recorder.search
        return search, len(search.lines) - 1 if search else len(self.searches)

    def _begins(self, function: str) -> bool:
        return self.request.function in (None, function)

    def _is_calling(self, search: Search, call: Call, depth: int) -> Ending | None:
        if depth >= self.program.depth_limit:
            return Ending("depth", f"{self.program.depth_limit:,}")
        return Ending("lines") if len(search.lines) >= MOST_LINES else None

    def _has_ended(self, search: Search) -> Ending | None:
        name, wanted = search.name, self.request.search
        self.counts[name] += 1
        if name in self._settled or self.counts[name] > max(_MOST_SEARCHES, wanted or 0):
            return None
        self.searches.append(search)
        if self.counts[name] == wanted or (wanted is None and has_recursed(search)):
            self._settled.add(name)
            source = self.program.source_of(search.calls[0].function.file)
            if source and not is_a_maker(source, name) and isinstance(find_keys(search), tuple):
                self._deadline = monotonic() - self.console.seconds_waited + _SECONDS_AFTERWARDS
                return DONE if self._ends_with_search else None
        return None


def has_recursed(search: Search) -> bool:
    return any(call.function is search.calls[0].function for call in search.calls[1:])
