"""Takes each part of a puzzle away in turn, to see whether it is needed."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.maze import FLOOR, WALL, Cell, Maze
from game.maze.grid import RULE_SYMBOLS
from game.maze.rules import ICE
from scripts.puzzles.measure import par_of


class Piece(NamedTuple):
    """Something that could be taken out of a maze."""

    kind: str  # "gate", "wall", or else its symbol
    cell: Cell


def ground_of(maze: Maze) -> int:
    """Return what an empty cell holds."""
    return ICE if "ice" in maze.rules else FLOOR


def is_on_border(maze: Maze, cell: Cell) -> bool:
    row, col = maze.row_col(cell)
    return row in (0, maze.rows - 1) or col in (0, maze.cols - 1)


def pieces(maze: Maze) -> Iterator[Piece]:
    """Yield the gates, inner walls, keys, doors and arrows, and any plain floor among ice."""
    fixed = bytes([ground_of(maze)]) + b"SEM@" + maze.portals.encode()
    for cell, symbol in enumerate(maze.cells):
        if is_on_border(maze, cell):
            if symbol != WALL:
                yield Piece("gate", cell)
        elif symbol not in fixed:
            yield Piece("wall" if symbol == WALL else chr(symbol), cell)


def without(maze: Maze, piece: Piece) -> Iterator[Maze]:
    """Yield the maze with a piece taken away. On ice, that may leave ice or firm ground."""
    for stand_in in [WALL] if piece.kind == "gate" else sorted({ground_of(maze), FLOOR}):
        cells = bytearray(maze.cells)
        cells[piece.cell] = stand_in
        if cells != maze.cells:
            yield maze.with_cells(cells)


def idle_pieces(maze: Maze, par: int) -> Iterator[Piece]:
    """Yield the pieces without which the par is the same."""
    for piece in pieces(maze):
        if any(par_of(simpler, par) == par for simpler in without(maze, piece)):
            yield piece


def is_lean(maze: Maze, par: int) -> bool:
    """Tell whether every piece is needed, but for one gate and one wall that tempt the player."""
    idle = sorted(piece.kind for piece in idle_pieces(maze, par))
    return idle in ([], ["gate"], ["wall"], ["gate", "wall"])


def needs_its_rules(maze: Maze, par: int) -> bool:
    """Tell whether the par would be another without any one of its rules, or its portals."""
    floors = {ground_of(maze), FLOOR}
    stand_ins = {"ice": {FLOOR}, "boxes": {WALL, *floors}, "minotaur": floors, "arrows": floors}
    simpler = [
        replace(_swapped(maze, RULE_SYMBOLS[rule], stand_in), rules=maze.rules - {rule})
        for rule in maze.rules
        for stand_in in stand_ins[rule]
    ]
    simpler += [_swapped(maze, digit, floor) for digit in maze.portals for floor in floors]
    return all(par_of(other, par) != par for other in simpler)


def _swapped(maze: Maze, symbols: str, stand_in: int) -> Maze:
    table = bytes.maketrans(symbols.encode(), bytes([stand_in]) * len(symbols))
    return maze.with_cells(maze.cells.translate(table))
