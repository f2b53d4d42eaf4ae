"""Tracing and checking other people's programs."""

import json
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from time import perf_counter

from benchmarks.table import PROJECT, Row, best_time, python
from game.files import data_folder
from game.tracer.results import MOST_LINES

_EXAMPLES = PROJECT / "examples"
_CLASS = 30
# The recording alone, in a process of its own since it takes over the standard streams.
_RECORD = """
import gc, sys, time; from pathlib import Path
from game.tracer.results import Request; from game.tracer.run.program import Program
gc.disable(); program = Program(Request(Path(sys.argv[1]))); began = time.perf_counter()
lines = len(program.run().searches[0].lines)
print(lines / (time.perf_counter() - began), file=sys.__stdout__)
"""


def tracing() -> Iterator[Row]:
    """The sound example, made to unmark in an open field with no exit, runs to the limit."""
    text = (_EXAMPLES / "my_maze.py").read_text(encoding="utf-8")
    text = text.replace("(4, 6)", "(9, 9)").replace(
        "\n\ndef", "maze = [[0] * 7 for _ in maze]\ndef"
    )
    last = "    return solve(row, col - 1)"
    text = text.replace(last, "    solve(row, col - 1)\n    maze[row][col] = 0\n    return False")
    (path := data_folder() / "long.py").write_text(text, encoding="utf-8")
    rate = max(float(python("-c", _RECORD, path)) for _ in range(3))
    yield Row("Recording a trace", f"{rate:,.0f} lines a second", "500,000", rate >= 500_000)
    whole = best_time(lambda: python("main.py", "trace", path, "--json"), 3)
    yield Row(f"`trace`, whole, at {MOST_LINES:,} lines", f"{whole:.1f} s", "10 s", whole < 10)


def checking() -> Iterator[Row]:
    examples = sorted(_EXAMPLES.glob("*.py"))
    paths = [examples[number % len(examples)] for number in range(_CLASS)]
    command: list[str | Path] = [sys.executable, "main.py", "check", "--json", *paths]
    began = perf_counter()
    results = json.loads(subprocess.run(command, cwd=PROJECT, capture_output=True).stdout)
    seconds = perf_counter() - began
    assert not any(result["refused"] for result in results)
    yield Row(f"Checking {_CLASS} programs", f"{seconds:.1f} s", "20 s", seconds < 20)
