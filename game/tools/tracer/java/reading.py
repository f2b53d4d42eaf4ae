"""Find the methods and the constants of a Java program."""

import tree_sitter_java
from tree_sitter import Language, Node, Parser

from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.program import Procedure, Program, Variable
from game.tools.tracer.compiled.syntax import field, parts, text, walk

CLASSES = "class_declaration", "enum_declaration", "record_declaration", "interface_declaration"


def read_program(source: bytes) -> Program:
    root = Parser(Language(tree_sitter_java.language())).parse(source).root_node
    nodes = list(walk(root, {"array_initializer"}))
    declarations = (it for it in nodes if it.type in ("field_declaration", *syntax.DECLARATIONS))
    constants = {
        it.name: text(it.value)
        for each in declarations
        if "final" in modifiers(each)
        for it in variables_in(each)
        if it.value and it.value.type != "array_initializer"
    }
    methods = (it for it in nodes if it.type in ("method_declaration", "constructor_declaration"))
    return Program(
        root, [_procedure(it, body) for it in methods if (body := field(it, "body"))], constants
    )


def modifiers(node: Node) -> list[str]:
    return next((text(it).split() for it in node.children if it.type == "modifiers"), [])


def variables_in(node: Node) -> list[Variable]:
    kind = text(field(node, "type")) or "Object"
    named = [it for it in parts(node) if it.type == "variable_declarator"] or [node]
    return [
        Variable(
            text(field(it, "name")), kind + text(field(it, "dimensions")), value=field(it, "value")
        )
        for it in named
    ]


def class_round(node: Node) -> Node | None:
    """Return None in a class that has no name."""
    body = next(
        (
            it
            for it in syntax.above(node)
            if it.type.endswith("_body") and it.type != "constructor_body"
        ),
        None,
    )
    return body.parent if body and body.parent and body.parent.type in CLASSES else None


def binary_name(root: Node, node: Node) -> str:
    """Return the name by which Java loads a class."""
    package = next(
        (text(parts(it)[-1]) + "." for it in parts(root) if it.type == "package_declaration"), ""
    )
    around = [it for it in (node, *syntax.above(node)) if it.type in CLASSES]
    return package + "$".join(text(field(it, "name")) for it in around[::-1])


def _procedure(node: Node, body: Node) -> Procedure:
    listed = (it for it in parts(field(node, "parameters")) if it.type != "receiver_parameter")
    returns = text(field(node, "type")) + text(field(node, "dimensions"))
    return Procedure(
        text(field(node, "name")),
        node,
        body,
        [variables_in(it)[0] for it in listed],
        "" if returns == "void" else " ".join(returns.split()),
        text(field(class_round(node), "name")) or "?",
        "static" in modifiers(node),
    )
