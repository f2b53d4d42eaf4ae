"""What a teacher needs: textbook code, numbers, true words, large text, and worksheets."""

import json
import math
import re
import subprocess
import sys

import pytest
from PIL import Image
from pypdf import PdfReader
from textbook import Textbook
from tour import level_text

from game.files import EXAMPLES
from game.formats import Options, read_text
from game.maze import parse_order
from game.maze.generators import Recipe, generate
from game.render.theme import DARK, LIGHT
from game.solver import SOLVERS
from game.strings import TABLES

FORK = "#.#.#\n#.S.#\n#.#.#\n###E#\n"
LARGE = (1280, 720)


@pytest.mark.parametrize(
    ("name", "level", "calls"),
    [
        ("mark", "ones-and-zeros", 97),
        ("all_routes", "two-gaps", 62),
        ("first", "first-is-not-best", 73),
    ],
)
def test_each_textbook_program_runs_by_itself_on_its_levels_maze(clew, name, level, calls):
    path, maze = EXAMPLES / f"{name}.py", read_text(level_text(level)).level.maze
    assert subprocess.run([sys.executable, path], capture_output=True, check=True).stdout
    found = json.loads(clew("trace", path, "--json").out)
    assert (found["calls"], found["exits"]) == (calls, [list(maze.row_col(maze.exits[0]))])


@pytest.mark.parametrize("solver", ["first", "mark", "all"])
def test_l_shows_the_same_search_as_a_program_in_the_order_chosen(start, solver):
    lines, order = ["S..#.", ".#...", "...#E"], "left,down,right,up"
    options = Options(solver=SOLVERS[solver], order=parse_order(order))
    player = start("\n".join(lines), size=LARGE, options=options)
    player.press("space l home pagedown")
    assert ("def solve(row, col):" in player.words, "Step 2 of" in player.words) == (True, True)
    book, traced = Textbook(lines, order.split(",")), player.screen.playback.recording.traced
    book.search(solver)
    marked = [change.cell for change in traced.changes if change.new == "2"]
    assert len(marked) + (len(book.routes) if solver == "mark" else 0) == book.calls
    player.press("l")
    assert "Auto-solve" in player.words


def test_l_works_on_the_largest_maze_even_where_unmarking_would_take_for_ever(start):
    player = start("\n".join(generate(Recipe(61, 61, loops=10)).lines()), size=LARGE)
    player.press("space l enter")
    assert "a dead end keeps a 3" in player.words
    assert "solve returned True" in player.words


@pytest.mark.parametrize(
    ("text", "keys", "why"),
    [
        ("keys: a\n\nSaAE", "", "only walls"),
        ("S" + "." * 60 + "E", "", "61×61"),
        (FORK, "tab tab tab", "Press Tab"),
    ],
)
def test_l_says_why_it_cannot(start, text, keys, why):
    player = start(text, size=LARGE)
    player.press(f"space {keys} l")
    assert why in player.words


def test_g_numbers_the_rows_and_columns_and_is_on_in_the_classroom(start):
    player = start(FORK)
    assert "0 1 2 3 0 1 2 3 4" not in player.words
    player.press("g space")
    assert "0 1 2 3 0 1 2 3 4" in player.words
    assert player.spot("4")[0] == pytest.approx(player.cell(0, 4)[0], abs=2)
    assert "0 1 2 3 4 5 6 0 1 2" in start(level_text("ones-and-zeros")).words


def test_stack_shows_pushes_pops_and_its_two_lists_and_no_calls(start):
    player = start(FORK, size=LARGE, options=Options(solver=SOLVERS["stack"]))
    player.press("space home right")
    assert "(1, 2)  [(1, 3)]" in player.words
    for _ in range(16):
        player.press("right")
        assert not re.search("CALL|Calls|call |returns|returned|; return", player.words)


def test_mark_does_not_call_its_best_route_the_shortest(clew):
    assert (
        "the best 18 moves, though 16 is possible"
        in clew("solve", "-", "--solver", "mark", text=level_text("first-is-not-best")).out
    )
    assert (
        "the shortest 16 moves"
        in clew("solve", "-", "--solver", "all", text=level_text("first-is-not-best")).out
    )


def test_queue_counts_what_it_takes_and_its_greatest_length(solve):
    found = solve("...\n.S.\n..E", "--solver", "queue")
    assert (found["calls"], found["max_depth"], found["routes"]) == (
        9,
        6,
        [[[1, 1], [2, 1], [2, 2]]],
    )


@pytest.mark.parametrize("keys", ["", "tab", "l"])
def test_a_projector_shows_eight_calls(start, keys):
    player = start(level_text("ones-and-zeros"), size=(1920, 1080), watch=True, is_paused=True)
    player.wait(1, frame=0.5)
    assert "Step 1 of" in player.words
    player.press(f"{keys} ]")
    calls = [words for words, _ in player.app.canvas.written if re.match(r"\w+\(\d+, ", words)]
    assert len(calls) >= 8


def test_an_export_follows_the_theme_and_a_gif_can_hold_the_code(clew, folder, tmp_path):
    folder.mkdir()
    (folder / "settings.json").write_text('{"version": 1, "theme": "light"}')
    clew("export", "-", "-o", tmp_path / "a.png", text=FORK)
    clew("export", "-", "-o", tmp_path / "b.png", "--theme", "dark", text=FORK)
    clew("export", "-", "-o", tmp_path / "c.gif", "--code", text=FORK)
    with Image.open(tmp_path / "a.png") as light, Image.open(tmp_path / "b.png") as dark:
        assert math.dist(light.getpixel((0, 0)), LIGHT.background) < 15
        assert math.dist(dark.getpixel((0, 0)), DARK.background) < 15
    with Image.open(tmp_path / "c.gif") as lesson:
        assert (lesson.n_frames, lesson.info["duration"]) == (17, 1200)


def pages_of(path):
    return [page.extract_text().replace("\0", "") for page in PdfReader(path).pages]


def test_worksheets_differ_take_about_as_long_and_have_their_answers(clew, tmp_path):
    assert (
        clew(
            "worksheet", "-o", tmp_path / "a.pdf", "--count", 30, "--size", "7x9", "--seed", 1
        ).status
        == 0
    )
    pages = pages_of(tmp_path / "a.pdf")
    assert all("Name" in page and "up, down, left, right" in page for page in pages[:30])
    visits = [int(count) for count in re.findall(r"Order of the (\d+) visits", "".join(pages[30:]))]
    assert (len(visits), max(visits) - min(visits) <= 2) == (30, True)


def test_a_worksheet_of_a_file_in_chinese(clew, tmp_path, monkeypatch):
    monkeypatch.setenv("LC_ALL", "zh_CN.UTF-8")
    clew("worksheet", "-", "-o", tmp_path / "a.pdf", "--order", "right,down,left,up", text=FORK)
    sheet, answers = ("".join(page.split()) for page in pages_of(tmp_path / "a.pdf"))
    assert "右、下、左、上" in sheet
    assert "4次访问的顺序：(1,2)(1,3)(2,3)(3,3)" in answers


@pytest.mark.parametrize(
    "options", ["--count 9 --size 5x5", "--size 41x41", "--count 0", "- --count 2"]
)
def test_a_worksheet_that_cannot_be_made_is_refused(clew, tmp_path, options):
    result = clew("worksheet", "-o", tmp_path / "a.pdf", *options.split(), text=FORK)
    assert (result.status, result.err.count("\n"), (tmp_path / "a.pdf").exists()) == (2, 1, False)


def test_the_chinese_uses_the_words_of_textbooks():
    words = " ".join(TABLES["zh"].values())
    assert [word in words for word in ("回溯", "深度优先搜索", "广度优先搜索", "泛洪")] == [
        True,
        True,
        True,
        False,
    ]
    assert not any("步" in TABLES["zh"][key] for key in ("watch.step", "watch.rate", "key.step"))
