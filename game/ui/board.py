"""The maze on a screen: its camera, and the small map for when not all of it shows."""

import pygame
from pygame import Rect

from game.maze import Cell, Direction, Grid
from game.render import flat
from game.render.camera import Camera, View
from game.render.canvas import Canvas
from game.render.painter import Painter
from game.render.scene import Scene
from game.render.shapes import Point, disc


class Board:
    def __init__(self, readable: int = 0) -> None:
        self.camera = Camera(readable)
        self._painter = Painter()
        self._map = pygame.Surface((0, 0))
        self._map_shows: tuple[object, ...] = ()
        self._followed: Point | None = None

    def cell_at(self, pixel: tuple[int, int], grid: Grid) -> Cell | None:
        return self.camera.view.cell_at(pixel, grid)

    def pan(self, moved: tuple[int, int]) -> None:
        self.camera.pan(*moved)

    def draw(self, canvas: Canvas, area: Rect, scene: Scene, focus: Point | None) -> None:
        """The view goes to `focus` whenever that moves, and is free to be dragged in between."""
        is_lost = focus != self._followed or tuple(area) != self.camera.view.area
        follow = focus if is_lost or self.camera.has_zoomed_blind else None
        self._followed = focus
        view = self.camera.look(scene.maze, area, canvas.scale, follow)
        self._painter.draw(canvas.surface, scene, view, canvas.theme)
        if not view.shows_all(scene.maze):
            self._draw_map(canvas, area, scene, view, focus)

    def _draw_map(
        self, canvas: Canvas, area: Rect, scene: Scene, view: View, focus: Point | None
    ) -> None:
        maze, theme = scene.maze, canvas.theme
        cell = min(area.width / 4 / maze.cols, area.height / 3.6 / maze.rows)
        cell = int(cell) if cell >= 2 else cell
        rect = Rect(0, 0, max(2, maze.cols * cell), max(2, maze.rows * cell))
        small = View((0, 0, *rect.size), cell, 0, 0, range(maze.rows), range(maze.cols))
        if (shows := (maze, scene.looks, small, theme)) != self._map_shows:
            self._map_shows, self._map = shows, pygame.Surface(rect.size, depth=32)
            self._map.fill(theme.background)
            bare = Scene(maze, known=scene.known)
            flat.draw_backdrop(self._map, bare, small, theme)
            flat.draw_action(self._map, bare, small, theme)

        inside, edge = area.inflate(-canvas.px(20), -canvas.px(20)), canvas.px(10)
        rect.topright = inside.topright
        if focus and rect.inflate(6 * view.cell, 6 * view.cell).collidepoint(view.point(*focus)):
            rect.bottomleft = inside.bottomleft
        canvas.edged_box(rect.inflate(edge, edge), theme.background, theme.faint, 6)
        canvas.surface.blit(self._map, rect)
        small = small._replace(x=rect.x, y=rect.y)
        seen = Rect(small.point(view.rows[0] - 0.5, view.cols[0] - 0.5), (0, 0))
        seen.size = max(3, int(len(view.cols) * cell)), max(3, int(len(view.rows) * cell))
        pygame.draw.rect(canvas.surface, theme.text, seen, 1)
        if focus:
            dot = disc(canvas.px(7), theme.ball)
            canvas.surface.blit(dot, dot.get_rect(center=small.point(*focus)))


def moved_cursor(grid: Grid, cursor: Cell, way: Direction) -> Cell:
    beside = grid.beside(cursor, way)
    return cursor if beside is None else beside
