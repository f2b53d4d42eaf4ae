"""Tell the rows of a grid from the titles, rules and numbers around them."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import groupby, pairwise

from game.formats.sheet import (
    EXIT_SYMBOLS,
    FLOOR_SYMBOLS,
    START_SYMBOLS,
    WALL_SYMBOLS,
    distinct,
    either_case,
)
from game.jobs import paced
from game.strings import Refusal

GAPS = ' \t,;"'
_TERRAIN = either_case(WALL_SYMBOLS + FLOOR_SYMBOLS).replace(" ", "")
_MARKERS = either_case(START_SYMBOLS + EXIT_SYMBOLS)
_SEPARATORS = re.compile(r"[,;\t] *| +")
_SPARSE_SYMBOLS = either_case(WALL_SYMBOLS) + "".join(filter(str.isalpha, _MARKERS))
_WORD = re.compile(r"[^\W\d_xowXOW]{3}")
_FEW_NUMBERS = re.compile(r"[(\[]?\d{1,7}(?:[ \t,;x×*()\[\]]{1,9}\d{1,7}){0,5}[)\]]?")


def find_block(lines: list[str], extra: str) -> list[int]:
    """The indexes of the lines that are rows. `extra` has the symbols that the user named."""
    known = _TERRAIN + _MARKERS + extra
    is_rowlike = cache(lambda line: _is_rowlike(line, known, _TERRAIN + extra))
    filled = [at for at, line in enumerate(lines) if line.strip(GAPS)]
    runs = [
        list(run)
        for rowlike, run in groupby(paced(filled), lambda at: is_rowlike(lines[at]))
        if rowlike
    ]
    voters = {run[0]: _voters([lines[at] for at in run]) for run in runs}
    if not runs:
        raise Refusal("read.no_maze")
    block = max(runs, key=lambda run: (sum(map(len, voters[run[0]])), len(run)))
    shape = _Shape(voters[block[0]] or [lines[at] for at in block], extra)
    belongs = cache(shape.is_row)

    inside = [at for at in paced(block) if belongs(lines[at])]
    if not inside:
        raise Refusal("read.no_maze")
    first, last = inside[0], inside[-1]
    # A row that a slip has turned into a word is still a row, and is refused as one later.
    while first > 0 and belongs(lines[first - 1]):
        first -= 1
    while last + 1 < len(lines) and belongs(lines[last + 1]):
        last += 1
    rows = _without_banners(lines, [at for at in filled if first <= at <= last])
    for at in first - 1, last + 1:
        if 0 <= at < len(lines) and shape.holds_row(lines[at]):
            raise Refusal("read.text_beside_row", line=at + 1)
    _refuse_second_grid(lines, rows, runs, belongs)
    return rows


def _count(line: str, symbols: str) -> int:
    return sum(line.count(symbol) for symbol in distinct(line) if symbol in symbols)


def _bare(line: str) -> str:
    for gap in GAPS:
        line = line.replace(gap, "")
    return line


def _is_rowlike(line: str, known: str, terrain: str) -> bool:
    """Mostly symbols of a maze, with no word among them."""
    bare = _bare(line)
    strangers = "".join(symbol for symbol in distinct(bare) if symbol not in known)
    if not strangers:
        return True
    letters = sum(map(str.isalpha, strangers))
    return letters < 2 and _count(bare, terrain) > _count(bare, strangers)


def _is_rule(line: str) -> bool:
    bare = line.strip(GAPS)
    return not bare.strip(bare[0])


def _voters(lines: list[str]) -> list[str]:
    """The lines that show what a row looks like: a rule or a size could be anything."""
    return [line for line in paced(lines) if not (_is_rule(line) or _is_numbers(line))]


def _is_numbers(line: str) -> bool:
    """A size or a cell, as opposed to a short row of digits."""
    bare = line.strip(GAPS)
    if not _FEW_NUMBERS.fullmatch(bare):
        return False
    numbers = re.findall(r"\d+", bare)
    if len(numbers) == 1:
        return len(bare) < 3
    return len(numbers) == 2 or max(map(int, numbers)) > 3


class _Shape:
    """What most of some lines look like."""

    def __init__(self, voters: list[str], extra: str) -> None:
        spans = Counter(len(line.rstrip(GAPS)) for line in voters)
        self._span = max(spans, key=lambda span: span * spans[span])
        typical = [line for line in voters if len(line.rstrip(GAPS)) == self._span]
        self._sample, self._extra = typical[0], extra
        self._width = max(len(line.strip(GAPS)) for line in typical)
        self._vocabulary = either_case(distinct("".join(typical))) + _MARKERS + extra + " \t"
        self._shows_floor = any(floor in self._vocabulary for floor in FLOOR_SYMBOLS.strip())

    def is_row(self, line: str) -> bool:
        bare, width, vocabulary = line.strip(GAPS), self._width, self._vocabulary
        if not bare:
            return False
        if self._is_sparse_row(line):
            return True
        familiar = _count(bare, vocabulary)
        fits = self._span in (len(line.rstrip(GAPS)), len(line)) or len(bare) == width
        has_digits = "0" in vocabulary or "1" in vocabulary
        if _FEW_NUMBERS.fullmatch(bare) and (_is_numbers(line) or not has_digits):
            is_alike = re.sub(r"\d", "0", bare) == re.sub(r"\d", "0", self._sample.strip(GAPS))
            return familiar == len(bare) and (is_alike or bool(set(bare) & set(self._extra)))
        if _is_rule(line) and bare[0] in _TERRAIN and len(bare) == width:
            # A side of the frame, or a row of floor; but not the line under a title.
            return bare[0] in vocabulary or bare[0] != "-"
        if familiar == len(bare):
            return fits or not bare.replace(" ", "").isalpha() or _count(bare, _TERRAIN) > 1
        if fits and 2 * _count(bare, _TERRAIN) > len(_bare(bare)) and not _is_rule(line):
            return True
        if 4 * familiar >= 3 * len(bare) and 2 * len(bare) > width and not _WORD.search(bare):
            return True
        return self._is_row_with_a_word(bare)

    def holds_row(self, line: str) -> bool:
        """Whether a line that is not a row begins or ends with one."""
        bare, width = line.strip(), self._width
        if not 3 <= width < len(bare) or _is_numbers(line):
            return False
        ends = [(bare[:width], bare[width]), (bare[-width:], bare[-width - 1])]
        rows = [
            row
            for row, beside in ends
            if (beside.isspace() or beside in ":=")
            and row == row.strip()
            and _count(row, self._vocabulary) == width
            and 2 * _count(row, _TERRAIN) >= len(_bare(row))
        ]
        return len(rows) == 1  # with one at each end it is a banner

    def _is_sparse_row(self, line: str) -> bool:
        """Where the floor is blank, a row may hold so little that it looks like a number."""
        if self._shows_floor:
            return False
        known = _SPARSE_SYMBOLS + self._extra
        for separator in ",;\t":
            if separator in self._sample.lstrip("\t") or self._sample.count(separator) > 1:
                cells = [cell.strip() for cell in line.split(separator)]
                if len(cells) > 1 and all(len(cell) <= 1 and cell in known for cell in cells):
                    return "" in cells or len(cells) > self._sample.count(separator)
        return len(line) == len(self._sample) and " " in line and not line.strip(known + " ")

    def _is_row_with_a_word(self, bare: str) -> bool:
        cells = _SEPARATORS.split(bare)
        sound = sum(len(cell) == 1 and cell in self._vocabulary for cell in cells)
        is_as_long = len(cells) == len(_SEPARATORS.split(self._sample.strip(GAPS)))
        return is_as_long and 2 * sound > len(cells) > 2


def _without_banners(lines: list[str], rows: list[int]) -> list[int]:
    """Drop a rule of another length that an empty line sets apart from the grid."""
    for end, inner in ((0, 1), (-1, -2)):
        line = lines[rows[end]]
        is_apart = len(rows) > 2 and abs(rows[end] - rows[inner]) > 1
        if is_apart and _is_rule(line) and line[-1] not in GAPS and len(_bare(line)) > 2:
            lengths = {len(lines[at].rstrip()) for at in rows if at != rows[end]}
            if len(line) not in lengths:
                rows.pop(end)
    return rows


def _refuse_second_grid(
    lines: list[str], rows: list[int], runs: list[list[int]], belongs: Callable[[str], bool]
) -> None:
    for run in runs:
        others = [at for at in run if not rows[0] <= at <= rows[-1] and not _is_rule(lines[at])]
        others = [at for at in others if not _is_numbers(lines[at])]
        if others and len(run) > 1 and (len(others) > 2 or all(belongs(lines[at]) for at in run)):
            raise Refusal("read.two_grids", line=max(run[0], rows[0]) + 1)
    breaks = [(above, below) for above, below in pairwise(rows) if below - above > 1]
    if len(breaks) < len(rows) - 1:  # or every row is followed by an empty one
        for above, below in breaks:
            is_inside = rows[0] < above - 1 and below + 1 < rows[-1]
            if is_inside and _is_side_of_frame(lines[above]) and _is_side_of_frame(lines[below]):
                raise Refusal("read.two_grids", line=below + 1)


def _is_side_of_frame(line: str) -> bool:
    """Wall from end to end, but for one gap."""
    line = line.strip(" ")
    separators = max(line.count(gap) for gap in ",;\t")
    is_spaced = line[1::2].isspace()
    cells = separators + 1 if separators > 1 else len(line[:: 1 + is_spaced])
    return _count(line, either_case(WALL_SYMBOLS)) >= max(4, cells - 1)
