"""Record one recursion. Python calls this a million times a second, so it looks up little."""

import dis
from collections.abc import Callable
from types import FrameType
from typing import Any, NamedTuple, NoReturn

from game.tools.tracer.log import Call, Change, Ending, Function, Recursion, Task
from game.tools.tracer.python.child.facts import CHANGES_A_VALUE, SETS_A_NAME
from game.tools.tracer.python.child.holders import Bag, LiveTable, Scope, find_holders
from game.tools.tracer.python.child.program import PythonProgram
from game.tools.tracer.python.child.seeing import see, see_all
from game.tools.tracer.values import Seen

_RETURNS = {dis.opmap[name] for name in ("RETURN_VALUE", "RETURN_CONST") if name in dis.opmap}


class Known(NamedTuple):
    """A piece of the program's code. A comprehension, a lambda or a generator is no function."""

    function: Function | None
    effects: bytearray
    is_recursive: bool


def is_returning(frame: FrameType) -> bool:
    """Tell a return from an error that is passing up the stack."""
    return frame.f_code.co_code[frame.f_lasti] in _RETURNS


class Recorder:
    def __init__(
        self,
        program: PythonProgram,
        task: Task,
        recursion: Recursion,
        stop: Callable[[Ending], NoReturn],
        finish: Callable[[FrameType, Any], None],
    ) -> None:
        self.recursion = recursion
        self.depth = 0
        self._program = program
        self._stop = stop
        self._finish = finish
        self._is_detailed = task.is_detailed
        self._most_steps = task.most_steps
        self._records_writes = task.records_writes
        self._lines = recursion.lines
        self._calls = recursion.calls
        self._open: list[tuple[int, Call, bytearray]] = []
        self._effects = bytearray()
        self._effect = 0
        self._holders: list[LiveTable | Bag] = []
        self._grids: dict[int, Seen] = {}
        self._looked_at: set[int] = set()
        self._has_recursed = False
        self._error: tuple[BaseException, Ending, int] | None = None

    def enter(self, frame: FrameType, known: Known, variables: Scope) -> Any:
        function, effects, is_recursive = known
        assert function is not None
        if not self._open:
            self._look_round(frame, variables)
        elif is_recursive and not self._has_recursed:
            self._has_recursed = True  # by now the first call has made its `visited`
            self._look_round(frame, variables)
            self._note_defaults(frame)
        elif self._effect & CHANGES_A_VALUE or not self._is_detailed:
            self._note_changes()
        caller = self._open[-1][0] if self._open else -1
        line = frame.f_back.f_lineno if frame.f_back else 0
        call = Call(function, caller, line, len(self._lines), see_all(variables, self._grids))
        self._open.append((len(self._calls), call, effects))
        self._calls.append(call)
        self._lines.append(function.line)
        self._effects = effects
        self._effect = 0
        self.depth += 1
        return self.on_event

    def on_event(self, frame: FrameType, event: str, value: Any) -> Any:
        if not self._open:
            self._stop(Ending("died"))  # it has been stopped already, and this reason is ignored
        if effect := self._effect:
            if effect & CHANGES_A_VALUE:
                self._note_changes()
            if self._is_detailed and (effect & SETS_A_NAME or not self._is_all_plain(frame)):
                call = self._open[-1][1]
                call.variables = call.variables or []
                call.variables.append((len(self._lines) - 1, see_all(frame.f_locals, self._grids)))
        if event == "line":
            self._lines.append(line := frame.f_lineno)
            if self._records_writes:
                self._effect = self._effects[line]
            if len(self._lines) >= self._most_steps:
                self._stop(Ending("lines"))
        elif event == "return":
            self._return(frame, value)
        elif not self._error or self._error[0] is not value[1]:
            self._error = value[1], self._program.ending_of(value[1], value[2]), self._open[-1][0]
        return self.on_event

    def cut_off(self, ending: Ending) -> None:
        opened = self._open
        self._open = []
        if opened:
            number, call, _ = opened[-1]
            self.recursion.ending = ending._replace(line=self._lines[-1], file=call.function.file)
            self.recursion.failing_call = number

    def _is_all_plain(self, frame: FrameType) -> bool:
        """If so, no variable can have changed without being set."""
        for value in frame.f_locals.values():
            if type(value) is not int and id(value) not in self._grids:
                return False
        return True

    def _return(self, frame: FrameType, value: Any) -> None:
        if self._holders and not self._is_detailed:
            self._note_changes()
        _, call, _ = self._open.pop()
        self.depth -= 1
        call.last_line, call.last_step = frame.f_lineno, len(self._lines)
        if value is not None:
            call.returned = self._grids.get(id(value)) or see(value)
        call.has_raised = bool(self._error) and not is_returning(frame)
        if self._open:
            self._lines.append(call.line)
            self._effects = self._open[-1][2]
            is_known = self._records_writes and call.line < len(self._effects)
            self._effect = self._effects[call.line] if is_known else 0
            return
        self._lines.append(call.last_line)
        if call.has_raised and self._error:
            _, self.recursion.ending, self.recursion.failing_call = self._error
        self._finish(frame, value)

    def _look_round(self, frame: FrameType, variables: Scope) -> None:
        for holder in find_holders(scopes_of(frame, variables), self._looked_at):
            is_list = isinstance(holder, Bag) and holder.is_ordered
            if isinstance(holder, LiveTable):
                self.recursion.tables.append(holder.logged())
                self._grids[id(holder.live)] = Seen(kind="grid", text="[[…]]")
            elif is_list:
                self.recursion.lists.append(holder.name)
            if (
                is_list
                or self._is_detailed
                or (self._records_writes and isinstance(holder, LiveTable))
            ):
                self._holders.append(holder)
        self._note_changes()

    def _note_defaults(self, frame: FrameType) -> None:
        """A first call with `row=None` has found its start by the time that it calls on."""
        first = self._calls[0]
        while frame.f_back and (frame := frame.f_back).f_code.co_name != first.function.name:
            pass
        names = [name for name, value in first.arguments.items() if value is None]
        self.recursion.defaults = see_all({it: frame.f_locals.get(it) for it in names}, self._grids)

    def _note_changes(self) -> None:
        for holder in self._holders:
            try:
                found = holder.differences()
            except (TypeError, ValueError):  # the program has put something else in it
                continue
            for cell, old, new in found:
                change = Change(len(self._lines) - 1, holder.name, cell, old, new)
                self.recursion.changes.append(change)


def scopes_of(frame: FrameType, variables: Scope) -> list[Scope]:
    """Return where to look for the maze: a solver that ignores walls leaves it to its caller."""
    caller = frame.f_back
    is_programs = caller and caller.f_trace
    return [variables, frame.f_globals, *([caller.f_locals] if caller and is_programs else [])]
