"""The scenes that show a search: a moment of a recording, and the editor's verdict."""

from game.editor.verdict import Verdict
from game.maze import Cell, Maze
from game.play.hint import Hint
from game.play.route_walk import ShownRoute
from game.recording.leg import Leg
from game.recording.moment import Moment
from game.render.layers.actors import Ball
from game.render.layers.layer import Layer
from game.render.layers.marks import Marks
from game.render.layers.things import Cursors, Pin
from game.render.layers.thread import Strand
from game.render.layers.tints import Counts, FarFlood, FloodTint, Heat
from game.render.scenes import (
    Scene,
    at_the_start,
    ball_and_figures,
    comparison,
    is_strand,
    route_layers,
    standing,
)

_NEWEST_MOVES = 14


def search_scene(
    maze: Maze,
    moment: Moment,
    hint: Hint | None = None,
    is_plain: bool = False,
) -> Scene:
    """Return a moment of a search.

    If it `is_plain`, the thread shows only what was laid with the keys that are held now.
    """
    graph = maze.graph
    leg = moment.leg
    # A dead end blocks only the calls that hold the same keys.
    blocking = None if moment.is_last else graph.with_the_keys_of(leg.target)
    under: Scene = []
    over: Scene = [
        Marks(moment.marks, leg, moment.is_at_exit, blocking, moment.route, is_pruned=is_plain)
    ]
    if graph.has_actors and moment.route:
        over = route_layers(maze, moment.route, leg)
    elif graph.has_actors:
        laid = moment.newest[: len(moment.newest) - leg.is_laying]
        over.append(
            Strand(laid, is_at_exit=moment.is_at_exit, fades=moment.depth > len(moment.newest))
        )
    elif maze.boxes and moment.newest and not moment.route:  # a move may begin out of view
        laid = moment.newest[: len(moment.newest) - leg.is_laying]
        over.append(Strand(laid, is_at_exit=moment.is_at_exit))
    if moment.reach:
        numbered_for = leg.target if moment.shows_distances else None
        under.append(FloodTint(moment.reach, moment.ring, numbered_for))
        over.insert(0, FarFlood(moment.reach, moment.ring))
    if moment.visits:
        over = [Heat(moment.visits, leg.target), *over, Counts(moment.visits, leg.target)]
    if moment.start is not None:
        over.append(Pin(graph.place(moment.start)))
    ball = Ball(leg, moment.depth > 0, moment.is_at_exit)
    scene = standing(maze, None, graph.keys_held(leg.reached), under) + over + comparison(hint)
    return scene + ball_and_figures(maze, ball)


def route_scene(maze: Maze, walk: ShownRoute) -> Scene:
    graph = maze.graph
    leg = walk.leg
    thread: Layer = Marks(walk.marks, leg)
    if is_strand(maze, walk.done):
        first = max(walk.done - _NEWEST_MOVES, 0) if graph.has_actors else 0
        laid = walk.route[first : walk.done + 1 - leg.is_laying]
        thread = Strand(laid, fades=first > 0)
    scene = [
        *standing(maze, None, graph.keys_held(leg.reached)),
        thread,
        Pin(graph.place(walk.route[0])),
    ]
    return scene + ball_and_figures(maze, Ball(leg, True))


def editor_scene(maze: Maze, verdict: Verdict | None, cursor: Cell) -> Scene:
    reach = verdict.reach if verdict else None
    scene = standing(maze, under=[FloodTint(reach)] if reach else [], is_whole=True)
    scene += [FarFlood(reach)] if reach else []
    if verdict and verdict.marks:
        scene += route_layers(
            maze, verdict.route, Leg.resting(maze.graph, verdict.route[0]), verdict.marks
        )
    blamed = [] if verdict is None or verdict.blamed is None else [verdict.blamed]
    return [*scene, *at_the_start(maze), Cursors(blamed, is_blame=True), Cursors([cursor])]
