"""What the player sees in the dark, and has seen."""

import re

from game.maze import FLOOR, WALL, Cell, Direction, Maze

REMEMBERED = 1
BRIGHTEST = 255


class Sight:
    """The map of a dark maze.

    Light goes along corridors and round corners, but not through a door, a portal or a box.
    """

    def __init__(self, maze: Maze, reach: int, seen: bytes = b"") -> None:
        self.brightness = bytearray(seen[: maze.size].ljust(maze.size, b"\0"))  # 0 if never seen
        self.known = bytearray([FLOOR]) * maze.size  # the grid, with floor where nothing was seen
        for stretch in re.finditer(b"[^\0]+", self.brightness):
            self.known[slice(*stretch.span())] = maze.cells[slice(*stretch.span())]
        self.looks = 0
        self._maze = maze
        self.reach = reach
        self._lit: dict[Cell, int] = {}
        self.look_from(maze.start, "")

    @property
    def seen(self) -> bytes:
        """The map, to be kept."""
        return bytes(self.brightness.translate(bytes([0] + [REMEMBERED] * 255)))

    def look_from(self, origin: Cell, keys: str) -> None:
        """Light the cells round the player, and keep the last ones on the map."""
        maze = self._maze
        for cell in self._lit:
            self.brightness[cell] = REMEMBERED
        self._lit = {}
        for cell, moves in self._within_reach(origin, keys).items():
            level = BRIGHTEST - 110 * moves * moves // self.reach**2
            self._lit[cell] = level
            for near in self._walls_round(cell):
                self._lit.setdefault(near, level)
        for cell, level in self._lit.items():
            self.brightness[cell] = level
            self.known[cell] = maze.cells[cell]
        self.looks += 1

    def _within_reach(self, origin: Cell, keys: str) -> dict[Cell, int]:
        maze = self._maze
        ring = [origin]
        moves_to = {ring[0]: 0}
        for moves in range(1, self.reach + 1):
            ahead = (maze.beside(cell, way) for cell in ring for way in Direction)
            seen = {
                c for c in ahead if c is not None and c not in moves_to and maze.cells[c] != WALL
            }
            moves_to |= dict.fromkeys(seen, moves)
            ring = [cell for cell in seen if self._lets_light_by(cell, keys)]
        return moves_to

    def _lets_light_by(self, cell: Cell, keys: str) -> bool:
        symbol = chr(self._maze.cells[cell])
        return symbol.lower() in keys if self._maze.is_door(cell) else symbol != "@"

    def _walls_round(self, cell: Cell) -> list[Cell]:
        maze = self._maze
        row, col = maze.row_col(cell)
        rows = range(max(row - 1, 0), min(row + 2, maze.rows))
        cols = range(max(col - 1, 0), min(col + 2, maze.cols))
        near = (row * maze.cols + col for row in rows for col in cols)
        return [other for other in near if maze.cells[other] == WALL]
