"""The floor: a tile on each open cell, so that cells can be counted."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

import pygame

from game.jobs import checkpoint
from game.maze import FLOOR, WALL, Direction, Maze
from game.play.sight import Sight
from game.render.art import puzzle_sprites, sprites
from game.render.band import band_of, side_of
from game.render.layers.layer import LARGEST_SPRITE, Easel, Layer
from game.render.shapes import Bounds, paint, rounded
from game.render.theme import BLACK, WHITE, Colour, Stone, mix
from game.render.view import Copy

_Tile = tuple[int, tuple[int, int, int, int]]  # a cell and its rectangle

_OPEN_STRETCH = re.compile(rb"[^#]+")
_MOST_OUTLINED_CELLS = 5000
_SMALLEST_TILE, _SMALLEST_ROUND_TILE = 12, 28  # pixels; smaller tiles only make a maze look busy
_SHADES = 0, 0.035, 0.015, 0, 0.05  # of the way to the walls' colour
_GATE_INSET = 0.12  # of a cell
_LAMPLIGHT = (255, 190, 90)


@dataclass
class Floor(Layer):
    """The floor, which ends under the walls round it, or else at a drawn edge."""

    sight: Sight | None = None
    is_whole: bool = False  # even outside a maze that has the shape of a picture

    def still(self, is_close: bool) -> Hashable:
        return self.is_whole, self.sight, self.sight and self.sight.looks

    def draw(self, easel: Easel) -> None:
        maze = easel.maze
        stone = easel.stone
        if self.sight:
            stone = stone._replace(floor=mix(stone.floor, _LAMPLIGHT, 0.25))
        is_whole = self.is_whole or self.sight or maze.size > _MOST_OUTLINED_CELLS
        ground = maze.cells if is_whole else _ground(maze)
        is_large = easel.copy.size >= _SMALLEST_TILE
        if not (is_large or maze.rules):
            self._draw_underlay(easel, stone._replace(joint=stone.floor), ground)
            return
        self._draw_underlay(easel, stone, ground)
        band = None if self.is_whole or self.sight else band_of(maze)
        clip = easel.surface.get_clip()
        # A tile in a gap must not stick out of the band.
        easel.surface.set_clip(clip.clip(_inset(easel, band.outer if band else 0)))
        self._draw_tiles(easel, stone, ground)
        easel.surface.set_clip(clip)

    def _draw_underlay(self, easel: Easel, stone: Stone, ground: bytes) -> None:
        """Draw what shows between the tiles."""
        maze = easel.maze
        band = band_of(maze)
        if self.sight:
            paint(easel.surface, stone.joint, [_inset(easel, 0.5 if band else 0)])
        elif maze.boxes:  # it runs out through the gates
            paint(easel.surface, stone.joint, [_inset(easel, _GATE_INSET)])
        elif _is_open(maze.with_cells(ground)):
            _draw_slab(easel, stone)
        elif band and not self.is_whole:
            paint(easel.surface, stone.joint, [_inset(easel, (band.outer + band.inner) / 2)])
        elif ground is maze.cells:
            paint(easel.surface, stone.joint, [_inset(easel, 0.5)])
        else:
            _draw_shape(easel, stone, ground)

    def _draw_tiles(self, easel: Easel, stone: Stone, ground: bytes) -> None:
        maze = easel.maze
        copy = easel.copy.seen_in(maze, easel.surface.get_clip(), 1)
        cells = self.sight.known if self.sight else maze.cells
        gap = max(1, round(copy.size * 0.045))
        tiles = list(self._tiles_in(maze, copy, ground))
        rink = [tile for tile in tiles if cells[tile[0]] == puzzle_sprites.ICE]
        firm = [tile for tile in tiles if cells[tile[0]] != puzzle_sprites.ICE] if rink else tiles
        if "ice" in maze.rules:
            stone = stone._replace(floor=easel.floor, joint=mix(easel.floor, BLACK, 0.4))
        _draw_flags(easel, stone, gap, firm)
        _draw_ice(easel, rink)
        if maze.rules and easel.size <= LARGEST_SPRITE:
            _draw_symbols(easel, cells, tiles)

    def _tiles_in(self, maze: Maze, copy: Copy, ground: bytes) -> Iterator[_Tile]:
        """Yield each open cell on screen that has been seen, with its rectangle."""
        seen = self.sight.brightness if self.sight else None
        hidden = b"#@" if maze.boxes else b"#"  # in a draft, a box may not be a rectangle yet
        xs, ys = copy.grid_lines()
        for row, (top, bottom) in zip(copy.rows, pairwise(ys), strict=False):
            checkpoint()
            for cell, (left, right) in enumerate(pairwise(xs), row * maze.cols + copy.cols.start):
                if ground[cell] not in hidden and (not seen or seen[cell]):
                    yield cell, (left, top, right - left, bottom - top)


def _inset(easel: Easel, edge: float) -> pygame.Rect:
    """Return the rectangle of a whole copy, less so many cells all round."""
    return easel.copy.rect(edge, edge, easel.maze.rows - edge, easel.maze.cols - edge)


def _draw_slab(easel: Easel, stone: Stone) -> None:
    """Draw the floor of a maze that has no wall round it, with an edge of its own."""
    size = easel.copy.size
    pad = max(2, round(size * 0.06))
    whole = _inset(easel, 0).clip(easel.surface.get_clip().inflate(size, size))
    rounded(easel.surface, stone.side, [whole.inflate(2 * pad, 2 * pad)], 2 * pad)
    rounded(easel.surface, stone.joint, [whole.inflate(pad, pad)], 3 * pad // 2)


def _draw_shape(easel: Easel, stone: Stone, ground: bytes) -> None:
    """Draw the floor of a maze that has the shape of a picture, a stretch at a time."""
    maze = easel.maze
    clip = easel.surface.get_clip()
    inside = _inset(easel, 0.5).clip(clip)
    for row in easel.copy.seen_in(maze, clip, 1).rows:
        for found in _OPEN_STRETCH.finditer(ground, row * maze.cols, (row + 1) * maze.cols):
            left = found.start() % maze.cols - 0.5
            stretch = easel.copy.rect(row - 0.5, left, row + 1.5, left + len(found[0]) + 1)
            paint(easel.surface, stone.joint, [inside.clip(stretch)])


def _draw_flags(easel: Easel, stone: Stone, gap: int, tiles: list[_Tile]) -> None:
    """Draw the tiles of plain floor, in a few shades."""
    shades = [mix(stone.floor, stone.wall, share) for share in _SHADES]
    by_colour = defaultdict[Colour, list[Bounds]](list)
    for cell, (x, y, width, height) in tiles:
        colour = shades[cell * cell // 7 % len(shades)]
        by_colour[colour].append((x + gap // 2, y + gap // 2, width - gap, height - gap))
    for colour, rects in by_colour.items():
        paint(easel.surface, colour, rects)
    if easel.copy.size < _SMALLEST_ROUND_TILE:
        return
    _round_corners(easel, sprites.notch(gap, stone.joint), gap, tiles)
    if "ice" in easel.maze.rules and easel.size <= LARGEST_SPRITE:
        grit = puzzle_sprites.grit(mix(stone.floor, BLACK, 0.25), easel.size)
        easel.surface.blits([(grit, rect[:2]) for _, rect in tiles], False)


def _draw_ice(easel: Easel, tiles: list[_Tile]) -> None:
    """Draw one unbroken sheet, with fine pale lines by which its cells can be counted."""
    theme = easel.theme
    ice = mix(mix(theme.ice, easel.stone.wall, 0.07), theme.background, easel.fading)
    line = max(1, round(easel.copy.size / 40))
    paint(easel.surface, mix(ice, WHITE, 0.6 if theme.is_light else 0.3), [it for _, it in tiles])
    paint(
        easel.surface, ice, [(x + line, y + line, w - line, h - line) for _, (x, y, w, h) in tiles]
    )


def _round_corners(easel: Easel, notch: pygame.Surface, gap: int, tiles: list[_Tile]) -> None:
    corners = {
        corner
        for _, (x, y, width, height) in tiles
        for corner in ((x, y), (x + width, y), (x, y + height), (x + width, y + height))
    }
    reach = (notch.get_width() - gap) // 2 + gap - gap // 2
    easel.surface.blits([(notch, (x - reach, y - reach)) for x, y in corners], False)


def _draw_symbols(easel: Easel, cells: bytes | bytearray, tiles: list[_Tile]) -> None:
    """Draw what a rule paints on the floor, such as an arrow."""
    shown = {cells[cell] for cell, _ in tiles} & set(easel.maze.rule_symbols.encode())
    marks = {code: puzzle_sprites.on_floor(easel.theme, easel.size, chr(code)) for code in shown}
    placed = [
        (mark, mark.get_rect(center=((2 * x + width) // 2, (2 * y + height) // 2)))
        for cell, (x, y, width, height) in tiles
        if (mark := marks.get(cells[cell]))
    ]
    easel.surface.blits(placed, False)


def _is_open(maze: Maze) -> bool:
    sides = (side_of(maze, way) for way in Direction)
    return any(len(it) - it.count(WALL) > max(2, len(it) // 3) for it in sides)


@lru_cache(maxsize=4)
def _ground(maze: Maze) -> bytes:
    """Return the cells, with wall for the space round a maze that has the shape of a picture."""
    waiting = [found.start() for found in re.finditer(rb"[^#.]", maze.cells)]
    if not waiting or band_of(maze) or "boxes" in maze.rules:
        return maze.cells
    ground = bytearray([WALL]) * maze.size
    while waiting:
        if ground[cell := waiting.pop()] == WALL != maze.cells[cell]:
            ground[cell] = FLOOR
            waiting += [near for way in Direction if (near := maze.beside(cell, way)) is not None]
    return bytes(ground)
