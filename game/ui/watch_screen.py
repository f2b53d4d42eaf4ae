"""Auto-solve: the maze, the running code, the call stack and the timeline."""

from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from pygame import Rect

from game.maze import WALL, Cell, Position
from game.play.autosolve import AutoSolve, next_order
from game.play.commentary import commentary, figures, plan_in_words, verdict
from game.play.puzzle import Puzzle
from game.render import code_panel
from game.render.canvas import Canvas, line_height
from game.render.search_scene import search_scene
from game.render.timeline import Timeline
from game.solver import SOLVERS, Plan
from game.solver.replay import Call
from game.strings import Message, failure, say
from game.ui import keys
from game.ui.board import Board
from game.ui.screen import LEFT_BUTTON, MARGIN, Pixel, Screen, draw_figures

if TYPE_CHECKING:
    from game.ui.app import App

_ROOMY_WIDTH = 960
_WORK_WHILE_WAITING = 0.025  # seconds a frame: the answer now matters more than smoothness
_SECONDS_A_NOTE = 0.07
_DEEPEST_SCROLL = 20_000  # calls; walking further down the stack would not fit in a frame


class WatchScreen(Screen):
    board: Board

    def __init__(self, app: "App", puzzle: Puzzle, start: Position, plan: Plan) -> None:
        super().__init__(app, keys.WATCHING)
        self.puzzle, self.maze = puzzle, puzzle.level.maze
        self.solving = AutoSolve(self.maze, start, plan)
        self.board, self.timeline = Board(), Timeline()
        self._wants_code: bool | None = None  # None: if there is room
        self._panel = Rect(0, 0, 0, 0)
        self._calls: list[tuple[Rect, Call]] = []
        self._calls_skipped = 0
        self._pointer: Pixel = (-1, -1)
        self._is_scrubbing = False
        self._seconds = self._last_note = 0.0
        self.actions |= {
            "pause": lambda: self.solving.toggle_pause(),
            "step_back": lambda: self.solving.go_to(self.solving.replay.step - 1),
            "step_on": lambda: self.solving.go_to(self.solving.replay.step + 1),
            "finish_call": lambda: self.solving.finish_call(),
            "faster": lambda: self.solving.change_speed(1),
            "slower": lambda: self.solving.change_speed(-1),
            "to_start": lambda: self.solving.go_to(0),
            "to_end": self._to_end_or_on,
            "route_before": lambda: self.solving.go_to_route(-1),
            "next_route": lambda: self.solving.go_to_route(1),
            "next_solver": self._next_solver,
            "next_order": lambda: self._search(
                replace(self.plan, order=next_order(self.plan.order))
            ),
            "forget": lambda: self._search(replace(self.plan, forget=not self.plan.forget)),
            "code": self._toggle_code,
            "table": lambda: app.go.compare(self.maze, start, self.plan),
        }

    @property
    def plan(self) -> Plan:
        return self.solving.trace.plan

    @property
    def window_title(self) -> str:
        return self.puzzle.title + verdict(self.solving)

    def close(self) -> None:
        super().close()
        self.solving.job.cancel()

    def update(self, seconds: float) -> bool:
        solving, replay = self.solving, self.solving.replay
        was_moving, was_out, step = solving.is_moving, solving.is_out, replay.step
        budget = _WORK_WHILE_WAITING if solving.is_waiting else self.app.spare_seconds
        try:
            solving.update(seconds, budget, glides=not self.app.settings.reduced_motion)
        except MemoryError as error:
            self.app.pop()
            self.app.go.notice(failure(error))
            return True
        self._seconds += seconds
        if solving.is_out and not was_out:
            self.app.speaker.play("win")
        elif replay.step != step and self._seconds - self._last_note > _SECONDS_A_NOTE:
            self._last_note, self._calls_skipped = self._seconds, 0
            self.app.speaker.play_depth(replay.depth / solving.history.max_depth)
        return was_moving

    def click(self, pixel: Pixel, button: int) -> None:
        if button != LEFT_BUTTON:
            return
        self._is_scrubbing = self.timeline.area.inflate(16, 16).collidepoint(pixel)
        self.point(pixel, (0, 0), button)
        if (cell := self._pointed_cell()) is None:
            super().click(pixel, button)
        elif (step := self.solving.history.first_entered(cell)) is not None:
            self.solving.go_to(step)
        else:
            self.app.toast(Message("watch.never_entered", cell=self.maze.row_col(cell)))

    def unclick(self) -> None:
        self._is_scrubbing = False

    def point(self, pixel: Pixel, moved: Pixel, button: int | None) -> None:
        super().point(pixel, moved, button)
        self._pointer = pixel
        if self._is_scrubbing and button == LEFT_BUTTON:
            self.solving.go_to(self.timeline.step_at(pixel[0], self.solving.history))
        elif self._calls and not self._panel.collidepoint(pixel):
            self._scroll_to_call(self.board.cell_at(pixel, self.maze))

    def scroll(self, notches: int, pixel: Pixel) -> None:
        if self._panel.collidepoint(pixel):
            self._calls_skipped = min(max(self._calls_skipped - 3 * notches, 0), _DEEPEST_SCROLL)
        else:
            super().scroll(notches, pixel)

    def draw(self, canvas: Canvas) -> None:
        solving, margin, gap = self.solving, canvas.px(MARGIN), canvas.px(8)
        is_roomy = canvas.rect.width >= _ROOMY_WIDTH
        top = self._draw_header(canvas, is_roomy)
        bottom = self.draw_key_bar(canvas, self._bar_keys())
        strip = Rect(margin, bottom - canvas.px(38), canvas.rect.width - 2 * margin, canvas.px(36))
        self._draw_timeline(canvas, strip)
        sentence = Rect(margin, 0, strip.width, (1 if is_roomy else 2) * line_height(canvas.body))
        sentence.bottom = strip.top - gap
        self._draw_commentary(canvas, sentence)

        area = Rect(margin, top, strip.width, sentence.top - gap - top)
        pointed, self._panel, self._calls = self._pointed_cell(), Rect(0, 0, 0, 0), []
        if is_roomy if self._wants_code is None else self._wants_code:
            width = canvas.px(450 if is_roomy else 390)
            self._panel = Rect(area.right - width, area.top, width, area.height)
            area.width -= width + 2 * gap
            self._calls_skipped = min(self._calls_skipped, max(solving.replay.depth - 2, 0))
            self._calls = code_panel.draw(
                canvas, self._panel, solving.replay, self._calls_skipped, pointed
            )
        leg = solving.leg
        scene = search_scene(solving.replay, solving.outcome, leg, int(solving.flooded))
        scene.framed = [] if pointed is None else [pointed]
        self.board.draw(canvas, area, scene, leg.place(self.maze)[0])

    def _search(self, plan: Plan) -> None:
        old = self.solving
        old.job.cancel()
        self.solving = AutoSolve(self.maze, old.trace.start, plan)
        self.solving.speed, self.timeline = old.speed, Timeline()
        if old.paused:
            self.solving.go_to(0)

    def _next_solver(self) -> None:
        names = list(SOLVERS)
        solver = names[(names.index(self.plan.solver) + 1) % len(names)]
        self._search(replace(self.plan, solver=solver))

    def _toggle_code(self) -> None:
        self._wants_code = not self._panel

    def _to_end_or_on(self) -> None:
        if self.solving.is_out:
            self.app.go.next_level(self.puzzle)
        else:
            self.solving.go_to_end()

    def _pointed_cell(self) -> Cell | None:
        for rect, call in self._calls:
            if rect.collidepoint(self._pointer):
                return call.position % self.maze.size
        cell = self.board.cell_at(self._pointer, self.maze)
        return None if cell is None or self.maze.cells[cell] == WALL else cell

    def _scroll_to_call(self, cell: Cell | None) -> None:
        """Bring the call at a cell into the panel; with none, go back to the newest calls."""
        replay, size = self.solving.replay, self.maze.size
        self._calls_skipped = 0
        if cell is not None and any(replay.marks[cell::size]):
            calls = enumerate(islice(replay.stack(), _DEEPEST_SCROLL // 4))
            below = next((count for count, call in calls if call.position % size == cell), 0)
            self._calls_skipped = max(below - 1, 0) if below >= len(self._calls) - 1 else 0

    def _bar_keys(self) -> list[keys.Binding]:
        """Space and Enter say what they would do now."""
        words = {"pause": "go_on"} if self.solving.paused else {}
        if self.solving.is_over:
            words = {"pause": "again"}
        if self.solving.is_out:
            words["to_end"] = "back" if self.puzzle.is_draft else "next_level"
        has_routes = len(self.solving.history.route_steps) > 1 and self.plan.solver == "all"
        return [
            key._replace(
                words=words.get(key.words, key.words),
                rank=3 if key.words == "routes" and has_routes else key.rank,
            )
            for key in self.bindings
        ]

    def _draw_header(self, canvas: Canvas, is_roomy: bool) -> int:
        theme, left, middle = canvas.theme, canvas.px(MARGIN), canvas.px(31 if is_roomy else 25)
        title = canvas.text(say("watch.title"), canvas.heading, theme.text, midleft=(left, middle))
        right = draw_figures(canvas, figures(self.solving), canvas.rect.right - left, middle)
        if is_roomy:
            left = title.right + canvas.px(16)
        else:
            right, middle = canvas.rect.right - left, middle + canvas.px(26)
        words = plan_in_words(self.plan)
        canvas.text(words, canvas.small, theme.quiet, right - left, midleft=(left, middle + 2))
        return middle + canvas.px(25 if is_roomy else 16)

    def _draw_commentary(self, canvas: Canvas, area: Rect) -> None:
        words, most_lines = commentary(self.solving), area.height // line_height(canvas.body)
        font = canvas.body
        if len(font.wrap(words, area.width)) > most_lines:
            font = canvas.small._replace(size=max(12, canvas.px(13)))
        canvas.lines(font.wrap(words, area.width, most_lines), font, canvas.theme.text, area)

    def _draw_timeline(self, canvas: Canvas, strip: Rect) -> None:
        solving, theme = self.solving, canvas.theme
        steps, font = len(solving.history), canvas.small
        count = "watch.step" if solving.outcome else "watch.step_so_far"
        where = say(count, step=solving.replay.step + 1, steps=steps)
        pace = (
            say("watch.paused") if solving.paused else say("watch.rate", rate=round(solving.rate))
        )
        canvas.text(where, font, theme.quiet, bottomright=(strip.right, strip.centery + 1))
        canvas.text(pace, font, theme.quiet, topright=(strip.right, strip.centery + 1))
        widest = say(
            count, step=8 * 10 ** len(str(steps)) // 10, steps=8 * 10 ** len(str(steps)) // 10
        )
        graph = strip.copy()
        graph.width -= max(font.width(widest), canvas.px(130)) + canvas.px(16)
        if steps:
            self.timeline.draw(canvas, graph, solving.history, solving.replay.step)
        else:
            bar = graph.inflate(0, canvas.px(8) - graph.height)
            canvas.progress_bar(bar, solving.job.share_done, self._seconds)
