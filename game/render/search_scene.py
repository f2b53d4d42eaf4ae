"""A step of a search as a scene, for the window and for a GIF."""

from game.render.scene import Scene
from game.solver.marks import Leg
from game.solver.outcome import Outcome
from game.solver.replay import Replay
from game.solver.trace import ROUTE_FOUND


def search_scene(replay: Replay, outcome: Outcome | None, ball: Leg, flooded: int = 255) -> Scene:
    scene = Scene(
        replay.trace.maze,
        replay.marks,
        ball,
        keys_at=ball.target,
        start=replay.trace.start,
        is_search=True,
        is_route=replay.step >= 0 and replay.kind == ROUTE_FOUND,
        visits=replay.visits,
    )
    if outcome is None:
        return scene
    if is_at_end := replay.step == len(replay.history) - 1:
        scene.marks = outcome.marks or replay.marks
        scene.route, scene.all_layers = outcome.route, True
    if replay.trace.flood:
        scene.reach, scene.flooded, scene.shows_distances = outcome.reach, flooded, True
    elif is_at_end:
        scene.reach = outcome.reach
    return scene
