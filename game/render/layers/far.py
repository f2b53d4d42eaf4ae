"""From far away, bytes by cell are scaled as a picture with a palette, and none is copied."""

from collections.abc import Sequence

import pygame

from game.maze import Graph, Grid, Position
from game.render.layers.layer import Easel
from game.render.theme import Colour
from game.render.view import Copy

Bytes = bytes | bytearray | memoryview

_CLEAR = (255, 0, 255)
_FEW_CELLS = 5000
_LINE_POINTS = 1500
_LONGEST_SCALED = 10_000  # cells; SDL cannot scale from a side of 65,536


def wash(easel: Easel, grid: Grid, data: Bytes, palette: Sequence[Colour]) -> None:
    """Draw a byte for each cell as a colour, with 0 left clear."""
    _overlay(easel.surface, _window(data, grid, easel.copy), area_of(easel.copy), palette)


def blend(easel: Easel, grid: Grid, data: Bytes, palette: Sequence[Colour]) -> None:
    """Draw as `wash` does, but smoothly where a cell is not a whole number of pixels."""
    copy = easel.copy
    if not (copy.width % 1 or copy.height % 1):
        wash(easel, grid, data, palette)
        return
    if len(copy.rows) * len(copy.cols) <= _FEW_CELLS and copy.size > 1:
        area = area_of(copy)
        sharp = pygame.Surface((2 * area.width, 2 * area.height), depth=32)
        _overlay(sharp, _window(data, grid, copy), sharp.get_rect(), palette)
        easel.surface.blit(pygame.transform.smoothscale(sharp, area.size), area)
        return
    # Blend a sample. Unless it takes rooms and posts by turns, it shows stripes.
    window = _window(data, grid, copy)
    area = area_of(copy)
    stride = max(1, int(1 / copy.size) - 1) | 1
    sample = [max(1, side // stride) for side in window.get_size()]
    window = window.subsurface(window.get_rect().clip((0, 0), [stride * n for n in sample]))
    fine = pygame.Surface(sample, depth=32)
    _overlay(fine, window, fine.get_rect(), palette)
    easel.surface.blit(pygame.transform.smoothscale(fine, area.size), area)


def trace_line(easel: Easel, graph: Graph, route: Sequence[Position], colour: Colour) -> None:
    """Draw a route as a line, where cells are smaller than pixels and it would break up."""
    if easel.copy.size < 1 and len(route) > 1:
        some = [*route[:: len(route) // _LINE_POINTS + 1], route[-1]]
        points = [easel.copy.point(*graph.row_col(position)) for position in some]
        pygame.draw.lines(easel.surface, colour, False, points, 2)


def _window(data: Bytes, maze: Grid, copy: Copy) -> pygame.Surface:
    first = copy.rows.start * maze.cols
    rows = memoryview(data)[first : first + len(copy.rows) * maze.cols]
    if max(len(copy.rows), len(copy.cols)) > _LONGEST_SCALED:
        down, across = (len(span) // _LONGEST_SCALED * 2 + 1 for span in (copy.rows, copy.cols))
        starts = range(0, len(rows), down * maze.cols)
        lines = [bytes(rows[at + copy.cols.start : at + copy.cols.stop : across]) for at in starts]
        return pygame.image.frombuffer(b"".join(lines), (len(lines[0]), len(lines)), "P")
    picture = pygame.image.frombuffer(rows, (maze.cols, len(copy.rows)), "P")
    return picture.subsurface(copy.cols.start, 0, len(copy.cols), len(copy.rows))


def area_of(copy: Copy) -> pygame.Rect:
    area = copy.rect(copy.rows.start, copy.cols.start, copy.rows.stop, copy.cols.stop)
    return pygame.Rect(area.topleft, (max(1, area.width), max(1, area.height)))


def _overlay(
    surface: pygame.Surface, window: pygame.Surface, place: pygame.Rect, palette: Sequence[Colour]
) -> None:
    picture = pygame.transform.scale(window, place.size)
    picture.set_palette([_CLEAR, *palette[1:]])
    picture.set_colorkey(_CLEAR)
    surface.blit(picture, place)
