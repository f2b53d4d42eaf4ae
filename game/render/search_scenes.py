"""The scenes that show a search: a moment of a recording, and the editor's verdict."""

from game.editor.verdict import Verdict
from game.maze import Cell, Maze
from game.recording.moment import Moment
from game.render.layers.ground import Floor, Specks, Walls
from game.render.layers.marks import Marks, Yarn
from game.render.layers.things import Ball, Cursors, Items
from game.render.layers.tints import Counts, FarFlood, Flood, Heat
from game.render.scenes import Scene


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
