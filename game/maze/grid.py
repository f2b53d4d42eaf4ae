"""A maze as it is drawn: one byte a cell, in the symbols of a level file."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from game.jobs import cached
from game.maze.directions import Direction
from game.strings import Message, Unplayable

Cell = int  # row * cols + col
RowCol = tuple[int, int]

WALL, FLOOR, START, EXIT = b"#.SE"
IS_WALL = bytes(code == WALL for code in range(256))  # for bytes.translate
KEY_LETTERS = "abcdfghijklmnopqrtuvwxyz"  # not s and e, whose capitals are taken
PORTAL_DIGITS = "1234567890"
MAX_KEYS = 4
USUAL_DEPTH = 4
MAX_POSITIONS = 5_000_000
# The rules that a level can switch on, and the symbols that each gives a meaning to.
RULE_SYMBOLS = {"arrows": "^v<>", "ice": "~", "minotaur": "M", "boxes": "@"}
ACTOR_RULES = ("minotaur",)  # each puts one thing in the maze that moves by itself


class Place(NamedTuple):
    """Where something is, as users see it. On the way between two cells it has fractions."""

    row: float
    col: float
    boxes: tuple[int, ...] = ()  # those that it is inside, the outermost first


class Actor(NamedTuple):
    """Something that moves by itself."""

    name: str  # of its rule, and so of its sprite
    path: tuple[Place, ...]  # where it stood, and then where it stands after each of its steps


class Flaw(NamedTuple):
    """What keeps a grid from being played, and the cell that is to blame."""

    message: Message
    cell: Cell | None = None


@dataclass(frozen=True, eq=False)
class Ground:
    """A picture that covers a whole grid, and is shown in place of its walls and floor."""

    size: tuple[int, int]
    rgb: bytes = field(repr=False)
    corridor: float = 1  # the width of one in the picture, in cells
    is_light: bool = True  # its floor


def check_size(rows: int, cols: int, keys: int = 0) -> None:
    """Refuse a maze that is past the limit, before it is built."""
    count = rows * cols << keys
    if count > MAX_POSITIONS:
        raise Unplayable("read.too_many_positions", count=count, limit=MAX_POSITIONS)


@dataclass(frozen=True)
class Grid:
    """The cells of a maze.

    Small letters are keys, their capitals are doors, and digits are portals.
    """

    rows: int
    cols: int
    cells: bytes
    rules: frozenset[str] = frozenset()
    depth: int = USUAL_DEPTH  # how many copies deep its boxes go
    ground: Ground | None = None

    @cached
    def rule_symbols(self) -> str:
        return "".join(RULE_SYMBOLS[rule] for rule in sorted(self.rules))

    @cached
    def size(self) -> int:
        return self.rows * self.cols

    @cached
    def start(self) -> Cell:
        return self.cells.index(START)

    @cached
    def exits(self) -> tuple[Cell, ...]:
        return tuple(self.find(chr(EXIT)))

    @cached
    def keys(self) -> str:
        """The letters that have a key or a door here. The first is bit 0 of the keys held."""
        return "".join(
            letter
            for letter in KEY_LETTERS
            if ord(letter) in self._specials or ord(letter.upper()) in self._specials
        )

    @cached
    def portals(self) -> str:
        return "".join(digit for digit in PORTAL_DIGITS if ord(digit) in self._specials)

    @cached
    def twins(self) -> dict[Cell, Cell]:
        """Where each portal leads. One with no twin, as in a draft, is left out."""
        pairs = [list(self.find(digit)) for digit in self.portals]
        return {pair[end]: pair[1 - end] for pair in pairs if len(pair) == 2 for end in (0, 1)}

    @cached
    def _specials(self) -> bytes:
        return self.cells.translate(None, b"#.SE" + self.rule_symbols.encode())

    @property
    def corridor(self) -> float:
        """How many cells make the width of a corridor, as the player sees it."""
        return self.ground.corridor if self.ground else 1

    @property
    def is_plain(self) -> bool:
        """Tell whether it has only walls, floor and its ends."""
        return not (self.rules or self.keys or self.portals)

    def find(self, symbol: str) -> Iterator[Cell]:
        """Yield the cells that hold `symbol`, in reading order."""
        cell = -1
        while (cell := self.cells.find(ord(symbol), cell + 1)) >= 0:
            yield cell

    def actors(self) -> list[Actor]:
        """Return them as they stand at the start."""
        cells = (
            (it, cell)
            for it in self.rules & set(ACTOR_RULES)
            for cell in self.find(RULE_SYMBOLS[it])
        )
        return [Actor(name, (Place(*self.row_col(cell)),)) for name, cell in cells]

    def is_door(self, cell: Cell) -> bool:
        symbol = chr(self.cells[cell])
        return symbol.isupper() and symbol.lower() in self.keys and symbol not in self.rule_symbols

    def row_col(self, cell: Cell) -> tuple[int, int]:
        return divmod(cell, self.cols)

    def with_cells(self, cells: bytes | bytearray) -> Self:
        return replace(self, cells=bytes(cells))

    def beside(self, cell: Cell, direction: Direction) -> Cell | None:
        """Return the next cell that way, wall or not, or None past the edge."""
        row, col = self.row_col(cell)
        down, right = direction.shift
        row, col = row + down, col + right
        return row * self.cols + col if 0 <= row < self.rows and 0 <= col < self.cols else None

    def lines(self) -> list[str]:
        text = self.cells.decode("ascii")
        return [text[at : at + self.cols] for at in range(0, self.size, self.cols)]
