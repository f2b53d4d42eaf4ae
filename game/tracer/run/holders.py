"""The things in a program that hold cells: tables of values, and lists or sets of cells."""

import sys
from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from enum import Enum
from itertools import compress, count
from operator import ne
from types import FrameType
from typing import Any

from game.tracer.results import RowCol
from game.tracer.values import attributes_of

Home = tuple[dict[str, Any], str]  # a dictionary of variables, and a name in it
Difference = tuple[RowCol, Any, Any]

ABSENT = object()  # past the end of a short row; not in a list or a set
_DEEPEST_LOOK = 2  # attributes of attributes
_SEQUENCES = tuple, list
_MOST_CELLS, _MOST_FIELDS = 300_000, 12
_LIBRARIES = sys.stdlib_module_names | {"numpy", "pygame", "matplotlib"}


class Table:
    """Rows of values: lists, strings, or a numpy array."""

    def __init__(self, name: str, live: Any, home: Home) -> None:
        self.name, self.live, self.homes = name, live, [home]
        self.begin()

    def begin(self) -> None:
        self.first = self._now = self.read()
        self.rows, self.cols = len(self.first), max(map(_length, self.first))

    def at(self, row: int, col: int) -> Hashable:
        """The value that a cell had at first."""
        is_inside = 0 <= row < self.rows and 0 <= col < min(len(self.first[row]), self.cols)
        return self.first[row][col] if is_inside else ABSENT

    def written(self, row: str, col: str) -> str:
        """One cell, as the program would write it."""
        return f"{self.name}[{row}][{col}]"

    def read(self) -> list[Sequence[Any]]:
        return self.live.tolist() if _is_array(self.live) else [row[:] for row in self.live]

    def differences(self) -> list[Difference]:
        """Since this was last asked."""
        live = self.live if type(self.live) is list else self.read()
        if live == self._now:
            return []
        if self._now is self.first:
            self._now = list(self.first)
        found = []
        for row in compress(count(), map(ne, self._now, live)):  # for speed, this stays in C
            old, new = self._now[row], live[row]
            self._now[row] = new[:]
            for col in compress(count(), map(ne, old, new)):
                found.append(((row, col), old[col], new[col]))
        return found

    def overwrite(self, values: Sequence[Sequence[Any]]) -> None:
        rows = self.live if isinstance(self.live, list) or _is_array(self.live) else list(self.live)
        for number, row in enumerate(values):
            if isinstance(old := rows[number], str | tuple):
                rows[number] = "".join(row) if isinstance(old, str) else tuple(row)
            else:
                old[:] = row
        if rows is not self.live:  # a tuple cannot be changed, so its names are given a new one
            self.live = tuple(rows)
            for variables, name in self.homes:
                variables[name] = self.live
        self.begin()


class AttributeTable(Table):
    """One attribute of a table of objects."""

    def __init__(self, name: str, live: Any, home: Home, attribute: str | int) -> None:
        self._attribute = attribute
        self._cells = [[_fields(cell) for cell in row] for row in live]
        self._whole = name
        self._part = f"[{attribute!r}]" if isinstance(live[0][0], dict | list) else f".{attribute}"
        super().__init__(name + self._part, live, home)

    def written(self, row: str, col: str) -> str:
        return f"{self._whole}[{row}][{col}]{self._part}"

    def read(self) -> list[Sequence[Any]]:
        return [[cell[self._attribute] for cell in row] for row in self._cells]

    def differences(self) -> list[Difference]:
        old, self._now = self._now, self.read()
        rows = (
            each for each in enumerate(zip(old, self._now, strict=True)) if each[1][0] != each[1][1]
        )
        return [
            ((row, col), a, b)
            for row, both in rows
            for col, (a, b) in enumerate(zip(*both, strict=True))
            if a != b
        ]

    def overwrite(self, values: Sequence[Sequence[Any]]) -> None:
        for cells, row in zip(self._cells, values, strict=True):
            for cell, value in zip(cells, row, strict=True):
                cell[self._attribute] = value
        self.begin()


class Bag:
    """A list, a set or a dictionary of cells. Their two numbers are in the program's own order."""

    def __init__(self, name: str, live: Any) -> None:
        self.name, self.live = name, live
        self._copy = live.copy()
        self._copy.clear()  # so that what it holds already is its first change

    def differences(self) -> list[Difference]:
        if (live := self.live) == (old := self._copy):
            return []
        self._copy = live.copy()
        if type(live) is set:
            added, removed = live - old, old - live
        elif type(live) is list and live[: len(old)] == old:
            added, removed = live[len(old) :], []
        elif type(live) is list and old[:-1] == live and old[-1] not in live:
            added, removed = [], old[-1:]
        else:
            now, before = set(map(as_pair, live)), set(map(as_pair, old))
            added, removed = now - before, before - now
        found: list[Difference] = []
        for cells, was, is_now in (added, ABSENT, True), (removed, True, ABSENT):
            for cell in cells:
                if pair := as_pair(cell):
                    found.append((pair, was, is_now))
        return found


def as_pair(value: Any) -> RowCol | None:
    if isinstance(value, _SEQUENCES) and len(value) == 2:
        one, other = value
        if isinstance(one, int) and isinstance(other, int):
            return one, other
    return None


def find_holders(frame: FrameType, known: set[int]) -> Iterator[Table | Bag]:
    """Among a call's variables, their attributes, and the globals. `known` has ids to pass over."""
    tables: dict[int, list[Table]] = {}
    waiting: list[tuple[str, dict[str, Any], int]] = [
        ("", frame.f_locals, 0),
        ("", frame.f_globals, 0),
    ]
    if frame.f_back:  # a solver that never looks at the walls does not name its maze
        waiting.append(("", frame.f_back.f_locals, _DEEPEST_LOOK))
    for prefix, variables, depth in waiting:
        for name, value in list(variables.items()):
            if name.startswith("__") or isinstance(value, int | str | float):
                continue
            for table in tables.get(id(value), ()):
                table.homes.append((variables, name))
            if id(value) in known:
                continue
            known.add(id(value))
            tables[id(value)] = list(_tables(prefix + name, value, (variables, name)))
            yield from tables[id(value)]
            if isinstance(value, list | set | dict | deque):
                if not value or as_pair(next(iter(value))):
                    yield Bag(prefix + name, value)
            elif depth < _DEEPEST_LOOK and _is_the_programs(value, frame):
                if not isinstance(value, type):
                    waiting.append((f"{prefix}{name}.", attributes_of(value), depth + 1))
                own = value if isinstance(value, type) else type(value)
                waiting.append((f"{prefix}{name}.", dict(vars(own)), _DEEPEST_LOOK))


def _is_the_programs(value: Any, frame: FrameType) -> bool:
    """An object or a class, rather than a function, a module or a piece of a library."""
    if isinstance(value, type):
        return value.__module__ == frame.f_globals.get("__name__")
    return not callable(value) and type(value).__module__.split(".")[0] not in _LIBRARIES


def _tables(name: str, value: Any, home: Home) -> Iterator[Table]:
    if _is_array(value):
        if value.ndim == 2 and 0 < value.size <= _MOST_CELLS and value.dtype != object:
            yield Table(name, value, home)
        return
    if not isinstance(value, list | tuple) or not value:
        return
    if not all(isinstance(row, list | tuple | str | bytearray) for row in value) or not any(value):
        return
    is_pairs = name != "maze" and all(map(as_pair, value))
    if is_pairs and (len(value) != 2 or type(value[0]) is tuple or min(map(min, value)) < 0):
        return
    if sum(map(len, value)) > _MOST_CELLS:
        return
    cells = [cell for row in value for cell in row]
    if all(map(_is_plain, cells)):
        yield Table(name, value, home)
    else:
        for attribute in _field_names(cells[0])[:_MOST_FIELDS]:
            if all(
                attribute in _field_names(it) and _is_plain(_fields(it)[attribute]) for it in cells
            ):
                yield AttributeTable(name, value, home, attribute)


def _length(row: Sequence[Any]) -> int:
    """Without what is left of the end of a line in a file."""
    length = len(row)
    while length > 1 and row[length - 1] in ("", "\n", "\r"):
        length -= 1
    return length


def _fields(cell: Any) -> Any:
    """A cell's own dictionary or list, through which it can be changed."""
    return cell if isinstance(cell, dict | list) else getattr(cell, "__dict__", {})


def _field_names(cell: Any) -> list[Any]:
    return list(range(len(cell)) if isinstance(cell, list) else _fields(cell))


def _is_plain(value: Any) -> bool:
    return value is None or isinstance(value, int | float | str | Enum)


def _is_array(value: Any) -> bool:
    return type(value).__name__ == "ndarray"
