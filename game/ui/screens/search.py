"""The first part of auto-solve: a search by one of Clew's own solvers.

With the code shut it is brief, and `RouteScreen` follows it.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Protocol

from game.formats import Level
from game.maze import Position
from game.maze.directions import next_order
from game.play.hint import Hint
from game.play.playback import Playback
from game.play.puzzle import Puzzle
from game.recording.choice import recording_of
from game.recording.moment import Moment
from game.render.canvas import CROWDED_SCREEN, SIMPLE_SCREEN, Canvas, Room
from game.render.scenes import Scene
from game.render.search_scenes import search_scene
from game.saves.settings import Settings
from game.solver import FIRST, SOLVERS, Plan
from game.strings import say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Stage
from game.ui.screens.recording import RecordingScreen
from game.ui.screens.route import RouteScreen
from game.ui.screens.solver_table import SolverTable
from game.ui.sound import Speaker
from game.ui.widgets.bars import draw_key_bar
from game.ui.widgets.stages import draw_stages, plain_layout
from game.ui.widgets.timeline import Timeline

_WORK_FOR_THE_ROUTE = 0.008  # seconds a frame, while the player waits for it
_WIDEST_TIMELINE = 700


class SearchLinks(Protocol):
    def next_level(self, puzzle: Puzzle) -> None: ...


class WalkBeneath(Protocol):
    """The walk that auto-solve was opened from, which keeps what the search has shown."""

    def do_whole_route(self) -> None: ...

    def note_no_way_out(self) -> None: ...

    def return_to_a_way_out(self) -> None: ...


class SearchScreen(RecordingScreen):
    def __init__(
        self,
        stage: Stage,
        links: SearchLinks,
        puzzle: Puzzle,
        start: Position,
        plan: Plan,
        settings: Settings,
        speaker: Speaker,
        walk: WalkBeneath | None,
    ) -> None:
        """Begin a search. `walk` is the one that it begins from, if any."""
        super().__init__(stage, recording_of(puzzle.level.maze, start, plan), settings, speaker)
        self.puzzle = puzzle
        self.plan = plan
        self.board.has_numbers = puzzle.has_numbers
        self.board.footnote = "ink.footnote" if self.maze.ground else ""
        self.hint = Hint(self.maze)  # a shortest route, to set beside the one that is found
        self.onward_words = "next_level"  # for where Enter leads at the end
        self._links = links
        self._start = start
        self._walk = walk
        self._has_found_route = False
        self._has_asked_for_route = False
        self._wants_route = False  # `RouteScreen` opens as soon as the shortest is known
        self._route_is_paused = False

    @property
    def rooms(self) -> Sequence[Room]:
        return CROWDED_SCREEN if self.shows_code else SIMPLE_SCREEN

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.WATCHING

    @property
    def level(self) -> Level:
        return self.puzzle.level

    @property
    def window_title(self) -> str:
        return self.puzzle.title + ("" if self.maze.ground else self.playback.moment().verdict)

    def show_code(self, is_shown: bool) -> None:
        self.shows_code = is_shown
        self.fills_the_window = not is_shown
        self.playback.is_brief = not is_shown

    def show_code_at_end(self) -> None:
        self.do_code()
        self.playback.go_to_end()

    def show_step(self, step: int | None = None) -> None:
        """Show a step of the search, or else its last, and stay there."""
        self._wants_route = False
        self.playback.go_to(self.playback.last_step if step is None else step)

    def go_on(self) -> None:
        self._links.next_level(self.puzzle)

    def do_to_end(self) -> None:
        if self._is_out:
            self.go_on()
        elif self._walk and self._has_a_way_back:
            self.stage.pop()
            self._walk.return_to_a_way_out()
        elif self._has_failed:
            self.do_back()
        elif self.shows_code or self._has_no_route:
            self.playback.go_to_end()
        else:
            self._go_to_route(is_paused=False)

    def do_step_on(self) -> None:
        if self._is_past_the_search(self.playback.step + 1):
            self._go_to_route(is_paused=True)
        else:
            super().do_step_on()

    def do_to_start(self) -> None:
        self.show_step(0)

    def do_route_before(self) -> None:
        self.show_step(self.playback.step)
        super().do_route_before()

    def do_next_route(self) -> None:
        self.show_step(self.playback.step)
        super().do_next_route()

    def do_code(self) -> None:
        self.show_code(not self.shows_code)
        self._settings.change("shows_code", self.shows_code)
        if self._wants_route:
            self._wants_route = False
            self.playback.go_to_end()

    def do_next_solver(self) -> None:
        solvers = list(SOLVERS.values())
        after = solvers[(solvers.index(self.plan.solver) + 1) % len(solvers)]
        self._search_again(replace(self.plan, solver=after))

    def do_next_order(self) -> None:
        self._search_again(replace(self.plan, order=next_order(self.plan.order)))

    def do_forget(self) -> None:
        self._search_again(replace(self.plan, forget=not self.plan.forget))

    def do_textbook(self) -> None:
        from game.tools.tracer.ui.screens import show_textbook

        search = self.puzzle, self._start, self.plan
        show_textbook(self.stage, *search, self._settings, self._speaker, self.playback.paused)

    def do_table(self) -> None:
        self.stage.push(SolverTable(self.stage, self.maze, self._start, self.plan))

    def do_back(self) -> None:
        self.stage.pop()
        if self._walk and self._has_found_route:
            self._walk.do_whole_route()
        elif self._walk and self._has_a_way_back:
            self._walk.note_no_way_out()

    def close(self) -> None:
        super().close()
        self.hint.put_away()

    def update(self, seconds: float) -> bool:
        playback = self.playback
        is_moving = self._wants_route or super().update(seconds)
        next_step = playback.step + 1 if playback.is_at_end else playback.step
        if not playback.paused and self._is_past_the_search(next_step):
            self._go_to_route(is_paused=False)
        if playback.is_at_end and playback.recording.route:
            self._has_found_route = True
            self._ask_for_route()
        elif playback.is_at_end and self.shows_code:
            self._ask_for_route()
        elif playback.is_at_end and not self._has_no_route:
            self._go_to_route(is_paused=False)  # a search that was cut short may have missed one
        return self._look_for_route(seconds) or is_moving

    def draw(self, canvas: Canvas) -> None:
        if self.shows_code:
            super().draw(canvas)
            return
        self._forget_panels()
        moment = self.playback.moment()
        area, strip = plain_layout(canvas)
        scene = search_scene(self.maze, moment, is_plain=True)
        self.board.draw_with_boxes(canvas, area, self.maze, scene, moment.leg.place, bleeds=True)
        draw_stages(canvas, self._plain_sentence(), "no_way" if self._has_failed else None)
        graph = strip.inflate(min(0, canvas.px(_WIDEST_TIMELINE) - strip.width), -canvas.px(4))
        self.timeline.draw(canvas, graph, self.playback)
        self.buttons = draw_key_bar(canvas, self._bar_keys())

    @property
    def _is_out(self) -> bool:
        return self.shows_code and self.playback.is_out

    @property
    def _has_failed(self) -> bool:
        """Tell whether the plain view has come to the end of a search that found no route."""
        playback = self.playback
        is_fruitless = playback.is_at_end and not playback.recording.route
        return not self.shows_code and is_fruitless and self._has_no_route

    @property
    def _has_a_way_back(self) -> bool:
        """Tell whether the search has ended with no route, from a walk that once had one."""
        was_open = self._walk is not None and self.puzzle.par is not None
        return was_open and self.playback.is_at_end and self._has_no_route

    @property
    def _has_no_route(self) -> bool:
        return self._has_asked_for_route and not (self.hint.job or self.hint.hinted)

    def _is_past_the_search(self, step: int) -> bool:
        """Tell whether a step is past all that the plain view has to show of the search."""
        has_route = bool(self.playback.recording.route)
        return not self.shows_code and has_route and step > self.playback.last_step

    def _go_to_route(self, is_paused: bool) -> None:
        self._wants_route = True
        self._route_is_paused = is_paused
        self._ask_for_route()

    def _ask_for_route(self) -> None:
        if not self._has_asked_for_route:
            self._has_asked_for_route = True
            self.hint.follow([self._start])
            self.hint.ask(whole_route=True)

    def _look_for_route(self, seconds: float) -> bool:
        """Go on looking for a shortest route, and open its screen if that is waited for."""
        is_moving = self.hint.is_busy
        budget = _WORK_FOR_THE_ROUTE if self._wants_route else self.stage.spare_seconds
        if self.hint.update(seconds, budget, self._settings.reduced_motion):
            self._wants_route = False  # there is none
            self.playback.go_to_end()
            return True
        if self._wants_route and self.hint.hinted:
            self._wants_route = False
            self._has_found_route = True
            route = self.hint.hinted.positions
            screen = RouteScreen(self.stage, self, route, self._settings, self._speaker)
            screen.route_walk.paused = self._route_is_paused
            self.stage.push(screen)
        return is_moving

    def _search_again(self, plan: Plan) -> None:
        """Begin another search, at the same speed, and paused if this one was."""
        old = self.playback
        old.job.cancel()
        self._wants_route = False
        self.plan = plan
        self.playback = Playback(recording_of(self.maze, self._start, plan))
        self.playback.speed = old.speed
        self.playback.is_brief = old.is_brief
        self.timeline = Timeline()
        if old.paused:
            self.playback.go_to(0)

    def _plain_sentence(self) -> str:
        recording = self.playback.recording
        if self._wants_route or self.playback.is_waiting:
            return say("watch.searching")
        if self._has_a_way_back:
            return say("watch.lost")
        if self.playback.is_at_end and not recording.route:
            return recording.conclusion
        is_usual = self.plan == replace(self.puzzle.plan, solver=FIRST)
        return say("watch.plain") if is_usual else recording.description

    def _sentence(self, moment: Moment) -> str:
        if not (moment.route and self.hint.dots):
            return moment.sentence
        if self.hint.moves_left == len(moment.route) - 1:
            return moment.sentence + say("watch.none_shorter")
        return moment.sentence + say("watch.shorter", moves=self.hint.moves_left)

    def _scene(self, moment: Moment) -> Scene:
        is_shorter = self.hint.moves_left < len(moment.route) - 1
        return search_scene(self.maze, moment, self.hint if is_shorter else None)

    def _bar_keys(self) -> list[Binding]:
        """Return the keys for the bar, on which Space and Enter say what they would do now."""
        playback = self.playback
        words = {"pause": bindings.pause_words(playback.is_over, playback.paused)}
        words["code"] = "hide_code"
        if self._is_out:
            words["to_end"] = self.onward_words
        elif self._has_a_way_back:
            words["skip"] = words["to_end"] = "take_back"
        elif self._has_failed:
            words["skip"] = "back"
        keys = self.bindings if self.shows_code else bindings.WATCHING_PLAINLY
        if len(playback.recording.route_steps) > 1 and self.plan.solver.frees_routes:
            keys = [key._replace(rank=3) if key.words == "routes" else key for key in keys]
        return bindings.reworded(keys, words)
