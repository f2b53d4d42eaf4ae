"""A solver's source, read from the function itself, and the lines that make each kind of step."""

import inspect
import re
from functools import cache
from typing import NamedTuple

from game.recording.colouring import coloured
from game.recording.moment import Line, SourceCode
from game.solver import Solver, steps
from game.solver.registry import Frontier
from game.strings import say

# By kind of step: what is in the lines that make it.
_SIGNS = {
    steps.ENTERED: ("search.enter(", "thread.append(", "untried.append("),
    steps.ROUTE_FOUND: ("search.route_found(", "search.follow_back("),
    steps.FORGOT: ("search.forget_since(",),
    steps.LEFT_EXIT: ("search.route_found(",),
    steps.FREED_EXIT: ("search.route_found(",),
    steps.LED_OUT: ("search.led_out(",),
    steps.UNMARKED: ("search.unmark(",),
    steps.DEAD_END: ("search.dead_end(", "untried.pop()"),
    steps.CLEARED: ("search.dead_end(", "untried.pop()"),
    steps.REACHED: ("search.reach(there", "waiting.append("),
    steps.TAKEN: ("search.take(", "waiting.popleft("),
}
_ANNOTATION = re.compile(r": (?:list\[)?[A-Z]\w+\]?| -> bool")


class Listing(NamedTuple):
    lines: dict[int, Line]  # by line number in the file
    widest: int
    lit: dict[int, tuple[int, ...]]  # by kind of step: its lines, and the `return` after them
    lit_at_first: tuple[int, ...]  # in the first step, which no call of its own has made


@cache
def listing(solver: Solver) -> Listing:
    """Return a solver's source, without its types and docstring, to fit a narrow panel."""
    source, first_number = inspect.getsourcelines(solver.function)
    lines = {
        number: _ANNOTATION.sub("", line.rstrip())
        for number, line in enumerate(source, first_number)
        if '"""' not in line
    }

    def having(*signs: str) -> tuple[int, ...]:
        return tuple(number for number, line in lines.items() if any(it in line for it in signs))

    lit = {kind: having(*signs) for kind, signs in _SIGNS.items() if having(*signs)}
    for kind, numbers in lit.items():
        last = numbers[-1]
        is_end = kind in steps.RETURNS or solver.frontier == Frontier.QUEUE
        if is_end and _is_return_after(lines[last], lines[last + 1]):
            lit[kind] += (last + 1,)
    at_first = lit.get(steps.ENTERED) or having("deque(", "search.reach(here")
    if steps.ENTERED in lit:
        lit[steps.ENTERED] += having("(search, here + move)")
    in_colour = dict(zip(lines, coloured("\n".join(lines.values())), strict=True))
    return Listing(in_colour, max(map(len, lines.values())), lit, at_first)


def _is_return_after(line: str, next_line: str) -> bool:
    return next_line.startswith(line[: len(line) - len(line.lstrip())] + "return")


def code_of(solver: Solver) -> SourceCode:
    shown = listing(solver)
    return SourceCode(say("panel.code"), shown.lines, min(shown.lines), shown.widest)


def lit_lines(solver: Solver, step: int, kind: int) -> tuple[int, ...]:
    return listing(solver).lit[kind] if step else listing(solver).lit_at_first
