"""Where the project is, and the small levels and the program that many tests use."""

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
