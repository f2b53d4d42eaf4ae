"""A grid of symbols lifted out of a file, before anything is known of their meaning."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.jobs import cached, checkpoint, paced
from game.maze import MAX_POSITIONS, check_size
from game.strings import Message, Refusal

WALL_SYMBOLS = "#%+*@XW█■1"
FLOOR_SYMBOLS = " .-O0·□"
START_SYMBOLS = "SP^A2"
EXIT_SYMBOLS = "EFGXB3T"
MISSING = "\0"  # where a row ends early

# A frame has doorways, so it need not fill the border; the edge of an open field has more floor.
_FRAME_SHARE = 3 / 4
_MOST_NAMES = 24  # a file with more kinds of long cell is a table of data
_FIRST_NAMED = 0xE000  # Unicode leaves these characters to programs
_WHOLE_DECIMAL = re.compile(r"(\d)(?:\.0*+)?(?:[eE]\+0+)?")


def either_case(symbols: str) -> str:
    return symbols + symbols.swapcase()


def distinct(text: str) -> str:
    """The different characters of a text, in order. Quick where there are few, as in a maze."""
    found = ""
    while text and len(found) < 16:
        found += text[0]
        text = text.replace(text[0], "")
        checkpoint()
    return found + "".join(dict.fromkeys(text))


def is_whole_decimal(cell: str) -> bool:
    return len(cell) > 1 and _WHOLE_DECIMAL.fullmatch(cell) is not None


class Names(dict[str, str]):
    """Cells such as `-1` or `true`, each with the one character that stands for it in a sheet."""

    def symbol(self, name: str, line: int | None = None) -> str:
        if whole := _WHOLE_DECIMAL.fullmatch(name):
            return whole[1]
        if name not in self and len(self) == _MOST_NAMES:
            raise Refusal("read.table", line=line)
        return self.setdefault(name, chr(_FIRST_NAMED + len(self)))

    def row(self, cells: Iterable[str], line: int) -> str:
        """Separate cells as one character each. An empty cell is floor."""
        names = [cell.strip() or " " for cell in cells]
        if len(joined := "".join(names)) == len(names):
            return joined
        return "".join(name if len(name) == 1 else self.symbol(name, line) for name in names)

    def name_of(self, symbol: str) -> str:
        return next((name for name, its in self.items() if its == symbol), symbol)

    def symbols_in(self, option: str) -> str:
        """What `--wall` names: characters, or long cells with commas between them."""
        known = {name.lower(): symbol for name, symbol in self.items()}
        parts = option.lower().split(",")
        return "".join(known.get(part, part) for part in parts) if known.keys() & parts else option

    def as_option(self, symbols: Iterable[str]) -> str:
        names = [self.name_of(symbol) for symbol in symbols]
        return ("," if any(len(name) > 1 for name in names) else "").join(names)


@dataclass
class Sheet:
    rows: list[str]  # a character a cell
    line_numbers: Sequence[int] = ()  # of each row; none for a picture
    around: str = ""  # the file's text, with the lines of the grid left empty
    names: Names = field(default_factory=Names)
    walls: str | None = None  # set where the format itself says which symbols are walls
    floors: str = ""
    widths: tuple[int, int] = (1, 1)
    separator: str = ""
    colours: dict[str, tuple[int, int, int]] = field(default_factory=dict)  # of a picture's symbols
    is_level_file: bool = False
    is_in_code: bool = False
    has_rooms: bool = False  # its rooms lie at odd rows and columns, with places for walls between
    counts_rooms: bool = False  # its ends are stated as the x and y of a room
    hides_its_ends: bool = False  # so the border says nothing about them
    second_grid: int | None = None  # the line at which the format saw another maze
    inferred: list[Message] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.cols = max(map(len, self.rows))
        check_size(len(self.rows), self.cols)
        if min(map(len, self.rows)) < self.cols:
            self._square_off()

    @cached
    def text(self) -> str:
        return "".join(self.rows)

    @cached
    def symbols(self) -> str:
        return distinct(self.text).replace(MISSING, "")

    @cached
    def edge(self) -> str:
        """The symbols of the border, in capitals."""
        return "".join(self.text[cell] for cell in border(len(self.rows), self.cols)).upper()

    @cached
    def frame(self) -> str:
        """The symbol that goes round the grid; empty if none does."""
        symbol, count = Counter(self.edge).most_common(1)[0]
        has_inside = min(len(self.rows), self.cols) > 2
        return symbol if has_inside and is_frame(count, len(self.edge)) else ""

    def line_of(self, cell: int) -> int | None:
        return self.line_numbers[cell // self.cols] if self.line_numbers else None

    def refuse_symbol(self, symbol: str) -> Refusal:
        cell, name = self.text.index(symbol), self.names.name_of(symbol)[:20]
        row, col = divmod(cell, self.cols)
        cause = "read.unknown_colour" if self.colours else "read.unknown_symbol"
        shown = name if name.isprintable() else ascii(name)
        return Refusal(cause, line=self.line_of(cell), symbol=shown, row=row, col=col)

    def _square_off(self) -> None:
        """Editors drop trailing spaces, so where a space is floor a short row ends in floor."""
        usual, count = Counter(map(len, self.rows)).most_common(1)[0]
        is_usual_a_majority = 2 * count > len(self.rows)
        overhang = "".join(row[usual:] for row in self.rows)
        if is_usual_a_majority and not overhang.strip(either_case(WALL_SYMBOLS)):
            self.cols = usual
        odd = self.line_numbers[next(at for at, row in enumerate(self.rows) if len(row) != usual)]
        filler = " " if any(" " in row for row in self.rows) else MISSING
        if filler == MISSING and not is_usual_a_majority:
            raise Refusal("read.ragged", line=odd)
        if filler == MISSING or overhang:
            self.inferred.append(Message("inferred.ragged", line=odd))
        self.rows = [row[: self.cols].ljust(self.cols, filler) for row in paced(self.rows)]
        # Part of its border is now of our own making.
        self.hides_its_ends = filler == MISSING or not self.frame or self.frame in FLOOR_SYMBOLS


def is_copy(sheet: Sheet, other: Sheet) -> bool:
    """The same grid again, perhaps in other symbols or with a route drawn in one new symbol."""
    if (len(sheet.rows), sheet.cols) != (len(other.rows), other.cols):
        return False
    pairs = set(zip(sheet.text, other.text, strict=True))
    new = {after for before, after in pairs if after != before}
    is_respelled = len(pairs) == len(set(sheet.text)) == len(set(other.text))
    return not new & set(sheet.symbols) and (is_respelled or len(new) == 1)


def without_lines(lines: list[str], taken: Iterable[int]) -> str:
    """The text round a grid, whose lines keep their numbers."""
    grid = set(taken)
    return "\n".join("" if at in grid else line for at, line in enumerate(lines))


def is_frame(walls: int, border_cells: int) -> bool:
    """Whether so many walls on a border make a frame. Any frame may have a way in and a way out."""
    return walls > _FRAME_SHARE * border_cells or 0 <= border_cells - walls <= 2 < walls


def border(rows: int, cols: int) -> list[int]:
    """The cells of the edge, once round from the top left."""
    size = rows * cols
    if rows == 1 or cols == 1:
        return list(range(size))
    return [
        *range(cols - 1),
        *range(cols - 1, size - 1, cols),
        *range(size - 1, size - cols, -1),
        *range(size - cols, 0, -cols),
    ]


def openings(edge: list[int], is_open: Sequence[bool]) -> list[list[int]]:
    """The runs of open cells round the edge."""
    runs: list[list[int]] = []
    for at, cell in enumerate(edge):
        if is_open[at]:
            if at == 0 or not is_open[at - 1]:
                runs.append([])
            runs[-1].append(cell)
    if len(runs) > 1 and is_open[0] and is_open[-1]:
        runs[0] = runs.pop() + runs[0]
    return runs


def refuse_too_many_symbols(text: str) -> None:
    """A quick count, so that a file far past the limit is refused before its rows are found."""
    middle = text[len(text) // 2 :][:4096]
    if len(text) <= MAX_POSITIONS or any(sign in middle for sign in ("|", ".0", "\\u")):
        return  # thin walls, decimals and escapes spend several symbols on a cell
    symbols = set(middle) & set(either_case(WALL_SYMBOLS + FLOOR_SYMBOLS)) - {" "}
    is_doubled = all(middle.count(symbol) - 2 * middle.count(2 * symbol) < 5 for symbol in symbols)
    # A twentieth is allowed for the titles and comments.
    check_size(1, sum(map(text.count, symbols)) * 19 // (40 if is_doubled else 20))
