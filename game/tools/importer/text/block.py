"""Find the rows of a plain grid. What lies round them is checked by `guess.leftovers`."""

from collections import Counter
from functools import cache
from itertools import compress, count, groupby, pairwise

from game.jobs import paced
from game.strings import Refusal
from game.tools.importer.symbols import FLOOR_SYMBOLS, WALL_SYMBOLS, distinct, either_case
from game.tools.importer.text.lines import (
    GAPS,
    MARKERS,
    TERRAIN,
    bare,
    could_state_something,
    is_prose,
    is_rule,
    numbers_in,
)


def find_block(lines: list[str], named: str) -> list[int]:
    """Return the indexes of the rows: the largest run of lines that are not prose, less its odd
    ends.
    """
    filled = [at for at, line in enumerate(lines) if line.strip(GAPS)]
    has_words = cache(lambda line: is_prose(line, named))
    groups = groupby(paced(filled), lambda at: has_words(lines[at]))
    runs = [list(run) for is_words, run in groups if not is_words]
    if not named:
        _refuse_coordinates([(at, lines[at]) for run in runs for at in run])
    block = max(runs, key=lambda run: sum(map(len, _telling(lines, run))), default=[])
    if not _telling(lines, block) and (letters := _rectangle_of_letters(lines)):
        return letters
    if not block:
        raise Refusal("read.no_maze")

    block = max(_separate_grids(lines, block), key=lambda run: len(_telling(lines, run)))
    shape = _Shape(_telling(lines, block) or [lines[at] for at in block], named)
    first, last = block[0], block[-1]
    # A row that a slip has turned into a word is still a row, and is refused as one later.
    while first > 0 and shape.fits(lines[first - 1]):
        first -= 1
    while last + 1 < len(lines) and shape.fits(lines[last + 1]):
        last += 1
    block = _trimmed(lines, [at for at in filled if first <= at <= last], shape)
    is_size = (shape.is_size(lines[at]) for at in block)
    block = block[: next(compress(count(), is_size), None) or None]  # a size begins the next maze
    for at in block[0] - 1, block[-1] + 1:
        if 0 <= at < len(lines) and shape.is_row_beside_text(lines[at]):
            raise Refusal("read.text_beside_row", line=at + 1)
    return block


def _telling(lines: list[str], run: list[int]) -> list[str]:
    """Return the lines that show what a row looks like: a rule or a size could be anything."""
    candidates = (lines[at] for at in paced(run))
    return [line for line in candidates if not (is_rule(line) or could_state_something(line))]


class _Shape:
    """What the usual row of a grid looks like."""

    def __init__(self, rows: list[str], named: str) -> None:
        lengths = Counter(len(row.rstrip(GAPS)) for row in rows)
        length = max(lengths, key=lambda length: length * lengths[length])
        usual = [row for row in rows if len(row.rstrip(GAPS)) == length]
        self._separator = next((gap for gap in ",;\t" if gap in usual[0].lstrip("\t")), "")
        self._widths = set().union(*map(self._widths_of, usual))
        self._longest = max(len(row.strip(GAPS)) for row in usual)
        self._symbols = set(either_case(distinct("".join(usual)) + named))
        self._has_blank_floor = not self._symbols & set(FLOOR_SYMBOLS.strip())

    def fits(self, line: str) -> bool:
        """Tell whether a line is as wide as a row, and mostly has the rows' symbols."""
        cells = [cell for cell in self._cells(line) if cell.strip()]
        familiar = sum(cell in self._symbols for cell in cells)
        return self._is_as_wide(line) and 2 * familiar > len(cells)

    def is_row(self, line: str) -> bool:
        """Tell whether the first or last line is a row, and not a size, a rule or a fence."""
        symbols = set(bare(line))
        if could_state_something(line):
            is_familiar = symbols <= self._symbols | set("123")
            return is_familiar and self._is_as_wide(line) and self._has_cells_of_one_symbol(line)
        if is_rule(line) and not symbols <= self._symbols | set(MARKERS):
            # A side of the frame, or a row of floor; but not the line under a title.
            return self._is_as_wide(line) and symbols <= set(TERRAIN) - {"-"}
        if self._is_as_wide(line):
            return bool(symbols & (self._symbols | set(TERRAIN + MARKERS)))
        is_familiar = symbols <= self._symbols | set(MARKERS)
        return is_familiar and (self._has_blank_floor or bool(symbols & set(TERRAIN)))

    def is_size(self, line: str) -> bool:
        """Tell whether a line among the rows is a size. A row may have a marker such as 9."""
        is_marked_row = len(numbers_in(line)) > 3 and self.fits(line)
        return could_state_something(line) and not (self.is_row(line) or is_marked_row)

    def is_row_beside_text(self, line: str) -> bool:
        """Tell whether a line is one row of the grid with text beside it."""
        text = line.strip()
        width = self._longest
        if not 3 <= width < len(text) or numbers_in(line):
            return False
        ends = [(text[:width], text[width]), (text[-width:], text[-width - 1])]
        rows = [row for row, beside in ends if beside in " \t:=" and row == row.strip()]
        return sum(set(row) <= self._symbols | set(MARKERS) and self.fits(row) for row in rows) == 1

    def _cells(self, line: str) -> list[str]:
        if self._separator:
            return [cell.strip(GAPS) for cell in line.split(self._separator)]
        return list(line)

    def _widths_of(self, line: str) -> set[int]:
        """Return a line's widths, with the blanks at its ends counted and not."""
        forms = line, line.rstrip(GAPS), line.strip(GAPS)
        return {form.count(self._separator) if self._separator else len(form) for form in forms}

    def _is_as_wide(self, line: str) -> bool:
        return bool(self._widths_of(line) & self._widths)

    def _has_cells_of_one_symbol(self, line: str) -> bool:
        """Tell whether a line's cells are single symbols, unlike "10 10" above "1 0 1"."""
        if self._separator:
            return all(len(cell) < 2 for cell in self._cells(line))
        if self._has_blank_floor:
            return True
        return all(len(cell) == 1 for cell in line.split()) == (" " in self._symbols)


def _trimmed(lines: list[str], block: list[int], shape: _Shape) -> list[int]:
    rows = [at for at in paced(block) if shape.is_row(lines[at])]
    if not rows:
        raise Refusal("read.no_maze")
    block = [at for at in block if rows[0] <= at <= rows[-1]]
    for end, inner in (0, 1), (-1, -2):  # a rule of another length, set apart by an empty line
        line = lines[block[end]]
        is_apart = len(block) > 2 and abs(block[end] - block[inner]) > 1
        is_banner = is_apart and is_rule(line) and line == bare(line) and len(line) > 2
        if is_banner and all(
            len(lines[at].rstrip()) != len(line) for at in block if at != block[end]
        ):
            block.pop(end)
    return block


def _separate_grids(lines: list[str], block: list[int]) -> list[list[int]]:
    """Split a block at empty lines, where each side is a whole grid. Otherwise they are slips."""
    pieces = [[block[0]]]
    for before, at in pairwise(block):
        if at > before + 1 and not "".join(lines[before + 1 : at]).strip(" "):
            pieces.append([])
        pieces[-1].append(at)
    are_alike = len({len(piece) for piece in pieces}) == 1
    is_framed = _is_side_of_frame(lines[block[0]]) and _is_side_of_frame(lines[block[-1]])
    grids = pieces[:1]
    for above, below in pairwise(pieces):
        widths = [{len(lines[at].rstrip()) for at in piece} for piece in (above, below)]
        differ_in_width = widths[0] != widths[1] and len(widths[0]) == len(widths[1]) == 1
        meet_at_walls = _is_side_of_frame(lines[above[-1]]) and _is_side_of_frame(lines[below[0]])
        is_break = meet_at_walls or differ_in_width or (are_alike and not is_framed)
        if is_break and min(len(above), len(below)) > 1:
            grids.append(below)
        else:
            grids[-1] = grids[-1] + below
    return grids


def _is_side_of_frame(line: str) -> bool:
    """Wall from end to end, but for one gap."""
    line = line.strip(" ")
    separators = max(line.count(gap) for gap in ",;\t")
    cells = separators + 1 if separators > 1 else len(line[::2] if line[1::2].isspace() else line)
    walls = max(map(line.upper().count, WALL_SYMBOLS))
    return walls >= max(4, cells - 1)


def _refuse_coordinates(lines: list[tuple[int, str]]) -> None:
    """Refuse a text that is only a list of cells, mostly two numbers a line."""
    counts = Counter(len(numbers_in(line)) for _, line in paced(lines))
    has_rows = counts[0] or any(alike > 1 for length, alike in counts.items() if length > 2)
    if counts[2] > 1 and 2 * counts[2] >= len(lines) and not has_rows:
        raise Refusal("read.coordinates", line=lines[0][0] + 1)


def _rectangle_of_letters(lines: list[str]) -> list[int]:
    """Lines of one length that use few symbols many times, though they look like words."""

    def cells(at: int) -> list[str]:
        parts = lines[at].replace(",", " ").replace(";", " ").split()
        return list(parts[0]) if len(parts) == 1 else parts

    runs = (
        list(run)
        for width, run in groupby(paced(range(len(lines))), lambda at: len(cells(at)))
        if width > 1
    )
    block = max(runs, key=len, default=[])
    found = [cell for at in paced(block) for cell in cells(at)]
    return block if len(block) > 1 and len(found) > 2 * len(set(found)) else []
