"""The camera for a maze with boxes. It frames one copy, and glides from one to another."""

import math
from collections import deque
from itertools import takewhile

from pygame import Rect

from game.maze import Maze, Place
from game.render.camera import View

_SURROUNDINGS = 1.3  # inside a box, this many times the copy is in view
_SETTLING_SECONDS = 0.22  # the view goes into a box once the ball has stayed there this long
_HURRIED_SECONDS = 0.9  # the same, for a search that moves too fast to follow
_EASING = 13  # a second
_LARGEST_ZOOM = 12

Boxes = tuple[int, ...]
Frame = tuple[float, ...]  # top, left, bottom and right, in the cells of the outermost maze


class Dive:
    """When moves come fast, it frames the copy that holds all the recent ones, so it is steady."""

    def __init__(self, maze: Maze, place: Place) -> None:
        self._maze, self._place, self._zoom = maze, place, 1.0
        self._recent: deque[tuple[float, Boxes]] = deque([(0.0, place.boxes)])
        self._seconds = 0.0
        self._frame = self._leader = self._wanted()

    @property
    def copy(self) -> Boxes:
        levels = zip(*(boxes for _, boxes in self._recent), strict=False)
        return tuple(level[0] for level in takewhile(lambda level: len(set(level)) == 1, levels))

    def update(self, seconds: float, place: Place, cuts: bool, is_hurried: bool = False) -> bool:
        """True while the view is moving, or is about to."""
        self._seconds, self._place = self._seconds + seconds, place
        self._recent.append((self._seconds, place.boxes))
        settling = _HURRIED_SECONDS if is_hurried else _SETTLING_SECONDS
        while self._recent[0][0] < self._seconds - settling:
            self._recent.popleft()
        wanted, before = self._wanted(), self._frame
        # The frame follows a leader, which follows the goal: that gives a gentle start.
        share = 1 if cuts else 1 - math.exp(-_EASING * seconds)
        self._leader = _towards(self._leader, wanted, share)
        self._frame = _towards(self._frame, self._leader, share)
        if (
            max(abs(a - b) for a, b in zip(self._frame, wanted, strict=True))
            < (wanted[2] - wanted[0]) / 1500
        ):
            self._frame = self._leader = wanted
        return self._frame != before or self.copy != place.boxes

    def zoom(self, change: int, anchor: tuple[int, int] | None = None) -> None:
        self._zoom = min(max(self._zoom * 1.4**change, 1), _LARGEST_ZOOM)

    def fit(self) -> None:
        self._zoom = 1

    def pan(self, right: float, down: float) -> None:
        """The view stays with the ball."""

    def look(self, area: Rect, covered: int = 0) -> View:
        """The view of the outermost maze, however little of it is on screen.

        The copy that it frames keeps clear of so many `covered` pixels at the right.
        """
        maze, (top, left, bottom, right) = self._maze, self._frame
        fitting = min((area.width - covered) / maze.cols, area.height / maze.rows)
        middle = min(area.centerx, area.right - covered - fitting * maze.cols / 2)
        size, height = fitting * maze.cols / (right - left), fitting * maze.rows / (bottom - top)
        x, y = middle - (left + right) / 2 * size, area.centery - (top + bottom) / 2 * height
        shown = range(maze.rows), range(maze.cols)
        return View(
            (area.x, area.y, area.width, area.height),
            size,
            round(x),
            round(y),
            *shown,
            height / size,
            self.copy,
        )

    def _wanted(self) -> Frame:
        maze, copy = self._maze, self.copy
        middle = maze.spot(Place((maze.rows - 1) / 2, (maze.cols - 1) / 2, copy))
        reach = (_SURROUNDINGS if copy else 1.04) / 2 / self._zoom
        down, across = reach * maze.rows * middle.height, reach * maze.cols * middle.width
        row, col, _, _ = maze.spot(self._place) if self._zoom > 1 else middle
        return row + 0.5 - down, col + 0.5 - across, row + 0.5 + down, col + 0.5 + across


def _towards(frame: Frame, goal: Frame, share: float) -> Frame:
    return tuple(now + (then - now) * share for now, then in zip(frame, goal, strict=True))
