"""A maze from far away: a cell is one flat colour, and at most one byte is read for a pixel."""

from collections.abc import Sequence
from functools import lru_cache

import pygame

from game.maze import WALL
from game.render import sprites
from game.render.camera import View
from game.render.scene import Scene
from game.render.theme import Colour, Theme, mix
from game.solver.marks import DEAD, ROUTE, THREAD

_LANDMARK = 14  # pixels
_MOST_LANDMARKS = 60
_LINE_POINTS = 1500


def draw_backdrop(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    is_texture = view.cell < 1.5  # too fine to read as walls: keep it quiet
    palette = _cell_palette(theme, is_texture, scene.known is not None)
    _paint(surface, scene, view, scene.cells, 0, palette, smooth=view.cell % 1 > 0)
    if scene.reach:
        shades = [flood_colour(theme, shade, 0.55) for shade in range(scene.flooded + 1)]
        visible = bytes(range(scene.flooded + 1)).ljust(256, b"\0")
        _paint(surface, scene, view, scene.reach.shades, 0, shades, only=visible)


def draw_action(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    maze = scene.maze
    for layer in scene.layers:
        if scene.marks:
            _paint(surface, scene, view, scene.marks, layer, _mark_palette(theme, scene.is_route))
        if scene.dots:
            _paint(surface, scene, view, scene.dots, layer, [theme.hint] * 2)
    if view.cell < 1 and len(scene.route) > 1:
        some = [*scene.route[:: len(scene.route) // _LINE_POINTS + 1], scene.route[-1]]
        points = [view.point(*maze.row_col(position)) for position in some]
        pygame.draw.lines(surface, theme.hint if scene.dots else theme.route, False, points, 2)
    size = min(_LANDMARK, max(6, view.area[3] // 14))
    for cell in maze.exits[:_MOST_LANDMARKS]:
        if scene.cells[cell] == maze.cells[cell]:
            picture = sprites.item(theme, size, "E")
            surface.blit(picture, picture.get_rect(center=view.point(*maze.row_col(cell))))


def flood_colour(theme: Theme, shade: int, strength: float) -> Colour:
    return mix(theme.floor, mix(theme.hint, theme.dead_end, shade / 255), strength)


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
    palette[WALL] = mix(theme.floor, theme.wall, 0.5) if is_texture else theme.wall
    return palette


@lru_cache(maxsize=8)
def _mark_palette(theme: Theme, is_route: bool) -> list[Colour]:
    palette = [mix(theme.floor, theme.dead_end, 0.6)] * (DEAD + 1)
    palette[THREAD:ROUTE] = [theme.route if is_route else theme.thread] * (ROUTE - THREAD)
    palette[ROUTE:DEAD] = [theme.route] * (DEAD - ROUTE)
    return palette


def _paint(
    surface: pygame.Surface,
    scene: Scene,
    view: View,
    data: bytes | bytearray,
    offset: int,
    palette: Sequence[Colour],
    smooth: bool = False,
    only: bytes | None = None,
) -> None:
    """Bytes as colours, with 0 left clear."""
    # An even stride would meet only the posts of a regular maze, or only its rooms.
    stride = int(1 / view.cell) | 1 if view.cell < 0.5 else 1
    cols, first, last = scene.maze.cols, offset + view.cols.start, offset + view.cols.stop
    rows = view.rows[::stride]
    sample = b"".join([data[first + row * cols : last + row * cols : stride] for row in rows])
    if not sample:
        return
    size = len(sample) // len(rows), len(rows)
    small = pygame.image.frombuffer(sample.translate(only) if only else sample, size, "P")
    small.set_palette(palette)
    left, top = view.x + view.cols.start * view.cell, view.y + view.rows.start * view.cell
    pixels = max(1, round(len(view.cols) * view.cell)), max(1, round(len(view.rows) * view.cell))
    if smooth:
        full_colour = pygame.Surface(size, depth=32)
        full_colour.blit(small, (0, 0))
        picture = pygame.transform.smoothscale(full_colour, pixels)
    else:
        picture = pygame.transform.scale(small, pixels)
        picture.set_palette_at(0, (255, 0, 255))
        picture.set_colorkey((255, 0, 255))
    surface.blit(picture, (round(left), round(top)))
