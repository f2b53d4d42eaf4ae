"""What it means when a compiled program stops."""

import re

from game.strings import say
from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.program import Program
from game.tools.tracer.log import Ending

_JAVA_CAUSES = {
    "NoSuchElementException": "input",
    "HeadlessException": "window",
    "OutOfMemoryError": "memory",
    "StackOverflowError": "deep",
}


def described(program: Program, ending: Ending, last_printed: str) -> Ending:
    """Turn a runtime's own cause into one of a log's. A C++ library prints why it gives up."""
    cause, words, line = ending[:3]
    source = "".join(
        syntax.text(program.root).split("\n")[line - 1 - program.root.start_point[0] :][:1]
    )
    if cause == "index":
        index, size, name = words.split(" ", 2)
        words = say("error.index", index=index, size=size, name=name)
        return ending._replace(cause="crash", words=words, is_index=True)
    if cause == "denied":
        return ending._replace(cause="elsewhere", words=say("error.some_file"))
    if cause == "file":
        return ending._replace(words=words or say("error.no_file"))
    if cause == "return":
        return ending._replace(cause="crash", words=say("error.no_return"))
    if cause == "signal":
        thrown = re.search(
            r"(?:what\(\): +|uncaught exception of type |an instance of )(.*)\s*$", last_printed
        )
        words = thrown[1] if thrown and words == "SIGABRT" else say(f"error.{words.lower()}")
    elif cause != "error":
        return ending
    name = words.partition(":")[0]
    if name in _JAVA_CAUSES and (
        name != "NoSuchElementException" or re.search(r"\.next[A-Z(]", source)
    ):
        return ending._replace(cause=_JAVA_CAUSES[name], words=words)
    if re.search(r"\barg[sv]\[", source):
        return ending._replace(cause="arguments", words=words)
    meant = re.search(r"\b(throw|assert)\b", source)
    cause = {"throw": "raise", "assert": "assert"}[meant[1]] if meant else "crash"
    return ending._replace(cause=cause, words=words[:200], is_index="IndexOutOfBounds" in name)
