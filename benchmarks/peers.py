"""A level file solved by another library: `python -m benchmarks.peers NAME FILE`."""

import sys
from pathlib import Path


def _ends(lines: list[str]) -> list[tuple[int, int]]:
    return [divmod("".join(lines).index(symbol), len(lines[0])) for symbol in "SE"]


def with_pathfinding(lines: list[str]) -> int:
    from pathfinding.core.grid import Grid
    from pathfinding.finder.breadth_first import BreadthFirstFinder

    grid = Grid(matrix=[[symbol != "#" for symbol in line] for line in lines])
    start, end = (grid.node(col, row) for row, col in _ends(lines))
    return len(BreadthFirstFinder().find_path(start, end, grid)[0]) - 1


def with_networkx(lines: list[str]) -> int:
    import networkx

    cells = {
        (r, c) for r, line in enumerate(lines) for c, symbol in enumerate(line) if symbol != "#"
    }
    joins = (((r, c), near) for r, c in cells for near in ((r + 1, c), (r, c + 1)) if near in cells)
    graph = networkx.Graph()
    graph.add_edges_from(joins)
    return len(networkx.shortest_path(graph, *_ends(lines))) - 1


def with_tcod(lines: list[str]) -> int:
    import numpy
    import tcod.path

    cells = numpy.frombuffer("".join(lines).encode(), numpy.uint8).reshape(len(lines), -1)
    graph = tcod.path.SimpleGraph(
        cost=(cells != ord("#")).astype(numpy.int8), cardinal=1, diagonal=0
    )
    finder, (start, end) = tcod.path.Pathfinder(graph), _ends(lines)
    finder.add_root(start)
    return len(finder.path_to(end)) - 1


if __name__ == "__main__":
    solve = {"pathfinding": with_pathfinding, "networkx": with_networkx}[sys.argv[1]]
    print(solve(Path(sys.argv[2]).read_text().split()))
