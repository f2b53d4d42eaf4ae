"""The floor: a tile on each open cell, so that cells can be counted."""

import re
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.jobs import checkpoint
from game.maze import FLOOR, WALL, Direction, Maze
from game.play.sight import Sight
from game.render.art import puzzle_sprites, sprites
from game.render.band import band_of, side_of
from game.render.layers.layer import LARGEST_SPRITE, Easel, Layer
from game.render.shapes import paint, rounded
from game.render.theme import Colour, Stone, mix

_OPEN_STRETCH = re.compile(rb"[^#]+")
_MOST_OUTLINED_CELLS = 5000
_SMALLEST_TILE, _SMALLEST_ROUND_TILE = 12, 28  # pixels; smaller tiles only make a maze look busy
_LAMPLIGHT = (255, 190, 90)


@dataclass
class Floor(Layer):
    """The floor, which ends under the walls round it, or else at a drawn edge."""

    sight: Sight | None = None
    is_whole: bool = False  # even outside a maze that has the shape of a picture

    def still(self, is_close: bool) -> Hashable:
        return self.is_whole, self.sight, self.sight and self.sight.looks

    def draw(self, easel: Easel) -> None:
        maze, stone = easel.maze, easel.stone
        if self.sight:
            stone = stone._replace(floor=mix(stone.floor, _LAMPLIGHT, 0.25))
        is_whole = self.is_whole or self.sight or maze.boxes or maze.size > _MOST_OUTLINED_CELLS
        ground = maze.cells if is_whole else _ground(maze)
        has_tiles = (easel.copy.size >= _SMALLEST_TILE and not easel.view.is_fleeting) or bool(
            maze.rules
        )
        self._underlay(
            easel, stone._replace(joint=stone.joint if has_tiles else stone.floor), ground
        )
        if has_tiles:
            band, clip = (
                None if self.is_whole or self.sight else band_of(maze),
                easel.surface.get_clip(),
            )
            edge = band.outer if band else 0  # a tile in a gap must not stick out of the band
            easel.surface.set_clip(
                clip.clip(easel.copy.rect(edge, edge, maze.rows - edge, maze.cols - edge))
            )
            self._tiles(easel, stone, ground)
            easel.surface.set_clip(clip)

    def _underlay(self, easel: Easel, stone: Stone, ground: bytes) -> None:
        surface, _, copy, _ = easel
        maze, clip = easel.maze, surface.get_clip()
        if self.sight:
            edge = 0.5 if band_of(maze) else 0
            paint(surface, stone.joint, [copy.rect(edge, edge, maze.rows - edge, maze.cols - edge)])
        elif not maze.boxes and _is_open(maze.with_cells(ground)):
            pad = max(2, round(copy.size * 0.06))
            whole = copy.rect(0, 0, maze.rows, maze.cols).clip(clip.inflate(copy.size, copy.size))
            rounded(surface, stone.side, [whole.inflate(2 * pad, 2 * pad)], 2 * pad)
            rounded(surface, stone.joint, [whole.inflate(pad, pad)], 3 * pad // 2)
        elif ground is maze.cells or band_of(maze):
            band = None if self.is_whole else band_of(maze)
            edge = 0.12 if maze.boxes else (band.outer + band.inner) / 2 if band else 0.5
            inside = copy.rect(edge, edge, maze.rows - edge, maze.cols - edge)
            paint(surface, stone.joint, [inside])
        else:
            inside = copy.rect(0.5, 0.5, maze.rows - 0.5, maze.cols - 0.5).clip(clip)
            for row in copy.seen_in(maze, clip, 1).rows:
                for it in _OPEN_STRETCH.finditer(ground, row * maze.cols, (row + 1) * maze.cols):
                    left = it.start() % maze.cols - 0.5
                    stretch = copy.rect(row - 0.5, left, row + 1.5, left + len(it[0]) + 1)
                    paint(surface, stone.joint, [inside.clip(stretch)])

    def _tiles(self, easel: Easel, stone: Stone, ground: bytes) -> None:
        surface, _, _, theme = easel
        maze, clip, size = easel.maze, surface.get_clip(), easel.size
        copy = easel.copy.seen_in(maze, clip, 1)
        cells, seen = (
            (self.sight.known, self.sight.brightness) if self.sight else (maze.cells, None)
        )
        gap = max(1, round(copy.size * 0.045))
        shades = [mix(stone.floor, stone.wall, share) for share in (0, 0.035, 0.015, 0, 0.05)]
        ice = mix(stone.floor, theme.ice, 0.44 * (1 - easel.fading))
        hidden = b"#@" if maze.boxes else b"#"
        firsts = (row * maze.cols + copy.cols.start for row in copy.rows)
        shown = b"".join(cells[first : first + len(copy.cols)] for first in firsts)
        marks = {
            ord(it): puzzle_sprites.on_floor(theme, size, it)
            for it in maze.rule_symbols
            if size <= LARGEST_SPRITE and ord(it) in shown and ord(it) not in hidden
        }
        is_round = copy.size >= _SMALLEST_ROUND_TILE and not easel.view.is_fleeting
        notch = sprites.notch(gap, stone.joint) if is_round else None
        xs = [copy.point(0, col - 0.5)[0] for col in range(copy.cols.start, copy.cols.stop + 1)]
        ys = [copy.point(row - 0.5, 0)[1] for row in range(copy.rows.start, copy.rows.stop + 1)]
        corners, symbols = set[tuple[int, int]](), list[tuple[pygame.Surface, pygame.Rect]]()
        before, is_icy = gap // 2, "ice" in maze.rules
        tiles = defaultdict[Colour, list[tuple[int, int, int, int]]](list)
        for row, top, bottom in zip(copy.rows, ys, ys[1:], strict=False):
            checkpoint()
            for cell, left, right in zip(
                range(row * maze.cols + copy.cols.start, maze.size), xs, xs[1:], strict=False
            ):
                if ground[cell] in hidden or (seen and not seen[cell]) or cells[cell] in hidden:
                    continue
                symbol = cells[cell]
                colour = (
                    ice if is_icy and symbol == puzzle_sprites.ICE else shades[cell * cell // 7 % 5]
                )
                tiles[colour].append(
                    (left + before, top + before, right - left - gap, bottom - top - gap)
                )
                if notch:
                    corners.update(((left, top), (right, top), (left, bottom), (right, bottom)))
                if mark := marks.get(symbol):
                    symbols.append(
                        (mark, mark.get_rect(center=((left + right) // 2, (top + bottom) // 2)))
                    )
        for colour, rects in tiles.items():
            paint(surface, colour, rects)
        if notch:
            reach = (notch.get_width() - gap) // 2 + gap - before
            surface.blits([(notch, (x - reach, y - reach)) for x, y in corners], False)
        surface.blits(symbols, False)


def _is_open(maze: Maze) -> bool:
    sides = (side_of(maze, way) for way in Direction)
    return any(len(it) - it.count(WALL) > max(2, len(it) // 3) for it in sides)


@lru_cache(maxsize=4)
def _ground(maze: Maze) -> bytes:
    """Return the cells, with wall for the space round a maze that has the shape of a picture."""
    waiting = [found.start() for found in re.finditer(rb"[^#.]", maze.cells)]
    if not waiting or band_of(maze):
        return maze.cells
    ground = bytearray([WALL]) * maze.size
    while waiting:
        if ground[cell := waiting.pop()] == WALL != maze.cells[cell]:
            ground[cell] = FLOOR
            waiting += [near for way in Direction if (near := maze.beside(cell, way)) is not None]
    return bytes(ground)
