"""Drawing a level."""

from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import Rect

from game.editor.document import Document
from game.editor.verdict import Verdict, judge
from game.formats import Level, write_level
from game.jobs import Job
from game.machine import machine
from game.maze import Cell, Direction, Maze, Place, Position
from game.play.puzzle import Puzzle
from game.render.camera import Camera
from game.render.canvas import Canvas, line_height
from game.render.layers.hints import IdeaMark
from game.render.search_scenes import editor_scene
from game.saves.catalog import title_of
from game.strings import Message, Refusal, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, WORK_A_FRAME, Lens, Pixel, Screen, Stage
from game.ui.screens.editor_menus import ask_about_idea, details_menu, fill_menu, idea_menu
from game.ui.widgets.bars import above_key_bar, draw_figures, draw_key_bar
from game.ui.widgets.board import Board, moved_cursor
from game.ui.widgets.dialogs import tell_of, work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row
from game.ui.widgets.toolbar import Toolbar

_TERRAIN = "#.~@"
_SECONDS_TO_KEEP = 1.0  # how often a changed draft is put on disk


class TrialLinks(Protocol):
    def play(self, puzzle: Puzzle) -> None: ...

    def auto_solve(self, puzzle: Puzzle, start: Position) -> None: ...


class EditorLinks(Protocol):
    def new_level(self) -> None: ...

    def leave_editor(self, document: Document) -> None: ...


class EditorScreen(Screen):
    def __init__(
        self, stage: Stage, links: EditorLinks, trial: TrialLinks, document: Document
    ) -> None:
        super().__init__(stage)
        self._links = links
        self._trial = trial
        self.document = document
        self.draft = document.draft
        self.board = Board(Camera(margin=0))
        self._toolbar = Toolbar()
        self._cursor_at = self._focus = self.maze.row_col(max(self.maze.cells.find(b"S"), 0))
        self._stroke: str | None = None  # the symbol being dragged
        self._stroke_began = 0, 0
        self._judged: Maze | None = None
        self._job: Job[Verdict] | None = None
        self._verdict: Verdict | None = None
        self._until_keeping = _SECONDS_TO_KEEP

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.EDITING

    @property
    def level(self) -> Level:
        return self.draft.level

    @property
    def camera(self) -> Lens:
        return self.board.camera

    @property
    def maze(self) -> Maze:
        return self.draft.level.maze

    @property
    def _cursor(self) -> Cell:
        """The cursor's cell, which stays inside a maze that has shrunk."""
        row, col = self._cursor_at
        maze = self.maze
        return min(row, maze.rows - 1) * maze.cols + min(col, maze.cols - 1)

    @_cursor.setter
    def _cursor(self, cell: Cell) -> None:
        self._cursor_at = self.maze.row_col(cell)

    @property
    def window_title(self) -> str:
        return title_of(self.draft.level, say("untitled"))

    def do_move_cursor(self, way: Direction) -> None:
        self._cursor = moved_cursor(self.maze, self._cursor, way)
        self._focus = self._cursor_at

    def do_draw(self, way: Direction) -> None:
        before = self._cursor
        self.do_move_cursor(way)
        self._paint([before, self._cursor], self._toolbar.symbol)
        self.draft.commit()

    def do_tool(self, key: str) -> None:
        self._toolbar.choose(key)

    def do_tool_n(self) -> None:
        self.do_tool("N")

    def do_tool_b(self) -> None:
        self.do_tool("B")

    def do_place(self) -> None:
        self._place(self._toolbar.symbol)

    def do_erase(self) -> None:
        self._place(".")

    def do_undo(self) -> None:
        self.draft.undo()

    def do_redo(self) -> None:
        self.draft.redo()

    def do_play(self) -> None:
        self._try(self._trial.play)

    def do_auto_solve(self) -> None:
        self._try(lambda puzzle: self._trial.auto_solve(puzzle, puzzle.level.maze.graph.start))

    def do_details(self) -> None:
        self.stage.push(details_menu(self.stage, self.document))

    def do_idea(self) -> None:
        self.stage.push(idea_menu(self.stage, self.document, self.maze.row_col(self._cursor)))

    def do_generate(self) -> None:
        self.stage.push(fill_menu(self.stage, self.draft))

    def do_save(self, as_copy: bool = False) -> None:
        def save(data: bytes) -> None:
            try:
                self.stage.toast(self.document.save(data, as_copy))
            except Refusal as refusal:
                self.stage.toast(refusal)

        def begin() -> None:
            work(self.stage, "busy.saving", self.document.as_file, save, self.stage.toast)

        self.stage.close_dialogs()
        ask_about_idea(self.stage, self.document, self.maze.row_col(self._cursor), begin)

    def do_copy(self) -> None:
        def copy() -> None:
            tell_of(self.stage, machine.copy_text(write_level(self.draft.level)), "editor.copied")

        ask_about_idea(self.stage, self.document, self.maze.row_col(self._cursor), copy)

    def do_menu(self) -> None:
        stage = self.stage
        document = self.document
        rows = [Row("menu.resume", stage.pop), Row("editor.save", self.do_save)]
        if document.file:
            rows.append(Row("editor.save_copy", lambda: self.do_save(as_copy=True)))
        rows += [
            Row("editor.copy", self.do_copy),
            Row("editor.details", self.do_details),
            Row("editor.idea", self.do_idea),
            Row("editor.fill", self.do_generate),
            Row("menu.new_level", self._links.new_level),
        ]
        if not document.is_saved:
            rows.append(Row("editor.discard", self._ask_to_discard))
        rows.append(Row("editor.leave", lambda: self._links.leave_editor(document)))
        where = "editor.in_browser" if machine.address else "editor.folder"
        note = Message(where, path=document.levels_folder)
        stage.push(Menu(stage, Message("menu.editor"), rows, note))

    def do_click(self, pixel: Pixel) -> None:
        self._begin_stroke(pixel, self._toolbar.symbol)

    def do_right_click(self, pixel: Pixel) -> None:
        self._begin_stroke(pixel, ".")

    def do_point(self, pixel: Pixel) -> None:
        if (cell := self.board.cell_at(pixel, self.maze)) is not None:
            self._cursor = cell

    def do_drag(self, pixel: Pixel) -> None:
        last = self._cursor
        self.do_point(pixel)
        if self._stroke == "@":
            self._paint(_rectangle(self.maze, self._stroke_began, self._cursor), "@")
        elif self._stroke and self._stroke in _TERRAIN:
            self._paint(_line(self.maze, last, self._cursor), self._stroke)

    def do_release(self) -> None:
        self._stroke = None
        self.draft.commit()

    def do_cancel_touch(self) -> None:
        self._stroke = None
        self.draft.take_back_stroke()

    def do_back(self) -> None:
        self._links.leave_editor(self.document)

    def close(self) -> None:
        self.document.keep()
        if self._job:
            self._job.cancel()

    def keep_up(self, seconds: float) -> None:
        self._until_keeping -= seconds
        if self._until_keeping <= 0:
            self._until_keeping = _SECONDS_TO_KEEP
            was_kept = self.document.trouble is None
            if (trouble := self.keep_work()) and was_kept:
                self.stage.toast(trouble)

    def keep_work(self) -> Message | None:
        self.document.keep()
        return self.document.trouble

    def update(self, seconds: float) -> bool:
        if self._judged is not self.maze:
            if self._job:
                self._job.cancel()
            maze = self._judged = self.maze
            self._job = Job(lambda: judge(maze))
            self._verdict = None
        if self._job and self._job.advance(2 * WORK_A_FRAME):
            self._verdict = self._job.result()
            self._job = None
            return True
        return False

    def draw(self, canvas: Canvas) -> None:
        maze = self.maze
        theme = canvas.theme
        margin = canvas.px(MARGIN)
        verdict = self._verdict if self._judged is maze else None
        right = canvas.rect.right - margin
        middle = canvas.px(31)
        figures = [say("editor.size", rows=maze.rows, cols=maze.cols)]
        if light := self.draft.level.light:
            figures.append(say("editor.light", light=light))
        if not self.document.is_saved:
            figures.append(say("editor.unsaved"))
        width = draw_figures(canvas, figures, right, middle) - margin
        canvas.text(self.window_title, canvas.heading, theme.text, width, midleft=(margin, middle))
        colour = theme.quiet if not verdict else theme.route if verdict.is_good else theme.danger
        words = _as_sentence(str(verdict.message)) if verdict else say("watch.searching")
        most_lines = 2 if canvas.is_narrow else 1
        lines = canvas.small.wrap(words, right - margin, most_lines)
        canvas.lines(lines, canvas.small, colour, Rect(margin, canvas.px(50), 0, 0))

        top = canvas.px(62) + most_lines * line_height(canvas.small)
        page = Rect(margin, top, right - margin, above_key_bar(canvas) - top)
        area, tools = self._toolbar.draw(canvas, page)
        self.buttons = draw_key_bar(canvas, self.bindings) + tools
        scene = editor_scene(maze, verdict, self._cursor)
        if self.level.idea_at:
            scene.append(IdeaMark(self.level.idea_at))
        self.board.draw(canvas, area, maze, scene, Place(*self._focus))

    def _begin_stroke(self, pixel: Pixel, symbol: str) -> None:
        if (cell := self.board.cell_at(pixel, self.maze)) is not None:
            self._stroke, self._stroke_began, self._cursor = symbol, self.maze.row_col(cell), cell
            self._paint([cell], symbol)

    def _ask_to_discard(self) -> None:
        def discard() -> None:
            self.document.discard()
            self._links.leave_editor(self.document)

        rows = [Row("menu.cancel", self.stage.pop), Row("editor.discard", discard)]
        self.stage.push(Menu(self.stage, Message("editor.discard_question"), rows))

    def _place(self, symbol: str) -> None:
        self._paint([self._cursor], symbol)
        self.draft.commit()

    def _paint(self, cells: list[Cell], symbol: str) -> None:
        """Paint some cells.

        A stroke of terrain passes over what was placed; a single cell replaces it.
        """
        if len(cells) > 1:
            is_terrain = symbol in _TERRAIN
            cells = (
                [c for c in cells if chr(self.maze.cells[c]) in _TERRAIN]
                if is_terrain
                else cells[-1:]
            )
        try:
            self.draft.paint(cells, symbol)
        except Refusal as refusal:
            self.stage.toast(refusal)

    def _try(self, then: Callable[[Puzzle], None]) -> None:
        """Make a puzzle of the draft and hand it on, or say what keeps it from being played."""
        if problem := self.maze.flaw:
            self.stage.toast(problem.message)
        else:
            level = self.draft.level
            work(self.stage, "busy.opening", lambda: Puzzle(level, is_draft=True), then)


def _line(maze: Maze, begin: Cell, end: Cell) -> list[Cell]:
    """Return cells side by side from one to the other, so that a quick drag leaves no gap."""
    row, col = maze.row_col(begin)
    last_row, last_col = maze.row_col(end)
    down, across = abs(last_row - row), abs(last_col - col)
    cells = [begin, begin]
    while (row, col) != (last_row, last_col):
        if abs(last_row - row) * across >= abs(last_col - col) * down and row != last_row:
            row += 1 if last_row > row else -1
        else:
            col += 1 if last_col > col else -1
        cells.append(row * maze.cols + col)
    return cells


def _rectangle(maze: Maze, corner: tuple[int, int], other: Cell) -> list[Cell]:
    (top, bottom), (left, right) = map(sorted, zip(corner, maze.row_col(other), strict=True))
    rows, cols = range(maze.rows)[top : bottom + 1], range(maze.cols)[left : right + 1]
    return [row * maze.cols + col for row in rows for col in cols]


def _as_sentence(words: str) -> str:
    """Return words with a capital first, since some verdicts also follow a file's name."""
    return words[:1].upper() + words[1:]
