"""Ends that a text or a program gives by name, as in `start: 1,1` or `"exits": [[3, 5]]`."""

import re
from dataclasses import dataclass, field

from game.jobs import paced

Pair = tuple[int, int]

_ROWS, _COLS = {"row", "r", "i", "y"}, {"col", "column", "c", "j", "x"}
_AXIS = "|".join(sorted(_ROWS | _COLS, key=len, reverse=True))
_STARTS = r"start(?:ing)?|begin|entrance|entry|source|src|origin|起点|入口"
_EXITS = r"exit|end(?:ing)?|goal|finish|target|destination|dest|dst|终点|出口"
_NAME = re.compile(
    rf"(?<![a-z])(?:(?P<start>{_STARTS}|s(?=[xy]\b)|from(?=\W{{0,2}}[:=(\[]))"
    rf"|{_EXITS}|[et](?=[xy]\b)|to(?=\W{{0,2}}[:=(\[]))"
    rf"(?:_?(?P<axis>{_AXIS})|_?(?:pos|position|point|cell|node|loc|location)?s?)(?![a-z_])",
    re.IGNORECASE,
)
_TOKEN = re.compile(
    r"(-?\d{1,7}+)(?:\.0++)?|([^\W\d]++)(?=\s*+([({\[])?)|;(?! ?[\d(\[])|[^\s'\";]|\n"
)
_FILLERS = {"is", "are", "at", "and", "or", "new", "cell", "position", "point", "坐标", "为", "是"}
_TWO_CELLS = re.compile(r"\((\d{1,7}), ?(\d{1,7})\), ?\((\d{1,7}), ?(\d{1,7})\)\s*+\)")
_MENTION = re.compile(
    r"(?<![-\w.])(?<!range\()(?<!\d,)(?<!\d, )(?<!\d\]\[)"
    r"(\d{1,7}+)(?:, ?|\]\[)(\d{1,7}+)(?!, ?-?\d|\.\d)"
)


@dataclass
class NamedEnds:
    start: Pair | None = None
    exits: list[Pair] = field(default_factory=list)
    row_first: bool | None = None
    unclear_line: int | None = None


def named_ends(text: str) -> NamedEnds:
    ends = NamedEnds()
    cells: dict[bool, list[Pair]] = {True: [], False: []}  # by whether they are starts
    halves: dict[bool, dict[str, int]] = {True: {}, False: {}}  # as in start_row = 1
    for name in paced(_NAME.finditer(text)):
        groups, axes = _value_after(text, name)
        is_start = bool(name["start"])
        numbers = [number for group in groups for number in group]
        if name["axis"] and len(numbers) == 1:
            halves[is_start].setdefault(name["axis"].lower(), numbers[0])
        elif numbers and min(numbers) >= 0 and all(len(group) % 2 == 0 for group in groups):
            pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
            if axes:
                ends.row_first = True
                pairs = pairs if axes[0] in _ROWS else [pair[::-1] for pair in pairs]
            cells[is_start] += [pair for pair in pairs if pair not in cells[is_start]]
        elif len(numbers) > 1:
            ends.unclear_line = ends.unclear_line or text.count("\n", 0, name.start()) + 1
        if len(cells[True]) > 1:
            ends.unclear_line = ends.unclear_line or text.count("\n", 0, name.start()) + 1
    for is_start, half in halves.items():
        if len(half) == 2 and not cells[is_start]:
            # Programs use x for the row as often as for the column.
            first, second = sorted(half, key=lambda axis: axis not in _ROWS - {"y"} | {"x"})
            cells[is_start].append((half[first], half[second]))
            ends.row_first = None if first == "x" else True
    if not (cells[True] or cells[False]) and len(calls := _TWO_CELLS.findall(text)) == 1:
        row, col, exit_row, exit_col = map(int, calls[0])
        cells = {True: [(row, col)], False: [(exit_row, exit_col)]}
    ends.start = cells[True][0] if len(cells[True]) == 1 else None
    ends.exits = cells[False]
    return ends


def mentioned_cells(text: str) -> list[Pair]:
    """Two numbers together, as in `walk(5, 8)`. A line with a negative number lists moves."""
    lines = (
        line for line in paced(text.split("\n")) if line and not re.search(r"[,({\[] ?-\d", line)
    )
    return [(int(one), int(other)) for line in lines for one, other in _MENTION.findall(line)]


def _value_after(text: str, name: re.Match[str]) -> tuple[list[list[int]], list[str]]:
    """Return the numbers that belong to a name, grouped by their brackets, and the axes that they
    name.

    The value ends at the first other word, so no number is taken from a neighbouring key.
    """
    groups: list[list[int]] = [[]]
    axes: list[str] = []
    depth = 0
    begins_line = text[max(name.start() - 1, 0) : name.start()] in "\n"
    for token in _TOKEN.finditer(text, name.end(), name.end() + 2000):
        is_empty = not groups[0]
        word = (token[2] or "").lower()
        if token[1]:
            groups[-1].append(int(token[1]))
        elif word in _ROWS | _COLS:
            axes.append(word)
        elif word:
            is_constructor = is_empty and token[3] and not depth
            if word not in _FILLERS and not is_constructor:
                break
        elif token[0] in "([{":
            depth += 1
        elif token[0] in ")]}" and depth:
            depth -= 1
            groups += [[]] if groups[-1] else []
        elif (token[0] == "," and not depth and is_empty and not begins_line) or (
            token[0] not in ",:=：" and not (token[0] == "\n" and depth)
        ):
            break
    return [group for group in groups if group], axes
