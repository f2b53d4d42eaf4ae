"""What a program's text says about the size of its maze, for an array that is larger."""

import re
from collections.abc import Mapping

from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.program import Program
from game.tools.tracer.compiled.syntax import field, operator, parts, sides, text, words
from game.tools.tracer.compiled.tables import TableBounds

_TURNED = {"<": ">", ">": "<", "<=": ">=", ">=": "<="}
_LISTS = "initializer_list", "array_initializer"


def written_size(program: Program, name: str) -> TableBounds:
    """Return the part of the table of this name that its declaration fills, row by row."""
    sizes = set()
    for node in syntax.walk(program.root, set(_LISTS)):
        value = field(node, "value")
        declared = text(field(node, "declarator", "name"))
        if value and value.type in _LISTS and re.match(rf"\W*{re.escape(name)}\b", declared):
            rows = parts(value)
            is_nested = all(it.type in _LISTS for it in rows)
            cols = max((len(parts(it)) for it in rows), default=0) if is_nested else 0
            sizes.add(
                (len(rows), cols) if cols > 1 else (10**9, 10**9) if len(rows) > 1 else (0, 0)
            )
    height, width = max(sizes, default=(0, 0))
    return TableBounds(0, 0, height - 1, width - 1)


def tested_size(program: Program, numbers: Mapping[str, int]) -> TableBounds | None:
    """Return the first and last row and column that the search's own tests let it into."""
    nodes = [it for function in program.searching for it in function.nodes]
    cells = [found for it in nodes if (found := syntax.lookup(it))]
    spans = []
    for axis in 1, 2:
        indexes = {words(it[axis]) for it in cells}
        bounds = set()
        for node in (it for it in nodes if operator(it) in _TURNED):
            left, right = map(words, sides(node))
            sign = operator(node)
            left, right, sign = (
                (left, right, sign) if left in indexes else (right, left, _TURNED[sign])
            )
            known = re.sub(r"[A-Za-z_][\w.]*", lambda it: str(numbers.get(it[0], it[0])), right)
            if left in indexes and (value := program.value_of(known) or "").lstrip("-").isdecimal():
                bounds.add(int(value) + (sign in ("<=", ">")))  # the first index on its far side
        if len(bounds) != 2 or min(bounds) not in (0, 1):
            return None
        spans.append((min(bounds), max(bounds) - 1))
    return TableBounds(spans[0][0], spans[1][0], spans[0][1], spans[1][1])
