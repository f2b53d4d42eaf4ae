"""The measure of a puzzle, and the search that finds new ones."""

import subprocess
import sys

import pytest
from samples import PROJECT
from tour import level_text

from game.formats import read_text
from game.solver import par
from scripts.puzzles.measure import Explorer, score_of
from scripts.puzzles.parts import is_lean, needs_its_rules


def maze_of(text):
    return read_text(text).level.maze


@pytest.mark.parametrize(
    ("name", "score"),
    [
        ("lock-and-key", 0),
        ("the-locked-room", 2.8),
        ("wormhole", 4.8),
        ("rock-bottom", 10),
        ("four-pillars", 22.2),
        ("the-icebox", 38.9),
        ("round-trip", 50),
    ],
)
def test_the_score_of_a_level(name, score):
    assert round(score_of(maze_of(level_text(name))), 1) == score


def test_everyone_gets_out_of_a_corridor_and_few_out_of_a_puzzle():
    assert Explorer(maze_of("S....E")).luck(5) == 1
    assert Explorer(maze_of(level_text("round-trip"))).luck(8) < 0.05


def test_a_puzzle_may_have_one_idle_wall_but_not_two():
    assert is_lean(maze_of("######\n#S..E#\n#.#..#\n######"), 3)
    assert not is_lean(maze_of("######\n#S..E#\n#.##.#\n######"), 3)


def test_a_minotaur_who_is_walled_in_is_not_needed():
    assert not needs_its_rules(maze_of("rules: minotaur\n\n#######\n#S.E#M#\n#######"), 2)


def test_the_search_prints_levels_that_the_game_solves_in_their_par():
    command = "-m scripts.puzzles find minotaur --size 6 8 --par 9 14 --climbs 2"
    done = subprocess.run(
        [sys.executable, *command.split()], cwd=PROJECT, capture_output=True, text=True
    )
    level = read_text("title: " + done.stdout.split("title: ")[1]).level
    assert f"par {par(level.maze)}," in level.title[""]
