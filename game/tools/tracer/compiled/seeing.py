"""Turn the values that a runtime writes into those of a log."""

from collections.abc import Sequence
from typing import Any

from game.tools.tracer.compiled.tables import text_of_word
from game.tools.tracer.log import Answer
from game.tools.tracer.values import Seen, Value, Variables, text_of, truth

_LAST_ITEMS, _LONGEST_TEXT = 3, 80
_NAMED = {
    "grid": Seen(kind="grid", text="[[…]]"),
    "pointer": Seen(kind="pointer", text="…"),
    "null": Seen(kind="null", text="null", is_true=False),
    "void": Seen(kind="void", text="nothing", is_true=False),
}
_UNREAD = "grid", "pointer", None  # there is something, so it must not be taken for a no
_TRUTHS = truth(False, "false"), truth(True, "true")


class Seer:
    def __init__(self, encoding: str) -> None:
        self._encoding = encoding

    def text(self, raw: dict[str, str]) -> str:
        return bytes.fromhex(raw["s"]).decode(self._encoding, "replace")

    def variables(self, names: Sequence[str], raws: Sequence[Any]) -> Variables:
        return {
            name: it if type(it) is int else self.value(it)
            for name, it in zip(names, raws, strict=False)
        }

    def value(self, raw: Any) -> Value:
        if type(raw) is not dict:
            return (
                _TRUTHS[raw]
                if type(raw) is bool
                else raw
                if type(raw) is int
                else _NAMED.get(raw, _NAMED["pointer"])
            )
        if "o" in raw:
            return Seen(
                kind=raw["k"], attributes=self.variables(list(raw["o"]), list(raw["o"].values()))
            )
        if "l" in raw:
            items = raw["l"]
            size = raw["n"]
            if size == 2 and list(map(type, items)) == [int, int]:
                return list(items)
            if items and all(type(it) is dict and it.get("n", 0) > 2 for it in items):
                return _NAMED["grid"]
            return Seen(
                kind="list",
                size=size,
                items=list(map(self.value, items[-_LAST_ITEMS:])),
                is_true=size > 0,
            )
        if "s" in raw:
            words = self.text(raw)
            shown = words if len(words) <= _LONGEST_TEXT else "…" + words[-_LONGEST_TEXT:]
            return Seen(kind="text", text=f'"{shown}"', is_true=bool(words))
        if "c" in raw:
            return Seen(kind="character", text=text_of_word("c", raw["c"]), is_true=bool(raw["c"]))
        return Seen(kind="word", text=raw.get("f") or raw["e"])

    def answer(self, raw: Any, seen: Value) -> Answer:
        is_truth = isinstance(seen, dict) and seen["kind"] == "truth"
        data = bool(raw) if is_truth else self._data(raw)
        return Answer(text_of(seen), bool(data) or raw in _UNREAD, data)

    def _data(self, raw: Any) -> Any:
        if type(raw) is not dict:
            return {} if raw in _UNREAD else None if type(raw) is str else raw
        if "o" in raw:
            found = {name: self._data(it) for name, it in raw["o"].items()}
            return list(found.values()) if list(map(type, found.values())) == [int, int] else found
        if "l" in raw:
            return list(map(self._data, raw["l"]))
        return (
            self.text(raw)
            if "s" in raw
            else chr(raw["c"])
            if "c" in raw
            else raw.get("f") or raw["e"]
        )
