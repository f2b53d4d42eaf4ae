"""What the user asked of `trace` or `check`."""

from dataclasses import dataclass
from pathlib import Path

from game.strings import add_words
from game.tools.tracer.log import RowCol
from game.tools.tracer.strings import en, zh

C_SUFFIXES = ".c", ".cpp", ".cc", ".cxx"

# Nothing is traced without a request. The package cannot do this, since the user's Python loads it.
add_words(en.TABLE, zh.TABLE)


def language_of(program: Path) -> str:
    """Return the name of a program's language. Any file that is not compiled is Python."""
    names = dict.fromkeys(C_SUFFIXES, "C++") | {".c": "C", ".java": "Java"}
    return names.get(program.suffix.lower(), "Python")


Shift = tuple[int, int]  # the change of row and of column

WAYS: dict[str, Shift] = {
    **{"right": (0, 1), "down": (1, 0), "up": (-1, 0), "left": (0, -1)},
    **{"down-right": (1, 1), "down-left": (1, -1), "up-right": (-1, 1), "up-left": (-1, -1)},
}
STRAIGHT = frozenset(way for way in WAYS.values() if 0 in way)


@dataclass(frozen=True)
class Request:
    path: Path
    function: str | None = None
    search: int | None = None  # counted from 1
    wall: str | None = None
    exits: tuple[RowCol, ...] = ()
    seed: int | None = None
    moves: frozenset[Shift] | None = None
    model: Path | None = None
    python: str | None = None
    arguments: tuple[str, ...] = ()
    input: bytes | None = None
    may_ask: bool = False  # it may read Clew's own standard input
    typed: tuple[str, ...] = ()  # in an earlier run
