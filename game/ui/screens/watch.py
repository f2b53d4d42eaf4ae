"""Auto-solve: one of Clew's own solvers, which can be changed while you watch."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from game.formats import Level
from game.maze import Position
from game.maze.directions import next_order
from game.play.hint import Hint
from game.play.playback import Playback
from game.play.puzzle import Puzzle
from game.recording.choice import recording_of
from game.recording.moment import Moment
from game.saves.settings import Settings
from game.solver import SOLVERS, Plan
from game.strings import say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Stage
from game.ui.screens.compare import Comparison
from game.ui.screens.recording import RecordingScreen
from game.ui.sound import Speaker
from game.ui.widgets.dialogs import work
from game.ui.widgets.timeline import Timeline


class WatchLinks(Protocol):
    def next_level(self, puzzle: Puzzle) -> None: ...


class WatchScreen(RecordingScreen):
    def __init__(
        self,
        stage: Stage,
        links: WatchLinks,
        puzzle: Puzzle,
        start: Position,
        plan: Plan,
        settings: Settings,
        speaker: Speaker,
        leave_hint: Callable[[], None],
    ) -> None:
        """`leave_hint` is called on the way back, if the search was seen to find a route."""
        super().__init__(stage, recording_of(puzzle.level.maze, start, plan), settings, speaker)
        self.puzzle, self.plan = puzzle, plan
        self.board.has_numbers = puzzle.has_numbers
        self.hint = Hint(self.maze)  # a shortest route, to set beside the one that is found
        self._links, self._start = links, start
        self._leave_hint, self._has_found_route = leave_hint, False

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.WATCHING

    @property
    def level(self) -> Level:
        return self.puzzle.level

    @property
    def window_title(self) -> str:
        return self.puzzle.title + self._verdict

    def do_to_end(self) -> None:
        if self.playback.is_out:
            self._links.next_level(self.puzzle)
        else:
            self.playback.go_to_end()

    def do_next_solver(self) -> None:
        solvers = list(SOLVERS.values())
        after = solvers[(solvers.index(self.plan.solver) + 1) % len(solvers)]
        self._begin_again(replace(self.plan, solver=after))

    def do_next_order(self) -> None:
        self._begin_again(replace(self.plan, order=next_order(self.plan.order)))

    def do_forget(self) -> None:
        self._begin_again(replace(self.plan, forget=not self.plan.forget))

    def do_textbook(self) -> None:
        from game.play.textbook import trace_textbook  # few players need the tracer
        from game.tracer.results import Traced
        from game.ui.screens.traced import TextbookScreen

        def show(traced: Traced) -> None:
            screen = TextbookScreen(
                self.stage,
                self.puzzle,
                self._start,
                self.plan,
                traced,
                self._settings,
                self._speaker,
            )
            screen.playback.paused = self.playback.paused
            self.stage.push(screen)

        tracing = partial(trace_textbook, self.maze, self._start, self.plan)
        work(self.stage, "busy.running", tracing, show, self.stage.toast)

    def do_table(self) -> None:
        self.stage.push(Comparison(self.stage, self.maze, self._start, self.plan))

    def do_back(self) -> None:
        self.stage.pop()
        if self._has_found_route:
            self._leave_hint()

    def close(self) -> None:
        super().close()
        self.hint.put_away()

    def update(self, seconds: float) -> bool:
        is_moving, playback = super().update(seconds), self.playback
        if playback.is_at_end and playback.recording.route and not self._has_found_route:
            self._has_found_route = True
            self.hint.follow([self._start])
            self.hint.ask(True, [self._start])
        is_moving |= self.hint.is_busy
        self.hint.update(seconds, self.stage.spare_seconds, self._settings.reduced_motion)
        return is_moving

    def _begin_again(self, plan: Plan) -> None:
        old = self.playback
        old.job.cancel()
        self.plan, self.playback = plan, Playback(recording_of(self.maze, self._start, plan))
        self.playback.speed, self.timeline = old.speed, Timeline()
        if old.paused:
            self.playback.go_to(0)

    def _sentence(self, moment: Moment) -> str:
        if not (moment.route and self.hint.dots):
            return moment.sentence
        if self.hint.moves_left == len(moment.route) - 1:
            return moment.sentence + say("watch.none_shorter")
        return moment.sentence + say("watch.shorter", moves=self.hint.moves_left)

    def _hint_for(self, moment: Moment) -> Hint | None:
        return self.hint if self.hint.moves_left < len(moment.route) - 1 else None

    def _bar_keys(self) -> list[Binding]:
        """Enter says what it would do now, and the keys for routes show if there are several."""
        playback, keys = self.playback, super()._bar_keys()
        has_routes = len(playback.recording.route_steps) > 1 and self.plan.solver.frees_routes
        for at, key in enumerate(keys):
            if key.words == "to_end" and playback.is_out:
                keys[at] = key._replace(words="back" if self.puzzle.is_draft else "next_level")
            elif key.words == "routes" and has_routes:
                keys[at] = key._replace(rank=3)
        return keys
