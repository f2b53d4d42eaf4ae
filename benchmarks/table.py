"""A measured row, and the ways of timing that all rows share."""

import gc
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from time import perf_counter
from typing import NamedTuple

PROJECT = Path(__file__).resolve().parent.parent


class Row(NamedTuple):
    what: str
    measured: str
    target: str = ""
    is_met: bool = True

    def __str__(self) -> str:
        verdict = "**missed**" if not self.is_met else "met" if self.target else ""
        return f"| {self.what} | {self.measured} | {self.target} | {verdict} |"


def best_time(work: Callable[[], object], runs: int = 5) -> float:
    """The least of several runs: what is above it is the machine's noise."""
    times = []
    for _ in range(runs):
        gc.collect()
        began = perf_counter()
        work()
        times.append(perf_counter() - began)
    return min(times)


def python(*arguments: str | Path, timeout: float | None = None) -> str:
    """What a fresh process prints."""
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=PROJECT, check=True, capture_output=True, text=True, timeout=timeout
    ).stdout


def peak_kilobytes() -> int:
    """The most memory that this process has held. It needs Linux."""
    status = Path("/proc/self/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0])
