"""The recording of someone else's program, a line at a time."""

import re
import textwrap
from array import array
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, islice, pairwise
from pathlib import Path

from game.jobs import cached, paced
from game.maze import Cell, Maze, Place, Position, RowCol
from game.recording.colouring import coloured
from game.recording.leg import Leg
from game.recording.moment import Line, Moment, Panel, PanelRow, SourceCode, Tone
from game.strings import joined, printable, say
from game.tools.tracer.log import NEVER
from game.tools.tracer.request import language_of
from game.tools.tracer.results import Fault, Traced
from game.tools.tracer.ui.moment import ProgramState, TracedMoment
from game.tools.tracer.ui.sentences import Teller, arguments_in_words, ending_in_words, variables_at
from game.tools.tracer.values import says_yes, text_of

_LONGEST_THREAD = 3000  # cells; walking further down the stack would not fit in a frame
_LONGEST_PRINTED = 6000  # characters
_VARIABLES_WIDTH = 44  # characters
_LEXERS = {"C": "cpp", "C++": "cpp", "Java": "java", "Python": "python"}
_WIDEST_LINE = 72


class TracedRecording:
    route: Sequence[Position] = ()
    best_step = None

    def __init__(self, traced: Traced, fault: Fault | None = None) -> None:
        """A fault is told at its step, with its line lit."""
        self.traced = traced
        self._fault = fault
        self.maze = Maze(len(traced.walls), len(traced.walls[0]), "".join(traced.walls).encode())
        self.description = printable(joined(traced.summary))
        self.is_finished = False
        self.depths = array("i")
        self.route_steps = array("i")
        self.max_depth = 1
        self._owners = array("i")  # by step: the call whose line is lit
        self._returning: dict[int, int] = {}  # by step: the call that has just returned
        self._call_depths: list[int] = []  # by call, counting only the solver's calls
        self._solver_calls: list[int] = []  # by call: the nearest of the solver's, which may be it
        self._first_steps = [traced.calls[number].first_step for number in traced.cells]
        self._lines: dict[str, dict[int, Line]] = {}
        self._printed = "".join(text for _, text in traced.printed)
        self._printed_lines = len(self._printed.rstrip().splitlines())
        self._printed_ends = [0, *accumulate(len(text) for _, text in traced.printed)]
        self._applied = 0  # how many of the changes show
        self._values: dict[tuple[RowCol, str], str | None] = {}  # by cell and holder
        self._firsts: dict[tuple[RowCol, str], str | None] = {}
        self._teller = Teller(traced, self._owners, self._returning)

    def record(self) -> None:
        calls = self.traced.calls
        cells = self.traced.cells
        owners = self._owners
        switches = []
        heights = list[int]()
        for number, call in enumerate(paced(calls, 1024)):
            is_solver = number in cells
            above = call.caller
            heights.append(heights[above] + 1 if number else 1)
            self._call_depths.append(self._call_depths[above] + is_solver if number else 1)
            self._solver_calls.append(number if is_solver else self._solver_calls[above])
            switches.append((call.first_step, number))
            if call.last_step != NEVER:
                switches.append((call.last_step, max(above, 0)))
                self._returning[call.last_step] = number
            if cells.get(number) in self.traced.exits:
                self.route_steps.append(call.first_step)
        switches.sort()
        depths = array("i")
        for (begin, owner), (end, _) in paced(
            pairwise([*switches, (len(self.traced.lines), 0)]), 1024
        ):
            owners.extend([owner] * (end - begin))
            depths.extend([heights[owner]] * (end - begin))
        if calls[0].last_step != NEVER:
            depths[-1] = 0
        self.depths = depths
        self.max_depth = max(heights)
        self.is_finished = True

    def __len__(self) -> int:
        return len(self.depths)

    @property
    def conclusion(self) -> str:
        return self._remarked(len(self) - 1) or ending_in_words(self.traced)

    def first_step_at(self, cell: Cell) -> int | None:
        wanted = self.maze.row_col(cell)
        traced = self.traced
        return next(
            (traced.calls[n].first_step for n, at in traced.cells.items() if at == wanted), None
        )

    def next_step_at(self, line: int, now: int) -> int | None:
        """Return the next step at a line of the file on show, going round to the start."""
        calls = self.traced.calls
        lines = self.traced.lines
        owners = self._owners
        file = calls[owners[now]].function.file if owners else ""
        steps = chain(range(now + 1, len(owners)), range(min(now + 1, len(owners))))
        at_line = (step for step in steps if lines[step] == line)
        return next((step for step in at_line if calls[owners[step]].function.file == file), None)

    def at(self, step: int) -> Moment:
        traced = self.traced
        step = max(step, 0)
        owner = self._owners[step] if len(self) else 0
        stack = self._stack_cells(owner) if len(self) else [traced.start]
        calls = bisect_right(self._first_steps, step)
        is_last = step == len(self) - 1
        depth = self._call_depths[owner] if len(self) and self.depths[step] else 0
        counters = [say("figure.calls", count=calls), say("figure.depth", count=depth)]
        is_cut_off = is_last and traced.ending
        sentence = (
            self.conclusion if is_cut_off else self._teller.sentence(step) if len(self) else ""
        )
        return TracedMoment(
            step,
            bytearray(),
            self._leg(step, stack),
            depth,
            self._code(owner),
            [self._fault.line if self._fault and self._remarked(step) else traced.lines[step]],
            self._panel(step, owner),
            counters,
            " · ".join([traced.function, *counters]),
            self._remarked(step) or sentence,
            is_at_exit=stack[-1] in traced.exits,
            is_last=is_last,
            tracing=self._tracing(step, stack),
            printed=self._printed_by(step),
            printed_lines=self._printed_lines,
        )

    def _remarked(self, step: int) -> str:
        return str(self._fault.message) if self._fault and self._fault.step == step else ""

    def _stack_cells(self, owner: int) -> list[RowCol]:
        cells = list[RowCol]()
        number = self._solver_calls[owner]
        while number >= 0 and len(cells) < _LONGEST_THREAD:
            cells.append(self.traced.cells[number])
            above = self.traced.calls[number].caller
            number = self._solver_calls[above] if above >= 0 else -1
        return cells[::-1]

    def _leg(self, step: int, stack: list[RowCol]) -> Leg:
        """Return the ball's move. It rolls when the solver is called, and when it returns."""
        here = stack[-1]
        came_from = self.traced.cells.get(self._returning.get(step, -1))
        if (
            len(stack) > 1
            and self.traced.calls[self._solver_calls[self._owners[step]]].first_step == step
        ):
            came_from = stack[-2]
        cells = [came_from, here] if came_from else [here]
        rows, cols = self.maze.rows, self.maze.cols
        return Leg(0, tuple(Place(min(max(r, -1), rows), min(max(c, -1), cols)) for r, c in cells))

    def _code(self, owner: int) -> SourceCode:
        function = self.traced.calls[owner].function
        if function.file not in self._lines:
            text = self.traced.sources[function.file].text
            language = _LEXERS[language_of(Path(function.file))]
            self._lines[function.file] = dict(enumerate(coloured(text, language), 1))
        lines = self._lines[function.file]
        return SourceCode(
            printable(Path(function.file).name), lines, function.line, self._widest, True
        )

    @cached
    def _widest(self) -> int:
        """Of the lines that run, and without their comments."""
        texts = [facts.text.expandtabs(4).split("\n") for facts in self.traced.sources.values()]
        run = set(self.traced.lines[:5000])
        lengths = (
            len(re.split(r"\s(?:# |//|/\*)", text[at - 1])[0].rstrip())
            for text in texts
            for at in run
            if at <= len(text)
        )
        return min(max(lengths), _WIDEST_LINE)

    def _tracing(self, step: int, stack: list[RowCol]) -> ProgramState:
        traced = self.traced
        changes = self.traced.changes
        due = bisect_right(changes, step, key=lambda change: change.step)
        for change in changes[self._applied : due]:
            self._firsts.setdefault((change.cell, change.holder), change.old)
            self._values[change.cell, change.holder] = change.new
        for change in reversed(changes[due : self._applied]):
            self._values[change.cell, change.holder] = change.old
        self._applied = due
        changed = {}
        marks = dict[RowCol, list[str]]()
        for (cell, holder), value in self._values.items():
            if value is not None and value != self._firsts[cell, holder]:
                if holder == traced.grid:
                    changed[cell] = value
                else:
                    marks.setdefault(cell, []).append(value)
        is_astray = self._teller.ground(stack[-1]) in ("wall", "outside")
        return ProgramState(
            traced.values, changed, marks, stack, is_astray, traced.start, traced.exits
        )

    def _printed_by(self, step: int) -> str:
        end = self._printed_ends[bisect_right(self.traced.printed, step, key=lambda each: each[0])]
        return self._printed[max(0, end - _LONGEST_PRINTED) : end]

    def _panel(self, step: int, owner: int) -> Panel:
        calls = self.traced.calls
        height = self.depths[step] if len(self) else 0
        on_top = []
        if (left := self._returning.get(step)) is not None:
            answer = says_yes(calls[left].returned)
            value = text_of(calls[left].returned)
            note = (
                say("panel.raises") if calls[left].has_raised else say("panel.returns", value=value)
            )
            tone = Tone.PLAIN if answer is None else Tone.SUCCESS if answer else Tone.FAILURE
            on_top.append(self._row(left, "←", note, tone))
        variables = variables_at(calls[owner], step) if height else {}
        arguments = calls[owner].arguments
        own = [
            f"{name} = {text_of(value)}"
            for name, value in variables.items()
            if name not in arguments or value != arguments[name]
        ]
        lines = textwrap.wrap(", ".join(it.replace(" ", "\xa0") for it in own), _VARIABLES_WIDTH)
        details = [
            PanelRow("", "", line.replace("\xa0", " "), is_detail=True) for line in lines[:3]
        ]

        def rows() -> Iterator[PanelRow]:
            yield from on_top
            number = owner
            note = ""
            for depth in range(height, 0, -1):
                yield self._row(number, str(depth), note, Tone.PLAIN if note else Tone.CURRENT)
                yield from () if note else details
                number, note = calls[number].caller, say("panel.at_line", line=calls[number].line)

        def row_at(cell: Cell) -> int | None:
            found = (at for at, row in enumerate(islice(rows(), 200)) if row.cell == cell)
            return next(found, None)

        length = len(on_top) + height + len(details)
        return Panel(
            say("panel.stack"),
            length,
            lambda first: islice(rows(), first, None),
            row_at,
            "panel.more",
        )

    def _row(self, number: int, label: str, note: str, tone: Tone) -> PanelRow:
        call = self.traced.calls[number]
        at = self.traced.cells.get(number)
        is_inside = at is not None and self._teller.ground(at) != "outside"
        cell = at[0] * self.maze.cols + at[1] if at and is_inside else None
        return PanelRow(label, call.function.name, arguments_in_words(call), note, tone, cell)
