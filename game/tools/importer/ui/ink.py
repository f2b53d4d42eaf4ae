"""A picture with the walls that Clew sees in it. The user corrects those, and places the ends."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from enum import Enum
from typing import Any

import pygame
from pygame import Rect

from game.formats import Options
from game.formats.options import INK_STRENGTHS, Stroke
from game.maze import Direction, RowCol
from game.render.art import sprites
from game.render.canvas import SIMPLE_SCREEN, Canvas, Room, line_height
from game.render.shapes import disc
from game.render.theme import LIGHT, WHITE, Colour
from game.strings import Message, say
from game.tools.importer.reading import FoundPicture, Look
from game.tools.importer.ui import bindings
from game.tools.importer.ui.corrections import Corrections
from game.tools.importer.ui.picture_board import PictureBoard, PicturePoint
from game.tools.importer.ui.question import draw_buttons, draw_question, draw_row
from game.tools.importer.ui.slider import Slider
from game.ui.bindings import Binding
from game.ui.screen import Command, Lens, Pixel, Screen, Stage

# These are lengths at 1280×720.
_SHORTEST_DRAG, _KEY_STEP, _GRIP = 12, 8, 22
_WALL_WIDTH, _RUBBER_WIDTH = 5, 22
_KEYED_STRENGTH = 2  # for each press of a key


class Tool(Enum):
    ENDS = "1"
    WALL = "2"
    RUBBER = "3"


class InkScreen(Screen):
    def __init__(
        self,
        stage: Stage,
        name: str,
        drawing: FoundPicture,
        asked: Options,
        look: Look,
        then: Callable[[Options], None],
    ) -> None:
        super().__init__(stage)
        self.board = PictureBoard(drawing.size)
        self.slider = Slider(INK_STRENGTHS)
        self.corrections = Corrections(drawing, asked, look)
        self._name = name
        self._then = then
        self._tool = Tool.ENDS
        self._places_exit = False  # at the next click
        self._cursor: PicturePoint = look.options.start or self.board.focus
        self._uses_keys = self._is_sliding = False
        self._dragged: list[PicturePoint] = []  # every point since the button or the pen went down
        self._scale = 1.0  # of the canvas

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.INKING

    @property
    def rooms(self) -> Sequence[Room]:
        return SIMPLE_SCREEN

    @property
    def camera(self) -> Lens:
        return self.board.camera

    @property
    def window_title(self) -> str:
        return self._name

    def update(self, seconds: float) -> bool:
        return self.corrections.update()

    def close(self) -> None:
        self.corrections.stop()

    def do_tool(self, digit: str) -> None:
        self.do_release()
        self._tool = next((tool for tool in Tool if tool.value == digit), self._tool)

    def do_move_cursor(self, way: Direction) -> None:
        row, col = self._cursor
        down, right = way.shift
        step = self._on_picture(_KEY_STEP)
        self._cursor = self.board.focus = self.board.within((row + step * down, col + step * right))
        self._uses_keys = True
        self._dragged += [self._cursor] if self._dragged else []

    def do_use_tool(self) -> None:
        """Place an end at the cursor, or put the brush down, or lift it."""
        was_down = bool(self._dragged)
        self._uses_keys = True
        self._dragged = self._dragged or [self._cursor]
        if was_down or self._tool == Tool.ENDS:
            self.do_release()

    def do_point(self, pixel: Pixel) -> None:
        if not self._dragged:
            self._cursor = self.board.point_at(pixel)
            self._uses_keys = False

    def do_click(self, pixel: Pixel) -> None:
        self._is_sliding = self.slider.area.collidepoint(pixel)
        self._dragged = [self.board.point_at(pixel)] if self.board.area.collidepoint(pixel) else []
        self.do_drag(pixel)

    def do_drag(self, pixel: Pixel) -> None:
        if self._is_sliding:
            asked = replace(self.corrections.asked, ink=self.slider.value_at(pixel[0]))
            self.corrections.change(asked)
        elif self._dragged:
            self._cursor = self.board.point_at(pixel)
            self._uses_keys = False
            self._dragged.append(self._cursor)

    def do_cancel_touch(self) -> None:
        self._dragged = []

    def do_release(self) -> None:
        if self._dragged and self._tool == Tool.ENDS:
            self._place_or_box()
        elif self._dragged:
            self._change(strokes=(*self.corrections.asked.strokes, self._stroke()))
        self._dragged = []
        self._is_sliding = False
        self.corrections.commit()

    def do_weaker(self) -> None:
        self._change(ink=max(self._strength - _KEYED_STRENGTH, INK_STRENGTHS[0]))

    def do_stronger(self) -> None:
        self._change(ink=min(self._strength + _KEYED_STRENGTH, INK_STRENGTHS[-1]))

    def do_invert(self) -> None:
        self._change(wall="dark" if self._shown.wall == "light" else "light", ink=None)

    def do_whole_picture(self) -> None:
        self._change(box=None)

    def do_undo(self) -> None:
        self.do_release()
        self.corrections.undo()

    def do_redo(self) -> None:
        self.corrections.redo()

    def do_play(self) -> None:
        self.do_release()
        while self.corrections.job:  # a second at most
            self.corrections.update()
        if self.corrections.look.route:
            self._then(self._shown)
        else:
            self.stage.toast(Message("ink.not_ready"))

    def draw(self, canvas: Canvas) -> None:
        look = self.corrections.look
        self._scale = canvas.scale
        remark = say("place.file", file=self._name, cause=look.remark)
        cursor = _whole(self._cursor)
        area, side, self.buttons = draw_question(
            canvas, self._prompt, cursor, remark, self.bindings
        )
        self.board.draw(canvas, area, look.ground)
        self._draw_tools(canvas, side)
        canvas.surface.set_clip(area)
        self._draw_line(canvas, look.route, WHITE, canvas.px(6))
        self._draw_line(canvas, look.route, LIGHT.hint, canvas.px(3))
        self._draw_work_in_hand(canvas)
        for symbol, end in self._ends() if self._tool == Tool.ENDS else ():  # they hide ink
            for picture in (
                disc(canvas.px(26), canvas.theme.background),
                sprites.item(canvas.theme, canvas.px(30), symbol),
            ):
                canvas.surface.blit(picture, picture.get_rect(center=self.board.pixel_of(end)))
        canvas.surface.set_clip(None)

    @property
    def _shown(self) -> Options:
        """The options, with Clew's choice for each that the user has left open."""
        return self.corrections.look.options

    @property
    def _strength(self) -> int:
        return self.corrections.asked.ink or self._shown.ink or INK_STRENGTHS[0]

    @property
    def _prompt(self) -> str:
        if self._tool != Tool.ENDS:
            return f"ink.use_{self._tool.name.lower()}"
        if self._places_exit:
            return "open.click_exit"
        if self.corrections.look.route:
            return "open.ready"
        return "ink.correct" if self._shown.exits else "ink.click_start"

    @property
    def _brush_width(self) -> int:
        return _WALL_WIDTH if self._tool == Tool.WALL else _RUBBER_WIDTH

    @property
    def _is_a_drag(self) -> bool:
        return math.dist(self._dragged[0], self._dragged[-1]) >= self._on_picture(_SHORTEST_DRAG)

    def _ends(self) -> list[tuple[str, RowCol]]:
        start = self._shown.start
        exits = self._shown.exits
        return [*([("S", start)] if start else []), *(("E", it) for it in exits)]

    def _gripped_end(self) -> str | None:
        """Return the symbol of the end on which a drag began, if it began on one."""
        near = (
            it
            for it, end in self._ends()
            if math.dist(end, self._dragged[0]) < self._on_picture(_GRIP)
        )
        return next(near, None)

    def _on_picture(self, length: float) -> float:
        """Return a length on screen in the picture's pixels."""
        return length * self._scale / self.board.scale

    def _stroke(self) -> Stroke:
        width = self._on_picture(self._brush_width)
        return Stroke(tuple(self._dragged), width, self._tool == Tool.WALL)

    def _change(self, **changes: Any) -> None:
        self.corrections.change(replace(self.corrections.asked, **changes))
        self.corrections.commit()

    def _place_or_box(self) -> None:
        """A click places the next end. A drag moves the end that it began on, or makes a box."""
        first, last = _whole(self._dragged[0]), _whole(self._dragged[-1])
        if not self._is_a_drag:
            self._place("E" if self._places_exit else "S", first)
            self._places_exit = not self._places_exit
        elif symbol := self._gripped_end():
            self._place(symbol, last)
        else:
            (top, bottom), (left, right) = map(sorted, zip(first, last, strict=True))
            self._places_exit = False
            self._change(box=(top, left, bottom + 1, right + 1), start=None, exits=(), wall=None)

    def _place(self, symbol: str, end: RowCol) -> None:
        asked = self.corrections.asked
        shown = self._shown
        if symbol == "S":
            self._change(start=end, exits=asked.exits or shown.exits)
        else:
            self._change(start=asked.start or shown.start, exits=(end,))

    def _draw_tools(self, canvas: Canvas, side: Rect) -> None:
        theme = canvas.theme
        gap = canvas.px(8)
        tools = [(say(f"ink.{it.name.lower()}"), Command("tool", (it.value,))) for it in Tool]
        self.buttons += draw_row(canvas, side, side.top, tools, list(Tool).index(self._tool))
        top = side.top + canvas.button_height + gap
        canvas.text(say("ink.strength"), canvas.small, theme.text, topleft=(side.left, top))
        canvas.text(str(self._strength), canvas.label, theme.accent, topright=(side.right, top))
        top += line_height(canvas.small)
        self.slider.draw(
            canvas, Rect(side.left, top, side.width, canvas.button_height), self._strength
        )
        self.buttons += draw_buttons(canvas, side, [(say("open.play"), Command("play"))])
        others = [(say("ink.invert"), Command("invert"))]
        others += [(say("ink.whole"), Command("whole_picture"))] if self._shown.box else []
        bottom = side.bottom - 2 * canvas.button_height - gap
        self.buttons += draw_row(canvas, side, bottom, others, None)
        room = Rect(side.left, self.slider.area.bottom + gap, side.width, 0)
        lines = canvas.small.wrap(say("ink.help"), side.width)
        if room.top + len(lines) * line_height(canvas.small) < bottom:
            canvas.lines(lines, canvas.small, theme.quiet, room)

    def _draw_work_in_hand(self, canvas: Canvas) -> None:
        """Draw the stroke or the box that is being made, and the cursor."""
        cursor = self.board.pixel_of(self._cursor)
        colour = LIGHT.thread
        if self._tool != Tool.ENDS:
            width = canvas.px(self._brush_width)
            self._draw_line(
                canvas, self._dragged, LIGHT.danger if self._tool == Tool.WALL else WHITE, width
            )
            pygame.draw.circle(canvas.surface, colour, cursor, width // 2 + 2, 2)
        elif self._dragged and self._is_a_drag and not self._gripped_end():
            box = Rect(self.board.pixel_of(self._dragged[0]), (1, 1)).union(cursor, (1, 1))
            pygame.draw.rect(canvas.surface, colour, box, canvas.px(3))
        elif self._uses_keys or self._dragged:
            frame = sprites.frame(canvas.px(20), colour)
            canvas.surface.blit(frame, frame.get_rect(center=cursor))

    def _draw_line(
        self, canvas: Canvas, points: Sequence[PicturePoint], colour: Colour, width: int
    ) -> None:
        pixels = list(map(self.board.pixel_of, points))
        if len(pixels) > 1:
            pygame.draw.lines(canvas.surface, colour, False, pixels, width)
        for pixel in pixels:
            pygame.draw.circle(canvas.surface, colour, pixel, width // 2)


def _whole(point: PicturePoint) -> RowCol:
    return round(point[0]), round(point[1])
