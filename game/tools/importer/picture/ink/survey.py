"""What Clew sees in a page's ink: the walls, the maze's outline, its ends and its cells."""

import math
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from game.formats.options import Stroke
from game.jobs import cached
from game.maze import Cell, RowCol
from game.strings import Message, Refusal
from game.tools.importer.picture.ink import evidence
from game.tools.importer.picture.ink.cells import Cells, PagePoint, ever_finer, reach
from game.tools.importer.picture.ink.masks import Mask, Piece, grown, painted, pieces
from game.tools.importer.picture.ink.outline import long_ones, outline_of
from game.tools.importer.picture.ink.page import Page
from game.tools.importer.picture.ink.placing import cell_for

_FEWEST_CORRIDORS = 2.5  # across a maze
_LONGEST_ARROW = 8  # corridors
_BLURRED_EDGE, _SHORTEST_FAINT_LINE = 2, 0.4  # pixels; corridors
_LARGEST_SPECK, _LARGEST_CLEARED_MARK = 0.1, 1.3  # corridors; a larger mark may hide a wall


class Layout(NamedTuple):
    """The cells of a picture, with the ends in place."""

    cells: Cells
    is_open: bytearray
    ends: list[Cell]
    reached: bytearray  # from the first end

    @property
    def is_joined(self) -> bool:
        return any(self.reached[it] for it in self.ends[1:])


class Survey:
    def __init__(self, page: Page, strength: int | None, strokes: tuple[Stroke, ...]) -> None:
        self.page = page
        self._strokes = strokes
        drawn = self._drawn = page.ink(strength, strokes)
        lines = self._lines = pieces(drawn, joins_corners=True)
        outline = self._outline = outline_of(drawn, lines)
        left, top, right, bottom = outline.inside.getbbox() or (0, 0, 0, 0)
        if max(right - left, bottom - top) < _FEWEST_CORRIDORS * outline.corridor:
            raise Refusal("read.no_lines")
        self._marks = evidence.find_marks(page.picture, page.coloured, outline)
        self.walls = page.corrected(self._walls_in(drawn, lines), strokes)
        self._grids = ever_finer(self.walls, outline)

    @cached
    def proposal(self) -> evidence.Proposal | None:
        walls = painted(self.walls.size, long_ones(self._lines))  # a room may have a word in it
        return evidence.propose(self._marks, self._grids, self._outline, walls)

    def layout(self, ends: list[PagePoint]) -> Layout:
        """Place the ends. If nothing joins them, finer cells are tried."""
        tried = []
        unplaced = 0
        for cells in self._grids:
            found = [cell_for(end, cells, self.walls) for end in ends]
            if None in found:
                unplaced = found.index(None)
                continue
            placed = [cell for cell in found if cell is not None]
            is_open = cells.with_porches(placed)
            reached = reach(is_open, cells.cols, placed[0]) if ends else bytearray(len(is_open))
            tried.append(layout := Layout(cells, is_open, placed, reached))
            if layout.is_joined or len(ends) < 2:
                return layout
        if not tried:
            row, col = self.page.outward(ends[unplaced])
            end = Message("read.the_exit" if unplaced else "read.the_start")
            raise Refusal("read.which_corridor", end=end, row=row, col=col)
        return tried[0]

    def tinted(self, layout: Layout | None) -> Image.Image:
        """Return the page with its walls in red, and what the start reaches in blue."""
        cells = layout.cells if layout else self._grids[0]
        size = self.page.picture.size
        near = cells.enlarged(grown(cells.inside, math.ceil(cells.corridor)), size)
        reached = layout and Image.frombytes("L", cells.clear.size, bytes(layout.reached))
        return self.page.tinted(
            ImageChops.darker(self.walls, near), reached and cells.enlarged(reached, size)
        )

    def corrections(self) -> tuple[Mask, Mask]:
        """Return what the user has rubbed out, and what they have drawn."""
        size = self.walls.size
        kept = self.page.corrected(Image.new("L", size, 255), self._strokes)
        return ImageChops.invert(kept), self.page.corrected(Image.new("L", size), self._strokes)

    def faint_line_on(self, route: list[RowCol]) -> RowCol | None:
        """Return where a route meets a line that nearly counts as a wall, if it meets one.

        An end counts as wide as a corridor, since a gap may only be where the outer wall has faded.
        """
        corridor = self._outline.corridor
        size = self.walls.size
        faint = self.page.ink(self.page.faint_strength, self._strokes)
        known = ImageChops.lighter(self._drawn, painted(size, self._marks))
        faint = ImageChops.subtract(faint, grown(known, _BLURRED_EDGE))
        lines = (it for it in pieces(faint) if it.extent > _SHORTEST_FAINT_LINE * corridor)
        pen = ImageDraw.Draw(walked := Image.new("L", size))
        bends = [self.page.inward(pixel)[::-1] for pixel in route]
        pen.line(bends, 255, 2)
        for x, y in bends[0], bends[-1]:
            radius = corridor / 2
            pen.ellipse((x - radius, y - radius, x + radius, y + radius), 255)
        met = pieces(ImageChops.darker(painted(size, lines), walked))
        return self.page.outward(met[0].middle) if met else None

    def _walls_in(self, drawn: Mask, lines: list[Piece]) -> Mask:
        """Leave out specks, coloured marks, and arrows that lie mostly outside the maze."""
        corridor = self._outline.corridor
        inside = self._outline.inside.tobytes()

        def pokes_in(line: Piece) -> bool:
            starts = ((row * drawn.width, begin, end) for row, begin, end in line.runs)
            within = sum(inside.count(255, at + begin, at + end) for at, begin, end in starts)
            return 0 < within < line.area / 2

        strays = [
            line
            for line in lines
            if line.extent < _LARGEST_SPECK * corridor
            or any(_is_of(line, mark) for mark in self._marks)
            or (
                line.extent < _LONGEST_ARROW * corridor
                and self._outline.is_walled
                and pokes_in(line)
            )
        ]
        walls = ImageChops.subtract(drawn, painted(drawn.size, strays))
        for mark in self._marks:
            if mark.extent < _LARGEST_CLEARED_MARK * corridor:
                walls = ImageChops.subtract(walls, evidence.own_ink(self.page.picture, mark, walls))
        return walls


def _is_of(line: Piece, mark: Piece) -> bool:
    slack = 2 + mark.extent / 4
    return all(abs(a - b) <= slack for a, b in zip(line.box, mark.box, strict=True))
