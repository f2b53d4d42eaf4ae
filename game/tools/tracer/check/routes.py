"""Whether a list of cells that a program returns or fills is a route."""

import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

from game.tools.tracer.check.answers import Convention, cells_in
from game.tools.tracer.check.blame import Blame
from game.tools.tracer.check.marks import NOT_A_ROUTE
from game.tools.tracer.check.trial import Trial
from game.tools.tracer.infer.cells import stack_of
from game.tools.tracer.infer.exits import is_yes
from game.tools.tracer.infer.inference import Inference
from game.tools.tracer.log import NEVER, Recursion, RowCol
from game.tools.tracer.request import Shift

_ROUTE_NAME = re.compile("path|route|sol|trail|way|camino|chemin", re.IGNORECASE)


class Listed(NamedTuple):
    """A list of cells that is meant as a route."""

    name: str  # empty for the one that is returned
    readings: list[list[RowCol]]  # with its numbers either way round, the likelier first


def broken_route(
    found: Inference, trial: Trial, convention: Convention, ways: frozenset[Shift]
) -> Blame | None:
    """Return the blame for a list of cells that is no route however it is read."""
    for name, readings in _route_lists(found, trial, convention):
        flaws = [next(_flaws(found, trial, it, ways, is_whole=not name), None) for it in readings]
        if all(flaws) and flaws[0]:
            return _blame(found, trial, Listed(name, readings), *flaws[0])
    return None


def lists_a_route(
    found: Inference, trial: Trial, convention: Convention, ways: frozenset[Shift]
) -> bool:
    """Tell whether some list was seen to lead all the way from the start to an exit."""
    readings = (it for listed in _route_lists(found, trial, convention) for it in listed.readings)
    return any(not any(_flaws(found, trial, it, ways, is_whole=True)) for it in readings)


def _route_lists(found: Inference, trial: Trial, convention: Convention) -> Iterator[Listed]:
    assert trial.search is not None
    exits = found.exits.cells
    first = trial.visits[0]
    arrivals = [visit for visit in trial.visits if visit.cell in exits]
    if not arrivals or first.call.last_step == NEVER or len(list(filter(is_yes, arrivals))) > 1:
        return  # the list may rightly hold several routes
    lists = _lists_at(trial.search, (first if is_yes(first) else arrivals[0]).call.last_step)
    others = [cells for name, cells in lists.items() if NOT_A_ROUTE.search(name)]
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
        if possible := list(filter(called.issuperset, readings)):
            yield Listed(name, possible)


def _blame(found: Inference, trial: Trial, listed: Listed, one: RowCol, other: RowCol) -> Blame:
    """Say how a list goes wrong between two cells, and find the line that adds to it."""
    first = trial.visits[0].call
    arrival = next(visit for visit in trial.visits if visit.cell in found.exits.cells)
    if one == other:
        key = "twice_in_route"
    elif {one, other} - set(chain(*listed.readings)):
        key = "short_route"
    elif {one, other} <= {visit.cell for visit in stack_of(arrival)}:
        key = "broken_route"
    else:
        key = "kept_dead_end"
    pushes = [
        line
        for function, pushed, line in found.facts.pushes
        if function == found.function and pushed == (listed.name or pushed).split(".")[-1]
    ]
    line = max(pushes, default=first.last_line)
    return Blame("broken_route", key, line, first.last_step, {"one": one, "other": other})


def _lists_at(search: Recursion, step: int) -> dict[str, list[RowCol]]:
    lists: dict[str, list[RowCol]] = {name: [] for name in search.lists}
    for change in search.changes:
        if change.step <= step and (cells := lists.get(change.holder)) is not None:
            cells[len(cells) - (not change.new) :] = [change.cell] if change.new else []
    return lists


def _flaws(
    found: Inference, trial: Trial, cells: list[RowCol], ways: frozenset[Shift], is_whole: bool
) -> Iterator[tuple[RowCol, RowCol]]:
    """Yield each jump. A list may run either way, and may leave out its ends."""
    start = found.start
    exits = found.exits.cells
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
