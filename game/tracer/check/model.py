"""A teacher's own answer, as the description of an assignment."""

import threading
from typing import Any, NamedTuple

from game.strings import Refusal
from game.tracer.backend import Backend
from game.tracer.check.answers import cells_in
from game.tracer.check.examination import Examination
from game.tracer.check.mazes import Layout, ways_along
from game.tracer.check.trial import Trial, task_for
from game.tracer.log import Answer, RowCol, Task
from game.tracer.request import WAYS, Request

_TRIED_AGAIN = 10  # mazes, on which the model is marked as a submission would be
_COMPASS = {"right": "e", "down": "s", "up": "n", "left": "w"}
_LETTERS = {letter: WAYS[word] for word, point in _COMPASS.items() for letter in (word[0], point)}


class Case(NamedTuple):
    walls: Layout
    task: Task
    answer: Answer
    has_route: bool


class Model:
    def __init__(self, backend: Backend, request: Request) -> None:
        """Learn the assignment. Raise a refusal if the model is wrong, or cannot be repeated."""
        self._request, self._lock = request, threading.Lock()
        exam = self._exam = Examination(backend, request, is_model=True)
        checked = exam.verdict()
        if checked.verdict != "pass":
            reason = checked.faults[0].message if checked.faults else checked.refused
            raise Refusal("model.wrong" if checked.faults else "model.unchecked", reason=reason)
        self.found, self.plot, self.judge = exam.found, exam.plot, exam.judge
        if (entry := exam.judge.convention.entry(exam.trials[0])) is None:
            raise Refusal("model.no_answer", function=exam.found.function)
        self.function = entry.name
        trials = [exam.run(exam.trials[0].walls), *exam.trials[1:]]
        self.cases = list(filter(None, map(self._case, trials)))
        again = (backend.run(it.task).answer == it.answer for it in self.cases[:_TRIED_AGAIN])
        if len(self.cases) < checked.decided - 1 or not all(again):
            raise Refusal("model.odd_call", function=self.function)
        routed = [it for it in self.cases if it.has_route]
        self._is_turned = not all(self._route(it, it.answer.data, False) for it in routed)
        routes = [(it, self._route(it, it.answer.data, self._is_turned)) for it in routed]
        self._gives_routes = all(route for _, route in routes)
        self._is_shortest = all(len(route) == len(self._shortest(it)) for it, route in routes)

    def case(self, walls: Layout) -> Case | None:
        with self._lock:  # several submissions are marked at once
            return self._case(self._exam.run(walls))

    def agrees(self, case: Case, answer: Answer) -> bool | None:
        """Tell whether an answer is as good as the model's, or None if Clew cannot tell."""
        expected, given = case.answer.data, answer.data
        if given == expected:
            return True
        if not case.has_route or not isinstance(expected, list | str | dict):
            return False
        if self._gives_routes:
            route = self._route(case, given, self._is_turned)
            is_short_enough = not self._is_shortest or len(route) == len(self._shortest(case))
            return bool(route) and is_short_enough and self._shape(given) == self._shape(expected)
        if type(given) is not type(expected) or isinstance(expected, str) or not given:
            return False
        if all(self._route(case, it, False) or self._route(case, it, True) for it in expected):
            return sorted(map(str, given)) == sorted(
                map(str, expected)
            )  # every route, in any order
        noes = [it.answer.data for it in self.cases if not it.has_route]
        return False if given in noes else None

    def _case(self, trial: Trial) -> Case | None:
        entry = self.judge.convention.entry(trial)
        if entry is None or entry.answer is None or not entry.arguments:
            return None
        task = task_for(self.found, self.plot, trial.walls, self._request.seed)
        task = task._replace(function=None, number=None, call=(self.function, entry.arguments))
        return Case(
            trial.walls, task, entry.answer, bool(self.plot.route(trial.walls, self.judge.ways))
        )

    def _shortest(self, case: Case) -> list[RowCol]:
        return self.plot.route(case.walls, self.judge.ways)

    def _shape(self, data: Any) -> object:
        """Return what must be as in the model's route: its form, its direction and its ends."""
        cells = [it[::-1] if self._is_turned else it for it in cells_in(data)]
        ends = [(it == self.plot.start, it in self.plot.exits) for it in cells[:1] + cells[-1:]]
        flags = [it for it in data if type(it) is bool] if isinstance(data, list) else []
        return type(data), flags, None if _are_moves(cells) else ends

    def _route(self, case: Case, data: Any, is_turned: bool) -> list[RowCol]:
        """Return the whole route that an answer spells in cells or in moves, if it is one."""
        plot, ways = self.plot, self.judge.ways
        cells = [(b, a) if is_turned else (a, b) for a, b in cells_in(data)]
        is_words = isinstance(data, list | str) and all(isinstance(it, str) for it in data)
        moves = [_LETTERS.get(it[:1].lower(), (0, 0)) for it in data] if is_words else cells
        walked = [plot.start]
        for down, right in moves:
            walked.append((walked[-1][0] + down, walked[-1][1] + right))
        inner = [it for it in cells if it != plot.start and it not in plot.exits]
        readings = [[plot.start, *it, end] for it in (inner, inner[::-1]) for end in plot.exits]
        is_tidy = len(set(cells)) == len(cells) and inner in (
            cells,
            cells[1:],
            cells[:-1],
            cells[1:-1],
        )
        for route in [walked, *(readings if cells and is_tidy else [])]:
            is_open = plot.cells.issuperset(route) and case.walls.isdisjoint(route)
            if route[-1] in plot.exits and is_open and ways.issuperset(ways_along(route)):
                return route
        return []


def _are_moves(cells: list[RowCol]) -> bool:
    return all(it in WAYS.values() for it in cells)
