"""Make a maze that shows a fault as small as it will go."""

from collections.abc import Callable

from game.tools.tracer.check.mazes import Plot, WallCells
from game.tools.tracer.results import Fault

_MOST_WORK = 200_000  # steps


def shrunk(
    plot: Plot,
    walls: WallCells,
    fault: Fault,
    attempt: Callable[[WallCells], tuple[Fault | None, int]],
) -> tuple[WallCells, Fault]:
    """Wall up cells, many at a time and then fewer, for as long as the fault still shows.

    `attempt` gives the fault that a maze shows, and the work that it took.
    """
    size = len(plot.free)
    work = 0
    while size and work < _MOST_WORK:
        before = walls
        cells = [cell for cell in plot.free if cell not in walls]
        for at in range(0, len(cells), size):
            if work < _MOST_WORK:
                same, cost = attempt(fewer := walls.union(cells[at : at + size]))
                work += cost
                if same and same.kind == fault.kind:
                    walls = fewer
                    fault = same
        size = 1 if size == 1 and walls != before else size // 2
    return walls, fault
