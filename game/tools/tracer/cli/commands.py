"""The two commands that run someone else's program: `trace` and `check`."""

import glob
import json
import os
import sys
import threading
from argparse import Namespace
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from dataclasses import replace
from pathlib import Path

from game.cli.common import BAD_INPUT
from game.files import PROGRAM_SUFFIXES, check_free, data_folder, write_file
from game.jobs import Cancelled
from game.strings import Refusal, joined, say
from game.terminal import is_terminal, warn, write_aside, write_output
from game.tools.tracer import tracing
from game.tools.tracer.check import checking, sheet
from game.tools.tracer.check.model import Model
from game.tools.tracer.guard.scratch import files_in
from game.tools.tracer.python.interpreter import find_python
from game.tools.tracer.request import Request
from game.tools.tracer.results import Checked, Fault, Traced
from game.tools.tracer.ui.sentences import ending_in_words

_STATUS = {"pass": 0, "fault": 1, "not_checked": BAD_INPUT}
_BAR_WIDTH = 24
_MOST_AT_ONCE = 4  # each may use a gigabyte


def trace(arguments: Namespace) -> int:
    request = _request(arguments, Path(arguments.program))
    traced = tracing.trace(request)
    warn(joined(traced.summary))
    if not arguments.json:
        return _watch(request, traced, None, arguments.paused)
    if traced.ending or traced.afterwards:
        warn(ending_in_words(traced))
    answer = {
        "function": traced.function,
        "rows": len(traced.walls),
        "cols": len(traced.walls[0]),
        "start": traced.start,
        "exits": traced.exits,
        "calls": len(traced.cells),
        "max_depth": traced.max_depth,
        "cells": list(traced.cells.values()),
    }
    write_output([json.dumps(answer) + "\n"])
    return 0


def check(arguments: Namespace) -> int:
    model_path = arguments.model and Path(arguments.model)
    paths = _programs(arguments.programs, model_path)
    marks = _mark_sheet_path(arguments)
    is_one = len(paths) == 1 and not any(map(os.path.isdir, arguments.programs))
    if arguments.watch and len(paths) > 1:
        raise Refusal("check.watch_one")
    request = replace(_request(arguments, paths[0]), model=model_path, moves=arguments.moves)
    request = replace(request, seed=request.seed or 0, may_ask=is_one and not model_path)
    watched = None
    with checking.model_for(request) as model:
        if len(paths) == 1:
            watched = checking.check(request, model, shown=() if arguments.watch else None)
        found = [watched.checked] if watched else _all_checked(request, paths, model)
        results = dict(zip(map(str, paths), found, strict=True))
    _print_verdicts(arguments, results, is_one)
    if marks:
        write_file(marks, sheet.as_csv(results), replace=arguments.force)
    if watched and watched.traced:
        _watch(request, watched.traced, watched.fault, is_paused=True)
    elif watched and arguments.watch and watched.checked.faults:
        warn(say("check.nothing_to_watch"))
    return max(_STATUS[result.verdict] for result in results.values())


def _mark_sheet_path(arguments: Namespace) -> Path | None:
    """Return where the mark sheet is to go, if one is wanted, and refuse a bad name at once."""
    if not arguments.output:
        return None
    path = Path(arguments.output)
    if path.suffix.lower() != ".csv":
        raise Refusal("check.not_csv")
    if not arguments.force:
        check_free(path)
    return path


def _print_verdicts(arguments: Namespace, results: dict[str, Checked], is_one: bool) -> None:
    """Print JSON, or a full report on one program, or a table of several."""
    if arguments.json:
        plain = [sheet.as_plain(file, result) for file, result in results.items()]
        write_output([json.dumps(plain, ensure_ascii=False) + "\n"])
    elif is_one:
        ((file, checked),) = results.items()
        write_output(sheet.report(file, checked, checked.is_recursive and not arguments.watch))
    else:
        write_output(sheet.table(results, shows_recursion=bool(arguments.model)))


def _request(arguments: Namespace, path: Path) -> Request:
    try:
        given = arguments.input and Path(arguments.input).read_bytes()
    except OSError as error:
        refusal = Refusal("read.unreadable", reason=error.strerror)
        refusal.file = arguments.input
        raise refusal from None
    return Request(
        path,
        arguments.function,
        arguments.search or None,
        arguments.wall,
        tuple(arguments.exit or ()),
        arguments.seed,
        python=arguments.python and find_python(arguments.python),
        arguments=tuple(arguments.passed_on),
        input=given,
        may_ask=True,
    )


def _programs(names: list[str], model: Path | None) -> list[Path]:
    """Expand each folder, and each pattern, which Windows leaves for the program to do."""
    paths: list[Path] = []
    for name in names:
        matches = [] if os.path.lexists(name) else sorted(glob.glob(name))  # noqa: PTH207 (may be absolute)
        for path in map(Path, matches or [name]):
            inside = sorted(files_in(path)) if os.path.isdir(path) else None  # noqa: PTH112 (never raises)
            paths += [path] if inside is None else filter(_is_program, inside)
    if len(paths) > 1 or names != list(map(str, paths)):
        paths = [it for it in paths if not model or os.path.realpath(it) != os.path.realpath(model)]
    if not paths:
        raise Refusal("check.no_programs")
    return list(dict.fromkeys(paths))


def _is_program(path: Path) -> bool:
    return path.suffix.lower() in PROGRAM_SUFFIXES and not path.name.startswith((".", "__"))


def _all_checked(request: Request, paths: list[Path], model: Model | None) -> Iterator[Checked]:
    """Check several at once, with a bar on a terminal."""
    is_over = threading.Event()
    has_bar = is_terminal(sys.stderr)

    def while_waiting() -> None:
        if is_over.is_set():
            raise Cancelled

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        requests = (replace(request, path=path) for path in paths)
        waiting = [pool.submit(checking.check, it, model, while_waiting) for it in requests]
        for done, future in enumerate(waiting):
            if has_bar:
                bar = ("#" * (_BAR_WIDTH * done // len(waiting))).ljust(_BAR_WIDTH, ".")
                write_aside(f"\r[{bar}] {done}/{len(waiting)}")
            while not wait([future], 0.2).done:  # on Windows, Ctrl+C cannot end a longer wait
                pass
            yield future.result().checked
    finally:
        is_over.set()
        pool.shutdown(cancel_futures=True)
        if has_bar:
            write_aside("\r\x1b[K")


def _watch(request: Request, traced: Traced, fault: Fault | None, is_paused: bool) -> int:
    from game.tools.tracer.ui.opening import ProgramOpener
    from game.ui.app import App

    app = App(data_folder())
    app.stack.push(app.flow.choosing.home_screen())
    ProgramOpener(app.stack, app.settings, app.speaker).show(request, traced, fault, is_paused)
    app.run()
    return 0
