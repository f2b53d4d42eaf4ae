"""The functions that Python calls at each call and each line of the program.

They run a million times a second, so they look up as little as they can.
"""

import dis
import inspect
import sys
import traceback
from array import array
from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from types import CodeType, FrameType, TracebackType
from typing import Any, NamedTuple, NoReturn

from game.tracer.results import Call, Ending, Function
from game.tracer.run.holders import Bag, Difference, Table, find_holders
from game.tracer.run.source import CHANGES_A_VALUE, SETS_A_NAME, Source
from game.tracer.values import Seen, Variables, see, see_all

_RETURNS = {dis.opmap[name] for name in ("RETURN_VALUE", "RETURN_CONST") if name in dis.opmap}
_PAUSES = inspect.CO_GENERATOR | inspect.CO_COROUTINE


class Stop(BaseException):
    """Ends the program. `except Exception` does not catch it."""


@dataclass
class Search:
    """All that happened in one outermost call of a recursive function.

    A step is a call, a line or a return.
    """

    begun_at: tuple[str, int]  # the file and the line
    globals: Variables
    calls: list[Call] = field(default_factory=list)
    lines: "array[int]" = field(default_factory=lambda: array("i"))
    holders: list[Table | Bag] = field(default_factory=list)
    changes: list[tuple[int, Table | Bag, list[Difference]]] = field(default_factory=list)
    ending: Ending | None = None
    failing_call: int = 0  # the newest one when it ended badly

    @property
    def name(self) -> str:
        return self.calls[0].function.name


class Hooks(NamedTuple):
    source_of: Callable[[str], Source | None]  # None for a file that is not the program's
    begins: Callable[[str], bool]  # whether a call of this recursive function begins a search
    has_begun: Callable[[Search], None]
    is_calling: Callable[[Search, Call, int], Ending | None]  # given its depth; may stop it
    is_returning: Callable[[Search, Call, FrameType, Any], None] | None
    has_ended: Callable[[Search], Ending | None]


class _Known(NamedTuple):
    function: Function
    effects: bytearray
    is_recursive: bool


class Recorder:
    def __init__(self, hooks: Hooks, most_lines: int) -> None:
        """With `most_lines` 0, only the calls and returns of recursive functions are recorded."""
        self.wanted: Collection[str] = ()  # if given, the only arguments that are recorded
        self.search: Search | None = None
        self.stopped_by: Ending | None = None
        self._hooks, self._most_lines = hooks, most_lines
        self._known: dict[int, _Known | None] = {}
        self._codes: list[CodeType] = []
        self._open: list[tuple[int, Call, bytearray]] = []
        self._effects, self._effect = bytearray(), 0
        self._lines = array("i")
        self._grids: dict[int, Seen] = {}
        self._looked_at: set[int] = set()
        self._has_recursed = False
        self._error: tuple[BaseException, Ending, int] | None = None

    @property
    def depth(self) -> int:
        return len(self._open)

    def on_call(self, frame: FrameType, event: str, _: Any) -> Any:
        code = frame.f_code
        if id(code) not in self._known:
            self._known[id(code)] = self._learn(code)
            self._codes.append(code)  # so that no other code gets its id
        if (known := self._known[id(code)]) is None:
            return None
        if self.stopped_by:
            raise Stop
        function, search = known.function, self.search
        if search is None:
            if not (known.is_recursive and self._hooks.begins(function.name)):
                return None
            search = self._begin(frame)
        elif self._effect & CHANGES_A_VALUE:
            self._note_changes(search)
        caller = self._open[-1][0] if self._open else -1
        if known.is_recursive and self._open and not self._has_recursed:
            self._has_recursed = True  # by now the first call has made its `visited`
            self._look_round(search, frame)
            self._note_defaults(search, frame)
        arguments = frame.f_locals
        if self.wanted:
            arguments = {name: arguments[name] for name in self.wanted if name in arguments}
        arguments = see_all(arguments, self._grids)
        line = frame.f_back.f_lineno if frame.f_back else 0
        call = Call(function, caller, line, len(self._lines), arguments)
        self._open.append((len(search.calls), call, known.effects))
        search.calls.append(call)
        self._lines.append(function.line)
        self._effects, self._effect = known.effects, 0
        if ending := self._hooks.is_calling(search, call, len(self._open)):
            self.stop(ending)
        frame.f_trace_lines = bool(self._most_lines)
        return self._on_event

    def stop(self, ending: Ending) -> NoReturn:
        self.give_up(ending)
        # Python drops a tracer that raises, and a bare `except:` would let the program go on.
        sys.setprofile(self._trace_again)
        raise Stop

    def give_up(self, ending: Ending) -> None:
        self.stopped_by = self.stopped_by or ending
        if search := self.search:
            self.search = None
            if self._open:
                number, call, _ = self._open[-1]
                search.ending = ending._replace(line=self._lines[-1], file=call.function.file)
                search.failing_call = number
                self._hooks.has_ended(search)

    def _on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        if (search := self.search) is None:
            raise Stop
        if effect := self._effect:
            if effect & CHANGES_A_VALUE:
                self._note_changes(search)
            if effect & SETS_A_NAME or not self._is_all_plain(frame):
                call = self._open[-1][1]
                call.variables = call.variables or []
                call.variables.append((len(self._lines) - 1, see_all(frame.f_locals, self._grids)))
        if event == "line":
            self._lines.append(line := frame.f_lineno)
            self._effect = self._effects[line]
            if len(self._lines) >= self._most_lines:
                self.stop(Ending("lines"))
        elif event == "return":
            self._return(search, frame, value)
        elif not self._error or self._error[0] is not value[1]:
            ending = ending_of(value[1], value[2], self._hooks.source_of)
            self._error = value[1], ending, self._open[-1][0]
        return self._on_event

    def _is_all_plain(self, frame: FrameType) -> bool:
        """Then no variable can have changed without being set."""
        for value in frame.f_locals.values():
            if type(value) is not int and id(value) not in self._grids:
                return False
        return True

    def _return(self, search: Search, frame: FrameType, value: Any) -> None:
        _, call, _ = self._open.pop()
        call.last_line = frame.f_lineno
        if value is not None:
            call.returned = self._grids.get(id(value)) or see(value)
        call.has_raised = bool(self._error) and frame.f_code.co_code[frame.f_lasti] not in _RETURNS
        call.last_step = len(self._lines)
        if self._hooks.is_returning:
            self._hooks.is_returning(search, call, frame, value)
        if self._open:
            self._lines.append(call.line)
            self._effects = self._open[-1][2]
            is_known = self._most_lines and call.line < len(self._effects)
            self._effect = self._effects[call.line] if is_known else 0
            return
        self._lines.append(call.last_line)
        if call.has_raised and self._error:
            _, search.ending, search.failing_call = self._error
        self.search, self._effect, self._error = None, 0, None
        if ending := self._hooks.has_ended(search):
            self.stop(ending)

    def _begin(self, frame: FrameType) -> Search:
        outer = frame.f_back or frame
        named = {name: it for name, it in frame.f_globals.items() if not name.startswith("__")}
        search = self.search = Search(
            (outer.f_code.co_filename, outer.f_lineno), see_all(named, {})
        )
        self._lines, self._grids, self._looked_at = search.lines, {}, set()
        self._has_recursed = False
        self._look_round(search, frame)
        self._hooks.has_begun(search)
        return search

    def _look_round(self, search: Search, frame: FrameType) -> None:
        for holder in find_holders(frame, self._looked_at):
            search.holders.append(holder)
            if isinstance(holder, Table):
                self._grids[id(holder.live)] = Seen("grid", holder.rows, text="[[…]]")
        if self._most_lines:
            self._note_changes(search)

    def _note_defaults(self, search: Search, frame: FrameType) -> None:
        """A first call with `row=None` has found its start by the time that it calls on."""
        first = search.calls[0]
        while frame.f_back and (frame := frame.f_back).f_code.co_name != first.function.name:
            pass
        names = [name for name, value in first.arguments.items() if value is None]
        first.defaults = see_all({name: frame.f_locals.get(name) for name in names}, self._grids)

    def _note_changes(self, search: Search) -> None:
        for holder in search.holders:
            try:
                found = holder.differences()
            except (TypeError, ValueError):  # the program has put something else in it
                continue
            if found:
                search.changes.append((len(self._lines) - 1, holder, found))

    def _learn(self, code: CodeType) -> _Known | None:
        """Comprehensions and lambdas count as part of the line that has them."""
        source = self._hooks.source_of(code.co_filename)
        if source is None or code.co_name not in source.functions or code.co_flags & _PAUSES:
            return None
        parameters = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        line = getattr(source.statement_at(code.co_firstlineno), "lineno", code.co_firstlineno)
        function = Function(code.co_name, code.co_filename, line, parameters)
        is_recursive = code.co_name in source.recursive and bool(parameters)
        if not is_recursive and not self._most_lines:
            return None
        return _Known(function, source.effects, is_recursive)

    def _trace_again(self, frame: FrameType, event: str, _: Any) -> None:
        sys.settrace(self.on_call)
        if event == "call" and self._known.get(id(frame.f_code)):
            frame.f_trace = self._on_event


def ending_of(
    error: BaseException, frames: TracebackType | None, source_of: Callable[[str], Source | None]
) -> Ending:
    """At the innermost line that is the program's own."""
    places = [(line, frame.f_code.co_filename) for frame, line in traceback.walk_tb(frames)]
    line, file = next((place for place in places[::-1] if source_of(place[1])), (0, ""))
    causes = {SystemExit: "exit", MemoryError: "memory", EOFError: "input"}
    words = f"{type(error).__name__}: {error}".removesuffix(": ")[:200]
    return Ending(causes.get(type(error), "crash"), words, line, file)
