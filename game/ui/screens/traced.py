"""A program, stepped line by line: someone's own, or a textbook's."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from game.formats import Level
from game.maze import Position
from game.maze.directions import next_order
from game.play.playback import Playback
from game.play.puzzle import Puzzle
from game.play.textbook import trace_textbook
from game.recording.traced import TracedRecording
from game.render.camera import Camera
from game.saves.settings import Settings
from game.solver import SOLVERS, Plan
from game.strings import Message, printable, say
from game.tracer.check.checking import check_again
from game.tracer.request import Request
from game.tracer.results import Fault, Traced, Watched
from game.tracer.tracing import trace
from game.ui import bindings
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
        """Another run in place of this one. A fault is shown at once, at its step."""
        old, recording = self.playback, TracedRecording(traced, fault)
        old.job.cancel()
        self.maze, self.playback, self.timeline = recording.maze, Playback(recording), Timeline()
        self.playback.speed = old.speed
        if fault:
            while not self.playback.job.advance(1):
                pass
            self.playback.go_to(fault.step)
        elif old.paused:
            self.playback.go_to(0)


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
        self._saved_at, self._until_look = self._times(), _SECONDS_TO_LOOK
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
        checked, before = watched.checked, self._fault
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
        self._puzzle, self._start, self._plan = puzzle, start, plan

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
