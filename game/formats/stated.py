"""What the text around a grid states: its size, its ends, and what its symbols mean."""

import re
from dataclasses import dataclass

from game.formats.sheet import Sheet
from game.strings import Refusal

Pair = tuple[int, int]

_PAIR = r"(?P<lead>[^\w]{0,24}+(?:[a-z_]{1,10}+[^\w]{0,12}+){0,2}?)(\d{1,7})\b\D{1,24}?(\d{1,7})\b"
_START = re.compile(
    r"(?:\b(?:start|begin|entrance|entry|source|src)|起点|入口)" + _PAIR, re.IGNORECASE
)
_EXIT = re.compile(
    r"(?:\b(?:exit|end|goal|finish|target|destination|dest|dst)|终点|出口)" + _PAIR, re.IGNORECASE
)
_SIZE = re.compile(r"\bsize[ :=]{1,3}(\d{1,7})[ ,x×]{1,3}(\d{1,7})\b", re.IGNORECASE)
_BRACKETED_PAIR = re.compile(r"\((\d{1,7}), ?(\d{1,7})\)")
_COUNTS_FROM_ONE = re.compile(
    r"(?i)\b(?:from|at) 1\b(?! ?,? ?\d)|\b(?:1|one)-(?:based|index)|从 ?1 ?开始"
)
_MEANINGS = {
    "wall": "walls?|obstacles?|blocked|墙壁?|障碍物?",
    "floor": "paths?|open|free|floor|empty|passages?|walkable|通路|通道|道路|路|空地",
    "start": "start|entrance|起点|入口",
    "exit": "exit|end|goal|finish|target|终点|出口",
}
_IS = r"(?: ?(?:=|:|->|表示|代表|是|为) ?| (?:is|are|means|for|marks|represents|-) )(?:an? |the )?"
_SYMBOL = r"(?<![A-Za-z0-9])(?<!\d,)['\"“]?([^\s'\"“”])['\"”]?(?![A-Za-z0-9])"
_BARE_NUMBERS = re.compile(r"[\s,;x×*()\[\]]*+(?:\d{1,7}+(?:[\s,;x×*()\[\]]++|\Z)){1,6}")


@dataclass
class Stated:
    start: Pair | None = None
    exit: Pair | None = None
    row_first: bool | None = None  # None where nothing settles it
    is_puzzling: bool = False  # there are numbers that could be ends, in no known form


def read_stated(sheet: Sheet) -> Stated:
    stated = Stated()
    lines = [line for line in sheet.around.split("\n") if _BARE_NUMBERS.fullmatch(line)]
    groups = [[int(number) for number in re.findall(r"\d+", line)] for line in lines]
    numbers = [number for group in groups for number in group]
    if named_size := _SIZE.search(sheet.around):
        stated.row_first = _size_order(sheet, int(named_size[1]), int(named_size[2]))[1]

    if len(numbers) % 2 and len(groups[0]) == 1:
        numbers.pop(0)  # the side of a square, or the maze's number
    elif len(numbers) >= 2:
        is_size, row_first = _size_order(sheet, numbers[0], numbers[1])
        if is_size:
            stated.row_first, numbers = row_first, numbers[2:]
        elif len(numbers) in (2, 6) and len(groups[0]) > 1:
            rows, cols, size = len(sheet.rows), sheet.cols, f"{numbers[0]}×{numbers[1]}"
            raise Refusal("read.wrong_size", size=size, rows=rows, cols=cols)
    if len(numbers) in (2, 4):
        stated.start = numbers[0], numbers[1]
        stated.exit = (numbers[2], numbers[3]) if numbers[2:] else None
    stated.is_puzzling = len(numbers) in (3, 5) or len(numbers) > 5

    if len(pairs := _BRACKETED_PAIR.findall(sheet.around)) == 2 and "-1" not in sheet.around:
        stated.start, stated.exit = ((int(row), int(col)) for row, col in pairs)
    for name, pattern in (("start", _START), ("exit", _EXIT)):
        if named := pattern.search(sheet.around):
            setattr(stated, name, (int(named[2]), int(named[3])))
            if axis := re.search(r"(?i)(?<![a-z])(x|col|y|row)", named["lead"]):
                stated.row_first = axis[1].lower() in ("y", "row")
    if _COUNTS_FROM_ONE.search(sheet.around):
        ends = stated.start, stated.exit
        stated.start, stated.exit = (end and (end[0] - 1, end[1] - 1) for end in ends)
    return stated


def stated_meanings(sheet: Sheet) -> dict[str, str]:
    """The grid's symbols, in capitals, by what a legend such as "0 = wall" calls them."""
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


def _size_order(sheet: Sheet, first: int, second: int) -> tuple[bool, bool | None]:
    """Whether two numbers are the size in cells, inside the frame or in rooms; and rows first."""
    rows, cols = len(sheet.rows), sheet.cols
    for size in (rows, cols), (rows - 2, cols - 2), ((rows - 1) / 2, (cols - 1) / 2):
        if size in ((first, second), (second, first)):
            return True, None if rows == cols else size == (first, second)
    return False, None
