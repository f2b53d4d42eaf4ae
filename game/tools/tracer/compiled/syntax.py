"""Questions about a syntax tree, with the same answers for C, C++ and Java."""

import re
from ast import literal_eval
from collections.abc import Iterator
from contextlib import suppress

from tree_sitter import Node

BLOCKS = {"compound_statement", "block", "constructor_body"}
CASES = {"case_statement", "switch_block_statement_group"}
CALLS = {"call_expression", "method_invocation"}
INDEXES = {"subscript_expression", "array_access"}
MEMBERS = {"field_expression", "field_access"}
EACH_LOOPS = {"for_range_loop", "enhanced_for_statement"}
LOOPS = {"for_statement", "while_statement", "do_statement", *EACH_LOOPS}
DECLARATIONS = {"declaration", "local_variable_declaration"}
WRITES = {"assignment_expression", "update_expression"}
BODIES = {"lambda_expression", "class_body", "field_declaration_list"}  # which run at another time

_BRACKETS = {"parenthesized_expression", "condition_clause", "subscript_argument_list"}
_INDEXERS = "get", "charAt", "at"


def text(node: Node | None) -> str:
    return (node.text or b"").decode() if node else ""


def line(node: Node) -> int:
    return node.start_point[0] + 1


def last_line(node: Node) -> int:
    return node.end_point[0] + 1


def field(node: Node | None, *names: str) -> Node | None:
    """Return the first of these parts that a node has."""
    return next(filter(None, map(node.child_by_field_name, names)), None) if node else None


def parts(node: Node | None) -> list[Node]:
    return [it for it in node.named_children if "comment" not in it.type] if node else []


def walk(node: Node | None, skipped: frozenset[str] | set[str] = frozenset()) -> Iterator[Node]:
    """Yield a node and all that is in it, in order, without going into nodes of some types."""
    waiting = [node] if node else []
    while waiting:
        yield (each := waiting.pop())
        waiting += [it for it in each.named_children[::-1] if it.type not in skipped]


def above(node: Node) -> Iterator[Node]:
    while node.parent:
        yield (node := node.parent)


def bare(node: Node | None) -> Node | None:
    """Return it without the brackets round it."""
    while node and node.type in _BRACKETS and parts(node):
        node = parts(node)[-1]
    return node


def operator(node: Node | None) -> str:
    return text(field(node, "operator"))


def sides(node: Node | None) -> tuple[Node | None, Node | None]:
    return bare(field(node, "left")), bare(field(node, "right"))


def arguments(call: Node) -> list[Node]:
    return parts(field(call, "arguments"))


def callee(call: Node) -> tuple[Node | None, Node | None]:
    """Return what a call is made on, if anything, and the name that is called."""
    if call.type == "method_invocation":
        return field(call, "object"), field(call, "name")
    name = field(call, "function")
    owner = None
    while name and (inner := field(name, "name", "field")):
        name, owner = inner, field(name, "argument", "scope") or owner
    return owner, name


def indexed(node: Node | None) -> tuple[Node, Node] | None:
    """Return the two parts of `row[col]`, or of `row.get(col)`."""
    if node and node.type in INDEXES:
        whole = field(node, "argument", "array")
        index = bare(field(node, "index", "indices"))
        return (whole, index) if whole and index else None
    if node and node.type in CALLS and len(given := arguments(node)) == 1:
        owner, name = callee(node)
        return (owner, given[0]) if owner and text(name) in _INDEXERS else None
    return None


def lookup(node: Node | None) -> tuple[Node, Node, Node] | None:
    """Return the table, the row and the column of `table[row][col]`."""
    outer = indexed(bare(node))
    inner = outer and indexed(bare(outer[0]))
    return (*inner, outer[1]) if outer and inner else None


def is_pure(node: Node) -> bool:
    """Tell whether it can be worked out twice with no effect."""
    return not any(it.type in (*WRITES, *CALLS, "new_expression") for it in walk(node))


def words(node: Node | None) -> str:
    """Return an expression as a log names it: `this->at.getRow()-1` is `at.row - 1`."""
    if (node := bare(node)) is None:
        return ""
    if node.type == "binary_expression":
        return f" {operator(node)} ".join(map(words, sides(node)))
    if pair := indexed(node):
        return f"{words(pair[0])}[{words(pair[1])}]"
    owner = None
    name = ""
    if node.type in MEMBERS:
        owner = field(node, "argument", "object")
        name = text(field(node, "field"))
    elif node.type in CALLS and not arguments(node):
        owner, called = callee(node)
        getter = re.fullmatch(r"get([A-Z])(\w*)", text(called))
        name = getter[1].lower() + getter[2] if getter else text(called)
    if owner:
        return name if text(owner) == "this" else f"{words(owner)}.{name}"
    return " ".join(text(node).split())


def literal(spelling: str) -> str | None:
    """Return a constant as a table's cell shows it, or None if it is not a constant."""
    if spelling in ("true", "false") or re.fullmatch(r'"[^"]*"', spelling):
        return spelling
    with suppress(ValueError, SyntaxError):
        value = literal_eval(re.sub(r"(?<=\d)[uUlL]+$", "", spelling))
        return repr(value) if type(value) in (int, str) else None
    return None
