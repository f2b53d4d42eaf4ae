"""A recording on screen: the maze, the running code, the call stack and the timeline."""

from pygame import Rect

from game.maze import WALL, Cell
from game.play.playback import Playback
from game.recording.moment import Moment, Recording
from game.render.canvas import Canvas, line_height
from game.render.layers.things import Cursors
from game.render.panels import code_panel
from game.render.scenes import Scene
from game.saves.settings import Settings
from game.strings import Message, failure, say
from game.ui.bindings import Binding, pause_words, reworded
from game.ui.screen import MARGIN, Lens, Pixel, Screen, Stage
from game.ui.sound import Speaker
from game.ui.widgets.bars import above_key_bar, draw_figures, draw_key_bar
from game.ui.widgets.board import Board
from game.ui.widgets.dialogs import notice
from game.ui.widgets.timeline import Timeline

_ROOMY_WIDTH, _NARROW_PAGE, _PHONE_MARGIN = 960, 600, 12
_CODE_SHARE = 0.62  # of the height, where the code lies under the maze
_WORK_WHILE_WAITING = 0.025  # seconds a frame: the answer now matters more than smoothness
_SECONDS_A_NOTE = 0.07
_HURRIED_RATE = 30  # steps a second
_DEEPEST_SCROLL = 20_000  # calls; walking further down the stack would not fit in a frame


class RecordingScreen(Screen):
    """What Clew's own searches and traced programs have in common."""

    def __init__(
        self, stage: Stage, recording: Recording, settings: Settings, speaker: Speaker
    ) -> None:
        super().__init__(stage)
        self.maze = recording.maze
        self.playback = Playback(recording)
        self.board = Board()
        self.timeline = Timeline()
        self._settings = settings
        self._speaker = speaker
        self._panel = Rect(0, 0, 0, 0)
        self.placed = code_panel.Placed()
        self._calls_skipped = 0
        self._pointer: Pixel = (-1, -1)
        self._is_scrubbing = False
        self._seconds = self._last_note = 0.0
        self.shows_code = True

    @property
    def heading(self) -> str:
        return say("watch.title")

    @property
    def camera(self) -> Lens:
        return self.board.camera

    def do_numbers(self) -> None:
        self.board.has_numbers = not self.board.has_numbers

    def do_to_end(self) -> None:
        self.playback.go_to_end()

    def do_pause(self) -> None:
        self.playback.toggle_pause()

    def do_step_back(self) -> None:
        self.playback.go_to(self.playback.step - 1)

    def do_step_on(self) -> None:
        self.playback.go_to(self.playback.step + 1)

    def do_finish_call(self) -> None:
        self.playback.finish_call()

    def do_faster(self) -> None:
        self.playback.change_speed(1)

    def do_slower(self) -> None:
        self.playback.change_speed(-1)

    def do_to_start(self) -> None:
        self.playback.go_to(0)

    def do_route_before(self) -> None:
        self.playback.go_to_route(-1)

    def do_next_route(self) -> None:
        self.playback.go_to_route(1)

    def do_code(self) -> None:
        self.shows_code = not self.shows_code

    def do_click(self, pixel: Pixel) -> None:
        self._is_scrubbing = self.timeline.area.inflate(16, 16).collidepoint(pixel)
        self.do_drag(pixel)
        if (cell := self._pointed_cell()) is None:
            return
        if (step := self.playback.recording.first_step_at(cell)) is not None:
            self.playback.go_to(step)
        else:
            self.stage.toast(Message("watch.never_entered", cell=self.maze.row_col(cell)))

    def do_release(self) -> None:
        self._is_scrubbing = False

    def do_drag(self, pixel: Pixel) -> None:
        if self._is_scrubbing:
            self._pointer = pixel
            self.playback.go_to(self.timeline.step_at(pixel[0], self.playback))
        else:
            self.do_point(pixel)

    def do_point(self, pixel: Pixel) -> None:
        """Bring the call at a cell into the panel; with none, go back to the newest calls."""
        self._pointer = pixel
        if self.placed.calls and not self._panel.collidepoint(pixel):
            cell = self.board.cell_at(pixel, self.maze)
            row = None if cell is None else self.playback.moment().panel.row_at(cell)
            self._calls_skipped = row - 1 if row and row >= len(self.placed.calls) - 1 else 0

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        if self._panel.collidepoint(pixel):
            deepest = min(self.playback.moment().panel.length - 2, _DEEPEST_SCROLL)
            self._calls_skipped = max(min(self._calls_skipped - 3 * notches, deepest), 0)
        else:
            super().do_scroll(notches, pixel)

    def hold_still(self) -> None:
        self.playback.go_to(0)

    def close(self) -> None:
        self.playback.job.cancel()

    def update(self, seconds: float) -> bool:
        playback = self.playback
        recording = self.playback.recording
        was_moving = playback.is_moving
        was_out = playback.is_out
        step = playback.step
        budget = _WORK_WHILE_WAITING if playback.is_waiting else self.stage.spare_seconds
        try:
            playback.update(seconds, budget, glides=not self._settings.reduced_motion)
        except MemoryError as error:
            self.stage.pop()
            notice(self.stage, failure(error))
            return True
        self._seconds += seconds
        if playback.is_out and not was_out and not playback.is_brief:
            self._speaker.play("win")
        elif playback.step != step and self._seconds - self._last_note > _SECONDS_A_NOTE:
            self._last_note = self._seconds
            self._scroll_to_newest()
            self._speaker.play_depth(recording.depths[playback.step] / recording.max_depth)
        place = playback.moment().leg.place
        is_hurried = playback.rate > _HURRIED_RATE and not playback.paused
        return (
            self.board.camera.update(seconds, place, self._settings.reduced_motion, is_hurried)
            or was_moving
        )

    def draw(self, canvas: Canvas) -> None:
        """Draw the code beside the maze, or under it in a narrow window."""
        moment = self.playback.moment()
        margin = canvas.px(_PHONE_MARGIN if canvas.is_narrow or canvas.is_short else MARGIN)
        gap = canvas.px(8)
        page = Rect(margin, 0, canvas.rect.width - 2 * margin, above_key_bar(canvas))
        self.buttons = draw_key_bar(canvas, self._bar_keys())
        pointed = self._pointed_cell()
        self._forget_panels()
        width = min(code_panel.width_for(canvas, moment.code), page.width * 3 // 5)
        if self.shows_code and canvas.is_short:  # the code has all of the height
            self._panel = Rect(page.right - width, gap, width, page.height - gap)
            page.width -= width + 2 * gap
        area = self._draw_words(canvas, page, moment)
        if self.shows_code and canvas.is_narrow:
            height = int(area.height * _CODE_SHARE)
            self._panel = Rect(area.left, area.bottom - height, area.width, height)
            area.height -= height + gap
        elif self.shows_code and not canvas.is_short:
            self._panel = Rect(area.right - width, area.top, width, area.height)
            area.width -= width + 2 * gap
        if self.shows_code:
            skipped = min(self._calls_skipped, max(moment.panel.length - 2, 0))
            self.placed = code_panel.draw(canvas, self._panel, moment, skipped, pointed)
        area = self._draw_under_maze(canvas, area, moment)
        scene = [*self._scene(moment), Cursors([] if pointed is None else [pointed])]
        self.board.draw_with_boxes(canvas, area, self.maze, scene, moment.leg.place)

    def _draw_words(self, canvas: Canvas, page: Rect, moment: Moment) -> Rect:
        """Draw the header, the sentence and the timeline, and return the room between them."""
        gap = canvas.px(8)
        top = self._draw_header(canvas, page, moment)
        strip = Rect(page.left, 0, page.width, canvas.control_size(36))
        strip.bottom = page.bottom - canvas.px(2)
        self._draw_timeline(canvas, strip)
        lines = 2 if page.width > canvas.px(_NARROW_PAGE) else 3
        sentence = Rect(page.left, 0, page.width, lines * line_height(canvas.body))
        sentence.bottom = strip.top - gap
        _draw_sentence(canvas, sentence, self._sentence(moment))
        return Rect(page.left, top, page.width, sentence.top - gap - top)

    def _draw_under_maze(self, canvas: Canvas, area: Rect, moment: Moment) -> Rect:
        """Draw any panel at the foot of the maze's area, and return what is left of that."""
        return area

    def _forget_panels(self) -> None:
        """Forget where the panels were, so that the pointer no longer finds them."""
        self._panel = Rect(0, 0, 0, 0)
        self.placed = code_panel.Placed()

    def _scroll_to_newest(self) -> None:
        self._calls_skipped = 0

    def _pointed_cell(self) -> Cell | None:
        for rect, call in self.placed.calls:
            if rect.collidepoint(self._pointer):
                return call.cell
        cell = self.board.cell_at(self._pointer, self.maze)
        return None if cell is None or self.maze.cells[cell] == WALL else cell

    def _sentence(self, moment: Moment) -> str:
        return moment.sentence

    def _scene(self, moment: Moment) -> Scene:
        raise NotImplementedError

    def _bar_keys(self) -> list[Binding]:
        """Return the keys for the bar, on which Space says what it would do now."""
        words = pause_words(self.playback.is_over, self.playback.paused)
        return reworded(self.bindings, {"pause": words})

    def _draw_header(self, canvas: Canvas, page: Rect, moment: Moment) -> int:
        """Draw the heading, the counters and what the search is. Return where they end."""
        theme = canvas.theme
        is_roomy = canvas.rect.width >= _ROOMY_WIDTH and not canvas.is_touched
        middle = canvas.px(31 if is_roomy else 25)
        words = self.playback.recording.description
        if page.width > canvas.px(_NARROW_PAGE):
            right = draw_figures(canvas, moment.counters, page.right, middle)
            lines = canvas.small.wrap(words, page.width, 2)
        else:
            right = page.right
            lines = canvas.small.wrap(" · ".join(moment.counters), page.width, 1)
            lines += () if canvas.is_short else canvas.small.wrap(words, page.width, 3)
        font = (
            canvas.heading
            if canvas.heading.width(self.heading) < right - page.left
            else canvas.strong
        )
        title = canvas.text(
            self.heading, font, theme.text, right - page.left, midleft=(page.left, middle)
        )
        beside = title.right + canvas.px(16)
        if is_roomy and right < page.right and canvas.small.width(words) <= right - beside:
            canvas.text(words, canvas.small, theme.quiet, midleft=(beside, middle + 2))
            return middle + canvas.px(25)
        below = Rect(page.left, middle + canvas.px(17), page.width, 0)
        canvas.lines(lines, canvas.small, theme.quiet, below)
        return below.top + len(lines) * line_height(canvas.small) + canvas.px(5)

    def _draw_timeline(self, canvas: Canvas, strip: Rect) -> None:
        playback = self.playback
        recording = self.playback.recording
        theme = canvas.theme
        steps = len(recording)
        font = canvas.small
        count = "watch.step" if recording.is_finished else "watch.step_so_far"
        where = say(count, step=playback.step + 1, steps=steps)
        pace = (
            say("watch.paused") if playback.paused else say("watch.rate", rate=round(playback.rate))
        )
        canvas.text(where, font, theme.quiet, bottomright=(strip.right, strip.centery + 1))
        canvas.text(pace, font, theme.quiet, topright=(strip.right, strip.centery + 1))
        widest = int("8".ljust(len(str(steps)), "0"))
        graph = strip.copy()
        graph.width -= max(
            font.width(say(count, step=widest, steps=widest)), font.width(pace), canvas.px(130)
        ) + canvas.px(16)
        if steps:
            self.timeline.draw(canvas, graph, playback)
        else:
            bar = graph.inflate(0, canvas.px(8) - graph.height)
            canvas.progress_bar(bar, playback.job.share_done, self._seconds)


def _draw_sentence(canvas: Canvas, area: Rect, words: str) -> None:
    font = canvas.body
    most_lines = area.height // line_height(canvas.body)
    if len(font.wrap(words, area.width)) > most_lines:
        font = canvas.tiny
    canvas.lines(font.wrap(words, area.width, most_lines), font, canvas.theme.text, area)
