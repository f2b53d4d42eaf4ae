"""Which values are walls: those at which the program was seen to stop."""

from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from game.strings import Refusal
from game.tools.tracer.infer.cells import Visit, gone_on_from
from game.tools.tracer.infer.grid import SearchedGrid, beside
from game.tools.tracer.log import RowCol
from game.tools.tracer.values import unquoted

_HASH = "'#'"


class Terrain(NamedTuple):
    walls: tuple[str, ...]  # the usual one first
    floor: str | None
    is_sure: bool
    unmet: tuple[str, ...] = ()  # which the search never came to, so they could be either


def find_terrain(
    ground: SearchedGrid, visits: list[Visit], exits: Collection[RowCol], asked: str | None
) -> Terrain:
    """Decide which values are walls and which is floor. `asked` is the value of `--wall`."""
    start = visits[0].cell
    went_on = gone_on_from(visits)
    stopped_at = {near for cell in went_on | {start} for near in beside(cell)} - went_on
    on = Counter(map(ground.at, went_on - {start} or went_on))
    off = Counter(map(ground.at, stopped_at))
    ends = {ground.at(cell) for cell in [start, *exits]}
    usual = [it for it, count in ground.counts.most_common() if count > 1 or it not in ends]
    passed = sorted((it for it in usual if on[it]), key=lambda it: -on[it] / (on[it] + off[it]))
    if asked is not None:
        return _as_asked(ground, asked, [*passed, *usual])
    floor = passed[0] if passed else _floor_of_no_search(ground, start, usual, off)
    if never := [value for value in usual if not on[value] and value != floor]:
        return _by_refusals(
            ground, [it for it in never if it not in ends] or never, floor, passed, off
        )
    if not (others := [value for value in usual if value != floor]):
        return Terrain((), floor, False)
    return _despite_trespass(ground, [floor, *others], on, off)


def _as_asked(ground: SearchedGrid, asked: str, likely_floors: list[str]) -> Terrain:
    if not (named := [value for value in ground.counts if asked in (value, unquoted(value))]):
        raise Refusal("read.no_such_wall", wall=asked)
    others = [value for value in [*likely_floors, *ground.counts] if value not in named]
    return Terrain(tuple(named), others[0] if others else None, True)


def _floor_of_no_search(
    ground: SearchedGrid, start: RowCol, usual: list[str], off: Counter[str | None]
) -> str:
    """Return the likeliest floor where the search went on from no usual value."""
    like_start = [value for value in usual if value == ground.at(start)]
    unblamed = sorted(usual, key=lambda value: (value == _HASH, off[value] > 0))
    return (like_start or unblamed or [*ground.counts])[0]


def _by_refusals(
    ground: SearchedGrid, never: list[str], floor: str, passed: list[str], off: Counter[str | None]
) -> Terrain:
    """Take for walls the values that the search never went on from."""
    never = sorted(never, key=lambda value: -off[value])
    # A value that touches no floor, such as the corner of a frame, bars no way.
    opened = [cell for cell in ground.cells if ground.at(cell) in (floor, *passed)]
    touching = {ground.at(near) for cell in opened for near in beside(cell)}
    unmet = [value for value in never[1:] if not off[value] and value in touching]
    walls = tuple(value for value in never if value not in unmet)
    return Terrain(walls, floor, off[never[0]] > 0 and bool(passed), tuple(unmet))


def _despite_trespass(
    ground: SearchedGrid, values: list[str], on: Counter[str | None], off: Counter[str | None]
) -> Terrain:
    """The search goes on from every value, so either it walks through walls or it has none."""
    border = Counter(map(ground.at, ground.border()))
    frame, count = border.most_common(1)[0]
    is_framed = count >= border.total() - 2 and min(ground.rows, ground.cols) > 3
    wall = _HASH if _HASH in values else frame if is_framed and frame else values[1]
    floor = next(value for value in values if value != wall)
    is_mostly_refused = off[wall] >= max(3, 2 * on[wall]) and on[floor] > 2 * off[floor]
    return Terrain((wall,), floor, wall == _HASH or is_framed or is_mostly_refused)
