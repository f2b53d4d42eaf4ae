"""What a single line of a file looks like."""

import re

from game.tools.importer.symbols import (
    EXIT_SYMBOLS,
    FLOOR_SYMBOLS,
    START_SYMBOLS,
    WALL_SYMBOLS,
    distinct,
    either_case,
)

GAPS = ' \t,;"'
TERRAIN = either_case(WALL_SYMBOLS + FLOOR_SYMBOLS).replace(" ", "")
MARKERS = either_case(START_SYMBOLS + EXIT_SYMBOLS)

_LETTERS = re.compile(r"[^\W\d_]{3,}+")
_NAMED = re.compile(r"\W*+[A-Za-z]{2,20}+ ?[:=]")
_NUMBERS = re.compile(r"[\s,;x×*()\[\]]*+(?:\d{1,7}+(?:[\s,;x×*()\[\]]++|\Z)){1,6}")


def bare(line: str) -> str:
    for gap in GAPS:
        line = line.replace(gap, "")
    return line


def is_prose(line: str, named: str = "") -> bool:
    """Tell whether a line has a word, or letters that no maze uses and `named` lacks."""
    terrain = TERRAIN + either_case(named)
    letters = {symbol for symbol in distinct(line) if symbol.isalpha()} - set(terrain)
    strangers = letters - set(MARKERS)
    if (
        _NAMED.match(line)
        or len(strangers) > 1
        or any(not letter.isascii() for letter in strangers)
    ):
        return True
    # Two markers may stand side by side; three different letters are a word.
    words = (run[0] for run in _LETTERS.finditer(line)) if len(letters) > 2 else ()
    return any(len(letters.intersection(word)) > 2 for word in words)


def is_rule(line: str) -> bool:
    """Tell whether a line is one symbol over and over, evenly spaced."""
    text = line.strip(GAPS)
    symbols = bare(line)
    gap = text[1 : text.find(text[:1], 1)] if len(symbols) > 1 else ""
    is_even = len(text) == len(symbols) + len(gap) * (len(symbols) - 1)
    return is_even and not symbols.strip(symbols[:1]) and text == gap.join(symbols)


def numbers_in(line: str) -> list[int]:
    """Return the numbers of a line that holds a few and nothing else."""
    return list(map(int, re.findall(r"\d+", line))) if _NUMBERS.fullmatch(line) else []


def could_state_something(line: str) -> bool:
    """Tell whether it is a size or a cell, and not a short row of the digits that mazes use."""
    numbers = numbers_in(line)
    if len(numbers) == 1:
        return len(bare(line)) < 3
    return len(numbers) == 2 or max(numbers, default=0) > 3
