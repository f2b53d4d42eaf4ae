"""Open a dropped, pasted or named maze, asking for what its file does not settle."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import Rect

from game.formats import EndsUnknown, Options, Reading, WallUnknown
from game.maze import FLOOR, START, Cell, Maze
from game.play.puzzle import Puzzle
from game.render.canvas import Canvas
from game.render.scene import Scene
from game.strings import Message, Refusal, say
from game.ui import keys
from game.ui.board import Board, moved_cursor
from game.ui.keys import Press
from game.ui.menu import Menu
from game.ui.rows import Row
from game.ui.screen import LEFT_BUTTON, MARGIN, Pixel, Screen

if TYPE_CHECKING:
    from game.ui.app import App


@dataclass(frozen=True)
class Opening:
    """The game that is being played stays as it is until this has succeeded."""

    app: "App"
    name: str
    read: Callable[[Options], Reading]
    then: Callable[[Puzzle], None]

    def attempt(self, options: Options) -> None:
        def prepare() -> Puzzle:
            reading = self.read(options)
            return Puzzle(reading.level, self.name, inferred=reading.inferred)

        self.app.go.work("busy.opening", prepare, self.then, partial(self._ask, options))

    def _ask(self, options: Options, refusal: Refusal) -> None:
        app = self.app

        def answer(options: Options) -> None:
            app.pop()
            self.attempt(options)

        if isinstance(refusal, EndsUnknown):
            maze = refusal.maze

            def picked(start: Cell, end: Cell) -> None:
                answer(replace(options, start=maze.row_col(start), exits=(maze.row_col(end),)))

            app.push(PickScreen(app, self.name, maze, picked))
        elif isinstance(refusal, WallUnknown):
            rows = [
                Row("open.wall_is", partial(answer, replace(options, wall=wall)), wall=wall)
                for wall in refusal.choices[:7]
            ]
            rows.append(Row("menu.cancel", app.pop))
            app.push(Menu(app, Message("open.which_wall"), rows, Message("open.wall_note")))
        else:
            app.go.notice(refusal, "open.failed")


class PickScreen(Screen):
    """Two clicks: the start, then the exit."""

    board: Board

    def __init__(
        self, app: "App", name: str, maze: Maze, then: Callable[[Cell, Cell], None]
    ) -> None:
        super().__init__(app, keys.PICKING)
        self.board, self._name, self._maze, self._then = Board(), name, maze, then
        self._cursor = self._focus = max(maze.cells.find(FLOOR), 0)
        self.actions["pick"] = self._pick

    @property
    def window_title(self) -> str:
        return self._name

    def press(self, press: Press) -> bool:
        if press.way is None:
            return super().press(press)
        self._cursor = self._focus = moved_cursor(self._maze, self._cursor, press.way)
        return True

    def point(self, pixel: Pixel, moved: Pixel, button: int | None) -> None:
        super().point(pixel, moved, button)
        if (cell := self.board.cell_at(pixel, self._maze)) is not None:
            self._cursor = cell

    def click(self, pixel: Pixel, button: int) -> None:
        if button == LEFT_BUTTON and (cell := self.board.cell_at(pixel, self._maze)) is not None:
            self._cursor = cell
            self._pick()
        else:
            super().click(pixel, button)

    def draw(self, canvas: Canvas) -> None:
        maze, theme, margin, middle = self._maze, canvas.theme, canvas.px(MARGIN), canvas.px(31)
        prompt = say("open.click_exit" if START in maze.cells else "open.click_start")
        canvas.text(prompt, canvas.heading, theme.accent, midleft=(margin, middle))
        place = "{}, {}".format(*maze.row_col(self._cursor))
        canvas.text(place, canvas.mono, theme.quiet, midright=(canvas.rect.right - margin, middle))
        width, top = canvas.rect.width - 2 * margin, canvas.px(78)
        why = say("open.no_ends", name=self._name)
        canvas.text(why, canvas.small, theme.quiet, width, topleft=(margin, canvas.px(50)))
        area = Rect(margin, top, width, self.draw_key_bar(canvas) - top)
        self.board.draw(canvas, area, Scene(maze, framed=[self._cursor]), maze.row_col(self._focus))

    def _pick(self) -> None:
        maze, cell = self._maze, self._cursor
        if maze.cells[cell] != FLOOR:
            self.app.toast(Message("open.not_floor"))
        elif START in maze.cells:
            self._then(maze.start, cell)
        else:
            self._maze = Maze(
                maze.rows, maze.cols, maze.cells[:cell] + b"S" + maze.cells[cell + 1 :]
            )
