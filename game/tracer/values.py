"""A copy of a program's value, small enough to take at every line, and its text."""

from collections import deque
from collections.abc import Iterator, Mapping
from enum import Enum
from operator import index
from typing import Any, NamedTuple

Variables = dict[str, Any]  # by name: plain values, short tuples of them, and `Seen`

_PLAIN = frozenset([int, bool, float, type(None)])
_LAST_ITEMS, _LONGEST_TEXT, _MOST_ATTRIBUTES = 3, 80, 16
_BRACKETS = {"list": "[]", "deque": "[]", "tuple": "()"}


class Seen(NamedTuple):
    """Something that could change later."""

    kind: str  # the name of its type
    size: int = -1  # of a container
    items: tuple[Any, ...] = ()  # the last few of a sequence
    attributes: tuple[tuple[str, Any], ...] = ()
    text: str = ""


def see_all(variables: Mapping[str, Any], known: Mapping[int, Seen]) -> Variables:
    """`known` has the grids, by their ids."""
    seen = dict(variables)
    for name, value in seen.items():
        if type(value) not in _PLAIN:
            seen[name] = known.get(id(value)) or see(value)
    return seen


def see(value: Any, depth: int = 2) -> Any:
    """It never calls the program's own `__repr__`, which could change what the program does."""
    kind = type(value)
    if kind in _PLAIN:
        return value
    if kind is tuple and len(value) == 2 and type(value[0]) is int and type(value[1]) is int:
        return value
    if kind is str:
        return value if len(value) <= _LONGEST_TEXT else "…" + value[-_LONGEST_TEXT:]
    if isinstance(value, tuple) and hasattr(value, "_fields") and depth:
        items = tuple(see(item, depth - 1) for item in value[:_LAST_ITEMS])
        return Seen("tuple", len(value), items, tuple(zip(value._fields, items, strict=False)))
    if isinstance(value, list | tuple):
        last = tuple([see(item, depth - 1) for item in value[-_LAST_ITEMS:]]) if depth else ()
        return Seen("list" if isinstance(value, list) else "tuple", len(value), last)
    if isinstance(value, set | frozenset | dict | deque):
        return Seen(kind.__name__, len(value))
    if isinstance(value, Enum):
        return Seen(kind.__name__, text=value.name)
    if kind.__module__ == "numpy":
        return (
            see(value.tolist(), depth) if value.size <= _LAST_ITEMS else Seen("array", len(value))
        )
    if isinstance(value, int):
        return index(value)
    if not depth or callable(value):
        return Seen(kind.__name__)
    names = list(attributes_of(value).items())[:_MOST_ATTRIBUTES]
    return Seen(kind.__name__, attributes=tuple((name, see(it, depth - 1)) for name, it in names))


def attributes_of(value: object) -> dict[str, Any]:
    if hasattr(type(value), "__slots__") and not hasattr(value, "__dict__"):
        return {name: getattr(value, name, None) for name in type(value).__slots__}  # type: ignore[attr-defined]
    return getattr(value, "__dict__", {}) if type(value).__name__ != "module" else {}


def numbers_in(name: str, value: Any) -> Iterator[tuple[str, int]]:
    """Each whole number in a value, with the words that a program would use for it."""
    if type(value) is int:
        yield name, value
    elif type(value) is tuple:
        yield from ((f"{name}[{at}]", number) for at, number in enumerate(value))
    elif isinstance(value, Seen):
        for attribute, inner in value.attributes:
            yield from numbers_in(f"{name}.{attribute}", inner)
        if value.items and type(value.items[-1]) is not int:
            yield from numbers_in(f"{name}[-1]", value.items[-1])
        elif value.size == len(value.items):
            for at, item in enumerate(value.items):
                yield from numbers_in(f"{name}[{at}]", item)


def numbers_of(variables: Variables) -> dict[str, int]:
    return {key: n for name, value in variables.items() for key, n in numbers_in(name, value)}


def text_of(value: Any) -> str:
    if not isinstance(value, Seen):
        return repr(value) if not isinstance(value, int) or value.bit_length() < 200 else "…"
    if value.text:
        return value.text
    if value.kind in _BRACKETS and (value.items or not value.size):
        items = ["…"] if value.size > len(value.items) else []
        return ", ".join(items + list(map(text_of, value.items))).join(_BRACKETS[value.kind])
    if value.size >= 0:
        return f"{value.kind}[{value.size}]"
    numbers = [f"{name}={it}" for name, it in value.attributes if type(it) in (int, tuple)]
    return f"{value.kind}({', '.join(numbers[:2])})"


def says_yes(value: Any) -> bool | None:
    """What a returned value says about a route. None for a number, which could mean either."""
    if isinstance(value, Seen):
        flags = (
            [item for item in value.items if type(item) is bool] if value.kind == "tuple" else []
        )
        return flags[0] if flags else value.size != 0
    return None if type(value) in (int, float) else bool(value)
