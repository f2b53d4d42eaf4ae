"""Mark one submission: make the model's call on the model's mazes, and compare the answers."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.strings import Message, Refusal
from game.tools.tracer.backend import Backend
from game.tools.tracer.check.answers import Convention
from game.tools.tracer.check.examination import FEWEST_DECIDED, MOST_WORK
from game.tools.tracer.check.judge import Finding, Judge
from game.tools.tracer.check.marks import Outcome, RouteMarks, find_route_marks
from game.tools.tracer.check.mazes import Plot, WallCells
from game.tools.tracer.check.model import Case, Model
from game.tools.tracer.check.shrinking import shrunk
from game.tools.tracer.check.trial import Trial, work_in
from game.tools.tracer.infer.advice import ERRORS, obstacle
from game.tools.tracer.infer.inference import Inference, understand
from game.tools.tracer.infer.summary import traced
from game.tools.tracer.log import MOST_STEPS, Answer, Log, Planting, Rows
from game.tools.tracer.request import Request
from game.tools.tracer.results import Checked, Fault, MazeRows, Traced

_UNREADABLE = "unreadable", "uncompiled", "bytes", "python2"
_SHALLOW = 200  # open cells; a search of so few that fills the stack is going round and round


class Marking:
    def __init__(self, backend: Backend, request: Request, model: Model) -> None:
        self._backend = backend
        self._request = request
        self._model = model
        self._first = backend.run(model.cases[0].task)
        self._grid, self._own = self._own_grid()
        self._marks: RouteMarks | None = None
        self._failed: list[Case] = []  # for each fault, the case that shows it

    def verdict(self) -> Checked:
        if (ending := self._first.ending) and ending.cause in (*_UNREADABLE, "no_function"):
            kind = "unreadable" if ending.cause in _UNREADABLE else "no_function"
            return Checked(faults=[Fault(kind, ending.line, obstacle(ending).cause)])
        runs = list(self._try_cases())
        self._marks = self._find_marks(runs)
        result = Checked(len(runs), is_recursive=any(log.has_recursed for _, log in runs))
        firsts: dict[str, tuple[Case, Fault]] = {}
        for case, log in runs:
            finding = self._finding(case, log)
            result.decided += finding.is_decided
            result.right += finding.is_decided and not finding.fault
            result.refused = result.refused or finding.doubt
            if finding.fault:
                firsts.setdefault(finding.fault.kind, (case, finding.fault))
        result.faults = [self._smallest(case, fault) for case, fault in firsts.values()]
        if result.faults:
            result.refused = None
        elif result.decided < min(FEWEST_DECIDED, len(self._model.cases)) and not result.refused:
            result.refused = Message("check.too_few", count=result.decided, fewest=FEWEST_DECIDED)
        elif not result.refused:
            parts = {"result": True, "route": self._model.gives_routes, "marks": self._marks}
            result.judged = [part for part, is_judged in parts.items() if is_judged]
            if self._model.judge.marks and not self._marks:
                result.notes.append(Message("check.no_marks"))
        return result

    def watch(self, shown: MazeRows) -> tuple[Traced | None, Fault | None]:
        """Trace it on its first fault's maze, or else on `shown`, and find the fault's step."""
        case = self._failed[0] if self._failed else self._case_in(shown)
        log = self._run(case, is_patient=True, is_detailed=True)
        if (found := self._understood(log, case)) is None:
            return None, None
        fault = self._finding(case, log).fault
        cause = self._cause_of(case, found)
        last_step = len(found.search.lines) - 1
        return traced(found), fault and (cause or fault._replace(step=last_step))

    def _case_in(self, drawing: MazeRows) -> Case:
        """Return the case that a drawing shows, or else the model's own."""
        for plot in (case.plot for case in self._model.cases):
            walls = plot.walls_in(drawing)
            if walls is not None and (case := self._model.case(plot, walls)):
                return case
        return self._model.cases[0]

    def _try_cases(self) -> Iterator[tuple[Case, Log]]:
        work = 0
        has_waited = False
        for case in self._model.cases:
            log = self._run(case)
            work += work_in(log, case.plot)
            if _cause(log) == "lines" and not has_waited and case.plot.is_small(case.walls):
                has_waited = True
                log = self._run(case, is_patient=True)
            yield case, log
            if work > 2 * MOST_WORK or _cause(log) in ("time", "memory", "died", "elsewhere"):
                return

    def _find_marks(self, runs: list[tuple[Case, Log]]) -> RouteMarks | None:
        """Marks are judged only if the model leaves its route in that way too."""
        if self._model.judge.marks is None:
            return None
        right = [
            (case, log) for case, log in runs if log.answer and self._model.agrees(case, log.answer)
        ]
        if any(sum(log.counts.values()) > 1 for _, log in right):
            return None  # something between its searches may have marked cells too
        outcomes = [
            Outcome(case.plot, case.walls, log, log.recursions[0])
            for case, log in right
            if log.recursions
        ]
        return find_route_marks(outcomes, self._model.judge.ways)

    def _smallest(self, case: Case, fault: Fault) -> Fault:
        """Shrink a fault's maze, and explain the fault there."""
        walls, fault = shrunk(case.plot, case.walls, fault, partial(self._attempt, case.plot))
        self._failed.append(smallest := self._model.case(case.plot, walls) or case)
        return self._explained(fault, smallest)

    def _own_grid(self) -> tuple[str, Rows]:
        """Find the submission's grid, which may have another name or another maze in it."""
        model = self._model.found.ground
        if self._first.is_planted:
            return model.name, model.table.values
        named = [it for it in self._first.tables if it.name == model.name]
        values = {
            it.name: {value for row in it.values for value in row} for it in self._first.tables
        }
        similar = [it for it in self._first.tables if values[it.name] == set(model.counts)]
        table = next(iter(named + similar), model.table)
        return table.name, table.values

    def _run(self, case: Case, is_patient: bool = False, is_detailed: bool = False) -> Log:
        task = case.task._replace(is_detailed=is_detailed)
        assert task.planting is not None
        new = [list(row) for row in task.planting.new]
        plot = self._model.plot
        for row, col in plot.start, *plot.exits:  # it may have marks of its own for these
            own = self._own[row][col] if list(map(len, self._own)) == list(map(len, new)) else None
            if own and own not in self._model.found.ground.counts:
                new[row][col] = own
        task = task._replace(planting=Planting(self._grid, self._own, new))
        if is_patient:
            task = task._replace(most_steps=MOST_STEPS, most_other_lines=MOST_STEPS)
        return self._backend.run(task)

    def _attempt(self, plot: Plot, walls: WallCells) -> tuple[Fault | None, int]:
        if (case := self._model.case(plot, walls)) is None:
            return None, MOST_WORK // 100
        log = self._run(case)
        return self._finding(case, log).fault, work_in(log, plot)

    def _finding(self, case: Case, log: Log) -> Finding:
        finding = (
            self._of_answer(case, log, log.answer) if log.answer else self._of_ending(case, log)
        )
        # Its set-up may rightly be for the usual start alone, or be skipped where all is hopeless.
        is_moved = case.plot.start != self._model.plot.start
        has_given_up = self._first.reached_call and not (log.reached_call or case.has_route)
        if finding.fault and (has_given_up or (is_moved and not log.answer)):
            return Finding(is_decided=False)
        return finding

    def _of_answer(self, case: Case, log: Log, answer: Answer) -> Finding:
        agrees = self._model.agrees(case, answer)
        maze = case.plot.drawing(case.walls)
        marks = self._marks
        if agrees is None:
            return Finding(doubt=Message("model.unlike"), is_decided=False)
        if not agrees:
            is_moved = case.plot.start != self._model.plot.start
            message = Message(
                "fault.wrong_from_start" if is_moved else "fault.wrong_answer",
                function=self._model.function,
                start=case.plot.start,
                given=answer.text,
                expected=case.answer.text,
            )
            return Finding(Fault("wrong_answer", 0, message, maze))
        if (
            marks
            and case.has_route
            and log.recursions
            and not marks.join_the_ends(case.plot, case.walls, log.recursions[0])
        ):
            message = Message("fault.gap_in_marks", table=marks.table)
            return Finding(Fault("broken_route", 0, message, maze))
        return Finding()

    def _of_ending(self, case: Case, log: Log) -> Finding:
        maze = case.plot.drawing(case.walls)
        ending = log.ending
        function = self._model.function
        assert ending is not None
        ending = next((it.ending for it in log.recursions if it.ending and not ending.line), ending)
        steps = max([log.other_lines, *(len(it.lines) for it in log.recursions)])
        if ending.cause in ("depth", "deep") or (
            steps >= MOST_STEPS and case.plot.is_small(case.walls)
        ):
            is_deep = ending.cause == "depth" and len(case.plot.flood(case.walls)) > _SHALLOW
            kind, key = ("crash", "too_deep") if is_deep else ("endless", "never_ends")
            message = Message(f"fault.{key}", line=ending.line, error=ending.words)
            return Finding(Fault(kind, ending.line, message, maze))
        if ending.cause in (*ERRORS, "exit", "python2"):
            key = (
                "fault.no_answer"
                if ending.cause == "exit"
                else "fault.stops"
                if ending.line
                else "fault.bad_call"
            )
            message = Message(key, line=ending.line, error=ending.words, function=function)
            return Finding(Fault("crash", ending.line, message, maze))
        doubt = None if ending.cause == "lines" else obstacle(ending).cause
        return Finding(doubt=doubt, is_decided=False)

    def _explained(self, fault: Fault, case: Case) -> Fault:
        """Add the line and the cause, if the submission's own search shows them."""
        found = self._understood(self._run(case), case)
        if found is None or (cause := self._cause_of(case, found)) is None:
            return fault
        if fault.kind != "wrong_answer":
            return cause if cause.kind == fault.kind else fault
        return fault._replace(
            line=cause.line, message=Message("fault.both", one=fault.message, other=cause.message)
        )

    def _understood(self, log: Log, case: Case) -> Inference | None:
        model = self._model.found
        known = replace(self._request, function=None, search=None, exits=tuple(model.exits.cells))
        with suppress(Refusal):
            found = understand(log, replace(known, wall=model.terrain.walls[0]))
            found.terrain = model.terrain
            is_same = (found.ground.rows, found.ground.cols) == (case.plot.rows, case.plot.cols)
            is_same = is_same and found.wall_cells() == case.walls
            return found if is_same and found.start == case.plot.start else None
        return None

    def _cause_of(self, case: Case, found: Inference) -> Fault | None:
        model = self._model.judge
        convention = Convention(case.plot.exits, -len(found.search.entries), model.convention.noes)
        tried = {it.way: {it.call.line} for it in found.visits}
        judge = Judge(
            found, case.plot, convention, model.ways, tried, are_exits_given=True, marks=self._marks
        )
        return judge.finding(Trial(case.walls, found.log, found.search, found.visits, True)).fault


def _cause(log: Log) -> str:
    return log.ending.cause if log.ending else ""
