"""Find the Python that runs a program."""

import shutil
import subprocess
import sys
from functools import cache

from game.strings import Refusal
from game.tools.tracer.guard.janitor import NO_CONSOLE
from game.tools.tracer.processes import find_program

OLDEST = 3, 10

_ASK = f"import sys; sys.version_info >= {OLDEST} and print(sys.executable.encode().hex())"


def find_python(asked: str | None) -> str:
    """Return the one that was asked for, or the one that the user types, or else Clew's own."""
    if asked is None:
        commands = filter(None, map(find_program, ["python", "python3", "py"]))
        return next(filter(None, map(_behind, commands)), sys.executable)
    if found := _behind(shutil.which(asked) or asked):
        return found
    raise Refusal("trace.bad_python", python=asked, oldest="{}.{}".format(*OLDEST))


@cache
def _behind(command: str) -> str:
    """Return the Python that a command starts, if it starts one that will do."""
    try:
        found = subprocess.run(
            [command, "-c", _ASK],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            timeout=20,
            creationflags=NO_CONSOLE,
            check=False,
        )
        return bytes.fromhex(found.stdout.decode()).decode()
    except (OSError, ValueError, subprocess.TimeoutExpired):
        return ""
