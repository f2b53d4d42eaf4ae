"""Find which of a page's ink is the maze, how wide its corridors are, and where it ends."""

import re
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from PIL import Image, ImageChops, ImageOps

from game.strings import Refusal
from game.tools.importer.picture.ink.masks import (
    Mask,
    Piece,
    beside,
    count,
    grown,
    painted,
    pieces,
    shrunk,
    touched,
)

_GAP = re.compile(b"(?<=\xff)\0++(?=\xff)")
_SAMPLED_LINES = 300
_GRAIN = 2  # pixels; a hole twice as wide in a thick wall is no corridor
_WIDEST_OPENING = 3  # corridors
_LEAST_BARE = 0.88
_SHORTEST_WALL = 1 / 4  # of the longest
_MOST_OPEN_RIM = 0.2  # of the outline of a maze that has a wall round it
_MOST_SPECKS = 200_000


class Outline(NamedTuple):
    corridor: float  # the usual width of one, in pixels
    inside: Mask
    is_walled: bool = True  # if not, its gaps say nothing about its ends


def outline_of(ink: Mask, strokes: list[Piece]) -> Outline:
    """Find the maze among the ink.

    A frame round the page is no part of the maze, unless the rest has no wall of its own.
    """
    if not strokes or len(strokes) > _MOST_SPECKS:
        raise Refusal("read.no_lines")
    longest = max(strokes, key=lambda it: len(it.runs)).extent
    unframed = [
        it
        for it in strokes
        if not (_is_surround(it, ink.size) or (2 * it.extent > longest and _is_frame(it, ink.size)))
    ]
    if corridor := _corridor(ink.size, unframed):
        whole = _enclosed(ink.size, unframed, corridor)
        bare = _enclosed(ink.size, long_ones(unframed), corridor)
        # If the short strokes add much, they are walls that have broken up, and not arrows.
        for inside in [bare, whole] if count(bare) > _LEAST_BARE * count(whole) else [whole]:
            if _is_walled(ink, inside, corridor):
                return Outline(corridor, inside)
    if not (corridor := _corridor(ink.size, strokes)):
        raise Refusal("read.no_lines")
    inside = _enclosed(ink.size, strokes, corridor)
    return Outline(corridor, inside, _is_walled(ink, inside, corridor))


def long_ones(strokes: list[Piece]) -> list[Piece]:
    """Return the strokes that are surely walls, and not words or arrows."""
    longest = max(strokes, key=lambda it: len(it.runs)).extent if strokes else 0
    return [it for it in strokes if it.extent > _SHORTEST_WALL * longest]


def _is_surround(piece: Piece, size: tuple[int, int]) -> bool:
    """Tell whether it runs along the picture's edge, as the table does in a photograph."""
    left, top, right, bottom = piece.box
    width, height = size
    is_at_edge = min(left, top, width - right, height - bottom) == 0
    return (
        is_at_edge
        and min(right / width, bottom / height, 1 - left / width, 1 - top / height) < 0.25
    )


def _is_frame(piece: Piece, size: tuple[int, int]) -> bool:
    """Tell whether a line is a frame.

    A frame keeps to the sides of its box. If it is askew or ornate, it must be unbroken.
    """
    if not _is_hollow(piece, 1 / 4):
        return False
    holes = pieces(
        ImageOps.expand(ImageChops.invert(painted(size, [piece]).crop(piece.box)), 1, 255)
    )
    return _is_hollow(piece, 1 / 25) or any(
        it.box[0] and 2 * it.extent > piece.extent for it in holes
    )


def _is_hollow(piece: Piece, rim: float) -> bool:
    left, top, right, bottom = piece.box
    x, y = (right - left) * rim, (bottom - top) * rim
    return not any(
        top + y < row < bottom - y and begin < right - x and end > left + x
        for row, begin, end in piece.runs
    )


def _corridor(size: tuple[int, int], strokes: list[Piece]) -> float:
    """Return the usual width of a corridor.

    Most lines across a maze cross its corridors, and some run along them.
    """
    walls = painted(size, long_ones(strokes))
    gaps = Counter[int]()
    walls = shrunk(grown(walls.crop(walls.getbbox()), _GRAIN), _GRAIN)
    for mask in walls, walls.transpose(Image.Transpose.TRANSPOSE):
        data = mask.tobytes()
        width = mask.width
        for at in range(0, len(data), width * (mask.height // _SAMPLED_LINES + 1)):
            gaps.update(map(len, _GAP.findall(data, at, at + width)))
    # Rough edges make many tiny gaps, so a gap counts for more the longer it is.
    lengths = sorted(gaps)
    weights = list(accumulate(gaps[it] * it**0.5 for it in lengths))
    return next(
        (it for it, upto in zip(lengths, weights, strict=True) if upto > weights[-1] / 4), 0
    )


def _enclosed(size: tuple[int, int], strokes: list[Piece], corridor: float) -> Mask:
    """Return what a block as wide as the widest opening cannot reach from outside."""
    step = max(1, int(corridor / 12))  # finer than any cell, so that none fits outside a wall
    lines = touched(painted(size, (it for it in strokes if it.extent > corridor)), step)
    radius = round(_WIDEST_OPENING * corridor / step / 2)
    lines = ImageOps.expand(lines, radius + 2)
    solid = shrunk(grown(lines, radius), radius)
    # Of the things on the page, the maze is the one with the most lines.
    edges = ImageChops.subtract(lines, shrunk(lines, 1))
    things = (painted(solid.size, [it]) for it in pieces(solid)[:4])
    maze = max(things, key=lambda it: count(ImageChops.darker(it, edges)), default=solid)
    around = (it for it in pieces(ImageChops.invert(maze)) if it.box[:2] == (0, 0))
    inside = ImageOps.crop(ImageChops.invert(painted(maze.size, around)), radius + 2)
    whole = inside.resize((inside.width * step, inside.height * step), Image.Resampling.NEAREST)
    return whole.crop((0, 0, *size))


def _is_walled(ink: Mask, inside: Mask, corridor: float) -> bool:
    """Tell whether the floor meets the outside only at a few narrow gaps."""
    side = max(1, int(corridor / 4))
    within = ImageOps.expand(ImageChops.invert(touched(ImageChops.invert(inside), side)), 1)
    clear = ImageChops.invert(ImageOps.expand(touched(ink, side), 1))
    floor = pieces(ImageChops.darker(within, clear))
    large = painted(clear.size, (it for it in floor if it.area * side**2 > 4 * corridor**2))
    gaps = ImageChops.darker(large, beside(ImageChops.subtract(clear, within)))
    rim = count(ImageChops.subtract(within, shrunk(within, 1)))
    openings = pieces(grown(gaps, round(corridor / side)))
    widest = max((it.extent * side for it in openings), default=0) - 2 * corridor
    return (
        bool(floor)
        and count(gaps) < _MOST_OPEN_RIM * rim
        and widest < 2 * _WIDEST_OPENING * corridor
    )
