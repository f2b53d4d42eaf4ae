"""A scene is a list of layers, the lowest first. Each kind of picture is put together here."""

from collections.abc import Sequence

from game.editor.verdict import Verdict
from game.maze import Cell, Maze, Place, Position
from game.play.glide import Glide
from game.play.hint import Hint
from game.play.sight import Sight
from game.recording.leg import Leg
from game.recording.marks import route_marks
from game.recording.moment import Moment
from game.render.layers.ground import Darkness, Floor, Specks, Walls
from game.render.layers.layer import Layer
from game.render.layers.marks import HintDots, Marks, Yarn
from game.render.layers.things import Ball, Cursors, Items
from game.render.layers.tints import Counts, FarFlood, Flood, Heat
from game.render.shapes import Point

Scene = list[Layer]


def bare_scene(maze: Maze, sight: Sight | None = None, has_ball: bool = False) -> Scene:
    """It needs no graph, so it can show a draft that has no start."""
    scene = [*_ground(maze, sight), Items(maze, sight=sight)]
    if has_ball and b"S" in maze.cells:
        scene.append(Ball(Leg(0, (Place(*maze.row_col(maze.start)),))))
    return scene


def solved_scene(maze: Maze, route: Sequence[Position]) -> Scene:
    marks = Marks(maze, route_marks(maze.graph, route), route=route)
    return [*_ground(maze), marks, Items(maze), Ball(Leg.resting(maze.graph, route[0]))]


def walk_scene(maze: Maze, glide: Glide, hint: Hint, sight: Sight | None, nudge: Point) -> Scene:
    scene = _ground(maze, sight)
    scene.append(Marks(maze, glide.marks, leg=glide.leg))
    scene.append(Items(maze, maze.graph.keys_held(glide.leg.target), sight=sight))
    if hint.dots and hint.hinted:
        shown = memoryview(hint.hinted.positions)[hint.at : hint.shown_to + 1]
        scene.append(HintDots(maze, hint.dots, hint.hinted.numbers, hint.at + 2, shown))
    return [*scene, Ball(glide.leg, Yarn.PLAYER, nudge)]


def search_scene(
    maze: Maze, moment: Moment, flooded: int = 255, pointed: Cell | None = None
) -> Scene:
    graph, here = maze.graph, moment.leg.target
    yarn = Yarn.AT_EXIT if moment.is_at_exit else Yarn.SEARCH
    scene: Scene = [Floor(maze), Walls(maze)]
    if moment.reach:
        scene.insert(
            1, Flood(maze, moment.reach, flooded, here if moment.shows_distances else None)
        )
        scene.append(FarFlood(maze, moment.reach, flooded))
    if moment.visits:
        scene.append(Heat(maze, moment.visits))
    # A dead end blocks only the calls that hold the same keys.
    blocking = None if moment.is_last else graph.with_the_keys_of(here)
    scene.append(Marks(maze, moment.marks, yarn, moment.leg, blocking, moment.route))
    if moment.visits:
        scene.append(Counts(maze, moment.visits))
    start = None if moment.start is None else graph.place(moment.start)
    scene.append(Items(maze, graph.keys_held(here), start))
    scene.append(Ball(moment.leg, yarn if moment.depth else None))
    return scene if pointed is None else [*scene, Cursors(maze, [pointed])]


def editor_scene(maze: Maze, verdict: Verdict | None, cursor: Cell) -> Scene:
    scene: Scene = [Floor(maze, is_whole=True), Specks(), Walls(maze)]
    if verdict and verdict.reach:
        scene.insert(1, Flood(maze, verdict.reach))
        scene.append(FarFlood(maze, verdict.reach))
    if verdict and verdict.marks:
        scene.append(Marks(maze, verdict.marks, route=verdict.route))
    return [*scene, Items(maze), Cursors(maze, [cursor])]


def _ground(maze: Maze, sight: Sight | None = None) -> Scene:
    if sight:
        return [Floor(maze, is_lamplit=True), Walls(maze, sight), Darkness(maze, sight)]
    return [Floor(maze), Walls(maze)]
