"""A grid of symbols taken from a file, before anything is known of their meaning."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.jobs import cached, paced
from game.maze import MAX_POSITIONS, check_size
from game.strings import Message, Refusal
from game.tools.importer.border import border, is_frame
from game.tools.importer.symbols import (
    FLOOR_SYMBOLS,
    MISSING,
    WALL_SYMBOLS,
    Names,
    distinct,
    either_case,
)

_HEADER_SYMBOLS = 3  # a row may have a start and an exit of its own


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
    rivals: list["Sheet"] = field(default_factory=list)  # other mazes that the format saw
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

    def likely_rows(self) -> set[int]:
        """Return the lines next to the grid that are written mostly in its symbols."""
        lines = self.around.split("\n")
        beside = {self.line_numbers[0] - 1, self.line_numbers[-1] + 1}
        texts = {at: "".join(lines[at - 1].split()) for at in beside if 0 < at <= len(lines)}
        return {
            at
            for at, text in texts.items()
            if 2 * sum(map(text.count, self.symbols)) > self.cols
            and sum(map(text.count, self.symbols)) > len(text) - 3
        }

    def header_doubt(self) -> Refusal | None:
        """Return a doubt about the first row, if it has several symbols that no other row has."""
        own = [it for it in distinct(self.rows[0]) if self.text.find(it, self.cols) < 0]
        if len(own) < _HEADER_SYMBOLS or len(self.rows) < 3 or not self.line_numbers:
            return None
        shown = " ".join(f"“{self.names.name_of(it)[:20]}”" for it in own[:6])
        return Refusal("read.header_as_row", line=self.line_numbers[0], symbols=shown)

    def line_of(self, cell: int) -> int | None:
        return self.line_numbers[cell // self.cols] if self.line_numbers else None

    def refuse_symbol(self, symbol: str) -> Refusal:
        cell = self.text.index(symbol)
        name = self.names.name_of(symbol)[:20]
        row, col = divmod(cell, self.cols)
        cause = "read.unknown_colour" if self.colours else "read.unknown_symbol"
        shown = name if name.isprintable() else ascii(name)
        return Refusal(cause, line=self.line_of(cell), symbol=shown, row=row, col=col)

    def _square_off(self) -> None:
        """Make the rows equally long.

        Editors drop trailing spaces, so where a space is floor a short row ends in floor.
        """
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
    """Tell whether a sheet is another again, in other symbols or with a route drawn on it."""
    if (len(sheet.rows), sheet.cols) != (len(other.rows), other.cols):
        return False
    pairs = set(zip(sheet.text, other.text, strict=True))
    new = {after for before, after in pairs if after != before}
    is_respelled = len(pairs) == len(set(sheet.text)) == len(set(other.text))
    return not new & set(sheet.symbols) and (is_respelled or len(new) == 1)


def without_lines(lines: list[str], taken: Iterable[int]) -> str:
    """Return the text round a grid, whose lines keep their numbers."""
    grid = set(taken)
    return "\n".join("" if at in grid else line for at, line in enumerate(lines))


def refuse_too_many_symbols(text: str) -> None:
    """Refuse a file that is far past the limit, by a quick count before its rows are found."""
    middle = text[len(text) // 2 :][:4096]
    if len(text) <= MAX_POSITIONS or any(sign in middle for sign in ("|", ".0", "\\u")):
        return  # thin walls, decimals and escapes spend several symbols on a cell
    symbols = set(middle) & set(either_case(WALL_SYMBOLS + FLOOR_SYMBOLS)) - {" "}
    is_doubled = all(middle.count(symbol) - 2 * middle.count(2 * symbol) < 5 for symbol in symbols)
    # A twentieth is allowed for the titles and comments.
    check_size(1, sum(map(text.count, symbols)) * 19 // (40 if is_doubled else 20))
