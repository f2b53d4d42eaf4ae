"""Pictures of a maze on a regular grid. The darker of the two main colours is 1, the other 0."""

import re
from operator import add
from typing import cast

from PIL import Image, ImageChops, ImageStat

from game.strings import Message, Refusal
from game.tools.importer.picture.decode import bands
from game.tools.importer.picture.grid import DARK, LIGHT, NoGrid, Pixels, find_cells
from game.tools.importer.sheet import Sheet
from game.tools.importer.symbols import Names

_MOST_BORDERS = 3
_LEAST_CONTRAST = 64  # of 255: less than this between two shades, or two channels, is noise
_NAMES = ("red", "yellow", "green", "cyan", "blue", "magenta", "black", "white")
_BLACK, _WHITE, _KINDS = range(6, 9)
_WIDEST_MARK = 3  # cells: a dot in a room also covers the gaps beside it


class Blank(Refusal):
    """A picture has nothing on it."""


def sheet_in(picture: Image.Image) -> Sheet:
    """Return a picture's grid. If none explains it, try again without its plain borders."""
    try:
        return _sheet_in(picture)
    except NoGrid:
        if (inner := _unframed(picture)) is picture:
            raise
    return _sheet_in(inner)


def _unframed(picture: Image.Image) -> Image.Image:
    """Cut off each band of one shade that goes all round, unless it is as dark as the walls."""
    darkest = cast(int, picture.convert("L").getextrema()[0])
    for _ in range(_MOST_BORDERS):
        grey = picture.convert("L")
        shade = cast(int, grey.getpixel((0, 0)))
        gap = ImageChops.difference(grey, Image.new("L", grey.size, shade))
        box = gap.point(lambda level: level > _LEAST_CONTRAST // 4).getbbox()
        is_all_round = box and min(*box[:2], grey.width - box[2], grey.height - box[3]) > 0
        if not is_all_round or shade - darkest < _LEAST_CONTRAST // 2:
            break
        picture = picture.crop(box)
    return picture


def _sheet_in(picture: Image.Image) -> Sheet:
    grey = picture.convert("L")
    names = Names()
    kinds = _kinds(picture, grey)
    counts = kinds.histogram()
    used = sorted((kind for kind in range(_KINDS) if counts[kind]), key=lambda kind: -counts[kind])
    if len(used) < 2:
        darkest, lightest = cast(tuple[int, int], grey.getextrema())
        is_blank = lightest - darkest < _LEAST_CONTRAST // 4
        raise Blank("read.not_a_drawing") if is_blank else NoGrid
    colours = {kind: _typical_colour(picture, kinds, kind) for kind in used}
    dark, light = sorted(_terrain(used), key=lambda kind: _brightness(colours[kind]))
    letters = {kind: ord("a") + kind for kind in used} | {dark: DARK, light: LIGHT}
    shades = _brightness(colours[dark]), _brightness(colours[light])
    kinds = kinds.point(lambda kind: letters.get(kind, 0))
    cells, has_rooms = find_cells(Pixels(kinds, grey, *shades))

    symbols = {kind: names.symbol(_NAMES[kind]) for kind in used} | {dark: "1", light: "0"}
    rows = [row.translate({letters[kind]: symbols[kind] for kind in used}) for row in cells]
    swatches = {symbols[kind]: colours[kind] for kind in used}
    sheet = Sheet(_with_ends(rows, names.get("red"), has_rooms), names=names, colours=swatches)
    if (sheet.cols, len(rows)) != picture.size:
        sheet.inferred.append(Message("inferred.picture", rows=len(rows), cols=sheet.cols))
    return sheet


def _kinds(picture: Image.Image, grey: Image.Image) -> Image.Image:
    """Return each pixel as its index in `_NAMES`."""
    kinds = Image.new("L", picture.size)
    plain = Image.new("1", picture.size, 1)
    for top, band in bands(picture) if picture.mode != "L" else ():
        red, green, blue = (band := band.convert("RGB")).split()
        most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        least = ImageChops.darker(ImageChops.darker(red, green), blue)
        tinted = ImageChops.subtract(most, least).point(lambda gap: 255 * (gap > _LEAST_CONTRAST))
        if tinted.getbbox():
            hues = band.convert("HSV").getchannel("H").point(lambda hue: round(hue * 6 / 256) % 6)
            kinds.paste(hues, (0, top))
            plain.paste(0, (0, top), tinted)
    levels = [level for level, count in enumerate(grey.histogram(plain)) if count] or [0]
    is_one_shade = levels[-1] - levels[0] < _LEAST_CONTRAST
    middle = 128 if is_one_shade else (levels[0] + levels[-1]) / 2
    kinds.paste(grey.point(lambda level: _BLACK if level < middle else _WHITE), mask=plain)
    return kinds


def _terrain(used: list[int]) -> list[int]:
    """Black and white where there are both; otherwise the two commonest colours."""
    return [_BLACK, _WHITE] if _BLACK in used and _WHITE in used else used[:2]


def _typical_colour(picture: Image.Image, kinds: Image.Image, kind: int) -> tuple[int, int, int]:
    counts = [0] * 768
    for (_, band), (_, its_kinds) in zip(bands(picture), bands(kinds), strict=True):
        more = band.convert("RGB").histogram(its_kinds.point(lambda each: 255 * (each == kind)))
        counts = list(map(add, counts, more))
    red, green, blue = ImageStat.Stat(counts).median
    return red, green, blue


def _brightness(colour: tuple[int, int, int]) -> float:
    return 0.299 * colour[0] + 0.587 * colour[1] + 0.114 * colour[2]


def _with_ends(rows: list[str], red: str | None, has_rooms: bool) -> list[str]:
    """Return the rows with two small coloured marks as S and E. The red or later one is E."""
    cols = len(rows[0])
    text = "".join(rows)
    marks: list[list[tuple[int, int]]] = []
    for found in re.finditer("[^01]", text):
        row, col = divmod(found.start(), cols)
        for mark in marks:
            first_row, first_col = mark[0]
            is_near = max(row - first_row, abs(col - first_col)) < _WIDEST_MARK
            if is_near and rows[first_row][first_col] == found[0]:
                mark.append((row, col))
                break
        else:
            marks.append([(row, col)])
        if len(marks) > 2:
            break
    if len(marks) != 2:
        return rows
    marks.sort(key=lambda mark: rows[mark[0][0]][mark[0][1]] == red)
    cells = list(re.sub("[^01]", "0", text))
    for mark, symbol in zip(marks, "SE", strict=True):
        rooms = [(row, col) for row, col in mark if has_rooms and row % 2 and col % 2] or mark
        row, col = rooms[len(rooms) // 2]
        cells[row * cols + col] = symbol
    return ["".join(cells[at : at + cols]) for at in range(0, len(cells), cols)]
