"""A solver's source, read from the function itself, and the lines that make each kind of step."""

import inspect
import re
from functools import cache
from typing import NamedTuple

from game.recording.colouring import coloured
from game.recording.moment import Line
from game.solver import Solver, steps

_VERBS = {
    steps.ENTERED: "enter",
    steps.ROUTE_FOUND: "route_found",
    steps.FORGOT: "forget_since",
    steps.LEFT_EXIT: "route_found",
    steps.FREED_EXIT: "route_found",
    steps.LED_OUT: "led_out",
    steps.UNMARKED: "unmark",
    steps.DEAD_END: "dead_end",
    steps.CLEARED: "dead_end",
}
_ANNOTATION = re.compile(r": (?:list\[)?[A-Z]\w+\]?| -> bool")


class Listing(NamedTuple):
    lines: dict[int, Line]  # by line number in the file
    widest: int
    lit: dict[int, tuple[int, ...]]  # by kind of step: its line, and the `return` after it


@cache
def listing(solver: Solver) -> Listing:
    """Type annotations and the docstring are left out, to fit a narrow panel."""
    source, first_number = inspect.getsourcelines(solver.function)
    lines = {
        number: _ANNOTATION.sub("", line.rstrip())
        for number, line in enumerate(source, first_number)
        if '"""' not in line
    }
    lit: dict[int, tuple[int, ...]] = {}
    for kind, verb in _VERBS.items():
        for number, line in lines.items():
            if f"search.{verb}(" in line:
                returns = kind in steps.RETURNS and _is_return_after(line, lines[number + 1])
                lit[kind] = (number, number + 1) if returns else (number,)
    in_colour = dict(zip(lines, coloured("\n".join(lines.values())), strict=True))
    return Listing(in_colour, max(map(len, lines.values())), lit)


def _is_return_after(line: str, next_line: str) -> bool:
    return next_line.startswith(line[: len(line) - len(line.lstrip())] + "return")
