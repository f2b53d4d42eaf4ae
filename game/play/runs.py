"""Where a run stops. It never makes a choice for the player."""

from game.maze import FLOOR, WALL, Blocked, Cell, Direction, Event, Maze, Move, Position

ENDS_A_LINE = Event.SLID | Event.WENT_IN | Event.CAME_OUT | Event.USED_PORTAL
_NOT_BLINDLY = ENDS_A_LINE | Event.CAUGHT
_LONGEST_BEND = 0.6  # of the width of a corridor
_SOLID = WALL, ord("@")


def run_on(maze: Maze, moves: list[Move]) -> Move | None:
    """Return the next move of a run: round the corners of a corridor, or straight across a room."""
    last = moves[-1]
    graph = maze.graph
    here = graph.cell(last.to)
    if maze.cells[here] != FLOOR or last.events & ENDS_A_LINE:
        return None
    onward = _only_way_on(maze, moves)
    if not isinstance(onward, Move) or onward.events & _NOT_BLINDLY:
        return None
    return None if chr(maze.cells[graph.cell(onward.to)]) in maze.rule_symbols else onward


def straight_on(maze: Maze, moves: list[Move]) -> Move | None:
    """Return the next move towards a cell that was clicked."""
    last = moves[-1]
    move = maze.graph.move(last.to, last.way)
    if last.events & ENDS_A_LINE or isinstance(move, Blocked) or Event.CAUGHT in move.events:
        return None
    return move


def round_a_bend(maze: Maze, position: Position, way: Direction) -> list[Move]:
    """Return the few moves aside after which a way is open again, with that move.

    A drawn corridor may slant or waver, and a key must still lead along it.
    """
    found: list[list[Move]] = []
    for side in (it for it in Direction if it not in (way, way.opposite)) if maze.ground else ():
        moves = list[Move]()
        here = position
        while len(moves) < _LONGEST_BEND * maze.corridor:
            if not isinstance(aside := maze.graph.move(here, side), Move):
                break
            moves = [*moves, aside]
            here = aside.to
            if here in maze.graph.exits:
                return moves
            if isinstance(onward := maze.graph.move(here, way), Move):
                found.append([*moves, onward])
                break
    return min(found, key=len, default=[])


def _only_way_on(maze: Maze, moves: list[Move]) -> Move | Blocked | None:
    """Return what lies ahead of a run, or None where the player has a choice to make."""
    last = moves[-1]
    graph = maze.graph
    here = graph.cell(last.to)
    ways = (way for way in Direction if way != last.way.opposite)
    ahead = {way: move for way in ways if (move := graph.move(last.to, way)) != Blocked.WALL}
    if not _is_in_a_room(maze, here):
        return ahead.popitem()[1] if len(ahead) == 1 else None
    has_just_come_in = len(moves) > 1 and not _is_in_a_room(maze, graph.cell(moves[-2].to))
    is_at_a_doorway = not all(_is_in_a_room(maze, maze.beside(here, way)) for way in ahead)
    return None if has_just_come_in or is_at_a_doorway else ahead.get(last.way)


def _is_in_a_room(maze: Maze, cell: Cell | None) -> bool:
    """Tell whether a cell is one of four open ones that form a square."""
    if cell is None:
        return False
    row, col = maze.row_col(cell)
    return any(
        all(
            maze.cells[r * maze.cols + c] not in _SOLID
            for r in (top, top + 1)
            for c in (left, left + 1)
        )
        for top in range(max(row - 1, 0), min(row + 1, maze.rows - 1))
        for left in range(max(col - 1, 0), min(col + 1, maze.cols - 1))
    )
