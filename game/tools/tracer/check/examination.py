"""Try one program on many mazes. It passes only with evidence, and is accused only with proof."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from game.strings import Message
from game.tools.tracer.backend import Backend
from game.tools.tracer.check.answers import Convention, cells_in, learn
from game.tools.tracer.check.judge import Finding, Judge
from game.tools.tracer.check.marks import Outcome, find_route_marks, rewrites_a_cell
from game.tools.tracer.check.mazes import WallCells
from game.tools.tracer.check.shrinking import shrunk
from game.tools.tracer.check.trial import Trial, plot_of, task_for, trial_of, work_in
from game.tools.tracer.infer.budgets import find_budget
from game.tools.tracer.infer.cells import visits_of
from game.tools.tracer.infer.grid import SearchedGrid, beside
from game.tools.tracer.infer.inference import Inference, understand
from game.tools.tracer.infer.summary import traced
from game.tools.tracer.log import MOST_STEPS, Log, Task
from game.tools.tracer.request import STRAIGHT, WAYS, Request, Shift
from game.tools.tracer.results import Checked, Fault, MazeRows, Traced

MAZES, FEWEST_DECIDED = 200, 50
MOST_WORK = 2_000_000  # steps; a slow program or a large maze gets fewer mazes

_MOST_SEARCHES_TRIED = 4
_MAZES_TO_SHOW_MARKS = 25
_STEPS_TO_BEGIN = 200
_LONGEST_QUOTE = 40
_ABOUT_THE_EXIT = "missed_route", "false_route", "answer_lost", "broken_route"
_TRESPASSES = "through_wall", "wraps_round"
_ALL_WAYS = frozenset(WAYS.values())


class Examination:
    def __init__(
        self, backend: Backend, request: Request, first: Log, is_model: bool = False
    ) -> None:
        """`first` is the log of `first_run`."""
        self._backend = backend
        self._request = request
        self._is_model = is_model
        found = self.found = _worth_trying(backend, request, first)
        self._follows_tables = True  # until it is plain that no mark is ever taken back
        plot = self.plot = plot_of(found)
        own = plot.own - {plot.start, *plot.exits}
        self.trials = [Trial(own, found.log, found.search, found.visits, is_own=True)]
        self.judge = Judge(found, plot, Convention(plot.exits), request.moves or STRAIGHT)
        self.judge.are_exits_given = bool(request.exits)
        self._fault_mazes: list[WallCells | None] = []  # None is its own
        self._with_route = list[Trial]()
        self._without = list[Trial]()

    def verdict(self) -> Checked:
        result = Checked(is_recursive=self.found.search.has_recursed, notes=self.found.notes())
        own = self.judge.conduct(self.trials[0])
        result.refused = self._obstacle() or (own.doubt if own else None)
        if not result.refused:
            self._try_mazes()
            self._learn()
        findings = [(it, own or Finding(is_decided=False)) for it in self.trials[:1]]
        if not result.refused:
            findings = [(it, self._finding(it)) for it in self.trials]
        decided = [(trial, it) for trial, it in findings if it.is_decided]
        result.mazes = len(findings)
        result.decided = len(decided)
        result.right = sum(not (it.fault or it.doubt) for _, it in decided)
        result.is_recursive |= any(len(it.visits) > 1 for it in self.trials)
        questions = self._accuse(findings, result)
        doubts = [result.refused, *questions, *(it.doubt for _, it in findings)]
        if not result.faults:
            result.refused = next(filter(None, doubts), None) or self._lack(
                [it for it, _ in decided]
            )
        else:
            result.refused = None
        if result.verdict == "pass":
            result.judged = self.judge.judged(self._with_route)
            result.notes += self._scope()
        return result

    def run(self, walls: WallCells, is_patient: bool = False, is_detailed: bool = False) -> Trial:
        task = task_for(self.found, self.plot, walls, self._request.seed)
        steps = MOST_STEPS if is_patient else task.most_steps
        task = task._replace(
            is_detailed=is_detailed,
            most_steps=steps,
            notes_arguments=self._is_model,
            follows_tables=self._follows_tables,
        )
        return trial_of(self.found, walls, self._backend.run(task))

    def watch(self, shown: MazeRows) -> tuple[Traced | None, Fault | None]:
        """Trace it on its first fault's maze, or else on `shown`, and find the fault's step."""
        walls = self._fault_mazes[0] if self._fault_mazes else self.plot.walls_in(shown)
        found = self.found
        request = self._request
        if walls is None:
            log = self._backend.run(Task(found.function, found.search.number, request.seed, True))
            trial = replace(trial_of(found, self.trials[0].walls, log), is_own=True)
        else:
            trial = self.run(walls, is_patient=True, is_detailed=True)
        if trial.search is None:
            return None, None
        ground = next(
            SearchedGrid(it) for it in trial.search.tables if it.name == found.ground.name
        )
        there = replace(
            found, log=trial.log, search=trial.search, visits=trial.visits, ground=ground
        )
        return traced(there), self.judge.finding(trial).fault

    def _obstacle(self) -> Message | None:
        found = self.found
        if not found.terrain.walls or found.terrain.floor is None:
            return Message("check.no_walls")
        if _is_too_near(found):
            return Message("check.too_near") if found.exits.is_sure else self._which_exit()
        if (budget := find_budget(found)) and budget.is_fixed:
            return Message("check.budget", function=found.function, name=budget.name)
        return None

    def _try_mazes(self) -> None:
        tried = {self.trials[0].walls}
        work = 0
        has_waited = False
        has_misbehaved = False  # more mazes would only show the same crash again
        for walls in islice(self.plot.mazes(self._request.seed or 0), 5 * MAZES):
            if len(tried) == MAZES or work > MOST_WORK:
                break
            if walls in tried:
                continue
            if len(tried) == _MAZES_TO_SHOW_MARKS:
                searches = filter(None, (trial.search for trial in self.trials))
                self._follows_tables = any(map(rewrites_a_cell, searches))
            tried.add(walls)
            self.trials.append(trial := self.run(walls))
            work += work_in(trial.log, self.plot)
            cause = trial.ending.cause if trial.ending else ""
            if cause == "lines" and not has_waited and self.plot.is_small(walls):
                has_waited = True
                self.trials[-1] = self.run(walls, is_patient=True)
            conduct = self.judge.conduct(trial) if trial.search else None
            has_misbehaved |= bool(conduct and conduct.fault and trial.log.ending)
            is_settled = has_misbehaved and len(tried) >= FEWEST_DECIDED
            if is_settled or cause in ("time", "memory", "died", "elsewhere"):
                break

    def _learn(self) -> None:
        """Only all the trials together show which ways it goes, and how it says no."""
        judge = self.judge
        for trial in self.trials:
            for visit in trial.visits[1:]:
                judge.call_lines.setdefault(visit.way, set()).add(visit.call.line)
        judge.call_lines.pop((0, 0), None)
        tried = frozenset(judge.call_lines)
        if not self._request.moves and _could_be_set(tried) and not self._adds_up_its_moves():
            judge.ways = tried
        with_route = list[Trial]()
        without = list[Trial]()
        for trial in self.trials[1:]:
            if not judge.conduct(trial):
                (with_route if self.plot.route(trial.walls, judge.ways) else without).append(trial)
        judge.convention = learn(self.found, with_route, without)
        self._with_route = with_route
        self._without = without
        right = [it for it in with_route if judge.convention.says_yes(it)]
        right += [it for it in without if not judge.convention.says_yes(it)]
        outcomes = [Outcome(self.plot, it.walls, it.log, it.search) for it in right if it.search]
        judge.marks = find_route_marks(outcomes, judge.ways) if self._follows_tables else None

    def _adds_up_its_moves(self) -> bool:
        """Tell whether a loop over four ways leads back to its own cell, as `row += down` does."""
        visits = (visit for trial in self.trials for visit in trial.visits)
        return any(
            len(it.children) == len(STRAIGHT) and it.children[-1].cell == it.cell for it in visits
        )

    def _finding(self, trial: Trial) -> Finding:
        found = self.found
        plot = self.plot
        search = trial.search
        if (
            search
            and search.ending
            and len(search.lines) >= MOST_STEPS
            and self.plot.is_small(trial.walls)
        ):
            message = Message("fault.never_ends", line=(line := search.ending.line))
            return Finding(
                Fault("endless", line, message, plot.drawing(trial.walls), len(search.lines) - 1)
            )
        if not trial.is_own or self.judge.conduct(trial):
            return self.judge.finding(trial)
        walled = [it for it in (plot.start, *plot.exits) if it in plot.own]
        if set(walled) & set(plot.exits) and self.judge.convention.says_yes(trial):
            on_wall = Message("check.exit_on_wall", cell=walled[-1])
            return Finding(doubt=on_wall if found.exits.is_sure else self._which_exit())
        unmet = {it for it in plot.free if found.ground.at(it) in found.terrain.unmet}
        has_routes = {
            bool(plot.route(it, self.judge.ways)) for it in (trial.walls, trial.walls | unmet)
        }
        is_plain = {found.ground.at(it) for it in plot.free} <= {
            *found.terrain.walls,
            found.terrain.floor,
        }
        finding = Finding() if walled or len(has_routes) > 1 else self.judge.finding(trial)
        return (
            finding
            if is_plain or not finding.fault
            else Finding(doubt=Message("check.other_values"))
        )

    def _accuse(self, findings: list[tuple[Trial, Finding]], result: Checked) -> list[Message]:
        """Add each kind of fault that rests on no guess. Return a question for each that does."""
        firsts: dict[str, tuple[Trial, Fault]] = {}
        for trial, finding in findings:
            if finding.fault:
                firsts.setdefault(finding.fault.kind, (trial, finding.fault))
        if not firsts.keys().isdisjoint(_TRESPASSES):  # the rest may only follow from these
            firsts = {kind: it for kind, it in firsts.items() if kind not in _ABOUT_THE_EXIT}
        questions = []
        for trial, fault in firsts.values():
            is_plain_failure = trial.is_own and fault.kind in ("crash", "endless")
            if not is_plain_failure and (question := result.refused or self._question(fault)):
                questions.append(question)
                continue
            walls = trial.walls
            if not result.refused and not self._question(fault):
                walls, fault = shrunk(self.plot, walls, fault, self._attempt)
            result.faults.append(fault)
            self._fault_mazes.append(None if trial.is_own and walls is trial.walls else walls)
        return questions

    def _attempt(self, walls: WallCells) -> tuple[Fault | None, int]:
        trial = self.run(walls)
        return self._finding(trial).fault, work_in(trial.log, self.plot)

    def _question(self, fault: Fault) -> Message | None:
        """Return what to ask if a fault rests on a guess, which makes it no verdict."""
        found = self.found
        convention = self.judge.convention
        if not _ALL_WAYS.issuperset(self.judge.call_lines):
            return Message("trace.leaps", function=found.function)
        if fault.kind in ("missed_route", "through_wall") and (budget := find_budget(found)):
            return Message("check.budget", function=found.function, name=budget.name)
        if not found.terrain.is_sure and not self._stops_at_walls():
            return Message("check.which_wall", value=found.terrain.walls[0])
        if not self._follows_grid():
            return Message("check.ignores_grid", grid=found.ground.name)
        if fault.kind not in _ABOUT_THE_EXIT:
            return None
        if not found.exits.is_sure:
            return self._which_exit()
        signs = [set(map(convention.sign, it)) for it in (self._with_route, self._without)]
        return Message("check.inverted") if signs == [{False}, {True}] else None

    def _which_exit(self) -> Message:
        return Message("check.which_exit", cell="{},{}".format(*self.plot.exits[0]))

    def _stops_at_walls(self) -> bool:
        """Tell whether the trials bear out a guess: it went on from floor, and from no wall."""
        went_on = {
            it.cell in trial.walls
            for trial in self.trials
            for it in trial.visits[1:]
            if it.children
        }
        return went_on == {False}

    def _follows_grid(self) -> bool:
        """A search that is the same on every maze, and right on its own, reads some other table."""
        first = self.trials[0]
        searches = {tuple(it.cell for it in trial.visits) for trial in self.trials}
        return (
            len(searches) > 1
            or len(first.visits) < 3
            or self.judge.finding(first).fault is not None
        )

    def _lack(self, decided: list[Trial]) -> Message | None:
        """Say what is missing from the evidence for a pass, if anything is."""
        plot = self.plot
        ways = self.judge.ways
        convention = self.judge.convention
        is_every_maze = len(decided) == len(self.trials) >= 2 ** len(plot.free)
        if not decided or not decided[0].is_own:
            return Message("check.own_undecided", steps=MOST_STEPS)
        if len(decided) < FEWEST_DECIDED and not is_every_maze:
            return Message("check.too_few", count=len(decided), fewest=FEWEST_DECIDED)
        if not self._with_route or not self._without:
            return Message("check.one_sided")
        if len(decided) < len(self.trials) and self._needs(decided) != self._needs(self.trials):
            return Message("check.too_few", count=len(decided), fewest=FEWEST_DECIDED)
        if (
            convention.level is None
            and len(set(map(_shown, self._with_route + self._without))) == 1
        ):
            return Message("check.unclear", function=self.found.function, value=None)
        noes = {_shown(it)[0] for it in self._without}
        if convention.level is None and any(
            noes == {_shown(it)[0]} != {""} for it in self._with_route
        ):
            return Message("check.prints_the_same", text=noes.pop().strip()[-_LONGEST_QUOTE:])
        if astray := self._begins_astray():
            return astray
        if ways >= STRAIGHT or self._request.moves or self._is_model:
            return None
        names = [name for name, way in WAYS.items() if way in ways]
        if ways <= STRAIGHT:
            return Message("check.which_moves", moves=",".join(names))
        return Message("check.odd_moves", moves=",".join(names[:-1]))

    def _begins_astray(self) -> Message | None:
        """Move the mark of the start. A search must begin at that mark, or where it did before."""
        found = self.found
        plot = self.plot
        cells = [(row, col) for row, col in plot.free if row != col]
        if not cells or found.ground.counts[found.ground.at(plot.start) or ""] > 1:
            return None
        task = task_for(found, plot, plot.frame, self._request.seed)
        assert task.planting is not None
        a, b = plot.start
        c, d = cells[0]
        new = task.planting.new
        new[a][b], new[c][d] = new[c][d], new[a][b]
        searches = self._backend.run(task._replace(most_steps=_STEPS_TO_BEGIN)).recursions
        begun = {visits_of(it, found.keys, plot.start)[0].cell for it in searches if it.calls}
        if wrong := begun - {plot.start, cells[0]}:
            return Message("check.begins_astray", cell=cells[0], there=wrong.pop())
        return None

    def _needs(self, trials: Iterable[Trial]) -> set[Shift]:
        return set().union(*(self.plot.needs(it.walls, self.judge.ways) for it in trials))

    def _scope(self) -> list[Message]:
        """Say what a pass does not cover."""
        convention = self.judge.convention
        trials = self._with_route
        answers = [entry.answer for it in trials if (entry := convention.entry(it))]
        is_plain = all(isinstance(convention.sign(it), bool) for it in trials)
        is_route = all(it and cells_in(it.data) for it in answers)
        notes = {
            "check.only_difference": not (is_plain or is_route),
            "check.only_one_search": self.found.log.counts[self.found.function] > 1,
            "check.slants": self.judge.ways == _ALL_WAYS and not self._request.moves,
        }
        return [
            Message(key, number=self.found.search.number) for key, is_so in notes.items() if is_so
        ]


def first_run(backend: Backend, request: Request) -> Log:
    """Run a program on its own maze."""
    return backend.run(Task(request.function, request.search, request.seed, follows_tables=True))


def _worth_trying(backend: Backend, request: Request, first: Log) -> Inference:
    """Return the first search that shows something, as a self-test of one move does not."""
    found = understand(first, request)
    later = range(found.search.number + 1, found.log.counts[found.function] + 1)
    for number in later[:_MOST_SEARCHES_TRIED] if not request.search else ():
        if _is_too_near(found):
            other = replace(request, function=found.function, search=number)
            found = understand(first_run(backend, other), request)
    return found


def _is_too_near(found: Inference) -> bool:
    return not {found.start, *beside(found.start)}.isdisjoint(found.exits.cells)


def _shown(trial: Trial) -> tuple[str, str]:
    return "".join(text for _, _, text in trial.log.printed), str(trial.visits[0].call.returned)


def _could_be_set(ways: frozenset[Shift]) -> bool:
    """Tell whether an assignment might allow just these: all eight, or two and the one between."""
    straight = sorted(ways & STRAIGHT)
    between = tuple(map(sum, zip(*straight, strict=True)))
    is_corner = len(straight) == 2 and all(between)
    return ways == _ALL_WAYS or (is_corner and ways <= {*straight, between})
