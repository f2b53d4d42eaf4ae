"""The second part of auto-solve, called the way on screen: the ball walks a shortest route."""

from collections.abc import Sequence
from typing import Protocol

from game.formats import Level
from game.maze import Position
from game.play.puzzle import Puzzle
from game.play.route_walk import ShownRoute
from game.render.canvas import SIMPLE_SCREEN, Canvas, Room
from game.render.search_scenes import route_scene
from game.saves.settings import Settings
from game.strings import say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Lens, Screen, Stage
from game.ui.sound import Speaker
from game.ui.widgets.bars import draw_key_bar
from game.ui.widgets.board import Board
from game.ui.widgets.stages import draw_moves, draw_stages, plain_layout


class SearchBeneath(Protocol):
    """The screen of the search, which lies under this one and has the keys for other searches."""

    puzzle: Puzzle
    board: Board
    onward_words: str

    def show_step(self, step: int | None = None) -> None: ...

    def show_code_at_end(self) -> None: ...

    def go_on(self) -> None: ...

    def do_route_before(self) -> None: ...

    def do_next_route(self) -> None: ...

    def do_next_solver(self) -> None: ...

    def do_next_order(self) -> None: ...

    def do_forget(self) -> None: ...

    def do_textbook(self) -> None: ...

    def do_table(self) -> None: ...

    def do_back(self) -> None: ...


class RouteScreen(Screen):
    fills_the_window = True

    def __init__(
        self,
        stage: Stage,
        search: SearchBeneath,
        route: Sequence[Position],
        settings: Settings,
        speaker: Speaker,
    ) -> None:
        super().__init__(stage)
        self.board = search.board
        self._maze = search.puzzle.level.maze
        self.route_walk = ShownRoute(self._maze, route)
        self._search = search
        self._settings = settings
        self._speaker = speaker

    @property
    def rooms(self) -> Sequence[Room]:
        return SIMPLE_SCREEN

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.WATCHING

    @property
    def level(self) -> Level:
        return self._search.puzzle.level

    @property
    def camera(self) -> Lens:
        return self.board.camera

    @property
    def window_title(self) -> str:
        found = "" if self._maze.ground else say("title.route", moves=self.route_walk.moves)
        return self._search.puzzle.title + found

    def do_to_end(self) -> None:
        if self.route_walk.is_over:
            self._search.go_on()
        else:
            self.route_walk.go_to_end()

    def do_pause(self) -> None:
        if self.route_walk.is_over:
            self._walk_again()
        else:
            self.route_walk.paused = not self.route_walk.paused

    def do_step_on(self) -> None:
        self.route_walk.step_on()

    def do_finish_call(self) -> None:
        self.do_step_on()

    def do_step_back(self) -> None:
        if self.route_walk.done:
            self.route_walk.step_back()
        else:
            self._leave().show_step()

    def do_to_start(self) -> None:
        if self.route_walk.done:
            self._walk_again()
            self.route_walk.paused = True
        else:
            self._leave().show_step(0)

    def do_faster(self) -> None:
        self.route_walk.change_speed(1)

    def do_slower(self) -> None:
        self.route_walk.change_speed(-1)

    def do_numbers(self) -> None:
        self.board.has_numbers = not self.board.has_numbers

    def do_code(self) -> None:
        self._leave().show_code_at_end()

    def do_route_before(self) -> None:
        self._leave().do_route_before()

    def do_next_route(self) -> None:
        self._leave().do_next_route()

    def do_next_solver(self) -> None:
        self._leave().do_next_solver()

    def do_next_order(self) -> None:
        self._leave().do_next_order()

    def do_forget(self) -> None:
        self._leave().do_forget()

    def do_back(self) -> None:
        self._leave().do_back()

    def do_textbook(self) -> None:
        self._search.do_textbook()

    def do_table(self) -> None:
        self._search.do_table()

    def update(self, seconds: float) -> bool:
        walk = self.route_walk
        was_moving = walk.is_moving
        was_over = walk.is_over
        done_before = walk.done
        is_still = self._settings.reduced_motion
        walk.update(seconds, glides=not is_still)
        if walk.is_over and not was_over:
            self._speaker.play("win")
        elif walk.done == done_before + 1 and not walk.is_over:
            self._speaker.play("walk")
        return self.board.camera.update(seconds, walk.leg.place, is_still) or was_moving

    def draw(self, canvas: Canvas) -> None:
        walk = self.route_walk
        area, strip = plain_layout(canvas)
        scene = route_scene(self._maze, walk)
        self.board.draw_with_boxes(canvas, area, self._maze, scene, walk.leg.place, bleeds=True)
        draw_stages(canvas, self._sentence(), "way")
        draw_moves(canvas, strip, walk)
        words = {"pause": bindings.pause_words(walk.is_over, walk.paused)}
        if walk.is_over:
            words["skip"] = self._search.onward_words
        self.buttons = draw_key_bar(canvas, bindings.reworded(bindings.WATCHING_PLAINLY, words))

    def _sentence(self) -> str:
        walk = self.route_walk
        if walk.is_over:
            return say("watch.way_ends", moves=walk.moves)
        key = "watch.way_move" if walk.done else "watch.way_begins"
        return say(key, number=walk.done, moves=walk.moves)

    def _walk_again(self) -> None:
        self.route_walk = ShownRoute(self._maze, self.route_walk.route)

    def _leave(self) -> SearchBeneath:
        """Close this screen, and return the one beneath."""
        self.stage.pop()
        return self._search
