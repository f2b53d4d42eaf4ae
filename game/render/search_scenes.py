"""The scenes that show a search: a moment of a recording, and the editor's verdict."""

import math

from game.editor.verdict import Verdict
from game.maze import Cell, Maze
from game.play.hint import Hint
from game.recording.moment import Moment, Tracing
from game.render.layers.ground import Floor, Tiles, Walls
from game.render.layers.marks import Yarn
from game.render.layers.nested import NestedCursor, NestedTints
from game.render.layers.things import Ball, Cursors, Minotaur
from game.render.layers.tints import Counts, FarFlood, Flood, Heat
from game.render.layers.traced import Ends, OwnMarks, Stack, Values
from game.render.scenes import Scene, actors, bare_scene, hinted, standing, thread


def search_scene(
    maze: Maze,
    moment: Moment,
    pointed: Cell | None = None,
    hint: Hint | None = None,
) -> Scene:
    if moment.tracing:
        return _traced_scene(maze, moment, moment.tracing, pointed)
    graph, here = maze.graph, moment.leg.target
    yarn = Yarn.AT_EXIT if moment.is_at_exit else Yarn.SEARCH
    # A dead end blocks only the calls that hold the same keys.
    blocking = None if moment.is_last else graph.with_the_keys_of(here)
    under: Scene = []
    over = [thread(maze, moment.marks, yarn, moment.leg, blocking, moment.route)]
    if moment.reach and maze.boxes:
        most = math.inf if moment.ring is None else moment.ring + 1
        under.append(NestedTints(maze, moment.reach.rings, True, most))
    elif moment.reach:
        flooded = 255 if moment.ring is None else moment.reach.shade_of(moment.ring)
        under.append(Flood(maze, moment.reach, flooded, here if moment.shows_distances else None))
        over.insert(0, FarFlood(maze, moment.reach, flooded))
    if moment.visits and maze.boxes:
        under.append(NestedTints(maze, moment.visits, False))
    elif moment.visits:
        over[-1:] = Heat(maze, moment.visits), over[-1], Counts(maze, moment.visits)
    start = None if moment.start is None else graph.place(moment.start)
    scene = standing(maze, None, graph.keys_held(here), start, under, over)
    scene += hinted(maze, hint) + actors(maze, moment.leg, yarn if moment.depth else None)
    if pointed is not None:
        scene.append(NestedCursor(maze, pointed) if maze.boxes else Cursors(maze, [pointed]))
    return scene


def _traced_scene(maze: Maze, moment: Moment, tracing: Tracing, pointed: Cell | None) -> Scene:
    leg = moment.leg
    is_going_back = len(tracing.stack) < 2 or leg.path[0][:2] != tracing.stack[-2]
    return [
        Floor(maze, is_whole=True),
        Tiles(maze, is_whole=True),
        Walls(maze, are_blocks=True),
        OwnMarks(maze, tracing),
        Ends(tracing.start, tracing.exits),
        Stack(maze, tracing, leg.place, is_going_back, moment.is_at_exit),
        Ball(leg, girth=0.56),
        Values(maze, tracing),
        Cursors(maze, [] if pointed is None else [pointed]),
    ]


def editor_scene(maze: Maze, verdict: Verdict | None, cursor: Cell) -> Scene:
    under: Scene = []
    over: Scene = []
    if verdict and verdict.reach and maze.boxes:
        under.append(NestedTints(maze, verdict.reach.rings, True))
    elif verdict and verdict.reach:
        under.append(Flood(maze, verdict.reach))
        over.append(FarFlood(maze, verdict.reach))
    if verdict and verdict.marks:
        over.append(thread(maze, verdict.marks, route=verdict.route))
    scene = standing(maze, under=under, over=over)
    if not maze.boxes:
        scene[:2] = Floor(maze, is_whole=True), Tiles(maze, is_whole=True)
    scene += [layer for layer in bare_scene(maze) if isinstance(layer, Minotaur)]
    blamed = [] if verdict is None or verdict.blamed is None else [verdict.blamed]
    return [*scene, Cursors(maze, blamed, is_blame=True), Cursors(maze, [cursor])]
