"""A program's files, and what its errors mean."""

import os
import re
import sys
import traceback
from importlib import invalidate_caches
from pathlib import Path
from types import ModuleType, TracebackType

from game.tools.tracer.log import Ending, Facts
from game.tools.tracer.python.child.facts import Script

_CAUSES = {
    SystemExit: "exit",
    MemoryError: "memory",
    EOFError: "input",
    RecursionError: "depth",
    ImportError: "module",
    OSError: "file",
}
_PYTHON2 = re.compile(
    "NameError: name '(xrange|raw_input|unicode|basestring)'|'Tkinter'"
    "|Missing parentheses in call|must be parenthesized"
)


class PythonProgram:
    """It lasts from one run to the next."""

    def __init__(self, path: Path, scratch: Path, arguments: list[str]) -> None:
        self.path = path
        self.grid_due: int | None = None  # see `Planter`
        self._scratch = scratch
        self._arguments = arguments
        self._scripts: dict[str, Script | None] = {}  # by file; None if it is not the program's
        self._told = 0
        # Its own `game.py` or `queue.py` must be found, and not the one that Clew has loaded.
        own = {it.stem for it in path.parent.glob("*.py") if it != path} | {"game"}
        for name in [it for it in sys.modules if it.split(".")[0] in own]:
            if getattr(sys.modules[name], "__file__", None):
                del sys.modules[name]
        self._libraries = set(sys.modules)
        self._search_path = [str(path.parent), *sys.path]

    def script(self, file: str) -> Script | None:
        if file not in self._scripts:
            path = Path(file)
            is_own = path.is_relative_to(self._scratch) and path.is_file()
            name = os.path.relpath(path, self.path.parent) if is_own else ""
            self._scripts[file] = Script(path, name) if is_own else None
        return self._scripts[file]

    def new_facts(self) -> dict[str, Facts]:
        """Return the facts that no earlier log has had."""
        scripts = [it for it in self._scripts.values() if it]
        new = scripts[self._told :]
        self._told = len(scripts)
        return {it.name: it.facts for it in new}

    def fresh_main(self) -> ModuleType:
        for name in set(sys.modules) - self._libraries:
            file = getattr(sys.modules[name], "__file__", None)
            if file and Path(file).is_relative_to(self._scratch):
                del sys.modules[name]
            else:
                self._libraries.add(name)
        invalidate_caches()
        os.chdir(self.path.parent)
        sys.argv, sys.path = [str(self.path), *self._arguments], list(self._search_path)
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = str(self.path)
        return main

    def ending_of(self, error: BaseException, frames: TracebackType | None) -> Ending:
        """Describe an error, at the innermost line that is the program's own."""
        walked = [(line, it.f_code.co_filename) for it, line in traceback.walk_tb(frames)]
        places = [(line, script) for line, file in walked if (script := self._scripts.get(file))]
        words = f"{type(error).__name__}: {error}".removesuffix(": ")
        words = words.replace(repr(str(self.path.parent) + os.sep)[1:-1], "")[:200]
        cause = next((it for kind, it in _CAUSES.items() if isinstance(error, kind)), "crash")
        if not places:
            return Ending(cause, words)
        line, script = places[-1]
        statement = type(script.statement_at(line)).__name__.lower()
        takes_arguments = re.search(r"\b(argv|argparse)\b", script.facts.text)
        if _PYTHON2.search(words):
            cause = "python2"
        elif "Permission denied" in words:  # a library's own error, for a write that was refused
            cause = "file"
        elif cause == "exit":
            cause = "arguments" if takes_arguments and not self._arguments else cause
        elif statement in ("raise", "assert") and walked[-1][0] == line and cause != "memory":
            is_meant = statement == "raise" or isinstance(error, AssertionError)
            cause = statement if is_meant else cause
        elif "argv" in script.facts.text.split("\n")[line - 1] and isinstance(error, IndexError):
            cause = "arguments"
        return Ending(cause, words, line, script.name, isinstance(error, IndexError))


def unreadable(error: SyntaxError | ValueError, path: Path) -> Ending:
    words = getattr(error, "msg", str(error))
    line = getattr(error, "lineno", None)
    if not line or "unicode error" in words:
        try:
            path.read_bytes().decode()
        except UnicodeDecodeError as bad:
            line = bad.object.count(b"\n", 0, bad.start) + 1
            return Ending("bytes", f"0x{bad.object[bad.start]:02x}", line, path.name)
    return Ending(
        "python2" if _PYTHON2.search(words) else "unreadable", words, line or 1, path.name
    )
