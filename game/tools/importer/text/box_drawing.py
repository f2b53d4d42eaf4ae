"""Mazes drawn with `┌─┐`. They are redrawn with `+`, `-` and `|`, and read as thin walls."""

import math
import re
import unicodedata

from game.jobs import paced
from game.tools.importer.sheet import Sheet, without_lines
from game.tools.importer.text import thin_walls

_PIECE = re.compile("[─-╰╴-╿]")
_ARMS = {
    "across": ("HORIZONTAL", "LEFT", "RIGHT"),
    "up": ("VERTICAL", "UP"),
    "down": ("VERTICAL", "DOWN"),
}


def _pieces_with(arm: str) -> str:
    pieces = filter(_PIECE.match, map(chr, range(0x2500, 0x2580)))
    return "".join(p for p in pieces if set(unicodedata.name(p).split()) & set(_ARMS[arm]))


_ACROSS, _UP, _DOWN = map(_pieces_with, _ARMS)
_UPRIGHT = re.compile(f"[{_UP}{_DOWN}]")
_POST = re.compile(f"[{_UP}{_DOWN}╴╶╸╺]")
_HAS_ACROSS = re.compile(f"[{_ACROSS}]")


def sheet_in(text: str) -> Sheet | None:
    if text.isascii() or not _UPRIGHT.search(text):
        return None
    lines = text.expandtabs().split("\n")
    drawn = [at for at, line in enumerate(paced(lines)) if _PIECE.search(line)]
    block = range(drawn[0], drawn[-1] + 1)
    posts = {found.start() for at in paced(block) for found in _POST.finditer(lines[at])}
    left = min(posts)
    pitch = math.gcd(*(post - min(posts) for post in posts))
    if pitch < 2 or len(block) < 2:
        return None

    # Some drawings give the rooms no line of their own: every line is a row of posts.
    is_compact = any(_HAS_ACROSS.search(lines[at]) for at in block[1::2])
    redrawn = []
    numbers = []
    for count, at in enumerate(paced(block)):
        line = lines[at].ljust(max(posts) + 1)
        if is_compact or count % 2 == 0:
            redrawn.append(_as_posts(line, range(left, max(posts) + 1, pitch)))
            numbers.append(at + 1)
        if is_compact and at != block[-1]:
            redrawn.append("".join("|" if symbol in _DOWN else " " for symbol in line))
            numbers.append(at + 1)
        elif not is_compact and count % 2:
            redrawn.append(_PIECE.sub("|", line))
            numbers.append(at + 1)
    return thin_walls.sheet_of(redrawn, numbers, without_lines(lines, block), "+", pitch)


def _as_posts(line: str, posts: range) -> str:
    symbols = list(_PIECE.sub("-", line))
    symbols[posts.start : posts.stop : posts.step] = "+" * len(posts)
    return "".join(symbols)
