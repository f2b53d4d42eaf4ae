"""Find the line and the step at which a search that gave a wrong answer went wrong."""

from collections.abc import Collection, Mapping
from itertools import pairwise
from typing import NamedTuple

from game.strings import Message
from game.tools.tracer.check.answers import Convention, sign_of
from game.tools.tracer.check.marks import RouteMarks
from game.tools.tracer.check.trial import Trial
from game.tools.tracer.infer.cells import Visit
from game.tools.tracer.infer.exits import is_yes
from game.tools.tracer.infer.inference import Inference
from game.tools.tracer.log import NEVER, ListEntry, RowCol
from game.tools.tracer.request import WAYS, Shift
from game.tools.tracer.values import says_yes, text_of


class Blame(NamedTuple):
    kind: str
    key: str  # of its words
    line: int
    step: int
    values: Mapping[str, object]


def way_in_words(way: Shift) -> Message:
    return Message("way." + next(name for name, it in WAYS.items() if it == way))


def missed_route(
    found: Inference, trial: Trial, route: list[RowCol], call_lines: Mapping[Shift, set[int]]
) -> Blame:
    """Follow a route to the last cell that the search went on from, and see what it did there."""
    facts = found.facts
    by_cell = dict[RowCol, list[Visit]]()
    for visit in trial.visits:
        by_cell.setdefault(visit.cell, []).append(visit)

    def entered(cell: RowCol) -> Visit | None:
        visits = sorted(by_cell.get(cell, []), key=lambda it: not it.children)
        is_refused = not visits or (
            not visits[0].children and facts.test_before(visits[0].call.last_line)
        )
        return None if is_refused or cell == route[-1] else visits[0]

    here, there = next(pair for pair in pairwise(route) if not entered(pair[1]))
    way = there[0] - here[0], there[1] - here[1]
    visit = entered(here) or trial.visits[0]
    values = {"cell": here, "way": way_in_words(way), "there": there}
    refused = next((it for it in by_cell.get(there, []) if not it.children), None)
    call = (refused or visit).call
    line = call.last_line
    key = "refuses" if refused else "gives_up"
    branch = facts.branch_round(line)
    if refused or (branch and not branch.is_loop and not visit.children):
        line = facts.test_before(line) or line
    elif way not in call_lines and not branch:
        key = "never_tries"
    elif not branch:  # it came to its end, so some test must have skipped this way
        tests = (facts.test_before(it) or it for it in sorted(call_lines[way]))
        line = next(tests)
        key = "skips"
    lines = trial.search.lines if trial.search else []
    steps = range(call.first_step, call.last_step if call.last_step != NEVER else len(lines))
    step = next((it for it in reversed(steps) if lines[it] == line), steps[-1])
    return Blame("missed_route", key, line, step, values)


def lost_answer(trial: Trial, arrival: Visit, convention: Convention) -> Blame:
    assert trial.search is not None
    calls = trial.search.calls
    call = arrival.call

    def keeps_it(number: int) -> bool:
        return says_yes(returned := calls[number].returned) in (True, None) and returned != 0

    while call.caller >= 0 and keeps_it(call.caller):
        call = calls[call.caller]
    values = {"value": text_of(arrival.call.returned)}
    if call.caller >= 0:
        return Blame("answer_lost", "answer_lost", call.line, call.last_step, values)
    entry = _innermost(trial, convention, says=False)
    return Blame("answer_lost", "answer_lost", entry.last_line, call.last_step, values)


def origin_of_yes(first: Visit) -> Visit | None:
    """Return the call that the first call's yes came from."""
    visit = first
    while yeses := list(filter(is_yes, visit.children)):
        visit = yeses[-1]
    return visit if is_yes(first) else None


def false_route(trial: Trial, origin: Visit | None, convention: Convention) -> Blame:
    if origin:
        call = origin.call
        values = {"cell": origin.cell, "value": text_of(origin.call.returned)}
        return Blame("false_route", "false_route", call.last_line, call.last_step - 1, values)
    entry = _innermost(trial, convention, says=True)
    last_step = trial.visits[0].call.last_step
    return Blame(
        "false_route", "false_answer", entry.last_line, last_step, {"function": entry.name}
    )


def gap_in_marks(trial: Trial, route: list[Visit], marks: RouteMarks) -> Blame | None:
    """Find the first cell of the search's own route that is left with no mark."""
    assert trial.search is not None
    left = marks.left_by(trial.search) | {route[0].cell}
    if (gap := next((visit for visit in route if visit.cell not in left), None)) is None:
        return None
    values = {"table": marks.table, "cell": gap.cell}
    if writes := marks.writes(trial.search).get(gap.cell):
        step = max(writes[-1].step, 0)
        return Blame("broken_route", "mark_taken", trial.search.lines[step], step, values)
    return Blame("broken_route", "never_marked", gap.call.line, gap.call.first_step, values)


def wrong_way(stack: list[Visit], ways: Collection[Shift]) -> Blame | None:
    for visit in stack:
        if visit.way not in ways and visit.way in WAYS.values():
            call = visit.call
            values = {"way": way_in_words(visit.way)}
            return Blame("false_route", "wrong_way", call.line, call.first_step, values)
    return None


def _innermost(trial: Trial, convention: Convention, says: bool) -> ListEntry:
    """Return the first of the calls round the search to say yes, or to say no."""
    assert trial.search is not None
    entries = trial.search.entries[convention.level :]
    agreeing = (it for it in entries[::-1] if it.answer and bool(sign_of(it.answer)) == says)
    return next(agreeing, entries[0])
