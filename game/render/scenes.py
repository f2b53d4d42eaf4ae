"""A scene is a list of layers, the lowest first. Each kind of picture is put together here."""

from collections.abc import Container, Sequence

from game.maze import Cell, Maze, Place, Position
from game.play.glide import Glide
from game.play.hint import Hint
from game.play.sight import REMEMBERED, Sight
from game.recording.leg import Hop, Leg
from game.recording.marks import route_marks
from game.render.layers.copies import Copies
from game.render.layers.ground import Darkness, Floor, Tiles, Walls
from game.render.layers.hints import HintMarks
from game.render.layers.layer import Layer
from game.render.layers.marks import Marks, Yarn
from game.render.layers.nested import NestedBall, NestedHint, NestedMarks
from game.render.layers.things import Ball, Items, Minotaur
from game.render.shapes import Point

Scene = list[Layer]


def bare_scene(maze: Maze, sight: Sight | None = None, has_ball: bool = False) -> Scene:
    """It needs no graph, so it can show a draft that has no start."""
    scene = standing(maze, sight)
    if "minotaur" in maze.rules:
        places = [Place(*maze.row_col(cell)) for cell in maze.find("M") if is_seen(cell, sight)]
        scene += [Minotaur(Hop(place, place, 0)) for place in places]
    if has_ball and b"S" in maze.cells:
        scene += actors(maze, Leg(0, (Place(*maze.row_col(maze.start)),)))
    return scene


def solved_scene(maze: Maze, route: Sequence[Position]) -> Scene:
    marks = thread(maze, route_marks(maze.graph, route), route=route)
    return [*standing(maze, over=[marks]), *actors(maze, Leg.resting(maze.graph, route[0]))]


def walk_scene(
    maze: Maze, glide: Glide, hint: Hint, sight: Sight | None, nudge: Point, catch: float
) -> Scene:
    leg = glide.leg
    held = maze.graph.keys_held(leg.target)
    scene = standing(maze, sight, held, over=[thread(maze, glide.marks, leg=leg)])
    return scene + hinted(maze, hint) + actors(maze, leg, Yarn.PLAYER, nudge, catch, sight)


def hinted(maze: Maze, hint: Hint | None) -> Scene:
    if not (hint and hint.dots and hint.hinted):
        return []
    return [NestedHint(maze, hint) if maze.boxes else HintMarks(maze, hint)]


def standing(
    maze: Maze,
    sight: Sight | None = None,
    held: str = "",
    start: Place | None = None,
    under: Sequence[Layer] = (),
    over: Sequence[Layer] = (),
) -> Scene:
    """The maze and the things in it, with some layers under the walls and some over them."""
    if maze.boxes:
        return [Copies(maze, held, sight), *under, *over]
    scene: Scene = [Floor(maze, is_lamplit=sight is not None), Tiles(maze, sight)]
    scene += [*under, Walls(maze, sight)]
    if sight:
        scene.append(Darkness(maze, sight))
    return [*scene, *over, Items(maze, held, start, sight)]


def thread(
    maze: Maze,
    marks: bytearray,
    yarn: Yarn = Yarn.PLAYER,
    leg: Leg | None = None,
    blocking: Container[Position] | None = None,
    route: Sequence[Position] = (),
) -> Layer:
    if maze.boxes:
        return NestedMarks(maze, marks, yarn, leg, blocking)
    return Marks(maze, marks, yarn, leg, blocking, route)


def actors(
    maze: Maze,
    leg: Leg,
    yarn: Yarn | None = None,
    nudge: Point = (0, 0),
    catch: float = 1,
    sight: Sight | None = None,
) -> Scene:
    """The ball, and the Minotaur if there is one. `catch` is how far a catching has gone."""
    if maze.boxes:
        return [NestedBall(maze, leg, yarn, nudge)]
    ball = Ball(leg, yarn, nudge, 0.7) if maze.rules else Ball(leg, yarn, nudge)
    if (hop := leg.minotaur) is None:
        return [ball]
    if leg.is_caught and leg.share >= 1:
        return [Minotaur(hop, catch)]
    is_lit = is_seen(int(hop.there.row * maze.cols + hop.there.col), sight)
    return [ball, Minotaur(hop, is_still=leg.is_back)] if is_lit else [ball]


def is_seen(cell: Cell, sight: Sight | None) -> bool:
    return sight is None or sight.brightness[cell] > REMEMBERED
