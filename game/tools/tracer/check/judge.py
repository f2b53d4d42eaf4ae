"""What one trial shows: a fault, a doubt, or that the program was right on this maze."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.strings import Message
from game.tools.tracer.check import blame
from game.tools.tracer.check.answers import Convention, cells_in
from game.tools.tracer.check.blame import Blame
from game.tools.tracer.check.marks import RouteMarks
from game.tools.tracer.check.mazes import Plot
from game.tools.tracer.check.routes import broken_route, lists_a_route
from game.tools.tracer.check.trial import Trial
from game.tools.tracer.infer.advice import ERRORS, obstacle
from game.tools.tracer.infer.cells import Visit, stack_of
from game.tools.tracer.infer.exits import is_yes
from game.tools.tracer.infer.grid import beside
from game.tools.tracer.infer.inference import Inference
from game.tools.tracer.log import Ending
from game.tools.tracer.request import STRAIGHT, Shift
from game.tools.tracer.results import Fault
from game.tools.tracer.values import plain, text_of

# Once its search is over, a program may wait for the user, or go on to another search.
_HARMLESS = "exit", "input", "window", "next"
_LIMITS = "lines", "deep"
_MOST_CALLS_A_CELL = 6  # on the stack at once, as when each call tries one direction


@dataclass
class Finding:
    """With neither a fault nor a doubt, the program was right, unless it was not decided."""

    fault: Fault | None = None
    doubt: Message | None = None
    is_decided: bool = True


@dataclass
class Judge:
    found: Inference
    plot: Plot
    convention: Convention
    ways: frozenset[Shift] = STRAIGHT  # that a route may go
    call_lines: dict[Shift, set[int]] = field(default_factory=dict)  # by way, in all the trials
    are_exits_given: bool = False
    marks: RouteMarks | None = None

    def finding(self, trial: Trial) -> Finding:
        if finding := self.conduct(trial):
            return finding
        has_route = bool(self.plot.route(trial.walls, self.ways))
        if self.convention.says_yes(trial) != has_route:
            return self._missed(trial) if has_route else self._false_route(trial)
        if not has_route:
            return Finding()
        blamed = broken_route(self.found, trial, self.convention, self.ways) or self._gap(trial)
        return self._fault(trial, blamed) if blamed else Finding()

    def judged(self, with_route: list[Trial]) -> list[str]:
        """Name the parts of its answer that were held against the truth in all these trials."""
        is_listed = (lists_a_route(self.found, it, self.convention, self.ways) for it in with_route)
        parts = {
            "result": self.convention.level is not None,
            "exit": self.convention.level is None,
            "route": all(is_listed),
            "marks": self.marks is not None,
        }
        return [part for part, is_judged in parts.items() if is_judged]

    def conduct(self, trial: Trial) -> Finding | None:
        """Judge all that does not depend on the answer. Return None if the answer is to decide."""
        ending = trial.ending
        if trial.search is None:
            if not (ending or trial.log.recursions or self.plot.route(trial.walls)):
                return Finding(is_decided=False)  # it saw that there is no need to search
            is_stopped = ending and ending.cause not in (*ERRORS, "exit")
            doubt = obstacle(ending).cause if ending and is_stopped else Message("check.unsteady")
            return Finding(doubt=doubt, is_decided=False)
        if blamed := next(self._trespasses(trial), None):
            return self._fault(trial, blamed)
        if ending is None:
            return None
        if trial.search.ending:
            return self._ended_in_search(trial, ending) or self._ended_later(trial)
        return self._ended_later(trial)

    def _fault(self, trial: Trial, blamed: Blame) -> Finding:
        message = Message(f"fault.{blamed.key}", line=blamed.line, **blamed.values)
        for table in self.found.tables_of_one_row[:1]:
            message = Message("fault.one_row", fault=message, table=table)
        maze = self.plot.drawing(trial.walls)
        return Finding(Fault(blamed.kind, blamed.line, message, maze, max(blamed.step, 0)))

    def _gap(self, trial: Trial) -> Blame | None:
        assert trial.search is not None
        if not self.marks or self.marks.join_the_ends(self.plot, trial.walls, trial.search):
            return None
        arrivals = [visit for visit in trial.visits if self._is_at_exit(visit)]
        if not (arrival := next(filter(is_yes, arrivals), arrivals[0] if arrivals else None)):
            return None
        route = [visit for visit in stack_of(arrival) if visit.cell not in self.plot.exits]
        return blame.gap_in_marks(trial, route, self.marks)

    def _trespasses(self, trial: Trial) -> Iterator[Blame]:
        ends = {self.plot.start, *self.plot.exits}
        for visit in trial.visits:
            if visit.children and visit.cell not in ends and visit.goes_on:
                kind = "wraps_round" if min(visit.cell) < 0 else "through_wall"
                if min(visit.cell) < 0 or visit.cell in trial.walls:
                    call = visit.call
                    yield Blame(kind, kind, call.line, call.first_step, {"cell": visit.cell})

    def _ended_in_search(self, trial: Trial, ending: Ending) -> Finding | None:
        assert trial.search is not None
        last = trial.last
        cause = ending.cause
        is_caught = trial.log.ending != ending
        if cause == "exit" or (cause == "raise" and (is_caught or self._is_at_exit(last))):
            return None  # that is its way to end the search
        if cause in ("depth", "deep") and (again := _first_repeat(last)):
            call = again.call
            return self._fault(
                trial, Blame("endless", "endless", call.line, call.first_step, {"cell": again.cell})
            )
        if cause in _LIMITS:
            return Finding(is_decided=False)
        if cause not in ERRORS:
            doubt = Message("check.input") if cause == "input" else obstacle(ending).cause
            return Finding(doubt=doubt, is_decided=False)
        is_outside = last.cell not in self.plot.cells and ending.is_index
        key = "too_deep" if cause == "depth" else "crash_outside" if is_outside else "crash"
        call = trial.search.calls[trial.search.failing_call]
        step = call.last_step - 1 if call.last_step > 0 else len(trial.search.lines) - 1
        values = {"cell": last.cell, "error": ending.words}
        return self._fault(trial, Blame("crash", key, ending.line, step, values))

    def _ended_later(self, trial: Trial) -> Finding | None:
        assert trial.search is not None
        ending = trial.log.ending
        if ending is None or ending == trial.search.ending or ending.cause in _HARMLESS:
            return None
        if ending.cause not in ERRORS:
            return Finding(doubt=obstacle(ending).cause, is_decided=False)
        if not trial.is_own and ending.cause == "assert":
            return None  # it tests the answer for its own maze
        if (
            not trial.is_own
            and ending.cause == "raise"
            and not self.plot.route(trial.walls, self.ways)
        ):
            return None  # that is its way to say that there is no route
        step = len(trial.search.lines) - 1
        return self._fault(
            trial, Blame("crash", "crash_later", ending.line, step, {"error": ending.words})
        )

    def _is_at_exit(self, visit: Visit) -> bool:
        """Tell whether a search got to the exit.

        A search that looks before it calls ends beside the exit.
        """
        is_beside = any(near in self.plot.exits for near in beside(visit.cell))
        is_entered = any(it.cell in self.plot.exits for it in self.found.visits)
        return visit.cell in self.plot.exits or (
            is_beside and not is_entered and not visit.children
        )

    def _missed(self, trial: Trial) -> Finding:
        """Judge a program that says that there is no route, where there is one."""
        yeses = [it for it in trial.visits if is_yes(it) and not any(map(is_yes, it.children))]
        arrivals = [
            it
            for it in yeses
            if self._is_at_exit(it) or it.call.last_line == self.found.exits.yes_line
        ]
        if arrivals and False in self.convention.noes:
            return self._fault(trial, blame.lost_answer(trial, arrivals[0], self.convention))
        if not self.convention.has_arrived(trial):
            if self._may_arrive_unseen(trial):
                return self._unclear(trial)
            route = self.plot.route(trial.walls, self.ways)
            return self._fault(trial, blame.missed_route(self.found, trial, route, self.call_lines))
        at_exit = [it.call for it in trial.visits if it.cell in self.plot.exits and not it.children]
        said = [it.answer.data for it in [self.convention.entry(trial)] if it and it.answer]
        if at_exit and (
            plain(at_exit[0].returned) is False
            or (plain(at_exit[0].returned) is None and said == [False])
        ):
            call = at_exit[0]
            return self._fault(
                trial,
                Blame(
                    "missed_route",
                    "no_at_exit",
                    call.last_line,
                    call.last_step - 1,
                    {"value": text_of(call.returned)},
                ),
            )
        return self._unclear(trial)

    def _may_arrive_unseen(self, trial: Trial) -> bool:
        """With no answer to go by, a helper that turns the exit back may have noted it first."""
        facts = self.found.facts
        source = facts.text.split("\n")
        at_exit = (it.call.last_line for it in trial.visits if it.cell in self.plot.exits)
        tests = [source[(facts.test_before(line) or line) - 1] for line in at_exit]
        helpers = facts.routines.keys() - {self.found.function}
        called = {name for test in tests for name in re.findall(r"(\w+)\s*\(", test)}
        return self.convention.entry(trial) is None and bool(helpers & called)

    def _false_route(self, trial: Trial) -> Finding:
        """Judge a program that says that there is a route, where there is none."""
        entry = self.convention.entry(trial)
        visits = trial.visits
        if self.convention.has_arrived(trial):
            arrival = next((it for it in visits if self._is_at_exit(it)), visits[0])
            if blamed := blame.wrong_way(stack_of(arrival), self.ways):
                return self._fault(trial, blamed)
        cells = cells_in(entry.answer.data) if entry and entry.answer else []
        ends_at_exit = any(it in self.plot.exits or it[::-1] in self.plot.exits for it in cells)
        origin = blame.origin_of_yes(visits[0])
        if (
            origin
            and origin.call.last_line == self.found.exits.yes_line
            and not self.are_exits_given
        ):
            return Finding(doubt=Message("check.more_exits", cell=origin.cell))
        if entry is None or not (self.convention.sign(trial) is True or ends_at_exit):
            return self._unclear(trial)
        return self._fault(trial, blame.false_route(trial, origin, self.convention))

    def _unclear(self, trial: Trial) -> Finding:
        entry = self.convention.entry(trial)
        name, answer = (entry.name, entry.answer) if entry else (self.found.function, None)
        key = "check.unclear" if answer else "check.no_answer"
        return Finding(doubt=Message(key, function=name, value=answer and answer.text))


def _first_repeat(newest: Visit) -> Visit | None:
    """Return the first call that comes back to a cell which is still on the stack.

    One that only stays on its cell counts if nothing else does.
    """
    seen = set()
    stack = stack_of(newest)
    for visit in stack:
        if visit.cell in seen and visit.way != (0, 0) and visit.children:
            return visit
        seen.add(visit.cell)
    is_stuck = len(stack) > _MOST_CALLS_A_CELL * len(seen)
    return next(it for it in stack[1:] if it.way == (0, 0)) if is_stuck else None
