"""The gates of a maze with boxes, the light that falls from them, and the letters of the boxes."""

import math
from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

import pygame

from game.maze import WALL, Cell, Direction, Maze
from game.maze.boxes import gates
from game.play.sight import Sight
from game.render.art import puzzle_sprites
from game.render.layers.layer import LARGEST_SPRITE, AnyDistance, Easel
from game.render.shapes import rounded
from game.render.theme import Colour, mix

_SMALLEST_GATE, _SMALLEST_MARKED, _SMALLEST_BADGE = 2.5, 14, 14  # pixels
_MOST_GATES = 200
_BEAM_LENGTH, _MOST_BEAM_PARTS, _QUICK_BEAM_PARTS = 0.8, 56, 5


@dataclass
class Gates(AnyDistance):
    sight: Sight | None = None

    def still(self, is_close: bool) -> Hashable:
        return "gates"

    def draw(self, easel: Easel) -> None:
        maze, copy, theme = easel.maze, easel.copy, easel.theme
        is_minor = easel.view.is_fleeting and len(copy.boxes) > len(easel.view.focus.boxes)
        smallest = _SMALLEST_GATE * (5 if is_minor else 1)
        if not maze.boxes or not smallest <= copy.size <= LARGEST_SPRITE:
            return
        for number, (gate, side) in enumerate(_gates_of(maze)):
            if self.sight and not self.sight.brightness[gate]:
                continue
            (row, col), (down, right) = maze.row_col(gate), side.shift
            colour = mix(puzzle_sprites.gate_colour(theme, number), theme.background, easel.fading)
            if copy.boxes:
                _draw_beam(easel, gate, side, colour)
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


@lru_cache(maxsize=8)
def _gates_of(maze: Maze) -> list[tuple[Cell, Direction]]:
    return [(gate, side) for side in Direction for gate in gates(maze, side)][:_MOST_GATES]


def _draw_beam(easel: Easel, gate: Cell, side: Direction, colour: Colour) -> None:
    """It widens from the gate to the cell where the ball goes in and comes out."""
    maze, copy, outer = easel.maze, easel.copy, easel.at(easel.copy.boxes[:-1])
    landing = maze.beside(maze.boxes[copy.boxes[-1]].cell_of(maze, gate), side)
    if landing is None or maze.cells[landing] in (WALL, ord("@")):
        return
    (row, col), (to_row, to_col), (down, right) = (
        maze.row_col(gate),
        maze.row_col(landing),
        side.shift,
    )
    reach, floor = _BEAM_LENGTH - 0.5, outer.stone.floor
    near = [
        copy.point(row + down / 2 + it * abs(right), col + right / 2 + it * abs(down))
        for it in (-0.48, 0.48)
    ]
    far = [
        outer.copy.point(
            to_row + down * reach + it * abs(right), to_col + right * reach + it * abs(down)
        )
        for it in (-0.44, 0.44)
    ]
    parts = min(max(round(max(outer.copy.width, outer.copy.height) / 4), 3), _MOST_BEAM_PARTS)
    parts = min(parts, _QUICK_BEAM_PARTS) if easel.view.is_fleeting else parts
    rungs = [
        [
            (a[0] + (b[0] - a[0]) * part / parts, a[1] + (b[1] - a[1]) * part / parts)
            for a, b in zip(near, far, strict=True)
        ]
        for part in range(parts + 1)
    ]
    for part in range(parts):
        ink = mix(floor, colour, 0.72 * (1 - (part + 0.5) / parts) ** 1.5)
        for edge in (
            zip(rungs[part], rungs[part + 1], strict=True) if not easel.view.is_fleeting else ()
        ):
            pygame.draw.aaline(easel.surface, ink, *edge)
        pygame.draw.polygon(easel.surface, ink, rungs[part] + rungs[part + 1][::-1])


def _draw_badge(easel: Easel) -> None:
    """It goes on the corner that is furthest from a gate, and is too small to reach one."""
    maze, copy = easel.maze, easel.copy
    middles = [copy.point(*maze.row_col(gate)) for gate, _ in _gates_of(maze)]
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
