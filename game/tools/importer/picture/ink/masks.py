"""Pictures in which each pixel is 255 or 0, and the connected pieces of them."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from game.jobs import checkpoint, paced

Mask = Image.Image
InkRun = tuple[int, int, int]  # a row, a first column, and the column after the last

_RUN = re.compile(b"\xff+")
_ANY = [0] + [255] * 255
_LONGEST_BLUR = 100  # pixels; past this, one pixel would be rounded away


class Piece(NamedTuple):
    runs: list[InkRun]
    area: int
    box: tuple[int, int, int, int]  # left, top, right and bottom, as Pillow has them

    @property
    def extent(self) -> int:
        left, top, right, bottom = self.box
        return max(right - left, bottom - top)

    @property
    def middle(self) -> tuple[float, float]:
        """The row and the column of the middle of its box."""
        left, top, right, bottom = self.box
        return (top + bottom) / 2, (left + right) / 2


def pieces(mask: Mask, joins_corners: bool = False) -> list[Piece]:
    """Return the connected pieces, the largest first."""
    data = mask.tobytes()
    width = mask.width
    runs: list[InkRun] = []
    parents: list[int] = []

    def root(number: int) -> int:
        while parents[number] != number:
            parents[number] = number = parents[parents[number]]
        return number

    above = 0  # the first run of the row above that could still touch one in this row
    for row in paced(range(mask.height), 8):
        first = len(runs)
        offset = row * width
        for found in _RUN.finditer(data, offset, offset + width):
            begin = found.start() - offset
            end = found.end() - offset
            number = len(runs)
            runs.append((row, begin, end))
            parents.append(number)
            while above < first and runs[above][2] + joins_corners <= begin:
                above += 1
            touching = above
            while touching < first and runs[touching][1] < end + joins_corners:
                parents[root(number)] = root(touching)
                touching += 1
        above = first
    groups: dict[int, list[InkRun]] = {}
    for number, run in enumerate(paced(runs, 2048)):
        groups.setdefault(root(number), []).append(run)
    return sorted(map(_piece, paced(groups.values())), key=lambda piece: -piece.area)


def _piece(runs: list[InkRun]) -> Piece:
    rows, begins, ends = zip(*runs, strict=True)
    return Piece(runs, sum(ends) - sum(begins), (min(begins), rows[0], max(ends), rows[-1] + 1))


def painted(size: tuple[int, int], chosen: Iterable[Piece]) -> Mask:
    data = bytearray(size[0] * size[1])
    width = size[0]
    for row, begin, end in paced((run for piece in chosen for run in piece.runs), 2048):
        data[row * width + begin : row * width + end] = b"\xff" * (end - begin)
    return Image.frombytes("L", size, bytes(data))


def grown(mask: Mask, radius: int) -> Mask:
    """Return it with every pixel that is within a square of that radius."""
    while (step := min(radius, _LONGEST_BLUR)) > 0:
        for way in (step, 0), (0, step):
            checkpoint()
            mask = mask.filter(ImageFilter.BoxBlur(way)).point(_ANY)
        radius -= step
    return mask


def shrunk(mask: Mask, radius: int) -> Mask:
    return ImageChops.invert(grown(ImageChops.invert(mask), radius))


def beside(mask: Mask) -> Mask:
    """Return it with the pixels above, below, left and right of it."""
    return mask.filter(ImageFilter.Kernel((3, 3), (0, 1, 0, 1, 1, 1, 0, 1, 0), 1))


def touched(mask: Mask, side: int) -> Mask:
    """Return a pixel for each square of that side, which is set if any pixel in the square is."""
    return mask.reduce((side, 1)).point(_ANY).reduce((1, side)).point(_ANY)


def count(mask: Mask) -> int:
    return mask.histogram()[255]
