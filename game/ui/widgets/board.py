"""The maze on a screen: its camera, and the small map for when not all of it shows."""

import re

import pygame
from pygame import Rect

from game.maze import Cell, Direction, Grid, Maze, Place
from game.render.camera import Camera
from game.render.canvas import Canvas
from game.render.layers.actors import Figure
from game.render.layers.gates import Landing
from game.render.layers.layer import Easel
from game.render.layers.things import Items
from game.render.painter import Painter
from game.render.panels.rulers import draw_rulers, inside_rulers
from game.render.scenes import Scene
from game.render.shapes import disc, scrim
from game.render.stills import Stills
from game.render.view import Copy, View
from game.render.zoom import around
from game.strings import say
from game.ui.widgets.whereabouts import draw_whereabouts, split_for_whereabouts

_SPILL = 10  # pixels at 1280×720: shadows and lights fall this far outside the maze's area
_FADE = 22  # the same: a maze that runs on fades away over so much, above and below its area
_MOST_CELLS_WITH_LANDMARKS = 2500


class Board:
    seconds_for_pictures = 0.003  # in each frame
    stills = Stills()  # shared, since one screen's picture can stand in for the next one's

    def __init__(self, camera: Camera | None = None) -> None:
        self.camera = camera or Camera()
        self.has_numbers = False
        self.footnote = ""  # the key of some words to show at its foot
        self.view: View | None = None  # as it was last drawn
        self._area = Rect(0, 0, 0, 0)
        self._painter = Painter(self.stills)
        self._outer_painter = Painter()
        self._map = pygame.Surface((0, 0))
        self._map_shows: object = None

    def cell_at(self, pixel: tuple[int, int], grid: Grid) -> Cell | None:
        return self.camera.focus.cell_at(pixel, grid) if self._area.collidepoint(pixel) else None

    def offset_of(self, pixel: tuple[int, int], place: Place) -> tuple[int, int] | None:
        """Return how many cells down and right of a place a pixel is, in that place's copy."""
        if not self.view:
            return None
        copy = self.view.copy_at(place.boxes)
        maze = self.view.maze
        beyond_gates = 2 * copy.size if place.boxes else 0
        near = copy.rect(0, 0, maze.rows, maze.cols).clip(self._area)
        if not near.inflate(beyond_gates, beyond_gates).collidepoint(pixel):
            return None
        row, col = copy.row_col_at(pixel)
        return int(row - place.row), int(col - place.col)

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        maze: Maze,
        scene: Scene,
        ball: Place,
        bleeds: bool = False,
    ) -> None:
        """Draw a scene. If it `bleeds`, it fills the window, and fades out towards the words."""
        if self.has_numbers:
            if bleeds:
                canvas.clear()
            area = inside_rulers(canvas, area, maze)
            bleeds = False
        bleed = area.inflate(canvas.px(_SPILL), canvas.px(_SPILL))
        if bleeds:
            bleed = Rect(0, area.top, canvas.rect.width, area.height).inflate(
                0, 2 * canvas.px(_FADE)
            )
        view = self.view = self.camera.look(maze, area, canvas.scale, ball, bleed.clip(canvas.rect))
        self._area = area
        canvas.is_unfinished |= not self._painter.draw(
            canvas.surface, scene, view, canvas.theme, canvas.background, self.seconds_for_pictures
        )
        size = min(max(view.copy_at(ball.boxes).size, 20), area.height // 4)
        canvas.ball = Rect(view.pixel_of(ball), (0, 0)).inflate(size, size)
        canvas.keep_clear += _landmarks(view, area)
        if bleeds:
            _draw_top_and_foot(canvas, view)
        if not view.shows_all:
            self._draw_map(canvas, area, scene, view, ball)
        if self.footnote:
            _draw_footnote(canvas, area, say(self.footnote))
        if self.has_numbers:
            draw_rulers(canvas, self.camera.focus, area, ball)

    def draw_with_boxes(
        self,
        canvas: Canvas,
        area: Rect,
        maze: Maze,
        scene: Scene,
        ball: Place,
        bleeds: bool = False,
    ) -> None:
        """Draw the maze and, if it has boxes, the panel that says which ones the ball is in."""
        board, panel = split_for_whereabouts(canvas, area, maze)
        self.draw(canvas, board, maze, scene, ball, bleeds)
        if maze.boxes:
            room = draw_whereabouts(canvas, panel, maze, ball.boxes)
            rings = (layer for layer in scene if isinstance(layer, Landing))
            if way_out := next((it for it in rings if it.place.boxes == ball.boxes[:-1]), None):
                self._draw_outer_copy(canvas, room, maze, scene, way_out)

    def _draw_outer_copy(
        self, canvas: Canvas, room: Rect, maze: Maze, scene: Scene, landing: Landing
    ) -> None:
        """Draw a small picture of the copy that a gate leads out to, since little of that shows."""
        pad = canvas.px(7)
        head = canvas.px(27)
        size = min((room.width - 2 * pad) / maze.cols, (room.height - head - pad) / maze.rows)
        if size < 1:
            return
        size = int(size) if size >= 3 else size
        card = Rect(room.topleft, (room.width, head + maze.rows * size + pad))
        rect = Rect(0, card.top + head, maze.cols * size, maze.rows * size)
        rect.centerx = card.centerx
        theme = canvas.theme
        canvas.edged_box(card, theme.panel, theme.raised, 12)
        words_at = card.centerx, card.top + head * 11 // 20
        canvas.text(say("panel.comes_out"), canvas.small, theme.text, center=words_at)
        copy = Copy(rect.x, rect.y, size, size, landing.place.boxes)
        view = View(maze, (*rect.topleft, *rect.size), copy, usual_size=size)
        still = [it for it in scene if it.still(True) is not None or isinstance(it, Items)]
        figures = [layer for layer in scene if isinstance(layer, Figure)]
        self._outer_painter.draw(canvas.surface, [*still, *figures, landing], view, theme)
        canvas.keep_clear.append(card)

    def _draw_map(self, canvas: Canvas, area: Rect, scene: Scene, view: View, ball: Place) -> None:
        theme = canvas.theme
        maze = view.maze
        layers = [layer for layer in scene if layer.is_on_map]
        size = min(area.width / 5 / maze.cols, area.height / 4.2 / maze.rows)
        size = int(size) if size >= 2 else size
        rect = Rect(0, 0, max(2, maze.cols * size), max(2, maze.rows * size))
        copy = Copy(0, 0, size, size, (), range(maze.rows), range(maze.cols))
        small = View(maze, (0, 0, *rect.size), copy)
        if (shows := ([layer.still(False) for layer in layers], small, theme)) != self._map_shows:
            self._map_shows = shows
            self._map = pygame.Surface(rect.size, depth=32)
            self._map.fill(theme.background)
            for layer in layers:
                layer.draw_far(Easel(self._map, small, copy, theme))

        inside = area.inflate(-canvas.px(20), -canvas.px(20))
        edge = canvas.px(10)
        focus = self.camera.focus
        rect.bottomright = inside.bottomright
        if rect.inflate(4 * focus.size, 4 * focus.size).collidepoint(canvas.ball.center):
            rect.bottomleft = inside.bottomleft
        canvas.edged_box(rect.inflate(edge, edge), theme.background, theme.faint, 6)
        canvas.surface.blit(self._map, rect)
        copy = copy._replace(x=rect.x, y=rect.y)
        seen = copy.rect(focus.rows.start, focus.cols.start, focus.rows.stop, focus.cols.stop)
        pygame.draw.rect(
            canvas.surface, theme.quiet, (seen.topleft, [max(3, it) for it in seen.size]), 1
        )
        dot = disc(canvas.px(7), theme.ball)
        canvas.surface.blit(dot, dot.get_rect(center=copy.point(ball.row, ball.col)))


def _landmarks(view: View, area: Rect) -> list[Rect]:
    """Return the gates, boxes and things of the copy in view, which no message should cover."""
    maze = view.maze
    if maze.size > _MOST_CELLS_WITH_LANDMARKS:
        return []
    things = (found.start() for found in re.finditer(rb"[A-Za-z0-9]", maze.cells))
    places = map(maze.row_col, [*things, *(gate for gate, _ in maze.gates)])
    rects = [view.focus.rect(row, col, row + 1, col + 1) for row, col in places]
    rects += [
        view.focus.inside(maze, box).rect(0, 0, maze.rows, maze.cols)
        for box in range(len(maze.boxes))
    ]
    return [rect for rect in rects if rect.colliderect(area)]


def _draw_footnote(canvas: Canvas, area: Rect, words: str) -> None:
    pad = canvas.px(8)
    strip = Rect(0, 0, min(canvas.small.width(words) + 2 * pad, area.width), canvas.px(22))
    strip.midbottom = area.centerx, area.bottom + canvas.px(4)
    canvas.box(strip, canvas.theme.panel, 6)
    canvas.text(words, canvas.small, canvas.theme.quiet, strip.width - 2 * pad, center=strip.center)


def _draw_top_and_foot(canvas: Canvas, view: View) -> None:
    """Draw the background above and below a view, with a soft edge where the maze runs on."""
    area = Rect(view.area)
    whole = view.outermost.rect(0, 0, view.maze.rows, view.maze.cols)
    for strip in around(area, canvas.rect):
        canvas.surface.blit(canvas.background, strip, strip)
    height = min(canvas.px(_FADE + 12), area.height)
    for top, is_top in (area.top, True), (area.bottom - height, False):
        runs_on = whole.top < area.top if is_top else whole.bottom > area.bottom
        if runs_on or not view.shows_all:
            edge = 0, top, area.width, height
            canvas.surface.blit(scrim(canvas.background, edge, is_top), edge)


def moved_cursor(grid: Grid, cursor: Cell, way: Direction) -> Cell:
    beside = grid.beside(cursor, way)
    return cursor if beside is None else beside
