"""What stands on the floor: the ends, keys, doors and portals, the ball, and the cursor."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass

import pygame

from game.maze import WALL, Cell, Direction, Grid, Place
from game.play.sight import Sight
from game.recording.leg import Hop, Leg
from game.render import puzzle_sprites, sprites
from game.render.layers import far
from game.render.layers.layer import AnyDistance, Easel, Layer
from game.render.layers.marks import Yarn
from game.render.shapes import Point, glow
from game.render.theme import Theme

_ITEM = re.compile(rb"[^#.]")
_LANDMARK = 14  # pixels
_MOST_LANDMARKS = 60
_SMALLEST_BALL = 9
_STRIDE_SHARE = 0.7
_SCRAPS = 7


def thing(theme: Theme, size: int, maze: Grid, cell: Cell, held: str) -> pygame.Surface:
    """The picture of an end, a key, a door or a portal."""
    symbol = chr(maze.cells[cell])
    if maze.rules:  # walls fill their cells, so a thing must keep inside its own
        size = int(size * (0.9 if symbol in "SE" else 0.86 if symbol.isupper() else 0.74))
    if maze.is_door(cell) and symbol.lower() in held:
        ends = (maze.beside(cell, way) for way in (Direction.UP, Direction.DOWN))
        is_passed_sideways = all(end is None or maze.cells[end] == WALL for end in ends)
        return sprites.open_door(theme, size, symbol, is_passed_sideways)
    return sprites.item(theme, size, symbol, symbol in held)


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
                if symbol in maze.rule_symbols or (symbol == "S" and self.start is not None):
                    continue
                if maze.is_door(cell) and symbol.lower() not in self.held and not maze.rules:
                    self._draw_bars(easel, cell, symbol)
                easel.put(thing(theme, easel.size, maze, cell, self.held), row, cell - first)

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
    girth: float = 0.86  # of a cell

    def draw(self, easel: Easel) -> None:
        if self.yarn and (loose := self.leg.loose) and self.leg.size == 1:
            width = sprites.thread_width(easel.size, self.yarn.is_bold)
            line = pygame.Rect(easel.view.point(*self._row_col), (0, 0))
            line.union_ip(easel.view.point(loose[0].row, loose[0].col), (0, 0))
            easel.surface.fill(self.yarn.colour(easel.theme), line.inflate(width, width))
        self.draw_far(easel)

    def draw_far(self, easel: Easel) -> None:
        place, full = self.leg.place, max(_SMALLEST_BALL, round(easel.view.size * self.girth))
        easel.put(glow(round(2.6 * full), easel.theme.thread, 130), *self._row_col)
        turn = round((place.row + place.col) * 4) % sprites.BALL_TURNS
        pixels = max(2, full * round(6 * self.leg.size) // 6)
        easel.put(sprites.ball(easel.theme, pixels, turn), *self._row_col)

    @property
    def _row_col(self) -> Point:
        place = self.leg.place
        return place.row + self.nudge[0], place.col + self.nudge[1]


@dataclass
class Minotaur(AnyDistance):
    hop: Hop
    catch: float | None = None  # how far the scene of catching the player has gone, from 0 to 1
    is_still: bool = False  # he is not taking a step, nor failing to

    def draw(self, easel: Easel) -> None:
        (here, there, share), size, theme = self.hop, max(easel.size, _SMALLEST_BALL), easel.theme
        stride = min(1, share / _STRIDE_SHARE)  # he rests for the end of each step
        row, col, _ = Hop(here, there, stride * stride * (3 - 2 * stride)).place
        is_balked = here == there and 0 < share < 1 and not self.is_still
        if is_balked:
            col += 0.05 * math.sin(2 * math.tau * share)
        elif here != there:
            row -= 0.16 * math.sin(math.pi * stride)
        if self.catch is not None:
            self._draw_catch(easel, row, col, self.catch)
            size = round(size * (1.15 + 0.35 * math.sin(math.pi * self.catch)) / 4) * 4
        easel.put(glow(round(2.2 * size), theme.danger, 90), row, col)
        easel.put(
            puzzle_sprites.minotaur(theme, size, is_balked or self.catch is not None), row, col
        )
        if is_balked:  # a snort
            puff = glow(round(size * (0.3 + round(4 * share) / 10)), theme.text, 255)
            for side in -1, 1:
                easel.put(puff, row + 0.28 + 0.16 * share, col + side * (0.2 + 0.3 * share))

    def _draw_catch(self, easel: Easel, row: float, col: float, share: float) -> None:
        """The ball comes apart into loose ends of yarn."""
        size, spread = easel.size, 0.45 + 0.4 * (1 - (1 - share) ** 3)
        easel.put(glow(round(5 * size), easel.theme.danger, 150), row, col)
        for number in range(_SCRAPS):
            angle = math.tau * (number + 0.3) / _SCRAPS
            scrap = puzzle_sprites.scrap(easel.theme, round(0.42 * size), number)
            easel.put(scrap, row + spread * math.sin(angle), col + spread * math.cos(angle))


@dataclass
class Cursors(AnyDistance):
    """A frame round each cell that is pointed at."""

    maze: Grid
    cells: Sequence[Cell]
    is_blame: bool = False

    def draw(self, easel: Easel) -> None:
        frame = sprites.frame(
            max(10, easel.size), easel.theme.danger if self.is_blame else easel.theme.text
        )
        for cell in self.cells:
            easel.put(frame, *self.maze.row_col(cell))
