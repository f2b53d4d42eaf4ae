"""What changes in a maze seen close: marks, thread, hint, keys and doors."""

import math
import re
from collections.abc import Iterator
from itertools import compress

import pygame

from game.maze import WALL, Direction, Position
from game.render import sprites
from game.render.backdrop import SMALLEST_NUMBERED
from game.render.camera import View
from game.render.scene import Scene
from game.render.text import MONO, Font, rendered
from game.render.theme import Colour, Theme, mix
from game.solver.marks import DEAD, ORIGIN, ROUTE, THREAD, WAY_IN

_ITEM = re.compile(rb"[^#.]")
_NEAR_DOTS = 10


def draw(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    if scene.visits:
        _draw_heat(surface, scene, view, theme)
    if scene.marks:
        _draw_marks(surface, scene, scene.marks, view, theme)
    if scene.visits and view.cell >= SMALLEST_NUMBERED:
        _draw_counts(surface, scene, view, theme)
    _draw_items(surface, scene, view, theme)
    if scene.dots:
        cell = int(view.cell)
        for position, x, y in _set_in(scene.dots, scene, view):
            nearness = max(0, _NEAR_DOTS + scene.first_dot - scene.dot_numbers[position])
            surface.blit(sprites.hint_dot(theme, cell, nearness), (x, y))


def thread_colour(scene: Scene, theme: Theme) -> Colour:
    if scene.is_route:
        return theme.route
    return theme.thread if scene.is_search else mix(theme.floor, theme.thread, 0.72)


def _set_in(data: bytearray, scene: Scene, view: View) -> Iterator[tuple[Position, int, int]]:
    """Each position on screen whose byte is not 0, and the corner of its cell."""
    cell, cols, clear = int(view.cell), view.cols, bytes(len(view.cols))
    for layer in scene.layers:
        for row in view.rows:
            first, y = layer + row * scene.maze.cols, view.y + row * cell
            if (line := data[first + cols.start : first + cols.stop]) != clear:
                for col in compress(cols, line):
                    yield first + col, view.x + col * cell, y


def _draw_marks(
    surface: pygame.Surface, scene: Scene, marks: bytearray, view: View, theme: Theme
) -> None:
    maze, cell = scene.maze, int(view.cell)
    pattern_at, patterns = maze.table
    cross = sprites.dead_end(theme, cell)
    inset = (cell - cross.get_width()) // 2
    # A dead end blocks only the calls that hold the same keys.
    blocking = (
        range(maze.positions) if scene.all_layers else range(scene.layer, scene.layer + maze.size)
    )
    ball, colour = scene.ball, thread_colour(scene, theme)
    not_reached = ball.target if ball and ball.paying_out and ball.share < 1 else None
    crosses, threads = [], []
    pieces: dict[tuple[int, int | None], pygame.Surface] = {}
    for position, x, y in _set_in(marks, scene, view):
        if (mark := marks[position]) == DEAD:
            if position in blocking:
                crosses.append((cross, (x + inset, y + inset)))
            continue
        if position == not_reached:
            continue
        moves = patterns[pattern_at[position]]
        ways_on: list[int | None] = [
            way
            for way, move in enumerate(moves)
            if move
            and marks[position + move] in (THREAD | way, ROUTE | way)
            and position + move != not_reached
        ]
        if mark & ROUTE and not ways_on and position not in maze.exit_positions:
            # An exit keeps only the last way in to it, though `mark` may come by several.
            ways_on = [w for w, move in enumerate(moves) if position + move in maze.exit_positions]
        if maze.twins and position % maze.size in maze.twins:
            mark = mark & ~WAY_IN | ORIGIN
        for way_on in ways_on or [None]:
            if (mark, way_on) not in pieces:
                came_from = None if mark & WAY_IN == ORIGIN else mark & WAY_IN ^ 1
                ink, bold = (theme.route, True) if mark & ROUTE else (colour, scene.is_search)
                pieces[mark, way_on] = sprites.thread(cell, ink, bold, came_from, way_on)
            threads.append((pieces[mark, way_on], (x, y)))
    surface.blits(crosses + threads, False)


def _visited(scene: Scene, view: View) -> Iterator[tuple[int, int, int]]:
    for row in view.rows:
        for col in view.cols:
            if count := scene.visits[row * scene.maze.cols + col]:
                yield row, col, count


def _draw_heat(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    """Each doubling of the times that a cell was entered makes it a shade hotter."""
    cell = int(view.cell)
    heats = [
        mix(theme.floor, mix(theme.dead_end, theme.danger, n / 12), 0.16 + n / 30)
        for n in range(13)
    ]
    for row, col, count in _visited(scene, view):
        picture = sprites.tile(cell, heats[min(12, int(math.log2(count)))])
        surface.blit(picture, (view.x + col * cell, view.y + row * cell))


def _draw_counts(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    """In the corner of each cell, clear of the thread where there is room."""
    font = Font(MONO, max(10, round(view.cell * 0.3)))
    for row, col, count in _visited(scene, view):
        short = (
            count
            if count < 1000
            else f"{count // 1000}k"
            if count < 10**6
            else f"{count // 10**6}M"
        )
        number = rendered(font, str(short), theme.text)
        surface.blit(number, view.point(row - 0.46, col - 0.42))


def _draw_items(surface: pygame.Surface, scene: Scene, view: View, theme: Theme) -> None:
    maze, cell, held = scene.maze, int(view.cell), scene.maze.held(scene.keys_at)
    if scene.start is not None:
        ring = sprites.item(theme, cell, "S")
        surface.blit(ring, ring.get_rect(center=view.point(*maze.row_col(scene.start))))
    for row in view.rows:
        first = row * maze.cols
        for found in _ITEM.finditer(scene.cells, first + view.cols.start, first + view.cols.stop):
            symbol, middle = found[0].decode(), view.point(row, found.start() - first)
            if symbol == "S" and scene.start is not None:
                continue
            is_used = symbol.lower() in held
            if symbol in maze.keys.upper() and not is_used:
                _draw_bars(surface, scene, found.start(), middle, cell, theme.key_colour(symbol))
            picture = sprites.item(theme, cell, symbol, is_used)
            surface.blit(picture, picture.get_rect(center=middle))


def _draw_bars(
    surface: pygame.Surface,
    scene: Scene,
    door: int,
    middle: tuple[int, int],
    cell: int,
    ink: Colour,
) -> None:
    """A locked door reaches to the walls on either side."""
    for way in Direction:
        if (near := scene.maze.beside(door, way)) is not None and scene.cells[near] == WALL:
            down, right = way.shift
            end = middle[0] + round(0.78 * cell * right), middle[1] + round(0.78 * cell * down)
            pygame.draw.line(surface, ink, middle, end, max(2, cell // 5))
