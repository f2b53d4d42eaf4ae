"""The gates of a maze with boxes, the light that falls from them, and the names of the boxes."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache
from itertools import product

import pygame

from game.maze import WALL, Cell, Direction, Place
from game.maze.boxes import LETTERS, Box
from game.play.sight import Sight
from game.render.art import puzzle_sprites, sprites
from game.render.layers.layer import LARGEST_SPRITE, AnyDistance, Easel, whole_pixels
from game.render.shapes import paint, rounded
from game.render.theme import LIGHT, Colour, mix
from game.render.view import Copy
from game.strings import language, say

_SMALLEST_GATE, _SMALLEST_MARKED = 2.5, 14  # pixels a cell
_SMALLEST_NAME, _SMALLEST_RING, _SMALLEST_LID = 17, 20, 8  # pixels
_MOST_GATES, _LONGEST_BEAM = 200, 1200  # pixels, for the second
_BEAM_LENGTH, _MOST_BEAM_PARTS = 0.8, 184


@dataclass
class Gates(AnyDistance):
    sight: Sight | None = None

    def still(self, is_close: bool) -> Hashable:
        return "gates", language()

    def draw(self, easel: Easel) -> None:
        maze = easel.maze
        copy = easel.copy
        seen = [
            (number, *it)
            for number, it in enumerate(maze.gates[:_MOST_GATES])
            if not self.sight or self.sight.brightness[it[0]]
        ]
        # The light is drawn with the copy that it falls on, so that it lies under the things there.
        for inner in (copy.inside(maze, box) for box in maze.open_boxes(copy.boxes)):
            for number, gate, side in seen if _shows_gates(inner) else ():
                _draw_beam(easel, inner, gate, side, _colour_of(easel, number))
        for box in () if maze.open_boxes(copy.boxes) else maze.boxes:
            _draw_lid(easel, box)
        if not _shows_gates(copy):
            return
        for number, gate, side in seen:
            _draw_gate(easel, number, gate, side)
        if len(maze.boxes) > 1 and copy.boxes and copy.boxes[:-1] == easel.view.focus.boxes:
            _draw_name(easel)


@dataclass
class Landing(AnyDistance):
    """A ring on the cell where the ball would come out of a gate."""

    place: Place
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        own = easel.at(self.place.boxes)
        size = min(max(own.size * 1.9, _SMALLEST_RING), max(easel.size * 0.9, _SMALLEST_RING))
        own.put(sprites.landing(easel.theme, whole_pixels(size)), self.place.row, self.place.col)


def _draw_gate(easel: Easel, number: int, gate: Cell, side: Direction) -> None:
    """Draw a gate's mark, and its sill. One of the outermost maze has bars, as it leads nowhere."""
    copy = easel.copy
    row, col = easel.maze.row_col(gate)
    down, right = side.shift
    colour = mix(_colour_of(easel, number), easel.theme.background, easel.fading)
    if copy.boxes:
        thick = max(2, round(copy.size * 0.06) * 2)
        sill = easel.cell(row, col)
        sill.size = (thick, sill.height) if right else (sill.width, thick)
        sill.center = copy.edge(row, col, side)
        rounded(easel.surface, colour, [sill], thick // 2)
    else:
        easel.put(puzzle_sprites.bars(easel.stone, easel.size, side), row, col)
    if copy.size >= _SMALLEST_MARKED:
        outwards = 0.1 if copy.boxes else -0.14
        mark = puzzle_sprites.gate_mark(colour, whole_pixels(copy.size * 0.42), number)
        easel.put(mark, row + down * outwards, col + right * outwards)


def _draw_lid(easel: Easel, box: Box) -> None:
    """Draw a box that is shut, since the copies go no deeper: a crate with a cross of planks."""
    stone = easel.stone
    rect = easel.copy.rect(box.top, box.left, box.top + box.height, box.left + box.width)
    if not rect.colliderect(easel.surface.get_clip()):
        return
    if _SMALLEST_LID <= max(rect.size) <= 2 * LARGEST_SPRITE:
        lid = puzzle_sprites.lid(stone, whole_pixels(max(rect.size)))
        easel.surface.blit(pygame.transform.scale(lid, rect.size), rect)
    else:
        paint(easel.surface, stone.side, [rect])


def _colour_of(easel: Easel, gate_number: int) -> Colour:
    """Return a gate's colour. Ice is pale in both themes, and needs the deeper ones."""
    theme = LIGHT if "ice" in easel.maze.rules else easel.theme
    return puzzle_sprites.gate_colour(theme, gate_number)


def _shows_gates(copy: Copy) -> bool:
    return _SMALLEST_GATE <= copy.size <= LARGEST_SPRITE


def _draw_beam(outer: Easel, copy: Copy, gate: Cell, side: Direction, colour: Colour) -> None:
    """Draw the light from a box's gate to the cell where the ball goes in and comes out."""
    maze = outer.maze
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
        outer.surface.blit(_beam(colour, area.size, corners), area)


@lru_cache(maxsize=32)
def _beam(
    colour: Colour, size: tuple[int, int], corners: tuple[tuple[int, int], ...]
) -> pygame.Surface:
    """Return a beam, which fades from its first two corners to the other two."""
    fine = 2 if max(size) < _MOST_BEAM_PARTS else 1  # a large one is faint, and slow to smooth
    picture = pygame.Surface((fine * size[0], fine * size[1]), pygame.SRCALPHA)
    picture.fill((*colour, 0))  # so that its edges fade to nothing, not to black
    parts = min(max(max(size), 3), _MOST_BEAM_PARTS)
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
    return pygame.transform.smoothscale(picture, size)


def _draw_name(easel: Easel) -> None:
    """Draw a box's name on its top or its bottom wall, as far from the gates as may be."""
    maze = easel.maze
    copy = easel.copy
    height = max(_SMALLEST_NAME, round(easel.view.area[3] / 36))
    words = say("panel.box", box=LETTERS[copy.boxes[-1]])
    plate = puzzle_sprites.name_plate(easel.stone, whole_pixels(height), words)
    whole = copy.rect(0, 0, maze.rows, maze.cols)
    gates = [easel.cell(*maze.row_col(gate)).inflate(4, 4) for gate, _ in maze.gates[:_MOST_GATES]]
    for row, corner in product((0, maze.rows - 1), ("midleft", "midright")):
        x = whole.left if corner == "midleft" else whole.right
        rect = plate.get_rect(**{corner: (x, copy.point(row, 0)[1])})
        for place in rect, rect.move((-1 if corner == "midleft" else 1) * rect.width // 2, 0):
            if place.width < 0.6 * whole.width and place.collidelist(gates) < 0:
                easel.surface.blit(plate, place)
                return
