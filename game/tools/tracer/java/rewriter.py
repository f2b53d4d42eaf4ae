"""The words that go into the copy of a Java program. `Run.java` and `Library.java` define them."""

import re

from tree_sitter import Node

from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.orders import recursive_number
from game.tools.tracer.compiled.program import Procedure, Variable
from game.tools.tracer.compiled.rewriting import Rewriter
from game.tools.tracer.compiled.syntax import arguments, callee, field, parts, text
from game.tools.tracer.java.reading import class_round, modifiers, variables_in

_REPLACED = {
    "System.exit": "clew.Library.exit",
    "Thread.sleep": "clew.Library.sleep",
    "Math.random": "clew.Library.chance().nextDouble",
}


class JavaRewriter(Rewriter):
    def body_of(self, function: Procedure, statements: list[str]) -> str:
        program = self.program
        first = parts(function.body)[:1]
        if first and first[0].type == "explicit_constructor_invocation":  # which must stay first
            end = 2 * function.body.children.index(first[0])
            lead = "".join(statements[:end])
            statements = statements[end:]
        else:
            lead = ""
        numbers = f"{program.procedures.index(function)}, {recursive_number(program, function)}"
        head = f"clew.Run.enter({numbers}, {self._scope_of(function.parameters)});"
        awaited = ""
        if self.wanted and self.wanted.function is function:
            call = self.wanted_call([it.name for it in function.parameters])
            awaited = f"if (clew.Run.isAwaited()) {call}; "
        return (
            f"{{{lead} {head} try {{ {awaited}{''.join(statements)}}}"
            " catch (Throwable clew$error) { clew.Run.raises(clew$error); throw clew$error; }"
            f" finally {{ clew.Run.leave({syntax.last_line(function.body)}); }} }}"
        )

    def probe(self, at: int, effects: int, variables: list[Variable]) -> str:
        seen = f"clew.Run.notes() ? {_array(variables)} : null" if variables else "null"
        return f"clew.Run.line({at}, {effects}, {len(self.probes) - 1}, {seen})"

    def tested(self, probe: str, test: str) -> str:
        return f"{probe} && ({test})"

    def passed(self, at: int, effects: int, argument: str) -> str:
        return f"clew.Run.at({at}, {effects}, {argument})"

    def given(self, index: int) -> str:
        return f"clew.Run.given({index})"

    def look(self, variables: list[Variable], after: Node | None) -> str:
        if not self.may_have_made_a_maze(after):
            return ""
        return f"if (clew.Run.looks()) clew.Run.look({self._scope_of(variables)}); "

    def returning(self, node: Node, value: str) -> str:
        assert self.function is not None
        if not value:
            return "{ clew.Run.returns(null); return; }"
        kept = f"{self.function.returns} clew$result = {value};"
        return f"{{ {kept} clew.Run.returns(clew$result); return clew$result; }}"

    def declared(self, node: Node) -> list[tuple[Variable, bool]]:
        if node.type not in ("local_variable_declaration", "enhanced_for_statement"):
            return []
        return [(it, it.value is not None) for it in variables_in(node) if it.name not in ("", "_")]

    def expression(self, node: Node) -> str:
        if node.type == "class_body" and node.parent and node.parent.type == "class_declaration":
            return self._class_body(node, node.parent)
        if node.type == "method_invocation" and (copy := self._library_call(node)):
            return copy
        if node.type == "object_creation_expression" and (copy := self._creation(node)):
            return copy
        if node.type == "catch_clause" and (body := field(node, "body")):
            error = text(field(parts(node)[0], "name"))
            told = f"clew.Run.catches({error});" if error != "_" else ""
            return self.children(node, {body: f"{{ {told} {self.copy(body)} }}"})
        found = syntax.lookup(node) if node.type == "array_access" and self.function else None
        if (
            found
            and field(node.parent, "left") == node
            and syntax.is_pure(found[0])
            and syntax.is_pure(found[1])
        ):
            index = field(node, "index")
            assert index is not None
            where = " ".join(f"{self.next_site()}, {text(found[0])}, {text(found[1])}".split())
            return self.children(node, {index: f"clew.Run.fill({where}, {self.copy(index)})"})
        return self.children(node) if node.children else self.original(node)

    def _scope_of(self, variables: list[Variable]) -> str:
        owner = "null" if self.function is None or self.function.is_static else "this"
        return f'{owner}, "{",".join(it.name for it in variables)}", {_array(variables)}'

    def _class_body(self, body: Node, declared: Node) -> str:
        """Make a class known to the runtime, and look for a maze as each of its tables is set."""
        is_outermost = declared.parent is not None and declared.parent.type == "program"
        if not (is_outermost or "static" in modifiers(declared)):
            return self.children(body)
        loaded = f"static {{ clew.Run.loaded({text(field(declared, 'name'))}.class); }}"
        changed = {
            body.children[0]: f"{{ {loaded}",
            body.children[-1]: f"{self._caller(declared)} }}",
        }
        for member in parts(body):
            if member.type == "field_declaration" and any(map(_is_set_table, variables_in(member))):
                word, owner = ("static", "null") if "static" in modifiers(member) else ("", "this")
                look = f'if (clew.Run.looks()) clew.Run.look({owner}, "", {_array([])});'
                changed[member] = f"{self.copy(member)} {word} {{ {look} }}"
        return self.children(body, changed)

    def _caller(self, declared: Node) -> str:
        """Return a method that makes the model's call, for a program that never makes it."""
        code = ""
        function = self.wanted.function if self.wanted else None
        if function and class_round(function.node) == declared:
            members = parts(field(declared, "body"))
            fields = {
                it.name: it.type
                for each in members
                if each.type == "field_declaration"
                and ("static" in modifiers(each) or not function.is_static)
                for it in variables_in(each)
            }
            given = [
                it.name if fields.get(it.name) == it.type else None for it in function.parameters
            ]
            if call := self.wanted_call(given):
                code += " static" * function.is_static
                code += f" void clew$call() throws Throwable {{ {call}; }}"
        return code

    def _library_call(self, call: Node) -> str | None:
        owner, named = callee(call)
        given = field(call, "arguments")
        values = arguments(call)
        name = text(named)
        if not (owner and given):
            return None
        if new := _REPLACED.get(f"{text(owner)}.{name}"):
            return new + self.copy(given)
        if f"{text(owner)}.{name}" == "Collections.shuffle" and len(values) == 1:
            return self.children(call, {given: f"({self.copy(values[0])}, clew.Library.chance())"})
        return None

    def _creation(self, node: Node) -> str | None:
        name = text(field(node, "type")).split(".")[-1]
        given = field(node, "arguments")
        values = arguments(node)
        if given and name == "Random" and (not values or re.search("Time", text(given))):
            return self.children(node, {given: "(clew.Library.chance().nextLong())"})
        return None


def _array(variables: list[Variable]) -> str:
    return f"new Object[] {{{', '.join(it.name for it in variables)}}}"


def _is_set_table(variable: Variable) -> bool:
    return variable.value is not None and re.search(r"[\[<]", variable.type) is not None
