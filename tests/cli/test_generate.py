import hashlib

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from textbook import Textbook

from game.maze.generators import GENERATORS, Recipe, generate


@pytest.mark.parametrize("algorithm", GENERATORS)
@settings(max_examples=40)
@given(st.integers(3, 17), st.integers(4, 17), st.integers(0, 10**6), st.booleans())
@example(3, 5, 0, False)
@example(3, 5, 0, True)
def test_with_no_loops_there_is_one_route_between_any_two_cells(algorithm, rows, cols, seed, tall):
    maze = generate(Recipe(*((cols, rows) if tall else (rows, cols)), algorithm, seed))
    book = Textbook(maze.lines())
    reached, ends_of_joins = [book.start], 0
    for state in reached:
        ends_of_joins += len(near := list(book.moves(state)))
        reached += [other for other in near if other not in reached]
    rooms = (maze.rows // 2) * (maze.cols // 2)
    assert len(reached) == maze.size - maze.cells.count(b"#") == 2 * rooms - 1
    assert ends_of_joins == 2 * (len(reached) - 1)  # connected, with one join fewer: a tree


def test_loops_open_their_share_of_the_inner_walls():
    walls = [generate(Recipe(23, 23, loops=share)).cells.count(b"#") for share in (0, 25, 100)]
    assert [walls[0] - count for count in walls] == [0, 25, 100]


def test_a_seed_gives_the_same_maze_on_every_python_and_in_every_release(clew):
    made = [
        clew("generate", "21x31", "--algorithm", name, "--seed", 7, "--loops", 10).out.split(
            "\n\n"
        )[1]
        for name in GENERATORS
    ]
    assert len(set(made)) == 6
    assert hashlib.sha256("".join(made).encode()).hexdigest()[:16] == "593fb4e4341b53e8"


def test_an_even_size_is_rounded_up_and_the_level_solves(clew, solve):
    made = clew("generate", "10x20")
    answer = solve(made.out)
    assert "rounded up to 11x21" in made.err
    assert made.out.startswith("title: Seed ")
    assert (answer["start"], answer["exits"], answer["status"]) == ([1, 1], [[9, 19]], 0)


@pytest.mark.parametrize("size", ["3000x3000", "3x3", "1x99", "big", "5x-5"])
def test_an_impossible_size_is_refused(clew, size):
    result = clew("generate", size)
    assert (result.status, result.out, result.err.count("\n")) == (2, "", 1)


def test_a_file_is_replaced_only_by_force(clew, tmp_path):
    (path := tmp_path / "mine.txt").write_text("mine")
    assert (clew("generate", "5x5", "-o", path).status, path.read_text()) == (2, "mine")
    assert clew("generate", "5x5", "-o", path, "--force").status == 0
    assert path.read_text(encoding="utf-8").endswith("#####\n")


def test_the_menu_makes_the_same_maze_as_the_command_and_then_another(start, clew):
    player = start(size=(1280, 720))
    player.choose("Home", "Endless mazes", "Custom")
    player.fill("Seed", "42")
    player.press("enter")
    assert player.title == "Clew: Seed 42 · backtracker 21×35"
    assert player.walk.maze.lines() == clew("generate", "21x35", "--seed", 42).out.split()[-21:]
    player.walk_out()
    player.press("enter")
    assert "Seed 43" in player.words


def test_making_a_huge_maze_shows_progress_and_can_be_cancelled(start):
    player = start(size=(1280, 720))
    player.choose("Home", "Endless mazes", "Custom")
    player.fill("Rows", "2001")
    player.fill("Columns", "2001")
    player.tap("enter")
    assert "Making the maze" in player.words
    player.press("esc esc esc")
    assert player.title == "Clew: A Loose End"
    assert player.moves_shown == "0"
