"""What stands on the floor: the ends, keys, doors and portals, and the cursor."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import islice

import pygame

from game.maze import WALL, Cell, Direction, Place
from game.play.sight import Sight
from game.render.art import actor_sprites, sprites
from game.render.layers import far
from game.render.layers.layer import LARGEST_SPRITE, AnyDistance, Easel, Layer
from game.render.shapes import glow, paint, rounded

_FIXTURE, _LOCK = re.compile(rb"[E0-9]"), re.compile(rb"[a-zA-DF-RT-Z]")
_LANDMARK = 14  # pixels
_MOST_LANDMARKS = 60
_IN_GATE_LIGHT = 0.78  # a thing is drawn smaller there, so that the light shows round it


@dataclass
class Items(Layer):
    """The exits and portals, or else the keys and doors.

    Those are drawn anew in each frame, so that a key goes at the moment when it is taken.
    """

    are_locks: bool = False
    held: str = ""  # the letters of the keys
    sight: Sight | None = None
    is_on_map = True

    def still(self, is_close: bool) -> Hashable | None:
        if self.are_locks and is_close and not self.sight:
            return None
        return self.held, self.sight and self.sight.looks

    def draw(self, easel: Easel) -> None:
        maze = easel.maze
        copy = easel.copy.seen_in(maze, easel.surface.get_clip(), 2)
        cells = self._cells(easel)
        if easel.size > LARGEST_SPRITE:
            return
        # Blocks fill their cells, so a thing must keep inside its own.
        size = easel.size if maze.rules else round(easel.size * 1.25)
        pattern = _LOCK if self.are_locks else _FIXTURE
        for row in copy.rows:
            first = row * maze.cols
            for found in pattern.finditer(cells, first + copy.cols.start, first + copy.cols.stop):
                symbol = found[0].decode()
                if symbol not in maze.rule_symbols:
                    self._draw_item(easel, found.start(), symbol, size)

    def _draw_item(self, easel: Easel, cell: Cell, symbol: str, size: int) -> None:
        maze = easel.maze
        row, col = maze.row_col(cell)
        is_used = symbol.lower() in self.held
        if maze.is_door(cell) and not (is_used or maze.rules):
            self._draw_bars(easel, cell, symbol)
        is_unlit = is_used or (symbol == "E" and bool(easel.copy.boxes))
        if any((cell, way) in maze.doorways for way in Direction):
            size = round(size * _IN_GATE_LIGHT)
        elif not (is_unlit or easel.fading):
            colour, strength = sprites.light_of(easel.theme, symbol)
            easel.put(glow(round(size * 2.9), colour, strength), row, col)
        easel.put(sprites.item(easel.theme, size, symbol, is_unlit), row, col)
        if is_used and maze.is_door(cell):  # it looks open, but is not so to an actor
            for actor in maze.actors():
                sign = actor_sprites.no_entry(actor.name, max(2, size // 2))
                easel.put(sign, row - 0.16, col + 0.18)

    def draw_far(self, easel: Easel) -> None:
        """Draw the exits, large enough to find, and rub out the keys and doors that are used."""
        maze = easel.maze
        copy = easel.copy
        area = far.area_of(easel.copy)
        for symbol in self.held + self.held.upper():
            cells = (
                it for it in islice(maze.find(symbol), _MOST_LANDMARKS) if self._cells(easel)[it]
            )
            paint(easel.surface, easel.floor, [easel.cell(*maze.row_col(it)) for it in cells])
        if self.are_locks:
            return
        size = min(_LANDMARK, max(6, easel.view.area[3] // 14))
        size = min(max(size, round(copy.size * max(1.3, 0.8 * maze.corridor))), LARGEST_SPRITE)
        picture = sprites.item(easel.theme, size, "E")
        for cell in maze.exits[:_MOST_LANDMARKS] if not copy.boxes else ():
            rect = picture.get_rect(center=copy.point(*maze.row_col(cell)))
            is_seen = self._cells(easel)[cell] == maze.cells[cell]
            if is_seen and area.inflate(2, 2).collidepoint(rect.center):
                # At the maze's edge it must still show whole.
                easel.surface.blit(picture, rect.clamp(easel.view.area))

    def _cells(self, easel: Easel) -> bytes | bytearray:
        return self.sight.known if self.sight else easel.maze.cells

    def _draw_bars(self, easel: Easel, door: Cell, letter: str) -> None:
        """Draw the bars by which a locked door reaches the thin walls on either side."""
        maze = easel.maze
        row, col = easel.maze.row_col(door)
        half = max(1, easel.size // 12)
        for way in Direction:
            if (near := maze.beside(door, way)) is not None and self._cells(easel)[near] == WALL:
                end = easel.copy.point(row + 0.74 * way.shift[0], col + 0.74 * way.shift[1])
                bar = pygame.Rect(easel.copy.point(row, col), (0, 0)).union(end, (0, 0))
                rounded(
                    easel.surface,
                    easel.theme.key_colour(letter),
                    [bar.inflate(2 * half, 2 * half)],
                    half,
                )


@dataclass
class Pin(Layer):
    """The pin that holds the end of the thread."""

    place: Place
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        if (own := easel.at(self.place.boxes)).size <= LARGEST_SPRITE:
            own.put(sprites.item(easel.theme, own.size, "S"), self.place.row, self.place.col)


@dataclass
class Cursors(AnyDistance):
    """A frame round each cell that is pointed at, in the copy that the view is of."""

    cells: Sequence[Cell]
    is_blame: bool = False
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        colour = easel.theme.danger if self.is_blame else easel.theme.text
        for cell in self.cells:
            easel.put(sprites.frame(max(10, easel.size), colour), *easel.maze.row_col(cell))
