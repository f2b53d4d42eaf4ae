"""Where the project is, and the small levels, the program and the helper that many tests use."""

import re
import shlex
from pathlib import Path

PROJECT = Path(__file__).parents[2]
MINE = (PROJECT / "examples" / "my_maze.py").read_text(encoding="utf-8")
CALL = "print(solve(0, 0))"  # its last line
ARROWS = """\
rules: arrows

#######
#S.<.E#
#.###^#
#..>..#
#######
"""
ICE = """\
rules: ice

#######
#S~~#~#
#~~~~~#
##~~~~#
#~~~~E#
#######
"""
MINOTAUR_AND_BOX = """\
rules: boxes minotaur

#########
#..E..M.#
#..@@@..#
#.S@@@..#
#..@@@..#
#.....#.#
####.##.#
"""
MINOTAUR = """\
rules: minotaur

#########
#.##M..##
#....#..#
#.##...E#
##.#....#
#.S..#..#
#########
"""
BOXES = """\
rules: boxes
depth: 3

#####.#####
#...#....E#
#.@@@.###.#
#.@@@...#.#
#.@@@####.#
..#...#.#..
###.##@@@.#
#...#.@@@.#
#.#.#.@@@##
#.#S#.....#
#####.#####
"""


def suggested(message):
    """Each set of options that a refusal offers."""
    return [
        shlex.split(it) for it in re.findall(r"""try (--(?:"[^"]*"|'[^']*'|[^;(\n])*)""", message)
    ]
