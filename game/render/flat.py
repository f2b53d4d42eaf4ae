"""A maze from far away: its bytes, scaled as a picture with a palette."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product

import pygame

from game.maze import WALL, Maze
from game.render import sprites
from game.render.camera import View
from game.render.scene import Scene
from game.render.theme import Colour, Theme, mix
from game.solver.marks import DEAD, ROUTE, THREAD

_CLEAR = (255, 0, 255)
_LANDMARK = 14  # pixels
_MOST_LANDMARKS = 60
_LINE_POINTS = 1500
_LONGEST_SCALED = 10_000  # cells; SDL cannot scale from a side of 65,536


def draw_backdrop(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    is_texture = view.cell < 1.5  # too fine to read as walls: keep it quiet
    palette = _cell_palette(theme, is_texture, scene.known is not None)
    window, place = _window(scene.cells, 0, scene.maze, view), _place(view)
    if view.cell % 1:
        # Blend a sample. Unless it takes rooms and posts by turns, it shows stripes.
        stride = max(1, int(1 / view.cell) - 1) | 1
        sample = [max(1, side // stride) for side in window.get_size()]
        window = window.subsurface(window.get_rect().clip((0, 0), [stride * n for n in sample]))
        fine = pygame.Surface(sample, depth=32)
        _overlay(fine, window, fine.get_rect(), palette)
        surface.blit(pygame.transform.smoothscale(fine, place.size), place)
    else:
        _overlay(surface, window, place, palette)


def draw_action(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    maze, place = scene.maze, _place(view)
    if scene.reach:
        shades = _flood_palette(theme)[: scene.flooded + 1] + [theme.floor] * (255 - scene.flooded)
        _overlay(surface, _window(scene.reach.shades, 0, maze, view), place, shades)
    layered = (scene.marks, _mark_palette(theme, scene.is_route)), (scene.dots, [theme.hint] * 2)
    for (data, palette), layer in product(layered, scene.layers):
        if data:
            _overlay(surface, _window(data, layer, maze, view), place, palette)
    if view.cell < 1 and len(scene.route) > 1:
        some = [*scene.route[:: len(scene.route) // _LINE_POINTS + 1], scene.route[-1]]
        points = [view.point(*maze.row_col(position)) for position in some]
        pygame.draw.lines(surface, theme.hint if scene.dots else theme.route, False, points, 2)
    size = min(_LANDMARK, max(6, view.area[3] // 14))
    for cell in maze.exits[:_MOST_LANDMARKS]:
        if scene.cells[cell] == maze.cells[cell]:
            picture = sprites.item(theme, size, "E")
            rect = picture.get_rect(center=view.point(*maze.row_col(cell)))
            # At the maze's edge it must still show whole.
            if place.inflate(2, 2).collidepoint(rect.center):
                surface.blit(picture, rect.clamp(pygame.Rect(view.area).inflate(size, size)))


def flood_colour(theme: Theme, shade: int, strength: float) -> Colour:
    return mix(theme.floor, mix(theme.hint, theme.dead_end, shade / 255), strength)


@lru_cache(maxsize=2)
def _flood_palette(theme: Theme) -> list[Colour]:
    return [flood_colour(theme, shade, 0.55) for shade in range(256)]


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
    palette = [mix(theme.floor, theme.dead_end, 0.42)] * (DEAD + 1)
    palette[THREAD:ROUTE] = [theme.route if is_route else theme.thread] * (ROUTE - THREAD)
    palette[ROUTE:DEAD] = [theme.route] * (DEAD - ROUTE)
    return palette


def _window(data: bytes | bytearray, offset: int, maze: Maze, view: View) -> pygame.Surface:
    """The bytes on screen as a picture, with none copied."""
    first = offset + view.rows.start * maze.cols
    rows = memoryview(data)[first : first + len(view.rows) * maze.cols]
    if max(len(view.rows), len(view.cols)) > _LONGEST_SCALED:
        down, across = (len(span) // _LONGEST_SCALED * 2 + 1 for span in (view.rows, view.cols))
        starts = range(0, len(rows), down * maze.cols)
        lines = [bytes(rows[at + view.cols.start : at + view.cols.stop : across]) for at in starts]
        return pygame.image.frombuffer(b"".join(lines), (len(lines[0]), len(lines)), "P")
    picture = pygame.image.frombuffer(rows, (maze.cols, len(view.rows)), "P")
    return picture.subsurface(view.cols.start, 0, len(view.cols), len(view.rows))


def _place(view: View) -> pygame.Rect:
    corner = view.point(view.rows.start - 0.5, view.cols.start - 0.5)
    return pygame.Rect(
        corner, [max(1, round(len(span) * view.cell)) for span in (view.cols, view.rows)]
    )


def _overlay(
    surface: pygame.Surface, window: pygame.Surface, place: pygame.Rect, palette: Sequence[Colour]
) -> None:
    """Bytes as colours, with 0 left clear."""
    picture = pygame.transform.scale(window, place.size)
    picture.set_palette([_CLEAR, *palette[1:]])
    picture.set_colorkey(_CLEAR)
    surface.blit(picture, place)
