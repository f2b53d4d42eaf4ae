"""The kind of recording that suits each solver."""

from game.maze import Maze, Position
from game.recording.flooded import FloodedRecording
from game.recording.queued import QueueRecording
from game.recording.searched import SearchRecording
from game.solver import Plan
from game.solver.registry import Frontier


def recording_of(
    maze: Maze, start: Position, plan: Plan
) -> SearchRecording | FloodedRecording | QueueRecording:
    """Return the recording of a search that has not yet been made."""
    if plan.solver.frontier == Frontier.QUEUE:
        return QueueRecording(maze, start, plan)
    return (FloodedRecording if plan.solver.needs_flood else SearchRecording)(maze, start, plan)
