"""The library calls that the copy of a C or C++ program makes in another way."""

import re

from tree_sitter import Node

from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.rewriting import Rewriter
from game.tools.tracer.compiled.syntax import arguments, callee, field, parts, text

_RENAMED = "malloc", "calloc", "realloc", "free", "system", "exit"
_PAUSES = "sleep", "Sleep", "_sleep", "usleep", "getch", "_getch", "sleep_for"


class LibraryCalls:
    def __init__(self, rewriter: Rewriter) -> None:
        self._rewriter = rewriter
        program = rewriter.program
        self._own = {it.name for it in program.procedures} | program.macros.keys()

    def copy(self, node: Node) -> str | None:
        """Return the copy of a node, if it is one that has to change."""
        rewriter = self._rewriter
        parent = node.parent
        if node.type == "call_expression":
            return self._call(node)
        if node.type == "preproc_arg":
            return re.sub(r"\b(?=(?:system|malloc|free)\s*\()", "clew_", rewriter.original(node))
        if (
            text(node) in ("random_device", "std::random_device")
            and parent
            and parent.type != "using_declaration"
        ):
            return "clew::chance"
        if node.type == "new_expression" and not field(node, "placement"):
            return self._made(node)
        if node.type == "delete_expression":
            return rewriter.children(
                node, {parts(node)[-1]: f"clew::gone({rewriter.copy(parts(node)[-1])})"}
            )
        return None

    def _call(self, call: Node) -> str | None:
        rewriter = self._rewriter
        _, named = callee(call)
        given = field(call, "arguments")
        name = text(named)
        function = field(call, "function")
        values = arguments(call)
        if not (given and function):
            return None
        if name == "sync_with_stdio":  # or what it prints would not be seen until it ends
            return rewriter.children(call, {given: "(true)"})
        if name in self._own or function.type == "field_expression":
            return None
        if name in _RENAMED:
            return rewriter.children(call, {function: f"clew_{name}"})
        if name in _PAUSES:
            return "clew_skip(0)" + "\n" * text(call).count("\n")
        if name == "time" and values:
            return f"clew_time({rewriter.children(call)})"
        return None

    def _made(self, node: Node) -> str:
        """The runtime is told how long a new array is."""
        rewriter = self._rewriter
        declarator = field(node, "declarator")
        length = field(declarator, "length")
        if declarator and length and syntax.is_pure(length):
            return f"clew::made({rewriter.children(node)}, {' '.join(text(length).split())})"
        return (
            rewriter.children(node) if declarator else f"clew::made({rewriter.children(node)}, 1)"
        )
