"""Other programs, as Clew runs them: with no console, and with an eye on their time and memory."""

import os
import shutil
import signal
import subprocess
import sys
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import monotonic
from typing import Any

import psutil

from game.tools.tracer.guard import landlock
from game.tools.tracer.guard.janitor import NO_CONSOLE, WORKSPACE_VARIABLE
from game.tools.tracer.log import MOST_BYTES

SECONDS_TO_COMPILE = 120
MEMORY_SECONDS = 0.05  # between two looks at a process's memory
_POLL_SECONDS = 0.01
_NO_WINDOW = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "SDL_VIDEODRIVER": "dummy"}
_TEMPORARY = "TMPDIR", "TEMP", "TMP", "MPLCONFIGDIR", "XDG_CACHE_HOME"
# A Mac has stubs here for programs that it lacks. These commands fail until the real ones come.
MAC_STUBS = Path("/usr/bin")
_HAS_JAVA, _HAS_DEVELOPER_TOOLS = ("/usr/libexec/java_home",), ("xcode-select", "-p")
# Homebrew's Java is never on the path, and a program that Finder starts has none of these.
_HOMEBREW = [
    f"{home}{part}/bin" for home in ("/opt/homebrew", "/usr/local") for part in ("", "/opt/openjdk")
]


def this_system() -> str:
    return {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")


def find_program(name: str) -> str | None:
    """Return the path of a compiler or an interpreter, if this computer really has it."""
    if this_system() != "mac":
        return shutil.which(name)
    for folder in *os.get_exec_path(), *_HOMEBREW:
        found = shutil.which(name, path=folder)
        test = _HAS_JAVA if "java" in name else _HAS_DEVELOPER_TOOLS
        if found and (Path(found).parent != MAC_STUBS or _succeeds(test)):
            return found
    return None


def _succeeds(command: tuple[str, ...]) -> bool:
    with suppress(OSError):
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    return False


@dataclass
class Launch:
    """How to start one process."""

    command: list[str]
    workspace: Path  # it may write only here, unless it is trusted
    folder: Path  # its working folder
    environment: Mapping[str, object]
    is_trusted: bool = False  # a compiler may keep a cache of its own

    def start(self, **streams: Any) -> Any:
        settings = {**self.environment, **_NO_WINDOW, "PWD": self.folder}
        settings |= dict.fromkeys([WORKSPACE_VARIABLE, *_TEMPORARY], self.workspace)
        start = partial(
            psutil.Popen,
            self.command,
            cwd=self.folder,
            env=os.environ | {name: str(value) for name, value in settings.items()},
            start_new_session=True,
            creationflags=NO_CONSOLE,
            **streams,
        )
        return start() if self.is_trusted else landlock.confined(self.workspace, start)


def run_to_end(
    launch: Launch, files: tuple[Path, Path], seconds: float, while_waiting: Callable[[], None]
) -> tuple[int, str]:
    """Run it with those files as its input and output. Return its status, and the limit it met."""
    with files[0].open("rb") as given, files[1].open("wb") as printed:
        child = launch.start(stdin=given, stdout=printed, stderr=subprocess.STDOUT)
    deadline = monotonic() + seconds
    weighed_at = monotonic()
    try:
        while True:
            while_waiting()
            with suppress(psutil.TimeoutExpired):
                return child.wait(_POLL_SECONDS) or 0, ""
            if (now := monotonic()) > deadline:
                return 1, "time"
            if now > weighed_at + MEMORY_SECONDS:
                weighed_at = now
                if max(memory_of(child), files[1].stat().st_size) > MOST_BYTES:
                    return 1, "memory"
    finally:
        end(child)


def end(child: Any) -> None:
    """End a process and those that it started. The janitor finds any that slip away."""
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
    elif child.is_running():
        for process in _family(child):
            with suppress(psutil.Error):
                process.kill()
    child.wait()


def memory_of(child: Any) -> int:
    """Return the memory that a process uses, since macOS and Windows let us set no limit."""
    size = 0
    for process in _family(child):
        with suppress(psutil.Error):
            size += process.memory_info().rss
    return size


def _family(child: Any) -> list[Any]:
    with suppress(psutil.Error):
        return [*child.children(recursive=True), child]
    return []
