"""What can be learned from a program's text, without running it."""

import ast
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path

from game.tracer.results import Listing

SETS_A_NAME, CHANGES_A_VALUE = 1, 2

_CHANGING_METHODS = {
    *("append", "appendleft", "extend", "insert", "add", "update", "setdefault", "fill"),
    *("pop", "popleft", "remove", "discard", "clear", "reverse", "sort", "itemset"),
}
_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef


class Source:
    def __init__(self, path: Path) -> None:
        self.text = decode_source(data := path.read_bytes())
        self.tree = ast.parse(data, str(path))
        nodes = list(ast.walk(self.tree))
        self.functions = {node.name: node for node in nodes if isinstance(node, ast.FunctionDef)}
        self.callees = {name: set(_called_names(it)) for name, it in self.functions.items()}
        self.recursive = [name for name in self.functions if name in self.reached_from(name)]
        self.effects = bytearray(self.text.count("\n") + 3)  # by line
        self._parents = {child: node for node in nodes for child in ast.iter_child_nodes(node)}
        # By line: the innermost statement that has it.
        self._statements: dict[int, ast.stmt] = {}
        for node in nodes:
            if isinstance(node, ast.stmt):
                self._statements |= dict.fromkeys(_lines(node), node)
            for line in _lines(node) if (effect := _effect(node)) else ():
                self.effects[line] |= effect

    def reached_from(self, name: str) -> set[str]:
        reached = list(self.callees.get(name, ()))
        for callee in reached:
            reached += self.callees.get(callee, set()) - set(reached)
        return set(reached)

    def statement_at(self, line: int) -> ast.stmt | None:
        return self._statements.get(line)

    def branch_at(self, line: int) -> list[ast.stmt]:
        """The body of the `if` that a line is in; nothing if it is in none, or in an `else`."""
        statement = self.statement_at(line)
        parent = self._parents.get(statement) if statement else None
        return parent.body if isinstance(parent, ast.If) and statement in parent.body else []

    def listing(self) -> Listing:
        tests = {
            node.lineno: (node.body[0].lineno, node.body[-1].end_lineno or 0)
            for node in ast.walk(self.tree)
            if isinstance(node, ast.If | ast.While) and node.test.end_lineno == node.lineno
        }
        return Listing(self.text, tests)


def _lines(node: ast.AST) -> range:
    return range(getattr(node, "lineno", 0), getattr(node, "end_lineno", 0) + 1)


def _effect(node: ast.AST) -> int:
    match node:
        case ast.Name(ctx=ast.Store() | ast.Del()):
            return SETS_A_NAME
        case ast.Subscript(ctx=ast.Store() | ast.Del()) | ast.Attribute(ctx=ast.Store()):
            return CHANGES_A_VALUE
        case ast.AugAssign():
            return CHANGES_A_VALUE
        case ast.Call(func=ast.Attribute(attr=method)) if method in _CHANGING_METHODS:
            return CHANGES_A_VALUE
    return 0


def _called_names(node: ast.AST) -> Iterator[str]:
    """`self.items.pop()` is left out: it is no call of the program's own `pop`."""
    for child in ast.iter_child_nodes(node):
        match child:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(value=ast.Name(), attr=name)):
                yield name
        if not isinstance(child, _FUNCTIONS):
            yield from _called_names(child)
