"""Black-and-white PNG pictures, with one or many pixels a cell. Black becomes 1 and white 0."""

import struct
from io import BytesIO
from itertools import groupby, pairwise

from PIL import Image, ImageChops

from game.formats.sheet import Sheet, border, openings
from game.jobs import checkpoint, paced
from game.maze import check_size
from game.strings import Message, Refusal

MAX_PIXELS = 50_000_000
_DARK, _LIGHT = b"10"


def lift(data: bytes) -> Sheet:
    ink = _without_margin(_ink(_decoded(data)))
    row_edges = _edges(ink)
    col_edges = _edges(ink.transpose(Image.Transpose.TRANSPOSE))
    ys, xs = _thin_wall_centres(row_edges), _thin_wall_centres(col_edges)
    if not (ys and xs):
        unit = _unit(row_edges, col_edges)
        ys, xs = _square_centres(row_edges, unit), _square_centres(col_edges, unit)
    check_size(len(ys), len(xs))

    pixels, width = ink.tobytes(), ink.width
    lines = [pixels[y * width : (y + 1) * width] for y in ys]
    if len(xs) == width and len(ys) == ink.height:
        _refuse_drawing(pixels, ink, row_edges)
        return Sheet([line.decode() for line in lines])
    rows = [bytes(map(line.__getitem__, xs)).decode() for line in paced(lines)]
    return Sheet(rows, inferred=[Message("inferred.picture", rows=len(ys), cols=len(xs))])


def _decoded(data: bytes) -> Image.Image:
    try:
        width, height = struct.unpack_from(">II", data, 16)
        if width * height > MAX_PIXELS:
            raise Refusal("read.too_many_pixels", width=width, height=height, limit=MAX_PIXELS)
        picture = Image.open(BytesIO(data), formats=["PNG"])
        picture.load()
    except (OSError, SyntaxError, ValueError, struct.error, Image.DecompressionBombError):
        raise Refusal("read.broken_picture") from None
    checkpoint()
    if picture.has_transparency_data:
        paper = Image.new("RGBA", picture.size, "white")
        return Image.alpha_composite(paper, picture.convert("RGBA")).convert("RGB")
    return picture.convert("L" if picture.mode in ("1", "L", "I", "I;16") else "RGB")


def _ink(picture: Image.Image) -> Image.Image:
    """Each pixel as the digit 1 or 0. A third colour would mean something, so it is refused."""
    if picture.mode == "RGB" and picture.getcolors(2) is None:
        red, green, blue = picture.split()
        tint = ImageChops.lighter(*(ImageChops.difference(red, band) for band in (green, blue)))
        if box := tint.point(lambda level: 255 * (level > 64)).getbbox():
            raise Refusal("read.coloured_picture", x=box[0], y=box[1])
    grey = picture.convert("L")
    checkpoint()
    counts = grey.histogram()
    used = [level for level, count in enumerate(counts) if count]
    darkest, span = used[0], used[-1] - used[0]
    if span < 64 or 5 * sum(counts[darkest + span // 3 : darkest + 2 * span // 3]) > sum(counts):
        raise Refusal("read.not_a_drawing")
    return grey.point(lambda level: _DARK if level < darkest + span / 2 else _LIGHT)


def _without_margin(ink: Image.Image) -> Image.Image:
    """White round a black frame is paper. White round anything else is part of the maze."""
    inside = ink.crop(ink.point(lambda level: 255 * (level == _DARK)).getbbox())
    pixels, edge = inside.tobytes(), border(inside.height, inside.width)
    is_open = [pixels[at] == _LIGHT for at in edge]
    is_framed = 3 * sum(is_open) < len(edge) and len(openings(edge, is_open)) <= 4
    return inside if is_framed else ink


def _edges(ink: Image.Image) -> list[int]:
    """The heights at which the picture changes, with its top and bottom."""
    pixels, width = ink.tobytes(), ink.width
    lines = (pixels[at : at + width] for at in paced(range(0, len(pixels), width)))
    edges = [0]
    for _, alike in groupby(lines):
        edges.append(edges[-1] + sum(1 for _ in alike))
    return edges


def _bands(edges: list[int]) -> list[int]:
    return [end - begin for begin, end in pairwise(edges)]


def _thin_wall_centres(edges: list[int]) -> list[int] | None:
    """The middles of walls and rooms by turns, if the walls are thinner than the rooms."""
    wall, length = edges[1], edges[-1]
    slack = 1 if wall > 2 else 0
    room = min((band for band in _bands(edges) if band > wall + slack), default=length)
    if (rooms := round((length - wall) / (wall + room))) < 2:
        return None
    pitch = (length - wall) / rooms
    slack = 1 if pitch % 1 or pitch > 8 else 0
    for edge in edges:
        offset = (edge + slack) % pitch - slack
        if min(abs(offset), abs(offset - wall)) > slack:
            return None
    middles = (wall / 2, (wall + pitch) / 2)
    return [int(cell // 2 * pitch + middles[cell % 2]) for cell in range(2 * rooms + 1)]


def _unit(row_edges: list[int], col_edges: list[int]) -> float:
    """The side of a square cell: the mean of the thinnest bands."""
    bands = _bands(row_edges) + _bands(col_edges)
    if (thinnest := min(bands)) == 1:
        return 1
    singles = [band for band in bands if band <= thinnest + 1]
    return sum(singles) / len(singles)


def _square_centres(edges: list[int], unit: float) -> list[int]:
    centres: list[int] = []
    for begin, end in pairwise(edges):
        cells = round((end - begin) / unit)
        if abs(end - begin - cells * unit) > max(1, unit / 5):
            raise Refusal("read.irregular_picture")
        centres += [(begin + end) // 2] * cells if unit > 1 else range(begin, end)
    return centres


def _refuse_drawing(pixels: bytes, ink: Image.Image, row_edges: list[int]) -> None:
    """A large picture with no corridor one pixel wide is not drawn at a pixel a cell."""
    if max(ink.size) > 64 and (b"101" not in pixels or 2 * len(row_edges) < ink.height):
        raise Refusal("read.irregular_picture")
