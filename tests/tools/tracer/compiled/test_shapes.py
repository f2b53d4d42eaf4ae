"""Each shape of solver is followed, left as it is, passed when sound and caught when not."""

from itertools import cycle

import pytest
from compiled import CALLS, DEPTH, FAULTS, SPACED, Pupil, needs, printed_by

from game.tools.tracer.request import Request
from game.tools.tracer.tracing import trace

PUPILS = [
    Pupil("c", "global"),
    Pupil("c", "argument", "object", "input"),
    Pupil("c", "pointers", "numbers", "file"),
    Pupil("c", "large", "numbers", "input"),
    Pupil("cpp", "global", "object", "file"),
    Pupil("cpp", "vector", "numbers", "input"),
    Pupil("cpp", "new"),
    Pupil("java", "argument", "numbers", "input"),
    Pupil("java", "field", "object"),
    Pupil("java", "large", "numbers", "file"),
]
EACH = [
    pytest.param(it, fault, marks=needs(it.language), id=str(it))
    for it, fault in zip(PUPILS, cycle(FAULTS), strict=False)
]


@pytest.mark.parametrize(("pupil", "fault"), EACH)
def test_a_shape_is_traced_unchanged_and_its_fault_is_found(checked, tmp_path, pupil, fault):
    (path := tmp_path / pupil.file).write_text(pupil.text())
    (tmp_path / "maze.txt").write_text(SPACED)
    traced = trace(Request(path, input=SPACED.encode()))
    assert "".join(text for _, text in traced.printed) == printed_by(path, SPACED)
    assert (len(traced.cells), traced.max_depth, traced.exits) == (CALLS, DEPTH, [(4, 6)])
    assert (len(traced.walls), len(traced.walls[0])) == (5, 7)

    options = "--input", tmp_path / "maze.txt"
    assert checked(pupil.file, pupil.text(), *options)["verdict"] == "pass"
    kinds = [it["kind"] for it in checked(pupil.file, pupil.text(fault), *options)["faults"]]
    assert fault in kinds
