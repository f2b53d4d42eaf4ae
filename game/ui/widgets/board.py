"""The maze on a screen: its camera, and the small map for when not all of it shows."""

import pygame
from pygame import Rect

from game.maze import Cell, Direction, Grid, Maze, Place
from game.render.camera import Camera, View
from game.render.canvas import Canvas
from game.render.dive import Dive
from game.render.layers.copies import copy_of
from game.render.layers.layer import Easel
from game.render.painter import Painter
from game.render.panels.rulers import draw_rulers, inside_rulers
from game.render.scenes import Scene
from game.render.shapes import Point, disc
from game.ui.widgets.whereabouts import draw_whereabouts, whereabouts_width


class Board:
    def __init__(self, readable: int = 0, margin: int = 0) -> None:
        self.camera = Camera(readable, margin)
        self.has_numbers = False
        self._painter = Painter()
        self._map = pygame.Surface((0, 0))
        self._map_shows: object = None
        self._followed: Point | None = None
        self._dive: Dive | None = None
        self._dived = self.camera.view  # the dive's last view

    @property
    def lens(self) -> Camera | Dive:
        """What zooming and dragging act on."""
        return self._dive or self.camera

    def cell_at(self, pixel: tuple[int, int], grid: Grid) -> Cell | None:
        return self.camera.view.cell_at(pixel, grid)

    def offset_of(self, pixel: tuple[int, int], maze: Maze, place: Place) -> tuple[int, int] | None:
        """How many cells down and right of a place a pixel is, in that place's copy."""
        view = self._dived if self._dive else self.camera.view
        if not Rect(view.area).collidepoint(pixel):
            return None
        _, x, y, width, height = copy_of(maze, view, place.boxes)
        return int((pixel[1] - y) // height - place.row), int((pixel[0] - x) // width - place.col)

    def follow(
        self, seconds: float, maze: Maze, place: Place, cuts: bool, is_hurried: bool = False
    ) -> bool:
        """In a maze with boxes, go with the ball from copy to copy. True if the view has moved."""
        if not maze.boxes:
            return False
        self._dive = self._dive or Dive(maze, place)
        return self._dive.update(seconds, place, cuts, is_hurried)

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        maze: Maze,
        scene: Scene,
        place: Place,
        shows_boxes: bool = True,
    ) -> None:
        """The view goes to `place` whenever that moves, and is free to be dragged in between."""
        if self.has_numbers:
            area = inside_rulers(canvas, area, maze)
        self._draw_maze(canvas, area, maze, scene, place, shows_boxes)
        if self.has_numbers:
            draw_rulers(canvas, self.camera.view, place)

    def _draw_maze(
        self, canvas: Canvas, area: Rect, maze: Maze, scene: Scene, place: Place, shows_boxes: bool
    ) -> None:
        if self._dive:
            view = self._dived = self._dive.look(
                area, whereabouts_width(canvas, area) if shows_boxes else 0
            )
            self._painter.draw(canvas.surface, scene, view, canvas.theme)
            _, x, y, size, height = copy_of(maze, view, view.copy)
            self.camera.view = view._replace(size=size, tall=height / size, x=round(x), y=round(y))
            if shows_boxes:
                draw_whereabouts(canvas, area, place.boxes, maze.depth)
            return
        focus = place.row, place.col
        is_lost = focus != self._followed or tuple(area) != self.camera.view.area
        follow = focus if is_lost or self.camera.has_zoomed_blind else None
        self._followed = focus
        view = self.camera.look(maze, area, canvas.scale, follow)
        self._painter.draw(canvas.surface, scene, view, canvas.theme)
        if not view.shows_all(maze) and not maze.boxes:
            self._draw_map(canvas, area, maze, scene, view, focus)

    def _draw_map(
        self, canvas: Canvas, area: Rect, maze: Grid, scene: Scene, view: View, focus: Point
    ) -> None:
        theme, layers = canvas.theme, [layer for layer in scene if layer.is_on_map]
        size = min(area.width / 4 / maze.cols, area.height / 3.6 / maze.rows)
        size = int(size) if size >= 2 else size
        rect = Rect(0, 0, max(2, maze.cols * size), max(2, maze.rows * size))
        small = View((0, 0, *rect.size), size, 0, 0, range(maze.rows), range(maze.cols))
        if (shows := ([layer.still(False) for layer in layers], small, theme)) != self._map_shows:
            self._map_shows, self._map = shows, pygame.Surface(rect.size, depth=32)
            self._map.fill(theme.background)
            for layer in layers:
                layer.draw_far(Easel(self._map, small, theme))

        inside, edge = area.inflate(-canvas.px(20), -canvas.px(20)), canvas.px(10)
        rect.topright = inside.topright
        if rect.inflate(6 * view.size, 6 * view.size).collidepoint(view.point(*focus)):
            rect.bottomleft = inside.bottomleft
        canvas.edged_box(rect.inflate(edge, edge), theme.background, theme.faint, 6)
        canvas.surface.blit(self._map, rect)
        small = small._replace(x=rect.x, y=rect.y)
        seen = Rect(small.point(view.rows[0] - 0.5, view.cols[0] - 0.5), (0, 0))
        seen.size = max(3, int(len(view.cols) * size)), max(3, int(len(view.rows) * size))
        pygame.draw.rect(canvas.surface, theme.text, seen, 1)
        dot = disc(canvas.px(7), theme.ball)
        canvas.surface.blit(dot, dot.get_rect(center=small.point(*focus)))


def moved_cursor(grid: Grid, cursor: Cell, way: Direction) -> Cell:
    beside = grid.beside(cursor, way)
    return cursor if beside is None else beside
