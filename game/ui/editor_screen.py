"""Drawing a level."""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from pygame import Rect

from game.editor.document import Document
from game.editor.verdict import Verdict, flaw, judge
from game.formats import write_level
from game.jobs import Job
from game.maze import Cell, Maze
from game.play.catalog import title_of
from game.play.puzzle import Puzzle
from game.render.canvas import Canvas
from game.render.scene import Scene
from game.strings import Message, Refusal, say
from game.ui import editor_menus, keys
from game.ui.board import Board, moved_cursor
from game.ui.clipboard import copy_text
from game.ui.keys import Press
from game.ui.screen import (
    LEFT_BUTTON,
    MARGIN,
    RIGHT_BUTTON,
    WORK_A_FRAME,
    Pixel,
    Screen,
    draw_figures,
)
from game.ui.toolbar import TOOLS, Toolbar

if TYPE_CHECKING:
    from game.ui.app import App

_SECONDS_TO_KEEP = 1.0  # how often a changed draft is put on disk


class EditorScreen(Screen):
    board: Board

    def __init__(self, app: "App", document: Document) -> None:
        super().__init__(app, keys.EDITING)
        self.document, self.draft = document, document.draft
        self.board, self._toolbar = Board(), Toolbar()
        self._cursor_at = self._focus = self.maze.row_col(max(self.maze.cells.find(b"S"), 0))
        self._stroke: str | None = None  # the symbol being dragged
        self._judged: Maze | None = None
        self._job: Job[Verdict] | None = None
        self._verdict: Verdict | None = None
        self._until_keeping = _SECONDS_TO_KEEP
        self.actions |= {
            "place": lambda: self._place(self._toolbar.symbol),
            "erase": lambda: self._place("."),
            "play": lambda: self._try(app.go.play),
            "auto_solve": lambda: self._try(lambda puzzle: app.go.watch(puzzle, self.maze.start)),
            "details": lambda: app.push(editor_menus.details_menu(self)),
            "generate": lambda: app.push(editor_menus.fill_menu(self)),
            "undo": self.draft.undo,
            "redo": self.draft.redo,
            "save": self.save,
            "copy": self.copy,
            "menu": lambda: app.push(editor_menus.editor_menu(self)),
        }

    @property
    def maze(self) -> Maze:
        return self.draft.level.maze

    @property
    def _cursor(self) -> Cell:
        """It stays inside a maze that has shrunk."""
        (row, col), maze = self._cursor_at, self.maze
        return min(row, maze.rows - 1) * maze.cols + min(col, maze.cols - 1)

    @_cursor.setter
    def _cursor(self, cell: Cell) -> None:
        self._cursor_at = self.maze.row_col(cell)

    @property
    def window_title(self) -> str:
        return title_of(self.draft.level, say("untitled"))

    def save(self, as_copy: bool = False) -> None:
        self.app.close_dialogs()
        try:
            self.app.toast(self.document.save(as_copy))
        except Refusal as refusal:
            self.app.toast(refusal)

    def close(self) -> None:
        super().close()
        self.document.keep()
        if self._job:
            self._job.cancel()

    def press(self, press: Press) -> bool:
        if press.way is not None:
            before = self._cursor
            self._cursor = moved_cursor(self.maze, before, press.way)
            self._focus = self._cursor_at
            if press.shift:
                self._paint([before, self._cursor], self._toolbar.symbol)
                self.draft.commit()
        elif press.name.isdigit() and 1 <= int(press.name) <= len(TOOLS):
            if not press.is_repeat:
                self._toolbar.choose(int(press.name) - 1)
        else:
            return super().press(press)
        return True

    def click(self, pixel: Pixel, button: int) -> None:
        cell = self.board.cell_at(pixel, self.maze)
        if cell is not None and button in (LEFT_BUTTON, RIGHT_BUTTON):
            self._stroke = self._toolbar.symbol if button == LEFT_BUTTON else "."
            self._cursor = cell
            self._paint([cell], self._stroke)
        elif not self._toolbar.click(pixel):
            super().click(pixel, button)

    def point(self, pixel: Pixel, moved: Pixel, button: int | None) -> None:
        super().point(pixel, moved, button)
        if (cell := self.board.cell_at(pixel, self.maze)) is None:
            return
        last, self._cursor = self._cursor, cell
        if button and self._stroke in ("#", "."):
            self._paint(_line(self.maze, last, cell), self._stroke)

    def unclick(self) -> None:
        self._stroke = None
        self.draft.commit()

    def keep_up(self, seconds: float) -> None:
        self._until_keeping -= seconds
        if self._until_keeping <= 0:
            self._until_keeping, was_kept = _SECONDS_TO_KEEP, self.document.trouble is None
            if (trouble := self.keep_work()) and was_kept:
                self.app.toast(trouble)

    def keep_work(self) -> Message | None:
        self.document.keep()
        return self.document.trouble

    def update(self, seconds: float) -> bool:
        if self._judged is not self.maze:
            if self._job:
                self._job.cancel()
            maze = self._judged = self.maze
            self._job, self._verdict = Job(lambda: judge(maze)), None
        if self._job and self._job.advance(2 * WORK_A_FRAME):
            self._verdict, self._job = self._job.result(), None
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        maze, theme, margin = self.maze, canvas.theme, canvas.px(MARGIN)
        verdict = self._verdict if self._judged is maze else None
        right, middle = canvas.rect.right - margin, canvas.px(31)
        figures = [say("editor.size", rows=maze.rows, cols=maze.cols)]
        if light := self.draft.level.light:
            figures.append(say("editor.light", light=light))
        if not self.document.is_saved:
            figures.append(say("editor.unsaved"))
        width = draw_figures(canvas, figures, right, middle) - margin
        canvas.text(self.window_title, canvas.heading, theme.text, width, midleft=(margin, middle))
        colour = theme.quiet if not verdict else theme.route if verdict.is_good else theme.danger
        words = str(verdict.message) if verdict else say("watch.searching")
        canvas.text(words, canvas.small, colour, right - margin, topleft=(margin, canvas.px(50)))

        top, bottom = canvas.px(82), self.draw_key_bar(canvas)
        tools = Rect(margin, top, canvas.px(130), bottom - top)
        self._toolbar.draw(canvas, tools)
        area = Rect(tools.right + canvas.px(16), top, 0, tools.height)
        area.width = right - area.left
        scene = Scene(maze, framed=[self._cursor], has_grid=True)
        if verdict:
            scene.marks, scene.reach, scene.route = verdict.marks, verdict.reach, verdict.route
        self.board.draw(canvas, area, scene, self._focus)

    def _place(self, symbol: str) -> None:
        self._paint([self._cursor], symbol)
        self.draft.commit()

    def _paint(self, cells: list[Cell], symbol: str) -> None:
        """A stroke of wall or floor passes over what was placed; a single cell replaces it."""
        if len(cells) > 1:
            is_terrain = symbol in "#."
            cells = [c for c in cells if self.maze.cells[c] in b"#."] if is_terrain else cells[-1:]
        try:
            self.draft.paint(cells, symbol)
        except Refusal as refusal:
            self.app.toast(refusal)

    def _try(self, then: Callable[[Puzzle], None]) -> None:
        if problem := flaw(self.maze):
            self.app.toast(problem)
        else:
            level = replace(self.draft.level, about={"": say("editor.trying")})
            self.app.go.work("busy.opening", lambda: Puzzle(level, is_draft=True), then)

    def copy(self) -> None:
        is_copied = copy_text(write_level(self.draft.level))
        self.app.toast(Message("editor.copied" if is_copied else "editor.not_copied"))


def _line(maze: Maze, begin: Cell, end: Cell) -> list[Cell]:
    """Cells side by side from one to the other, so that a quick drag leaves no gap."""
    (row, col), (last_row, last_col) = maze.row_col(begin), maze.row_col(end)
    down, across = abs(last_row - row), abs(last_col - col)
    cells = [begin, begin]
    while (row, col) != (last_row, last_col):
        if abs(last_row - row) * across >= abs(last_col - col) * down and row != last_row:
            row += 1 if last_row > row else -1
        else:
            col += 1 if last_col > col else -1
        cells.append(row * maze.cols + col)
    return cells
