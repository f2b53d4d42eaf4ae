"""Make an ordinary maze of a picture's cells: one track along the middle of each corridor."""

import math

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from game.maze import EXIT, START, Ground, Maze, RowCol, check_size
from game.tools.importer.picture.ink.overlay import InkOverlay
from game.tools.importer.picture.ink.survey import Layout, Survey
from game.tools.importer.picture.ink.thinning import thinned

_MARGIN, _STUB = 1.5, 0.8  # corridors
_AS_CELLS = bytes.maketrans(b"\0\1\xff", b"#..")

Crop = tuple[int, int, int, int]  # left, top, right and bottom, as Pillow has them


def maze_of(
    survey: Survey, layout: Layout, ends: list[RowCol], whole: Image.Image, zoom: float
) -> tuple[Maze, InkOverlay]:
    """Return the maze, and where it lies on the `whole` picture. `ends` are the file's pixels."""
    cells = layout.cells
    page = survey.page
    box = left, top, right, bottom = _box_round(layout)
    rows, cols = bottom - top, right - left
    check_size(rows, cols)

    def cropped(data: bytearray) -> bytes:
        return Image.frombytes("L", cells.clear.size, bytes(data)).crop(box).tobytes()

    nearness = survey.walls.reduce(cells.side).filter(ImageFilter.GaussianBlur(cells.corridor / 3))
    nearness = ImageOps.expand(nearness, 1)
    stub = _STUB * cells.corridor
    tracks = thinned(layout.reached, cells.cols, nearness.tobytes(), set(layout.ends), stub)
    symbols = bytearray(cropped(tracks).translate(_AS_CELLS))
    placed = [(it // cells.cols - top) * cols + it % cells.cols - left for it in layout.ends]
    for number, cell in enumerate(placed):
        symbols[cell] = EXIT if number else START
    maze = Maze(rows, cols, bytes(symbols), ground=_ground(survey, layout, box))

    side = cells.side / page.scale
    corner = page.corner[0] + (top - 1) * side, page.corner[1] + (left - 1) * side
    unmoved = {
        cell: end
        for cell, end, found in zip(placed, ends, layout.ends, strict=True)
        if cells.cell_at(page.inward(end)) == found
    }
    is_clear = cropped(layout.is_open)
    return maze, InkOverlay(
        whole, zoom, corner, side, cells.corridor * side, cols, is_clear, unmoved
    )


def _box_round(layout: Layout) -> Crop:
    """Return the cells that hold the maze and its ends, with a margin."""
    cells = layout.cells
    width, height = cells.clear.size
    is_open = Image.frombytes("L", (width, height), bytes(layout.is_open))
    left, top, right, bottom = ImageChops.lighter(is_open, cells.inside).getbbox() or (
        0,
        0,
        width,
        height,
    )
    margin = math.ceil(_MARGIN * cells.corridor)
    return (
        max(left - margin, 1),
        max(top - margin, 1),
        min(right + margin, width - 1),
        min(bottom + margin, height - 1),
    )


def _ground(survey: Survey, layout: Layout, box: Crop) -> Ground:
    """Return the picture under those cells, as the user has corrected it."""
    page = survey.page
    side = layout.cells.side
    picture = page.picture.convert("RGB")
    paper = tuple(ImageStat.Stat(picture, ImageChops.invert(survey.walls)).median)
    wall = tuple(ImageStat.Stat(picture, survey.walls).median)
    for colour, mask in zip((paper, wall), survey.corrections(), strict=True):
        picture.paste(colour, mask=mask)
    left, top, right, bottom = ((edge - 1) * side for edge in box)
    shown = Image.new("RGB", (right - left, bottom - top), paper)  # the last cells overhang
    shown.paste(picture, (-left, -top))
    return Ground(shown.size, shown.tobytes(), layout.cells.corridor, not page.has_light_walls)
