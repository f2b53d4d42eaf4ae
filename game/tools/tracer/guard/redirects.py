"""Find the paths in a text that lead out of the scratch folder, and point them at copies.

The copy of `/home/ada/maze.txt` is `@home/ada/maze.txt` in the scratch folder, and that of
`C:/maze.txt` is `C@/maze.txt`. A name keeps its length, so it still fits an array that was made
for it.
"""

import os
import re
import sys
from collections.abc import Callable
from pathlib import Path

_STRING = re.compile(r"""(\+\s*)?("(?:\\.|[^"\\\n])*\\?"|'(?:\\.|[^'\\\n])*\\?')""")
_FROM_THE_ROOT = r"""(?<![^\s"'=<>(,])(?:[A-Za-z]:(?=[\\/"']|$)|[\\/]+\w[\w.$-]*)"""
_REST = re.compile(r"""[^"\n\r\0]*""")
_ENDS_IT = re.compile(r"""[\s');]|$""")
_SYSTEM_FOLDERS = "dev", "proc", "sys", "bin", "usr"  # of devices and commands
_MOST_ENDS = 8


class Redirects:
    def __init__(self, prefix: str, depth: int, take: Callable[[Path, str], None]) -> None:
        """`prefix` goes before each new name, and a path may climb `depth` folders and stay inside.

        `take` is called with each real path and the name of its copy.
        """
        self._prefix = prefix
        self._take = take
        self._beginning = re.compile(rf"{_FROM_THE_ROOT}|(?:\.\.[\\/]+){{{depth},}}\.\.", re.M)
        self._originals: dict[str, str] = {}  # the beginnings of paths, by what replaced them

    def in_text(self, text: str) -> str:
        """Redirect every path in an argument, in input or in a file of data."""
        return self._beginning.sub(self._redirect, text)

    def in_source(self, source: str) -> str:
        """Redirect the paths in a program's strings."""

        def in_string(string: re.Match[str]) -> str:
            def redirect(found: re.Match[str]) -> str:
                is_added_on = string[1] and found.start() == 1  # as in folder + "/data"
                return found[0] if is_added_on else self._redirect(found, is_escaped=True)

            return (string[1] or "") + self._beginning.sub(redirect, string[2])

        return _STRING.sub(in_string, source)

    def undone(self, text: str) -> str:
        """Return a text with the paths as the user wrote them."""
        for new in sorted(self._originals, key=len, reverse=True):
            text = text.replace(self._prefix + new, self._originals[new])
        return text

    def original_of(self, name: Path) -> str | None:
        """Return the path that a name in the scratch folder stands for, if it is a redirect."""
        top, *rest = name.parts
        if top == "@@":
            return name.as_posix().replace("@@", "..")
        return "/".join([self._originals[top], *rest]) if top in self._originals else None

    def _redirect(self, found: re.Match[str], is_escaped: bool = False) -> str:
        def meant(written: str) -> str:
            return written.replace("\\\\", "\\") if is_escaped else written

        beginning = found[0]
        if not _leads_out(meant(beginning)):
            return beginning
        new = re.sub(r"^[\\/]+|:|\.\.", lambda it: "@" * len(it[0]), beginning)
        self._originals[new] = meant(beginning)
        rest = next(_REST.finditer(found.string, found.end()))[0]
        # Nothing says whether a space is part of the path, so each reading gets its copy.
        for end in list(_ENDS_IT.finditer(rest))[-_MOST_ENDS:]:
            tail = meant(rest[: end.start()])
            self._take(Path(meant(beginning) + (tail or "/")), meant(new) + tail)
        return self._prefix + new


def _leads_out(beginning: str) -> bool:
    """Tell whether a path that begins so could reach a file. Much else begins with a slash."""
    if beginning.startswith(".."):
        return True
    if sys.platform == "win32":
        is_on_a_server = re.match(r"\\\\\w\w", beginning) is not None
        return is_on_a_server or os.path.exists(beginning + "/" * beginning.endswith(":"))  # noqa: PTH110 (never raises)
    is_absolute = beginning.startswith("/") and beginning.lstrip("/") not in _SYSTEM_FOLDERS
    return is_absolute and os.path.lexists(beginning)
