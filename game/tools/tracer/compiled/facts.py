"""What can be learned from the text of a C, C++ or Java program, without running it."""

from collections.abc import Iterator
from itertools import pairwise

from tree_sitter import Node

from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.program import Procedure, Program
from game.tools.tracer.compiled.syntax import (
    bare,
    callee,
    field,
    lookup,
    operator,
    sides,
    text,
    words,
)
from game.tools.tracer.log import Branch, Compared, Facts, Half, Routine

_COMPARISONS = "==", "!=", "<", ">", "<=", ">="
_PUSHES = "add", "push", "push_back", "emplace_back", "addLast", "addFirst", "insert"
_STEERS = "return_statement", "continue_statement", "break_statement"
_CHANCE = {"rand": "random", "nextInt": "random", "random_shuffle": "shuffle"}

NodePair = tuple[Node | None, Node | None]


def facts_of(program: Program, source: str) -> Facts:
    within = [(function, it) for function in program.procedures for it in function.nodes]
    branches = [_branch(it) for _, it in within if it.type in ("if_statement", *syntax.LOOPS)]
    tests = [(by.name, *halves) for by, it in within for halves in _cell_tests(program, by, it)]
    lookups = [
        (by.name, words(found[0]), words(found[1]), words(found[2]))
        for by, it in within
        if it.type != "parenthesized_expression" and (found := lookup(it))
    ]
    calls = [(by.name, *callee(it), it) for by, it in within if it.type in syntax.CALLS]
    pushes = [
        (function, words(owner).split(".")[-1], syntax.line(it))
        for function, owner, name, it in calls
        if text(name) in _PUSHES
    ]
    compared = (side for _, it in within for side in _equated(it) or ())
    constants = {program.value_of(words(it)) or words(it).split(".")[-1] for it in compared}
    comparisons = [it for function in program.procedures for it in _comparisons(function)]
    return Facts(
        source, _routines(program), branches, comparisons, tests, sorted(constants), lookups, pushes
    )


def _routines(program: Program) -> dict[str, Routine]:
    """Functions of one name count as one. One that calls its namesake does not recurse."""
    routines: dict[str, Routine] = {}
    for function in sorted(program.procedures, key=lambda it: it in program.reached_from(it)):
        own = {it.name for _, it in function.calls if it is function or it.name != function.name}
        called = {text(callee(it)[1]) for it in function.nodes if it.type in syntax.CALLS}
        library = called - {it.name for it in program.procedures}
        earlier = routines[function.name].callees if function.name in routines else []
        callees = sorted({*earlier, *own, *(_CHANCE.get(it, it) for it in library)})
        routines[function.name] = Routine(
            syntax.line(function.node), callees, bool(function.parameters), False
        )
    return routines


def _branch(node: Node) -> Branch:
    body = field(node, "consequence", "body") or node
    test = field(node, "condition")
    inner = (syntax.parts(body) if body.type in syntax.BLOCKS else []) or [body]
    is_one_test = node.type in ("if_statement", "while_statement") and test is not None
    is_one_test = is_one_test and syntax.last_line(test or node) == syntax.line(node)
    lines = syntax.line(inner[0]), syntax.last_line(inner[-1])
    return Branch(syntax.line(node), *lines, node.type in syntax.LOOPS, is_one_test)


def _comparisons(function: Procedure) -> Iterator[Compared]:
    own_calls = {call for call, _ in function.calls}
    idle = {
        part
        for it in function.nodes
        if it.type == "if_statement"
        and not any(each.type in _STEERS or each in own_calls for each in syntax.walk(it))
        for part in syntax.walk(field(it, "condition"))
    }
    for node in function.nodes:
        if node.type == "binary_expression" and operator(node) in _COMPARISONS:
            left, right = map(words, sides(node))
            yield Compared(function.name, left, right, node not in idle)


def _equated(node: Node | None, sign: str = "==") -> NodePair | None:
    if node and node.type in syntax.CALLS and text(callee(node)[1]) == "equals":
        return callee(node)[0], next(iter(syntax.arguments(node)), None)
    return (
        sides(node)
        if node and node.type == "binary_expression" and operator(node) == sign
        else None
    )


def _chained(node: Node | None, sign: str) -> list[Node | None]:
    return (
        [it for side in sides(node) for it in _chained(side, sign)]
        if operator(node) == sign
        else [node]
    )


def _cell_tests(program: Program, function: Procedure, node: Node) -> Iterator[tuple[Half, Half]]:
    """Yield the two halves of each test that could be for one cell."""

    def half(moving: Node | None, fixed: Node | None) -> Half:
        if (value := program.value_of(words(fixed)) or "").lstrip("-").isdecimal():
            return Half(words(moving), "", int(value))
        if operator(fixed) == "-" and not (less := half(None, sides(fixed)[1])).name:
            whole = half(moving, sides(fixed)[0])
            return whole._replace(offset=whole.offset - less.offset)
        return Half(words(moving), words(fixed), 0)

    for join, sign in ("&&", "=="), ("||", "!="):
        if node.type == "binary_expression" and operator(node) == join:
            tests = [it for part in _chained(node, join) if (it := _equated(part, sign))]
            for one, other in pairwise(it for it in tests if not any(map(lookup, it))):
                yield half(*one), half(*other)
                yield half(*one[::-1]), half(*other[::-1])
    if (pair := _equated(node)) is None:
        return
    given = [it.name for it in function.parameters]
    for moving, fixed in pair, pair[::-1]:
        found = lookup(moving)
        if found and _is_fixed_cell(function, found[1:]):  # the exit has been marked
            yield half(None, bare(found[1])), half(None, bare(found[2]))
        elif words(moving) in given:
            for axes in ("x", "y"), ("row", "col"), ("first", "second"):
                names = [(f"{words(moving)}.{it}", f"{words(fixed)}.{it}") for it in axes]
                yield Half(*names[0], 0), Half(*names[1], 0)


def _is_fixed_cell(function: Procedure, indexes: tuple[Node, ...]) -> bool:
    """Tell whether no name in them is one that the function sets, or varies from call to call."""
    changing = {
        text(field(it, "declarator", "left", "argument", "name"))
        for it in function.nodes
        if it.type in (*syntax.WRITES, "init_declarator", "variable_declarator")
    }
    for call, called in function.calls:
        pairs = zip(function.parameters, syntax.arguments(call), strict=False)
        changing |= {
            it.name for it, value in pairs if called is function and text(value) != it.name
        }
    if not any(called is function for _, called in function.calls):
        changing |= {it.name for it in function.parameters}
    return not any(text(it) in changing for index in indexes for it in syntax.walk(index))
