"""Put a log together from the events that a runtime writes.

Each event is a line of JSON that ends in a semicolon. A bare number is a line of the search. Any
other is a list, whose first item is a letter that names the method for it, in `_METHODS`.
"""

import json
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from game.jobs import cached, checkpoint
from game.tools.tracer.calls import marked
from game.tools.tracer.compiled import limits, syntax
from game.tools.tracer.compiled.errors import described
from game.tools.tracer.compiled.orders import LINES_A_STEP
from game.tools.tracer.compiled.program import Procedure, Program
from game.tools.tracer.compiled.seeing import Seer
from game.tools.tracer.compiled.tables import Reported, TableBounds, cropped, text_of_word
from game.tools.tracer.log import (
    Call,
    Change,
    Ending,
    Function,
    ListEntry,
    Log,
    Recursion,
    RowCol,
    Table,
    Task,
)
from game.tools.tracer.values import numbers_of, truth

_HELD = "true"

_METHODS = {
    "B": "_on_search_start",
    "K": "_on_unrecorded_recursion",
    "A": "_on_model_call",
    "M": "_on_missing_function",
    "E": "_on_call",
    "R": "_on_return",
    "U": "_on_unwinding",
    "V": "_on_variables",
    "T": "_on_table",
    "W": "_on_cell_written",
    "L": "_on_cell_list",
    "Q": "_on_cell_list_change",
    "P": "_on_printed",
    "Y": "_on_throw",
    "X": "_on_stop",
    "Z": "_on_end",
}


@dataclass
class SourceCopy:
    """All that is known of the copy that was compiled."""

    program: Program
    file: str
    encoding: str  # of what it prints
    probes: list[list[str]]
    _written: dict[str, TableBounds] = field(default_factory=dict)

    @cached
    def functions(self) -> list[Function]:
        return [
            Function(
                it.name, self.file, syntax.line(it.node), tuple(each.name for each in it.parameters)
            )
            for it in self.program.procedures
        ]

    @cached
    def truthful(self) -> set[Procedure]:
        return set(filter(self.program.gives_truth, self.program.procedures))

    def written(self, name: str) -> TableBounds:
        if name not in self._written:
            self._written[name] = limits.written_size(self.program, name.split(".")[-1])
        return self._written[name]


class _Open(NamedTuple):
    """A call that has not returned."""

    function: Procedure
    entry: ListEntry | None  # if it is outside any search, or is the first of one
    number: int  # among the calls of the search, or -1


class Assembler:
    def __init__(self, copy: SourceCopy, task: Task, printed: bytes) -> None:
        self.log = Log(is_planted=not task.planting, reached_call=bool(task.call))
        self.is_short_of_input = self.has_ended = False
        self._copy = copy
        self._task = task
        self._printed = printed
        self._seer = Seer(copy.encoding)
        self._open: list[_Open] = []
        self._search: Recursion | None = None
        self._reported: list[Reported] = []
        self._kinds: dict[str, str] = {}
        self._lists: dict[str, list[RowCol]] = {}
        self._shown = 0
        self._call_depth = -1
        self._is_skipped = False
        self._error: tuple[Ending, int] | None = None  # the newest one, and the call that raised it

    def read(self, data: bytes) -> Log:
        # A crash may cut an event short. Each value has a comma after it, even the last.
        whole = b"[" + data[: data.rfind(b";\n") + 2] + b"]"
        if (cut := whole.rfind(b'\n["X"')) > 0 and whole[cut - 1] != ord(";"):
            whole = whole[: whole.rfind(b"\n", 0, cut) + 1 or 1] + whole[cut:]
        for old, new in (b";\n", b","), (b"\n", b""), (b",]", b"]"), (b",}", b"}"):
            whole = whole.replace(old, new)
        for event in json.loads(whole):
            if type(event) is not int:
                checkpoint()
                getattr(self, _METHODS[event[0]])(*event[1:])
            elif self._search:
                self._search.lines.append(event)
        return self.log

    def end(self, ending: Ending) -> None:
        """The program has stopped, and so has any search that is open."""
        self.log.ending = ending
        if (search := self._search) and search.calls:
            search.ending, search.failing_call = ending, max(self._open[-1].number, 0)
            if (
                ending.line
                and search.lines[-1] != ending.line
                and ending.cause not in ("deep", "lines")
            ):
                search.lines.append(ending.line)
        self._search = None

    def _on_search_start(self, number: int, named: dict[str, Any]) -> None:
        """A search begins, with the values of the global variables."""
        self._search = Recursion(
            number, [], self._seer.variables(list(named), list(named.values()))
        )
        self._lists = {}
        self._error = None
        self.log.recursions.append(self._search)

    def _on_unrecorded_recursion(self) -> None:
        """A recursion begins that is not recorded."""
        self._is_skipped = True

    def _on_model_call(self) -> None:
        """The model's call is made."""
        self._call_depth = len(self._open)

    def _on_missing_function(self) -> None:
        """The program has ended without coming to the model's function."""
        self.log.reached_call = False

    def _on_call(self, index: int, line: int, *given: Any) -> None:
        """A function is entered. After its arguments may come the object that it belongs to."""
        function = self._copy.program.procedures[index]
        search = self._search
        shown = self._copy.functions[index]
        if not self.log.has_recursed and (self._call_depth >= 0 or not self._task.call):
            callers = self._open[max(self._call_depth, 0) :]
            self.log.has_recursed = any(it.function is function for it in callers)
        entry = None if search and search.calls else self._entry(function, line, given)
        arguments = self._seer.variables((*shown.parameters, ""), given)
        owner = arguments.pop("", None)
        if search is None:
            self._open.append(_Open(function, entry, -1))
        else:
            caller = self._open[-1].number if search.calls else -1
            self._open.append(_Open(function, entry, len(search.calls)))
            search.calls.append(Call(shown, caller, line, len(search.lines), arguments))
            search.lines.append(shown.line)
        if entry and (search or self._is_skipped):
            entries = [it.entry for it in self._open[max(self._call_depth, 0) :] if it.entry]
            for each in entries:
                each.recursions += 1
            self.log.counts[function.name] = self.log.counts.get(function.name, 0) + 1
            self._is_skipped = False
            if search:
                search.entries = entries
                search.globals |= owner.get("attributes", {}) if isinstance(owner, dict) else {}
        if self._reported:
            tables = self._tables()
            (search.tables if search else []).extend(tables)
            self.log.tables += tables if len(self._open) == self._call_depth + 1 else []

    def _entry(self, function: Procedure, line: int, given: tuple[Any, ...]) -> ListEntry:
        use = self._copy.program.uses.get((line, function.name))
        above = self._open[-1].entry if self._open else None
        is_used = use == "used" or (use == "returned" and above is not None and above.is_used)
        texts = (
            marked(it) if type(it) is int else "null" for it in given[: len(function.parameters)]
        )
        arguments = f"[{', '.join(texts)}]" if self._task.notes_arguments else ""
        return ListEntry(function.name, is_used or len(self._open) == self._call_depth, arguments)

    def _on_return(self, line: int, raw: Any = "void") -> None:
        """A call returns."""
        function, entry, _ = self._open[-1]
        raw = raw if function.returns else "void"
        is_truth = type(raw) is int and function in self._copy.truthful
        value = truth(bool(raw), str(raw)) if is_truth else self._seer.value(raw)
        if entry:
            entry.answer = self._seer.answer(raw, value)
            self.log.answer = (
                entry.answer if len(self._open) == self._call_depth + 1 else self.log.answer
            )
        if call := self._left(line):
            call.returned = value

    def _on_unwinding(self, line: int) -> None:
        """An error passes out of a call."""
        search = self._search
        number = self._open[-1].number
        thrown = Ending("raise", "an exception", line, self._copy.file), number
        if call := self._left(line):
            assert search is not None
            call.has_raised = True
            is_new = not any(
                it.has_raised and it.last_step == call.last_step - 1
                for it in search.calls[number + 1 :]
            )
            self._error = (
                thrown
                if self._error is None or (is_new and self._error[1] != number)
                else self._error
            )
            if not number:
                search.ending, search.failing_call = self._error

    def _left(self, line: int) -> Call | None:
        _, entry, number = self._open.pop()
        if entry:
            entry.last_line = line
        if (search := self._search) is None or number < 0:
            return None
        call = search.calls[number]
        call.last_line = line
        call.last_step = len(search.lines)
        search.lines.append(call.line if number else line)
        self._search = search if number else None
        return call

    def _on_variables(self, probe: int, *raws: Any) -> None:
        """The variables of the newest call, as its last line left them."""
        if self._search:
            call = self._search.calls[self._open[-1].number]
            variables = self._seer.variables(self._copy.probes[probe], raws)
            if variables != (call.variables[-1][1] if call.variables else call.arguments):
                call.variables = call.variables or []
                call.variables.append((len(self._search.lines) - 1, variables))

    def _on_table(
        self, name: str, kind: str, runs: list[list[Any]], fills: list[list[int]]
    ) -> None:
        """A table is found."""
        self._kinds[name] = kind
        if any(runs):
            self._reported.append(Reported(name, kind, runs, [TableBounds(*it) for it in fills]))

    def _tables(self) -> list[Table]:
        reported = self._reported
        self._reported = []
        first = self._search.globals | self._search.calls[0].arguments if self._search else {}
        tested = limits.tested_size(self._copy.program, numbers_of(first))
        return cropped(reported, [self._copy.written(it.name) for it in reported], tested)

    def _on_cell_written(self, name: str, row: int, col: int, *words: Any) -> None:
        """A cell of a table is written."""
        old, new = (text_of_word(self._kinds[name], it) for it in words)
        self._change(name.replace("[]", ""), (row, col), old, new)

    def _on_cell_list(self, name: str) -> None:
        """A list of cells is found."""
        if self._search and name not in self._lists:
            self._lists[name] = []
            self._search.lists.append(name)

    def _on_cell_list_change(self, name: str, kept: int, *numbers: int) -> None:
        """A list keeps its first cells, and has these after them."""
        cells = self._lists[name]
        added = list(zip(numbers[::2], numbers[1::2], strict=True))
        for cell in cells[kept:][::-1]:
            self._change(name, cell, _HELD, None)
        for cell in added:
            self._change(name, cell, None, _HELD)
        cells[kept:] = added

    def _change(self, name: str, cell: RowCol, old: str | None, new: str | None) -> None:
        if self._search:
            self._search.changes.append(Change(len(self._search.lines) - 1, name, cell, old, new))

    def _on_printed(self, size: int) -> None:
        """So many bytes have now been printed."""
        text = self._printed[self._shown : size].decode(self._copy.encoding, "replace")
        step = len(self._search.lines) - 1 if self._search else None
        self.log.printed += (
            [(len(self.log.recursions), step, text.replace("\r\n", "\n"))] if text else []
        )
        self._shown = size

    def _on_throw(self, cause: str, line: int, words: dict[str, str]) -> None:
        """An error is thrown, which may yet be caught."""
        self._error = self._ending(cause, line, self._seer.text(words)), self._open[-1].number

    def _on_stop(self, cause: str, line: int, words: dict[str, str]) -> None:
        """The program is stopped."""
        if cause != "called":
            self.end(self._ending(cause, line, self._seer.text(words)))

    def _on_end(self, other_lines: int, is_planted: int, is_short_of_input: int) -> None:
        """The run is over."""
        self.log.other_lines = other_lines // LINES_A_STEP
        self.is_short_of_input = bool(is_short_of_input)
        self.log.is_planted |= bool(is_planted)
        self.has_ended = True

    def _ending(self, cause: str, line: int, words: str) -> Ending:
        said = self._printed[-500:].decode(self._copy.encoding, "replace")
        return described(self._copy.program, Ending(cause, words, line, self._copy.file), said)
