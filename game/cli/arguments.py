"""The command line's grammar."""

from argparse import ArgumentParser, Namespace, RawDescriptionHelpFormatter
from typing import NoReturn

from game.cli import commands
from game.cli.values import calendar_day, direction_order, number_pair, picture_box, whole_number
from game.formats.options import INK_STRENGTHS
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
    parser = _Parser(f"clew {name}".strip(), formatter_class=RawDescriptionHelpFormatter)
    makers.get(name, _play)(parser)
    parser.description = say(f"cli.{name or 'play'}")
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
    size = number_pair("x×*", "cli.bad_size")
    add("size", nargs="?", type=size, metavar="ROWSxCOLS", help=say("cli.size"))
    add("--kind", type=str.lower, choices=KINDS, help=say("cli.kind"))
    add("--difficulty", type=str.lower, choices=DIFFICULTIES, help=say("cli.difficulty"))
    add("--day", type=calendar_day, metavar="DATE", help=say("cli.day"))
    add("--algorithm", type=str.lower, choices=list(GENERATORS))
    add("--seed", type=whole_number(MAX_SEED), metavar="N", help=say("cli.seed"))
    add("--loops", type=whole_number(100), metavar="PERCENT", help=say("cli.loops"))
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
    add = parser.add_argument
    size = number_pair("x×*", "cli.bad_size")
    add("file", nargs="?", metavar="FILE", help=say("cli.file"))
    _add_output(parser, required=True)
    add("--count", type=whole_number(500), metavar="N", help=say("cli.count"))
    add("--size", type=size, metavar="ROWSxCOLS", help=say("cli.sheet_size"))
    add("--seed", type=whole_number(MAX_SEED), metavar="N", help=say("cli.seed"))
    _add_maze_options(parser)


def _trace(parser: ArgumentParser) -> None:
    from game.tools.tracer.cli.arguments import add_trace_arguments

    add_trace_arguments(parser)


def _check(parser: ArgumentParser) -> None:
    from game.tools.tracer.cli.arguments import add_check_arguments

    add_check_arguments(parser)


def _add_maze_options(parser: ArgumentParser) -> None:
    add = parser.add_argument
    cell = number_pair(", ", "cli.bad_cell")
    add("--solver", type=str.lower, choices=list(SOLVERS))
    add("--order", type=direction_order, help=say("cli.order"))
    add("--forget", action="store_true", help=say("cli.forget"))
    add("--start", type=cell, metavar="ROW,COL", help=say("cli.start"))
    add("--exit", type=cell, action="append", metavar="ROW,COL", help=say("cli.exit"))
    add("--wall", metavar="SYMBOLS", help=say("cli.wall"))
    add("--ice", default="", metavar="SYMBOLS", help=say("cli.ice"))
    add("--maze", type=whole_number(99, smallest=1), metavar="N", help=say("cli.maze"))
    add("--pixels", action="store_true", help=say("cli.pixels"))
    add("--ink", type=whole_number(INK_STRENGTHS[-1], smallest=1), metavar="N", help=say("cli.ink"))
    add("--box", type=picture_box, metavar="TOP,LEFT,BOTTOM,RIGHT", help=say("cli.box"))


def _add_limit(parser: ArgumentParser) -> None:
    parser.add_argument("--limit", type=whole_number(10**9), metavar="N", help=say("cli.limit"))


def _add_output(parser: ArgumentParser, required: bool) -> None:
    add = parser.add_argument
    add("-o", "--output", required=required, metavar="OUT", help=say("cli.output"))
    add("--force", action="store_true", help=say("cli.force"))
