"""Run a program once, as `python program.py` would, but watched."""

import atexit
import gc
import os
import random
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from importlib import import_module
from math import inf, nan
from typing import Any, NoReturn

from game.tools.tracer.calls import unmarked
from game.tools.tracer.log import Ending, Log, Task
from game.tools.tracer.python.child.console import Console
from game.tools.tracer.python.child.holders import Scope, find_tables
from game.tools.tracer.python.child.planter import Planter
from game.tools.tracer.python.child.program import PythonProgram, unreadable
from game.tools.tracer.python.child.seeing import answer_of
from game.tools.tracer.python.child.watcher import Stop, Watcher

_real_sleep = time.sleep
_real_system = os.system
_SHORT_SLEEP = 0.002  # seconds, for a thread that only waits for the others
_SECONDS_TO_END = 0.1  # for such a thread, once the program has


class Run:
    def __init__(
        self, program: PythonProgram, task: Task, typed: list[str], ask: Callable[[str], str]
    ) -> None:
        self.log = Log(is_planted=not task.planting)
        self._program = program
        self._task = task
        self._planter = Planter(task.planting, program.grid_due) if task.planting else None
        self.watcher = Watcher(program, task, self.log, self._planter)
        self.console = Console(self.watcher.clock, iter(typed), ask, self.watcher.stop)
        self._others = set(threading.enumerate())

    def execute(self, input_file: str) -> None:
        path = self._program.path
        try:
            script = self._program.script(str(path))
            assert script is not None
            code = compile(script.tree, str(path), "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            self.log.ending = unreadable(error, path)
            return
        names = vars(self._program.fresh_main())
        self._prepare(script.facts.text)
        self.console.open(input_file, self._task.records_writes)
        self.watcher.awaited = self._task.call[0] if self._task.call else ""
        began = time.perf_counter()
        self._watch(partial(exec, code, names))
        self.log.seconds = time.perf_counter() - began
        if self._planter:
            self._program.grid_due = self._planter.due or (0 if self.log.is_planted else None)
        if self._task.call:
            self._make_call(*self._task.call, names)
        self.watcher.give_up(Ending("over"))
        self._tidy(names)

    def finished_log(self) -> Log:
        self.log.has_recursed |= any(it.has_recursed for it in self.log.recursions)
        self.log.sources, self.log.printed = self._program.new_facts(), list(self.console.printed)
        return self.log

    @property
    def has_threads_left(self) -> bool:
        return not self._others.issuperset(threading.enumerate())

    def _watch(self, work: Callable[[], object]) -> None:
        watcher = self.watcher
        try:
            try:
                threading.settrace(watcher.on_call)
                sys.settrace(watcher.on_call)
                work()
            finally:
                sys.setprofile(None)
                sys.settrace(None)
            for thread in set(threading.enumerate()) - self._others:
                thread.join(0 if thread.daemon else None)
        except BaseException as error:
            self._note(error)
        finally:
            threading.settrace(None)
        if watcher.recorder:  # Python dropped the tracer, as it does when its own stack is full
            watcher.give_up(self.log.ending or Ending("depth", f"{watcher.recorder.depth:,}"))
        self.log.ending = watcher.stopped_by or self.log.ending

    def _note(self, error: BaseException | None) -> None:
        if error and not isinstance(error, Stop):
            self.log.ending = self._program.ending_of(error, error.__traceback__)

    def _make_call(self, name: str, arguments: str, names: dict[str, Any]) -> None:
        watcher = self.watcher
        ending = self.log.ending
        if ending and ending.cause not in ("called", "exit", "input", "window", "arguments"):
            return
        scopes = watcher.awaited_in or [names]
        self.log.reached_call = bool(watcher.awaited_in)
        self.log.tables = [table.logged() for table in find_tables(scopes)]
        if self._planter:
            self._planter.plant(scopes)
            self._planter.look_again(self.log.other_lines)
        kind = names.get(arguments.partition("(")[0])  # the class, if the call makes its object
        if (function := _function(name, scopes) or getattr(kind, name, None)) is None:
            is_cut_short = ending and ending.cause not in ("called", "exit")
            self.log.ending = ending if is_cut_short else Ending("no_function", name)
            return

        def call() -> None:
            known = {"inf": inf, "nan": nan, **names, "call": function}
            result = eval(unmarked(arguments), known)
            sys.settrace(None)
            self.log.answer = answer_of(result)

        watcher.awaited = ""
        watcher.stopped_by = None
        self.log.ending = None
        self._watch(call)
        self.log.is_planted = bool(self._planter and self._planter.has_planted)

    def _prepare(self, text: str) -> None:
        """Seed its chance, skip its pauses, and let it neither open a window nor end Python."""
        if (seed := self._task.seed) is not None:
            random.seed(seed)
            if "numpy" in text or "numpy" in sys.modules:
                with suppress(ImportError):
                    import_module("numpy.random").seed(seed)
        if "tkinter" in text or "turtle" in text or "_tkinter" in sys.modules:
            with suppress(ImportError):
                vars(import_module("_tkinter"))["create"] = partial(self._stop, "window")
        vars(time)["sleep"] = self._sleep
        vars(os).update(system=_system, _exit=partial(self._stop, "exit"))
        threading.excepthook = lambda failure: self._note(failure.exc_value)

    def _stop(self, cause: str, *_: object) -> NoReturn:
        self.watcher.stop(Ending(cause))

    def _sleep(self, seconds: float) -> None:
        is_waiting = threading.get_ident() != self.watcher.searching_thread
        _real_sleep(min(seconds, _SHORT_SLEEP) if is_waiting else 0)

    def _tidy(self, names: dict[str, Any]) -> None:
        """Close the files that it left open, so that they cannot be written in the next run."""
        for thread in set(threading.enumerate()) - self._others:
            thread.join(_SECONDS_TO_END)
        with suppress(BaseException):
            atexit._run_exitfuncs()
        with suppress(ValueError):  # the program has taken its stream apart
            self.console.flush()
        names.clear()
        gc.collect()


def _system(command: Any) -> int:
    is_idle = str(command).strip().lower() in ("", "cls", "clear", "pause")
    return 0 if is_idle else _real_system(command)


def _function(name: str, scopes: list[Scope]) -> Any:
    """Find a function, or the method of an object that the program has made or could make."""
    values = [value for scope in scopes for value in scope.values()]
    owners = [it for it in values if name in getattr(type(it), "__dict__", ())]
    if owners and "self" in scopes[0]:
        return getattr(scopes[0]["self"], name)
    if found := next((scope[name] for scope in scopes if callable(scope.get(name))), None):
        return found
    for kind in (it for it in values if isinstance(it, type) and name in vars(it)):
        with suppress(TypeError):
            owners.append(kind())
    return getattr(owners[0], name) if owners else None
