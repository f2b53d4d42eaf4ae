"""Someone's own program, stepped line by line."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.play.playback import Playback
from game.recording.traced import TracedRecording
from game.saves.settings import Settings
from game.strings import Message, printable
from game.tracer import launch
from game.tracer.results import Fault, Request, Traced
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Stage
from game.ui.screens.recording import RecordingScreen
from game.ui.sound import Speaker
from game.ui.widgets.board import Board
from game.ui.widgets.dialogs import work
from game.ui.widgets.timeline import Timeline

_SECONDS_TO_LOOK = 0.5  # how often it looks whether the file has been saved


class TracedScreen(RecordingScreen):
    def __init__(self, stage: Stage, traced: Traced, settings: Settings, speaker: Speaker) -> None:
        super().__init__(stage, TracedRecording(traced), settings, speaker)
        self.board = Board(margin=1)  # a call may land just outside the grid
        self._shows_code = True

    @property
    def window_title(self) -> str:
        return self.heading

    def do_code(self) -> None:
        self._shows_code = not self._shows_code

    def wants_code(self, is_roomy: bool) -> bool:
        return self._shows_code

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
        self._request, self._fault = request, fault
        self._files = [*traced.listings, str(request.path)]
        self._saved_at, self._until_look = self._times(), _SECONDS_TO_LOOK
        self._show_run(traced)

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.TRACING

    @property
    def heading(self) -> str:
        return printable(self._request.path.name)

    def do_run_again(self) -> None:
        self._saved_at = self._times()
        work(self.stage, "busy.running", partial(launch.trace, self._request), self._show_run)

    def keep_up(self, seconds: float) -> None:
        self._until_look -= seconds
        if self._until_look < 0:
            self._until_look = _SECONDS_TO_LOOK
            if (times := self._times()) != self._saved_at:
                self._saved_at = times
                self.stage.toast(Message("program.saved"))

    def _show_run(self, traced: Traced) -> None:
        fault = self._fault
        if fault and fault.kind in traced.faults:
            now = traced.faults[fault.kind]  # the program may have been changed since the check
            message = fault.message if now.line == fault.line else now.message
            self.show(
                traced, now._replace(step=min(now.step, len(traced.lines) - 1), message=message)
            )
        else:
            self.show(traced)

    def _times(self) -> list[float]:
        times = []
        for file in self._files:
            with suppress(OSError):  # an editor may take the file away while it saves
                times.append(Path(file).stat().st_mtime)
        return times
