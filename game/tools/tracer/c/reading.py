"""Find the functions, the variables and the types of a C or C++ program."""

import re
from collections.abc import Iterator
from dataclasses import replace

from tree_sitter import Language, Node, Parser

from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.program import Procedure, Program, Variable
from game.tools.tracer.compiled.syntax import field, parts, text, walk

RECORDS = "struct_specifier", "class_specifier"
_SHAPES = {"array_declarator": "[", "pointer_declarator": "*", "function_declarator": "("}
_NAMES = "identifier", "field_identifier", "type_identifier", "qualified_identifier"
_LOOP_MACRO = re.compile(
    rb"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)\([^)]*\)[ \t]*for\b[^{\n]*\)[ \t]*$"
)


def read_program(source: bytes, grammar: object) -> Program:
    root = Parser(Language(grammar)).parse(_readable(source)).root_node
    nodes = list(walk(root, {"initializer_list"}))
    macros = {
        text(field(it, "name")): re.sub(r"//.*|/\*.*", "", text(field(it, "value"))).strip()
        for it in nodes
        if it.type in ("preproc_def", "preproc_function_def")
    }
    constants = {name: value for name, value in macros.items() if value}
    for node in nodes:
        if node.type in ("declaration", "field_declaration") and is_constant(node):
            constants |= {
                it.name: text(it.value) for it in variables_in(node) if it.value and not it.shape
            }
        elif node.type == "enumerator_list":
            before = "-1"
            for each in parts(node):
                before = constants[text(field(each, "name"))] = (
                    text(field(each, "value")) or f"{before}+1"
                )
    functions = [found for it in nodes if (found := _procedure(it, nodes))]
    return Program(root, functions, constants, macros)


def _readable(source: bytes) -> bytes:
    """For the parser alone, `rep(i, n)` and `new int*[n]` become what it can read, in place."""
    source = re.sub(rb"(\bnew [\w:<> ]+)([* ]+)(?=\[)", lambda it: it[1].ljust(len(it[0])), source)
    for name in _LOOP_MACRO.findall(source):
        use = rb"(?<!define )\b" + name + rb" ?\((?:[^()\n]|\([^()\n]*\))*\)"
        source = re.sub(
            use,
            lambda it: b"for(;;".ljust(len(it[0]) - 1) + b")" if len(it[0]) > 6 else it[0],
            source,
        )
    return source


def is_constant(declaration: Node) -> bool:
    return any(text(it) in ("const", "constexpr") for it in declaration.children)


def has_word(declaration: Node, word: str) -> bool:
    return any(text(it) == word for it in declaration.children)


def variables_in(declaration: Node) -> list[Variable]:
    kind = field(declaration, "type")
    name = (
        text(field(kind, "name"))
        if kind and kind.type in (*RECORDS, "enum_specifier")
        else text(kind)
    )
    name = name or f"#{kind.start_byte if kind else ''}"  # a type with no name goes by its place
    found = []
    for declarator in declaration.children_by_field_name("declarator"):
        value = field(declarator, "value") or field(declaration, "default_value")
        shape = ""
        inner = declarator
        while inner.type not in _NAMES and (
            deeper := field(inner, "declarator") or next(iter(parts(inner)[-1:]), None)
        ):
            shape = _SHAPES.get(inner.type, "") + shape
            inner = deeper
        is_named = inner.type in _NAMES and "structured" not in declarator.type
        found.append(Variable(text(inner) if is_named else "", name, shape, value=value))
    return found


def _procedure(node: Node, nodes: list[Node]) -> Procedure | None:
    if node.type == "lambda_expression":
        holder = node.parent if node.parent and node.parent.type == "init_declarator" else None
        head = field(node, "declarator")
        name = text(field(holder, "declarator"))
        returns = text(next((it for it in parts(head) if it.type == "trailing_return_type"), None))
        stated = re.search(
            r"function\s*<\s*(.+?)\s*\(", text(field(holder and holder.parent, "type"))
        )
        results = [
            it for it in walk(field(node, "body"), syntax.BODIES) if it.type == "return_statement"
        ]
        returns = returns[2:].strip() or (
            "void" if stated and stated[1] == "void" else "auto" * any(map(parts, results))
        )
    elif node.type == "function_definition":
        head = next(
            (it for it in walk(field(node, "declarator")) if it.type == "function_declarator"), None
        )
        name = text(field(head, "declarator"))
        before = text(node)[
            : len((node.text or b"")[: (head or node).start_byte - node.start_byte].decode())
        ]
        returns = re.sub(
            r"\b(static|inline|virtual|extern|friend|explicit)\b|\[\[.*\]\]|//.*|/\*.*?\*/",
            "",
            before,
        )
        trailing = next((it for it in parts(head) if it.type == "trailing_return_type"), None)
        returns = " ".join((text(trailing)[2:] or returns).split())
    else:
        return None
    body = field(node, "body")
    if not (name and body and body.type == "compound_statement") or "constexpr" in returns:
        return None
    scope, _, name = name.rpartition("::")
    record = next((it for it in syntax.above(node) if it.type in RECORDS), None)
    classes = {text(field(it, "name")) for it in nodes if it.type in RECORDS}
    owner = text(field(record, "name")) or (scope if scope in classes else "")
    declared = (it for it in nodes if it.type == "field_declaration" and has_word(it, "static"))
    is_static = (
        not owner
        or node.type == "lambda_expression"
        or has_word(node, "static")
        or has_word(node.parent or node, "friend")
    )
    is_static |= any(it.name == name for each in declared for it in variables_in(each))
    given = [replace(it, is_given=True) for it in _parameters(field(head, "parameters"))]
    return Procedure(
        name, node, body, given, "" if returns == "void" else returns, owner, is_static
    )


def _parameters(listed: Node | None) -> Iterator[Variable]:
    for each in parts(listed):
        if text(each) not in ("void", "..."):
            plain = Variable(text(each) if each.type == "identifier" else "", "int")
            yield next(iter(variables_in(each)), plain)


def _open_members(record: Node) -> Iterator[Node]:
    """Yield the fields that any code may take the address of."""
    is_open = record.type == "struct_specifier"
    for member in parts(field(record, "body")):
        if member.type == "access_specifier":
            is_open = text(member).startswith("public")
        elif is_open and ":" not in text(member) and not has_word(member, "static"):
            yield member


class Types:
    """C has no way to ask what is in a value, so its declarations are read for that."""

    def __init__(self, program: Program) -> None:
        nodes = list(walk(program.root, {"initializer_list"}))
        self._aliases = {name: Variable(name, value) for name, value in program.macros.items()}
        self._aliases |= {
            it.name: it
            for each in nodes
            if each.type == "type_definition"
            for it in variables_in(each)
        }
        self._enums = {
            text(field(it, "name")) or f"#{it.start_byte}"
            for it in nodes
            if it.type == "enum_specifier"
        }
        self.sized_late = {
            text(field(it, "declarator")).partition("[")[0]
            for it in nodes
            if it.type == "array_declarator"
            and not (program.value_of(text(field(it, "size"))) or "").isdecimal()
            if field(it, "size")
            and any(each.type == "compound_statement" for each in syntax.above(it))
        }
        self.records = {
            text(field(it, "name")) or f"#{it.start_byte}": [
                each for member in _open_members(it) for each in variables_in(member) if each.name
            ]
            for it in nodes
            if it.type in RECORDS and field(it, "body")
        }

    def resolved(self, variable: Variable) -> Variable:
        """Return it with no name of a type that only stands for another."""
        seen = set()
        while (alias := self._aliases.get(variable.type)) and variable.type not in seen:
            seen.add(variable.type)
            variable = replace(variable, type=alias.type, shape=variable.shape + alias.shape)
        return variable

    def is_whole(self, name: str) -> bool:
        pattern = (
            r"(?:(?:unsigned|signed|short|long|int|char|bool|_Bool|BOOL|size_t|u?int\d+_t) ?)+"
        )
        return name in self._enums or re.fullmatch(pattern, name) is not None
