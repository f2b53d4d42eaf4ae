"""What shows where a picture's maze begins and ends: coloured marks, gaps, or a middle room."""

import math
from enum import Enum
from typing import NamedTuple

from PIL import Image, ImageChops, ImageStat

from game.tools.importer.picture.ink.cells import Cells, PagePoint
from game.tools.importer.picture.ink.masks import (
    Mask,
    Piece,
    beside,
    count,
    grown,
    painted,
    pieces,
    touched,
)
from game.tools.importer.picture.ink.outline import Outline

_SMALLEST_MARK, _LARGEST_MARK, _FURTHEST_MARK = 0.25, 4, 3  # corridors
_LEAST_JOINED = 0.8  # of the floor, for the gaps that lead to it to be the maze's own
_SMALLEST_ROOM = 0.8  # corridors, from its middle to its wall
_TINTED_WALL = 0.7  # of a mark's brightness, at most
_MOST_AGAINST_WALLS = 0.7  # of a mark's rim
_MOST_UNEQUAL = 3  # times the size of the other mark
_RAYS = 24


class Evidence(Enum):
    MARKS = "marks"
    GAPS = "gaps"
    ROOM = "room"  # one gap, and a room in the middle
    ONE_END = "one_end"  # the user gave the other
    MIDDLE = "middle"  # one gap and no room, so the exit is only a guess


class Proposal(NamedTuple):
    start: PagePoint
    exit: PagePoint
    evidence: Evidence


def find_marks(picture: Image.Image, coloured: Mask, outline: Outline) -> list[Piece]:
    """Return the one or two spots of colour in or beside the maze, a red one last.

    More would be ornaments.
    """
    side = max(1, int(outline.corridor))
    near = grown(touched(outline.inside, side), _FURTHEST_MARK)
    patches = [
        it
        for it in pieces(coloured, joins_corners=True)
        if it.area > (_SMALLEST_MARK * side) ** 2 / 2
        and near.getpixel((int(it.middle[1] // side), int(it.middle[0] // side)))
    ]
    spots = [it for it in patches if _is_spot(it, side)]
    others = grown(
        touched(painted(picture.size, (it for it in patches if it not in spots)), side), 1
    )
    spots = [
        it
        for it in spots
        if not others.getpixel((int(it.middle[1] // side), int(it.middle[0] // side)))
    ]
    sizes = [it.extent for it in spots]
    if len(spots) > 2 or (spots and max(sizes) > _MOST_UNEQUAL * min(sizes)):
        return []
    return sorted(spots, key=lambda it: (_is_red(picture, it), it.middle))


def propose(
    marks: list[Piece], grids: list[Cells], outline: Outline, walls: Mask
) -> Proposal | None:
    """Return the likeliest ends, if anything shows them."""
    apart = _LARGEST_MARK * outline.corridor
    places = [mark.middle for mark in marks]
    if len(marks) == 2 and math.dist(*places) > apart / 2:
        return Proposal(places[0], places[1], Evidence.MARKS)
    if not outline.is_walled:
        return None
    found = [cells.openings() for cells in grids[:3] if cells.joined_share > _LEAST_JOINED]
    gaps = next((it for it in found if len(it) == 2), None) or next(filter(None, found), [])
    if len(gaps) == 2:
        return Proposal(gaps[0], gaps[1], Evidence.GAPS)
    if len(gaps) != 1 or not (box := outline.inside.getbbox()):
        return None
    if len(marks) == 1 and math.dist(gaps[0], places[0]) > apart:
        return Proposal(gaps[0], places[0], Evidence.MARKS)
    middle = (box[1] + box[3]) / 2, (box[0] + box[2]) / 2
    is_room = _is_a_room(middle, walls, outline.corridor)
    return Proposal(gaps[0], middle, Evidence.ROOM if is_room else Evidence.MIDDLE)


def own_ink(picture: Image.Image, mark: Piece, ink: Mask) -> Mask:
    """Return a mark with its blurred rim, and without any wall that its colour has tinted."""
    grey = picture.convert("L")
    mask = painted(picture.size, [mark])
    darkest = _TINTED_WALL * ImageStat.Stat(grey, mask).median[0]
    mask = ImageChops.darker(mask, grey.point(lambda level: 255 * (level >= darkest)))
    for _ in range(mark.extent // 6):  # a wall is at least twice as thick as the rim
        rim = ImageChops.subtract(wider := beside(mask), mask)
        if count(ImageChops.darker(rim, ink)) < _MOST_AGAINST_WALLS * count(rim):
            break
        mask = wider
    return mask


def _is_a_room(middle: PagePoint, walls: Mask, corridor: float) -> bool:
    """Tell whether a place is far from every wall, and has walls at one distance round it."""
    distances = sorted(
        _distance_to_ink(middle, math.tau * ray / _RAYS, walls) for ray in range(_RAYS)
    )
    return (
        distances[0] > _SMALLEST_ROOM * corridor and distances[_RAYS * 2 // 3] < 1.5 * distances[0]
    )


def _distance_to_ink(point: PagePoint, angle: float, walls: Mask) -> int:
    for distance in range(max(walls.size)):
        x, y = point[1] + distance * math.cos(angle), point[0] + distance * math.sin(angle)
        if not (0 <= x < walls.width and 0 <= y < walls.height) or walls.getpixel((int(x), int(y))):
            break
    return distance


def _is_spot(patch: Piece, corridor: int) -> bool:
    return patch.extent <= _LARGEST_MARK * corridor and 5 * patch.area > patch.extent**2


def _is_red(picture: Image.Image, patch: Piece) -> bool:
    red, green, blue = ImageStat.Stat(picture, painted(picture.size, [patch])).mean
    return red > 1.5 * max(green, blue)
