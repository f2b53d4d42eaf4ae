"""`trace` works out a program's search, and the window plays it."""

import json
import os
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest
from samples import MINE, PROJECT
from students import SHAPES, Student
from tour import drop

from game.render.theme import DARK


@pytest.fixture
def trace(clew, tmp_path):
    def run(text, *options):
        (tmp_path / "program.py").write_text(text, encoding="utf-8")
        result = clew("trace", tmp_path / "program.py", "--json", *options)
        result.found = json.loads(result.out) if result.out else None
        return result

    return run


@pytest.fixture
def watch(start, tmp_path):
    def run(text, size=(1280, 720)):
        player = start(size=size)
        drop(player, tmp_path / "mine.py", text)
        player.click("Run it, and watch its search")
        player.press("home")
        return player

    return run


@pytest.mark.parametrize("student", SHAPES, ids=range(len(SHAPES)))
def test_each_shape_of_program_is_followed(trace, student):
    found = trace(student.text()).found
    assert (found["calls"], found["max_depth"]) == student.counted()
    assert (found["rows"], found["cols"]) == (len(student.maze), len(student.maze[0]))
    assert (found["start"], found["exits"]) == (student.find("S"), [student.find("E")])
    assert (found["function"], len(found["cells"])) == ("solve", found["calls"])


def test_a_numpy_array_is_traced_and_checked(trace, clew, tmp_path):
    pytest.importorskip("numpy")
    student = Student(rows="numpy", fault="answer_lost")
    assert trace(student.text()).found["calls"] == student.counted()[0]
    assert "drops that answer" in clew("check", tmp_path / "program.py").out


def test_a_maker_a_second_file_named_game_sleep_and_exit_do_not_confuse_it(trace, tmp_path):
    solver = MINE.replace("print(solve(0, 0))", "").replace(
        "(4, 6):\n", "(4, 6):\n        import time; time.sleep(99); print('{'); exit()\n"
    )
    (tmp_path / "game.py").write_text(solver)
    maker = "def carve(a, b):\n    if a < 4:\n        carve(a + 1, b)\ncarve(0, 0)\n"
    found = trace(f"import game\n{maker}game.solve(0, 0)").found
    assert (found["function"], found["calls"], found["exits"]) == ("solve", 39, [[4, 6]])


def test_a_list_that_only_looked_like_a_grid_does_not_disturb_the_program(trace):
    text = MINE.replace("\n\n\ndef", "\nnames = ['ab', 'cd']\n\ndef").replace(
        "= 2\n", "= names[0] = 2\n"
    )
    assert trace(text).found["calls"] == 39


def test_two_functions_that_call_each_other_and_a_later_search(trace):
    text = MINE.replace("if solve(", "if step(").replace("print(solve(0, 0))", "")
    text += "def step(r, c):\n    return solve(r, c)\nsolve(0, 0)\nsolve(4, 1)\n"
    assert trace(text).found["calls"] == 39
    assert trace(text, "--search", 2).found["start"] == [4, 1]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("    maze[row][col] = 2\n", "", "RecursionError"),
        ("row < 5", "row < 6", "Line 16 stopped with IndexError"),
        (
            "    maze[row][col] = 2\n",
            "    maze[row][col] = 2\n    while row == 2: pass\n",
            "limit of steps",
        ),
    ],
)
def test_a_search_that_ends_badly_is_still_traced(trace, old, new, words):
    guarded = MINE.replace("print(solve(0, 0))", "try:\n    solve(0, 0)\nexcept:\n    pass")
    result = trace(guarded.replace(old, new))
    assert (result.status, result.found["cells"][:2]) == (0, [[0, 0], [1, 0]])
    assert words in result.err


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (MINE.replace("print(solve(0, 0))", ""), "solve is never called"),
        (MINE.replace("print(solve(0, 0))", "print solve(0, 0)"), "Python 2"),
        ("maze = [[0, 1], [0, 0]]\nprint(maze)", "no function calls itself"),
        ("def go(r, c):\n    return r > 5 or go(r + 1, c)\ngo(0, 0)", "no grid"),
        ("at = [0]\ndef go():\n    at[0] += 1\n    return at[0] > 5 or go()\ngo()", "as arguments"),
        (
            "def go(r, c):\n    return r + c > 9 or go(r + 2, c) and go(r, c + 3)\ngo(0, 0)",
            "several cells",
        ),
        (MINE.replace("maze[row][col]", "maze[row - 1][col - 1]"), "count from 0"),
        ("open('maze.txt')\n" + MINE, "line 1 of program.py raised FileNotFoundError"),
        ("import os; os.kill(os.getpid(), 9)", "ended before"),
    ],
    ids=range(9),
)
def test_what_cannot_be_followed_gets_advice(trace, text, words):
    result = trace(text)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)
    assert words in result.err


def test_the_terminals_input_is_passed_through(tmp_path):
    (path := tmp_path / "ask.py").write_text(
        MINE.replace("solve(0, 0)", "solve(int(input('Row? ')), 0)")
    )
    command = [sys.executable, PROJECT / "main.py", "trace", path, "--json"]
    result = subprocess.run(command, input="2\n", capture_output=True, encoding="utf-8", check=True)
    assert (json.loads(result.stdout)["start"], "Row? " in result.stderr) == ([2, 0], True)


def test_the_child_ends_when_clew_is_killed(tmp_path):
    (path := tmp_path / "spin.py").write_text(
        "import os, sys\nprint(os.getpid())\nsys.stdin.readline()\nwhile True: sum(range(9999))"
    )
    command = [sys.executable, PROJECT / "main.py", "trace", path, "--json"]
    clew = subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE)
    child = psutil.Process(int(clew.stderr.readline()))
    clew.stdin.close()
    clew.kill()
    clew.wait()
    with suppress(psutil.NoSuchProcess):
        for _ in range(250):
            if child.status() == psutil.STATUS_ZOMBIE:
                return
            time.sleep(0.02)
        pytest.fail("the child is still running")


def test_only_trace_and_check_run_a_program(start, clew, tmp_path):
    text = f"open({str(tmp_path / 'ran')!r}, 'w')\nmaze = ['#S#', '# #', '#E#']\n"
    player = start()
    drop(player, tmp_path / "mine.py", text)
    assert "not a sandbox" in player.words
    player.press("enter")
    assert "/ par 2 " in player.words
    assert clew("solve", tmp_path / "mine.py").status == 0
    assert not (tmp_path / "ran").exists()


def test_lines_are_stepped_both_ways_with_what_they_do(watch):
    player = watch(
        MINE.replace("    maze[row][col] = 2", "    maze[row][col] = old = 2; print('at', row)")
    )
    assert "solve searches maze[row][col], 5×7; a wall is 1; the exit is (4, 6)" in player.words
    player.press("right right right")
    before = player.picture()
    assert "Line 18: the test is false." in player.words
    assert "at 0" not in player.words
    player.press("right")
    assert "Line 20: old is now 2; (0, 0) in maze is now 2; it prints." in player.words
    assert ("at 0" in player.words, "old = 2" in player.words_in(DARK.hint)) == (True, True)
    assert any(line.startswith("20 ") for line in player.words_in(DARK.accent))
    player.press("left")
    assert player.picture() == before
    player.press("pagedown pagedown pagedown")
    assert "solve(1, 0) begins. It is at (1, 0), which is a wall." in player.words
    assert player.cells_in(DARK.danger, 0.95) == {(1, 0)}
    player.press("shift+right")
    assert "solve(1, 0) has returned False; the test is false" in player.words
    player.press("enter")
    assert "solve returned True" in player.words


def test_a_saved_file_is_run_again_by_one_key(watch, tmp_path):
    player = watch(MINE)
    (tmp_path / "mine.py").write_text(MINE.replace("solve(0, 0)", "solve(4, 3)"))
    os.utime(tmp_path / "mine.py", (1, 1))
    player.wait(1, frame=0.5)
    assert "Press R" in player.words
    player.press("r")
    player.press("home")
    assert "solve(4, 3) begins" in player.words


def test_a_click_on_a_lines_number_runs_on_to_that_line(watch):
    player = watch(MINE)

    def click_line(number):
        player.click(next(it for it, _ in player.app.canvas.written if it.startswith(f"{number} ")))

    click_line(20)
    assert "(0, 0) in maze is now 2" in player.words
    click_line(20)
    assert "(0, 1) in maze is now 2" in player.words
    player = watch(MINE.replace("    maze[row][col] = 2", "\n    maze[row][col] = 2"))
    click_line(20)
    assert "Line 20 does not run" in player.words


def test_a_marked_wall_still_looks_like_a_wall(watch):
    def corner(text):
        player = watch(text)
        player.press("enter")
        return player.app.canvas.surface.get_at(player.cell(1.3, 0.3))

    marks_walls = "    if maze[row][col] != 0:\n        maze[row][col] = 3\n"
    assert corner(MINE.replace("    if maze[row][col] != 0:\n", marks_walls)) == corner(MINE)


def test_rows_that_are_one_list_are_named_and_dotted_by_the_column(watch):
    text = MINE.replace("] != 0", "] or seen[row][col]").replace(
        "maze[row][col] = 2", "seen[row][col] = 1"
    )
    player = watch(text.replace("def solve", "seen = [[0] * 7] * 5\ndef solve"))
    player.press("enter")
    assert "every row of seen is the same list" in player.words
    dotted = set(player.app.stack.top.playback.moment().tracing.marks)
    assert dotted == {(row, col) for row in range(5) for col in (0, 1)}
