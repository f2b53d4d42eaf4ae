"""Stop a program before it changes a file outside its scratch folder, or opens a window.

Python itself reports these changes, even for a path that was put together as the program ran.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.tools.tracer.log import Ending

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
# By audit event: which of its arguments are paths that it changes.
_CHANGES = {
    **dict.fromkeys(["open", "os.remove", "os.mkdir", "os.rmdir", "os.truncate"], (0,)),
    **dict.fromkeys(["os.chmod", "os.chown", "os.utime", "os.setxattr"], (0,)),
    **dict.fromkeys(["shutil.rmtree", "sqlite3.connect"], (0,)),
    **dict.fromkeys(["os.symlink", "shutil.copyfile", "_winapi.CopyFile2"], (1,)),
    **dict.fromkeys(["os.rename", "os.link"], (0, 1)),
}
_WINDOWS = "webbrowser.open", "os.startfile"
_STREAMS = os.devnull, "/dev/stdout", "/dev/stderr"


def guard(scratch: Path, stop: Callable[[Ending], None]) -> None:
    """Call `stop` from now on, before the program changes a file or opens a window."""
    inside = scratch.resolve()

    def audit(event: str, arguments: tuple[Any, ...]) -> None:
        if event in _WINDOWS or (event == "import" and arguments[0] == "PIL.ImageShow"):
            stop(Ending("window"))
        if event not in _CHANGES or (event == "open" and not arguments[2] & _WRITING):
            return
        for given in (arguments[at] for at in _CHANGES[event]):
            if isinstance(given, int) or (name := os.fsdecode(given)) in _STREAMS:
                continue
            path = Path(os.path.realpath(name.removeprefix("file:")))
            if inside not in path.parents and not (event == "os.mkdir" and path.is_dir()):
                stop(Ending("elsewhere", name))

    sys.addaudithook(audit)
