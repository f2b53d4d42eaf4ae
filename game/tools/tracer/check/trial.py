"""One run of a program on one maze, and what its log shows."""

from dataclasses import dataclass

from game.jobs import cached
from game.tools.tracer.check.mazes import Plot, WallCells
from game.tools.tracer.infer.cells import Visit, visits_of
from game.tools.tracer.infer.inference import Inference
from game.tools.tracer.log import Ending, Log, Planting, Recursion, Task

_STEPS_A_MAZE, _STEPS_A_CELL = 30_000, 60
_STEPS_TO_START = 300  # what a run costs before it has done anything
_TURNS_A_CELL = 4  # a search that follows a wall can rightly stand on a cell facing each way


@dataclass
class Trial:
    walls: WallCells
    log: Log
    search: Recursion | None  # None if it was not the search that was meant, on this maze
    visits: list[Visit]
    is_own: bool = False  # the maze is the program's, untouched

    @property
    def ending(self) -> Ending | None:
        """An error that ended the search counts even if something outside it caught it."""
        return (self.search and self.search.ending) or self.log.ending

    @cached
    def lines_run(self) -> set[int]:
        return set(self.search.lines if self.search else ())

    @cached
    def last(self) -> Visit:
        """The call in which the search ended badly."""
        assert self.search is not None
        number = self.search.failing_call
        by_number = {it.number: it for it in self.visits}
        while number not in by_number:
            number = self.search.calls[number].caller
        return by_number[number]


def plot_of(found: Inference) -> Plot:
    ground = found.ground
    unusable = frozenset(cell for cell in ground.cells if ground.at(cell) is None)
    own = found.wall_cells()
    return Plot(ground.rows, ground.cols, found.start, found.exits.cells, own, unusable)


def task_for(found: Inference, plot: Plot, walls: WallCells, seed: int | None) -> Task:
    """Ask for the same search on another maze, with limits that are counts and not seconds."""
    own = found.ground.table.values
    terrain = found.terrain
    free = set(plot.free)
    new = [list(row) for row in own]
    for row, col in plot.cells - plot.unusable:
        cell = row, col
        was_wall = (row, col) in plot.own
        if cell in walls and not was_wall:
            new[row][col] = terrain.walls[0]
        elif cell not in walls and (was_wall or cell in free):
            new[row][col] = terrain.floor or ""
    most_steps = _STEPS_A_MAZE + _STEPS_A_CELL * len(plot.cells)
    return Task(
        found.function,
        found.search.number,
        seed,
        most_steps=most_steps,
        most_other_lines=3 * (found.log.other_lines + most_steps),
        most_depth=_TURNS_A_CELL * len(plot.cells),
        planting=Planting(found.ground.name, own, new),
    )


def trial_of(found: Inference, walls: WallCells, log: Log) -> Trial:
    search = next((it for it in log.recursions if it.calls and log.is_planted), None)
    visits = visits_of(search, found.keys, found.start) if search else []
    is_meant = visits and visits[0].cell == found.start
    return Trial(walls, log, search, visits) if is_meant else Trial(walls, log, None, [])


def work_in(log: Log, plot: Plot) -> int:
    steps = sum(len(it.lines) for it in log.recursions)
    return steps + log.other_lines + len(plot.cells) + _STEPS_TO_START
