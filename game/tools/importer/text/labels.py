"""Take off what people write beside rows: numbers of rows and columns, and remarks."""

import re
from itertools import groupby
from string import ascii_uppercase

from game.jobs import paced

_REMARK = re.compile(r"(?<=\S)[ \t]++(?://|<-|←).*")
_ROW_NUMBER = re.compile(r" *+(\d{1,7}+)(?:[:|]|[ ,;\t](?=.*\S)|[,;\t])")
_FEWEST = 3
_PLAINLY_COUNTING = 4  # fewer numbers in a row could be the cells of a grid of digits


def without_labels(lines: list[str]) -> list[str]:
    lines = [_REMARK.sub("", line) if re.search("//|<-|←", line) else line for line in paced(lines)]
    labels = [_ROW_NUMBER.match(line) for line in paced(lines)]
    offsets = (at - int(label[1]) if label else None for at, label in enumerate(labels))
    for offset, run in groupby(enumerate(offsets), lambda entry: entry[1]):
        if offset is None or len(rows := [at for at, _ in run]) < _FEWEST or rows[0] - offset > 1:
            continue
        has_ruler = rows[0] > 0 and _ruler_length(lines[rows[0] - 1]) >= _FEWEST
        if has_ruler or rows[-1] - offset >= _PLAINLY_COUNTING:
            for at in rows:
                lines[at] = _ROW_NUMBER.sub("", lines[at], count=1)
            if has_ruler:
                lines[rows[0] - 1] = ""
    return [line if _ruler_length(line) < _PLAINLY_COUNTING else "" for line in paced(lines)]


def remark_in(line: str) -> str:
    has_remark = "//" in line or "<-" in line or "←" in line
    return remark[0] if has_remark and (remark := _REMARK.search(line)) else ""


def _ruler_length(line: str) -> int:
    """How many columns a line counts off, as 0 1 2, 1 2 3 or A B C do; 0 if it does not."""
    if not re.match(r"[\s,;|]*+(?:0\W*+1\W*+2|1\W*+2\W*+3|A\W*+B\W*+C)", line):
        return 0
    names = re.findall(r"\w+", line)
    names = list(names[0]) if len(names) == 1 else names
    if ascii_uppercase.startswith("".join(names)):
        return len(names)
    counted = enumerate(names, int(names[0] == "1"))
    is_counting = all(name in (str(number), str(number % 10)) for number, name in counted)
    return len(names) if is_counting else 0
