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
    counts, start, went_on = ground.counts, visits[0].cell, gone_on_from(visits)
    on = Counter(map(ground.at, went_on - {start} or went_on))
    off = Counter(
        map(ground.at, {near for it in went_on | {start} for near in beside(it)} - went_on)
    )
    ends = {ground.at(cell) for cell in [start, *exits]}
    usual = [value for value, count in counts.most_common() if count > 1 or value not in ends]
    passed = sorted((it for it in usual if on[it]), key=lambda it: -on[it] / (on[it] + off[it]))
    if asked is not None:
        if not (named := [value for value in counts if asked in (value, unquoted(value))]):
            raise Refusal("read.no_such_wall", wall=asked)
        others = [value for value in [*passed, *usual, *counts] if value not in named]
        return Terrain(tuple(named), others[0] if others else None, True)
    like_start = [it for it in usual if it == ground.at(start)]
    unblamed = sorted(usual, key=lambda it: (it == _HASH, off[it] > 0))
    floor = (passed or like_start or unblamed or [*counts])[0]
    never = [value for value in usual if not on[value] and value != floor]
    never = sorted([it for it in never if it not in ends] or never, key=lambda it: -off[it])
    if never:
        # A value that touches no floor, such as the corner of a frame, bars no way.
        opened = [cell for cell in ground.cells if ground.at(cell) in (floor, *passed)]
        touching = {ground.at(near) for cell in opened for near in beside(cell)}
        unmet = [it for it in never[1:] if not off[it] and it in touching]
        walls = tuple(it for it in never if it not in unmet)
        return Terrain(walls, floor, off[never[0]] > 0 and bool(passed), tuple(unmet))
    if not (others := [value for value in usual if value != floor]):
        return Terrain((), floor, False)
    return _despite_trespass(ground, [floor, *others], on, off)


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
