"""At the exit: the whole maze in the light, the walk played again, and a card beside them."""

from collections.abc import Callable, Sequence

from pygame import Rect

from game.formats import Level
from game.maze import Direction
from game.play.glide import Glide
from game.play.hint import Hint
from game.render.canvas import Canvas, Room
from game.render.scenes import comparison, walk_scene
from game.strings import Message, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, Lens, Pixel, Stage
from game.ui.screens.play import PlayScreen
from game.ui.widgets.bars import above_key_bar, clock_time, draw_key_bar
from game.ui.widgets.board import Board
from game.ui.widgets.header import draw_header, header_bottom
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

_TRIUMPH_SECONDS, _SECONDS_A_STAR = 0.9, 0.16
_SHOWING_SECONDS = 4 * _SECONDS_A_STAR
_REPLAY_SECONDS, _SLOWEST_REPLAY = 3, 5  # cells a second
_STAR_PITCH = 38


class ResultScreen(Menu):
    """The result, which takes keys at once, and shows when the ball has caught up."""

    is_dialog = False
    fills_the_window = True
    width = 250

    def __init__(
        self,
        stage: Stage,
        play: PlayScreen,
        rows: Sequence[Row],
        go_home: Callable[[], None],
        is_still: bool,
        note: Message | None = None,
    ) -> None:
        super().__init__(stage, Message("result.title"), rows, note)
        self._play = play
        self._walk = play.walk
        self._is_still = is_still
        self._go_home = go_home
        self._first_note = note
        self.board = Board()
        self.hint = Hint(play.maze)
        self.board.has_numbers = play.board.has_numbers
        self._replay = Glide(play.maze.graph)
        self._replay.follow(play.walk.trail)
        self._seconds = 0.0 if is_still else -_TRIUMPH_SECONDS

    @property
    def rooms(self) -> Sequence[Room]:
        return ((395, 820), (780, 585), (860, 440)) if self.is_visible else self._play.rooms

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.FINISHING

    @property
    def level(self) -> Level:
        return self._play.level

    @property
    def camera(self) -> Lens:
        return self.board.camera

    @property
    def is_visible(self) -> bool:
        return self._seconds >= 0

    def do_try_again(self) -> None:
        self.stage.pop()
        self._play.do_restart()

    def do_share(self) -> None:
        self._play.do_share()

    def do_numbers(self) -> None:
        self.board.has_numbers = not self.board.has_numbers

    def do_home(self) -> None:
        self._go_home()

    def do_back(self) -> None:
        """Go Home, and close the card, or Back from there would lead round in a circle."""
        self.do_try_again()
        self._go_home()

    def do_compare(self) -> None:
        """Lay a shortest route over the thread, or take it away."""
        if self.hint.dots or self.hint.is_busy:
            self.hint.put_away()
            self.note = self._first_note
        else:
            self.hint.ask(whole_route=True)
            extra = self._walk.moves - (self._play.puzzle.par or 0)
            self.note = Message("result.over_par" if extra else "result.at_par", moves=extra)

    def do_choose(self, way: Direction) -> None:
        if self._seconds >= _SHOWING_SECONDS:  # keys on their way to the exit must not choose
            super().do_choose(way)

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        self.camera.zoom(notches, pixel)

    def close(self) -> None:
        self.hint.put_away()

    def update(self, seconds: float) -> bool:
        if not self.is_visible:
            self._play.update(seconds)
            if self._play.glide.is_moving:
                return True
        self._seconds += seconds
        is_moving = self._replay.is_moving or self.hint.is_busy
        if self._is_still:
            self._replay.catch_up()
        elif self.is_visible:
            self._replay.update(
                seconds, max(_SLOWEST_REPLAY, self._walk.moves / _REPLAY_SECONDS / 2)
            )
        self.hint.update(seconds, self.stage.spare_seconds, self._is_still)
        return is_moving or self._seconds - seconds < _SHOWING_SECONDS

    def draw(self, canvas: Canvas) -> None:
        if not self.is_visible:
            share = 1 + self._seconds / _TRIUMPH_SECONDS
            self._play.draw(canvas, share or None)
            return
        maze = self._play.maze
        puzzle = self._play.puzzle
        margin = canvas.px(MARGIN - 8)
        leg = self._replay.leg
        top = margin if canvas.is_short else header_bottom(canvas, "")
        area = Rect(margin, top, canvas.rect.width - 2 * margin, 0)
        area.height = above_key_bar(canvas) - canvas.px(6) - top
        width, height = self.size(canvas)
        beside = area.copy()
        if canvas.is_narrow:
            beside.height -= height + canvas.px(12)
        else:
            beside.width -= width + canvas.px(16)
        scene = walk_scene(maze, self._replay, comparison(self.hint))
        self.board.draw(canvas, beside, maze, scene, leg.place, bleeds=True)
        if not canvas.is_short:
            draw_header(canvas, puzzle, self._walk, maze.graph.keys_held(leg.reached), "")
        self.buttons = draw_key_bar(canvas, self.bindings)
        if canvas.is_narrow:
            self.draw_at(canvas, midbottom=area.midbottom)
        else:
            middle = canvas.rect.centery if canvas.side_bar else area.centery
            self.draw_at(canvas, midright=(area.right, middle))

    def banner_height(self, canvas: Canvas) -> int:
        return canvas.px(3 * _STAR_PITCH + 40)

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        stars = self._walk.stars(self._play.puzzle.par)
        figures = say("result.figures", moves=self._walk.moves, time=clock_time(self._walk.seconds))
        canvas.text(figures, canvas.body, theme.quiet, midtop=area.midtop)
        area = area.move(0, canvas.px(30))
        lit = self._lit_stars()
        for number, (reason, is_earned) in enumerate(zip(stars._fields, stars, strict=True)):
            middle = area.top + canvas.px((number + 0.5) * _STAR_PITCH)
            star = canvas.stars([lit[number]], 32, midleft=(area.left + canvas.px(12), middle))
            words = say(f"star.{reason}")
            colour = theme.text if is_earned else theme.quiet
            canvas.text(
                words, canvas.body, colour, midleft=(star.right + canvas.px(14), middle + 1)
            )

    def _lit_stars(self) -> list[bool]:
        """Return which stars shine by now. Those that were earned light up one by one."""
        due = 3 if self._is_still else self._seconds / _SECONDS_A_STAR
        return [is_earned and number <= due for number, is_earned in enumerate(self._stars(), 1)]

    def _stars(self) -> Sequence[bool]:
        return self._walk.stars(self._play.puzzle.par)
