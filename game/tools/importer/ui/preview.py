"""A grid that could be read in several ways. The user ticks its walls and clicks its ends."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame
from pygame import Rect

from game.formats import Options
from game.maze import EXIT, FLOOR, START, Direction, Maze, Place
from game.render.art import sprites
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.layers.things import Cursors
from game.render.scenes import bare_scene
from game.render.shapes import disc
from game.render.text import BOLD, Font, can_draw, rendered
from game.strings import Message, Refusal, joined, say
from game.tools.importer.reading import FoundGrid, lines_left_out
from game.tools.importer.ui import bindings
from game.tools.importer.ui.question import draw_buttons, draw_question
from game.ui.bindings import Binding
from game.ui.screen import Command, Lens, Pixel, Screen, Stage
from game.ui.widgets.board import Board, moved_cursor

_FREE = FLOOR, ord("~")
_SMALLEST_LETTERED = 14  # pixels a cell


class PreviewScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        name: str,
        grid: FoundGrid,
        options: Options,
        why: Message | Refusal,
        then: Callable[[FoundGrid, Options], None],
        follow_ink: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(stage)
        self._name = name
        self._why = why
        self._then = then
        self._follow_ink = follow_ink
        self._begin(grid, options)

    def _begin(self, grid: FoundGrid, options: Options) -> None:
        self.board = Board(Camera(margin=0))
        self._grid = grid
        self._sheet = grid.sheet
        self._options = options
        symbols = [s.upper() for s in self._sheet.symbols if s not in grid.declared]
        self._counts = {symbol: self._sheet.text.upper().count(symbol) for symbol in symbols}
        self._symbols = sorted(self._counts, key=lambda symbol: -self._counts[symbol])
        self._walls = set(self._sheet.names.symbols_in(options.wall or "").upper())
        self._ice = set(self._sheet.names.symbols_in(options.ice).upper())
        cols = self._sheet.cols
        self._start = options.start[0] * cols + options.start[1] if options.start else None
        self._exits = [row * cols + col for row, col in options.exits]
        self._clicks = 0
        self._cursor = self._focus = self._start or 0
        self._list = Rect(0, 0, 0, 0)
        self._first_row = 0
        self._maze = self._redrawn()

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.PREVIEWING

    @property
    def camera(self) -> Lens:
        return self.board.camera

    @property
    def window_title(self) -> str:
        return self._name

    def do_move_cursor(self, way: Direction) -> None:
        self._cursor = self._focus = moved_cursor(self._maze, self._cursor, way)

    def do_point(self, pixel: Pixel) -> None:
        if (cell := self.board.cell_at(pixel, self._maze)) is not None:
            self._cursor = cell

    def do_numbers(self) -> None:
        self.board.has_numbers = not self.board.has_numbers

    def do_click(self, pixel: Pixel) -> None:
        if (cell := self.board.cell_at(pixel, self._maze)) is not None:
            self._cursor = cell
            self.do_pick()

    def do_scroll(self, notches: int, pixel: Pixel) -> None:
        if self._list.collidepoint(pixel):
            self._first_row = max(0, self._first_row - notches)
        else:
            super().do_scroll(notches, pixel)

    def draw(self, canvas: Canvas) -> None:
        left_out = lines_left_out(self._grid.left_out) if self._grid.left_out else ""
        why = say("place.file", file=self._name, cause=joined([self._why, left_out]))
        cursor = self._maze.row_col(self._cursor)
        area, side, self.buttons = draw_question(canvas, self._prompt, cursor, why, self.bindings)
        buttons = [(say("open.play"), Command("play"))]
        if mazes := self._grid.mazes:
            which = say("open.next_maze", number=self._options.maze, count=len(mazes))
            buttons.append((which, Command("next_maze")))
        buttons += [(say("open.follow_ink"), Command("follow_ink"))] if self._follow_ink else []
        self.buttons += (placed := draw_buttons(canvas, side, buttons))
        side.height = placed[-1][0].top - side.top
        self._draw_list(canvas, side)
        scene = [*bare_scene(self._maze, is_whole=True), Cursors([self._cursor])]
        self.board.draw(canvas, area, self._maze, scene, Place(*self._maze.row_col(self._focus)))
        self._draw_symbols(canvas, area)

    @property
    def _prompt(self) -> str:
        if self._start is None or not self._clicks:
            return "open.click_start"
        return "open.click_exit" if self._clicks % 2 or not self._exits else "open.ready"

    def _redrawn(self) -> Maze:
        """Return the maze with the ticked walls. An end that is now inside one is taken away."""
        wall = self._sheet.names.as_option(sorted(self._walls & self._counts.keys()))
        ice = self._sheet.names.as_option(sorted(self._ice & self._counts.keys()))
        self._options = replace(self._options, wall=wall, ice=ice)
        maze = self._grid.walled(wall, ice)
        cells = bytearray(maze.cells)
        self._exits = [it for it in self._exits if cells[it] in _FREE and it != self._start]
        for cell in self._exits:
            cells[cell] = EXIT
        if self._start is not None and cells[self._start] in _FREE:
            cells[self._start] = START
        else:
            self._start = None
            self._clicks = 0
        return maze.with_cells(cells)

    def do_tick(self, symbol: str | None = None) -> None:
        self._walls ^= {symbol or self._sheet.text[self._cursor].upper()}
        self._ice -= self._walls
        self._maze = self._redrawn()

    def do_ice(self, symbol: str | None = None) -> None:
        self._ice ^= {symbol or self._sheet.text[self._cursor].upper()}
        self._walls -= self._ice
        self._maze = self._redrawn()

    def do_next_maze(self) -> None:
        if mazes := self._grid.mazes:
            number = (self._options.maze or 1) % len(mazes) + 1
            asked = replace(self._options, maze=number, start=None, exits=(), wall=None, ice="")
            self._begin(mazes[number - 1], mazes[number - 1].first_guess(asked))

    def do_follow_ink(self) -> None:
        if self._follow_ink:
            self._follow_ink()

    def do_pick(self) -> None:
        if self._maze.cells[self._cursor] not in (*_FREE, START, EXIT):
            self.stage.toast(Message("open.not_floor"))
            return
        if self._prompt == "open.click_exit":
            self._exits = [self._cursor]
            self._clicks = 2
        else:
            self._start = self._cursor
            self._clicks = 1
        self._maze = self._redrawn()

    def do_play(self) -> None:
        if self._start is None or not self._exits:
            self.stage.toast(
                Message("editor.no_start" if self._start is None else "editor.no_exit")
            )
            return
        start = self._maze.row_col(self._start)
        exits = tuple(map(self._maze.row_col, self._exits))
        self._then(self._grid, replace(self._options, start=start, exits=exits))

    def _draw_list(self, canvas: Canvas, area: Rect) -> None:
        theme = canvas.theme
        pad = canvas.px(12)
        pitch = canvas.control_size(34)
        room = (area.height - pitch - 2 * pad) // pitch
        self._first_row = min(self._first_row, max(0, len(self._symbols) - room))
        shown = self._symbols[self._first_row :][:room]
        self._list = Rect(area.topleft, (area.width, pitch * (len(shown) + 1) + pad))
        canvas.box(self._list, theme.panel, 10)
        first = Rect(area.left + pad, area.top + pitch, area.width - 2 * pad, pitch)
        middle = area.top + pitch // 2 + 2
        box = canvas.control_size(30)
        canvas.text(say("open.walls"), canvas.label, theme.quiet, midleft=(first.left, middle))
        canvas.text(say("open.ice"), canvas.label, theme.quiet, midright=(first.right, middle))
        for number, symbol in enumerate(shown):
            row = first.move(0, number * pitch)
            self.buttons.append(
                (Rect(row.right - box, row.top, box, pitch), Command("ice", (symbol,)))
            )
            self.buttons.append((row, Command("tick", (symbol,))))
            self._draw_row(canvas, symbol, row)
        if len(shown) < len(self._symbols):
            canvas.scroll_bar(
                self._list.inflate(-pad, -2 * pad), self._first_row, room, len(self._symbols)
            )

    def _draw_row(self, canvas: Canvas, symbol: str, row: Rect) -> None:
        theme = canvas.theme
        side = canvas.px(20)
        box = Rect(row.left, row.centery - side // 2, side, side)
        ice_box = box.move(row.width - side, 0)
        for place, ticked, colour in (
            (box, self._walls, theme.thread),
            (ice_box, self._ice, theme.ice),
        ):
            if symbol in ticked:
                canvas.box(place, colour, 5)
                canvas.surface.blit(sprites.tick(side, theme.background), place)
            else:
                canvas.edged_box(place, theme.background, theme.quiet, 5)
        end = ice_box.left - canvas.px(10), row.centery
        count = canvas.text(f"{self._counts[symbol]:,}", canvas.small, theme.quiet, midright=end)
        beside = box.move(side + canvas.px(12), 0)
        if swatch := self._sheet.colours.get(symbol):
            canvas.edged_box(Rect(beside.topleft, (3 * side, side)), swatch, theme.faint, 5)
        else:
            width = count.left - beside.left - canvas.px(6)
            canvas.text(
                self._name_of(symbol), canvas.strong, theme.text, width, midleft=beside.midleft
            )

    def _name_of(self, symbol: str) -> str:
        """As the file writes it. One that the fonts lack, such as an emoji, goes by its name."""
        name = self._sheet.names.name_of(
            symbol if symbol in self._sheet.symbols else symbol.lower()
        )
        if name == " ":
            return say("open.blank")
        return (
            unicodedata.name(name, "?").lower() if len(name) == 1 and not can_draw(name) else name
        )

    def _draw_symbols(self, canvas: Canvas, area: Rect) -> None:
        """What the file has in each cell, so that it can be compared with the list."""
        view = self.board.camera.focus
        sheet = self._sheet
        if view.size < _SMALLEST_LETTERED:
            return
        font = Font(BOLD, round(view.size * 0.3) + 5)
        theme = canvas.theme
        pictures: dict[str, pygame.Surface] = {}
        for symbol in sheet.symbols:
            name = sheet.names.name_of(symbol)[:3]
            is_wall = symbol.upper() in self._walls
            if colour := sheet.colours.get(symbol):
                pictures[symbol] = disc(round(view.size / 4), colour)
            elif all(map(can_draw, name)):
                pictures[symbol] = rendered(
                    font, name, theme.background if is_wall else theme.quiet
                )
        canvas.surface.set_clip(area)
        for row in view.rows:
            for col in view.cols:
                cell = row * sheet.cols + col
                picture = pictures.get(sheet.text[cell])
                if picture and self._maze.cells[cell] in b"#.~":
                    canvas.surface.blit(picture, picture.get_rect(center=view.point(row, col)))
        canvas.surface.set_clip(None)
