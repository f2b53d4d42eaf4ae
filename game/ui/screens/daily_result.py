"""The card at the exit of a day's puzzle: its story, the streak, the week, and what comes next."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta

from pygame import Rect

from game.play.daily import has_come, kind_of, minutes_to_midnight
from game.play.sharing.text import effort_in_words
from game.render.canvas import Canvas, line_height
from game.saves.progress import Progress
from game.saves.stories import SolveStory
from game.strings import listed, say
from game.ui.screen import Stage
from game.ui.screens.play import PlayScreen
from game.ui.screens.result import ResultScreen
from game.ui.widgets.days import draw_week, streak_words
from game.ui.widgets.rows import Row


class DailyResultScreen(ResultScreen):
    width = 290

    def __init__(
        self,
        stage: Stage,
        play: PlayScreen,
        rows: Sequence[Row],
        go_home: Callable[[], None],
        is_still: bool,
        progress: Progress,
    ) -> None:
        super().__init__(stage, play, rows, go_home, is_still)
        self._progress = progress
        self._minutes_left = minutes_to_midnight()

    def update(self, seconds: float) -> bool:
        shown = self._minutes_left
        self._minutes_left = minutes_to_midnight()
        return super().update(seconds) or shown != self._minutes_left

    def banner_height(self, canvas: Canvas) -> int:
        return canvas.px(172) + len(self._story(canvas)) * line_height(canvas.small)

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        solved = self._progress.days
        today = date.today()
        stars = canvas.stars(self._lit_stars(), 32, midtop=area.midtop)
        story = self._story(canvas)
        below = area.move(0, stars.height + canvas.px(8))
        canvas.lines(story, canvas.small, theme.quiet, below, centred=True)
        top = below.top + len(story) * line_height(canvas.small) + canvas.px(12)
        canvas.text(streak_words(solved), canvas.strong, theme.accent, midtop=(area.centerx, top))
        week = Rect(area.left, top + canvas.px(27), area.width, canvas.px(30))
        draw_week(canvas, week.inflate(-canvas.px(24), 0), today, solved)
        hours, minutes = divmod(self._minutes_left, 60)
        coming = [
            say("daily.tomorrow", kind=kind_of(today + timedelta(1))),
            say("daily.wait", hours=hours, minutes=minutes),
        ]
        canvas.lines(coming, canvas.small, theme.text, week.move(0, canvas.px(40)), centred=True)

    @property
    def _first_solve(self) -> SolveStory | None:
        day = self._play.puzzle.day
        return self._progress.stories.get(day) if day else None

    def _stars(self) -> Sequence[bool]:
        story = self._first_solve
        return story.stars(self._play.puzzle.par or 0) if story else super()._stars()

    def _story(self, canvas: Canvas) -> Sequence[str]:
        """Return the lines that tell of the first solve, which may not be this one."""
        puzzle = self._play.puzzle
        story = self._first_solve
        moves = say("story.moves", moves=story.moves if story else self._walk.moves, par=puzzle.par)
        if story is None:
            caveat = "" if puzzle.day and has_come(puzzle.day) else say("daily.not_yet").strip()
            return [moves, *canvas.small.wrap(caveat, canvas.px(self.width), 2)]
        effort = canvas.small.wrap(listed(effort_in_words(story.effort)), canvas.px(self.width), 2)
        return [say("daily.first_solve", story=moves), *effort]
