"""Tracing and checking other people's programs."""

import json
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from time import perf_counter

from benchmarks.table import PROJECT, Row, best_time, python
from game.files import data_folder
from game.tools.tracer.backend import backend_for
from game.tools.tracer.log import MOST_STEPS, Task
from game.tools.tracer.request import Request

_EXAMPLES = PROJECT / "examples"
_CLASS = 30
_COMPILERS = {"my_maze.c": "gcc", "my_maze.cpp": "g++", "MyMaze.java": "javac"}


def tracing() -> Iterator[Row]:
    """The sound example, made to unmark in an open field with no exit, runs to the limit."""
    text = (_EXAMPLES / "my_maze.py").read_text(encoding="utf-8")
    text = text.replace("(4, 6)", "(9, 9)").replace(
        "\n\ndef", "maze = [[0] * 7 for _ in maze]\ndef"
    )
    last = "    return solve(row, col - 1)"
    text = text.replace(last, "    solve(row, col - 1)\n    maze[row][col] = 0\n    return False")
    (path := data_folder() / "long.py").write_text(text, encoding="utf-8")
    with backend_for(Request(path, python=sys.executable)) as backend:
        rate = MOST_STEPS / min(backend.run(Task(is_detailed=True)).seconds for _ in range(3))
    yield Row("Recording a trace", f"{rate:,.0f} lines a second", "500,000", rate >= 500_000)
    whole = best_time(lambda: python("main.py", "trace", path, "--json"), 3)
    yield Row(f"`trace`, whole, at {MOST_STEPS:,} lines", f"{whole:.1f} s", "10 s", whole < 10)


def compiled() -> Iterator[Row]:
    """The time to the screen is that of `trace --json`, plus that of starting the game."""
    launch = best_time(lambda: python("-c", "import game.ui.app, game.tools.tracer.ui.opening"), 3)
    for name, compiler in _COMPILERS.items():
        path, made = _EXAMPLES / name, str(data_folder() / "made")
        command = [compiler, str(path), "-d" if compiler == "javac" else "-o", made + compiler]
        own = best_time(partial(subprocess.run, command, check=True), 3)
        more = best_time(partial(python, "main.py", "trace", path, "--json"), 3) + launch - own
        yield Row(f"`trace {name}`, more than {compiler} takes", f"{more:.1f} s", "2 s", more < 2)
        whole = best_time(partial(python, "main.py", "check", path), 3)
        yield Row(f"`check {name}`", f"{whole:.1f} s", "5 s", whole < 5)


def checking() -> Iterator[Row]:
    """The class hands in the sound example and its three faulty copies, by turns."""
    (folder := data_folder() / "class").mkdir()
    names = "my_maze.py", "lost_answer.py", "endless.py", "off_the_edge.py"
    for number in range(_CLASS):
        (folder / f"{number}.py").write_bytes((_EXAMPLES / names[number % 4]).read_bytes())
    model: list[str | Path] = ["--model", _EXAMPLES / names[0]]
    for words, options in ("Marking {} against a model", model), ("Checking {} with no model", []):
        command = [sys.executable, "main.py", "check", "--json", folder, *options]
        began = perf_counter()
        results = json.loads(
            subprocess.run(list(map(str, command)), cwd=PROJECT, capture_output=True).stdout
        )
        seconds = perf_counter() - began
        assert [it["verdict"] for it in results].count("fault") == _CLASS * 3 // 4
        yield Row(words.format(f"{_CLASS} programs"), f"{seconds:.1f} s", "20 s", seconds < 20)
