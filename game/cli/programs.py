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
from game.files import data_folder
from game.jobs import Cancelled
from game.recording.traced_words import ending_in_words
from game.strings import Refusal, joined, printable, say
from game.terminal import is_terminal, warn, write_aside, write_output
from game.tracer import launch
from game.tracer.results import MOST_CALLS_A_MAZE, Checked, Fault, Request, Traced

_HAS_FAULT = 1
_BAR_WIDTH = 24
_MOST_AT_ONCE = 4  # each may use a gigabyte


def trace(arguments: Namespace) -> int:
    request = _request(arguments, Path(arguments.program))
    traced = launch.trace(request)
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
    paths = [path for name in arguments.programs for path in _expanded(name)]
    if arguments.watch and len(paths) > 1:
        raise Refusal("check.watch_one")
    requests = [
        replace(it, seed=it.seed or 0, has_input=len(paths) == 1)
        for it in (_request(arguments, path) for path in paths)
    ]
    results = list(_checked(requests))
    if arguments.json:
        write_output([json.dumps(list(map(_as_json, paths, results)), ensure_ascii=False) + "\n"])
    else:
        write_output(_report(paths[0], results[0]) if len(paths) == 1 else _table(paths, results))
    if arguments.watch and results[0].faults:
        fault = results[0].faults[0]
        request = replace(requests[0], maze=fault.maze)
        _watch(request, launch.trace(request), fault, is_paused=True)
    if any(result.refused for result in results):
        return BAD_INPUT
    return _HAS_FAULT if any(result.faults for result in results) else 0


def _request(arguments: Namespace, path: Path) -> Request:
    exits = tuple(arguments.exit or ())
    return Request(
        path, arguments.function, arguments.search or None, arguments.wall, exits, arguments.seed
    )


def _expanded(name: str) -> list[Path]:
    """Windows leaves `*.py` for the program to expand."""
    matches = [] if os.path.lexists(name) else sorted(glob.glob(name))  # noqa: PTH207 (may be absolute)
    return list(map(Path, matches or [name]))


def _checked(requests: list[Request]) -> Iterator[Checked]:
    """Several at once, with a bar on a terminal."""
    is_over, has_bar = threading.Event(), is_terminal(sys.stderr) and len(requests) > 1

    def while_waiting() -> None:
        if is_over.is_set():
            raise Cancelled

    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, _MOST_AT_ONCE))
    try:
        waiting = [pool.submit(launch.check, request, while_waiting) for request in requests]
        for done, future in enumerate(waiting):
            if has_bar:
                bar = ("#" * (_BAR_WIDTH * done // len(waiting))).ljust(_BAR_WIDTH, ".")
                write_aside(f"\r[{bar}] {done}/{len(waiting)}")
            while not wait([future], 0.2).done:  # on Windows, Ctrl+C cannot end a longer wait
                pass
            yield future.result()
    finally:
        is_over.set()
        pool.shutdown(cancel_futures=True)
        if has_bar:
            write_aside("\r\x1b[K")


def _as_json(path: Path, result: Checked) -> dict[str, object]:
    faults = [
        {"kind": it.kind, "line": it.line, "message": str(it.message), "maze": it.maze}
        for it in result.faults
    ]
    refused = str(result.refused) if result.refused else None
    return {"file": str(path), "mazes": result.mazes, "faults": faults, "refused": refused}


def _verdict(result: Checked) -> str:
    undecided = say("check.undecided", count=result.undecided, limit=MOST_CALLS_A_MAZE)
    if result.faults:
        found = say("check.faults", count=len(result.faults), mazes=result.mazes)
    else:
        found = "" if result.refused else say("check.none", mazes=result.mazes)
    refused = say("check.refused", reason=result.refused) if result.refused else ""
    return printable(joined([found, undecided if result.undecided else "", refused, *result.notes]))


def _report(path: Path, result: Checked) -> Iterator[str]:
    yield say("place.file", file=printable(str(path)), cause=_verdict(result)) + "\n"
    for fault in result.faults:
        yield f"\n{printable(str(fault.message))}\n\n"
        yield from (f"    {row}\n" for row in fault.maze)
    if result.faults:
        yield f"\n{say('check.how_to_watch')}\n"


def _table(paths: list[Path], results: list[Checked]) -> Iterator[str]:
    names = [printable(str(path)) for path in paths]
    for name, result in zip(names, results, strict=True):
        faults = [say("check.in_brief", kind=_in_brief(it), line=it.line) for it in result.faults]
        yield f"{name.ljust(max(map(len, names)))}  {joined([_verdict(result), *faults])}\n"


def _in_brief(fault: Fault) -> str:
    is_excusable = fault.message.key == "fault.only_right_and_down"
    return say("brief.right_and_down" if is_excusable else f"brief.{fault.kind}")


def _watch(request: Request, traced: Traced, fault: Fault | None, is_paused: bool) -> int:
    from game.ui.app import App
    from game.ui.tracing import Tracing

    app = App(data_folder())
    app.flow.begin_at_home()
    Tracing(app.stack, app.settings, app.speaker).show(request, traced, fault, is_paused)
    app.run()
    return 0
