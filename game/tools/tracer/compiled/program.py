"""A program's functions and constants, and which function calls which."""

import re
from dataclasses import dataclass, field

from tree_sitter import Node

from game.jobs import cached
from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.syntax import arguments, bare, callee, text, walk

_TESTS = {"==", "!=", "<", ">", "<=", ">=", "&&", "||", "!"}
_PASSES_ON = {"parenthesized_expression", "conditional_expression", "ternary_expression"}
_THROWS_AWAY = {"expression_statement", "comma_expression"}
_LONGEST_CHAIN = 8  # of constants that are defined by others


@dataclass(frozen=True)
class Variable:
    name: str
    type: str  # as it is written
    shape: str = ""  # from the name outwards, "[" for an array and "*" for a pointer
    is_given: bool = False  # it is a parameter
    value: Node | None = None


@dataclass(eq=False)
class Procedure:
    """A function, a method or a lambda with a name."""

    name: str
    node: Node
    body: Node
    parameters: list[Variable]
    returns: str  # its type, which is empty if it returns nothing
    owner: str = ""  # its class
    is_static: bool = True
    calls: list[tuple[Node, "Procedure"]] = field(default_factory=list)

    @property
    def nodes(self) -> list[Node]:
        return list(walk(self.body, syntax.BODIES))


@dataclass
class Program:
    root: Node
    procedures: list[Procedure]
    constants: dict[str, str]  # as they are written
    macros: dict[str, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for caller in self.procedures:
            # A call in a lambda is counted as its function's, unless that lambda has a name.
            own = [it.body for it in self.procedures if it is not caller]
            for node in walk(caller.body):
                if node.type in syntax.CALLS and not any(
                    _is_in(node, it, caller.body) for it in own
                ):
                    caller.calls += [(node, it) for it in self._called_by(node, caller)]

    def _called_by(self, call: Node, caller: Procedure) -> list[Procedure]:
        owner, named = callee(call)
        name = text(named)
        count = len(arguments(call))
        if name in self.macros:
            used = re.findall(r"(\w+)\s*\(", self.macros[name])
            return [it for it in self.procedures if it.name in used]
        if caller.node.type == "lambda_expression" and name in [
            it.name for it in caller.parameters[:1]
        ]:
            return [caller]  # it is given itself, so that it can call itself
        found = [it for it in self.procedures if it.name == name]
        if text(owner) not in ("", "this", caller.owner):
            found = [it for it in found if it.owner and it is not caller]
        return [it for it in found if len(it.parameters) == count] or [
            it for it in found if len(it.parameters) > count and not owner
        ]

    def reached_from(self, first: Procedure) -> list[Procedure]:
        """Return the functions that a call of this one can lead to."""
        reached = list(dict.fromkeys(it for _, it in first.calls))
        for caller in reached:
            reached += {it: 0 for _, it in caller.calls if it not in reached}
        return reached

    @cached
    def recursive(self) -> list[Procedure]:
        return [it for it in self.procedures if it.parameters and it in self.reached_from(it)]

    @cached
    def searching(self) -> set[Procedure]:
        """The functions that can run within a recursion."""
        return {each for it in self.recursive for each in self.reached_from(it)}

    @cached
    def uses(self) -> dict[tuple[int, str], str]:
        """By line and name: whether a call's result is "used", "returned" or "dropped"."""
        found = {}
        for caller in self.procedures:
            for call, called in caller.calls:
                use = _use_of(call) if called.returns else "dropped"
                use = "dropped" if use == "returned" and caller.name == "main" else use
                statement = next(it for it in syntax.above(call) if _is_whole(it))
                for line in range(syntax.line(statement), syntax.last_line(call) + 1):
                    found[line, called.name] = use
        return found

    @cached
    def answering(self) -> set[Procedure]:
        """The functions whose result is used somewhere."""
        found: set[Procedure] = set()
        calls = [(by, _use_of(call), it) for by in self.procedures for call, it in by.calls]
        for _ in self.procedures:
            found |= {
                it for by, use, it in calls if use == "used" or (use == "returned" and by in found)
            }
        return found

    def value_of(self, spelling: str) -> str | None:
        """Return the constant that an expression of names and numbers stands for."""
        for _ in range(_LONGEST_CHAIN):
            spelling = re.sub(
                r"\b[A-Za-z_]\w*\b(?!['\"])", lambda it: self.constants.get(it[0], it[0]), spelling
            )
        spelling = spelling.strip()
        if re.fullmatch(r"[-+()\d ]+", spelling) and not re.search(r"[-+] *\(", spelling):
            return str(sum(map(int, re.findall(r"[-+]?\d+", re.sub(r"[() ]", "", spelling)))))
        return syntax.literal(spelling.strip("()"))

    def gives_truth(self, function: Procedure) -> bool:
        """Tell whether its whole numbers can only be 0 for no and 1 for yes, as C has them."""
        nodes = function.nodes
        assigned: dict[str, list[Node | None]] = {}
        for node in nodes:
            if node.type == "init_declarator" or node.type in syntax.WRITES:
                target = syntax.field(node, "declarator", "left", "argument")
                is_plain = syntax.operator(node) in ("", "=", "|=", "&=")
                value = syntax.field(node, "value", "right") if is_plain else None
                assigned.setdefault(text(target), []).append(value)

        def is_truth(node: Node | None, seen: frozenset[str] = frozenset()) -> bool:
            if (node := bare(node)) is None:
                return False
            if node.type in syntax.CALLS:
                return text(callee(node)[1]) == function.name
            if (name := text(node)) in assigned:
                return name in seen or all(is_truth(it, seen | {name}) for it in assigned[name])
            return syntax.operator(node) in _TESTS or self.value_of(name) in (
                "0",
                "1",
                "true",
                "false",
            )

        results = [syntax.parts(it) for it in nodes if it.type == "return_statement"]
        return bool(results) and all(it and is_truth(it[0]) for it in results)


def _is_in(node: Node, body: Node, around: Node) -> bool:
    return around.start_byte < body.start_byte <= node.start_byte < body.end_byte


def _is_whole(node: Node) -> bool:
    return node.type.endswith("_statement") or node.type in syntax.DECLARATIONS or not node.parent


def _use_of(call: Node) -> str:
    for node in syntax.above(call):
        if node.type in _THROWS_AWAY or text(syntax.field(node, "type")) == "void":
            return "dropped"
        if node.type == "return_statement":
            return "returned"
        is_chained = node.type == "binary_expression" and syntax.field(node, "right") == call
        if node.type not in _PASSES_ON and not (
            is_chained and syntax.operator(node) in ("||", "&&")
        ):
            return "used"
        if syntax.field(node, "condition") == call:
            return "used"
        call = node
    return "dropped"
