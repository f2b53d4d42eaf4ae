"""The floor, the walls, and the darkness over them."""

import re
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.jobs import checkpoint
from game.maze import FLOOR, WALL, Direction, Grid
from game.maze.grid import IS_WALL
from game.play.sight import Sight
from game.render import puzzle_sprites, sprites
from game.render.camera import View
from game.render.layers import far
from game.render.layers.layer import Easel, Layer
from game.render.theme import Colour, Theme, mix

_FOG = bytes([255, 165, *range(253, -1, -1)])  # by brightness: never seen, remembered, lit
_OPEN_STRETCH = re.compile(rb"[^#]+")
_MOST_OUTLINED_CELLS = 5000
_SMALLEST_TILE = 12  # pixels; smaller tiles only make a plain maze look busy


@dataclass
class Floor(Layer):
    """It ends under the walls round it. Where there are none, the grid's edge is drawn."""

    maze: Grid
    is_lamplit: bool = False
    is_whole: bool = False  # even outside a maze that has the shape of a picture

    def still(self, is_close: bool) -> Hashable:
        return self.maze, self.is_lamplit, self.is_whole

    def draw(self, easel: Easel) -> None:
        (surface, view, theme), maze, size = easel, self.maze, easel.size
        colour = theme.lamplight if self.is_lamplit else theme.floor
        is_whole = self.is_whole or maze.size > _MOST_OUTLINED_CELLS
        ground = maze.cells if is_whole else _ground(maze)
        sides = (
            ground[: maze.cols],
            ground[-maze.cols :],
            ground[:: maze.cols],
            ground[:: -maze.cols],
        )
        whole = pygame.Rect(view.x, view.y, maze.cols * size, maze.rows * size)
        if any(len(side) - side.count(WALL) > max(2, len(side) // 3) for side in sides):
            shown = whole.clip(pygame.Rect(view.area).inflate(2 * size, 2 * size))
            pygame.draw.rect(surface, colour, shown, border_radius=size // 4)
            pygame.draw.rect(surface, theme.faint, shown, 2, border_radius=size // 4)
            return
        inside = whole.inflate(-size, -size).clip(view.area)
        if is_whole:
            surface.fill(colour, inside)
            return
        for row in view.rows:
            for stretch in _OPEN_STRETCH.finditer(ground, row * maze.cols, (row + 1) * maze.cols):
                corner = view.point(row - 1, stretch.start() % maze.cols - 1)
                surface.fill(colour, inside.clip(corner, ((len(stretch[0]) + 1) * size, 2 * size)))


@lru_cache(maxsize=4)
def _ground(maze: Grid) -> bytes:
    """The cells, with wall for the empty space round a maze that has the shape of a picture."""
    waiting = [found.start() for found in re.finditer(rb"[^#.]", maze.cells)]
    if not waiting:
        return maze.cells
    ground = bytearray([WALL]) * maze.size
    while waiting:
        if ground[cell := waiting.pop()] == WALL != maze.cells[cell]:
            ground[cell] = FLOOR
            waiting += [near for way in Direction if (near := maze.beside(cell, way)) is not None]
    return bytes(ground)


@dataclass
class Tiles(Layer):
    """A tile on each open cell, so that cells can be counted, and the symbols that never change."""

    maze: Grid
    sight: Sight | None = None
    is_whole: bool = False  # even outside a maze that has the shape of a picture

    def still(self, is_close: bool) -> Hashable:
        return "tiles"

    def draw(self, easel: Easel) -> None:
        (surface, view, theme), maze, size = easel, self.maze, easel.size
        if size < _SMALLEST_TILE and not maze.rules:
            return
        face = theme.lamplight if self.sight else theme.floor
        pictures = {
            ord(s): puzzle_sprites.symbol(theme, size, s) for s in maze.rule_symbols if s != "M"
        }
        plain = sprites.tile(size, mix(face, theme.wall, 0.16))
        is_whole = self.is_whole or maze.size > _MOST_OUTLINED_CELLS
        ground = maze.cells if is_whole else _ground(maze)
        cells = self.sight.known if self.sight else maze.cells
        xs = range(view.x + view.cols.start * size, view.x + view.cols.stop * size, size)
        for row in view.rows:
            first, y = row * maze.cols, view.y + row * size
            shown = slice(first + view.cols.start, first + view.cols.stop)
            in_row = zip(xs, ground[shown], cells[shown], strict=True)
            tiles = [(pictures.get(it, plain), (x, y)) for x, under, it in in_row if under != WALL]
            surface.blits(tiles, False)


@dataclass
class Walls(Layer):
    maze: Grid
    sight: Sight | None = None
    are_blocks: bool = False  # as they always are in a maze with rules
    is_on_map = True

    def still(self, is_close: bool) -> Hashable:
        return self.maze, self.sight, self.sight.looks if self.sight else 0

    def draw(self, easel: Easel) -> None:
        """For speed a row's walls are one long integer, whose shifts are their neighbours."""
        (surface, view, theme), maze, size = easel, self.maze, easel.size
        cells, count = self.sight.known if self.sight else maze.cells, len(view.cols)
        first, last = max(view.cols.start - 1, 0), min(view.cols.stop + 1, maze.cols)
        spare_right = 8 * (view.cols.stop + 1 - last)

        def walls(row: int) -> int:
            at = row * maze.cols
            line = cells[at + first : at + last] if 0 <= row < maze.rows else b""
            return int.from_bytes(line.translate(IS_WALL)) << spare_right

        pictures: dict[int, pygame.Surface] = {}
        are_blocks = self.are_blocks or maze.rules
        wall_picture = puzzle_sprites.block if are_blocks else sprites.wall
        xs = range(view.x + view.cols.start * size, view.x + view.cols.stop * size, size)
        slants = [] if are_blocks else _slants(view, walls)
        _draw_slants(easel, slants, theme.wall_shadow, sprites.SHADOW_DROP)
        above, here = walls(view.rows.start - 1), walls(view.rows.start)
        for row in view.rows:
            checkpoint(row / maze.rows)
            below = walls(row + 1)
            round_about = [above, below, here >> 8, here << 8]
            round_about += [above >> 8, above << 8, below >> 8, below << 8]
            codes = sum(near << bit for bit, near in enumerate(round_about)).to_bytes(count + 3)[
                2:-1
            ]
            is_wall, y = here.to_bytes(count + 2)[1:-1], view.y + row * size
            for code in set(codes) - pictures.keys():
                pictures[code] = wall_picture(theme, size, code)
            in_row = zip(xs, codes, is_wall, strict=True)
            surface.blits([(pictures[code], (x, y)) for x, code, wall in in_row if wall], False)
            above, here = here, below
        _draw_slants(easel, slants, theme.wall, 0)

    def draw_far(self, easel: Easel) -> None:
        is_texture = easel.view.size < 1.5  # too fine to read as walls: keep it quiet
        palette = _cell_palette(easel.theme, is_texture, self.sight is not None)
        far.blend(easel, self.maze, self.sight.known if self.sight else self.maze.cells, palette)


def _slants(view: View, walls: Callable[[int], int]) -> list[tuple[float, float, int]]:
    """Each corner at which two walls touch and two floors touch: its row, column and slope."""
    found = []
    for row in range(view.rows.start - 1, view.rows.stop):
        upper, lower = walls(row), walls(row + 1)
        if crossed := (upper ^ lower) & (upper ^ upper >> 8) & (lower ^ lower >> 8):
            uppers = upper.to_bytes(len(view.cols) + 2)
            for corner in re.finditer(b"\1", crossed.to_bytes(len(uppers))):
                at = corner.start()
                found.append((row + 0.5, view.cols.start + at - 1.5, -1 if uppers[at] else 1))
    return found


def _draw_slants(
    easel: Easel, slants: list[tuple[float, float, int]], colour: Colour, drop: float
) -> None:
    for row, col, slope in slants:
        easel.put(sprites.slant(colour, easel.size, slope), row + drop, col)


@lru_cache(maxsize=8)
def _cell_palette(theme: Theme, is_texture: bool, is_dark: bool) -> list[Colour]:
    palette = [theme.background if is_dark else theme.floor] * 256
    for code in range(128):
        if (symbol := chr(code)).isdigit():
            palette[code] = theme.portal_colour(symbol)
        elif symbol.isalpha():
            palette[code] = {"S": theme.thread, "E": theme.exit}.get(
                symbol, theme.key_colour(symbol)
            )
    palette[ord("~")], palette[ord("@")] = mix(theme.floor, theme.ice, 0.4), theme.boxes[0]
    palette[WALL] = mix(theme.floor, theme.wall, 0.5) if is_texture else theme.wall
    return palette


@dataclass
class Darkness(Layer):
    maze: Grid
    sight: Sight

    def still(self, is_close: bool) -> Hashable:
        return self.sight, self.sight.looks

    def draw(self, easel: Easel) -> None:
        """One pixel of fog a cell, smoothed up to size."""
        (surface, view, theme), maze, size = easel, self.maze, easel.size
        rows = [
            min(max(row, 0), maze.rows - 1) for row in range(view.rows[0] - 1, view.rows[-1] + 2)
        ]
        cols = [
            min(max(col, 0), maze.cols - 1) for col in range(view.cols[0] - 1, view.cols[-1] + 2)
        ]
        pixels = bytearray((*theme.background[::-1], 0)) * (len(rows) * len(cols))
        light = bytes(
            [self.sight.brightness[row * maze.cols + col] for row in rows for col in cols]
        )
        pixels[3::4] = light.translate(_FOG)
        fog = pygame.image.frombuffer(pixels, (len(cols), len(rows)), "BGRA")
        fog = pygame.transform.smoothscale(fog, ((len(cols) - 1) * size, (len(rows) - 1) * size))
        surface.blit(fog, view.point(view.rows[0] - 1, view.cols[0] - 1))
