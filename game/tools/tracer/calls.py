"""The arguments of a model's call, as text in which the numbers that may be its start are marked.

Only a back end knows what the rest of the text means.
"""

import re

_OPENS, _CLOSES = "\x02", "\x03"  # no value is written with these
_MARKED = re.compile(rf"{_OPENS}(-?\d+){_CLOSES}")


def marked(number: int | str) -> str:
    return f"{_OPENS}{number}{_CLOSES}"


def unmarked(arguments: str) -> str:
    return _MARKED.sub(r"\1", arguments)


def marked_numbers(arguments: str) -> list[int]:
    return [int(it) for it in _MARKED.findall(arguments)]


def with_numbers(arguments: str, numbers: list[int]) -> str:
    """Return the arguments with these in place of the marked numbers."""
    remaining = iter(numbers)
    return _MARKED.sub(lambda _: marked(next(remaining)), arguments)
