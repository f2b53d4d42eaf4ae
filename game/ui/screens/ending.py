"""The ending: the player's threads are laid again, and turn out to be the inside of a box."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from game.formats import Level
from game.maze import Direction, Maze, Place
from game.play.tapestry import Patch
from game.recording.leg import Leg
from game.render.camera import Camera
from game.render.canvas import SIMPLE_SCREEN, Canvas, Room, line_height
from game.render.layers.actors import Ball
from game.render.layers.thread import Strand
from game.render.scenes import Scene, figures, standing
from game.render.tapestry import Tapestry
from game.render.view import Copy
from game.strings import say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, Screen, Stage
from game.ui.widgets.bars import above_key_bar, draw_key_bar
from game.ui.widgets.board import Board

_SECONDS_A_PATCH, _PAUSE_SECONDS, _FADE_SECONDS, _PULL_SECONDS = 0.22, 1.2, 0.8, 4
_INSIDE, _OUTSIDE = Place(0, 0, (0,)), Place(0, 0)
_STEPS_INTO_THE_BOX = 4  # from the start
_MAZE = """
#####################
#.....#~~~~~~~#....E#
#.###.#~~#~~~~#.#####
#.#a#..~~~~~#~#.#...#
#.#.###.......#...#.#
#...#..@@@@@@@..###.#
###.#.#@@@@@@@#.#...#
#...#..@@@@@@@..#A###
#.###.#@@@@@@@#.#...#
#.#....@@@@@@@###.#.#
#.#.###.......#...#.#
#...#M#.##.##.#.###.#
###.###.#.S.#...#...#
#.......#.....#...#.#
##########.##########
"""


class EndingScreen(Screen):
    fills_the_window = True

    def __init__(
        self, stage: Stage, patches: list[Patch], go_home: Callable[[], None], is_still: bool
    ) -> None:
        super().__init__(stage)
        self._patches = patches
        self._go_home = go_home
        self._is_still = is_still
        self._pull_begins = len(patches) * _SECONDS_A_PATCH + _PAUSE_SECONDS
        self._seconds = self._pull_begins + _PULL_SECONDS if is_still else 0.0
        self._wide = _maze_of(_MAZE.split())
        self._tall = _maze_of(["".join(column) for column in zip(*_MAZE.split(), strict=True)])
        self._level = Level(self._wide, chapter="finale")
        self.board = Board(Camera(glide_seconds=_PULL_SECONDS))
        self._tapestry: tuple[object, Tapestry] | None = None
        self.update(0)

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.ENDING

    @property
    def rooms(self) -> Sequence[Room]:
        return SIMPLE_SCREEN

    @property
    def window_title(self) -> str:
        return say("ending.title")

    @property
    def level(self) -> Level:
        return self._level

    def do_home(self) -> None:
        self.stage.pop()
        self._go_home()

    def update(self, seconds: float) -> bool:
        was_inside = self._seconds < self._pull_begins
        self._seconds += seconds
        place = _INSIDE if self._seconds < self._pull_begins else _OUTSIDE
        return self.board.camera.update(seconds, place, self._is_still) or was_inside

    def draw(self, canvas: Canvas) -> None:
        margin = canvas.px(MARGIN)
        width = canvas.rect.width - 2 * margin
        font = canvas.title if canvas.room[0] < 600 else canvas.title._replace(size=canvas.px(32))
        tally = canvas.body.wrap(self._figures(), width, 2)
        thanks = canvas.small.wrap(say("ending.thanks"), width, 3)
        top = canvas.px(72) + len(tally) * line_height(canvas.body)
        bottom = above_key_bar(canvas) - len(thanks) * line_height(canvas.small) - canvas.px(4)
        area = Rect(margin, top, width, bottom - canvas.px(6) - top)
        self._draw_picture(canvas, area)
        theme = canvas.theme
        title = say("ending.title" if self._seconds < self._pull_begins else "ending.in_a_box")
        canvas.text(title, font, theme.accent, width, center=(area.centerx, canvas.px(36)))
        under_title = Rect(margin, canvas.px(62), width, 0)
        canvas.lines(tally, canvas.body, theme.text, under_title, centred=True)
        if self._seconds >= self._pull_begins + _PULL_SECONDS / 2:
            under_maze = Rect(margin, bottom, width, 0)
            canvas.lines(thanks, canvas.small, theme.quiet, under_maze, centred=True)
        self.buttons = draw_key_bar(canvas, self.bindings)

    @property
    def _laid(self) -> float:
        """How many levels have had their thread laid."""
        return min(self._seconds / _SECONDS_A_PATCH, len(self._patches))

    def _figures(self) -> str:
        records = [patch.record for patch in self._patches[: int(self._laid)] if patch.record]
        moves = sum(each.moves for each in records)
        stars = sum(each.stars for each in records)
        return say("ending.figures", levels=len(records), moves=moves, stars=stars)

    def _draw_picture(self, canvas: Canvas, area: Rect) -> None:
        """Draw the maze, hidden until the view pulls back, with the threads inside its box."""
        is_wide = area.width > area.height
        maze = self._wide if is_wide else self._tall
        scene = _scene(maze, Direction.UP if is_wide else Direction.LEFT)
        self.board.draw(canvas, area, maze, scene, _OUTSIDE, bleeds=True)
        if (shown := (self._seconds - self._pull_begins) / _FADE_SECONDS + 1) < 1:
            canvas.veil(1 - max(shown, 0))
        assert self.board.view is not None
        inside = self.board.view.copy_at(_INSIDE.boxes).rect(1, 1, maze.rows - 1, maze.cols - 1)
        picture = self._threads(canvas, area, maze)
        canvas.fill(inside, canvas.theme.background)
        canvas.surface.blit(pygame.transform.smoothscale(picture, inside.size), inside)

    def _threads(self, canvas: Canvas, area: Rect, maze: Maze) -> pygame.Surface:
        """Return the tapestry, about as large as it is before the view pulls back."""
        size = min(area.width / maze.cols, area.height / maze.rows)
        copy = Copy(-size, -size, size, size)
        inside = copy.rect(1, 1, maze.rows - 1, maze.cols - 1)
        if not self._tapestry or self._tapestry[0] != (inside, canvas.theme):
            gate, side = maze.gates[0]
            way_out = copy.edge(*maze.row_col(gate), side.opposite)
            tapestry = Tapestry(self._patches, inside, way_out, canvas.theme)
            self._tapestry = (inside, canvas.theme), tapestry
        picture = pygame.Surface(inside.size, pygame.SRCALPHA)
        picture.fill((*canvas.theme.background, 0))
        self._tapestry[1].draw(picture, self._laid)
        return picture


def _maze_of(lines: list[str]) -> Maze:
    rules = frozenset(["boxes", "ice", "minotaur"])
    return Maze(len(lines), len(lines[0]), "".join(lines).encode(), rules, depth=1)


def _scene(maze: Maze, way_in: Direction) -> Scene:
    """Return the maze, with a thread that comes out of its box to the ball."""
    graph = maze.graph
    walked = [graph.start]
    for way in [way_in] * _STEPS_INTO_THE_BOX + [way_in.opposite] * _STEPS_INTO_THE_BOX:
        walked.append(dict(graph.landings(walked[-1]))[way])
    leg = Leg.resting(graph, walked[-1])
    thread = Strand(walked[_STEPS_INTO_THE_BOX:])
    return [*standing(maze), thread, Ball(leg), *figures(maze, leg)]
