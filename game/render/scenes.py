"""A scene is a list of layers, the lowest first. Each kind of picture is put together here."""

from collections.abc import Sequence

from game.maze import Maze, Place, Position
from game.play.glide import Glide
from game.play.hint import Hint
from game.play.sight import Sight
from game.recording.leg import Leg
from game.recording.marks import route_marks
from game.render.layers.ground import Darkness, Floor, Walls
from game.render.layers.layer import Layer
from game.render.layers.marks import HintDots, Marks, Yarn
from game.render.layers.things import Ball, Items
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


def _ground(maze: Maze, sight: Sight | None = None) -> Scene:
    if sight:
        return [Floor(maze, is_lamplit=True), Walls(maze, sight), Darkness(maze, sight)]
    return [Floor(maze), Walls(maze)]
