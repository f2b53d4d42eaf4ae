"""A program's values as a log holds them, and their text."""

from collections.abc import Iterator, Sequence
from typing import Any, TypedDict


class Seen(TypedDict, total=False):
    """A glimpse of something that is too large to copy at every line."""

    kind: str  # the name of its type
    size: int  # of a container
    items: list[Any]  # the last few of a sequence
    attributes: dict[str, Any]
    text: str
    is_true: bool  # in its own language


Value = bool | int | float | str | Sequence[int] | Seen | None  # a sequence is a pair
Variables = dict[str, Value]

_BRACKETS = {"list": "[]", "deque": "[]", "tuple": "()"}


def numbers_in(name: str, value: Value) -> Iterator[tuple[str, int]]:
    """Yield each whole number in a value, with the words that a program would use for it."""
    if type(value) is int:
        yield name, value
    elif isinstance(value, list):
        yield from ((f"{name}[{at}]", number) for at, number in enumerate(value))
    elif isinstance(value, dict):
        for attribute, inner in value.get("attributes", {}).items():
            yield from numbers_in(f"{name}.{attribute}", inner)
        if (items := value.get("items", [])) and type(items[-1]) is not int:
            yield from numbers_in(f"{name}[-1]", items[-1])
        elif value.get("size") == len(items):
            for at, item in enumerate(items):
                yield from numbers_in(f"{name}[{at}]", item)


def numbers_of(variables: Variables) -> dict[str, int]:
    return {key: n for name, value in variables.items() for key, n in numbers_in(name, value)}


def text_of(value: Value) -> str:
    if isinstance(value, list):
        return str(tuple(value))
    if not isinstance(value, dict):
        return repr(value) if not isinstance(value, int) or value.bit_length() < 200 else "…"
    kind = value["kind"]
    size = value.get("size", -1)
    items = value.get("items", [])
    if "text" in value:
        return str(value["text"])
    if kind in _BRACKETS and (items or not size):
        dots = ["…"] if size > len(items) else []
        return ", ".join(dots + list(map(text_of, items))).join(_BRACKETS[kind])
    if size >= 0:
        return f"{kind}[{size}]"
    attributes = value.get("attributes", {}).items()
    numbers = [f"{name}={text_of(it)}" for name, it in attributes if type(it) in (int, list)]
    return f"{kind}({', '.join(numbers[:2])})"


def truth(is_true: bool, text: str) -> Seen:
    """Return a truth value of a language that has other words for it than Python has."""
    return Seen(kind="truth", text=text, is_true=is_true)


def plain(value: Value) -> Value:
    """Return True or False for a truth value in any language, and None for no value at all."""
    if isinstance(value, dict) and value["kind"] in ("truth", "void", "null"):
        return value["is_true"] if value["kind"] == "truth" else None
    return value


def says_yes(value: Value) -> bool | None:
    """Return what a value says about a route, or None for a number, which could mean either."""
    if isinstance(value, dict):
        items = value.get("items", []) if value["kind"] == "tuple" else []
        return next((it for it in items if type(it) is bool), value.get("is_true", True))
    return None if type(value) in (int, float) else bool(value)


def unquoted(text: str) -> str:
    """Return a table's value as it is shown in a cell."""
    return text[1:-1] if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"" else text
