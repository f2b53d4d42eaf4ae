"""The results of a check as words, as JSON and as a mark sheet."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Mapping

from game.strings import joined, listed, printable, say
from game.tools.tracer.results import Checked, Fault

Results = Mapping[str, Checked]  # by file

_COLUMNS = [
    "file",
    "verdict",
    "mazes",
    "decided",
    "right",
    "recursive",
    "fault",
    "line",
    "message",
    "judged",
]
_FORMULA_STARTS = tuple("=+-@")


def verdict_in_words(result: Checked) -> str:
    parts = [say(f"judged.{part}") for part in result.judged]
    judged = say("judged.and").join(filter(None, [listed(parts[:-1]), *parts[-1:]]))
    counts = {"count": len(result.faults), "mazes": result.decided, "reason": result.refused}
    key = "check.unfit" if result.faults and not result.mazes else f"verdict.{result.verdict}"
    undecided = result.mazes - result.decided if not result.refused else 0
    left = say("check.undecided", count=undecided) if undecided else ""
    return printable(joined([say(key, judged=judged, **counts), left, *result.notes]))


def report(file: str, result: Checked, can_watch: bool) -> Iterator[str]:
    yield say("place.file", file=printable(file), cause=verdict_in_words(result)) + "\n"
    for fault in result.faults:
        yield f"\n{printable(str(fault.message))}\n" + "\n" * bool(fault.maze)
        yield from (f"    {row}\n" for row in fault.maze)
    if any(fault.maze for fault in result.faults):
        yield f"\n{say('check.cells')}{say('check.how_to_watch') if can_watch else ''}\n"


def table(results: Results, shows_recursion: bool) -> Iterator[str]:
    width = max(map(len, results))
    for file, result in results.items():
        is_flat = shows_recursion and result.verdict == "pass" and not result.is_recursive
        words = [verdict_in_words(result), *map(_in_brief, result.faults)]
        words += [say("check.not_recursive")] if is_flat else []
        yield f"{printable(file).ljust(width)}  {joined(words)}\n"
    verdicts = Counter(result.verdict for result in results.values())
    totals = {name: verdicts[name] for name in ("pass", "fault", "not_checked")}
    yield f"\n{say('check.totals', count=len(results), **totals)}\n"


def _in_brief(fault: Fault) -> str:
    kind = say(f"brief.{fault.kind}")
    return say("check.in_brief", kind=kind, line=fault.line) if fault.line else kind


def as_plain(file: str, result: Checked) -> dict[str, object]:
    faults = [
        {"kind": it.kind, "line": it.line or None, "message": str(it.message), "maze": it.maze}
        for it in result.faults
    ]
    return {
        "file": file,
        "verdict": result.verdict,
        "mazes": result.mazes,
        "decided": result.decided,
        "right": result.right,
        "recursive": result.is_recursive,
        "judged": result.judged,
        "faults": faults,
        "refused": str(result.refused) if result.refused else None,
    }


def as_csv(results: Results) -> bytes:
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, _COLUMNS, extrasaction="ignore")
    writer.writeheader()
    for file, result in results.items():
        message = result.refused or verdict_in_words(result)
        row = as_plain(file, result) | {"message": message, "judged": " ".join(result.judged)}
        for fault in result.faults[:1]:
            row |= {"fault": fault.kind, "line": fault.line or "", "message": fault.message}
        writer.writerow({name: _as_text(value) for name, value in row.items()})
    return sheet.getvalue().encode("utf-8-sig", "replace")  # Excel needs the mark to read UTF-8


def _as_text(value: object) -> str:
    """Return a cell that a spreadsheet will not run as a formula."""
    text = printable(str(value))
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text
