"""Draw a scene. The window, the menus' pictures and the exports all come through here."""

import pygame

from game.render import action, backdrop, flat, sprites
from game.render.camera import SMALLEST_DETAILED, View
from game.render.scene import Scene
from game.render.shapes import glow
from game.render.theme import Theme
from game.solver.marks import THREAD

MOST_DETAILED_CELLS = 12_000  # more than this on screen would not fit in a frame
_SMALLEST_BALL = 9


class Painter:
    """Keeps the last backdrop, which changes far less often than what is on it."""

    def __init__(self, most_detailed_cells: float = MOST_DETAILED_CELLS) -> None:
        self._most_detailed_cells = most_detailed_cells
        self._backdrop = pygame.Surface((0, 0))
        self._shows: tuple[object, ...] = ()
        self._is_kept = False

    def draw(self, surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
        on_screen = len(view.rows) * len(view.cols)
        is_close = view.cell >= SMALLEST_DETAILED and on_screen <= self._most_detailed_cells
        clip, area = surface.get_clip(), pygame.Rect(view.area)
        surface.set_clip(area.clip(clip))
        flood = (scene.reach, scene.flooded, scene.layer) if is_close and scene.reach else None
        shows = (scene.maze, flood, scene.looks, view, theme)
        if shows == self._shows and self._is_kept:
            surface.blit(self._backdrop, area)
        else:
            surface.fill(theme.background, area)
            (backdrop.draw if is_close else flat.draw_backdrop)(surface, scene, view, theme)
            # While the view scrolls a copy would never be used, so wait for it to hold still.
            self._is_kept = (shows == self._shows or not is_close) and surface.get_clip() == area
            if self._is_kept:
                self._backdrop = surface.subsurface(area).copy()
            self._shows = shows
        (action.draw if is_close else flat.draw_action)(surface, scene, view, theme)
        _draw_ball(surface, scene, view, theme, is_close)
        for cell in scene.framed:
            frame = sprites.frame(max(10, int(view.cell)), theme.text)
            surface.blit(frame, frame.get_rect(center=view.point(*scene.maze.row_col(cell))))
        surface.set_clip(clip)


def _draw_ball(
    surface: pygame.Surface, scene: Scene, view: View, theme: Theme, is_close: bool
) -> None:
    if (leg := scene.ball) is None:
        return
    (row, col), size = leg.place(scene.maze)
    middle = view.point(row + scene.nudge[0], col + scene.nudge[1])
    anchor = leg.origin if leg.paying_out else leg.target
    if is_close and leg.share < 1 and size == 1 and scene.marks and scene.marks[anchor] & THREAD:
        width = sprites.thread_width(int(view.cell), scene.is_search)
        loose = pygame.Rect(middle, (0, 0)).union(view.point(*scene.maze.row_col(anchor)), (0, 0))
        surface.fill(action.thread_colour(scene, theme), loose.inflate(width, width))
    full = max(_SMALLEST_BALL, round(view.cell * 0.86))
    halo = glow(round(2.6 * full), theme.thread, 130)
    surface.blit(halo, halo.get_rect(center=middle))
    turn = round((row + col) * 4) % sprites.BALL_TURNS
    ball = sprites.ball(theme, max(2, full * round(6 * size) // 6), turn)
    surface.blit(ball, ball.get_rect(center=middle))
