"""What the player is told at the exit."""

from typing import TYPE_CHECKING

from pygame import Rect

from game.play.progress import Record
from game.render.canvas import Canvas
from game.strings import Message, say
from game.ui.keys import Press
from game.ui.menu import Menu
from game.ui.rows import Row
from game.ui.screen import clock_time

if TYPE_CHECKING:
    from game.ui.play_screen import PlayScreen

_PAUSE_SECONDS, _SECONDS_A_STAR = 0.2, 0.16
_SHOWING_SECONDS = 4 * _SECONDS_A_STAR


class Result(Menu):
    """It takes keys at once, and shows itself when the ball has caught up."""

    def __init__(self, play: "PlayScreen", earlier: Record | None) -> None:
        app, puzzle = play.app, play.puzzle
        onward = "result.back_to_editor" if puzzle.is_draft else "result.next"
        if not (puzzle.is_draft or puzzle.recipe or app.go.entry_after(puzzle)):
            onward = "menu.levels"
        rows = [Row(onward, lambda: app.go.next_level(puzzle)), Row("result.again", self.back)]
        if onward == "result.next":
            rows.append(Row("menu.levels", app.go.levels))
        note = None
        if earlier and not puzzle.is_draft:
            is_better = play.walk.moves < earlier.moves
            note = Message("result.new_best" if is_better else "result.best", moves=earlier.moves)
        super().__init__(app, Message("result.title"), rows, note)
        self._play = play
        self._seconds = 0.0 if app.settings.reduced_motion else -_PAUSE_SECONDS

    @property
    def is_visible(self) -> bool:
        return self._seconds >= 0

    def back(self) -> None:
        self.app.pop()
        self._play.restart()

    def press(self, press: Press) -> bool:
        if press.name == "r" and press.way is None:  # on Colemak, R is the key for down
            self.back()
            return True
        # Keys still on their way to the exit must not move the focus.
        return (press.way is not None and self._seconds < _SHOWING_SECONDS) or super().press(press)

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
            is_lit = is_earned and (is_due or self.app.settings.reduced_motion)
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
