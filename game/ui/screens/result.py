"""What the player is told at the exit."""

from collections.abc import Sequence

from pygame import Rect

from game.maze import Direction
from game.render.canvas import Canvas
from game.saves.progress import Record
from game.strings import Message, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Stage
from game.ui.screens.play import PlayScreen
from game.ui.widgets.bars import clock_time
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

_PAUSE_SECONDS, _SECONDS_A_STAR = 0.2, 0.16
_SHOWING_SECONDS = 4 * _SECONDS_A_STAR


class Result(Menu):
    """It takes keys at once, and shows itself when the ball has caught up."""

    def __init__(
        self,
        stage: Stage,
        play: PlayScreen,
        onward: list[Row],
        earlier: Record | None,
        is_still: bool,
    ) -> None:
        """The first of `onward` is what Enter does."""
        note = None
        if earlier and not play.puzzle.is_draft:
            is_better = play.walk.moves < earlier.moves
            note = Message("result.new_best" if is_better else "result.best", moves=earlier.moves)
        rows = [onward[0], Row("result.again", self.do_back), *onward[1:]]
        super().__init__(stage, Message("result.title"), rows, note)
        self._play, self._is_still = play, is_still
        self._seconds = 0.0 if is_still else -_PAUSE_SECONDS

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.closed_by("r")

    @property
    def is_visible(self) -> bool:
        return self._seconds >= 0

    def do_back(self) -> None:
        self.stage.pop()
        self._play.do_restart()

    def do_choose(self, way: Direction) -> None:
        if self._seconds >= _SHOWING_SECONDS:  # keys on their way to the exit must not choose
            super().do_choose(way)

    def update(self, seconds: float) -> bool:
        if self._play.update(seconds):
            return True
        self._seconds += seconds
        return self._seconds - seconds < _SHOWING_SECONDS

    def banner_height(self, canvas: Canvas) -> int:
        return canvas.px(160)

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        theme, walk, par = canvas.theme, self._play.walk, self._play.puzzle.par
        stars = walk.stars(par)
        figures = {"moves": f"{walk.moves:,}", "par": f"{par:,}", "time": clock_time(walk.seconds)}
        columns = zip(stars._fields, stars, figures.items(), strict=True)
        for number, (reason, is_earned, (name, value)) in enumerate(columns):
            x = area.left + area.width * (2 * number + 1) // 6
            is_due = self._seconds >= (number + 1) * _SECONDS_A_STAR
            is_lit = is_earned and (is_due or self._is_still)
            canvas.stars([is_lit], 48, midtop=(x, area.top))
            colour = theme.text if is_earned else theme.quiet
            canvas.text(
                say(f"star.{reason}"), canvas.small, colour, midtop=(x, area.top + canvas.px(55))
            )
            canvas.text(value, canvas.heading, theme.text, midtop=(x, area.top + canvas.px(94)))
            canvas.text(
                say(f"result.{name}"),
                canvas.small,
                theme.quiet,
                midtop=(x, area.top + canvas.px(124)),
            )
