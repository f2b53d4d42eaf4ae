"""A scene is a list of layers, the lowest first. Each kind of picture is put together here."""

from collections.abc import Sequence

from game.maze import Direction, Event, Maze, Move, Place, Position
from game.play.glide import Glide
from game.play.hint import Hint
from game.play.sight import REMEMBERED, Sight
from game.recording.leg import Leg
from game.recording.marks import ROUTE, route_marks
from game.render.art.yarn import TIGHTENINGS
from game.render.layers.actors import Ball, Figure, Gleam
from game.render.layers.backdrop import Backdrop
from game.render.layers.dark import Darkness
from game.render.layers.floor import Floor
from game.render.layers.gates import Gates, Landing
from game.render.layers.hints import Stops, Trail
from game.render.layers.layer import Layer
from game.render.layers.marks import Marks
from game.render.layers.things import Items, Pin
from game.render.layers.thread import Strand, stitches
from game.render.layers.walls import Walls
from game.render.shapes import Point

Scene = list[Layer]

_LONGEST_STRAND, _LONGEST_GLEAM = 200, 2000  # positions
_TIGHTENING_SHARE = 0.25  # of the triumph at the exit


def standing(
    maze: Maze,
    sight: Sight | None = None,
    held: str = "",
    under: Sequence[Layer] = (),
    is_whole: bool = False,
) -> Scene:
    """Return the maze and the things in it, with some layers `under` the walls."""
    if maze.ground:
        return [Backdrop(maze.ground), *under, Items()]
    scene: Scene = [Floor(sight, is_whole), *under, Walls(sight, is_whole), Gates(sight)]
    scene += [Items(sight=sight), *([Items(True, held, sight)] if maze.keys else [])]
    return scene + ([Darkness(sight)] if sight else [])


def bare_scene(
    maze: Maze, sight: Sight | None = None, has_ball: bool = False, is_whole: bool = False
) -> Scene:
    """Return a maze as it is at the start.

    It needs no graph, so it can show a draft that has no start.
    """
    return standing(maze, sight, is_whole=is_whole) + at_the_start(maze, sight, has_ball)


def at_the_start(maze: Maze, sight: Sight | None = None, has_ball: bool = False) -> Scene:
    starts = [Place(*maze.row_col(cell)) for cell in maze.find("S")][:1]
    leg = Leg(0, tuple(starts) or (Place(0, 0),), tuple(maze.actors()))
    ends: Scene = [Ball(leg) if has_ball else Pin(place) for place in starts]
    return ends + figures(maze, leg, sight)


def solved_scene(maze: Maze, route: Sequence[Position]) -> Scene:
    leg = Leg.resting(maze.graph, route[0])
    return [*standing(maze), *route_layers(maze, route, leg), Ball(leg), *figures(maze, leg)]


def is_strand(maze: Maze, positions: int) -> bool:
    """Tell whether a thread so long is drawn move by move, and not from the marks on screen."""
    graph = maze.graph
    return graph.has_actors or (graph.has_long_moves and positions <= _LONGEST_STRAND)


def route_layers(
    maze: Maze, route: Sequence[Position], leg: Leg, marks: bytearray | None = None
) -> Scene:
    if is_strand(maze, len(route)):
        return [Strand(route[-_LONGEST_STRAND:], ROUTE)]
    return [Marks(marks or route_marks(maze.graph, route), leg, route=route)]


def walk_scene(
    maze: Maze,
    glide: Glide,
    hint: Scene,
    sight: Sight | None = None,
    nudge: Point = (0, 0),
    catch: float = 0,
    triumph: float | None = None,
) -> Scene:
    """Return a maze with the player's ball and thread.

    `catch` and `triumph` are how far those scenes have gone, from 0 to 1.
    """
    leg = glide.leg
    graph = maze.graph
    thread = glide.thread
    scene = standing(maze, sight, graph.keys_held(leg.reached))
    tightness = min(round(TIGHTENINGS * (triumph or 0) / _TIGHTENING_SHARE), TIGHTENINGS)
    if is_strand(maze, len(thread)):
        laid = thread[-_LONGEST_STRAND : len(thread) - leg.is_laying]
        scene.append(Strand(laid, tightness=tightness))
    else:
        scene.append(Marks(glide.marks, leg, tightness=tightness))
    scene += [Pin(graph.place(thread[0])), *hint[:1]]
    if triumph is not None and triumph < 1:
        last = thread[-_LONGEST_GLEAM:]
        places = [it.place for _, it in stitches(list(map(graph.move_between, last, last[1:])))]
        scene.append(Gleam(places, triumph))
    return scene + ball_and_figures(maze, Ball(leg, True, nudge=nudge), catch, sight) + hint[1:]


def hint_layers(hint: Hint, is_still: bool) -> Scene:
    """Return a hint to follow: its trail, which lies under the ball, and its stops."""
    return [Trail(hint), Stops(hint, is_still)] if hint.is_shown else []


def landings(maze: Maze, position: Position) -> Scene:
    """Return a ring beyond each gate that the next step could pass, or on a portal's twin there."""
    rings: Scene = []
    for way in Direction if maze.boxes else ():
        if isinstance(move := maze.graph.move(position, way), Move):
            here, there, *further = move.path
            is_a_portal = Event.USED_PORTAL in move.events and len(further) == 1
            if here.boxes != there.boxes:
                rings.append(Landing(further[0] if is_a_portal else there))
    return rings


def comparison(hint: Hint | None) -> Scene:
    """Return a route to set beside another."""
    return [Trail(hint, fades=False)] if hint and hint.is_shown else []


def ball_and_figures(maze: Maze, ball: Ball, catch: float = 1, sight: Sight | None = None) -> Scene:
    leg = ball.leg
    if leg.is_caught and leg.share >= 1:
        return [Figure(actor, leg, catch) for actor in leg.actors]
    return [ball, *figures(maze, leg, sight)]


def figures(maze: Maze, leg: Leg, sight: Sight | None = None) -> Scene:
    def is_seen(place: Place) -> bool:
        return not sight or sight.brightness[int(place.row * maze.cols + place.col)] > REMEMBERED

    return [Figure(it, leg) for it in leg.actors if is_seen(leg.stride(it)[1].there)]
