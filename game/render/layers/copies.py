"""A maze with boxes: itself, the copies inside it, and the copies inside those.

The size of a cell changes in every frame of a dive, so walls are rectangles and not sprites.
"""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Rect

from game.maze import Maze, Place
from game.maze.grid import IS_WALL
from game.play.sight import Sight
from game.render import puzzle_sprites
from game.render.camera import View
from game.render.layers.layer import AnyDistance, Easel
from game.render.layers.things import thing
from game.render.theme import Colour, Theme, mix

Boxes = tuple[int, ...]

_LARGEST_MINIATURE = 90  # pixels a side: a copy up to this size is a picture, scaled
_MINIATURE = 180
_SPRITE = 96  # pixels a cell at which things are drawn, before they are scaled
_SMALLEST_TILED, _SMALLEST_THING, _LARGEST_THING = 9, 6, 260  # pixels a cell


class Copy(NamedTuple):
    """Where one copy of the maze is on screen."""

    boxes: Boxes
    x: float
    y: float
    width: float  # of one of its cells
    height: float

    def rect(self, top: float, left: float, rows: float, cols: float) -> Rect:
        """Far beyond the screen it is cut short, since a Rect cannot hold any number."""
        xs = [min(max(round(self.x + c * self.width), -9000), 20_000) for c in (left, left + cols)]
        ys = [min(max(round(self.y + r * self.height), -9000), 20_000) for r in (top, top + rows)]
        return Rect(xs[0], ys[0], xs[1] - xs[0], ys[1] - ys[0])

    def point(self, row: float, col: float) -> tuple[float, float]:
        return self.x + (col + 0.5) * self.width, self.y + (row + 0.5) * self.height

    def inside(self, maze: Maze, number: int) -> "Copy":
        box = maze.boxes[number]
        x, y = self.x + box.left * self.width, self.y + box.top * self.height
        width, height = self.width * box.width / maze.cols, self.height * box.height / maze.rows
        return Copy((*self.boxes, number), x, y, width, height)


def copy_of(maze: Maze, view: View, boxes: Boxes) -> Copy:
    copy = Copy((), view.x, view.y, view.size, view.size * view.tall)
    for number in boxes:
        copy = copy.inside(maze, number)
    return copy


def copies_in_view(maze: Maze, view: View, smallest_side: float) -> Iterator[tuple[Copy, Rect]]:
    """The outer ones first, down to those that are just too small."""
    waiting = [copy_of(maze, view, ())]
    for copy in waiting:
        if (rect := copy.rect(0, 0, maze.rows, maze.cols)).colliderect(view.area):
            yield copy, rect
            # A box that nearly fills its maze would otherwise give hundreds of large copies.
            is_visible = max(rect.size) > smallest_side and min(copy.width, copy.height) >= 1
            if not copy.boxes or is_visible:
                waiting += [copy.inside(maze, number) for number in range(len(maze.boxes))]


def pixel_of(maze: Maze, view: View, place: Place) -> tuple[float, float, float]:
    """Its x and y, and the size of a cell there."""
    copy = copy_of(maze, view, place.boxes)
    return *copy.point(place.row, place.col), min(copy.width, copy.height)


def scaled(picture: pygame.Surface, share: float) -> pygame.Surface:
    return _scaled(picture, max(1, round(picture.get_width() * share)))


@lru_cache(maxsize=128)
def _scaled(picture: pygame.Surface, side: int) -> pygame.Surface:
    return pygame.transform.smoothscale(picture, (side, side))


@dataclass
class Copies(AnyDistance):
    maze: Maze
    held: str = ""
    sight: Sight | None = None

    def still(self, is_close: bool) -> Hashable:
        return self.maze, self.held, self.sight, self.sight.looks if self.sight else 0

    def draw(self, easel: Easel) -> None:
        (surface, view, theme), maze = easel, self.maze
        cells = bytes(self.sight.known) if self.sight else maze.cells
        shown = list(copies_in_view(maze, view, _LARGEST_MINIATURE))
        for copy, rect in shown:
            if copy.boxes and max(rect.size) <= _LARGEST_MINIATURE:
                picture = _miniatures(maze, cells, theme)[copy.boxes[-1]]
                surface.blit(pygame.transform.smoothscale(picture, rect.size), rect)
            elif not any(copy.rect(*box).contains(view.area) for box in maze.boxes):
                _draw_copy(surface, maze, cells, copy, theme, _glare(rect, view))
                self._draw_things(easel, cells, copy)
        for copy, rect in shown:
            if len(copy.boxes) == maze.depth + 1:  # no move leads there
                _veil(surface, rect, theme.background)
            if (
                copy.boxes
                and (side := min(round(min(rect.size) / 7), round(view.area[3] / 18))) > 8
            ):
                badge = puzzle_sprites.badge(theme, side // 2 * 2 + 6, copy.boxes[-1])
                surface.blit(badge, badge.get_rect(center=rect.move(side // 6, side // 6).topleft))

    def _draw_things(self, easel: Easel, cells: bytes, copy: Copy) -> None:
        size, theme = min(copy.width, copy.height), easel.theme
        if not _SMALLEST_THING <= size <= _LARGEST_THING:
            return
        near = Rect(easel.view.area).inflate(size, size)
        for found in re.finditer(rb"[^#.@]" if not copy.boxes else rb"[^#.@SE]", cells):
            symbol, middle = found[0].decode(), copy.point(*self.maze.row_col(found.start()))
            if not near.collidepoint(middle):
                continue
            if symbol in self.maze.rule_symbols:
                picture = puzzle_sprites.symbol(theme, _SPRITE, symbol)
            else:
                picture = thing(theme, _SPRITE, self.maze, found.start(), self.held)
            picture = scaled(picture, size / _SPRITE)
            easel.surface.blit(picture, picture.get_rect(center=middle))


def _glare(rect: Rect, view: View) -> float:
    """A copy fades as it grows past the view, so that the eye stays on the one that fits."""
    times = max(rect.width / view.area[2], rect.height / view.area[3])
    return 1 - 0.6 * min(max(times - 1.05, 0), 1)


def _draw_copy(
    surface: pygame.Surface, maze: Maze, cells: bytes, copy: Copy, theme: Theme, glare: float = 1
) -> None:
    own = theme.boxes[copy.boxes[-1]] if copy.boxes else theme.wall
    floor, clip = mix(theme.floor, own, 0.13 * glare), surface.get_clip()
    surface.fill(floor, copy.rect(0, 0, maze.rows, maze.cols).clip(clip))
    if (size := min(copy.width, copy.height)) >= _SMALLEST_TILED:
        joint, half = mix(floor, own, 0.2 * glare), max(0.035, 0.5 / size)
        for row in range(1, maze.rows):
            surface.fill(joint, copy.rect(row - half, 0, 2 * half, maze.cols).clip(clip))
        for col in range(1, maze.cols):
            surface.fill(joint, copy.rect(0, col - half, maze.rows, 2 * half).clip(clip))
    wall = mix(theme.background, own, (0.82 if copy.boxes else 1) * glare)
    shadow, radius = mix(theme.background, wall, 0.45), int(0.2 * size) if size > 12 else 0
    for colour, shorter in (shadow, 0), (wall, 0.11):
        for top, left, rows, cols in _bars(cells, maze.cols):
            bar = copy.rect(top, left, rows - shorter, cols)
            if bar.colliderect(clip):
                bar = bar.clip(clip.inflate(4 * radius, 4 * radius))
                pygame.draw.rect(surface, colour, bar, border_radius=radius)


@lru_cache(maxsize=4)
def _bars(cells: bytes, cols: int) -> list[tuple[int, int, int, int]]:
    """Rectangles that cover the walls. They overlap, so only the outer corners show as round."""
    rows = [cells[at : at + cols] for at in range(0, len(cells), cols)]
    bars = []
    for top, row in enumerate(rows):
        bars += [(top, it.start(), 1, len(it[0])) for it in re.finditer(b"#+", row)]
        upper, lower = (
            int.from_bytes(it.translate(IS_WALL)) for it in (row, b"".join(rows[top + 1 : top + 2]))
        )
        pairs = (upper & lower).to_bytes(cols)
        bars += [(top, it.start(), 2, len(it[0])) for it in re.finditer(b"\1\1+", pairs)]
    for left in range(cols):
        bars += [(it.start(), left, len(it[0]), 1) for it in re.finditer(b"##+", cells[left::cols])]
    return bars


@lru_cache(maxsize=8)
def _miniatures(maze: Maze, cells: bytes, theme: Theme) -> list[pygame.Surface]:
    """A picture for each box. Pasting them into each other a few times goes down to the pixel."""
    size = max(2, -(-_MINIATURE // max(maze.rows, maze.cols)))
    whole, pictures = (maze.cols * size, maze.rows * size), []
    for number in range(len(maze.boxes)):
        pictures.append(pygame.Surface(whole, depth=32))
        _draw_copy(pictures[-1], maze, cells, Copy((number,), 0, 0, size, size), theme)
    for _ in range(4):
        for box, inner in zip(maze.boxes, list(pictures), strict=True):
            rect = Copy((), 0, 0, size, size).rect(*box)
            small = pygame.transform.smoothscale(inner, rect.size)
            for picture in pictures:
                picture.blit(small, rect)
    return pictures


def _veil(surface: pygame.Surface, rect: Rect, colour: Colour) -> None:
    rect = rect.clip(surface.get_clip())
    veil = pygame.Surface(rect.size, depth=32)
    veil.fill(colour)
    veil.set_alpha(150)
    surface.blit(veil, rect)
