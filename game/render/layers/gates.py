"""The gates of a maze with boxes, the light that falls from them, and the letters of the boxes."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.maze import WALL, Cell, Direction
from game.play.sight import Sight
from game.render.art import puzzle_sprites
from game.render.layers.layer import LARGEST_SPRITE, AnyDistance, Easel
from game.render.shapes import rounded
from game.render.theme import Colour, mix
from game.render.view import Copy, View

_SMALLEST_GATE, _SMALLEST_MARKED, _SMALLEST_BADGE = 2.5, 14, 14  # pixels
_MOST_GATES, _LONGEST_BEAM = 200, 1200  # pixels, for the second
_BEAM_LENGTH, _MOST_BEAM_PARTS, _QUICK_BEAM_PARTS = 0.8, 56, 5


@dataclass
class Gates(AnyDistance):
    sight: Sight | None = None

    def still(self, is_close: bool) -> Hashable:
        return "gates"

    def draw(self, easel: Easel) -> None:
        maze = easel.maze
        copy = easel.copy
        theme = easel.theme
        seen = [
            (number, *it)
            for number, it in enumerate(maze.gates[:_MOST_GATES])
            if not self.sight or self.sight.brightness[it[0]]
        ]
        # The light is drawn with the copy that it falls on, so that it lies under the things there.
        for inner in (copy.inside(maze, box) for box in range(len(maze.boxes))):
            for number, gate, side in seen if _shows_gates(easel.view, inner) else ():
                _draw_beam(easel, inner, gate, side, puzzle_sprites.gate_colour(theme, number))
        if not _shows_gates(easel.view, copy):
            return
        for number, gate, side in seen:
            row, col = maze.row_col(gate)
            down, right = side.shift
            colour = mix(puzzle_sprites.gate_colour(theme, number), theme.background, easel.fading)
            thick = max(2, round(copy.size * 0.06) * 2)
            sill = easel.cell(row, col)
            sill.size = (thick, sill.height) if right else (sill.width, thick)
            sill.center = copy.edge(row, col, side)
            rounded(easel.surface, colour, [sill], thick // 2)
            if copy.size >= _SMALLEST_MARKED:
                mark = puzzle_sprites.gate_mark(colour, easel.in_steps(copy.size * 0.42), number)
                easel.put(mark, row + down * 0.1, col + right * 0.1)
        if copy.boxes and len(maze.boxes) > 1:
            _draw_badge(easel)


def _shows_gates(view: View, copy: Copy) -> bool:
    is_minor = view.is_fleeting and len(copy.boxes) > len(view.focus.boxes)
    return _SMALLEST_GATE * (5 if is_minor else 1) <= copy.size <= LARGEST_SPRITE


def _draw_beam(outer: Easel, copy: Copy, gate: Cell, side: Direction, colour: Colour) -> None:
    """Draw the light from a box's gate to the cell where the ball goes in and comes out."""
    maze = outer.maze
    is_quick = outer.view.is_fleeting
    landing = maze.beside(maze.boxes[copy.boxes[-1]].cell_of(maze, gate), side)
    if landing is None or maze.cells[landing] in (WALL, ord("@")):
        return
    down, right = side.shift

    def rung(within: Copy, cell: Cell, ahead: float, half: float) -> list[tuple[int, int]]:
        row, col = maze.row_col(cell)
        y, x = row + down * ahead, col + right * ahead
        return [within.point(y + it * abs(right), x + it * abs(down)) for it in (-half, half)]

    ends = rung(copy, gate, 0.5, 0.48) + rung(outer.copy, landing, _BEAM_LENGTH - 0.5, 0.44)
    area = pygame.Rect(ends[0], (1, 1)).unionall([pygame.Rect(it, (1, 1)) for it in ends])
    if area.colliderect(outer.surface.get_clip()) and max(area.size) < _LONGEST_BEAM:
        corners = tuple((x - area.x, y - area.y) for x, y in ends)
        outer.surface.blit(_beam(colour, area.size, corners, is_quick), area)


@lru_cache(maxsize=32)
def _beam(
    colour: Colour, size: tuple[int, int], corners: tuple[tuple[int, int], ...], is_quick: bool
) -> pygame.Surface:
    """Return a beam, which fades from its first two corners to the other two."""
    fine = 1 if is_quick else 2
    picture = pygame.Surface((fine * size[0], fine * size[1]), pygame.SRCALPHA)
    if not is_quick:
        picture.fill((*colour, 0))  # so that its edges fade to nothing, not to black
    parts = min(max(max(size) // 4, 3), _QUICK_BEAM_PARTS if is_quick else _MOST_BEAM_PARTS)
    rungs = [
        [
            (fine * (x + (to_x - x) * part / parts), fine * (y + (to_y - y) * part / parts))
            for (x, y), (to_x, to_y) in zip(corners[:2], corners[2:], strict=True)
        ]
        for part in range(parts + 1)
    ]
    for part in range(parts):
        ink = *colour, round(184 * (1 - (part + 0.5) / parts) ** 1.5)
        pygame.draw.polygon(picture, ink, rungs[part] + rungs[part + 1][::-1])
    return picture if is_quick else pygame.transform.smoothscale(picture, size)


def _draw_badge(easel: Easel) -> None:
    """Draw a box's letter on the corner that is furthest from a gate."""
    maze = easel.maze
    copy = easel.copy
    middles = [copy.point(*maze.row_col(gate)) for gate, _ in maze.gates[:_MOST_GATES]]
    corners = [copy.point(row, col) for row in (0, maze.rows - 1) for col in (0, maze.cols - 1)]
    rooms = [min((math.dist(it, gate) for gate in middles), default=math.inf) for it in corners]
    wanted = min(copy.size * min(maze.rows, maze.cols) / 5, easel.view.area[3] / 17)
    if copy.boxes[:-1] == easel.view.focus.boxes:  # the boxes that can be entered next
        wanted = max(wanted, easel.view.area[3] / 30, _SMALLEST_BADGE)
    corner, room = max(
        zip(corners, rooms, strict=True), key=lambda it: min(it[1], wanted + copy.size)
    )
    if (side := min(wanted, 2 * room - 1.5 * max(copy.width, copy.height))) >= _SMALLEST_BADGE:
        stone = easel.stone
        easel.put_at(
            puzzle_sprites.badge(stone.wall, stone.joint, easel.in_steps(side), copy.boxes[-1]),
            corner,
        )
