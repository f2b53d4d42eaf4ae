"""The arguments of `trace` and `check`."""

import re
from argparse import ArgumentParser, ArgumentTypeError

from game.cli.values import number_pair, whole_number
from game.maze.generators import MAX_SEED
from game.strings import say
from game.tools.tracer.cli import commands
from game.tools.tracer.request import WAYS


def add_trace_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(command=commands.trace)
    parser.add_argument("program", metavar="PROGRAM")
    parser.add_argument("--json", action="store_true", help=say("cli.trace_json"))
    parser.add_argument("--paused", action="store_true", help=say("cli.paused"))
    _add_program_options(parser)


def add_check_arguments(parser: ArgumentParser) -> None:
    parser.set_defaults(command=commands.check)
    parser.add_argument("programs", nargs="+", metavar="PROGRAM_OR_FOLDER")
    parser.add_argument("--model", metavar="FILE", help=say("cli.model"))
    parser.add_argument("--moves", type=_moves, metavar="WAYS", help=say("cli.moves"))
    parser.add_argument("-o", "--output", metavar="MARKS.csv", help=say("cli.marks"))
    parser.add_argument("--force", action="store_true", help=say("cli.force"))
    parser.add_argument("--json", action="store_true", help=say("cli.check_json"))
    parser.add_argument("--watch", action="store_true", help=say("cli.check_watch"))
    _add_program_options(parser)


def _add_program_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    cell = number_pair(", ", "cli.bad_cell")
    add("--function", metavar="NAME", help=say("cli.function"))
    add("--search", type=whole_number(10**6), metavar="N", help=say("cli.search"))
    add("--wall", metavar="VALUE", help=say("cli.wall_value"))
    add("--exit", type=cell, action="append", metavar="ROW,COL", help=say("cli.exit"))
    add("--seed", type=whole_number(MAX_SEED), metavar="N", help=say("cli.program_seed"))
    add("--python", metavar="PATH", help=say("cli.python"))
    add("--input", metavar="FILE", help=say("cli.input"))
    parser.epilog = say("cli.passed_on")


def _moves(text: str) -> frozenset[tuple[int, int]]:
    words = re.findall(r"[\w-]+", text.lower())
    if not words or not WAYS.keys() >= set(words):
        raise ArgumentTypeError(say("cli.bad_moves", text=text))
    return frozenset(WAYS[word] for word in words)
