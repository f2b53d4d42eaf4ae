"""A program, stepped line by line: someone's own, or a textbook's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from pygame import Rect

from game.formats import Level
from game.maze import Position
from game.maze.directions import next_order
from game.play.playback import Playback
from game.play.puzzle import Puzzle
from game.recording.moment import Moment
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.scenes import Scene
from game.saves.settings import Settings
from game.solver import SOLVERS, Plan
from game.strings import Message, printable, say
from game.tools.tracer.check.checking import check_again
from game.tools.tracer.request import Request
from game.tools.tracer.results import Fault, Traced, Watched
from game.tools.tracer.tracing import trace
from game.tools.tracer.ui import bindings
from game.tools.tracer.ui.layers import traced_scene
from game.tools.tracer.ui.moment import TracedMoment
from game.tools.tracer.ui.output_panel import draw_printed
from game.tools.tracer.ui.recording import TracedRecording
from game.tools.tracer.ui.textbook import trace_textbook
from game.ui.bindings import Binding
from game.ui.screen import Pixel, Stage
from game.ui.screens.recording import RecordingScreen
from game.ui.sound import Speaker
from game.ui.widgets.board import Board
from game.ui.widgets.dialogs import notice, work
from game.ui.widgets.timeline import Timeline

_SECONDS_TO_LOOK = 0.5  # how often it looks whether the file has been saved


class TracedScreen(RecordingScreen):
    def __init__(self, stage: Stage, traced: Traced, settings: Settings, speaker: Speaker) -> None:
        super().__init__(stage, TracedRecording(traced), settings, speaker)
        self.board = Board(Camera(margin=1))  # a call may land just outside the grid
        self.board.has_numbers = True
        self._output = Rect(0, 0, 0, 0)  # the panel of what it has printed
        self._lines_skipped = 0

    @property
    def window_title(self) -> str:
        return self.heading

    def do_click(self, pixel: Pixel) -> None:
        recording = self.playback.recording
        line = next((line for rect, line in self.placed.lines if rect.collidepoint(pixel)), None)
        if line is None or not isinstance(recording, TracedRecording):
            super().do_click(pixel)
        elif (step := recording.next_step_at(line, max(self.playback.step, 0))) is not None:
            self.playback.go_to(step)
        else:
            self.stage.toast(Message("program.line_never_runs", line=line))

    def show(self, traced: Traced, fault: Fault | None = None) -> None:
        """Show another run in place of this one. A fault is shown at once, at its step."""
        old = self.playback
        recording = TracedRecording(traced, fault)
        old.job.cancel()
        self.maze = recording.maze
        self.playback = Playback(recording)
        self.timeline = Timeline()
        self.playback.speed = old.speed
        if fault:
            while not self.playback.job.advance(1):
                pass
            self.playback.go_to(fault.step)
        elif old.paused:
            self.playback.go_to(0)

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        if self._output.collidepoint(pixel):
            lines = _traced(self.playback.moment()).printed.count("\n")
            self._lines_skipped = min(max(self._lines_skipped + 3 * notches, 0), lines)
        else:
            super().do_scroll(notches, pixel)

    def _scene(self, moment: Moment) -> Scene:
        return traced_scene(self.maze, _traced(moment))

    def _scroll_to_newest(self) -> None:
        super()._scroll_to_newest()
        self._lines_skipped = 0

    def _draw_under_maze(self, canvas: Canvas, area: Rect, moment: Moment) -> Rect:
        moment = _traced(moment)
        self._output = Rect(0, 0, 0, 0)
        if not moment.printed.strip():
            return area
        height = min(canvas.px(40 + 17 * moment.printed_lines), area.height * 3 // 10)
        self._output = Rect(area.left, area.bottom - height, area.width, height)
        draw_printed(canvas, self._output, moment.printed, self._lines_skipped)
        return Rect(area.topleft, (area.width, area.height - height - canvas.px(8)))


class ProgramScreen(TracedScreen):
    def __init__(
        self,
        stage: Stage,
        request: Request,
        traced: Traced,
        fault: Fault | None,
        settings: Settings,
        speaker: Speaker,
    ) -> None:
        super().__init__(stage, traced, settings, speaker)
        self._request = replace(request, may_ask=False, typed=tuple(traced.typed))
        self._fault = fault  # the last one that was found, if this is a check
        self._files = [request.path.parent / file for file in traced.sources]
        self._saved_at = self._times()
        self._until_look = _SECONDS_TO_LOOK
        self.show(traced, fault)

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.TRACING

    @property
    def heading(self) -> str:
        return printable(self._request.path.name)

    def do_run_again(self) -> None:
        self._saved_at = self._times()
        if self._fault:
            checking = partial(check_again, self._request, self._fault.maze)
            work(self.stage, "busy.running", checking, self._show_check)
        else:
            work(self.stage, "busy.running", partial(trace, self._request), self.show)

    def keep_up(self, seconds: float) -> None:
        self._until_look -= seconds
        if self._until_look < 0:
            self._until_look = _SECONDS_TO_LOOK
            if (times := self._times()) != self._saved_at:
                self._saved_at = times
                self.stage.toast(Message("program.saved"))

    def _show_check(self, watched: Watched) -> None:
        assert self._fault is not None
        checked = watched.checked
        before = self._fault
        same = [it for it in checked.faults if it.kind == before.kind]
        key = "program.still" if same else f"program.now_{checked.verdict}"
        words = Message(key, mazes=checked.decided, reason=checked.refused)
        self._fault = next(iter(checked.faults), before)
        if watched.traced:
            self.show(replace(watched.traced, summary=[words]), watched.fault)
            self.stage.toast(words)
        else:
            notice(self.stage, checked.faults[0].message if checked.faults else words)

    def _times(self) -> list[float]:
        times = []
        for file in self._files:
            with suppress(OSError):  # an editor may take the file away while it saves
                times.append(file.stat().st_mtime)
        return times


class TextbookScreen(TracedScreen):
    def __init__(
        self,
        stage: Stage,
        puzzle: Puzzle,
        start: Position,
        plan: Plan,
        traced: Traced,
        settings: Settings,
        speaker: Speaker,
    ) -> None:
        super().__init__(stage, traced, settings, speaker)
        self._puzzle = puzzle
        self._start = start
        self._plan = plan

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.TEXTBOOK

    @property
    def level(self) -> Level:
        return self._puzzle.level

    @property
    def heading(self) -> str:
        return say("textbook.title")

    def do_next_solver(self) -> None:
        solvers = [solver for solver in SOLVERS.values() if solver.program]
        after = solvers[(solvers.index(self._plan.solver) + 1) % len(solvers)]
        self._run(replace(self._plan, solver=after))

    def do_next_order(self) -> None:
        self._run(replace(self._plan, order=next_order(self._plan.order)))

    def _run(self, plan: Plan) -> None:
        def show(traced: Traced) -> None:
            self._plan = plan
            self.show(traced)

        work(
            self.stage,
            "busy.running",
            partial(trace_textbook, self.level.maze, self._start, plan),
            show,
        )


def show_textbook(
    stage: Stage,
    puzzle: Puzzle,
    start: Position,
    plan: Plan,
    settings: Settings,
    speaker: Speaker,
    is_paused: bool,
) -> None:
    """Trace a search as a textbook would write it, and open its screen."""

    def show(traced: Traced) -> None:
        screen = TextbookScreen(stage, puzzle, start, plan, traced, settings, speaker)
        screen.playback.paused = is_paused
        stage.push(screen)

    tracing = partial(trace_textbook, puzzle.level.maze, start, plan)
    work(stage, "busy.running", tracing, show, stage.toast)


def _traced(moment: Moment) -> TracedMoment:
    assert isinstance(moment, TracedMoment)
    return moment
