"""The recording of the breadth-first search, with its queue."""

from array import array
from bisect import bisect_right
from collections import deque
from collections.abc import Iterator, Sequence
from itertools import repeat
from operator import setitem

from game.maze import Cell, Maze, Position
from game.recording.leg import Leg
from game.recording.listing import code_of, lit_lines
from game.recording.marks import FREE, ORIGIN, THREAD, WAITING, route_marks
from game.recording.moment import Moment, Panel, PanelRow, Tone
from game.recording.sentences import describe, how_it_leads, label
from game.solver import Plan, Trace, run_search
from game.solver.steps import REACHED, TAKEN
from game.strings import say

_DEEPEST_LOOK = 5000


class QueueRecording:
    """A breadth-first search, whose positions leave the queue in the order that they joined.

    So any step is just two counts: how many have joined, and how many have been taken.
    """

    def __init__(self, maze: Maze, start: Position, plan: Plan) -> None:
        self.maze = maze
        self.trace = Trace(maze, start, plan)
        self.description = describe(plan)
        self.is_finished = False
        self.max_depth = 1
        self.depths = array("i")
        self.route_steps = array("i")
        self.route: Sequence[Position] = ()
        self._joined, self._threads = array("i"), bytearray()  # the positions, and their marks
        self._taken_at = array("i")  # the steps
        self._ring_starts = array("i", [0])  # how many had joined before each distance
        self._marks = bytearray(maze.graph.count)
        self._shown = 0, 0
        self._route_marks = bytearray()

    def record(self) -> None:
        if route := run_search(self.trace, self._catch_up).queue_route:
            self._route_marks = route_marks(self.maze.graph, route)
            self.route = route
            self.route_steps.append(len(self) - 1)
        self.is_finished = True

    def __len__(self) -> int:
        return len(self.depths)

    @property
    def best_step(self) -> int | None:
        return self.route_steps[0] if self.route_steps else None

    @property
    def conclusion(self) -> str:
        if self.trace.stopped_by:
            return say("watch.stopped_by_steps", limit=self.trace.limit_met)
        return (
            say("watch.found", moves=len(self.route) - 1) if self.route else say("queue.no_route")
        )

    def first_step_at(self, cell: Cell) -> int | None:
        written = self.trace.positions[: len(self)]
        wanted = self.maze.graph.positions_at(cell)
        return min((written.index(at) for at in wanted if at in written), default=None)

    def at(self, step: int) -> Moment:
        step = min(max(step, 0), len(self) - 1)
        graph = self.maze.graph
        solver = self.trace.plan.solver
        taken = bisect_right(self._taken_at, step)
        waiting = self.depths[step] if len(self) else 0
        self._show(taken, taken + waiting)
        here = self._joined[taken - 1] if taken else self.trace.start
        is_found = step in self.route_steps
        counters = [say("figure.taken", count=taken), say("figure.waiting", count=waiting)]
        verdict = say("title.route", moves=len(self.route) - 1) if is_found else ""
        is_last = self.is_finished and step == len(self) - 1
        return Moment(
            step,
            self._route_marks if is_found else self._marks,
            Leg.resting(graph, here),
            0,
            code_of(solver),
            lit_lines(solver, step, self.trace.kinds[step]) if len(self) else (),
            self._panel(step, taken, waiting),
            counters,
            " · ".join([solver.name, *counters]),
            self._sentence(step, here, taken) if len(self) else say("watch.searching"),
            verdict or (say("title.no_route") if is_last and not self.trace.stopped_by else ""),
            self.trace.start,
            is_last=is_last,
            route=self.route if is_found else (),
        )

    def _catch_up(self) -> None:
        kinds = self.trace.kinds
        positions = self.trace.positions
        joined = self._joined
        taken_at = self._taken_at
        graph = self.maze.graph
        begin = len(self.depths)
        for step in range(begin, len(kinds)):
            if kinds[step] == TAKEN:
                if len(taken_at) == self._ring_starts[-1]:
                    self._ring_starts.append(len(joined))
                taken_at.append(step)
            elif kinds[step] == REACHED:
                here = joined[len(taken_at) - 1] if step else 0
                way = graph.way_between(here, positions[step]) if step else ORIGIN
                joined.append(positions[step])
                self._threads.append(THREAD | way)
            self.depths.append(len(joined) - len(taken_at))
        self.max_depth = max(self.max_depth, max(self.depths[begin:], default=0))

    def _show(self, taken: int, joined: int) -> None:
        """Change only the marks that differ from those of the step last shown."""
        was_taken, was_joined = self._shown
        self._shown = taken, joined
        for first, last, marks in (
            (joined, was_joined, repeat(FREE)),
            (max(taken, was_joined), joined, repeat(WAITING)),
            (taken, min(was_taken, joined), repeat(WAITING)),
            (was_taken, taken, self._threads[was_taken:taken]),
        ):
            deque(map(setitem, repeat(self._marks), self._joined[first:last], marks), maxlen=0)

    def _moves_to(self, number: int) -> int:
        return bisect_right(self._ring_starts, number) - 1

    def _sentence(self, step: int, here: Position, taken: int) -> str:
        graph = self.maze.graph
        kind = self.trace.kinds[step]
        there = self.trace.positions[step]
        if not step:
            clauses = [say("queue.start")]
        elif kind == REACHED:
            clauses = [
                how_it_leads(graph, here, there),
                say("queue.joins", there=label(graph, there)),
            ]
        elif kind != TAKEN:
            clauses = [say("queue.exit", moves=len(self.trace.queue_route) - 1)]
        else:
            clauses = [say("queue.taken", moves=self._moves_to(taken - 1))]
            if (
                self.trace.kinds[step + 1 : step + 2] in (b"", bytes([TAKEN]))
                and here not in graph.exits
            ):
                clauses.append(say("queue.nothing_new"))
        return say("step.sentence", here=label(graph, here), clauses=say("comma").join(clauses))

    def _panel(self, step: int, taken: int, waiting: int) -> Panel:
        graph = self.maze.graph
        first = taken - 1 if taken and self._taken_at[taken - 1] == step else taken
        numbers = range(first, taken + waiting)

        def row(number: int) -> PanelRow:
            position = self._joined[number]
            note = say("panel.away", moves=self._moves_to(number))
            is_new = position == self.trace.positions[step]
            place = "←" if number < taken else str(number - taken + 1)
            tone = Tone.CURRENT if is_new else Tone.PLAIN
            return PanelRow(place, "", label(graph, position), note, tone, graph.cell(position))

        def rows_from(skipped: int) -> Iterator[PanelRow]:
            return map(row, numbers[skipped:])

        def row_at(cell: Cell) -> int | None:
            cells = graph.cells(self._joined[first : first + min(len(numbers), _DEEPEST_LOOK)])
            return next((at for at, each in enumerate(cells) if each == cell), None)

        return Panel(say("panel.queue"), len(numbers), rows_from, row_at, "panel.more_cells")
