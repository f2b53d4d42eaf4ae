"""Leave no process and no folder behind, however Clew itself ends.

Each process that Clew starts has its workspace's name in its environment, and so do its children.
The janitor is one more process, which waits for Clew to end and then clears up what is left.
"""

import atexit
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path

import psutil

WORKSPACE_VARIABLE = "CLEW_FOLDER"
# On Windows, a console program that is started from a window would open a console of its own.
NO_CONSOLE: int = getattr(subprocess, "CREATE_NO_WINDOW", 0)
_MOST_SWEEPS = 100
_SECONDS_BETWEEN_SWEEPS = 0.02
_starting = threading.Lock()


@contextmanager
def workspace() -> Iterator[Path]:
    """Give a new folder. Afterwards, end all that was started for it, and delete it."""
    with _starting:
        root = _watched_folder()
    folder = Path(tempfile.mkdtemp(dir=root))
    try:
        yield folder
    finally:
        clear_up(folder)


def clear_up(folder: Path) -> None:
    """End every process of the workspaces in a folder, and delete the folder."""
    for _ in range(_MOST_SWEEPS):
        processes = _started_for(folder)
        for process in processes:
            with suppress(psutil.Error):
                process.kill()
        shutil.rmtree(folder, ignore_errors=True)
        if not processes and not folder.exists():
            return
        time.sleep(_SECONDS_BETWEEN_SWEEPS)


def _started_for(folder: Path) -> list[psutil.Process]:
    found = []
    for number in psutil.pids():
        with suppress(psutil.Error, OSError):
            process = psutil.Process(number)
            if Path(process.environ().get(WORKSPACE_VARIABLE, "")).is_relative_to(folder):
                found.append(process)
    return found


@cache
def _watched_folder() -> Path:
    """Make the folder that holds all the workspaces, and start its janitor."""
    folder = Path(tempfile.mkdtemp(prefix="clew-")).resolve()
    package_home = Path(__file__).resolve().parents[__name__.count(".")]
    code = f"import sys; sys.path[0] = sys.argv[1]; from {__name__} import serve; serve()"
    janitor = subprocess.Popen(
        [sys.executable, "-c", code, package_home, folder],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # so that it outlives a terminal that is closed
        creationflags=NO_CONSOLE,
    )
    atexit.register(janitor.communicate)
    return folder


def serve() -> None:
    """Be the janitor. Its standard input closes when Clew ends."""
    os.read(0, 1)
    clear_up(Path(sys.argv[2]))
