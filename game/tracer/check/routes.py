"""Whether a list of cells that a program returns or fills is a route."""

import re
from collections.abc import Iterator
from itertools import pairwise

from game.tracer.check.answers import Convention, cells_in
from game.tracer.check.blame import Blame
from game.tracer.check.trial import Trial
from game.tracer.infer.cells import stack_of
from game.tracer.infer.exits import is_yes
from game.tracer.infer.inference import Inference
from game.tracer.log import NEVER, Recursion, RowCol
from game.tracer.request import Way

_ROUTE_NAME = re.compile("path|route|sol|trail|way|camino|chemin", re.IGNORECASE)
_NOT_A_ROUTE = re.compile("vis|seen|explor|tried|dead|wrong|all|hist", re.IGNORECASE)


def broken_route(
    found: Inference, trial: Trial, convention: Convention, ways: frozenset[Way]
) -> Blame | None:
    assert trial.search is not None
    exits, first = found.exits.cells, trial.visits[0].call
    arrivals = [visit for visit in trial.visits if visit.cell in exits]
    if not arrivals or first.last_step == NEVER or len(list(filter(is_yes, arrivals))) > 1:
        return None  # the list may rightly hold several routes
    lists = _lists_at(
        trial.search, (first if is_yes(trial.visits[0]) else arrivals[0].call).last_step
    )
    others = [cells for name, cells in lists.items() if _NOT_A_ROUTE.search(name)]
    named = {
        name: it for name, it in lists.items() if _ROUTE_NAME.search(name) and it not in others
    }
    entry = convention.entry(trial) or trial.search.entries[-1]
    if (returned := cells_in(entry.answer.data) if entry.answer else []) not in others:
        named.setdefault("", returned)
    called = {visit.cell for visit in trial.visits}.union(exits)
    for name, cells in named.items():
        if all(abs(row) + abs(col) == 1 for row, col in cells):
            continue  # these are moves, not cells
        turned = [(col, row) for row, col in cells]
        readings = [turned, cells] if found.is_swapped else [cells, turned]
        flaws = [
            next(_flaws(found, trial, it, ways, is_whole=not name), None)
            for it in readings
            if called.issuperset(it)
        ]
        if flaws and all(flaws) and flaws[0]:
            one, other = flaws[0]
            on_route = {visit.cell for visit in stack_of(arrivals[0])}
            key = "broken_route" if {one, other} <= on_route else "kept_dead_end"
            if one == other or len({one, other} - {*cells, *turned}):
                key = "twice_in_route" if one == other else "short_route"
            pushes = [
                line
                for function, pushed, line in found.facts.pushes
                if function == found.function and pushed == (name or pushed).split(".")[-1]
            ]
            line = max(pushes, default=first.last_line)
            return Blame("broken_route", key, line, first.last_step, {"one": one, "other": other})
    return None


def _lists_at(search: Recursion, step: int) -> dict[str, list[RowCol]]:
    lists: dict[str, list[RowCol]] = {name: [] for name in search.lists}
    for change in search.changes:
        if change.step <= step and (cells := lists.get(change.holder)) is not None:
            cells[len(cells) - (not change.new) :] = [change.cell] if change.new else []
    return lists


def _flaws(
    found: Inference, trial: Trial, cells: list[RowCol], ways: frozenset[Way], is_whole: bool
) -> Iterator[tuple[RowCol, RowCol]]:
    """Yield each jump. A list may run either way, and may leave out its ends."""
    start, exits = found.start, found.exits.cells
    steps = {(0, 0), *ways, *((-down, -right) for down, right in ways)}

    def is_step(one: RowCol, other: RowCol) -> bool:
        return (other[0] - one[0], other[1] - one[1]) in steps

    for one, other in pairwise(cells):
        is_ends = len(cells) > 2 and {one, other} <= {start, *exits}
        if (
            other in trial.walls
            or (is_whole and one == other)
            or not (is_step(one, other) or is_ends)
        ):
            yield one, other
    if is_whole and not any(is_step(start, cell) for cell in cells):
        yield start, cells[0]
    if is_whole and not any(is_step(cell, end) for cell in cells for end in exits):
        yield cells[-1], exits[0]
