"""Run a program in this Python itself, for a machine that has neither processes nor threads."""

import json
import os
import sys
import tempfile
from pathlib import Path

from game.tools.tracer.log import Task
from game.tools.tracer.python.child.program import PythonProgram
from game.tools.tracer.python.child.running import Run


def run(order: str) -> str:
    """Take the program's name, its text and the task, and return the log. Both are JSON."""
    name, text, task = json.loads(order)
    modules = dict(sys.modules)
    folder = Path(tempfile.mkdtemp())
    (path := folder / name).write_text(text, encoding="utf-8")
    running = Run(PythonProgram(path, folder, []), Task(*task), [], lambda _: "")
    running.execute(os.devnull)
    sys.modules.update(modules)  # the program was kept from seeing ours
    return running.finished_log().as_json()
