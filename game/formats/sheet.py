"""A grid of symbols lifted out of a file, before anything is known of their meaning."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from game.jobs import cached, checkpoint, paced
from game.maze import MAX_POSITIONS, check_size
from game.strings import Message, Refusal

WALL_SYMBOLS = "#%+*@XW█■1"
FLOOR_SYMBOLS = " .-O0·□"
START_SYMBOLS = "SP^A2"
EXIT_SYMBOLS = "EFGXB3"
MISSING = "\0"  # where a row ends early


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


def unknown_symbol(symbol: str, line: int | None, row: int, col: int) -> Refusal:
    shown = symbol[:20] if symbol.isprintable() else ascii(symbol[:20])
    cause = "read.unknown_symbol" if len(symbol) == 1 else "read.long_cell"
    return Refusal(cause, line=line, symbol=shown, row=row, col=col)


@dataclass
class Sheet:
    rows: list[str]  # a character a cell
    line_numbers: Sequence[int] = ()  # of each row; none for a picture
    around: str = ""  # the text above and below
    walls: str | None = None  # set where the format itself says which symbols are walls
    floors: str = ""
    widths: tuple[int, int] = (1, 1)
    separator: str = ""
    is_in_code: bool = False
    may_hide_an_end: bool = False  # a lone unknown symbol was taken as floor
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

    def line_of(self, cell: int) -> int | None:
        return self.line_numbers[cell // self.cols] if self.line_numbers else None

    def refuse_symbol(self, symbol: str) -> Refusal:
        cell = self.text.index(symbol)
        return unknown_symbol(symbol, self.line_of(cell), *divmod(cell, self.cols))

    def _square_off(self) -> None:
        """Editors drop trailing spaces, so where a space is floor a short row ends in floor."""
        usual, count = Counter(map(len, self.rows)).most_common(1)[0]
        overhang = "".join(row[usual:] for row in self.rows)
        if 3 * count > 2 * len(self.rows) and not overhang.strip(either_case(WALL_SYMBOLS)):
            self.cols = usual
        odd = next(row for row, cells in enumerate(self.rows) if len(cells) != usual)
        filler = " " if any(" " in row for row in self.rows) else MISSING
        if filler == MISSING or overhang:
            self.inferred.append(Message("inferred.ragged", line=self.line_numbers[odd]))
        self.rows = [row[: self.cols].ljust(self.cols, filler) for row in paced(self.rows)]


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
