"""Boxes: rectangles of `@`, each of which is the whole maze again."""

from itertools import product
from typing import NamedTuple

from game.maze.directions import Direction
from game.maze.grid import WALL, Cell, Flaw, Grid, Place
from game.strings import Message

BOX = ord("@")
LETTERS = "ABC"


class Box(NamedTuple):
    """The rectangle of cells that one box covers."""

    top: int
    left: int
    height: int
    width: int

    def cell_of(self, grid: Grid, gate: Cell) -> Cell:
        """Return the cell of this box in which a gate of the copy falls."""
        row, col = grid.row_col(gate)
        down = (2 * row + 1) * self.height // (2 * grid.rows)
        across = (2 * col + 1) * self.width // (2 * grid.cols)
        return (self.top + down) * grid.cols + self.left + across


class Spot(NamedTuple):
    """A place in the cells of the outermost maze, and the size that a cell has there."""

    row: float
    col: float
    height: float = 1
    width: float = 1


def find_boxes(grid: Grid) -> list[Box] | Flaw:
    """Return the boxes in reading order, or what is wrong with one."""
    boxes: list[Box] = []
    cells = bytearray(grid.cells)
    while (corner := cells.find(BOX)) >= 0:
        if len(boxes) == len(LETTERS):
            return Flaw(Message("flaw.many_boxes", limit=len(LETTERS)), corner)
        box = _take_rectangle(grid, cells, corner)
        letter = LETTERS[len(boxes)]
        if box is None:
            return Flaw(Message("flaw.box_shape", box=letter), corner)
        top, left, bottom, right = (
            box.top,
            box.left,
            box.top + box.height - 1,
            box.left + box.width - 1,
        )
        if min(top, left) == 0 or bottom == grid.rows - 1 or right == grid.cols - 1:
            return Flaw(Message("flaw.box_on_border", box=letter), corner)
        for way in Direction:
            taken: set[Cell] = set()
            for gate in gates(grid, way):
                if (cell := box.cell_of(grid, gate)) in taken:
                    return Flaw(Message("flaw.gates", box=letter, cell=grid.row_col(gate)), gate)
                taken.add(cell)
        boxes.append(box)
    return boxes


def gates(grid: Grid, side: Direction) -> list[Cell]:
    """Return the open cells of one side of the border."""
    cols = grid.cols
    size = grid.size
    sides = range(cols), range(size - cols, size), range(0, size, cols), range(cols - 1, size, cols)
    return [cell for cell in sides[side] if grid.cells[cell] != WALL]


class Doorway(NamedTuple):
    """A gate of the copy in one of the boxes."""

    box: int
    gate: Cell


def doorways(grid: Grid, boxes: list[Box]) -> dict[tuple[Cell, Direction], Doorway]:
    """Return each one, by the cell outside its box and the way that leads in from there."""
    found = {}
    for (number, box), side in product(enumerate(boxes), Direction):
        for gate in gates(grid, side):
            if (outside := grid.beside(box.cell_of(grid, gate), side)) is not None:
                found[outside, side.opposite] = Doorway(number, gate)
    return found


def outermost(grid: Grid, boxes: list[Box], place: Place) -> Spot:
    """Return where a place in any copy lies in the outermost maze."""
    row = place.row + 0.5
    col = place.col + 0.5
    height = 1.0
    width = 1.0
    for box in (boxes[number] for number in reversed(place.boxes)):
        down, across = box.height / grid.rows, box.width / grid.cols
        row, col = box.top + row * down, box.left + col * across
        height, width = height * down, width * across
    return Spot(row - 0.5, col - 0.5, height, width)


def _take_rectangle(grid: Grid, cells: bytearray, corner: Cell) -> Box | None:
    """Wall up the box that begins at a corner. Return None if it is no rectangle."""
    top, left = grid.row_col(corner)
    cols = grid.cols
    line = cells[corner : corner - left + cols]
    width, height = len(line) - len(line.lstrip(b"@")), 0
    while cells.count(BOX, at := corner + height * cols, at + width) == width:
        cells[at : at + width] = bytes([WALL]) * width
        if BOX in cells[at - min(left, 1) : at + min(width + 1, cols - left)]:
            return None
        height += 1
    return None if BOX in cells[at : at + width] else Box(top, left, height, width)
