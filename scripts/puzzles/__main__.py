"""Measure level files, or search for new ones. docs/puzzles.md has the method."""

from argparse import ArgumentParser, Namespace
from datetime import date
from pathlib import Path

from game.formats import Level, read_file, write_level
from game.maze import Maze
from game.maze.boxes import Box
from game.play.daily import as_list
from scripts.puzzles.measure import Explorer
from scripts.puzzles.search import Brief, find
from scripts.puzzles.weeks import weeks_from


def _figures(maze: Maze) -> str:
    explorer = Explorer(maze)
    if (solution := explorer.solve()) is None:
        return "no route"
    par = solution.par
    return f"par {par}, score {explorer.score(par):.1f}, luck {explorer.luck(par):.0%}"


def _measure(arguments: Namespace) -> None:
    for path in arguments.files:
        print(f"{path}: {_figures(read_file(path).level.maze)}")


def _find(arguments: Namespace) -> None:
    brief = Brief(
        arguments.rules,
        tuple(arguments.size),
        tuple(arguments.par),
        arguments.things,
        tuple(Box(*corners) for corners in arguments.box),
        arguments.depth,
        tuple(arguments.trait),
    )
    for seed in range(arguments.climbs):
        if maze := find(brief, seed):
            print(write_level(Level(maze, {"": f"Seed {seed}: {_figures(maze)}"})), flush=True)


def _weeks(arguments: Namespace) -> None:
    print(as_list(arguments.first, weeks_from(arguments.first, arguments.weeks)), end="")


def main() -> None:
    parser = ArgumentParser("python -m scripts.puzzles", description=__doc__)
    commands = parser.add_subparsers(required=True)

    measure = commands.add_parser("measure", help="print each level's par, score and luck")
    measure.add_argument("files", nargs="+", type=Path)
    measure.set_defaults(command=_measure)

    search = commands.add_parser("find", help="print the puzzles that some climbs find")
    add = search.add_argument
    add("rules", help="such as 'boxes ice'")
    add("--size", type=int, nargs=2, default=(9, 9), metavar=("ROWS", "COLS"))
    add("--par", type=int, nargs=2, default=(8, 14), metavar=("LEAST", "MOST"))
    add("--things", default="", help="keys, doors, portals and arrows, such as aA11")
    add("--box", type=int, nargs=4, action="append", default=[], help="top, left, height, width")
    add("--depth", type=int, default=2)
    add("--trait", action="append", default=[], help="what must happen; see traits.py")
    add("--climbs", type=int, default=20)
    search.set_defaults(command=_find)

    weeks = commands.add_parser("weeks", help="print an addition to the list of daily puzzles")
    weeks.add_argument("first", type=date.fromisoformat, help="its first date")
    weeks.add_argument("weeks", type=int)
    weeks.set_defaults(command=_weeks)

    arguments = parser.parse_args()
    arguments.command(arguments)


if __name__ == "__main__":
    main()
