"""Follow a program outside its recursions, and decide which of those to record."""

import ast
import inspect
import re
import sys
from collections import Counter
from collections.abc import Callable
from threading import get_ident
from types import CodeType, FrameType
from typing import Any, NoReturn

from game.tools.tracer.calls import marked
from game.tools.tracer.log import Ending, Function, ListEntry, Log, Recursion, Task
from game.tools.tracer.python.child.depth import Depth
from game.tools.tracer.python.child.holders import Scope, find_tables
from game.tools.tracer.python.child.planter import Planter
from game.tools.tracer.python.child.program import PythonProgram
from game.tools.tracer.python.child.recorder import Known, Recorder, is_returning, scopes_of
from game.tools.tracer.python.child.seeing import answer_of, see_all, written

_PAUSES = inspect.CO_GENERATOR | inspect.CO_COROUTINE
_MOST_RECURSIONS = 100  # of one function, that are kept while none of them goes deeper
_NUMBER = re.compile(r"(?<![\w.])-?\d+(?![\w.])")
_SAFE_DEPTH = 25  # calls; no limit that a program would set is met so soon


class Stop(BaseException):
    """Ends the program. `except Exception` does not catch it."""


class Watcher:
    def __init__(
        self, program: PythonProgram, task: Task, log: Log, planter: Planter | None
    ) -> None:
        self.stopped_by: Ending | None = None
        self.recorder: Recorder | None = None
        self.searching_thread = self._main_thread = get_ident()
        self.on_all_recorded: Callable[[], None] = lambda: None
        self.awaited = ""  # a function at whose first call the program is stopped
        self.awaited_in: list[Scope] = []  # the variables at that call
        self._program = program
        self._task = task
        self._log = log
        self._planter = planter
        self._known: dict[int, Known | None] = {}  # by the id of its code, which is slow to hash
        self._codes: list[CodeType] = []  # kept, so that no other code gets their ids
        self._counts = Counter[str]()
        self._settled: set[str] = set()  # the functions whose wanted recursion has been recorded
        self._skipped: FrameType | None = None  # the first call of one that is not recorded
        self._entries: dict[FrameType, ListEntry] = {}
        self._arguments: dict[FrameType, str] = {}
        self._makings: dict[int, str] = {}  # by the id of an object
        self._depth = Depth()
        log.counts = self._counts

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        try:
            known = self._known[id(frame.f_code)]
        except KeyError:
            known = self._known[id(frame.f_code)] = self._learn(frame.f_code)
        if known is None:
            return None
        if self.stopped_by:
            self.stop(self.stopped_by)
        if (recorder := self.recorder) and get_ident() == self.searching_thread:
            if not (known.is_recursive or (known.function and self._task.is_detailed)):
                return None
            on_event = recorder.enter(frame, known, frame.f_locals)
            if recorder.depth > _SAFE_DEPTH:
                if self._depth.is_past_limit():
                    self.stop(Ending("depth", f"{self._depth.limit:,}"))
                if recorder.depth > self._task.most_depth:
                    self.stop(Ending("deep", f"{self._task.most_depth:,}"))
            return on_event
        if not self._log.other_lines:
            self._depth.begin()
        return self._on_other_call(frame, known)

    def stop(self, ending: Ending) -> NoReturn:
        self.give_up(ending)
        # Python drops a tracer that raises, and a bare `except:` would let the program go on.
        sys.setprofile(self._trace_again)
        raise Stop

    def give_up(self, ending: Ending) -> None:
        self.stopped_by = self.stopped_by or ending
        if recorder := self.recorder:
            self.recorder = None
            recorder.cut_off(self.stopped_by)

    def clock(self) -> tuple[int, int | None]:
        recorder = self.recorder
        return len(self._log.recursions), len(recorder.recursion.lines) - 1 if recorder else None

    def _on_other_call(self, frame: FrameType, known: Known) -> Any:
        if not (self._log.has_recursed or self.awaited):
            self._log.has_recursed = _is_within_itself(frame)
        if (function := known.function) is None:
            return self._on_other_event
        if function.name == self.awaited:
            self.awaited_in = scopes_of(frame, dict(frame.f_locals))
            self.stop(Ending("called"))
        if self._task.notes_arguments and not self._log.recursions:
            self._note_arguments(frame, function)
        is_wanted = known.is_recursive and self._task.function in (None, function.name)
        if not is_wanted or self._skipped or self.recorder or self.awaited:
            return self._on_other_event
        number = self._counts[function.name] = self._counts[function.name] + 1
        entries = self._entries_to(frame)
        if function.name in self._settled and self._task.planting and not self._task.call:
            self.stop(Ending("next"))
        is_due = self._task.number in (None, number) and function.name not in self._settled
        if not is_due or (not self._task.number and number > _MOST_RECURSIONS):
            self._skipped = frame
            return self._on_other_event
        return self._begin(frame, known, Recursion(number, entries, {}))

    def _on_other_event(self, frame: FrameType, event: str, value: Any) -> Any:
        if self.stopped_by:
            # The line after an error is in its `except`, from where it cannot be caught again.
            return self.stop(self.stopped_by) if event == "line" else self._on_other_event
        if get_ident() == self._main_thread:
            lines = self._log.other_lines = self._log.other_lines + 1
            if lines > self._task.most_other_lines:
                self.stop(Ending("lines", "", frame.f_lineno, self._name_of(frame)))
            if self._planter and self._planter.is_looking:
                self._planter.look(lines, frame)
        if event == "return":
            self._leave(frame, value)
        return self._on_other_event

    def _begin(self, frame: FrameType, known: Known, recursion: Recursion) -> Any:
        variables = frame.f_locals  # asked for once, or what is planted in it would be lost
        if self._planter and (self._planter.is_looking or not self._task.call):
            self._planter.is_looking = False
            self._planter.plant(scopes := scopes_of(frame, variables))
            self._log.is_planted = self._planter.is_in(scopes)
        if not self._task.planting or self._task.call:
            named = {it: value for it, value in frame.f_globals.items() if not it.startswith("__")}
            recursion.globals = see_all(named, {})
        recorder = Recorder(self._program, self._task, recursion, self.stop, self._finish)
        on_event = recorder.enter(frame, known, variables)
        self._log.recursions.append(recursion)
        self.searching_thread = get_ident()
        self.recorder = recorder
        return on_event

    def _finish(self, frame: FrameType, value: Any) -> None:
        assert self.recorder is not None
        recursion = self.recorder.recursion
        self.recorder = None
        self._leave(frame, value)
        if self._task.number or recursion.has_recursed:
            self._settled.add(recursion.function.name)
            script = self._program.script(frame.f_code.co_filename)
            assert script is not None
            if not any(
                map(script.facts.is_recursive, script.facts.routines.keys() - self._settled)
            ):
                self.on_all_recorded()

    def _leave(self, frame: FrameType, value: Any) -> None:
        if frame is self._skipped:
            self._skipped = None
        self._arguments.pop(frame, None)
        if entry := self._entries.pop(frame, None):
            entry.last_line = frame.f_lineno
            entry.answer = answer_of(value) if is_returning(frame) else None

    def _entries_to(self, first: FrameType) -> list[ListEntry]:
        """Return the program's calls that are open, the outermost first."""
        frames = [first]
        entries = list[ListEntry]()
        while above := frames[-1].f_back:
            frames.append(above)
        for frame in reversed(frames):
            if (known := self._known.get(id(frame.f_code))) and known.function:
                if frame not in self._entries:
                    is_used = self._is_used(frame, entries)
                    arguments = self._arguments.get(frame, "")
                    self._entries[frame] = ListEntry(known.function.name, is_used, arguments)
                entries.append(self._entries[frame])
                entries[-1].recursions += 1
        return entries

    def _is_used(self, frame: FrameType, above: list[ListEntry]) -> bool:
        name = frame.f_code.co_name
        caller = frame.f_back
        while caller and not self._known.get(id(caller.f_code)):  # such as a library's decorator
            caller = caller.f_back
        if caller is None or name == "__init__":
            return caller is None and self._task.call is not None
        script = self._program.script(caller.f_code.co_filename)
        use = script.use_of(caller.f_lineno, name) if script else "dropped"
        return use == "used" or (use == "returned" and (not above or above[-1].is_used))

    def _note_arguments(self, frame: FrameType, function: Function) -> None:
        """An object that was given the grid is part of the call, as in `Maze(grid).solve(0, 0)`."""
        given = self._arguments_of(frame, function)
        variables = dict(frame.f_locals)
        owner = variables.pop("self", None)
        if function.name == "__init__" and given and find_tables([variables]):
            self._makings[id(owner)] = type(owner).__name__ + given
        callee = self._makings.get(id(owner), "")
        self._arguments[frame] = (
            given and (f"{callee}.{function.name}" if callee else "call") + given
        )

    def _arguments_of(self, frame: FrameType, function: Function) -> str:
        """Write the arguments that a call was given, or nothing if one cannot be written."""
        caller = frame.f_back
        names = [it for it in function.parameters if it != "self"]
        script = caller and self._program.script(caller.f_code.co_filename)
        site = script.call_at(caller.f_lineno, function.name) if script and caller else None
        keywords: list[str] = []
        if site and not any(isinstance(it, ast.Starred) for it in site.args):
            names = names[: len(site.args)]
            keywords = [it.arg or "" for it in site.keywords]
        given = [("", it) for it in names] + [(f"{it}=", it) for it in keywords if it]
        texts = [(label, _as_argument(frame.f_locals.get(name))) for label, name in given]
        if any(text is None for _, text in texts):
            return ""
        return f"({', '.join(f'{label}{text}' for label, text in texts)})"

    def _name_of(self, frame: FrameType) -> str:
        return getattr(self._program.script(frame.f_code.co_filename), "name", "")

    def _learn(self, code: CodeType) -> Known | None:
        self._codes.append(code)
        if (script := self._program.script(code.co_filename)) is None:
            return None
        if code.co_name not in script.facts.routines or code.co_flags & _PAUSES:
            return Known(None, script.effects, False)
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        line = getattr(script.statement_at(code.co_firstlineno), "lineno", code.co_firstlineno)
        is_recursive = bool(parameters) and script.facts.is_recursive(code.co_name)
        function = Function(code.co_name, script.name, line, parameters)
        return Known(function, script.effects, is_recursive)

    def _trace_again(self, frame: FrameType, event: str, _: Any) -> None:
        if self.stopped_by:
            sys.settrace(self.on_call)
            if self._known.get(id(frame.f_code)):
                frame.f_trace = self._on_other_event


def _is_within_itself(frame: FrameType) -> bool:
    caller = frame.f_back
    while caller and caller.f_code is not frame.f_code:
        caller = caller.f_back
    return caller is not None


def _as_argument(value: Any) -> str | None:
    """Write a value. If it is small enough to be a cell or half of one, mark its numbers."""
    text = written(value)
    if text and len(_NUMBER.findall(text)) <= 2 and not re.search("['\"]", text):
        return _NUMBER.sub(lambda number: marked(number[0]), text)
    return text
