"""Whether a search also depends on something that it uses up, such as a purse or a depth."""

from collections.abc import Iterator
from typing import NamedTuple

from game.tools.tracer.infer.inference import Inference
from game.tools.tracer.values import Variables, numbers_of

_SAMPLE = 400  # calls


class Budget(NamedTuple):
    name: str
    is_fixed: bool  # it is tested against a limit, and not against the best so far


def find_budget(found: Inference) -> Budget | None:
    """Look for an argument that only grows or only shrinks down the stack, and that is tested."""
    reached = found.facts.reached_from(found.function)
    pairs = [
        (_amounts(it.parent.call.arguments), _amounts(it.call.arguments))
        for it in found.visits[:_SAMPLE]
        if it.parent
    ]
    changes = {
        name: {below[name] - above[name] for above, below in pairs if name in above.keys() & below}
        for name in _amounts(found.search.calls[0].arguments)
    }
    steady = {name for name, each in changes.items() if each == {0}}

    def budgets() -> Iterator[Budget]:
        for test in found.facts.comparisons:
            for name, limit in (test.left, test.right), (test.right, test.left):
                each = changes.get(name, {0})
                is_one_way = any(each) and (min(each) >= 0 or max(each) <= 0)
                is_cell = name in found.keys
                if is_one_way and not is_cell and test.is_guard and test.function in reached:
                    is_number = limit.lstrip("-").isdecimal()
                    yield Budget(name, is_number or limit in steady or limit.isupper())

    return max(budgets(), key=lambda it: it.is_fixed, default=None)


def _amounts(arguments: Variables) -> dict[str, int]:
    sizes = {name: it.get("size") for name, it in arguments.items() if isinstance(it, dict)}
    return numbers_of(arguments) | {f"len({it})": n for it, n in sizes.items() if n is not None}
