"""A small picture of a level."""

import pygame

from game.formats import Level
from game.maze import Maze, Place
from game.play.sight import Sight
from game.play.tapestry import Stretch
from game.render.camera import Camera
from game.render.painter import Painter
from game.render.scenes import bare_scene
from game.render.theme import Colour, Theme

_FINE = 2  # it is drawn this many times too large, and scaled down
_SMALLEST_CELL = 8
_MOST_DETAILED_CELLS = 6000


def thumbnail(
    level: Level, size: tuple[int, int], theme: Theme, is_lit: bool = False
) -> pygame.Surface:
    """Return one that fits the size. A dark level shows only what is seen from its start."""
    maze = level.maze
    is_dark = level.light and not is_lit and b"S" in maze.cells
    sight = Sight(maze, level.light) if level.light and is_dark else None
    pitch = min(size[0] / maze.cols, size[1] / maze.rows)
    fitted = size if sight else (max(1, int(maze.cols * pitch)), max(1, int(maze.rows * pitch)))
    drawn = max(_SMALLEST_CELL, int(_FINE * pitch))
    is_detailed = maze.size <= _MOST_DETAILED_CELLS and not sight
    surface = pygame.Surface(
        (maze.cols * drawn, maze.rows * drawn) if is_detailed else fitted, depth=32
    )
    surface.fill(theme.background)
    start = Place(*maze.row_col(maze.start)) if sight else None
    camera = Camera(margin=0, light=min(sight.reach, 5) if sight else None)
    view = camera.look(maze, surface.get_rect(), ball=start)
    Painter().draw(surface, bare_scene(maze, sight, has_ball=True), view, theme)
    return pygame.transform.smoothscale(surface, fitted)


def with_thread(picture: pygame.Surface, maze: Maze, stretches: list[Stretch], ink: Colour) -> None:
    """Lay a thread over the thumbnail of a whole maze."""
    large = pygame.Surface([2 * _FINE * side for side in picture.get_size()], pygame.SRCALPHA)
    large.fill((*ink, 0))
    across, down = large.get_width() / maze.cols, large.get_height() / maze.rows
    width = round(max(2.5 * _FINE, min(across / 4, large.get_width() / 40)))
    for stretch in stretches:
        if len(points := [((col + 0.5) * across, (row + 0.5) * down) for row, col in stretch]) > 1:
            pygame.draw.lines(large, ink, False, points, width)
    picture.blit(pygame.transform.smoothscale(large, picture.get_size()), (0, 0))
