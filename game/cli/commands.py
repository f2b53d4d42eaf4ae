"""One function a command. Each gives the exit status."""

import os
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
    piped_in,
    plan_of,
    read,
    with_progress,
)
from game.files import check_free, data_folder, write_file
from game.formats import Level, Options, Question, Reading, read_bytes, read_file, write_level
from game.maze import DEFAULT_ORDER
from game.maze.codes import PuzzleCode
from game.maze.generators import Recipe, fresh_seed
from game.play.daily import puzzle_of
from game.play.puzzle import Spec, generated_level, parse_spec
from game.saves.settings import saved_setting
from game.strings import Refusal, printable, say
from game.terminal import warn, write_output

# A name that ends in one of these promises a picture, so it never gets a level's text.
_PICTURE_SUFFIXES = (".png", ".svg", ".gif", ".jpg", ".jpeg", ".bmp", ".webp", ".tif", ".pdf")
_SHEET_SIZE = 7, 9


def play(arguments: Namespace) -> int:
    """Open the window, on a file, on a puzzle's code or date, or on the level last played."""
    options = options_of(arguments)
    name = ""
    reader = None
    code = (
        None
        if not arguments.file or os.path.lexists(arguments.file)
        else parse_spec(arguments.file)
    )
    if arguments.file == "-":
        name = say("open.pasted")
        reader = partial(read_bytes, piped_in())
    elif arguments.file is not None and not code:
        path = Path(arguments.file)
        name = printable(path.name)
        reader = partial(read_file, path)
    elif options.changes_the_maze:
        raise Refusal("cli.needs_file")

    # A bad file is refused before any window opens; one that leaves a question is asked there.
    # With nowhere to print, as under pythonw, the window has to say it.
    if reader and sys.stderr is not None:
        with suppress(Question):
            reading = with_progress("busy.opening", partial(reader, options))
            reader = partial(_already_read, reading)

    from game.ui.app import App

    app = App(data_folder())
    watch = arguments.watch or arguments.paused
    app.flow.begin(name, reader, options, watch, arguments.forget, code, arguments.paused)
    app.run()
    return 0


def _already_read(reading: Reading, _: Options) -> Reading:
    return reading


def solve(arguments: Namespace) -> int:
    """Print a maze's route."""
    reading = read(arguments)
    plan = plan_of(arguments, reading.level, solver.SHORTEST)
    trace = with_progress("watch.searching", lambda: solver.solve(reading.level.maze, plan))
    tally = trace.tally()
    if overlay := reading.level.overlay:
        write_output(report.in_pixels(trace, tally, overlay, arguments.json))
    elif arguments.json:
        write_output(report.as_json(trace, tally))
        if trace.stopped_by:
            warn(report.why_stopped(trace))
    else:
        write_output(report.as_text(trace, tally, reading.spelling))
    return ROUTE if tally.routes else BAD_INPUT if trace.stopped_by else NO_ROUTE


def generate(arguments: Namespace) -> int:
    """Make a maze, and print it or write it to a file."""
    spec = _spec_of(arguments)
    path = _output_path(arguments)
    is_picture = path is not None and path.suffix.lower() in _PICTURE_SUFFIXES
    if path and is_picture:
        _check_format(path)
    level = with_progress("busy.generating", lambda: generated_level(spec))
    if isinstance(spec, Recipe) and spec.size != arguments.size:
        warn(say("generate.rounded", rows=spec.size[0], cols=spec.size[1]))
    if path and is_picture:
        return _export(level, path, solver.Plan(), False, arguments.force)
    if path:
        write_file(path, write_level(level).encode(), replace=arguments.force)
    else:
        write_output([write_level(level)])
    return 0


def _spec_of(arguments: Namespace) -> Spec:
    if arguments.day:
        others = "size", "kind", "difficulty", "algorithm", "seed", "loops"
        if any(getattr(arguments, name) is not None for name in others):
            raise Refusal("cli.day_alone")
        return puzzle_of(arguments.day)
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    if arguments.kind:
        if arguments.size or arguments.algorithm or arguments.loops is not None:
            raise Refusal("cli.kind_or_size")
        return PuzzleCode(arguments.kind, arguments.difficulty or "medium", seed)
    if arguments.difficulty or not arguments.size:
        raise Refusal("cli.kind_or_size")
    rows, cols = arguments.size
    return Recipe(rows, cols, arguments.algorithm or Recipe.algorithm, seed, arguments.loops or 0)


def export(arguments: Namespace) -> int:
    """Write a maze as a picture or as a level file."""
    path = _output_path(arguments)
    suffix = _check_format(path) if path else ".txt"
    if arguments.solved and suffix == ".txt":
        raise Refusal("export.solved_text")
    if arguments.code and suffix != ".gif":
        raise Refusal("export.code_needs_gif")
    level = read(arguments).level
    if path is None:
        write_output([write_level(level)])
        return 0
    plan = plan_of(arguments, level, solver.FIRST if suffix == ".gif" else solver.SHORTEST)
    return _export(
        level, path, plan, arguments.solved, arguments.force, arguments.theme, arguments.code
    )


def worksheet(arguments: Namespace) -> int:
    """Write a PDF of exercises."""
    from game.formats.write.pdf import write_pdf  # its library is slow to import
    from game.formats.write.worksheets import exercise_on

    if (path := _output_path(arguments)) is None or path.suffix.lower() != ".pdf":
        raise Refusal("export.bad_suffix", path=arguments.output, suffixes=".pdf")
    if not arguments.file:
        data = _fresh_worksheets(arguments)
    elif arguments.size or arguments.seed is not None or (arguments.count or 1) > 1:
        raise Refusal("sheet.file_or_size")
    else:
        level = read(arguments).level
        data = write_pdf([exercise_on(level.maze, _sheet_plan(arguments, level))], None)
    write_file(path, data, replace=arguments.force)
    return 0


def _fresh_worksheets(arguments: Namespace) -> bytes:
    """Return a PDF of exercises on new mazes."""
    from game.formats.write.pdf import write_pdf
    from game.formats.write.worksheets import fresh_exercises

    if options_of(arguments).changes_the_maze:
        raise Refusal("cli.needs_file")
    if arguments.count == 0:
        raise Refusal("sheet.no_sheets")
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    size = arguments.size or _SHEET_SIZE
    make = partial(fresh_exercises, arguments.count or 1, size, seed, _sheet_plan(arguments, None))
    exercises = with_progress("busy.generating", make)
    if (made := (exercises[0].maze.rows, exercises[0].maze.cols)) != size:
        warn(say("generate.rounded", rows=made[0], cols=made[1]))
    return write_pdf(exercises, seed)


def _sheet_plan(arguments: Namespace, level: Level | None) -> solver.Plan:
    asked = level or options_of(arguments)
    return solver.Plan(asked.solver or solver.FIRST, asked.order or DEFAULT_ORDER, arguments.forget)


def _output_path(arguments: Namespace) -> Path | None:
    """Return the file to write, or None for standard output.

    A file that is in the way is refused before any work is done.
    """
    if arguments.output in (None, "-"):
        return None
    if not arguments.force:
        check_free(Path(arguments.output))
    return Path(arguments.output)


def _check_format(path: Path) -> str:
    from game.render.export import FORMATS

    if (suffix := path.suffix.lower()) not in FORMATS:
        raise Refusal("export.bad_suffix", path=path, suffixes=" ".join(FORMATS))
    return suffix


def _export(
    level: Level,
    path: Path,
    plan: solver.Plan,
    solved: bool,
    force: bool,
    theme: str | None = None,
    with_code: bool = False,
) -> int:
    from game.render import export as pictures
    from game.render.theme import THEMES

    suffix = path.suffix.lower()
    colours = THEMES[theme or saved_setting(data_folder(), "theme")]
    work = partial(pictures.export, level, suffix, solved, plan, colours, with_code)
    data, trace = with_progress("busy.exporting", work)
    write_file(path, data, replace=force)
    if trace and trace.stopped_by:
        warn(report.why_stopped(trace))
    if trace and suffix != ".gif" and not trace.tally().routes:
        warn(say("export.no_route"))
        return BAD_INPUT if trace.stopped_by else NO_ROUTE
    return 0
