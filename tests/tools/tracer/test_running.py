"""A program runs as it would with `python`."""

import json
import os
import subprocess
import sys

import pytest
from samples import CALL, MINE, PROJECT

from game.tools.tracer.backend import backend_for
from game.tools.tracer.infer.inference import understand
from game.tools.tracer.log import Task, read_log
from game.tools.tracer.request import Request

SPINNER = """import threading, time
def spin():
    while True:
        print('.')
        time.sleep(1)
threading.Thread(target=spin, daemon=True).start()
"""


@pytest.fixture
def check(clew, tmp_path):
    def run(text, *options, name="mine.py"):
        (tmp_path / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return json.loads(clew("check", tmp_path / name, "--json", *options).out)[0]

    return run


@pytest.mark.parametrize(
    "text",
    [
        "import signal\nsignal.signal(signal.SIGINT, print)\n" + MINE,
        "import os, sys\nos.isatty(sys.stdout.fileno())\nsys.stdout.reconfigure(errors='ignore')\n"
        + MINE,
        MINE + "import os\nos._exit(0)",
        MINE + "input('Press Enter')",
        SPINNER + MINE,
        MINE.replace(
            CALL, "import threading\nthreading.Thread(target=lambda: print(solve(0, 0))).start()"
        ),
    ],
    ids=range(6),
)
def test_it_has_the_main_thread_real_streams_and_threads_of_its_own(check, text):
    assert check(text)["verdict"] == "pass"


def test_arguments_and_input_are_passed_on_as_the_advice_says(check, tmp_path):
    text = "import sys\n" + MINE.replace(CALL, "print(solve(int(sys.argv[1]), int(input())))")
    assert "after --" in check(text)["refused"]
    assert "--input" in check(text, "--", "2")["refused"]
    (tmp_path / "in.txt").write_text("1\n")
    assert check(text, "--input", tmp_path / "in.txt", "--", "2")["verdict"] == "pass"


def test_a_notebook_is_one_program_and_a_shown_value_is_its_answer(check):
    def notebook(text):
        sources = ["%matplotlib inline\n!pip list", text.replace(CALL, ""), "solve(0, 0)"]
        cells = [{"cell_type": "code", "source": it.splitlines(True)} for it in sources]
        return json.dumps({"cells": [{"cell_type": "markdown", "source": "Hello"}, *cells]})

    wrong = MINE.replace("return solve(row, col - 1)", "solve(row, col - 1)")
    verdicts = [check(notebook(it), name="mine.ipynb")["verdict"] for it in (MINE, wrong)]
    assert verdicts == ["pass", "fault"]
    assert "not a Jupyter notebook" in check("[1]", name="mine.ipynb")["refused"]


def test_the_python_on_the_path_runs_it_or_else_clews_own(check, clew, tmp_path, monkeypatch):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", tmp_path / "v"], check=True)
    python = next((tmp_path / "v").glob("*/python.exe" if os.name == "nt" else "bin/python"))
    text = "import psutil\n" + MINE  # only Clew's own has this
    monkeypatch.setenv("PATH", str(python.parent) + os.pathsep + os.environ["PATH"])
    assert "--python" in check(text)["refused"]
    assert check(text, "--python", sys.executable)["verdict"] == "pass"
    assert "is not a Python" in clew("check", tmp_path / "mine.py", "--python", tmp_path).err
    monkeypatch.setattr("shutil.which", lambda _: None)
    assert check(text)["verdict"] == "pass"


def test_its_files_are_opened_in_the_locales_encoding(check):
    assert check("import sys\nassert not sys.flags.utf8_mode\n" + MINE)["verdict"] == "pass"


def test_a_bad_byte_is_reported_on_its_own_line(check):
    text = MINE.replace("def solve", "# 迷宫\ndef solve").encode("gbk")
    assert "line 13 has the byte 0xc3" in check(text)["refused"]


def test_a_prompt_in_a_loop_does_not_flood_the_terminal(tmp_path):
    asks = "while True:\n  try:\n    int(input('Row? '))\n    break\n  except:\n    pass\n"
    (path := tmp_path / "ask.py").write_text(asks + MINE)
    command = [sys.executable, PROJECT / "main.py", "trace", path, "--json"]
    result = subprocess.run(command, input="x\n" * 50, capture_output=True, encoding="utf-8")
    assert (result.stderr.count("Row?"), "needs more input" in result.stderr) == (1, True)


def test_no_window_is_opened(check):
    pytest.importorskip("tkinter")
    assert "opens a window" in check("import turtle\nturtle.forward(9)\n" + MINE)["refused"]
    assert check(MINE + "import tkinter\ntkinter.Tk().mainloop()")["verdict"] == "pass"


def test_a_stored_log_is_enough_to_work_out_the_search():
    request = Request(PROJECT / "examples" / "my_maze.py")
    with backend_for(request) as backend:
        stored = backend.run(Task(is_detailed=True)).as_json()
    found = understand(read_log(json.loads(stored)), request)
    assert (len(found.visits), found.exits.cells, found.terrain.walls) == (39, [(4, 6)], ("1",))
