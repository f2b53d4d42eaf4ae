"""What can be learned from a Python program's text, without running it."""

import ast
import re
from collections.abc import Iterator
from importlib.util import decode_source
from itertools import pairwise
from pathlib import Path

from game.tools.tracer.log import Branch, Compared, Facts, Half, Routine

SETS_A_NAME, CHANGES_A_VALUE = 1, 2
CELL_BREAK = "# %% next cell"  # in a notebook, the value of the line before it is shown

_CHANGING_METHODS = {
    *("append", "appendleft", "extend", "insert", "add", "update", "setdefault", "fill"),
    *("pop", "popleft", "remove", "discard", "clear", "reverse", "sort", "itemset"),
}
_FUNCTIONS = ast.FunctionDef, ast.AsyncFunctionDef
_EXITS_NAME = re.compile("exit|goal|target|finish|^ends?$", re.IGNORECASE)

Sides = list[tuple[ast.expr | None, ast.expr]]


class Script:
    """One file of a program."""

    def __init__(self, path: Path, name: str) -> None:
        self.name = name
        text = decode_source(data := path.read_bytes())
        self.tree = ast.parse(data, str(path))
        self._lines = text.split("\n")
        self._nodes = list(ast.walk(self.tree))
        self._functions = {it.name: it for it in self._nodes if isinstance(it, ast.FunctionDef)}
        self._calls = [it for it in self._nodes if isinstance(it, ast.Call)]
        self._parents = {part: it for it in self._nodes for part in ast.iter_child_nodes(it)}
        self.effects = bytearray(len(self._lines) + 2)  # by line
        self._statements: dict[int, ast.stmt] = {}  # by line: the innermost one that has it
        for node in self._nodes:
            if isinstance(node, ast.stmt):
                self._statements |= dict.fromkeys(_lines(node), node)
            for line in _lines(node) if (effect := _effect(node)) else ():
                self.effects[line] |= effect
        self.facts = self._facts(text)

    def statement_at(self, line: int) -> ast.stmt | None:
        return self._statements.get(line)

    def call_at(self, line: int, function: str) -> ast.Call | None:
        """Return the call of a function on a line. One with a decorator goes by another name."""
        calls = [it for it in self._calls if line in _lines(it)]
        named = (it for it in calls if _callee(it) == function)
        decorated = (it for it in calls if _callee(it) in self._functions)
        return next(named, None) or next(decorated, None)

    def use_of(self, line: int, function: str) -> str:
        """Tell whether the result of that call is "used", "returned" or "dropped"."""
        if (call := self.call_at(line, function)) is None:
            return "dropped"
        own = self._parents[call]
        if isinstance(own, ast.Call) and _callee(own) in ("exit", "quit"):
            return "dropped"
        if not isinstance(own, ast.Expr | ast.Return):
            return "used"
        if isinstance(own, ast.Return):
            return "returned"
        is_shown = self._lines[own.end_lineno or 0 :][:1] == [CELL_BREAK] and not own.col_offset
        nodes = _own(self._functions[function]) if function in self._functions else ()
        has_result = any(isinstance(it, ast.Return) and it.value for it in nodes)
        return "used" if is_shown and has_result else "dropped"

    def _facts(self, text: str) -> Facts:
        within = [(name, it) for name, whole in self._functions.items() for it in _own(whole)]
        routines = {
            name: Routine(
                function.lineno,
                sorted(set(_called_names(function))),
                bool(function.args.args or function.args.posonlyargs or function.args.kwonlyargs),
                any(isinstance(it, ast.Yield | ast.YieldFrom) for it in _own(function)),
            )
            for name, function in self._functions.items()
        }
        branches = [
            _branch(it) for it in self._nodes if isinstance(it, ast.If | ast.While | ast.For)
        ]
        cell_tests = [
            (name, _half(*one), _half(*other)) for name, it in within for one, other in _sides(it)
        ]
        lookups = [(name, *found) for name, it in within if (found := _lookup(it))]
        pushes = [
            (name, ast.unparse(it.value).split(".")[-1], it.lineno)
            for name, it in within
            if isinstance(it, ast.Attribute) and it.attr in ("append", "insert")
        ]
        comparisons = list(self._comparisons(within))
        constants = sorted(set(self._constants()))
        return Facts(text, routines, branches, comparisons, cell_tests, constants, lookups, pushes)

    def _comparisons(self, within: list[tuple[str, ast.AST]]) -> Iterator[Compared]:
        idle = {
            part
            for _, it in within
            if isinstance(it, ast.If) and not any(map(self._steers, ast.walk(it)))
            for part in ast.walk(it.test)
        }
        for name, it in within:
            if isinstance(it, ast.Compare):
                for left, right in pairwise(map(ast.unparse, [it.left, *it.comparators])):
                    yield Compared(name, left, right, it not in idle)
            elif isinstance(it, ast.UnaryOp) and isinstance(it.op, ast.Not):
                yield Compared(name, ast.unparse(it.operand), "0", it not in idle)

    def _steers(self, node: ast.AST) -> bool:
        is_own_call = isinstance(node, ast.Call) and _callee(node) in self._functions
        return is_own_call or isinstance(node, ast.Return | ast.Continue | ast.Break)

    def _constants(self) -> Iterator[str]:
        """Yield what the program tests something against, also through a name."""
        named = {
            target.id: node.value
            for node in self._nodes
            if isinstance(node, ast.Assign)
            for target in node.targets
            if isinstance(target, ast.Name)
        }
        for test in self._nodes:
            if isinstance(test, ast.Compare) and isinstance(test.ops[0], ast.Eq | ast.Is):
                for side in test.comparators:
                    value = named.get(side.id, side) if isinstance(side, ast.Name) else side
                    yield value.attr if isinstance(value, ast.Attribute) else ast.unparse(value)


def _lines(node: ast.AST) -> range:
    return range(getattr(node, "lineno", 0), getattr(node, "end_lineno", 0) + 1)


def _own(node: ast.AST) -> Iterator[ast.AST]:
    """Yield all that is inside a node, except the functions that it defines."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, _FUNCTIONS):
            yield child
            yield from _own(child)


def _callee(call: ast.Call) -> str:
    return getattr(call.func, "id", None) or getattr(call.func, "attr", "")


def _called_names(function: ast.AST) -> Iterator[str]:
    """`self.items.pop()` is left out: it is no call of the program's own `pop`."""
    for node in _own(function):
        match node:
            case ast.Call(func=ast.Name(id=name) | ast.Attribute(value=ast.Name(), attr=name)):
                yield name


def _branch(node: ast.If | ast.While | ast.For) -> Branch:
    is_one_test = not isinstance(node, ast.For) and node.test.end_lineno == node.lineno
    body = node.body[0].lineno, node.body[-1].end_lineno or 0
    return Branch(node.lineno, *body, not isinstance(node, ast.If), is_one_test)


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


def _lookup(node: ast.AST) -> tuple[str, str, str] | None:
    match node:
        case (
            ast.Subscript(value=ast.Subscript(value=table, slice=row), slice=col)
            | ast.Subscript(value=table, slice=ast.Tuple(elts=[row, col]))
        ):
            return ast.unparse(table), ast.unparse(row), ast.unparse(col)
    return None


def _half(moving: ast.expr | None, fixed: ast.expr) -> Half:
    words = ast.unparse(moving) if moving else ""
    match fixed:
        case ast.Constant(value=int(number)) if type(number) is int:
            return Half(words, "", number)
        case ast.BinOp(left=left, op=ast.Sub(), right=ast.Constant(value=int(less))):
            whole = _half(moving, left)
            return whole._replace(offset=whole.offset - less)
    return Half(words, ast.unparse(fixed), 0)


def _sides(node: ast.AST) -> Iterator[Sides]:
    """Yield the two halves of each test that could be for one cell."""
    match node:
        case ast.BoolOp(op=ast.And(), values=values):
            tests = [it for it in values if isinstance(it, ast.Compare)]
            tests = [it for it in tests if isinstance(it.ops[0], ast.Eq | ast.Is)]
            for one, other in pairwise(it for it in tests if not any(map(_lookup, ast.walk(it)))):
                yield [(one.left, one.comparators[0]), (other.left, other.comparators[0])]
                yield [(one.comparators[0], one.left), (other.comparators[0], other.left)]
        case ast.Compare(left=left, ops=[ast.Eq(), ast.Eq()], comparators=[middle, right]):
            yield [(left, right), (middle, right)]
        case ast.Compare(left=left, ops=[ast.In()], comparators=[right]):
            if _EXITS_NAME.search(ast.unparse(right)):
                last = ast.Subscript(right, ast.Constant(-1))
                yield from _sides(ast.Compare(left, [ast.Eq()], [last]))
        case ast.Compare(left=left, ops=[ast.Eq()], comparators=[right]):
            for moving, fixed in (left, right), (right, left):
                lefts = moving.elts if isinstance(moving, ast.Tuple | ast.List) else [None, None]
                rights: list[ast.expr] = [ast.Subscript(fixed, ast.Constant(at)) for at in (0, 1)]
                rights = fixed.elts if isinstance(fixed, ast.Tuple | ast.List) else rights
                if len(lefts) == len(rights) == 2:
                    yield list(zip(lefts, rights, strict=True))
