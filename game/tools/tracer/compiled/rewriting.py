"""Write a copy of a program that reports each line before it runs. No line changes its number.

This walks the statements, which are alike in all three languages. A subclass supplies the words.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

from tree_sitter import Node

from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.program import Procedure, Program, Variable
from game.tools.tracer.compiled.syntax import bare, callee, field, line, text

# What a line may do, so that the runtime need not look for all of it after each one.
SETS, CHANGES, PRINTS, READS = 1, 2, 4, 8

_READERS = {"scanf", "scanf_s", "fscanf", "gets", "gets_s", "fgets", "getline", "cin"}
_CHARACTER_READERS = {"getchar", "getc", "fgetc"}
_WHOLE_NUMBERS = "int", "long", "short", "unsigned", "size_t", "std::size_t", "Integer"
_MOST_VARIABLES = 16
_WRAPPED_ARGUMENTS = {"identifier", "binary_expression"}


class Wanted(NamedTuple):
    """The model's call. Its numbers come with each order, so that one copy serves for all."""

    function: Procedure
    are_numbers: tuple[bool, ...]  # for each argument


class Rewriter(ABC):
    def __init__(self, program: Program, source: bytes, wanted: Wanted | None) -> None:
        self.program = program
        self.wanted = wanted
        self.probes: list[list[str]] = []  # the names of the variables that each one reports
        self.function: Procedure | None = None
        self.around: tuple[Procedure, list[Variable]] | None = None  # the newest lambda
        self._source = source
        self._sites = 0
        self._scopes: list[dict[str, Variable]] = []
        self._unset: dict[str, Variable] = {}  # declared, and perhaps without a value yet
        self._last_line = 0
        self._by_body = {it.body: it for it in program.procedures if not it.body.has_error}
        self._own_calls = {call for it in program.procedures for call, _ in it.calls}
        self._effects: dict[int, int] = {}
        for node in syntax.walk(program.root):
            for at in (
                range(line(node), syntax.last_line(node) + 1)
                if (effect := self._effect(node))
                else ()
            ):
                self._effects[at] = self._effects.get(at, 0) | effect

    @abstractmethod
    def body_of(self, function: Procedure, statements: list[str]) -> str:
        """Return a function's whole body, given what lies between its braces."""

    @abstractmethod
    def probe(self, at: int, effects: int, variables: list[Variable]) -> str:
        """Return an expression that reports a line, and those variables."""

    @abstractmethod
    def tested(self, probe: str, test: str) -> str:
        """Return an expression that runs a probe, and then has the value of the test."""

    @abstractmethod
    def passed(self, at: int, effects: int, argument: str) -> str:
        """Return an argument that also says on which line its call is."""

    @abstractmethod
    def look(self, variables: list[Variable], after: Node | None) -> str:
        """Return a statement that looks for a finished maze, after another or before the first."""

    @abstractmethod
    def given(self, index: int) -> str:
        """Return an expression for one of the numbers of the model's call."""

    @abstractmethod
    def returning(self, node: Node, value: str) -> str: ...

    @abstractmethod
    def declared(self, node: Node) -> list[tuple[Variable, bool]]:
        """Return the variables that a statement declares, and whether each can be read yet."""

    @abstractmethod
    def expression(self, node: Node) -> str:
        """Return the copy of anything but a statement."""

    def whole(self) -> str:
        return self.copy(self.program.root)

    def copy(self, node: Node) -> str:
        if function := self._by_body.get(node):
            return self._body(function)
        if node.type in syntax.BODIES and self.function:
            self.around = self.function, self.visible
            with self._inside(None):
                return self.expression(node)
        if self.function and self._is_statement(node):
            return self._statement(node)
        if self.function and node.type in (*syntax.CASES, *syntax.BLOCKS):
            with self._scope():
                return self.children(node)
        if self.function and node in self._own_calls:
            return self._call(node)
        return self.expression(node)

    def children(self, node: Node, changed: Mapping[Node, str] | None = None) -> str:
        return "".join(self._pieces(node, changed or {}))

    def original(self, node: Node) -> str:
        return self._source[node.start_byte : node.end_byte].decode()

    def next_site(self) -> int:
        self._sites += 1
        return self._sites

    @property
    def visible(self) -> list[Variable]:
        found = {name: it for scope in self._scopes for name, it in scope.items()}
        return [it for it in found.values() if it.type][-_MOST_VARIABLES:]

    def may_have_made_a_maze(self, statement: Node | None) -> bool:
        """Tell whether to look for a maze after a statement, or else as a function begins.

        Inside a `for`, a maze may look finished while its last cells are still to be read.
        """
        if self.function in self.program.searching:
            return False
        if statement is None:
            calls = (it for caller in self.program.procedures for it in caller.calls)
            return not any(_is_in_a_for(call) for call, called in calls if called is self.function)
        return not _is_in_a_for(statement)

    def wanted_call(self, others: list[str | None]) -> str | None:
        """Return the model's call, with these wherever it does not give a plain number."""
        assert self.wanted
        function, are_numbers = self.wanted
        given = others[: len(are_numbers)]
        for index, at in enumerate(at for at, is_number in enumerate(are_numbers) if is_number):
            parameter = function.parameters[at]
            if parameter.type.split()[-1] in _WHOLE_NUMBERS and not parameter.shape:
                given[at] = self.given(index)
        return None if None in given else f"{function.name}({', '.join(map(str, given))})"

    def _pieces(self, node: Node, changed: Mapping[Node, str]) -> list[str]:
        pieces = list[str]()
        at = node.start_byte
        for child in node.children:
            own = changed[child] if child in changed else self.copy(child)
            pieces += self._source[at : child.start_byte].decode(), own
            at = child.end_byte
        return [*pieces, self._source[at : node.end_byte].decode()]

    @contextmanager
    def _scope(self) -> Iterator[None]:
        self._scopes.append({})
        yield
        self._scopes.pop()

    @contextmanager
    def _inside(self, function: Procedure | None) -> Iterator[None]:
        before = self.function, self._scopes, self._unset
        given = {it.name: it for it in function.parameters if it.name} if function else {}
        self.function = function
        self._scopes = [given]
        self._unset = {}
        self._last_line = 0
        yield
        self.function, self._scopes, self._unset = before

    def _body(self, function: Procedure) -> str:
        with self._inside(function):
            return self.body_of(function, self._pieces(function.body, {})[2:-2])

    def _is_statement(self, node: Node) -> bool:
        parent = node.parent
        if node.type in (*syntax.DECLARATIONS, "switch_expression"):  # these can also be parts
            is_body = node in (
                field(parent, "body"),
                field(parent, "consequence"),
                field(parent, "alternative"),
            )
            return is_body or (
                parent is not None and parent.type in (*syntax.BLOCKS, *syntax.CASES)
            )
        is_statement = node.type.endswith("_statement") or node.type in syntax.EACH_LOOPS
        is_part = parent is not None and parent.type == "init_statement"
        return is_statement and not is_part and node.type not in (*syntax.BLOCKS, *syntax.CASES)

    def _statement(self, node: Node) -> str:
        before = node.prev_named_sibling
        parent = node.parent
        assert parent is not None
        while before and "comment" in before.type:
            before = before.prev_named_sibling
        is_listed = parent.type in (*syntax.BLOCKS, *syntax.CASES)
        is_first = before is None and parent in self._by_body
        lead = self.look(self.visible, before) if is_listed and (before or is_first) else ""
        if node.type in syntax.LOOPS:
            return self._braced(node, lead, self._loop(node))
        if line(node) != self._last_line and node.type not in (
            "labeled_statement",
            "try_statement",
        ):
            lead += self._probe(line(node)) + "; "
        if node.type == "return_statement":
            values = syntax.parts(node)
            breaks = "\n" * (text(node).count("\n") - sum(text(it).count("\n") for it in values))
            copy = self.returning(node, self.copy(values[0]) if values else "") + breaks
        else:
            copy = self.children(node)
        self._note_variables(node)
        return self._braced(node, lead, copy)

    def _braced(self, node: Node, lead: str, copy: str) -> str:
        is_listed = node.parent and node.parent.type in (*syntax.BLOCKS, *syntax.CASES)
        return lead + copy if is_listed or not lead else f"{{ {lead}{copy} }}"

    def _note_variables(self, node: Node) -> None:
        for variable, is_set in self.declared(node):
            self._unset[variable.name] = variable
            self._scopes[-1][variable.name] = variable if is_set else Variable(variable.name, "")
        is_listed = node.parent and node.parent.type in (*syntax.BLOCKS, *syntax.CASES)
        sure = (
            (syntax.parts(node) or [node])[0]
            if is_listed and node.type == "expression_statement"
            else node
        )
        name = text(field(sure, "left")) if syntax.operator(sure) == "=" else ""
        if name in self._unset and any(name in it and not it[name].type for it in self._scopes):
            self._scopes[-1][name] = self._unset[name]

    def _loop(self, node: Node) -> str:
        """Its own line runs before each turn: in its test, or else at the top of its body."""
        test = field(node, "condition")
        body = field(node, "body")
        inner = bare(test)
        changed = dict[Node, str]()
        assert body is not None
        with self._scope():
            for first in node.children_by_field_name("init") + node.children_by_field_name(
                "initializer"
            ):
                changed[first] = self.children(first)
                self._note_variables(first)
            is_plain = (
                inner
                and inner.type not in syntax.DECLARATIONS
                and self.program.value_of(text(inner)) is None
            )
            if node.type == "do_statement":
                self._last_line = 0
                changed[body] = self.copy(body)
            if test and inner and is_plain and text(inner) == self.original(inner):
                probed = self.tested(self._probe(line(inner)), self.copy(inner))
                changed[test] = probed if test == inner else self._replaced(test, inner, probed)
            elif body not in changed:
                self._note_variables(node)
                changed[body] = f"{{ {self._probe(line(node))}; {self.copy(body)} }}"
            return self.children(node, changed)

    def _replaced(self, node: Node, inner: Node, copy: str) -> str:
        around = (
            self._source[node.start_byte : inner.start_byte],
            self._source[inner.end_byte : node.end_byte],
        )
        return around[0].decode() + copy + around[1].decode()

    def _call(self, call: Node) -> str:
        """In a statement of several lines, one argument says which line the call is on."""
        whole = next(it for it in syntax.above(call) if self._is_statement(it) or not it.parent)
        head = field(whole, "condition") or whole
        given = field(call, "arguments")
        plain = [it for it in syntax.arguments(call) if it.type in _WRAPPED_ARGUMENTS]
        if line(whole) == syntax.last_line(head) or not (given and plain):
            return self.expression(call)
        said = self.passed(line(call), self._effects.get(line(call), 0), self.copy(plain[-1]))
        return self.children(call, {given: self.children(given, {plain[-1]: said})})

    def _probe(self, at: int) -> str:
        self._last_line = at
        variables = self.visible if self.function in self.program.searching else []
        self.probes.append([it.name for it in variables])
        return self.probe(at, self._effects.get(at, 0), variables)

    def _effect(self, node: Node) -> int:
        if node.type in syntax.WRITES:
            target = field(node, "left", "argument") or syntax.parts(node)[0]
            return (
                SETS
                if target.type == "identifier" and syntax.operator(node) != "="
                else SETS | CHANGES
            )
        if (
            node.type in ("init_declarator", "variable_declarator")
            and node.end_point[0] == node.start_point[0]
        ):
            return SETS
        if node.type == "identifier" and text(node) in _READERS:
            is_pause = node.parent is not None and node.parent.type == "field_expression"
            return SETS | CHANGES | (0 if is_pause else READS)
        if node.type in syntax.CALLS and node not in self._own_calls:
            is_kept = node.parent is not None and node.parent.type != "expression_statement"
            return (
                CHANGES | PRINTS | READS * (is_kept and text(callee(node)[1]) in _CHARACTER_READERS)
            )
        return PRINTS if syntax.operator(node) == "<<" else 0


def _is_in_a_for(node: Node) -> bool:
    return any(it.type == "for_statement" for it in syntax.above(node))
