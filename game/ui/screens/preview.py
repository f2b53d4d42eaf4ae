"""A grid that could be read in several ways. The user ticks its walls and clicks its ends."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame
from pygame import Rect

from game.formats import Options, Source
from game.maze import EXIT, FLOOR, START, Cell, Direction, Maze, Place
from game.render.art import sprites
from game.render.camera import Camera
from game.render.canvas import Canvas, line_height
from game.render.layers.things import Cursors
from game.render.scenes import bare_scene
from game.render.shapes import disc
from game.render.text import BOLD, Font, can_draw, rendered
from game.render.theme import mix
from game.strings import Message, Refusal, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, Command, Lens, Pixel, Screen, Stage
from game.ui.widgets.bars import above_key_bar, draw_key_bar
from game.ui.widgets.board import Board, moved_cursor

_SMALLEST_LETTERED = 14  # pixels a cell


class PreviewScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        name: str,
        source: Source,
        options: Options,
        why: Message | Refusal,
        then: Callable[[Options], None],
    ) -> None:
        super().__init__(stage)
        self.board, self._name, self._why, self._then = Board(Camera(margin=0)), name, why, then
        self._source, self._sheet, self._options = source, source.sheet, options
        symbols = [s.upper() for s in self._sheet.symbols if s not in source.declared]
        self._counts = {symbol: self._sheet.text.upper().count(symbol) for symbol in symbols}
        self._symbols = sorted(self._counts, key=lambda symbol: -self._counts[symbol])
        self._walls = set(self._sheet.names.symbols_in(options.wall or "").upper())
        cols = self._sheet.cols
        cells = [row * cols + col for row, col in [options.start or (0, 0), *options.exits]]
        self._start: Cell | None = cells[0]
        self._exits, self._clicks = cells[1:], 0
        self._cursor = self._focus = cells[0]
        self._list, self._first_row = Rect(0, 0, 0, 0), 0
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
        theme, margin, middle = canvas.theme, canvas.px(MARGIN), canvas.px(31)
        canvas.text(say(self._prompt), canvas.heading, theme.accent, midleft=(margin, middle))
        place = "{}, {}".format(*self._maze.row_col(self._cursor))
        canvas.text(place, canvas.mono, theme.quiet, midright=(canvas.rect.right - margin, middle))
        area = Rect(margin, canvas.px(50), canvas.rect.width - 2 * margin, 0)
        why = canvas.small.wrap(say("place.file", file=self._name, cause=self._why), area.width, 2)
        canvas.lines(why, canvas.small, theme.quiet, area)
        area.top += len(why) * line_height(canvas.small) + canvas.px(10)
        self.buttons = draw_key_bar(canvas, self.bindings)
        area.height = above_key_bar(canvas) - area.top
        side = Rect(area.right - canvas.px(220), area.top, canvas.px(220), area.height)
        area.width -= side.width + canvas.px(16)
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
        """The maze with the ticked walls. An end that is now inside one is taken away."""
        wall = self._sheet.names.as_option(sorted(self._walls & self._counts.keys()))
        self._options = replace(self._options, wall=wall)
        maze = self._source.walled(wall)
        cells = bytearray(maze.cells)
        self._exits = [cell for cell in self._exits if cells[cell] == FLOOR and cell != self._start]
        for cell in self._exits:
            cells[cell] = EXIT
        if self._start is not None and cells[self._start] == FLOOR:
            cells[self._start] = START
        else:
            self._start, self._clicks = None, 0
        return maze.with_cells(cells)

    def do_tick(self, symbol: str | None = None) -> None:
        self._walls ^= {symbol or self._sheet.text[self._cursor].upper()}
        self._maze = self._redrawn()

    def do_pick(self) -> None:
        if self._maze.cells[self._cursor] not in (FLOOR, START, EXIT):
            self.stage.toast(Message("open.not_floor"))
            return
        if self._prompt == "open.click_exit":
            self._exits, self._clicks = [self._cursor], 2
        else:
            self._start, self._clicks = self._cursor, 1
        self._maze = self._redrawn()

    def do_play(self) -> None:
        if self._start is None or not self._exits:
            self.stage.toast(
                Message("editor.no_start" if self._start is None else "editor.no_exit")
            )
            return
        start, exits = self._maze.row_col(self._start), tuple(map(self._maze.row_col, self._exits))
        self._then(replace(self._options, start=start, exits=exits))

    def _draw_list(self, canvas: Canvas, area: Rect) -> None:
        theme, pad, pitch = canvas.theme, canvas.px(12), canvas.px(34)
        button = Rect(area.left, 0, area.width, canvas.px(42))
        button.bottom = area.bottom
        canvas.edged_box(button, mix(theme.panel, theme.thread, 0.13), theme.thread)
        canvas.text(say("open.play"), canvas.strong, theme.accent, center=button.center)
        room = (button.top - area.top - pitch - 2 * pad) // pitch
        self._first_row = min(self._first_row, max(0, len(self._symbols) - room))
        shown = self._symbols[self._first_row :][:room]
        self._list = Rect(area.topleft, (area.width, pitch * (len(shown) + 1) + pad))
        canvas.box(self._list, theme.panel, 10)
        title = area.left + pad, area.top + pitch // 2 + 2
        canvas.text(say("open.walls"), canvas.label, theme.quiet, midleft=title)
        first = Rect(area.left + pad, area.top + pitch, area.width - 2 * pad, pitch)
        self.buttons.append((button, Command("play")))
        for number, symbol in enumerate(shown):
            self.buttons.append((first.move(0, number * pitch), Command("tick", (symbol,))))
            self._draw_row(canvas, symbol, first.move(0, number * pitch))
        if len(shown) < len(self._symbols):
            canvas.scroll_bar(
                self._list.inflate(-pad, -2 * pad), self._first_row, room, len(self._symbols)
            )

    def _draw_row(self, canvas: Canvas, symbol: str, row: Rect) -> None:
        theme, side = canvas.theme, canvas.px(20)
        box = Rect(row.left, row.centery - side // 2, side, side)
        if symbol in self._walls:
            canvas.box(box, theme.thread, 5)
            canvas.surface.blit(sprites.tick(side, theme.background), box)
        else:
            canvas.edged_box(box, theme.background, theme.quiet, 5)
        count = canvas.text(
            f"{self._counts[symbol]:,}", canvas.small, theme.quiet, midright=row.midright
        )
        beside = box.move(side + canvas.px(12), 0)
        if colour := self._sheet.colours.get(symbol):
            canvas.edged_box(Rect(beside.topleft, (3 * side, side)), colour, theme.faint, 5)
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
        view, sheet = self.board.camera.focus, self._sheet
        if view.size < _SMALLEST_LETTERED:
            return
        font, theme = Font(BOLD, round(view.size * 0.3) + 5), canvas.theme
        pictures: dict[str, pygame.Surface] = {}
        for symbol in sheet.symbols:
            name, is_wall = sheet.names.name_of(symbol)[:3], symbol.upper() in self._walls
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
                if picture and self._maze.cells[cell] in b"#.":
                    canvas.surface.blit(picture, picture.get_rect(center=view.point(row, col)))
        canvas.surface.set_clip(None)
