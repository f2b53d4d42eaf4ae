"""What stays still in a maze seen close: floor, flood, walls and darkness."""

import pygame

from game.jobs import checkpoint
from game.maze import WALL, Maze
from game.render import sprites
from game.render.camera import View
from game.render.flat import flood_colour
from game.render.scene import Scene
from game.render.shapes import disc
from game.render.text import MONO, Font, rendered
from game.render.theme import Theme, mix

_IS_WALL = bytes(code == WALL for code in range(256))
_FOG = bytes([255, 165, *range(253, -1, -1)])  # by brightness: never seen, remembered, lit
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
    """Inside a frame the floor ends under its walls. With none, the grid's edge is drawn."""
    maze, cell, cells = scene.maze, int(view.cell), scene.maze.cells
    sides = cells[: maze.cols], cells[-maze.cols :], cells[:: maze.cols], cells[:: -maze.cols]
    is_framed = all(side.count(WALL) >= max(2, len(side) - 2, len(side) * 0.6) for side in sides)
    floor = pygame.Rect(view.x, view.y, maze.cols * cell, maze.rows * cell)
    bounds = pygame.Rect(view.area).inflate(2 * cell, 2 * cell)
    colour = theme.lamplight if scene.brightness else theme.floor
    if is_framed:
        surface.fill(colour, floor.inflate(-cell, -cell).clip(view.area))
    else:
        pygame.draw.rect(surface, colour, floor.clip(bounds), border_radius=cell // 4)
        pygame.draw.rect(surface, theme.faint, floor.clip(bounds), 2, border_radius=cell // 4)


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
        return int.from_bytes(line.translate(_IS_WALL)) << spare_right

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
