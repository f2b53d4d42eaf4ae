"""The recording of one of Clew's own solvers."""

from array import array
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import chain, islice

from game.maze import Cell, Maze, Position
from game.recording.history import History
from game.recording.leg import Leg
from game.recording.listing import code_of, lit_lines
from game.recording.marks import route_marks
from game.recording.moment import Moment, Panel, PanelRow, Tone
from game.recording.replay import OpenCall, Replay
from game.recording.sentences import describe, explain, label, way_word
from game.solver import Plan, Trace, run_search, steps
from game.solver.flood import Reach, flood
from game.solver.registry import Frontier
from game.strings import say

_NEWEST_CALLS = 14
_DEEPEST_LOOK = 5000  # calls: looking further down the stack for a cell would not fit in a frame


class SearchRecording:
    def __init__(self, maze: Maze, start: Position, plan: Plan) -> None:
        self.maze = maze
        self.trace = Trace(maze, start, plan)
        self.description = describe(plan)
        self.is_finished = False
        self.route: Sequence[Position] = array("i")
        self._history = History(self.trace)
        self._replay = Replay(self._history)
        self._last_marks: bytearray | None = None  # where the solver's own do not end on the route
        self._reach: Reach | None = None  # the flood, or all that can be reached with no route
        self.depths = self._history.depths
        self.route_steps = self._history.route_steps

    def record(self) -> None:
        trace = run_search(self.trace, self._history.catch_up)
        graph = self.maze.graph
        route = array("i") if self.best_step is None else self._history.thread_at(self.best_step)
        if route and (trace.plan.solver.frees_routes or trace.stopped_by):
            self._last_marks = route_marks(graph, route)
        spread = trace.flood or (None if route or trace.stopped_by else flood(graph, trace.start))
        self._reach = Reach(self.maze, spread) if spread else None
        self.route = route
        self.is_finished = True

    def __len__(self) -> int:
        return len(self._history)

    @property
    def max_depth(self) -> int:
        return self._history.max_depth

    @property
    def best_step(self) -> int | None:
        return self._history.best_by(len(self))

    @property
    def conclusion(self) -> str:
        trace = self.trace
        count = len(self.route_steps)
        stopped = ""
        if trace.stopped_by:
            stopped = say(f"watch.stopped_by_{trace.stopped_by}", limit=trace.limit_met)
        if count > 1:
            return stopped + say("watch.found_many", count=count) + self._best_in_words()
        if count:
            return stopped + say("watch.found", moves=len(self.route) - 1)
        return stopped or say("watch.no_route")

    def first_step_at(self, cell: Cell) -> int | None:
        return self._history.first_entered(cell)

    def at(self, step: int) -> Moment:
        if not len(self):
            return self.before_the_first_step()
        self._replay.seek(step)
        return self._moment()

    def before_the_first_step(self) -> Moment:
        self._replay.rewind()
        return self._moment()

    def _moment(self) -> Moment:
        replay = self._replay
        solver = self.trace.plan.solver
        has_begun = replay.step >= 0
        is_last = self.is_finished and replay.step == len(self) - 1
        return Moment(
            replay.step,
            (is_last and self._last_marks) or replay.marks,
            self._leg(),
            replay.depth,
            code_of(solver),
            lit_lines(solver, replay.step, replay.kind) if has_begun else (),
            _stack_panel(replay),
            self._counters(),
            " · ".join([solver.name, *self._counters()[:2]]),
            self._sentence() if has_begun else say("watch.searching"),
            self._verdict(is_last),
            self.trace.start,
            is_at_exit=has_begun and replay.kind == steps.ROUTE_FOUND,
            is_last=is_last,
            route=self.route if is_last else (),
            visits=replay.visits,
            reach=self._reach if is_last or solver.needs_flood else None,
            shows_distances=solver.needs_flood,
            newest=[call.position for call in islice(replay.stack(), _NEWEST_CALLS)][::-1],
        )

    def _leg(self) -> Leg:
        replay = self._replay
        graph = self.maze.graph
        positions = self.trace.positions
        if replay.step > 0 and replay.kind == steps.ENTERED:
            caller = positions[self._history.caller(replay.step)]
            return Leg.along(graph.move_between(caller, replay.head), paying_out=True)
        if replay.returning and replay.depth:
            return Leg.back(graph.move_between(replay.head, positions[replay.step]))
        return Leg.resting(graph, replay.head)

    def _counters(self) -> list[str]:
        replay = self._replay
        history = self._history
        counters = [
            say(
                "figure.calls"
                if self.trace.plan.solver.frontier == Frontier.CALLS
                else "figure.pushes",
                count=replay.calls,
            ),
            say("figure.depth", count=replay.depth),
        ]
        if not self.trace.plan.solver.finds_many:
            return [*counters, say("figure.dead_ends", count=replay.dead_ends)]
        counters.append(say("figure.routes", count=history.routes_by(replay.step)))
        if (best := history.best_by(replay.step)) is not None:
            counters.append(say("figure.best", moves=history.moves_at(best)))
        return counters

    def _sentence(self) -> str:
        replay = self._replay
        history = self._history
        count = len(self.route_steps)
        if replay.kind == steps.ROUTE_FOUND and self.is_finished and count > 1:
            number = history.routes_by(replay.step)
            moves = history.moves_at(replay.step)
            return (
                say("watch.route", number=number, count=count, moves=moves) + self._best_in_words()
            )
        return explain(replay)

    def _verdict(self, is_last: bool) -> str:
        if (best := self._history.best_by(self._replay.step)) is not None:
            return say("title.route", moves=self._history.moves_at(best))
        return say("title.no_route") if is_last and not self.trace.stopped_by else ""

    def _best_in_words(self) -> str:
        history = self._history
        best = self._history.record_steps[-1]
        return say("watch.shortest", number=history.routes_by(best), moves=history.moves_at(best))


def _stack_panel(replay: Replay) -> Panel:
    graph = replay.trace.maze.graph
    solver = replay.trace.plan.solver
    leaving = [replay.returning] if replay.returning else []
    has_calls = solver.frontier == Frontier.CALLS
    row = (
        partial(_row, replay, solver.function.__name__)
        if has_calls
        else partial(_lists_row, replay)
    )

    def rows_from(first: int) -> Iterator[PanelRow]:
        return map(row, islice(chain(leaving, replay.stack()), first, None))

    def row_at(cell: Cell) -> int | None:
        if not any(replay.marks[position] for position in graph.positions_at(cell)):
            return None
        calls = enumerate(islice(chain(leaving, replay.stack()), _DEEPEST_LOOK))
        return next((row for row, call in calls if graph.cell(call.position) == cell), None)

    length = len(leaving) + replay.depth
    title, more = (
        ("panel.stack", "panel.more") if has_calls else ("panel.lists", "panel.more_cells")
    )
    return Panel(say(title), length, rows_from, row_at, more)


def _lists_row(replay: Replay, call: OpenCall) -> PanelRow:
    """Return a row for a position of `thread`, with its list in `untried` beside it."""
    graph = replay.trace.maze.graph
    order = replay.trace.plan.order
    words = label(graph, call.position)
    cell = graph.cell(call.position)
    if call.returned is not None:
        tone = Tone.SUCCESS if call.returned else Tone.FAILURE
        return PanelRow("←", "", words, say("panel.popped"), tone, cell)
    ways = order if call.trying is None else order[order.index(call.trying) + 1 :]
    landings = dict(graph.landings(call.position))
    untried = ", ".join(label(graph, landings[way]) for way in ways if way in landings)
    tone = Tone.CURRENT if call.depth == replay.depth else Tone.PLAIN
    return PanelRow(str(call.depth), "", f"{words}  [{untried}]", "", tone, cell)


def _row(replay: Replay, name: str, call: OpenCall) -> PanelRow:
    graph = replay.trace.maze.graph
    words = label(graph, call.position)
    cell = graph.cell(call.position)
    if call.returned is not None:  # it has left the stack
        tone = Tone.SUCCESS if call.returned else Tone.FAILURE
        return PanelRow("←", name, words, say("panel.returns", value=call.returned), tone, cell)
    note = "" if call.trying is None else say("panel.trying", way=way_word(call.trying))
    tone = Tone.CURRENT if call.depth == replay.depth else Tone.PLAIN
    return PanelRow(str(call.depth), name, words, note, tone, cell)
