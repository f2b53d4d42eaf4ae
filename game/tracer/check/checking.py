"""Try many mazes, and shrink each one that shows a fault."""

from dataclasses import replace
from itertools import chain, islice
from time import monotonic
from typing import Any

from game.strings import Message, Refusal
from game.tracer.check.faults import Judge
from game.tracer.check.mazes import Plot, Walls
from game.tracer.check.trial import Trial
from game.tracer.infer.cells import visits_of
from game.tracer.infer.grid import cells_of, value_in_code
from game.tracer.infer.solver import Solver
from game.tracer.infer.summary import traced
from game.tracer.results import MOST_LINES, MOST_SECONDS, Checked, Fault, Traced
from game.tracer.run.holders import ABSENT
from game.tracer.run.program import Program

MAZES = 200
# So that a slow program, or a large maze, takes seconds and not minutes. It then gets fewer mazes.
_MOST_WORK = 100_000  # calls, with a call for every ten cells that are written
_WORK_TO_SHRINK = 30_000
_WAYS = {(-1, 0): "up", (1, 0): "down", (0, -1): "left", (0, 1): "right"}
_NEED_THE_EXIT = "missed_route", "false_route", "answer_lost", "broken_route"


class Checking:
    def __init__(self, program: Program, solver: Solver) -> None:
        table = solver.table
        self._program, self._solver = program, solver
        unusable = frozenset(cell for cell in cells_of(table) if table.at(*cell) is ABSENT)
        own = frozenset(solver.wall_cells())
        self._plot = Plot(table.rows, table.cols, solver.start, solver.exits.cells, own, unusable)
        self._work, self._began = 0, monotonic()
        self._shifts: set[tuple[int, int]] = set()

    def check(self) -> Checked:
        solver, plot, result = self._solver, self._plot, Checked(notes=self._solver.notes())
        if not solver.walls.values or solver.walls.floor is ABSENT:
            raise Refusal("check.no_walls")
        if len(solver.visits) == 1 and not solver.search.ending:
            raise Refusal("check.one_call", function=solver.search.name, cell=solver.start)
        if solver.limits_depth and not any(visit.cell in plot.exits for visit in solver.visits):
            raise Refusal("check.limits_depth", function=solver.search.name)
        found: dict[str, Fault] = {}
        tried: set[Walls] = set()
        others = islice(plot.mazes(self._program.request.seed or 0), 3 * MAZES)
        opened, has_followed = set[tuple[int, int]](), False
        means_yes = False  # some programs return True to say that they are trapped
        for walls in chain([plot.own - set(plot.exits)], others):
            if len(tried) == MAZES or self._work > _MOST_WORK or self._is_late(1):
                break
            if walls in tried:
                continue
            tried.add(walls)
            judge = self._judge(walls)
            cause = judge.search.ending.cause if judge.search.ending else ""
            if cause in ("time", "input"):
                result.refused = Message(f"check.{cause}", seconds=MOST_SECONDS)
                break
            result.undecided += cause in ("calls", "lines")
            opened |= plot.distances(walls).keys() & plot.own - set(plot.exits)
            has_followed |= any(it.children and it.cell in plot.own for it in judge.visits[1:])
            means_yes = means_yes or judge.says_yes_at_exit
            for fault in judge.faults():
                found.setdefault(fault.kind, fault)
            if cause == "memory":
                break
        result.mazes = len(tried)
        if len(opened) > len(plot.free) // 5 and not has_followed:
            raise Refusal("check.ignores_grid", grid=solver.table.name)
        if "through_wall" in found or "wraps_round" in found:  # the rest may only follow from these
            found = {kind: it for kind, it in found.items() if kind not in _NEED_THE_EXIT}
        if not means_yes:
            found.pop("false_route", None)
        if solver.limits_depth:  # it may rightly stop short of the exit
            found.pop("missed_route", None)
        for fault in found.values():
            if question := self._question(fault):
                result.refused = result.refused or question
            else:
                result.faults.append(
                    fault if result.refused else self._explained(self._shrunk(fault))
                )
        return result

    def trace(self, maze: tuple[str, ...]) -> Traced:
        """The program on one of the mazes, with the step at which it first goes wrong."""
        walls = self._plot.walls_in(maze)
        trial = self._run(walls, MOST_LINES)
        judge = self._judgement(trial, walls)
        assert trial.table is not None
        solver = replace(self._solver, search=judge.search, visits=judge.visits, table=trial.table)
        faults = {fault.kind: fault for fault in judge.faults()}
        return replace(traced(self._program, solver, trial), faults=faults)

    def _is_late(self, times: int) -> bool:
        """For a program that is slow in other ways, such as printing its maze at every call."""
        return monotonic() - self._began > times * MOST_SECONDS

    def _question(self, fault: Fault) -> Message | None:
        """A finding that rests on a guess is not a verdict."""
        walls, exits = self._solver.walls, self._solver.exits
        is_on_own_maze = (
            self._plot.walls_in(fault.maze) >= self._plot.own and fault.kind != "through_wall"
        )
        if not walls.is_sure and (fault.kind in _NEED_THE_EXIT or not is_on_own_maze):
            return Message("check.which_wall", value=value_in_code(walls.values[0]))
        if not exits.is_sure and fault.kind in _NEED_THE_EXIT:
            return Message("check.which_exit", cell="{},{}".format(*exits.cells[0]))
        return None

    def _explained(self, fault: Fault) -> Fault:
        """Only after all the mazes is it known which directions the program never tries."""
        never = [word for shift, word in _WAYS.items() if shift not in self._shifts]
        if fault.kind != "missed_route" or not never:
            return fault
        key = "fault.only_right_and_down" if never == ["up", "left"] else "fault.never_tries"
        way = Message(f"way.{never[0]}")
        return fault._replace(message=Message(key, **fault.message.values, way=way))

    def _shrunk(self, fault: Fault) -> Fault:
        """Wall up cells, many at a time and then fewer, for as long as the fault still shows."""
        walls, limit = self._plot.walls_in(fault.maze), self._work + _WORK_TO_SHRINK
        size = len(self._plot.free)
        while size and self._work < limit and not self._is_late(2):
            before, cells = walls, [cell for cell in self._plot.free if cell not in walls]
            for at in range(0, len(cells), size):
                fewer = walls.union(cells[at : at + size])
                faults = (
                    self._judge(fewer).faults()
                    if self._work < limit and not self._is_late(2)
                    else ()
                )
                if same := next((it for it in faults if it.kind == fault.kind), None):
                    walls, fault = fewer, same
            size = 1 if size == 1 and walls != before else size // 2
        return fault

    def _judge(self, walls: Walls) -> Judge:
        judge = self._judgement(self._run(walls), walls)
        self._work += len(judge.search.calls) + len(self._plot.cells) // 10 + 50
        self._shifts |= judge.shifts
        return judge

    def _run(self, walls: Walls, most_lines: int = 0) -> Trial:
        solver, plot = self._solver, self._plot

        def value(row: int, col: int) -> Any:
            cell, own = (row, col), solver.table.at(row, col)
            if cell in plot.exits:
                return solver.walls.floor if cell in plot.own else own
            if col >= plot.cols:
                return solver.table.first[row][col]
            if cell == plot.start or (cell in walls and cell in plot.own):
                return own
            return solver.walls.values[0] if cell in walls else solver.walls.floor

        values = [
            [value(r, c) for c in range(len(row))] for r, row in enumerate(solver.table.first)
        ]
        trial = Trial(self._program, solver, values, most_lines)
        trial.execute()
        return trial

    def _judgement(self, trial: Trial, walls: Walls) -> Judge:
        solver = self._solver
        visits = (
            visits_of(trial.search, solver.keys, solver.start)
            if trial.search and trial.search.calls
            else []
        )
        if (
            trial.search is None
            or trial.table is None
            or not visits
            or visits[0].cell != solver.start
        ):
            raise Refusal("check.unsteady")
        return Judge(self._program, solver, self._plot, walls, trial.search, visits, trial.lists)
