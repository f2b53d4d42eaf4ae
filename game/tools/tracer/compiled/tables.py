"""A table as a runtime reports it. A maze may fill only a part of a large array."""

from ast import literal_eval
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice, repeat
from typing import NamedTuple

from game.tools.tracer.log import Rows, Table

ANY = "-99999999999"  # in an order, a cell that is no part of the maze
_MOST_CELLS = 300_000


class TableBounds(NamedTuple):
    top: int
    left: int  # -1 if whole rows were written
    bottom: int
    right: int
    writes: int = 0

    @property
    def is_filled(self) -> bool:
        height, width = self.bottom - self.top + 1, self.right - self.left + 1
        return height > 1 and (width > 1 or self.left < 0) and self.writes >= height * width


class Reported(NamedTuple):
    name: str
    kind: str
    runs: list[list[int | str]]  # for each row: a word, how often it stands, and so on
    fills: list[TableBounds]  # what each place in the source wrote before the search

    @property
    def whole(self) -> TableBounds:
        cols = max(sum(map(int, row[1::2])) for row in self.runs)
        return TableBounds(0, 0, len(self.runs) - 1, cols - 1)


def text_of_word(kind: str, word: int | str) -> str:
    """Return a cell's value as the program would write it."""
    if kind == "o":
        return bytes.fromhex(str(word)[1:]).decode(errors="replace") or "null"
    number = int(word)
    if kind == "b":
        return "true" if number else "false"
    return (
        repr(chr(number)) if kind == "c" and (number >= 32 or number in (10, 13)) else str(number)
    )


@lru_cache(maxsize=1024)
def word_of(text: str) -> str:
    if not text or text in ("true", "false"):
        return str(int(text == "true")) if text else ANY
    if text[0] == "'" or text == '"\'"':
        return str(ord(literal_eval(text)))
    return text if text.lstrip("-").isdecimal() else "x" + text.encode().hex()


def cropped(
    tables: Sequence[Reported], written: Sequence[TableBounds], limits: TableBounds | None
) -> list[Table]:
    """Return the part of a table that holds the maze.

    `written` has the size of each initializer, and `limits` the search's own bounds.
    """
    boxes = [_part_used(it, own, limits) for it, own in zip(tables, written, strict=True)]
    known = [it for it in boxes if it]
    usual = _round(known) if known else None
    found = []
    for table, box in zip(tables, boxes, strict=True):
        whole = table.whole
        if box is None:  # such as `visited`, of which no more matters than the maze covers
            is_larger = usual and whole.bottom > usual.bottom + 2 and whole.right > usual.right + 2
            box = usual if usual and is_larger else whole
        if (box.bottom + 1) * (box.right + 1) <= _MOST_CELLS:
            name, _, part = table.name.partition("[]")
            cell = name + "[{}][{}]" + part
            found.append(Table(name + part, cell, _values(table, box), bool(part)))
    return found


def _part_used(
    table: Reported, written: TableBounds, limits: TableBounds | None
) -> TableBounds | None:
    whole = table.whole
    if written.bottom > 0 and not any(it.bottom > written.bottom for it in table.fills):
        if limits and limits.bottom <= 2 * written.bottom and limits.right <= 2 * written.right:
            written = _round([written, limits])  # the zeros that were left out are searched too
        return written._replace(
            bottom=min(written.bottom, whole.bottom), right=min(written.right, whole.right)
        )
    fills = [it._replace(left=0, right=whole.right) if it.left < 0 else it for it in table.fills]
    filled = [box for box, it in zip(fills, table.fills, strict=True) if it.is_filled]
    # A loop that clears the whole array says nothing about the maze, unless it is the only one.
    parts = [it for it in filled if it.bottom < whole.bottom - 1 or it.right < whole.right - 1]
    if not parts and whole[:4] not in [it[:4] for it in filled]:
        parts = filled
    if parts:
        return _round([*parts, *(it for it in fills if it not in filled)])
    if limits and min(whole.bottom - limits.bottom, whole.right - limits.right) >= 0:
        is_roomy = max(whole.bottom - limits.bottom, whole.right - limits.right) > 1
        if is_roomy and all(
            it in filled or it.bottom <= limits.bottom >= 0 <= limits.right - it.right
            for it in fills
        ):
            return limits
    return whole if filled else None


def _round(boxes: Sequence[TableBounds]) -> TableBounds:
    tops, lefts, bottoms, rights, _ = zip(*boxes, strict=True)
    return TableBounds(max(min(tops), 0), max(min(lefts), 0), max(bottoms), max(rights))


def _values(table: Reported, box: TableBounds) -> Rows:
    """Rows and columns keep their numbers, so a cell before the maze's first is left empty."""
    rows = []
    for number, runs in enumerate(table.runs[: box.bottom + 1]):
        texts = (
            repeat(text_of_word(table.kind, word), int(count))
            for word, count in zip(runs[::2], runs[1::2], strict=True)
        )
        row = list(islice(chain.from_iterable(texts), box.right + 1))
        rows.append(["" if number < box.top or at < box.left else it for at, it in enumerate(row)])
    if table.kind == "c" and any(it[:1] == "'" for row in rows for it in row):
        rows = list(map(_as_text, rows))
        while len(rows) > 1 and not any(rows[-1]):
            rows.pop()
    return rows


def _as_text(row: list[str]) -> list[str]:
    """Text ends at a zero, though it may begin after one."""
    first = next((at for at, it in enumerate(row) if it not in ("", "0")), len(row))
    end = row.index("0", first) if "0" in row[first:] else len(row)
    return [""] * first + row[first:end] if first < end else [""]
