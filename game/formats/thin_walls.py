"""Mazes drawn with posts and lines: `+--+`, `+-+` and the micromouse `o---o`.

Each post, each room and each place for a wall between them becomes one cell.
"""

import re
from itertools import pairwise

from game.formats.plain import row_of
from game.formats.sheet import Sheet
from game.jobs import paced
from game.maze import check_size
from game.strings import Refusal

_FENCE = re.compile(r"([+oO])(-++)\1")
_LINES = "-|"


def lift(text: str) -> Sheet | None:
    if "|" not in text:
        return None
    if not (fence := _FENCE.search(text)):
        if "|_" in text and "_|" in text:
            raise Refusal("read.underscores", line=text.count("\n", 0, text.index("|_")) + 1)
        return None
    post, pitch = fence[1], len(fence[2]) + 1
    lines = text.expandtabs().split("\n")
    block = _block(lines, post)
    if len(block) < 3:
        return None
    left = min(lines[at].index(post) for at in block if post in lines[at])
    width = max(lines[at].rfind(post) for at in block) + 1 - left
    check_size(len(block), 2 * (width // pitch) + 1)

    rows = []
    for row, at in enumerate(paced(block)):
        line = lines[at][left : left + width].ljust(width)
        posts = line[::pitch]
        is_outside = lines[at][:left].strip() or lines[at][left + width :].strip()
        is_misplaced = posts.strip(post + " -|") if row % 2 == 0 else post in line or "-" in line
        if (
            is_outside
            or is_misplaced
            or (width - 1) % pitch
            or line.count(post) > posts.count(post)
        ):
            raise Refusal("read.thin_walls", line=at + 1)
        cells = [post] * (2 * len(posts) - 1)
        if row % 2:
            cells[::2] = posts
        cells[1::2] = _spans(line, pitch, at + 1, row)
        rows.append("".join(cells))
    if len(rows) % 2 == 0:
        raise Refusal("read.thin_walls", line=block[-1] + 1)
    around = "\n".join(lines[: block[0]] + lines[block[-1] + 1 :])
    numbers = [at + 1 for at in block]
    return Sheet(rows, numbers, around, walls=post + _LINES, floors=" ", widths=(1, pitch - 1))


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
        block += [at for at in between if lines[at].strip()] or between[:1]
        block.append(below)
    # A side wall beyond the last posts means that the picture was cut off.
    block = [at for at in (fences[0] - 1,) if at >= 0 and lines[at].count("|") > 1] + block
    return block + [at for at in (fences[-1] + 1,) if at < len(lines) and "|" in lines[at]]


def _spans(line: str, pitch: int, number: int, row: int) -> str:
    """What lies between each two posts: a line, nothing, or a marker."""
    layers = {line[offset::pitch] for offset in range(1, pitch)}
    if len(layers) == 1:
        return layers.pop()
    spans = (line[at + 1 : at + pitch] for at in range(0, len(line) - 1, pitch))
    return row_of(("-" if not span.strip("-") else span for span in spans), number, row)
