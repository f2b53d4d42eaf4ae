"""The symbols that mazes usually have, and those that stand for long cells."""

import re
from collections.abc import Iterable

from game.jobs import checkpoint
from game.strings import Refusal

WALL_SYMBOLS = "#%+*@XW█■1"
FLOOR_SYMBOLS = " .-O0·□"
START_SYMBOLS = "SP^A2"
EXIT_SYMBOLS = "EFGXB3T"
MISSING = "\0"  # where a row ends early

_MOST_NAMES = 24  # a file with more kinds of long cell is a table of data
_FIRST_NAMED = 0xE000  # Unicode leaves these characters to programs
_WHOLE_DECIMAL = re.compile(r"(\d)(?:\.0*+)?(?:[eE]\+0+)?")


def either_case(symbols: str) -> str:
    return symbols + symbols.swapcase()


def distinct(text: str) -> str:
    """Return the different characters of a text, in order.

    Quick where there are few, as in a maze.
    """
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
