"""Find the grid on which a picture is drawn. A grid is taken only if it explains the pixels."""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter, ImageOps

from game.jobs import paced
from game.maze import MAX_POSITIONS, check_size
from game.strings import Refusal
from game.tools.importer.border import border, is_frame
from game.tools.importer.picture.decode import bands

DARK, LIGHT = b"10"
_NOISE = 1 / 4  # of the way from dark to light: how far JPEG may move a pixel from its shade
_FAINT_EDGE = 1 / 8  # of the strongest edge: blurred corners change fewer pixels than this
_BLURRED_CELL = 4  # pixels: beside cells this large, the pixel along an edge may be any shade
_TINTED_WALL = 2 / 3  # of the brightness of a coloured room, at most
_PALE_LINE = 0.15  # of the way from light to dark: a line as dark as this may be a wall
_RULED_SHARE = 0.9  # of the ways between rooms; if more have pale lines, the paper is ruled
_NARROW_SHARE = 1 / 8  # of the gaps, at least, are one pixel wide if each pixel is a cell
_MOST_PLAIN_SHADES = 16
_LARGEST_ICON = 64  # pixels a side: up to this, an open field can be one pixel a cell

Edges = list[int]  # where each cell begins along one side, and where the last one ends


class NoGrid(Refusal):
    """No regular grid explains a picture."""

    def __init__(self) -> None:
        super().__init__("read.irregular_picture")


class Pixels(NamedTuple):
    symbols: Image.Image  # DARK, LIGHT, or a letter for another colour
    grey: Image.Image
    dark: float  # the usual shade of DARK
    light: float


def find_cells(pixels: Pixels) -> tuple[list[str], bool]:
    """Return a symbol for each cell, and whether the cells are thin walls and rooms by turns."""
    pixels = _without_margin(pixels)
    for ys, xs, has_rooms in _possible_grids(pixels.symbols):
        if len(ys) * len(xs) > MAX_POSITIONS and not pixels.grey.getcolors(_MOST_PLAIN_SHADES):
            continue  # it is a photograph, and no maze of so many cells
        check_size(len(ys) - 1, len(xs) - 1)
        rows = _sampled(pixels.symbols, ys, xs)
        if _is_board(rows) and _explains(rows, pixels, ys, xs):
            return _tiles(rows, ys, xs), False
        if not (_is_uneven(ys) or _is_uneven(xs)) and _explains(rows, pixels, ys, xs):
            if has_rooms:
                shades = _sampled(pixels.grey, ys, xs)
                rows = _with_posts(_with_tinted_walls(rows, shades))
                if _is_a_framed_page(rows) or _has_doubtful_walls(rows, shades, pixels, ys, xs):
                    break
            return [row.decode() for row in rows], has_rooms
    raise NoGrid


def _only(symbols: Image.Image, wanted: int) -> Image.Image:
    return symbols.point(lambda symbol: 255 if symbol == wanted else 0)


def _without_margin(pixels: Pixels) -> Pixels:
    """Cut off the paper round a dark frame. Round anything else, light is part of the maze."""
    box = _only(pixels.symbols, DARK).getbbox()
    inside = pixels.symbols.crop(box)
    edge = [
        inside.getpixel(divmod(at, inside.width)[::-1])
        for at in border(inside.height, inside.width)
    ]
    if inside.size == pixels.symbols.size or not is_frame(len(edge) - edge.count(LIGHT), len(edge)):
        return pixels
    return pixels._replace(symbols=inside, grey=pixels.grey.crop(box))


def _possible_grids(symbols: Image.Image) -> Iterator[tuple[Edges, Edges, bool]]:
    changes = _changes(symbols), _changes(symbols.transpose(Image.Transpose.TRANSPOSE))
    for share in 0, _FAINT_EDGE:
        down, across = (_edges(counts, share * max(counts, default=0)) for counts in changes)
        inner = _widths(down)[1:-1] + _widths(across)[1:-1]
        for wall in dict.fromkeys([down[1], min(inner, default=1)]):
            if (ys := _thin_walls(down, wall)) and (xs := _thin_walls(across, wall)):
                if wall == 1:  # or is that the soft edge of a large square, on either of two lines?
                    yield from _large_squares(_without_wavering(down), _without_wavering(across))
                yield ys, xs, True
        unit = _unit(_widths(down) + _widths(across))
        if unit > 1 and inner and (ys := _squares(down, unit)) and (xs := _squares(across, unit)):
            yield ys, xs, False
    narrow, gaps = (
        sum(line.count(it) for line in _ink_lines(symbols)) for it in (b"\xff\0\xff", b"\xff\0")
    )
    has_narrow_corridors = (
        narrow > _NARROW_SHARE * gaps and 2 * changes[0].count(0) < symbols.height
    )
    is_fine = any(2 * counts.count(0) <= len(counts) for counts in changes)  # few lines repeat
    if has_narrow_corridors or (is_fine and max(symbols.size) <= _LARGEST_ICON):
        yield list(range(symbols.height + 1)), list(range(symbols.width + 1)), False


def _ink_lines(symbols: Image.Image) -> Iterator[bytes]:
    """Yield each line of pixels, with 255 for the dark ones and 0 for the rest."""
    for _, band in bands(symbols):
        data = _only(band, DARK).tobytes()
        yield from paced(data[at : at + band.width] for at in range(0, len(data), band.width))


def _changes(symbols: Image.Image) -> list[int]:
    """How many pixels differ between each line and the next."""
    lines = map(int.from_bytes, _ink_lines(symbols))
    return [(above ^ below).bit_count() // 8 for above, below in pairwise(lines)]


def _edges(changes: list[int], too_few: float) -> Edges:
    """Return where the picture changes from one line to the next.

    With `too_few`, an edge that wavers between two lines of pixels counts once.
    """
    found = [at for at, count in enumerate(changes, 1) if count > too_few]
    if too_few and 4 * _widths(found).count(1) < len(found):
        found = [at for before, at in pairwise([0, *found]) if before + 1 < at < len(changes)]
    return [0, *found, len(changes) + 1]


def _without_wavering(edges: Edges) -> Edges:
    kept = (at for before, at in pairwise(edges[:-1]) if before + 1 < at < edges[-1] - 1)
    return [0, *kept, edges[-1]]


def _large_squares(down: Edges, across: Edges) -> Iterator[tuple[Edges, Edges, bool]]:
    unit = _unit(_widths(down) + _widths(across))
    if unit > 2 * _BLURRED_CELL and (ys := _squares(down, unit)) and (xs := _squares(across, unit)):
        yield ys, xs, False


def _widths(edges: Edges) -> list[int]:
    return [end - begin for begin, end in pairwise(edges)]


def _thin_walls(edges: Edges, wall: int) -> Edges | None:
    """Walls and rooms by turns, if the walls are thinner. The frame may be of another width."""
    slack = 1 if wall > 2 else 0
    room = min((band for band in _widths(edges)[1:-1] if band > wall + slack), default=0)
    first = edges[1] - wall
    length = edges[-2] - edges[1] + wall
    if not room or (rooms := round(length / (wall + room))) < 2:
        return None
    pitch = length / rooms
    slack = max(1, int(min(pitch / 16, wall / 4))) if pitch % 1 or pitch > 2 * _BLURRED_CELL else 0
    for edge in edges[1:-1]:
        offset = (edge - first + slack) % pitch - slack
        if min(abs(offset), abs(offset - wall)) > slack:
            return None
    found = [first + round(room * pitch) + side for room in range(rooms + 1) for side in (0, wall)]
    if slack > 1:  # the rooms may differ a little in size
        nearest = (min(edges, key=lambda edge: abs(edge - it)) for it in found)
        found = [
            edge if abs(edge - it) <= slack else it for it, edge in zip(found, nearest, strict=True)
        ]
    return [0, *found[1:-1], edges[-1]]


def _unit(widths: list[int]) -> float:
    """Return the side of a square cell: the mean of the thinnest bands."""
    if (thinnest := min(widths)) == 1:
        return 1
    singles = [band for band in widths if band <= thinnest + 1]
    return sum(singles) / len(singles)


def _squares(edges: Edges, unit: float) -> Edges | None:
    """Return the edges of square cells.

    Each band must be a whole number of cells, give or take a pixel or a fifth of a cell.
    """
    found = [0]
    for begin, end in pairwise(edges):
        cells = max(1, round((end - begin) / unit))
        if abs(end - begin - cells * unit) > max(1, unit / 5):
            return None
        found += [begin + (end - begin) * cell // cells for cell in range(1, cells + 1)]
    return found


def _sampled(symbols: Image.Image, ys: Edges, xs: Edges) -> list[bytes]:
    """Return the pixel in the middle of each cell."""
    width = symbols.width
    rows = ((top + end) // 2 for top, end in pairwise(ys))
    lines = [symbols.crop((0, row, width, row + 1)).tobytes() for row in paced(rows)]
    if len(xs) > width:
        return lines
    middles = [(left + end) // 2 for left, end in pairwise(xs)]
    return [bytes(map(line.__getitem__, middles)) for line in paced(lines)]


def _explains(rows: list[bytes], pixels: Pixels, ys: Edges, xs: Edges) -> bool:
    """Tell whether too few pixels are out of place to draw half a wall."""
    cells = _enlarged(rows, ys, xs)
    largest = max(_widths(ys) + _widths(xs))
    strays = 0
    width, height = cells.size
    overlap = largest // 2 + 2
    for top, band in bands(cells):
        # The excuses reach into the bands above and below.
        box = 0, max(top - overlap, 0), width, min(top + band.height + overlap, height)
        found = _stray_pixels(cells.crop(box), pixels._replace(grey=pixels.grey.crop(box)), largest)
        strays += found.crop((0, top - box[1], width, top - box[1] + band.height)).histogram()[255]
        if strays >= max(1, largest // 2):
            return False
    return True


def _stray_pixels(cells: Image.Image, pixels: Pixels, largest: int) -> Image.Image:
    """Return those that differ from their cells, and are not on an edge or near a colour."""
    expected = cells.point(lambda symbol: pixels.dark if symbol == DARK else pixels.light)
    noise = _NOISE * (pixels.light - pixels.dark)
    stray = ImageChops.difference(expected, pixels.grey).point(lambda gap: 255 * (gap > noise))
    excused = coloured = cells.point(lambda symbol: 0 if symbol in (DARK, LIGHT) else 255)
    if largest >= _BLURRED_CELL:
        blurred = ImageChops.difference(expected, expected.filter(ImageFilter.BoxBlur(1)))
        near_colour = coloured.filter(ImageFilter.BoxBlur(largest // 2))
        excused = ImageChops.lighter(blurred, near_colour).point(lambda level: 255 if level else 0)
        excused = ImageOps.expand(ImageOps.crop(excused, 1), 1, 255)
    return ImageChops.subtract(stray, excused)


def _enlarged(rows: list[bytes], ys: Edges, xs: Edges) -> Image.Image:
    columns = [col for col, width in enumerate(_widths(xs)) for _ in range(width)]
    lines = b"".join(
        row if len(row) == len(columns) else bytes(map(row.__getitem__, columns))
        for row in paced(rows)
    )
    enlarged = Image.new("L", (xs[-1], ys[-1]))
    one_each = Image.frombytes("L", (xs[-1], len(rows)), lines)
    for number, (top, end) in enumerate(paced(pairwise(ys))):
        line = one_each.crop((0, number, xs[-1], number + 1))
        enlarged.paste(line.resize((xs[-1], end - top), Image.Resampling.NEAREST), (0, top))
    return enlarged


def _with_tinted_walls(rows: list[bytes], shades: list[bytes]) -> list[bytes]:
    """Put back the thin walls round a coloured room, which JPEG tints but leaves far darker."""
    walled = list(map(bytearray, rows))
    for row in paced(range(1, len(rows) - 1, 2)):
        for col in range(1, len(rows[row]) - 1, 2):
            if rows[row][col] not in (DARK, LIGHT):
                for y, x in product((row - 1, row, row + 1), (col - 1, col, col + 1)):
                    if shades[y][x] < _TINTED_WALL * shades[row][col]:
                        walled[y][x] = DARK
    return list(map(bytes, walled))


def _with_posts(rows: list[bytes]) -> list[bytes]:
    """Add each post that a line stops a pixel short of, or a route could slip round it."""
    posted = list(map(bytearray, rows))
    for row in paced(range(0, len(rows), 2)):
        for col in range(0, len(rows[row]), 2):
            if rows[row][col] != DARK:
                down = (line[col] for line in rows[max(row - 1, 0) : row + 2])
                is_met = DARK in down or DARK in rows[row][max(col - 1, 0) : col + 2]
                posted[row][col] = DARK if is_met else rows[row][col]
    return list(map(bytes, posted))


def _is_a_framed_page(rows: list[bytes]) -> bool:
    """Tell whether the marks lie between a maze and a frame round it, where no route may go."""

    def ring(depth: int) -> bytes:
        inner = [row[depth : len(row) - depth] for row in rows[depth : len(rows) - depth]]
        return bytes(map(b"".join(inner).__getitem__, border(len(inner), len(inner[0]))))

    if min(len(rows), len(rows[0])) < 7 or DARK in (margin := ring(1)):
        return False
    is_marked_inside = any(row[2:-2].translate(None, bytes((DARK, LIGHT))) for row in rows[2:-2])
    is_walled = is_frame(ring(2).count(DARK), len(ring(2)))
    return is_walled and set(margin) != {LIGHT} and not is_marked_inside


def _has_doubtful_walls(
    rows: list[bytes], shades: list[bytes], pixels: Pixels, ys: Edges, xs: Edges
) -> bool:
    """Tell whether a way between two rooms may be a wall that is pale, or lies under a mark."""
    if xs[2] - xs[1] < 2 * _BLURRED_CELL:
        return False
    ways = pale = 0
    for row in paced(range(1, len(rows) - 1)):
        for col in range(1 + row % 2, len(rows[row]) - 1, 2):
            if (symbol := rows[row][col]) == DARK:
                continue
            down, right = 1 - row % 2, row % 2
            rooms = (row - down, col - right), (row + down, col + right)
            is_floor = [rows[y][x] == LIGHT for y, x in rooms]
            box = xs[col], ys[row], xs[col + 1], ys[row + 1]
            if symbol != LIGHT and any(is_floor) and _may_hide_a_wall(pixels.symbols, box):
                return True
            darker = min(shades[y][x] for y, x in rooms) - shades[row][col]
            ways += 1
            pale += all(is_floor) and darker > _PALE_LINE * (pixels.light - pixels.dark)
    return 0 < pale < _RULED_SHARE * ways


def _may_hide_a_wall(symbols: Image.Image, way: tuple[int, int, int, int]) -> bool:
    """Tell whether the colour on a way between two rooms may be a wall, or may cover one."""
    left, top, right, bottom = way
    x, y = (left + right) // 2, (top + bottom) // 2
    is_upright = right - left < bottom - top
    sides = [(left - 1, y), (right, y)] if is_upright else [(x, top - 1), (x, bottom)]
    is_an_edge = [symbols.getpixel(it) for it in sides].count(LIGHT) == 1
    counts = symbols.crop(way).histogram()
    thickness = min(right - left, bottom - top)
    shows_stubs = counts[DARK] > thickness**2
    shows_floor = counts[LIGHT] >= thickness
    return shows_stubs or not (is_an_edge or shows_floor)


def _is_board(rows: list[bytes]) -> bool:
    """Tell whether lines close every room on every side, and so only part a board's tiles."""
    lines = b"".join(rows[::2]) + b"".join(row[::2] for row in rows)
    return min(len(rows), len(rows[0])) > 3 and len(rows) % 2 == 1 and set(lines) == {DARK}


def _tiles(rows: list[bytes], ys: Edges, xs: Edges) -> list[str]:
    """Return a board's tiles, with any dark ones that have run into its outermost lines."""
    wall = chr(DARK)
    pitch = xs[3] - xs[1]
    top, bottom, left, right = (
        _widths(edges)[end] // pitch for edges in (ys, xs) for end in (0, -1)
    )
    tiles = [wall * left + row[1::2].decode() + wall * right for row in rows[1::2]]
    solid = [wall * len(tiles[0])]
    return solid * top + tiles + solid * bottom


def _is_uneven(edges: Edges) -> bool:
    """Tell whether an outer cell is so large that it could be several."""
    first, *inner, last = _widths(edges) if len(edges) > 3 else [0, 0, 0]
    return max(first, last) > max(inner) + 1
