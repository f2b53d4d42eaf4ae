"""What to tell someone whose program ran no search."""

import ast
import re
from pathlib import Path

from game.strings import Refusal
from game.tracer.infer.cells import is_a_maker
from game.tracer.results import MOST_LINES, MOST_SECONDS
from game.tracer.run.program import Program, Run
from game.tracer.run.source import Source

_GRID_NAME = re.compile("maze|lab|grid|board|map|mat|^m$|^arr", re.IGNORECASE)
_PYTHON2_NAMES = re.compile("NameError: name '(xrange|raw_input|unicode|basestring)'|'Tkinter'")


def why_no_search(program: Program, run: Run) -> Refusal | None:
    request, source, ending = program.request, program.source, run.ending
    if ending and ending.cause == "crash":
        key = "trace.python2" if _PYTHON2_NAMES.search(ending.words) else "trace.early_crash"
        return Refusal(key, at=ending.line, error=ending.words, name=Path(ending.file).name)
    if ending and ending.cause in ("turtle", "input", "memory"):
        return Refusal(f"trace.early_{ending.cause}")
    if ending and ending.cause in ("time", "lines", "depth"):
        return Refusal("trace.early_limit", seconds=MOST_SECONDS, lines=MOST_LINES)
    if request.search and run.counts and request.search > (count := max(run.counts.values())):
        return Refusal("trace.few_searches", count=count)
    sources = [each for each in program.sources.values() if each]
    if request.function and not any(request.function in each.recursive for each in sources):
        return Refusal("trace.no_such_function", function=request.function)
    for source in sources:
        unused = [name for name in source.recursive if not run.counts[name]]
        for name in sorted(unused, key=lambda it: (it != request.function, is_a_maker(source, it))):
            node = source.functions[name]
            if any(isinstance(it, ast.Yield | ast.YieldFrom) for it in ast.walk(node)):
                return Refusal("trace.yields", function=name)
            if not node.args.args:
                return Refusal("trace.in_object", function=name)
            return Refusal("trace.never_called", function=name, call=_line_to_add(source, name))
    return None


def _line_to_add(source: Source, solver: str) -> str:
    """A call of the outermost function that leads to the solver."""
    leading = [name for name in source.functions if solver in source.reached_from(name)]
    name = max(leading, key=lambda it: (len(source.reached_from(it) - {it}), it != solver))
    function, nodes = source.functions[name], list(ast.walk(source.tree))
    owners = (it for it in nodes if isinstance(it, ast.ClassDef) and function in it.body)
    if owner := next(owners, None):
        makers = [
            it for it in owner.body if isinstance(it, ast.FunctionDef) and it.name == "__init__"
        ]
        name = f"{owner.name}({_arguments(source, makers[0]) if makers else ''}).{name}"
    call = f"{name}({_arguments(source, function)})"
    return call if name == "main" else f"print({call})"


def _arguments(source: Source, function: ast.FunctionDef) -> str:
    tables = [
        ast.unparse(node.targets[0])
        for node in source.tree.body
        if isinstance(node, ast.Assign)
        and isinstance(node.value, ast.List)
        and len(node.value.elts) > 1
    ]
    needed = function.args.args[: len(function.args.args) - len(function.args.defaults)]

    def example(name: str) -> str:
        if _GRID_NAME.search(name):
            return name if name in tables else next(iter(tables), "[[0, 0], [1, 0]]")
        if re.search("pos|start|cell|loc", name) and not re.search("row|col|[xy]$", name):
            return "(0, 0)"
        if re.search("visited|seen|path|route", name):
            return "[]"
        return "0" if re.search("^[rcijxy]$|row|col|^start|^s[xy]", name.lower()) else name

    return ", ".join(example(each.arg) for each in needed if each.arg != "self")
