"""One function a command. Each gives the exit status."""

import sys
from argparse import Namespace
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import solver
from game.cli import report
from game.cli.common import (
    BAD_INPUT,
    NO_ROUTE,
    ROUTE,
    options_of,
    plan_of,
    read,
    warn,
    with_progress,
)
from game.files import check_free, data_folder, write_file
from game.formats import (
    EndsUnknown,
    Options,
    Reading,
    WallUnknown,
    bounded_read,
    read_bytes,
    read_file,
    write_level,
)
from game.maze.generators import Recipe, fresh_seed
from game.play.puzzle import generated_level
from game.strings import Refusal, printable, say


def play(arguments: Namespace) -> int:
    options, name, reader = options_of(arguments), "", None
    if arguments.file == "-":
        name, reader = say("open.pasted"), partial(read_bytes, bounded_read(sys.stdin.buffer))
    elif arguments.file is not None:
        path = Path(arguments.file)
        name, reader = printable(path.name), partial(read_file, path)
    elif options.start or options.exits or options.wall:
        raise Refusal("cli.needs_file")

    # A bad file is refused before any window opens; one that leaves a question is asked there.
    if reader:
        with suppress(EndsUnknown, WallUnknown):
            reading = with_progress("busy.opening", partial(reader, options))
            reader = partial(_already_read, reading)

    from game.ui.app import App

    app = App(data_folder())
    app.go.begin(name, reader, options, arguments.watch, arguments.forget)
    app.run()
    return 0


def _already_read(reading: Reading, _: Options) -> Reading:
    return reading


def solve(arguments: Namespace) -> int:
    reading = read(arguments)
    plan = plan_of(arguments, reading.level, "shortest")
    trace = with_progress("watch.searching", lambda: solver.solve(reading.level.maze, plan))
    tally = trace.tally()
    if arguments.json:
        print(report.as_json(trace, tally))
        if trace.stopped_by:
            warn(report.why_stopped(trace))
    else:
        for picture in report.pictures(trace, tally, reading.spelling):
            print(picture)
        print(report.summary(trace, tally))
    return ROUTE if tally.routes else BAD_INPUT if trace.stopped_by else NO_ROUTE


def generate(arguments: Namespace) -> int:
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    rows, cols = arguments.size
    recipe = Recipe(rows, cols, arguments.algorithm, seed, arguments.loops)
    if arguments.output and not arguments.force:
        check_free(arguments.output)
    text = write_level(with_progress("busy.generating", lambda: generated_level(recipe)))
    if recipe.size != (rows, cols):
        warn(say("generate.rounded", rows=recipe.size[0], cols=recipe.size[1]))
    if arguments.output:
        write_file(arguments.output, text.encode(), replace=arguments.force)
    else:
        sys.stdout.write(text)
    return 0


def export(arguments: Namespace) -> int:
    from game.render import export as pictures
    from game.render.theme import DARK

    output, suffix = arguments.output, arguments.output.suffix.lower()
    if suffix not in pictures.FORMATS:
        raise Refusal("export.bad_suffix", path=output, suffixes=" ".join(pictures.FORMATS))
    if arguments.solved and suffix == ".txt":
        raise Refusal("export.solved_text")
    if not arguments.force:
        check_free(output)
    level = read(arguments).level
    plan = plan_of(arguments, level, "first" if suffix == ".gif" else "shortest")
    work = partial(pictures.export, level, suffix, arguments.solved, plan, DARK)
    data, trace = with_progress("busy.exporting", work)
    write_file(output, data, replace=arguments.force)
    if trace and trace.stopped_by:
        warn(report.why_stopped(trace))
    if trace and suffix != ".gif" and not trace.tally().routes:
        warn(say("export.no_route"))
        return BAD_INPUT if trace.stopped_by else NO_ROUTE
    return 0
