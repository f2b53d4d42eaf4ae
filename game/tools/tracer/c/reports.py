"""Code that reports a variable: its value, or the tables and lists that are in it."""

from dataclasses import replace

from tree_sitter import Node

from game.tools.tracer.c.reading import Types, has_word, variables_in
from game.tools.tracer.compiled.program import Variable
from game.tools.tracer.compiled.syntax import field, parts, text

_TABLES = "[[", "[*", "*[", "**"
_DEEPEST = 2  # members of members


def named(name: str, code: str) -> str:
    return f'(clew_name("{name}"), {code}, clew_unname())' if name else code


def put(json: str) -> str:
    return 'clew_put("{}")'.format(json.replace('"', '\\"'))


def record(kind: str, fields: list[tuple[str, str]]) -> str:
    """Return code that reports an object, given the name of each field and the code for it."""
    opening = put(f'{{"k":"{"struct" if kind[:1] in "#" else kind}","o":{{')
    return f"({', '.join([opening, *(keyed(*it) for it in fields), put('}},')])})"


def keyed(name: str, code: str) -> str:
    return put(f'"{name}":') + ", " + code


class CReports:
    """In C, the code is spelled out from the variable's declaration."""

    def __init__(self, types: Types) -> None:
        self._types = types

    def value(self, variable: Variable, depth: int = _DEEPEST) -> str:
        it, members = self._members(variable)
        if members and depth:
            whole = record(
                variable.type, [(name, self.value(each, depth - 1)) for name, each in members]
            )
            if not it.shape or it.is_given:
                return f"({it.name} ? {whole} : clew_pointer(0))" if it.shape else whole
        if not it.shape and (self._types.is_whole(it.type) or it.type in ("float", "double")):
            return f"CLEW_SCALAR({it.name})"
        if it.type == "char" and (it.shape == "[" or (it.shape == "*" and it.is_given)):
            return f"clew_text({it.name}, CLEW_LENGTH({it.name}))"
        return (
            f"clew_pointer({it.name})"
            if it.shape == "*"
            else put('"grid",' if it.shape in _TABLES else "null,")
        )

    def holders(self, variable: Variable, label: str = "", depth: int = _DEEPEST) -> list[str]:
        it, members = self._members(variable)
        has_literals = it.shape == "[*" and it.type == "char" and it.value is not None
        found = [
            named(part, f"CLEW_TABLE({it.name}, {value}, {offset}, {int(has_literals)})")
            for part, value, offset in _cell_values(self._types, it)
        ]
        found += [
            code for name, each in members if depth for code in self.holders(each, name, depth - 1)
        ]
        code = named(label or it.name, ", ".join(found))
        if found and members and it.shape:
            is_sound = it.name if it.is_given else f"clew_room({it.name}, 1) > 0"
            code = f"({is_sound} ? {code} : (void)0)"
        return [code] if found else []

    def _members(self, variable: Variable) -> tuple[Variable, list[tuple[str, Variable]]]:
        it = self._types.resolved(variable)
        members = self._types.records.get(it.type, []) if it.shape in ("", "*") else []
        join = "->" if it.shape else "."
        return it, [(each.name, replace(each, name=it.name + join + each.name)) for each in members]


class CppReports:
    """In C++, templates look into containers, and each class gets methods that list its fields."""

    def __init__(self, types: Types) -> None:
        self._types = types

    def value(self, variable: Variable) -> str:
        it = self._types.resolved(variable)
        if it.shape in _TABLES or self._is_sized_late(it):
            return put('"grid",' if it.shape in _TABLES else "null,")
        return (
            f"clew::see_given({it.name}, clew::best())" if it.is_given else f"clew::see({it.name})"
        )

    def holders(self, variable: Variable, label: str = "") -> list[str]:
        it = self._types.resolved(variable)
        name = it.name
        is_whole = self._types.is_whole(it.type)
        values = _cell_values(self._types, it)
        if values and (self._is_sized_late(it) or not is_whole):
            rows = (
                f"sizeof {name} / sizeof {name}[0]"
                if it.shape[0] == "[" and not it.is_given
                else "-1"
            )
            sizes = (
                f"{rows}, {f'sizeof {name}[0]' if it.shape[1] == '[' else 0}, sizeof {name}[0][0]"
            )
            offer = "clew_offer_memory(clew::kind<decltype({0})>::is, {1}, {2}, {3}, sizeof {0}, 0)"
            found = [
                named(part, offer.format(value, name, sizes, offset))
                for part, value, offset in values
            ]
            return [named(label or name, ", ".join(found))]
        if (is_whole and not values) or "(" in it.shape or self._is_sized_late(it):
            return []
        return [
            named(
                label or name,
                f"clew::offer_given({name}, clew::best())"
                if it.is_given
                else f"clew::offer({name})",
            )
        ]

    def methods(self, declared: Node, source: str) -> str:
        """A static field can be read only if the source has a definition of it."""
        members = list[Variable]()
        name = text(field(declared, "name"))
        for member in parts(field(declared, "body")):
            if member.type == "field_declaration" and ":" not in text(member).replace("::", ""):
                found = [it for it in variables_in(member) if it.name and "(" not in it.shape]
                is_static = has_word(member, "static")
                members += [it for it in found if not is_static or f"{name}::{it.name}" in source]
        seen = record(name, [(it.name, self.value(it)) for it in members])
        held = "".join(f"{code}; " for it in members for code in self.holders(it))
        code = (
            f" public: void clew_values() const {{ {seen}; }} void clew_holders() const {{ {held}}}"
        )
        if [(it.type, it.shape) for it in members] == [("int", "")] * 2:
            either = f"clew_at ? {members[1].name} : {members[0].name}"
            code += f" clew_long clew_half(long clew_at) const {{ return {either}; }}"
        return code

    def _is_sized_late(self, variable: Variable) -> bool:
        """A template cannot be given an array whose size is known only as the program runs."""
        is_local_array = variable.shape[:1] == "[" and not variable.is_given
        return is_local_array and variable.name in self._types.sized_late


def _cell_values(types: Types, table: Variable) -> list[tuple[str, str, str]]:
    """Return the label, an example and the offset of each whole number in a table's cells."""
    cell = f"{table.name}[0][0]"
    if table.shape not in _TABLES:
        return []
    if types.is_whole(table.type):
        return [("", cell, "0")]
    members = map(types.resolved, types.records.get(table.type, []))
    return [
        (f"[].{it.name}", f"{cell}.{it.name}", f"__builtin_offsetof(__typeof__({cell}), {it.name})")
        for it in members
        if types.is_whole(it.type) and not it.shape
    ]
