"""The things in a program that hold cells: tables of values, and lists or sets of cells."""

import sys
from collections import deque
from collections.abc import Iterator, MutableMapping, Sequence
from enum import Enum
from itertools import compress, count
from operator import ne
from typing import Any

from game.tools.tracer.log import RowCol, Table
from game.tools.tracer.python.child.seeing import as_code, attributes_of, is_numpy

Scope = MutableMapping[str, Any]
Home = tuple[Scope, str]  # some variables, and a name among them
Difference = tuple[RowCol, str | None, str | None]

_DEEPEST_LOOK = 2  # attributes of attributes
_SEQUENCES = tuple, list
_MOST_CELLS, _MOST_FIELDS = 300_000, 12
_LIBRARIES = sys.stdlib_module_names | {"numpy", "pygame", "matplotlib"}
_HELD = "True"


class LiveTable:
    """Rows of values: lists, strings, or a numpy array."""

    def __init__(self, name: str, live: Any, home: Home) -> None:
        self.name = name
        self.live = live
        self.homes = [home]
        self.now = self.read()

    def logged(self) -> Table:
        values = [list(map(as_code, row)) for row in self.now]
        is_lists = isinstance(self.live, list) and isinstance(self.live[0], list)
        has_one_row = is_lists and len(values) > 1 and len(set(map(id, self.live))) == 1
        return Table(self.name, self.name + "[{}][{}]", values, False, has_one_row)

    def read(self) -> list[Sequence[Any]]:
        return self.live.tolist() if is_numpy(self.live) else [row[:] for row in self.live]

    def differences(self) -> list[Difference]:
        """Return what has changed since this was last asked."""
        live = self._rows()
        if live == self.now:
            return []
        found: list[Difference] = []
        for row in compress(count(), map(ne, self.now, live)):  # for speed, this stays in C
            old = self.now[row]
            new = live[row]
            self.now[row] = new[:]
            for col in compress(count(), map(ne, old, new)):
                found.append(((row, col), as_code(old[col]), as_code(new[col])))
        return found

    def overwrite(self, values: list[list[Any]]) -> None:
        old = self.live
        if is_numpy(old):
            new = sys.modules["numpy"].array(values, old.dtype)
            is_in_place = new.shape == old.shape and old.flags.writeable
        else:
            make = "".join if isinstance(old[0], str) else type(old[0])
            new = type(old)(map(make, values))
            is_in_place = isinstance(old, list)
        if is_in_place:
            old[:] = new
        else:
            self.live = new
            for variables, name in self.homes:
                variables[name] = new
        self.now = self.read()

    def _rows(self) -> list[Sequence[Any]]:
        return self.live if type(self.live) is list else self.read()


class AttributeTable(LiveTable):
    """One attribute of a table of objects."""

    def __init__(self, name: str, live: Any, home: Home, attribute: str | int) -> None:
        self._attribute = attribute
        self._cells = [[_fields(cell) for cell in row] for row in live]
        part = f"[{attribute!r}]" if isinstance(live[0][0], dict | list) else f".{attribute}"
        self._cell = name + "[{}][{}]" + part
        super().__init__(name + part, live, home)

    def logged(self) -> Table:
        return super().logged()._replace(cell=self._cell, is_part=True)

    def read(self) -> list[Sequence[Any]]:
        return [[cell[self._attribute] for cell in row] for row in self._cells]

    def overwrite(self, values: list[list[Any]]) -> None:
        for cells, row in zip(self._cells, values, strict=False):
            for cell, value in zip(cells, row, strict=False):
                cell[self._attribute] = value
        self.now = self.read()

    def _rows(self) -> list[Sequence[Any]]:
        return self.read()


class Bag:
    """A list, a set or a dictionary of cells. Their two numbers are in the program's own order."""

    def __init__(self, name: str, live: Any) -> None:
        self.name = name
        self.live = live
        self.is_ordered = isinstance(live, list | deque)
        self._copy = live.copy()
        self._copy.clear()  # so that what it holds already is its first change

    def differences(self) -> list[Difference]:
        if (live := self.live) == (old := self._copy):
            return []
        self._copy = live.copy()
        if self.is_ordered:
            kept = next(compress(count(), map(ne, old, live)), min(len(old), len(live)))
            added = list(live)[kept:]
            removed = list(old)[kept:][::-1]
        else:
            added = list(set(live).difference(old))
            removed = list(set(old).difference(live))
        found: list[Difference] = [(it, _HELD, None) for it in map(as_pair, removed) if it]
        return found + [(it, None, _HELD) for it in map(as_pair, added) if it]


def as_pair(value: Any) -> RowCol | None:
    if isinstance(value, _SEQUENCES) and len(value) == 2:
        one, other = value
        if isinstance(one, int) and isinstance(other, int):
            return one, other
    return None


def find_holders(scopes: list[Scope], known: set[int]) -> Iterator[LiveTable | Bag]:
    """Look among some variables and their attributes. `known` has ids to pass over."""
    tables: dict[int, list[LiveTable]] = {}
    waiting = [("", scope, 0) for scope in scopes]
    for prefix, variables, depth in waiting:
        for name, value in list(variables.items()):
            if str(name).startswith("__") or isinstance(value, int | str | float):
                continue
            for table in tables.get(id(value), ()):
                table.homes.append((variables, name))
            if id(value) in known:
                continue
            known.add(id(value))
            tables[id(value)] = list(_tables(f"{prefix}{name}", value, (variables, name)))
            yield from tables[id(value)]
            if isinstance(value, list | set | dict | deque):
                if not value or as_pair(next(iter(value))):
                    yield Bag(f"{prefix}{name}", value)
            elif depth < _DEEPEST_LOOK and _is_the_programs(value):
                if not isinstance(value, type):
                    waiting.append((f"{prefix}{name}.", attributes_of(value), depth + 1))
                own = value if isinstance(value, type) else type(value)
                waiting.append((f"{prefix}{name}.", dict(vars(own)), _DEEPEST_LOOK))


def find_tables(scopes: list[Scope]) -> list[LiveTable]:
    return [it for it in find_holders(scopes, set()) if isinstance(it, LiveTable)]


def _is_the_programs(value: Any) -> bool:
    """Tell an object or a class from a function, a module or a piece of a library."""
    if isinstance(value, type):
        return str(value.__module__).split(".")[0] not in _LIBRARIES
    return not callable(value) and type(value).__module__.split(".")[0] not in _LIBRARIES


def _tables(name: str, value: Any, home: Home) -> Iterator[LiveTable]:
    if is_numpy(value):
        if value.ndim == 2 and 0 < value.size <= _MOST_CELLS and value.dtype != object:
            yield LiveTable(name, value, home)
        return
    if type(value) not in _SEQUENCES or not value:
        return
    if not all(type(row) in (list, tuple, str, bytearray) for row in value) or not any(value):
        return
    is_pairs = name != "maze" and all(map(as_pair, value))
    if is_pairs and (len(value) != 2 or type(value[0]) is tuple or min(map(min, value)) < 0):
        return
    if sum(map(len, value)) > _MOST_CELLS:
        return
    cells = [cell for row in value for cell in row]
    if all(map(_is_plain, cells)):
        yield LiveTable(name, value, home)
    elif value[0]:
        for attribute in _field_names(cells[0])[:_MOST_FIELDS]:
            if all(
                attribute in _field_names(it) and _is_plain(_fields(it)[attribute]) for it in cells
            ):
                yield AttributeTable(name, value, home, attribute)


def _fields(cell: Any) -> Any:
    """Return a cell's own dictionary or list, through which it can be changed."""
    return cell if isinstance(cell, dict | list) else getattr(cell, "__dict__", {})


def _field_names(cell: Any) -> list[Any]:
    return list(range(len(cell)) if isinstance(cell, list) else _fields(cell))


def _is_plain(value: Any) -> bool:
    is_number = is_numpy(value) and not value.shape
    return value is None or isinstance(value, int | float | str | Enum) or is_number
