"""What each line of a traced program did, and how the program ended, in words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from game.strings import has_words, printable, say
from game.tools.tracer.log import MOST_SECONDS, MOST_STEPS, Call, RowCol
from game.tools.tracer.results import Traced
from game.tools.tracer.values import Variables, text_of

_MOST_CLAUSES = 4


def ending_in_words(traced: Traced) -> str:
    if ending := traced.ending:
        limits = {"lines": MOST_STEPS, "seconds": MOST_SECONDS}
        key = f"ended.{ending.cause}" if has_words(f"ended.{ending.cause}") else "ended.crash"
        return say(key, line=ending.line, error=ending.words, **limits)
    words = say("ended.returned", function=traced.function, value=text_of(traced.calls[0].returned))
    if later := traced.afterwards:
        return words + say("ended.later", line=later.line, error=later.words)
    return words


def variables_at(call: Call, step: int) -> Variables:
    """As they stand once that step's line has run."""
    changes = call.variables or []
    count = bisect_right(changes, step, key=lambda each: each[0])
    return changes[count - 1][1] if count else call.arguments


def arguments_in_words(call: Call) -> str:
    """A grid or `self` goes by its name, since it is the same in every call."""
    values = ((name, call.arguments.get(name)) for name in call.function.parameters)
    words = (
        name if isinstance(it, dict) and it["kind"] == "grid" else text_of(it)
        for name, it in values
        if name != "self"
    )
    return f"({', '.join(words)})"


def _call_in_words(call: Call) -> str:
    return call.function.name + arguments_in_words(call)


@dataclass
class Teller:
    traced: Traced
    owners: Sequence[int]
    returning: Mapping[int, int]

    def ground(self, cell: RowCol) -> str:
        row, col = cell
        walls = self.traced.walls
        if not (0 <= row < len(walls) and 0 <= col < len(walls[0])):
            return "outside"
        return (
            "exit" if cell in self.traced.exits else "wall" if walls[row][col] == "#" else "floor"
        )

    def sentence(self, step: int) -> str:
        traced = self.traced
        owner = self.owners[step]
        call = traced.calls[owner]
        line = traced.lines[step]
        if step == call.first_step:
            cell = traced.cells.get(owner)
            where = say(f"line.on_{self.ground(cell)}", cell=cell) if cell else ""
            return printable(say("line.begins", call=_call_in_words(call)) + where)
        if step == call.last_step:
            return ending_in_words(traced)
        clauses = [*self._came_back(step), *self._changes(step, call), *self._outcome(step, call)]
        if not clauses:
            return say("line.runs", line=line)
        return printable(
            say("line.sentence", line=line, clauses=say("semicolon").join(clauses[-_MOST_CLAUSES:]))
        )

    def _came_back(self, step: int) -> Iterator[str]:
        if (number := self.returning.get(step)) is not None:
            call = self.traced.calls[number]
            key = "line.raised" if call.has_raised else "line.returned"
            yield say(key, call=_call_in_words(call), value=text_of(call.returned))

    def _changes(self, step: int, call: Call) -> Iterator[str]:
        before = variables_at(call, step - 1)
        after = variables_at(call, step)
        changes = self.traced.changes
        printed = self.traced.printed
        first = bisect_left(changes, step, key=lambda change: change.step)
        made = [change for change in changes[first : first + _MOST_CLAUSES] if change.step == step]
        for name, value in after.items():
            is_told = any(change.holder == name for change in made)
            if (name not in before or before[name] != value) and not is_told:
                yield say("line.sets", name=name, value=text_of(value))
        for _, holder, cell, old, new in made:
            key = "line.removes" if new is None else "line.adds" if old is None else "line.marks"
            yield say(key, holder=holder, cell=cell, value=new)
        first = bisect_left(printed, step, key=lambda each: each[0])
        if first < len(printed) and printed[first][0] == step:
            yield say("line.prints")

    def _outcome(self, step: int, call: Call) -> Iterator[str]:
        """What the next step shows that this line did."""
        traced = self.traced
        line = self.traced.lines[step]
        if step + 1 >= len(self.owners):
            return
        following = traced.calls[self.owners[step + 1]]
        is_end = step + 1 == call.last_step
        branches = traced.sources[call.function.file].branches
        tests = ((it.first, it.last) for it in branches if it.line == line and it.is_one_test)
        first, last = next(tests, (0, 0))
        if following.first_step == step + 1:
            yield say("line.calls", call=_call_in_words(following))
        elif is_end:
            yield from [say("line.false")] if first > line and not call.has_raised else ()
            yield (
                say("line.raises")
                if call.has_raised
                else say("line.returns", value=text_of(call.returned))
            )
        elif first > line != traced.lines[step + 1]:
            yield say("line.true" if first <= traced.lines[step + 1] <= last else "line.false")
