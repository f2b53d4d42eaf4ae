"""What stands on the floor: the ends, keys, doors and portals, the ball, and the cursor."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.maze import WALL, Cell, Direction, Grid, Place
from game.play.sight import Sight
from game.recording.leg import Leg
from game.render import puzzle_sprites, sprites
from game.render.layers import far
from game.render.layers.layer import Easel, Layer
from game.render.layers.marks import Yarn
from game.render.shapes import Point, glow

_ITEM = re.compile(rb"[^#.]")
_LANDMARK = 14  # pixels
_MOST_LANDMARKS = 60
_SMALLEST_BALL = 9


@dataclass
class Items(Layer):
    maze: Grid
    held: str = ""  # the letters of the keys
    start: Place | None = None  # where a search began, which need not be the maze's start
    sight: Sight | None = None
    is_on_map = True

    @property
    def _cells(self) -> bytes | bytearray:
        return self.sight.known if self.sight else self.maze.cells

    def draw(self, easel: Easel) -> None:
        (_, view, theme), maze = easel, self.maze
        if self.start is not None:
            easel.put(sprites.item(theme, easel.size, "S"), self.start.row, self.start.col)
        for row in view.rows:
            first = row * maze.cols
            for found in _ITEM.finditer(
                self._cells, first + view.cols.start, first + view.cols.stop
            ):
                symbol, cell = found[0].decode(), found.start()
                if symbol == "S" and self.start is not None:
                    continue
                is_used = symbol.lower() in self.held and symbol not in maze.rule_symbols
                if maze.is_door(cell) and not is_used:
                    self._draw_bars(easel, cell, symbol)
                if symbol in maze.rule_symbols:
                    picture = puzzle_sprites.symbol(theme, easel.size, symbol)
                else:
                    picture = sprites.item(theme, easel.size, symbol, is_used)
                easel.put(picture, row, cell - first)

    def draw_far(self, easel: Easel) -> None:
        """The exits, large enough to find."""
        view, area = easel.view, far.area_of(easel.view)
        size = min(_LANDMARK, max(6, view.area[3] // 14))
        picture = sprites.item(easel.theme, size, "E")
        for cell in self.maze.exits[:_MOST_LANDMARKS]:
            rect = picture.get_rect(center=view.point(*self.maze.row_col(cell)))
            is_seen = self._cells[cell] == self.maze.cells[cell]
            if is_seen and area.inflate(2, 2).collidepoint(rect.center):
                # At the maze's edge it must still show whole.
                easel.surface.blit(picture, rect.clamp(pygame.Rect(view.area).inflate(size, size)))

    def _draw_bars(self, easel: Easel, door: Cell, letter: str) -> None:
        """A locked door reaches to the walls on either side."""
        size, (x, y) = easel.size, easel.view.point(*self.maze.row_col(door))
        for way in Direction:
            if (near := self.maze.beside(door, way)) is not None and self._cells[near] == WALL:
                down, right = way.shift
                end = x + round(0.78 * size * right), y + round(0.78 * size * down)
                ink = easel.theme.key_colour(letter)
                pygame.draw.line(easel.surface, ink, (x, y), end, max(2, size // 5))


@dataclass
class Ball(Layer):
    leg: Leg
    yarn: Yarn | None = None  # of the thread that it is tied to
    nudge: Point = (0, 0)  # moves it a little, for a bump

    def draw(self, easel: Easel) -> None:
        if self.yarn and (end := self.leg.loose_end):
            width = sprites.thread_width(easel.size, self.yarn.is_bold)
            loose = pygame.Rect(easel.view.point(*self._row_col), (0, 0))
            loose.union_ip(easel.view.point(end.row, end.col), (0, 0))
            easel.surface.fill(self.yarn.colour(easel.theme), loose.inflate(width, width))
        self.draw_far(easel)

    def draw_far(self, easel: Easel) -> None:
        place, full = self.leg.place, max(_SMALLEST_BALL, round(easel.view.size * 0.86))
        easel.put(glow(round(2.6 * full), easel.theme.thread, 130), *self._row_col)
        turn = round((place.row + place.col) * 4) % sprites.BALL_TURNS
        pixels = max(2, full * round(6 * self.leg.size) // 6)
        easel.put(sprites.ball(easel.theme, pixels, turn), *self._row_col)

    @property
    def _row_col(self) -> Point:
        place = self.leg.place
        return place.row + self.nudge[0], place.col + self.nudge[1]


@dataclass
class Cursors(Layer):
    """A frame round each cell that is pointed at."""

    maze: Grid
    cells: Sequence[Cell]

    def draw(self, easel: Easel) -> None:
        frame = sprites.frame(max(10, easel.size), easel.theme.text)
        for cell in self.cells:
            easel.put(frame, *self.maze.row_col(cell))

    def draw_far(self, easel: Easel) -> None:
        self.draw(easel)
