"""Get a level's text back out of a chat, which may have quoted it, joined it or added to it."""

import re

from game.maze.grid import RULE_SYMBOLS
from game.strings import Refusal

_HEADER_KEY = (
    r"(?:title|about|idea|chapter|solver|order|light|rules|depth|keys|portals|note)(?:\.\w+)?: "
)
_DECLARED = re.compile(r"\b(?:keys|portals): ((?:\w\b ?)+)")


def level_in_message(message: str, prefix: str) -> str:
    """Return the level file in a message. `prefix` is what stood before its first line."""
    quoting = re.sub(r"\d", r"\\d", re.escape(prefix.rstrip()))  # a time may differ by line
    message = re.sub(f"(?m)^{quoting} ?", "", message) if quoting else message
    begin, rows = _largest_grid(message)
    if not {"S", "E"} <= set("".join(rows)):
        raise Refusal("share.mangled")
    first_key = re.search(rf"\b{_HEADER_KEY}", message[:begin])
    header = message[first_key.start() : begin].strip() if first_key else ""
    if "\n" not in message[:begin]:
        header = re.sub(f" (?={_HEADER_KEY})", "\n", header)
    return "\n".join([header, "", *rows])


def _largest_grid(message: str) -> tuple[int, list[str]]:
    """Return where the largest run of rows begins, and the rows. Words may follow the last one."""
    declared = "".join(_DECLARED.findall(message)).replace(" ", "")
    symbols = re.escape("#.SE" + "".join(RULE_SYMBOLS.values()) + declared + declared.upper())
    runs: list[tuple[int, list[str]]] = []
    is_in_a_run = False
    for word in re.finditer(r"\S+", message):
        row = re.match(f"[{symbols}]*", word[0]).group()  # type: ignore[union-attr]
        width = len(runs[-1][1][0]) if is_in_a_run else 0
        if is_in_a_run and len(row) >= width and not row[width:].strip("."):
            runs[-1][1].append(row[:width])
            is_in_a_run = len(word[0]) == width
        elif is_in_a_run := row == word[0] and len(row) > 1:
            runs.append((word.start(), [row]))
    return max(runs, key=lambda run: len(run[1]) * len(run[1][0]), default=(0, []))
