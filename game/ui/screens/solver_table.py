"""A table of every solver on one maze."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from pygame import Rect

from game.jobs import Cancelled, Job, paced
from game.maze import Maze, Position
from game.render.canvas import CROWDED_SCREEN, Canvas, Room, line_height
from game.solver import MAX_STEPS, SOLVERS, Plan, Solver, Trace, run_search
from game.solver.registry import Frontier
from game.strings import Message, failure, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import WORK_A_FRAME, Stage
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

_PATIENCE = 2_000_000  # steps, or two for each position: enough for any linear search
_COLUMNS = {
    "routes": 0.33,
    "best": 0.49,
    "looked": 0.67,
    "calls": 0.82,
    "depth": 1.0,
}  # right edges

Figures = tuple[int | None, ...]  # one for each column


class SolverTable(Menu):
    width = 720

    def __init__(self, stage: Stage, maze: Maze, start: Position, plan: Plan) -> None:
        title = Message("table.title_forgetting" if plan.forget else "table.title")
        super().__init__(stage, title, [Row("menu.close", stage.pop)])
        self._results: dict[Solver, tuple[Figures, bool] | None] = {}  # None if it failed
        self._current = plan.solver
        plan = replace(plan, step_limit=min(max(_PATIENCE, 2 * maze.graph.count + 2), MAX_STEPS))
        self._job = Job(lambda: self._measure(maze, start, plan))

    def _measure(self, maze: Maze, start: Position, plan: Plan) -> None:
        for solver in sorted(
            SOLVERS.values(), key=lambda each: each.frees_routes
        ):  # the slowest last
            try:
                figures, is_cut = _measured(Trace(maze, start, replace(plan, solver=solver)))
            except Cancelled:
                raise
            except Exception as error:  # the other solvers still have something to show
                self._results[solver] = None
                self.note = failure(error)
                continue
            self._results[solver] = figures, is_cut
            if is_cut:
                limits = {"routes": plan.route_limit, "steps": plan.step_limit}
                self.note = self.note or Message("table.cut_note", **limits)

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.closed_by("t")

    def update(self, seconds: float) -> bool:
        known = len(self._results)
        self._job.advance(3 * WORK_A_FRAME)
        return len(self._results) != known

    def close(self) -> None:
        self._job.cancel()

    @property
    def rooms(self) -> Sequence[Room]:
        return CROWDED_SCREEN

    def banner_height(self, canvas: Canvas) -> int:
        return canvas.px(36) * (len(SOLVERS) + 1) + canvas.px(10) + _extra_heading(canvas)

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        row = Rect(area.topleft, (area.width, canvas.px(36)))
        row.inflate_ip(-canvas.px(28), 0)
        row.y += _extra_heading(canvas)
        rights = [row.left + int(row.width * share) for share in _COLUMNS.values()]
        canvas.text(say("table.solver"), canvas.label, theme.quiet, midleft=row.midleft)
        for column, (left, right) in zip(_COLUMNS, pairwise([row.left, *rights]), strict=True):
            lines = canvas.label.wrap(say(f"table.{column}"), right - left - canvas.px(6), 3)
            for above, line in enumerate(reversed(lines)):
                at = right, row.centery - above * line_height(canvas.label)
                canvas.text(line, canvas.label, theme.quiet, midright=at)
        for solver in SOLVERS.values():
            row.y += row.height
            if solver == self._current:
                canvas.box(row.inflate(canvas.px(28), -2), theme.raised)
            name = canvas.text(solver.name, canvas.mono, theme.text, midleft=row.midleft)
            if (result := self._results.get(solver)) is None:
                words = say("table.failed" if solver in self._results else "table.searching")
                canvas.text(words, canvas.small, theme.quiet, midright=row.midright)
                continue
            figures, is_cut = result
            if is_cut:
                middle = name.right + canvas.px(10), row.centery
                canvas.text(say("table.cut"), canvas.small, theme.accent, midleft=middle)
            for value, right in zip(figures, rights, strict=True):
                words = "–" if value is None else f"{value:,}"
                canvas.text(words, canvas.mono, theme.text, midright=(right, row.centery))


def _extra_heading(canvas: Canvas) -> int:
    """Return the room for the further lines of the headings, which only a narrow table needs."""
    return 2 * line_height(canvas.label) if canvas.is_narrow else 0


def _measured(trace: Trace) -> tuple[Figures, bool]:
    """Return what a search found and what it cost, and whether it was cut short."""
    tally = run_search(trace).tally()
    seen = bytearray(trace.maze.graph.count)
    for position in paced(trace.flood.reached if trace.flood else trace.positions, 4096):
        seen[position] = 1
    calls = tally.calls if trace.plan.solver.frontier == Frontier.CALLS else None
    figures = tally.routes, tally.best_moves, seen.count(1), calls, tally.max_depth
    return figures, trace.stopped_by is not None
