"""What a program's answer is, and which of its answers mean that there is no route.

The answer is the result of the outermost call, of those that lead to the search, whose result is
used. If there is none, it is whether the search reached the exit.
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from game.tools.tracer.check.trial import Trial
from game.tools.tracer.infer.grid import beside
from game.tools.tracer.infer.inference import Inference
from game.tools.tracer.log import Answer, ListEntry, RowCol

Sign = bool | str  # yes or no; or else the answer itself, as JSON

_LONGEST_FLAGGED = 4  # parts of an answer such as (True, route)


@dataclass
class Convention:
    """How one program gives its answer."""

    exits: list[RowCol]
    level: int | None = None  # which of the search's entries, counted from its end
    noes: set[Sign] = field(default_factory=lambda: {False})
    witness: int | None = None  # a line that runs only beside the exit, if it is never entered
    is_counted: bool = False  # its answers are only 0 and 1

    def entry(self, trial: Trial) -> ListEntry | None:
        entries = trial.search.entries if trial.search else []
        return entries[self.level] if self.level and len(entries) >= -self.level else None

    def sign(self, trial: Trial) -> Sign:
        if (entry := self.entry(trial)) is None:
            return self.has_arrived(trial)
        if entry.answer:
            sign = sign_of(entry.answer)
            return True if self.is_counted and sign == "1" else sign
        if trial.search and trial.search.ending:  # it left by an error or by `exit`
            return self.has_arrived(trial)
        return f"ended at line {entry.last_line}"

    def says_yes(self, trial: Trial) -> bool:
        return self.sign(trial) not in self.noes

    def has_arrived(self, trial: Trial) -> bool:
        """A call has not seen the exit if it ends as those on walls do, and no line is its own."""
        if self.witness:
            return self.witness in trial.lines_run
        leaves = [it for it in trial.visits if not it.children]
        refusals = [
            (it.call.last_line, it.call.returned) for it in leaves if it.cell in trial.walls
        ]
        arrivals = [it for it in trial.visits if it.cell in self.exits]
        if any(
            it.children or (it.call.last_line, it.call.returned) not in refusals for it in arrivals
        ):
            return True
        lines = trial.search.lines if trial.search and arrivals else []
        own = Counter(
            line for it in arrivals for line in lines[it.call.first_step : it.call.last_step]
        )
        return any(lines.count(line) == count for line, count in own.items())


def sign_of(answer: Answer) -> Sign:
    data = answer.data
    is_flagged = isinstance(data, list) and len(data) <= _LONGEST_FLAGGED
    if flags := [it for it in data if type(it) is bool] if is_flagged else []:
        return flags[0]
    return answer.is_true and (data is True or json.dumps(data))


def learn(found: Inference, with_route: list[Trial], without: list[Trial]) -> Convention:
    """Work out the convention from trials that ended well."""
    exits = found.exits.cells
    trials = with_route + without
    witness = _witness(exits, with_route, without)
    for level, entry in enumerate(found.search.entries, -len(found.search.entries)):
        way = Convention(exits, level, witness=witness)
        if not entry.is_used or entry.recursions > 1 or any(_is_cut_off(way, it) for it in trials):
            continue
        way.is_counted = set(map(way.sign, trials)) <= {False, "1"}
        yeses = set(map(way.sign, with_route))
        noes = Counter(map(way.sign, without))
        if len(noes) > 1 and all(_is_opaque(way.entry(it)) for it in trials):
            continue  # such as the grid itself, which is different every time
        if _are_apart(yeses, set(noes)):
            way.noes = set(noes)
        elif noes and False not in noes and True not in noes:
            way.noes = {noes.most_common(1)[0][0]}
        return way
    return Convention(exits, witness=witness)


def _is_cut_off(way: Convention, trial: Trial) -> bool:
    entry = way.entry(trial)
    ending = trial.log.ending
    is_stopped = ending is not None and ending.cause in ("next", "input", "window")
    return entry is None or (entry.answer is None and is_stopped)


def _is_opaque(entry: ListEntry | None) -> bool:
    data = entry.answer.data if entry and entry.answer else None
    if not isinstance(data, list):
        return isinstance(data, dict)
    return bool(data) and all(isinstance(it, list | str) for it in data) and not cells_in(data)


def _are_apart(yeses: set[Sign], noes: set[Sign]) -> bool:
    """Tell whether they are numbers that do not overlap, as a length and "infinity" + 3 are."""
    try:
        one, other = ([float(it) for it in each if it is not True] for each in (yeses, noes))
        return True not in yeses | noes and (max(one) < min(other) or max(other) < min(one))
    except ValueError:
        return False


def _witness(exits: list[RowCol], with_route: list[Trial], without: list[Trial]) -> int | None:
    """Return a line that shows that the exit was seen, for a search that never enters it."""
    if any(it.cell in exits for trial in with_route for it in trial.visits):
        return None
    doorsteps = {near for cell in exits for near in beside(cell)}
    near = [it for it in with_route if any(visit.cell in doorsteps for visit in it.visits)]
    counts = Counter(line for trial in near for line in trial.lines_run)
    usual = set().union(*(it.lines_run for it in without))
    lines = (line for line, count in counts.most_common() if 3 * count >= len(near))
    return next((line for line in lines if line not in usual), None)


def cells_in(data: Any) -> list[RowCol]:
    """Return the list of cells that an answer is, or that it has beside a flag or a number."""
    if not isinstance(data, list) or not data:
        return []
    if all(isinstance(it, list) and list(map(type, it)) == [int, int] for it in data):
        return [(one, other) for one, other in data]
    lists = [it for it in data if isinstance(it, list)]
    return cells_in(lists[0]) if len(lists) == 1 < len(data) <= _LONGEST_FLAGGED else []
