"""The walls, with a lit top, a side and a shadow. They are thin, or blocks that fill a cell."""

import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pygame import Rect

from game.jobs import checkpoint
from game.maze import WALL, Direction, Maze
from game.maze.grid import IS_WALL
from game.play.sight import Sight
from game.render.art import sprites
from game.render.band import Band, band_of, meander, rosette, side_of
from game.render.layers import far
from game.render.layers.layer import Easel, Layer, whole_pixels
from game.render.shapes import Bounds, rounded
from game.render.theme import WHITE, Colour, Stone, Theme, mix, stone_of
from game.render.view import Copy

Bar = tuple[int, int, int, int]  # its first row and column, and its last

_THIN, _PILLAR, _BLOCK_RADIUS = 0.42, 0.66, 0.15  # of a cell
_DROP = 0.11  # of a cell: how much of a wall's side shows
_LIT_EDGE = 0.022
# Each coat of a shadow: how dark it is, and how far it reaches.
_SHADOW = (0.25, 1), (0.6, 0.65), (1, 0.3)
_RUN, _LONG_RUN = re.compile(b"\1+"), re.compile(b"\1\1+")
_MOST_COMPARED = 40  # bars
_SMALLEST_SHADED, _SMALLEST_MEANDER = 12, 11  # pixels


@dataclass
class Walls(Layer):
    sight: Sight | None = None
    is_whole: bool = False  # every cell of the border is drawn, and no band
    are_blocks: bool = False  # as they always are in a maze with rules
    is_on_map = True

    def still(self, is_close: bool) -> Hashable:
        return self.is_whole, self.are_blocks, self.sight, self.sight and self.sight.looks

    def draw(self, easel: Easel) -> None:
        maze = easel.maze
        clip = easel.surface.get_clip()
        copy = easel.copy.seen_in(maze, clip, 2)
        is_thin = not (self.are_blocks or maze.rules)
        band = None if self.is_whole or self.sight else band_of(maze)
        lines = _wall_lines(maze, self.sight.known if self.sight else maze.cells, copy)
        strips = list(_strips(maze, copy, band)) if band else []
        rects = _rects(maze, copy, lines, is_thin, band) if copy.rows and copy.cols else []
        rects += [rect for _, rect in strips]
        radius = _radius(easel, is_thin, band)
        spare = 4 * radius + copy.size
        near = clip.inflate(spare, spare)
        coats = _Coats(easel, [cut for rect in rects if (cut := rect.clip(near))], radius)
        lift = 0 if is_thin else coats.drop // 2
        coats.draw_shadow()
        coats.draw_stone(lift, list(_slants(copy, lines)) if is_thin else [])
        if band:
            _decorate(easel, easel.stone, band, strips, lift)

    def draw_far(self, easel: Easel) -> None:
        is_texture = easel.copy.size < 1.5 and not easel.copy.boxes  # too fine to read as walls
        inner = stone_of(easel.theme, (*easel.copy.boxes, 0), easel.fading)
        palette = _palette(
            easel.theme,
            easel.stone._replace(floor=easel.floor),
            inner.side,
            is_texture,
            bool(self.sight),
            bool(easel.copy.boxes),
        )
        far.blend(easel, easel.maze, self.sight.known if self.sight else easel.maze.cells, palette)


class _Coats:
    """The same rounded rectangles, painted in several colours that each lie a little higher."""

    def __init__(self, easel: Easel, rects: list[Rect], radius: int) -> None:
        self._easel = easel
        self._rects = rects
        self._radius = radius
        size = easel.copy.size
        self.drop = max(1, round(size * _DROP))
        self._is_shaded = size >= _SMALLEST_SHADED
        # Only the rims of the lower coats will show, so only those are painted.
        self._rim = rim = 2 * radius + 2 * self.drop
        self._feet = [(x, y + h - min(h, rim), w, min(h, rim)) for x, y, w, h in rects]

    def draw_shadow(self) -> None:
        if not self._is_shaded or self._easel.fading:
            return
        stone = self._easel.stone
        rim = self._rim
        flanks = [(x + w - min(w, rim), y, min(w, rim), h) for x, y, w, h in self._rects if h > rim]
        for darkness, reach in _SHADOW:
            colour = mix(mix(stone.floor, stone.joint, 0.5), stone.shadow, darkness)
            right = round(self.drop * reach * 0.7)
            down = round(self.drop * (0.5 + 0.9 * reach))
            self._coat(colour, self._feet + flanks, right, down)

    def draw_stone(self, lift: int, slants: list[tuple[float, float, int]]) -> None:
        """Draw the side, the lit edge and the top. `lift` raises them all by so many pixels."""
        easel = self._easel
        stone = easel.stone
        coats: list[tuple[Colour, Sequence[Bounds], int]] = [(stone.side, self._feet, self.drop)]
        if self._is_shaded:
            heads = [(x, y, w, min(h, self._rim)) for x, y, w, h in self._rects]
            coats.append((stone.lit, heads, -max(1, round(easel.copy.size * _LIT_EDGE))))
        for colour, parts, down in [*coats, (stone.wall, self._rects, 0)]:
            self._coat(colour, parts, 0, down - lift)
            for row, col, slope in slants:
                lowered = row + (down - lift) / easel.copy.size
                easel.put(sprites.slant(colour, easel.size, slope), lowered, col)

    def _coat(self, colour: Colour, parts: Iterable[Bounds], right: int, down: int) -> None:
        moved = [(x + right, y + down, w, h) for x, y, w, h in parts]
        rounded(self._easel.surface, colour, moved, self._radius)
        checkpoint()


def _wall_lines(maze: Maze, cells: bytes | bytearray, copy: Copy) -> list[bytes]:
    """Return the rows that are on screen, with 1 for a wall and 0 for anything else."""
    firsts = (row * maze.cols + copy.cols.start for row in copy.rows)
    return [bytes(cells[first : first + len(copy.cols)]).translate(IS_WALL) for first in firsts]


def _radius(easel: Easel, is_thin: bool, band: Band | None) -> int:
    """Return the radius of the walls' corners, in pixels."""
    size = easel.copy.size
    radius = round(size * _THIN / 2) if is_thin else whole_pixels(size * _BLOCK_RADIUS)
    return min(radius, int((band.inner - band.outer) * size / 2)) if band else radius


@lru_cache(maxsize=64)
def _bars(lines: tuple[bytes, ...]) -> list[Bar]:
    """Return rectangles that cover the walls. They overlap, so only outer corners show as round."""
    width = len(lines[0])
    whole = b"".join(lines)
    numbers = [int.from_bytes(line) for line in lines]
    bars = []
    for row, (above, here, below) in enumerate(
        zip([0, *numbers], numbers, [*numbers[1:], 0], strict=False)
    ):
        alone = (here & ~(above | below)).to_bytes(width)
        for run in _RUN.finditer(lines[row]):
            if len(run[0]) > 1 or alone[run.start()]:
                bars.append((row, run.start(), row, run.end() - 1))
        for run in _LONG_RUN.finditer((here & below).to_bytes(width)):
            bars.append((row, run.start(), row + 1, run.end() - 1))
    for col in range(width):
        runs = _LONG_RUN.finditer(whole[col::width])
        bars += [(run.start(), col, run.end() - 1, col) for run in runs]
    if len(bars) > _MOST_COMPARED:
        return bars
    return [bar for bar in bars if not any(_covers(other, bar) for other in bars)]


def _covers(one: Bar, other: Bar) -> bool:
    top, left, bottom, right = one
    a, b, c, d = other
    return top <= a and left <= b and c <= bottom and d <= right and one != other


def _rects(
    maze: Maze, copy: Copy, lines: list[bytes], is_thin: bool, band: Band | None
) -> list[Rect]:
    """Return the walls in pixels.

    With a band, the walls of the border are left out, and the others end inside it.
    """
    lefts, rights, tops, bottoms = _thin_sides(copy) if is_thin else _block_sides(copy)
    swell = round(copy.size * (_PILLAR - _THIN) / 2) * 2 if is_thin else 0
    rects = []
    for bar in _bars(tuple(lines)):
        if not (band and _is_on_border(maze, copy, bar)):
            top, left, bottom, right = bar
            rect = Rect(
                lefts[left], tops[top], rights[right] - lefts[left], bottoms[bottom] - tops[top]
            )
            is_pillar = (top, left) == (bottom, right)
            rects.append(rect.inflate(swell, swell) if is_pillar else rect)
    if band:
        edge = band.outer + 0.08
        within = copy.rect(edge, edge, maze.rows - edge, maze.cols - edge)
        return [rect.clip(within) for rect in rects]
    return rects


def _thin_sides(copy: Copy) -> list[list[int]]:
    """Return the left and right of a thin wall in each column, and its top and foot in each row."""
    half = round(copy.size * _THIN / 2)
    xs = [copy.point(0, col)[0] for col in copy.cols]
    ys = [copy.point(row, 0)[1] for row in copy.rows]
    return [[middle + by for middle in middles] for middles in (xs, ys) for by in (-half, half)]


def _block_sides(copy: Copy) -> list[list[int]]:
    """Return the same for walls that fill their cells."""
    xs, ys = copy.grid_lines()
    return [xs, xs[1:], ys, ys[1:]]


def _is_on_border(maze: Maze, copy: Copy, bar: Bar) -> bool:
    top, left, bottom, right = bar
    is_top_or_foot = top == bottom and copy.rows.start + top in (0, maze.rows - 1)
    return is_top_or_foot or (left == right and copy.cols.start + left in (0, maze.cols - 1))


def _strips(maze: Maze, copy: Copy, band: Band) -> Iterator[tuple[Direction, Rect]]:
    """Yield each stretch of the band, with the side that it is on."""
    whole = copy.rect(band.outer, band.outer, maze.rows - band.outer, maze.cols - band.outer)
    thick = round((band.inner - band.outer) * copy.size)
    for side in Direction:
        is_level = side in (Direction.UP, Direction.DOWN)
        strip = Rect(whole.topleft, (whole.width, thick) if is_level else (thick, whole.height))
        if side in (Direction.DOWN, Direction.RIGHT):
            strip.bottomright = whole.bottomright
        for run in re.finditer(b"#+", side_of(maze, side)):
            begin, end = run.span()
            span = (
                copy.rect(0, begin, maze.rows, end)
                if is_level
                else copy.rect(begin, 0, end, maze.cols)
            )
            yield side, strip.clip(span)


def _decorate(
    easel: Easel, stone: Stone, band: Band, strips: list[tuple[Direction, Rect]], lift: int
) -> None:
    maze = easel.maze
    copy = easel.copy
    clip = easel.surface.get_clip()
    thick = round((band.inner - band.outer) * copy.size)
    if (unit := round(thick * 0.84)) < _SMALLEST_MEANDER:
        return
    ink = (
        mix(stone.wall, stone.side, 0.9) if not easel.theme.is_light else mix(stone.lit, WHITE, 0.4)
    )
    whole = copy.rect(band.outer, band.outer, maze.rows - band.outer, maze.cols - band.outer)
    for side, strip in strips:
        axis = int(side in (Direction.LEFT, Direction.RIGHT))
        origin = (copy.x, copy.y)[axis] + band.outer * copy.size + thick
        length = ((maze.cols, maze.rows)[axis] - 2 * band.outer) * copy.size - 2 * thick
        count = int(length // unit)
        turn = meander(unit, ink, side)
        origin = round(origin + (length - count * unit) / 2 - 0.01)
        low = (clip.topleft[axis] - origin) // unit
        high = (clip.bottomright[axis] - origin) // unit
        for number in range(max(low - 1, 0), min(high + 2, count)):
            place = turn.get_rect(center=strip.center)
            place[axis] = origin + number * unit
            if strip.contains(place):
                easel.surface.blit(turn, place.move(0, -lift))
    middles = whole.inflate(-thick, -thick).move(0, -lift)
    for corner in middles.topleft, middles.topright, middles.bottomleft, middles.bottomright:
        easel.put_at(rosette(unit, ink), corner)


def _slants(copy: Copy, lines: list[bytes]) -> Iterator[tuple[float, float, int]]:
    """Yield each corner at which two walls touch and two floors touch, with its slope."""
    for row, (one, other) in enumerate(pairwise(lines), copy.rows.start):
        upper = int.from_bytes(one)
        lower = int.from_bytes(other)
        if crossed := (upper ^ lower) & (upper ^ upper >> 8) & (lower ^ lower >> 8):
            for corner in re.finditer(b"\1", crossed.to_bytes(len(one))):
                if at := corner.start():
                    yield row + 0.5, copy.cols.start + at - 0.5, -1 if one[at] else 1


@lru_cache(maxsize=32)
def _palette(
    theme: Theme, stone: Stone, box: Colour, is_texture: bool, is_dark: bool, is_inner: bool
) -> list[Colour]:
    palette = [theme.background if is_dark else stone.floor] * 256
    for code in range(128):
        if (symbol := chr(code)).isdigit():
            palette[code] = theme.portal_colour(symbol)
        elif symbol in "SE":
            palette[code] = (
                stone.floor if is_inner else theme.thread if symbol == "S" else theme.exit
            )
        elif symbol.isalpha():
            palette[code] = theme.key_colour(symbol)
    palette[ord("~")] = mix(stone.floor, theme.ice, 0.85)
    palette[ord("@")] = box
    palette[WALL] = mix(stone.floor, stone.wall, 0.5) if is_texture else stone.wall
    return palette
