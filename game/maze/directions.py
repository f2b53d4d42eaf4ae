"""The four directions, and the order in which a solver tries them."""

import re
from collections.abc import Iterable
from enum import IntEnum
from itertools import permutations

from game.strings import Refusal


class Direction(IntEnum):
    UP = 0
    DOWN = 1
    LEFT = 2
    RIGHT = 3

    @property
    def word(self) -> str:
        return self.name.lower()

    @property
    def opposite(self) -> "Direction":
        return Direction(self ^ 1)

    @property
    def shift(self) -> tuple[int, int]:
        """The change of row and of column."""
        return ((-1, 0), (1, 0), (0, -1), (0, 1))[self]


_LETTERS = "udlr"

Order = tuple[Direction, ...]
DEFAULT_ORDER: Order = tuple(Direction)


# Each turn of an order starts with another direction, so each press of the key shows a change.
_ORDERS = [
    order[turn:] + order[:turn]
    for order in permutations(DEFAULT_ORDER)
    if order[0] == DEFAULT_ORDER[0]
    for turn in range(4)
]


def next_order(order: Order) -> Order:
    return _ORDERS[(_ORDERS.index(order) + 1) % len(_ORDERS)]


def parse_order(text: str) -> Order:
    """Read "right,down,left,up", in any letter case and with any separator."""
    words = re.findall(r"\w+", text.upper())
    if sorted(words) != sorted(Direction.__members__):
        raise Refusal("read.bad_order", text=text[:60])
    return tuple(Direction[word] for word in words)


def order_text(order: Order) -> str:
    return ",".join(direction.word for direction in order)


def ways_as_text(ways: Iterable[Direction]) -> str:
    """Return a letter for each way, as in "rrd"."""
    return "".join(_LETTERS[way] for way in ways)


def ways_from_text(text: str) -> list[Direction]:
    """Return the ways that `ways_as_text` wrote. Any other letter raises ValueError."""
    return [Direction(_LETTERS.index(letter)) for letter in text]
