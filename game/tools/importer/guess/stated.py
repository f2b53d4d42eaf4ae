"""What the text round a grid states: its size, its ends, and what its symbols mean."""

import re
from dataclasses import dataclass, field

from game.strings import Refusal
from game.tools.importer.guess.named_cells import Pair, mentioned_cells, named_ends
from game.tools.importer.sheet import Sheet

_SIZE = re.compile(r"\bsize[ :=]{1,3}(\d{1,7})[ ,x×]{1,3}(\d{1,7})\b", re.IGNORECASE)
_COUNTS_FROM = re.compile(
    r"(?i)\b(?:from|at) ([01])\b(?! ?,? ?\d)|\b([01]|one|zero)-(?:based|index)|从 ?([01]) ?开始"
)
_MEANINGS = {
    "wall": "walls?|obstacles?|blocked|墙壁?|障碍物?",
    "floor": "paths?|open|free|floor|empty|passages?|walkable|通路|通道|道路|路|空地",
    "start": "start|entrance|起点|入口",
    "exit": "exit|end|goal|finish|target|终点|出口",
}
_IS = r"(?: ?(?:=|:|->|表示|代表|是|为) ?| (?:is|are|means|for|marks|represents|-) )(?:an? |the )?"
_SYMBOL = r"(?<![A-Za-z0-9])(?<!\d,)['\"“]?([^\s'\"“”])['\"”]?(?![A-Za-z0-9])"


@dataclass
class Stated:
    meanings: dict[str, str]
    start: Pair | None = None
    exits: list[Pair] = field(default_factory=list)
    row_first: bool | None = None  # None where nothing settles it
    counts_from: int | None = None
    mentioned: list[Pair] = field(default_factory=list)  # cells that are not called anything
    unclear_line: int | None = None  # it seems to give an end, in no known form
    doubt: Refusal | None = None  # about bare numbers that are neither its size nor its ends
    unexplained: list[int] = field(default_factory=list)  # the lines of those numbers


def read_stated(sheet: Sheet, number_lines: dict[int, list[int]]) -> Stated:
    """Return what the text round a grid says of its size, its ends and its symbols.

    `number_lines` has the lines that hold only a few numbers, by line number.
    """
    stated = Stated(_meanings(sheet))
    if named_size := _SIZE.search(sheet.around):
        stated.row_first = _size_order(sheet, int(named_size[1]), int(named_size[2]))[1]
    _take_bare_numbers(stated, sheet, number_lines)
    if stated.doubt:
        lines = (line for line, it in number_lines.items() if it[1:] and not is_size(sheet, it))
        stated.unexplained = list(lines)

    named = named_ends(sheet.around)
    stated.start, stated.exits = named.start or stated.start, stated.exits + named.exits
    stated.unclear_line = named.unclear_line
    if named.row_first is not None:
        stated.row_first = named.row_first
    if base := _COUNTS_FROM.search(sheet.around):
        stated.counts_from = int("".join(base.groups("")).lower() in ("1", "one"))
    sizes = {(len(sheet.rows), sheet.cols), (sheet.cols, len(sheet.rows))}
    stated.mentioned = [cell for cell in mentioned_cells(sheet.around) if cell not in sizes]
    return stated


def _take_bare_numbers(stated: Stated, sheet: Sheet, number_lines: dict[int, list[int]]) -> None:
    """The known form is a size, a start and an exit, of which the last ones may be missing.

    A number alone on its line counts the cases, or is the side of a square or the answer. A line
    of zeros at the very end closes a judge's input.
    """
    lines = {line: numbers for line, numbers in number_lines.items() if len(numbers) > 1}
    if len(lone := sorted(number_lines.keys() - lines.keys())) > 3:
        stated.doubt = Refusal("read.left_over", line=lone[0])
    if len(lines) > 1 and min(lines) < sheet.line_numbers[0] < max(lines):
        after = [line for line in lines if line > sheet.line_numbers[0]]
        if len(after) == 1 and not any(lines[after[0]]):
            del lines[after[0]]
    if not lines:
        return
    first = min(lines)
    numbers = [number for group in lines.values() for number in group]
    has_size, row_first = _size_order(sheet, numbers[0], numbers[1])
    if has_size and not (sheet.counts_rooms and len(numbers) == 4):
        stated.row_first = row_first
        numbers = numbers[3:] if len(lines[first]) == 3 else numbers[2:]
    elif len(numbers) in (2, 6):
        rows = len(sheet.rows)
        cols = sheet.cols
        size = f"{numbers[0]}×{numbers[1]}"
        stated.doubt = Refusal("read.wrong_size", line=first, size=size, rows=rows, cols=cols)
        return
    if len(numbers) in (2, 4):
        stated.start = numbers[0], numbers[1]
        stated.exits = [(numbers[2], numbers[3])] if numbers[2:] else []
    elif numbers:
        stray = next((line for line in lines if line != first or not has_size), first)
        stated.doubt = Refusal("read.left_over", line=stray)


def _meanings(sheet: Sheet) -> dict[str, str]:
    """Return the grid's symbols, in capitals, by what a legend such as "0 = wall" calls them."""
    found: dict[str, set[str]] = {}
    for meaning, words in _MEANINGS.items() if sheet.around.strip() else ():
        patterns = [f"{_SYMBOL}{_IS}(?:{words})(?![a-z])"]
        if meaning in ("wall", "floor"):  # "start: 2" may begin a cell, so only these turn round
            patterns.append(f'(?<![a-z])(?:{words})"?{_IS}{_SYMBOL}')
        for pattern in patterns:
            for symbol in re.findall(pattern, sheet.around, re.IGNORECASE):
                if symbol.upper() in sheet.symbols.upper():
                    found.setdefault(symbol.upper(), set()).add(meaning)
    return {
        meaning: "".join(symbol for symbol, said in found.items() if said == {meaning})
        for meaning in _MEANINGS
    }


def is_size(sheet: Sheet, numbers: list[int]) -> bool:
    return len(numbers) in (2, 3) and _size_order(sheet, *numbers[:2])[0]


def _size_order(sheet: Sheet, first: int, second: int) -> tuple[bool, bool | None]:
    """Tell whether two numbers are the size, and whether the rows come first.

    The size may be in cells, in the cells inside the frame, or in rooms.
    """
    rows, cols = len(sheet.rows), sheet.cols
    for size in (rows, cols), (rows - 2, cols - 2), ((rows - 1) / 2, (cols - 1) / 2):
        if size in ((first, second), (second, first)):
            return True, None if rows == cols else size == (first, second)
    return False, None
