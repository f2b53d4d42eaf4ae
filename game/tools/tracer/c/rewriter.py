"""The words that go into the copy of a C or C++ program. `clew.h` declares them."""

import re
from collections.abc import Iterable
from dataclasses import replace

from tree_sitter import Node

from game.tools.tracer.c import reports
from game.tools.tracer.c.library import LibraryCalls
from game.tools.tracer.c.reading import RECORDS, Types, has_word, is_constant, variables_in
from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.orders import recursive_number
from game.tools.tracer.compiled.program import Procedure, Program, Variable
from game.tools.tracer.compiled.rewriting import Rewriter, Wanted
from game.tools.tracer.compiled.syntax import field, parts, text, walk

_AT_COMPILING = {"sizeof_expression", "decltype", "template_argument_list", "array_declarator"}
_HOLDS_DECLARATIONS = {"translation_unit", "declaration_list", "namespace_definition"}


class CRewriter(Rewriter):
    def __init__(
        self, program: Program, source: bytes, wanted: Wanted | None, is_cpp: bool
    ) -> None:
        super().__init__(program, source, wanted)
        self._is_cpp = is_cpp
        self._types = Types(program)
        self._reports = reports.CppReports(self._types) if is_cpp else reports.CReports(self._types)
        self._library = LibraryCalls(self)
        self._globals = {it.name: it for it in self._declared_in(program.root, "")}
        self._outermost = "::" * is_cpp  # or `next` could also be the library's
        self._with_methods = {
            text(field(it, "name"))
            for it in walk(program.root)
            if it.type in RECORDS and not it.has_error
        }
        # An array that is declared with no size, or with room for one, may be used for more.
        self._unsized = set(re.findall(r"(?m)(\w+)\s*\[\s*[01]?\s*\]\s*;", text(program.root)))

    def whole(self) -> str:
        known = {
            name: replace(it, name=self._outermost + name) for name, it in self._globals.items()
        }
        holders = _statements(
            code for name, it in known.items() for code in self._reports.holders(it, name)
        )
        values = _statements(
            reports.keyed(name, self._reports.value(it)) for name, it in known.items()
        )
        has_main = any(it.name == "main" for it in self.program.procedures)
        return (
            f"{super().whole()}\n"
            f"void clew_global_holders(void) {{ {holders}}}\n"
            f"void clew_global_values(void) {{ {values}}}\n"
            f"void clew_call(void) {{ {self._last_call()} }}\n"
            + ("" if has_main else "int main(void) { clew_main_ends(); }\n")
        )

    def body_of(self, function: Procedure, statements: list[str]) -> str:
        program = self.program
        given = function.parameters
        numbers = program.procedures.index(function), recursive_number(program, function)
        head = "CLEW_FRAME = clew_enter({}, {});".format(*numbers)
        values = [self._reports.value(it) if it.name else reports.put("null,") for it in given]
        holders = _statements(code for it in given if it.name for code in self._reports.holders(it))
        owner = function
        shared = list[Variable]()
        if self.around and re.match(r"\[\s*&\s*\]", text(function.node)):
            owner, shared = self.around
        nearby = [code for it in shared for code in self._reports.holders(it)]
        nearby += ["this->clew_holders()"] if self._has_self(owner) else []
        if nearby or shared:
            known = reports.record("", [(it.name, self._reports.value(it)) for it in shared])
            head += f" if (clew_looks_round()) {{ {_statements(nearby)}}}"
            values.append(
                f"clew_looks_round() ? {known if shared else 'this->clew_values()'} : (void)0"
            )
        head += f" if (clew_wants_holders()) {{ {holders}}}" if holders else ""
        head += f" if (clew_begin()) {{ {_statements(values)}clew_close(); }}"
        if self.wanted and self.wanted.function is function:
            call = self.wanted_call([it.name or None for it in given])
            head += f" if (clew_is_awaited()) {call};" if call else ""
        return f"{{ {head} {{{''.join(statements)}}} {self._end_of(function)} }}"

    def _end_of(self, function: Procedure) -> str:
        """A missing `return` is a fault only if something reads the result."""
        last = syntax.last_line(function.body)
        leaves = f"if (clew_leave({last})) clew_close();"
        if function.name == "main":
            return f"clew_main_ends(); {leaves}"
        if function.returns and function in self.program.answering:
            return f"clew_no_return({last});"
        needs_a_value = (
            self._is_cpp and function.returns and not re.search("&|auto", function.returns)
        )
        return leaves + " return {};" if needs_a_value else leaves

    def probe(self, at: int, effects: int, variables: list[Variable]) -> str:
        seen = "".join(f"{self._reports.value(it)}, " for it in variables)
        noted = (
            f"clew_notes({len(self.probes) - 1}) ? ({seen}clew_close()) : (void)0, " if seen else ""
        )
        return f"({noted}clew_line({at}, {effects}))"

    def tested(self, probe: str, test: str) -> str:
        return f"({probe}, ({test}))"

    def passed(self, at: int, effects: int, argument: str) -> str:
        return f"(clew_at({at}, {effects}), {argument})"

    def given(self, index: int) -> str:
        return f"clew_given({index})"

    def look(self, variables: list[Variable], after: Node | None) -> str:
        assert self.function is not None
        declared = self.declared(after) if after else []
        new = (it for it, _ in declared if it.shape[:1] in ("[", ""))
        must = any(map(self._reports.holders, new))
        if not (must or self.may_have_made_a_maze(after)):
            return ""
        holders = [code for it in variables for code in self._reports.holders(it)]
        holders += ["this->clew_holders()"] if self._has_self(self.function) else []
        return f"if (clew_looks({int(must)})) {{ {_statements(holders)}clew_looked(); }} "

    def returning(self, node: Node, value: str) -> str:
        function = self.function
        assert function is not None
        leaves = "clew_main_ends(); " * (function.name == "main") + "if (clew_leave(0))"
        if not (value and function.returns):
            nothing = "return 0" if function.returns else "return"
            return f"{{ {value}; {leaves} clew_close(); {nothing}; }}"
        kind = re.sub(r"\b(const|struct|enum)\b|[*&]", "", function.returns).strip()
        seen = self._reports.value(Variable("clew_result", kind, "*" * function.returns.count("*")))
        value = value if value.lstrip().startswith("{") else f"({value})"
        return (
            f"{{ {function.returns} clew_result = {value};"
            f" {leaves} {{ {seen}; clew_close(); }} return clew_result; }}"
        )

    def declared(self, node: Node) -> list[tuple[Variable, bool]]:
        if node.type not in ("declaration", "for_range_loop") or has_word(node, "extern"):
            return []
        is_hidden = has_word(node, "register")
        return [
            (it, not is_hidden and (node.type != "declaration" or self._is_set(it)))
            for it in variables_in(node)
            if it.name and it.shape[:1] != "("
        ]

    def expression(self, node: Node) -> str:
        if node.type in syntax.INDEXES and self.function:
            return self._subscript(node)
        if node.type == "field_declaration_list" and node.parent and node.parent.type in RECORDS:
            return self.children(node, {node.children[-1]: self._methods(node.parent) + " }"})
        if node.type == "type_qualifier" and self._keeps_a_table_constant(node):
            return ""
        return self._library.copy(node) or (
            self.children(node) if node.children else self.original(node)
        )

    def _methods(self, record: Node) -> str:
        if isinstance(self._reports, reports.CppReports) and not record.has_error:
            return self._reports.methods(record, text(self.program.root))
        return ""

    def _keeps_a_table_constant(self, word: Node) -> bool:
        """Another maze could not be put in such a table."""
        declaration = word.parent
        if (
            text(word) not in ("const", "constexpr")
            or not declaration
            or declaration.type != "declaration"
        ):
            return False
        return is_constant(declaration) and all(
            it.shape == "[[" and it.value for it in variables_in(declaration)
        )

    def _subscript(self, node: Node) -> str:
        """Check the index against the size, and note which cells of a table are written."""
        pair = syntax.indexed(node)
        holder = field(node, "indices")
        is_unusual = any(
            it.type in _AT_COMPILING or has_word(it, "static") for it in self._around(node)
        )
        if (
            not pair
            or is_unusual
            or not syntax.is_pure(pair[0])
            or pair[1].type == "initializer_list"
        ):
            return self.children(node)
        whole, index = pair
        outer = holder or field(node, "index")
        assert outer is not None
        copy = self.copy(whole)
        name = syntax.words(whole)
        said = f"({self.copy(index)})"
        base = " ".join(copy.split())
        if "\n" in text(node) or len(parts(holder)) > 1:
            return self.children(node)
        if not _is_addressed(node) and re.split(r"\W", name)[-1] not in self._unsized:
            label = name.replace("\\", "").replace('"', "'")
            said = f'CLEW_INDEX(({base}), {said}, "{label}", {syntax.line(node)})'
        inner = syntax.indexed(syntax.bare(whole))
        if inner and _is_written(node) and self._is_table(inner[0]):
            row = f"{self._identity(inner[0])}, ({text(inner[1])})"
            said = f"clew_fill({self.next_site()}, {row}, {said})"
        elif not inner and _is_read_into(node) and self._is_table(whole):
            said = f"clew_fill_row({self.next_site()}, {self._identity(whole)}, {said})"
        return self.children(node, {whole: copy, outer: f"[{said}]" if holder else said})

    def _around(self, node: Node) -> list[Node]:
        around = list(syntax.above(node))
        return around[: next(at for at, it in enumerate(around) if it.type == "compound_statement")]

    def _is_table(self, node: Node) -> bool:
        """A map is indexed too, but not always by numbers."""
        return not re.search(
            rf"map\s*<[^;]*\b{re.escape(syntax.words(node).split('.')[-1])}\b",
            text(self.program.root),
        ) and "[" not in text(node)

    def _identity(self, table: Node) -> str:
        if self._is_cpp and text(table) not in self._types.sized_late:
            return f"clew::identity({text(table)}, clew::best())"
        return f"({text(table)})"

    def _has_self(self, function: Procedure) -> bool:
        return not function.is_static and function.owner in self._with_methods

    def _is_set(self, variable: Variable) -> bool:
        it = self._types.resolved(variable)
        is_plain = self._types.is_whole(it.type) or it.type in ("float", "double")
        return (
            it.value is not None
            or it.shape[:1] == "["
            or len(it.shape) == 2
            or not (is_plain or it.shape)
        )

    def _declared_in(self, node: Node, prefix: str) -> list[Variable]:
        found = []
        for each in parts(node):
            if each.type == "declaration" and not each.has_error:
                found += [
                    replace(it, name=prefix + it.name)
                    for it, _ in self.declared(each)
                    if "::" not in it.name
                ]
            elif each.type in _HOLDS_DECLARATIONS:
                name = text(field(each, "name"))
                found += self._declared_in(each, prefix + name + "::" * bool(name))
        return found

    def _last_call(self) -> str:
        """Return a call of a function that is never called, with the globals of the same names."""
        if (
            not self.wanted
            or self.wanted.function.owner
            or self.wanted.function.node.type == "lambda_expression"
        ):
            return ""
        names = [
            it.name if it.name in self._globals else None for it in self.wanted.function.parameters
        ]
        call = self.wanted_call(names)
        return f"{call};" if call else ""


def _statements(codes: Iterable[str]) -> str:
    return "".join(f"{code}; " for code in codes)


def _is_addressed(node: Node) -> bool:
    """An address just past the end, such as `&grid[ROWS][0]`, is allowed."""
    while node.parent and (pair := syntax.indexed(node.parent)) and pair[0] == node:
        node = node.parent
    return node.parent is not None and text(node.parent).startswith("&")


def _is_written(node: Node) -> bool:
    parent = node.parent
    if parent is None:
        return False
    is_target = parent.type in syntax.WRITES and field(parent, "left", "argument") == node
    is_read_into = syntax.operator(parent) == ">>" and field(parent, "right") == node
    return (
        is_target
        or is_read_into
        or (parent.type == "pointer_expression" and syntax.operator(parent) == "&")
    )


def _is_read_into(node: Node) -> bool:
    """Tell whether a whole row is filled, as in `cin >> rows[at]` or `gets(rows[at] + 1)`."""
    if node.parent and syntax.operator(node.parent) == "+":
        node = node.parent
    call = node.parent.parent if node.parent and node.parent.type == "argument_list" else None
    if call and call.type == "call_expression":
        return re.search("scanf|gets|getline|cpy", text(field(call, "function"))) is not None
    return syntax.operator(node.parent) == ">>" or (
        _is_written(node) and "alloc" not in text(node.parent) and "new" not in text(node.parent)
    )
