"""Copy a program's values into plain data.

Nothing here calls the program's own `__repr__`, which could change what the program does.
"""

from collections import deque
from collections.abc import Mapping
from enum import Enum
from operator import index
from typing import Any

from game.tools.tracer.log import Answer
from game.tools.tracer.values import Seen, Value, Variables

_PLAIN = frozenset([int, bool, float, type(None)])
_LAST_ITEMS, _LONGEST_TEXT, _MOST_ATTRIBUTES = 3, 80, 16
_DEEPEST_COPY, _MOST_COPIED = 4, 50_000
_CONTAINERS = list, tuple, deque, set, frozenset, dict


def see_all(variables: Mapping[str, Any], known: Mapping[int, Seen]) -> Variables:
    """`known` has the grids, by their ids."""
    seen = dict(variables)
    for name, value in seen.items():
        if type(value) not in _PLAIN:
            seen[name] = known.get(id(value)) or see(value)
    return seen


def see(value: Any, depth: int = 2) -> Value:
    """Return a glimpse that is small enough to take at every line."""
    kind = type(value)
    if kind in _PLAIN:
        plain: Value = value
        return plain
    if kind is tuple and len(value) == 2 and type(value[0]) is int and type(value[1]) is int:
        return [value[0], value[1]]
    if isinstance(value, Enum):
        return Seen(kind=kind.__name__, text=value.name)
    if isinstance(value, str):
        return value[:] if len(value) <= _LONGEST_TEXT else "…" + value[-_LONGEST_TEXT:]
    if isinstance(value, list | tuple):
        items = [see(item, depth - 1) for item in value[-_LAST_ITEMS:]] if depth else []
        name = "list" if isinstance(value, list) else "tuple"
        seen = Seen(kind=name, size=len(value), items=items, is_true=bool(value))
        if hasattr(value, "_fields") and len(items) == len(value):
            seen["attributes"] = dict(zip(value._fields, items, strict=True))
        return seen
    if isinstance(value, _CONTAINERS):
        return Seen(kind=kind.__name__, size=len(value), is_true=bool(value))
    if is_numpy(value):
        is_small = value.size <= _LAST_ITEMS
        return see(value.tolist(), depth) if is_small else Seen(kind="array", size=len(value))
    if isinstance(value, int):
        return index(value)
    if not depth or callable(value):
        return Seen(kind=kind.__name__)
    names = list(attributes_of(value).items())[:_MOST_ATTRIBUTES]
    return Seen(kind=kind.__name__, attributes={name: see(it, depth - 1) for name, it in names})


def is_numpy(value: Any) -> bool:
    """Tell whether it is an array or a number of numpy's."""
    return type(value).__module__ == "numpy" and hasattr(type(value), "tolist")


def attributes_of(value: Any) -> dict[str, Any]:
    if hasattr(type(value), "__slots__") and not hasattr(value, "__dict__"):
        return {name: getattr(value, name, None) for name in type(value).__slots__}
    return getattr(value, "__dict__", {}) if type(value).__name__ != "module" else {}


def answer_of(value: Any) -> Answer:
    room = _MOST_COPIED

    def copy(it: Any, depth: int) -> Any:
        nonlocal room
        room -= 1
        if is_numpy(it):
            return copy(it.tolist(), depth)
        if type(it) in _PLAIN or isinstance(it, str | Enum):
            return it.name if isinstance(it, Enum) else it
        if not depth or room < 0:
            return {}
        if isinstance(it, _CONTAINERS):
            items = [copy(item, depth - 1) for item in (it.items() if type(it) is dict else it)]
            return sorted(items, key=str) if isinstance(it, set | frozenset) else items
        parts = {name: copy(part, depth - 1) for name, part in attributes_of(it).items()}
        return list(parts.values()) if list(map(type, parts.values())) == [int, int] else parts

    data = copy(value, _DEEPEST_COPY)
    text = written(value) or type(value).__name__
    return Answer(text[:_LONGEST_TEXT] + "…" * (len(text) > _LONGEST_TEXT), bool(data), data)


def written(value: Any, depth: int = _DEEPEST_COPY) -> str | None:
    """Return an expression that makes the value again, if there is a plain one."""
    kind = type(value)
    if isinstance(value, Enum):
        return f"{kind.__name__}.{value.name}"
    if kind in _PLAIN or kind is str:
        return repr(value)
    if is_numpy(value):
        inner = written(value.tolist(), depth)
        return f"__import__('numpy').array({inner})" if value.shape and inner else inner
    items = value if isinstance(value, _CONTAINERS) else attributes_of(value).values()
    if not depth or len(items) > _MOST_COPIED:
        return None
    parts = [written(it, depth - 1) for it in (value.items() if kind is dict else items)]
    if None in parts:
        return None
    inside = ", ".join(map(str, parts))
    if kind in (list, tuple):
        return f"[{inside}]" if kind is list else f"({inside}{',' * (len(parts) == 1)})"
    if kind in _CONTAINERS:
        return f"{kind.__name__}([{inside}])"
    return f"{kind.__name__}({inside})"  # right for a named tuple, and for a simple class


def as_code(value: Any) -> str:
    """Return the value of one cell of a table, as the program would write it."""
    if isinstance(value, Enum):
        return value.name
    return repr(value) if type(value) in _PLAIN or type(value) is str else written(value) or "…"
