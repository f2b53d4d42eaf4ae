"""What to tell a player whose move was blocked."""

from game.maze import Blocked, Direction, Maze, Position
from game.strings import Message


def why_blocked(maze: Maze, position: Position, way: Direction, cause: Blocked) -> Message | None:
    """Return the reason for a bump, or None if it is plain to see."""
    cell = maze.graph.cell(position)
    ahead = maze.beside(cell, way)
    if cause == Blocked.OVERFLOW:
        return Message("play.overflow", depth=maze.depth)
    if cause == Blocked.ACTOR:
        return Message("play.actor")
    if cause == Blocked.WALL and (cell, way) in maze.gates:
        is_in_a_box = bool(maze.graph.place(position).boxes)
        return Message("play.gate_walled" if is_in_a_box else "play.gate_to_nowhere")
    if cause != Blocked.LOCKED:
        return None
    if ahead is None or not maze.is_door(ahead) or maze.has_a_door_named_as_a_box:
        return Message("play.locked_door")
    door = chr(maze.cells[ahead])
    return Message("play.locked", door=door, key=door.lower())
