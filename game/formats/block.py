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
    paced,
)
from game.strings import Refusal

GAPS = ' \t,;"'
_TERRAIN = either_case(WALL_SYMBOLS + FLOOR_SYMBOLS).replace(" ", "")
_MARKERS = either_case(START_SYMBOLS + EXIT_SYMBOLS)
_SEPARATORS = re.compile(r"[,;\t] *| +")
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
    belongs = cache(_row_test(voters[block[0]] or [lines[at] for at in block], extra))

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


def _row_test(voters: list[str], extra: str) -> Callable[[str], bool]:
    """A test for lines that look like most of these."""
    spans = Counter(len(line.rstrip(GAPS)) for line in voters)
    span = max(spans, key=lambda span: span * spans[span])
    typical = [line for line in voters if len(line.rstrip(GAPS)) == span]
    width = max(len(line.strip(GAPS)) for line in typical)
    vocabulary = either_case(distinct("".join(typical))) + _MARKERS + extra + " \t"
    has_digits = any(digit in vocabulary for digit in "01")
    digit_shape = str.maketrans("123456789", "0" * 9)

    cell_count = len(_SEPARATORS.split(typical[0].strip(GAPS)))

    def is_cell(cell: str) -> bool:
        return len(cell) == 1 and cell in vocabulary

    def belongs(line: str) -> bool:
        bare = line.strip(GAPS)
        if not bare:
            return False
        familiar = _count(bare, vocabulary)
        fits = span in (len(line.rstrip(GAPS)), len(line)) or len(bare) == width
        if _FEW_NUMBERS.fullmatch(bare) and (_is_numbers(line) or not has_digits):
            shape = typical[0].strip(GAPS).translate(digit_shape)
            return familiar == len(bare) and (
                bare.translate(digit_shape) == shape or bool(set(bare) & set(extra))
            )
        if _is_rule(line) and bare[0] in _TERRAIN and len(bare) == width:
            # A side of the frame, or a row of floor; but not the line under a title.
            return bare[0] in vocabulary or bare[0] != "-"
        if familiar == len(bare):
            return fits or not bare.replace(" ", "").isalpha() or _count(bare, _TERRAIN) > 1
        cells = _SEPARATORS.split(bare)
        if len(cells) == cell_count > 2 and 2 * sum(map(is_cell, cells)) > cell_count:
            return True  # even with a word in one of its cells
        if fits and 2 * _count(bare, _TERRAIN) > len(_bare(bare)) and not _is_rule(line):
            return True
        is_mostly_row = 4 * familiar >= 3 * len(bare) and 2 * len(bare) > width
        return is_mostly_row and not re.search(r"[^\W\d_]{3}", re.sub("(?i)[xow]", "#", bare))

    return belongs


def _without_banners(lines: list[str], rows: list[int]) -> list[int]:
    """Drop a rule of another length that an empty line sets apart from the grid."""
    for end, inner in ((0, 1), (-1, -2)):
        if len(rows) > 2 and abs(rows[end] - rows[inner]) > 1 and _is_rule(lines[rows[end]]):
            length = len(lines[rows[end]].rstrip())
            if all(len(lines[at].rstrip()) != length for at in rows if at != rows[end]):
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
        walls = either_case(WALL_SYMBOLS)
        for above, below in breaks:
            is_inside = rows[0] < above - 1 and below + 1 < rows[-1]
            sides = (lines[above].strip(), lines[below].strip())
            if is_inside and all(_count(s, walls + ",;\t") >= max(4, len(s) - 1) for s in sides):
                raise Refusal("read.two_grids", line=below + 1)
