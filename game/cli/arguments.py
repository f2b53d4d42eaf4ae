"""The command line's grammar."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace, RawDescriptionHelpFormatter
from collections.abc import Callable
from typing import NoReturn

from game.cli import commands
from game.formats import INK_STRENGTHS
from game.maze import Order, parse_order
from game.maze.codes import DIFFICULTIES, KINDS
from game.maze.generators import GENERATORS, MAX_SEED
from game.saves.settings import CHOICES
from game.solver import SOLVERS
from game.strings import Refusal, say
from game.terminal import write_output


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise Refusal("cli.usage", problem=message, command=self.prog)

    def print_help(self, file: object = None) -> None:
        write_output([self.format_help()])


def parse(argv: list[str]) -> Namespace:
    makers = {
        "solve": _solve,
        "generate": _generate,
        "export": _export,
        "trace": _trace,
        "check": _check,
        "worksheet": _worksheet,
    }
    name = argv[0] if argv and argv[0] in makers else ""
    parser = _Parser(
        f"clew {name}".strip(),
        description=say(f"cli.{name or 'play'}"),
        formatter_class=RawDescriptionHelpFormatter,
    )
    makers.get(name, _play)(parser)
    split = argv.index("--") if name in ("trace", "check") and "--" in argv else len(argv)
    return parser.parse_args(argv[bool(name) : split], Namespace(passed_on=argv[split + 1 :]))


def _play(parser: ArgumentParser) -> None:
    parser.set_defaults(command=commands.play)
    parser.add_argument("file", nargs="?", metavar="FILE", help=say("cli.file"))
    parser.add_argument("--watch", action="store_true", help=say("cli.watch"))
    parser.add_argument("--paused", action="store_true", help=say("cli.paused"))
    _add_maze_options(parser)


def _solve(parser: ArgumentParser) -> None:
    parser.set_defaults(command=commands.solve)
    parser.add_argument("file", metavar="FILE", help=say("cli.file"))
    parser.add_argument("--json", action="store_true", help=say("cli.json"))
    _add_limit(parser)
    _add_maze_options(parser)


def _generate(parser: ArgumentParser) -> None:
    parser.set_defaults(command=commands.generate)
    add = parser.add_argument
    size = _pair("x×*", "cli.bad_size")
    add("size", nargs="?", type=size, metavar="ROWSxCOLS", help=say("cli.size"))
    add("--kind", type=str.lower, choices=KINDS, help=say("cli.kind"))
    add("--difficulty", type=str.lower, choices=DIFFICULTIES, help=say("cli.difficulty"))
    add("--algorithm", type=str.lower, choices=list(GENERATORS))
    add("--seed", type=_number(MAX_SEED), metavar="N", help=say("cli.seed"))
    add("--loops", type=_number(100), metavar="PERCENT", help=say("cli.loops"))
    _add_output(parser, required=False)


def _export(parser: ArgumentParser) -> None:
    parser.set_defaults(command=commands.export)
    parser.add_argument("file", metavar="FILE", help=say("cli.file"))
    _add_output(parser, required=True)
    parser.add_argument("--solved", action="store_true", help=say("cli.solved"))
    parser.add_argument("--code", action="store_true", help=say("cli.code"))
    parser.add_argument("--theme", type=str.lower, choices=CHOICES["theme"], help=say("cli.theme"))
    _add_limit(parser)
    _add_maze_options(parser)


def _worksheet(parser: ArgumentParser) -> None:
    parser.set_defaults(command=commands.worksheet)
    add, size = parser.add_argument, _pair("x×*", "cli.bad_size")
    add("file", nargs="?", metavar="FILE", help=say("cli.file"))
    _add_output(parser, required=True)
    add("--count", type=_number(500), metavar="N", help=say("cli.count"))
    add("--size", type=size, metavar="ROWSxCOLS", help=say("cli.sheet_size"))
    add("--seed", type=_number(MAX_SEED), metavar="N", help=say("cli.seed"))
    _add_maze_options(parser)


def _trace(parser: ArgumentParser) -> None:
    from game.cli import programs  # the game starts sooner without it

    parser.set_defaults(command=programs.trace)
    parser.add_argument("program", metavar="PROGRAM")
    parser.add_argument("--json", action="store_true", help=say("cli.trace_json"))
    parser.add_argument("--paused", action="store_true", help=say("cli.paused"))
    _add_program_options(parser)


def _check(parser: ArgumentParser) -> None:
    from game.cli import programs

    parser.set_defaults(command=programs.check)
    parser.add_argument("programs", nargs="+", metavar="PROGRAM_OR_FOLDER")
    parser.add_argument("--model", metavar="FILE", help=say("cli.model"))
    parser.add_argument("--moves", type=_moves, metavar="WAYS", help=say("cli.moves"))
    parser.add_argument("-o", "--output", metavar="MARKS.csv", help=say("cli.marks"))
    parser.add_argument("--force", action="store_true", help=say("cli.force"))
    parser.add_argument("--json", action="store_true", help=say("cli.check_json"))
    parser.add_argument("--watch", action="store_true", help=say("cli.check_watch"))
    _add_program_options(parser)


def _add_program_options(parser: ArgumentParser) -> None:
    add, cell = parser.add_argument, _pair(", ", "cli.bad_cell")
    add("--function", metavar="NAME", help=say("cli.function"))
    add("--search", type=_number(10**6), metavar="N", help=say("cli.search"))
    add("--wall", metavar="VALUE", help=say("cli.wall_value"))
    add("--exit", type=cell, action="append", metavar="ROW,COL", help=say("cli.exit"))
    add("--seed", type=_number(MAX_SEED), metavar="N", help=say("cli.program_seed"))
    add("--python", metavar="PATH", help=say("cli.python"))
    add("--input", metavar="FILE", help=say("cli.input"))
    parser.epilog = say("cli.passed_on")


def _add_maze_options(parser: ArgumentParser) -> None:
    add, cell = parser.add_argument, _pair(", ", "cli.bad_cell")
    add("--solver", type=str.lower, choices=list(SOLVERS))
    add("--order", type=_order, help=say("cli.order"))
    add("--forget", action="store_true", help=say("cli.forget"))
    add("--start", type=cell, metavar="ROW,COL", help=say("cli.start"))
    add("--exit", type=cell, action="append", metavar="ROW,COL", help=say("cli.exit"))
    add("--wall", metavar="SYMBOLS", help=say("cli.wall"))
    add("--ice", default="", metavar="SYMBOLS", help=say("cli.ice"))
    add("--maze", type=_number(99, smallest=1), metavar="N", help=say("cli.maze"))
    add("--pixels", action="store_true", help=say("cli.pixels"))
    add("--ink", type=_number(INK_STRENGTHS[-1], smallest=1), metavar="N", help=say("cli.ink"))
    add("--box", type=_box, metavar="TOP,LEFT,BOTTOM,RIGHT", help=say("cli.box"))


def _add_limit(parser: ArgumentParser) -> None:
    parser.add_argument("--limit", type=_number(10**9), metavar="N", help=say("cli.limit"))


def _add_output(parser: ArgumentParser, required: bool) -> None:
    add = parser.add_argument
    add("-o", "--output", required=required, metavar="OUT", help=say("cli.output"))
    add("--force", action="store_true", help=say("cli.force"))


def _pair(separators: str, complaint: str) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        pattern = rf"[(\[ ]*(\d{{1,12}}) *[{separators}] *(\d{{1,12}})[)\] ]*"
        if not (found := re.fullmatch(pattern, text.lower())):
            raise ArgumentTypeError(say(complaint, text=text))
        return int(found[1]), int(found[2])

    return read


def _box(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\W*(?:\d{1,9}[, ]+){3}\d{1,9}\W*", text):
        raise ArgumentTypeError(say("cli.bad_box", text=text))
    return tuple(map(int, re.findall(r"\d+", text)))


def _number(largest: int, smallest: int = 0) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.removesuffix("%")
        if not (re.fullmatch(r"\d{1,12}", digits) and smallest <= int(digits) <= largest):
            raise ArgumentTypeError(
                say("cli.bad_number", text=text, smallest=smallest, largest=largest)
            )
        return int(digits)

    return read


def _moves(text: str) -> frozenset[tuple[int, int]]:
    from game.tracer.request import WAYS

    words = re.findall(r"[\w-]+", text.lower())
    if not words or not WAYS.keys() >= set(words):
        raise ArgumentTypeError(say("cli.bad_moves", text=text))
    return frozenset(WAYS[word] for word in words)


def _order(text: str) -> Order:
    try:
        return parse_order(text)
    except Refusal as refusal:
        raise ArgumentTypeError(str(refusal)) from None
