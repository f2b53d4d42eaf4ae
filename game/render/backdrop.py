"""What stays still in a maze seen close: floor, flood, walls and darkness."""

import re
from functools import lru_cache

import pygame

from game.jobs import checkpoint
from game.maze import FLOOR, WALL, Maze
from game.maze.grid import IS_WALL
from game.render import sprites
from game.render.camera import View
from game.render.flat import flood_colour
from game.render.scene import Scene
from game.render.shapes import disc
from game.render.text import MONO, Font, rendered
from game.render.theme import Theme, mix

_FOG = bytes([255, 165, *range(253, -1, -1)])  # by brightness: never seen, remembered, lit
_OPEN_RUN = re.compile(rb"[^#]+")
_MOST_OUTLINED_CELLS = 5000
SMALLEST_NUMBERED = 20  # pixels a cell


def draw(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    _draw_floor(surface, scene, view, theme)
    if scene.reach:
        _draw_flood(surface, scene, view, theme)
    if scene.has_grid:
        speck = disc(max(2, int(view.cell) // 12), theme.faint)
        spots = (view.point(row, col) for row in view.rows for col in view.cols)
        surface.blits([(speck, speck.get_rect(center=spot)) for spot in spots], False)
    _draw_walls(surface, scene, view, theme)
    if scene.brightness:
        _draw_darkness(surface, scene.brightness, scene.maze, view, theme)


def _draw_floor(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    """The floor ends under the walls round it. Where there are none, the grid's edge is drawn."""
    maze, cell = scene.maze, int(view.cell)
    colour = theme.lamplight if scene.brightness else theme.floor
    is_all_floor = scene.has_grid or maze.size > _MOST_OUTLINED_CELLS
    ground = maze.cells if is_all_floor else _ground(maze)
    sides = ground[: maze.cols], ground[-maze.cols :], ground[:: maze.cols], ground[:: -maze.cols]
    whole = pygame.Rect(view.x, view.y, maze.cols * cell, maze.rows * cell)
    if any(len(side) - side.count(WALL) > max(2, len(side) // 3) for side in sides):
        shown = whole.clip(pygame.Rect(view.area).inflate(2 * cell, 2 * cell))
        pygame.draw.rect(surface, colour, shown, border_radius=cell // 4)
        pygame.draw.rect(surface, theme.faint, shown, 2, border_radius=cell // 4)
        return
    inside = whole.inflate(-cell, -cell).clip(view.area)
    if is_all_floor:
        surface.fill(colour, inside)
        return
    for row in view.rows:
        for run in _OPEN_RUN.finditer(ground, row * maze.cols, (row + 1) * maze.cols):
            corner = view.point(row - 1, run.start() % maze.cols - 1)
            surface.fill(colour, inside.clip(corner, ((len(run[0]) + 1) * cell, 2 * cell)))


@lru_cache(maxsize=4)
def _ground(maze: Maze) -> bytes:
    """The cells, with wall for the empty space round a maze that has the shape of a picture."""
    waiting = [found.start() for found in re.finditer(rb"[^#.]", maze.cells)]
    if not waiting:
        return maze.cells
    ground = bytearray([WALL]) * maze.size
    while waiting:
        if ground[cell := waiting.pop()] == WALL != maze.cells[cell]:
            ground[cell], col = FLOOR, cell % maze.cols
            waiting += [cell - 1] * (col > 0) + [cell + 1] * (col < maze.cols - 1)
            waiting += [
                near for near in (cell - maze.cols, cell + maze.cols) if 0 <= near < maze.size
            ]
    return bytes(ground)


def _draw_flood(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    assert scene.reach is not None
    cell, cols, reach = int(view.cell), scene.maze.cols, scene.reach
    tiles = [sprites.tile(cell, flood_colour(theme, 16 * n, 0.26)) for n in range(16)]
    font, ink = Font(MONO, max(9, round(cell * 0.36))), mix(theme.quiet, theme.text, 0.3)
    is_numbered = scene.shows_distances and cell >= SMALLEST_NUMBERED
    for row in view.rows:
        y, first = view.y + row * cell, row * cols
        shades = reach.shades[first + view.cols.start : first + view.cols.stop]
        for col, shade in enumerate(shades, view.cols.start):
            if 0 < shade <= scene.flooded:
                surface.blit(tiles[shade >> 4], (view.x + col * cell, y))
                if is_numbered and 0 < (ring := reach.rings[scene.layer + first + col]) <= 1000:
                    number = rendered(font, str(ring - 1), ink)
                    surface.blit(number, number.get_rect(center=view.point(row, col)))


def _draw_walls(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    """A row's walls are one long integer, so shifts give each wall its eight neighbours."""
    maze, cells, cell, count = scene.maze, scene.cells, int(view.cell), len(view.cols)
    first, last = max(view.cols.start - 1, 0), min(view.cols.stop + 1, maze.cols)
    spare_right = 8 * (view.cols.stop + 1 - last)

    def walls(row: int) -> int:
        at = row * maze.cols
        line = cells[at + first : at + last] if 0 <= row < maze.rows else b""
        return int.from_bytes(line.translate(IS_WALL)) << spare_right

    pictures: dict[int, pygame.Surface] = {}
    xs = range(view.x + view.cols.start * cell, view.x + view.cols.stop * cell, cell)
    above, here = walls(view.rows.start - 1), walls(view.rows.start)
    for row in view.rows:
        checkpoint(row / maze.rows)
        below = walls(row + 1)
        round_about = [above, below, here >> 8, here << 8]
        round_about += [above >> 8, above << 8, below >> 8, below << 8]
        codes = sum(near << bit for bit, near in enumerate(round_about)).to_bytes(count + 3)[2:-1]
        is_wall, y = here.to_bytes(count + 2)[1:-1], view.y + row * cell
        for code in set(codes) - pictures.keys():
            pictures[code] = sprites.wall(theme, cell, code)
        in_row = zip(xs, codes, is_wall, strict=True)
        surface.blits([(pictures[code], (x, y)) for x, code, wall in in_row if wall], False)
        above, here = here, below


def _draw_darkness(
    surface: pygame.Surface, brightness: bytearray, maze: Maze, view: View, theme: Theme
) -> None:
    """One pixel of fog a cell, smoothed up to size."""
    cell = int(view.cell)
    rows = [min(max(row, 0), maze.rows - 1) for row in range(view.rows[0] - 1, view.rows[-1] + 2)]
    cols = [min(max(col, 0), maze.cols - 1) for col in range(view.cols[0] - 1, view.cols[-1] + 2)]
    pixels = bytearray((*theme.background[::-1], 0)) * (len(rows) * len(cols))
    light = bytes([brightness[row * maze.cols + col] for row in rows for col in cols])
    pixels[3::4] = light.translate(_FOG)
    fog = pygame.image.frombuffer(pixels, (len(cols), len(rows)), "BGRA")
    fog = pygame.transform.smoothscale(fog, ((len(cols) - 1) * cell, (len(rows) - 1) * cell))
    surface.blit(fog, view.point(view.rows[0] - 1, view.cols[0] - 1))
