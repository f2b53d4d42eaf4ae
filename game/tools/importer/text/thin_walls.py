"""Mazes drawn with posts and lines: `+--+`, `+-+` and the micromouse `o---o`.

Each post, each room and each place for a wall between them becomes one cell.
"""

import re
from itertools import pairwise

from game.jobs import paced
from game.maze import check_size
from game.strings import Refusal
from game.tools.importer.sheet import Sheet, without_lines
from game.tools.importer.symbols import Names

_FENCE = re.compile(r"([+oO])(-++)\1")
_LINES = "-|"


def sheet_in(text: str) -> Sheet | None:
    if "|" not in text:
        return None
    if not (fence := _FENCE.search(text)):
        if "|_" in text and "_|" in text:
            raise Refusal("read.underscores", line=text.count("\n", 0, text.index("|_")) + 1)
        if no_posts := re.search(r"(?m)^ *(?: +-+){2,} *\n.*\|", text):
            raise Refusal("read.no_posts", line=text.count("\n", 0, no_posts.start()) + 1)
        return None
    post = fence[1]
    pitch = len(fence[2]) + 1
    lines = text.expandtabs().split("\n")
    block = _block(lines, post)
    if len(block) < 3:
        return None
    drawing = [lines[at] for at in block]
    numbers = [at + 1 for at in block]
    return sheet_of(drawing, numbers, without_lines(lines, block), post, pitch)


def sheet_of(drawing: list[str], numbers: list[int], around: str, post: str, pitch: int) -> Sheet:
    """`pitch` is the number of characters from one post to the next."""
    left = min(line.index(post) for line in drawing if post in line)
    width = max(line.rfind(post) for line in drawing) + 1 - left
    check_size(len(drawing), 2 * (width // pitch) + 1)

    rows = []
    names = Names()
    for row, whole in enumerate(paced(drawing)):
        line = whole[left : left + width].ljust(width)
        posts = line[::pitch]
        is_outside = whole[:left].strip() or whole[left + width :].strip()
        is_misplaced = posts.strip(post + " -|") if row % 2 == 0 else post in line or "-" in line
        is_off_grid = (width - 1) % pitch or line.count(post) > posts.count(post)
        if is_outside or is_misplaced or is_off_grid:
            raise Refusal("read.thin_walls", line=numbers[row])
        cells = [post] * (2 * len(posts) - 1)
        if row % 2:
            cells[::2] = posts
        cells[1::2] = _spans(line, pitch, names, numbers[row])
        rows.append("".join(cells))
    if len(rows) % 2 == 0:
        raise Refusal("read.thin_walls", line=numbers[-1])
    walls = post + _LINES
    widths = 1, pitch - 1
    return Sheet(rows, numbers, around, names, walls, " ", widths, has_rooms=True)


def _block(lines: list[str], post: str) -> list[int]:
    """From the first row of posts to the last. Empty lines count only as rows of rooms."""
    row_of_posts = re.compile(rf"\s*+[{post}].*[{post}]\s*+")
    fences = [
        at
        for at, line in enumerate(paced(lines))
        if line.count(post) > 1 and row_of_posts.fullmatch(line) and not re.search(r"\w{3}", line)
    ]
    if not fences:
        return []
    block = [fences[0]]
    for above, below in pairwise(fences):
        between = range(above + 1, below)
        is_floor_between = len(between) == 1 and " " in lines[above].strip() + lines[below].strip()
        if len(block) > 2 and not is_floor_between and not any("|" in lines[at] for at in between):
            return block  # what follows is another drawing
        block += [at for at in between if lines[at].strip()] or between[:1]
        block.append(below)
    # A side wall beyond the last posts means that the picture was cut off.
    block = [at for at in (fences[0] - 1,) if at >= 0 and lines[at].count("|") > 1] + block
    return block + [at for at in (fences[-1] + 1,) if at < len(lines) and "|" in lines[at]]


def _spans(line: str, pitch: int, names: Names, number: int) -> str:
    """What lies between each two posts: a line, nothing, or a marker."""
    layers = {line[offset::pitch] for offset in range(1, pitch)}
    if len(layers) == 1:
        return layers.pop()
    spans = (line[at + 1 : at + pitch] for at in range(0, len(line) - 1, pitch))
    return names.row(("-" if not span.strip("-") else span for span in spans), number)
