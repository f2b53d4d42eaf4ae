"""Have Linux refuse every change to files outside one folder, whatever call makes it."""

import ctypes
import os
import struct
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import TypeVar

Started = TypeVar("Started")

# These numbers are from the kernel's landlock.h and prctl.h.
_CREATE_RULESET, _ADD_RULE, _RESTRICT_SELF = 444, 445, 446
_ASK_VERSION = 1
_PATH_BENEATH = 1
_NO_NEW_PRIVILEGES = 38
_WRITE_FILE = 1 << 1
_MAKE_AND_REMOVE = sum(1 << bit for bit in range(4, 13))
_RIGHTS_BY_VERSION = {1: _WRITE_FILE | _MAKE_AND_REMOVE, 2: 1 << 13, 3: 1 << 14}  # move; truncate
_DEVICES = "/dev/null", "/dev/tty", "/dev/shm"


@cache
def version() -> int:
    """Return the version of Landlock that the kernel has, or 0 if it has none."""
    return (
        max(_system_call(_CREATE_RULESET, 0, 0, _ASK_VERSION), 0) if sys.platform == "linux" else 0
    )


def confined(folder: Path, start: Callable[[], Started]) -> Started:
    """Call `start`. A process that it starts can write only in `folder`, if there is Landlock."""
    if not version():
        return start()

    def restrict_and_start() -> Started:
        _restrict_this_thread(folder)
        return start()

    # A thread is restricted for good, and so are its children. This one is thrown away.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(restrict_and_start).result()


def _restrict_this_thread(folder: Path) -> None:
    rights = sum(bits for since, bits in _RIGHTS_BY_VERSION.items() if since <= version())
    handled = struct.pack("=Q", rights)
    ruleset = _system_call(_CREATE_RULESET, handled, len(handled), 0)
    try:
        for path in filter(Path.exists, [folder, *map(Path, _DEVICES)]):
            opened = os.open(path, getattr(os, "O_PATH", 0))
            rule = struct.pack("=Qi", rights if path.is_dir() else _WRITE_FILE, opened)
            _system_call(_ADD_RULE, ruleset, _PATH_BENEATH, rule, 0)
            os.close(opened)
        _libc().prctl(*map(ctypes.c_long, (_NO_NEW_PRIVILEGES, 1, 0, 0, 0)))
        if _system_call(_RESTRICT_SELF, ruleset, 0) < 0:
            raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    finally:
        os.close(ruleset)


@cache
def _libc() -> ctypes.CDLL:
    return ctypes.CDLL(None, use_errno=True)


def _system_call(*arguments: int | bytes) -> int:
    given = (ctypes.c_long(it) if isinstance(it, int) else it for it in arguments)
    return int(_libc().syscall(*given))
