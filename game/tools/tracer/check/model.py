"""A teacher's own answer, as the description of an assignment."""

import threading
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from game.strings import Refusal
from game.tools.tracer import calls
from game.tools.tracer.backend import Backend
from game.tools.tracer.check.answers import cells_in
from game.tools.tracer.check.examination import Examination, first_run
from game.tools.tracer.check.mazes import Plot, WallCells, ways_along
from game.tools.tracer.check.trial import Trial, task_for
from game.tools.tracer.infer.cells import visits_of
from game.tools.tracer.log import Answer, RowCol, Task
from game.tools.tracer.request import WAYS, Request, language_of

_TRIED_AGAIN = 10  # mazes, on which the model is marked as a submission would be
_EVERY_THIRD = 3  # of the mazes has another start, if it suits one
_MOST_STARTS = 12  # that are considered for one maze
_BUILT_ON_PURPOSE = 25  # of the first mazes, which keep theirs
_COMPASS = {"right": "e", "down": "s", "up": "n", "left": "w"}
_LETTERS = {letter: WAYS[word] for word, point in _COMPASS.items() for letter in (word[0], point)}


class Case(NamedTuple):
    """A maze with its start, the model's call on it, and the model's answer."""

    plot: Plot
    walls: WallCells
    task: Task
    answer: Answer
    has_route: bool


class Model:
    def __init__(self, backend: Backend, request: Request) -> None:
        """Learn the assignment. Raise a refusal if the model is wrong, or cannot be repeated."""
        self._backend = backend
        self._request = request
        self._lock = threading.Lock()
        exam = self._exam = Examination(
            backend, request, first_run(backend, request), is_model=True
        )
        checked = exam.verdict()
        if checked.verdict != "pass":
            reason = checked.faults[0].message if checked.faults else checked.refused
            raise Refusal("model.wrong" if checked.faults else "model.unchecked", reason=reason)
        self.found = exam.found
        self.plot = exam.plot
        self.judge = exam.judge
        if (entry := exam.judge.convention.entry(exam.trials[0])) is None:
            raise Refusal("model.no_answer", function=exam.found.function)
        self.function = entry.name
        trials = [exam.run(exam.trials[0].walls), *exam.trials[1:]]
        self.cases = list(filter(None, map(self._case_of, trials)))
        again = (backend.run(it.task).answer == it.answer for it in self.cases[:_TRIED_AGAIN])
        if len(self.cases) < checked.decided - 1 or not all(again):
            raise Refusal("model.odd_call", function=self.function)
        routed = [it for it in self.cases if it.has_route]
        self._is_turned = not all(self._route(it, it.answer.data, False) for it in routed)
        routes = [(it, self._route(it, it.answer.data, self._is_turned)) for it in routed]
        self.gives_routes = all(route for _, route in routes)
        self._is_shortest = all(len(route) == len(self._shortest(it)) for it, route in routes)
        self._known = {(it.plot.start, it.walls): it for it in self.cases}
        self._start_places = 0, 0  # of its row and its column, among the numbers of the call
        for places in self._places_of_the_start():
            if self._vary_the_start(places):
                break

    def refuse_another_language(self, submission: Path) -> None:
        """The three compiled languages can make one another's calls, and Python none of theirs."""
        own = language_of(self._request.path)
        other = language_of(submission)
        if (own == "Python") != (other == "Python"):
            raise Refusal("model.other_language", language=other, models=own)

    def case(self, plot: Plot, walls: WallCells) -> Case | None:
        """Return the model's call and answer on a maze, or None if it gives no answer there."""
        with self._lock:  # several submissions are marked at once
            if (case := self._known.get((plot.start, walls))) is None:
                is_moved = plot.start != self.plot.start
                case = (
                    self._moved(plot, walls) if is_moved else self._case_of(self._exam.run(walls))
                )
            if case:
                self._known[plot.start, walls] = case
            return case

    def agrees(self, case: Case, answer: Answer) -> bool | None:
        """Tell whether an answer is as good as the model's, or None if Clew cannot tell."""
        expected = case.answer.data
        given = answer.data
        if given == expected:
            return True
        if not case.has_route or not isinstance(expected, list | str | dict):
            return False
        if self.gives_routes:
            route = self._route(case, given, self._is_turned)
            is_short_enough = not self._is_shortest or len(route) == len(self._shortest(case))
            return (
                bool(route)
                and is_short_enough
                and self._shape(case, given) == self._shape(case, expected)
            )
        if type(given) is not type(expected) or isinstance(expected, str) or not given:
            return False
        if all(self._route(case, it, False) or self._route(case, it, True) for it in expected):
            return sorted(map(str, given)) == sorted(
                map(str, expected)
            )  # every route, in any order
        noes = [it.answer.data for it in self.cases if not it.has_route]
        return False if given in noes else None

    def _case_of(self, trial: Trial) -> Case | None:
        entry = self.judge.convention.entry(trial)
        if entry is None or entry.answer is None or not entry.arguments:
            return None
        task = task_for(self.found, self.plot, trial.walls, self._request.seed)
        task = task._replace(
            function=None,
            number=None,
            call=(self.function, entry.arguments),
            follows_tables=self.judge.marks is not None,
        )
        has_route = bool(self.plot.route(trial.walls, self.judge.ways))
        return Case(self.plot, trial.walls, task, entry.answer, has_route)

    def _places_of_the_start(self) -> Iterator[tuple[int, int]]:
        """Yield each two numbers of the model's call that could be the start's row and column."""
        call = self.cases[0].task.call
        numbers = calls.marked_numbers(call[1] if call else "")
        for at in range(len(numbers) - 1):
            for row_at, col_at in (at, at + 1), (at + 1, at):
                if (numbers[row_at], numbers[col_at]) == self.plot.start:
                    yield row_at, col_at

    def _vary_the_start(self, places: tuple[int, int]) -> bool:
        """Move the start in some of the cases. Tell whether the model followed it."""
        self._start_places, chance = places, Random(self._request.seed or 0)
        first = min(_BUILT_ON_PURPOSE, len(self.cases) // 2)
        ways = self.judge.ways
        cases = list(self.cases)
        moved = 0
        for at, case in list(enumerate(cases))[first::_EVERY_THIRD]:
            cells = [it for it in self.plot.free if it not in case.walls and it[0] != it[1]]
            plots = list(
                map(self.plot.starting_at, chance.sample(cells, len(cells))[:_MOST_STARTS])
            )
            # A start with the other answer shows at once whether a submission ignores it.
            telling = (it for it in plots if bool(it.route(case.walls, ways)) != case.has_route)
            if plots and (other := self._moved(next(telling, plots[0]), case.walls)):
                cases[at] = other
                moved = moved + 1
        self.cases = cases
        return moved > 0

    def _moved(self, plot: Plot, walls: WallCells) -> Case | None:
        """Call the model from another start. Return None unless it begins there, and is right.

        A submission may have marked the usual start, or tested it, before it is called.
        """
        if not self.plot.begins_in_a_dead_end(walls, self.judge.ways):
            return None
        usual = self._known.get((self.plot.start, walls)) or self._case_of(self._exam.run(walls))
        if usual is None:
            return None
        task = self._starting_at(usual.task, plot.start)
        log = self._backend.run(task)
        convention = self.judge.convention
        searches = [it for it in log.recursions if it.function.name == self.found.function]
        if not (log.answer and searches):
            return None
        case = Case(plot, walls, task, log.answer, bool(plot.route(walls, self.judge.ways)))
        trial = Trial(walls, log, searches[0], visits_of(searches[0], self.found.keys, plot.start))
        is_right = (
            trial.visits[0].cell == plot.start and convention.says_yes(trial) == case.has_route
        )
        if is_right and case.has_route and self.gives_routes:
            is_right = bool(self._route(case, log.answer.data, self._is_turned))
        return case if is_right else None

    def _starting_at(self, task: Task, start: RowCol) -> Task:
        """Return a task with another start in its call."""
        assert task.call
        function, arguments = task.call
        numbers = calls.marked_numbers(arguments)
        for place, number in zip(self._start_places, start, strict=True):
            numbers[place] = number
        return task._replace(call=(function, calls.with_numbers(arguments, numbers)))

    def _shortest(self, case: Case) -> list[RowCol]:
        return case.plot.route(case.walls, self.judge.ways)

    def _shape(self, case: Case, data: Any) -> object:
        """Return what must be as in the model's route: its form, its direction and its ends."""
        cells = [it[::-1] if self._is_turned else it for it in cells_in(data)]
        ends = [(it == case.plot.start, it in case.plot.exits) for it in cells[:1] + cells[-1:]]
        flags = [it for it in data if type(it) is bool] if isinstance(data, list) else []
        return type(data), flags, None if _are_moves(cells) else ends

    def _route(self, case: Case, data: Any, is_turned: bool) -> list[RowCol]:
        """Return the whole route that an answer spells in cells or in moves, if it is one."""
        plot = case.plot
        ways = self.judge.ways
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
