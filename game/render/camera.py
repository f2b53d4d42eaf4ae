"""Which part of a maze is on screen, and how large. It frames one copy, and glides to another."""

from collections import deque
from itertools import takewhile

from pygame import Rect

from game.maze import Boxes, Maze, Place
from game.render.band import band_of
from game.render.shapes import Point
from game.render.view import Copy, View

_ZOOMS = (1, 2, 3, 4, 6, 8, 11, 14, 18, 24, 32, 42, 56, 72, 96, 128)
_FREE_ROAM = 0.16  # of the view, either side of its middle, before it scrolls
_SHARE_OF_INNER = 0.93  # of the view, so that the cells outside a copy's gates show too
_SETTLING_SECONDS = 0.22  # the view goes into a box once the ball has stayed there this long
_HURRIED_SECONDS = 0.9  # the same, for a search that moves too fast to follow
_GLIDE_SECONDS = 0.6


class Camera:
    def __init__(
        self,
        readable: float = 0,
        margin: int | None = None,
        light: int | None = None,
        glide_seconds: float = _GLIDE_SECONDS,
    ) -> None:
        """Make a camera that scrolls if cells would be smaller than `readable`.

        With a `margin`, the whole grid is framed, with so many cells round it. With `light`, the
        camera comes as close as keeps all the lamplight in view.
        """
        self.focus = Copy()  # as it was last seen
        self._readable = readable
        self._margin = margin
        self._light = light
        self._glide_seconds = glide_seconds
        self._zoom: float | None = None  # pixels a cell, once the user has chosen; 0 to fit
        self._middle: Point | None = None  # row and column, counted from the copy's corner
        self._followed: object = None
        self._area = Rect(0, 0, 1, 1)
        self._seconds = 0.0
        self._recent: deque[tuple[float, Boxes]] = deque()  # where the ball has been
        self._boxes: Boxes | None = None  # of the copy that it frames
        self._left: Copy | None = None  # how things were on screen when a glide began
        self._glided = 1.0

    def update(self, seconds: float, place: Place, cuts: bool, is_hurried: bool = False) -> bool:
        """Frame the copy that holds all the recent moves. Tell whether the view is on the move."""
        self._seconds += seconds
        self._recent.append((self._seconds, place.boxes))
        settling = _HURRIED_SECONDS if is_hurried else _SETTLING_SECONDS
        while self._recent[0][0] < self._seconds - settling:
            self._recent.popleft()
        levels = zip(*(boxes for _, boxes in self._recent), strict=False)
        boxes = tuple(level[0] for level in takewhile(lambda it: len(set(it)) == 1, levels))
        was_moving = self._glided < 1 or boxes != self._boxes
        if boxes != self._boxes:
            has_been_seen = self._boxes is not None and bool(self.focus.rows)
            self._left = self.focus
            self._glided = 0 if has_been_seen else 1
            self._boxes = boxes
            self._middle = None
            self._followed = None
        self._glided = 1 if cuts else min(1, self._glided + seconds / self._glide_seconds)
        return was_moving or boxes != place.boxes

    def look(
        self,
        maze: Maze,
        area: Rect,
        scale: float = 1,
        ball: Place | None = None,
        bleed: Rect | None = None,
    ) -> View:
        """Frame the maze in `area`, and let it run on over `bleed`.

        The view goes to the ball whenever that moves, and is free to be dragged in between.
        """
        boxes = self._boxes or ()
        trim = self._trim(maze)
        size, fitting = self._size(maze, area, scale, trim, boxes)
        seen = _seen_from(maze, boxes, ball) if ball else None
        follow = seen if (seen, area) != self._followed else None
        self._followed = seen, area.copy()
        self._area = area.copy()
        is_lamplit = bool(self._light) and self._zoom is None and size > fitting
        if is_lamplit and seen:
            self._middle = seen[0] + 0.5, seen[1] + 0.5
        else:
            self._middle = self._scrolled_middle(maze, area, size, trim, follow)
        x = round(area.left + area.width / 2 - self._middle[1] * size)
        y = round(area.top + area.height / 2 - self._middle[0] * size)
        shown = bleed or area
        view = View(
            maze,
            area=(*shown.topleft, *shown.size),
            focus=Copy(x, y, size, size, boxes),
            shows_all=size <= fitting,
            usual_size=size,
            framed=(*area.topleft, *area.size),
        )
        if maze.boxes and view.shows_all:
            resting = self._resting(maze, area, scale, ()), self._resting(maze, area, scale, (0,))
            view = view._replace(resting=resting, heading_for=self._next_copy(view, ball))
        view = self._on_its_way(view)
        self.focus = view.focus.seen_in(maze, area)
        return view

    def has_settled_on(self, boxes: Boxes) -> bool:
        return self._glided >= 1 and boxes == (self._boxes or ())

    def fit(self) -> None:
        self._zoom = 0

    def zoom(self, change: int, anchor: tuple[int, int] | None = None) -> None:
        """Go one notch in or out. What is under `anchor` stays under it, or else the ball does."""
        old = self.focus.size
        if change > 0:
            self._zoom = next((size for size in _ZOOMS if size > 1.1 * old), _ZOOMS[-1])
        else:
            self._zoom = next((size for size in reversed(_ZOOMS) if size < old), 0)
        if anchor is None:
            self._middle = self._followed = None
        elif self._zoom:
            share = 1 - old / self._zoom
            x, y = self._area.center
            self.pan((x - anchor[0]) * share, (y - anchor[1]) * share)
        self.focus = self.focus._replace(width=self._zoom or old, height=self._zoom or old)

    def pan(self, right: float, down: float) -> None:
        """Drag the maze by so many pixels."""
        if self._middle:
            row, col = self._middle
            self._middle = row - down / self.focus.size, col - right / self.focus.size

    def _trim(self, maze: Maze) -> float:
        """Return how many cells are left out at each edge. A margin is less than none."""
        if self._margin is not None:
            return -self._margin
        band = band_of(maze)
        return band.trim if band else 0

    def _scrolled_middle(
        self, maze: Maze, area: Rect, size: float, trim: float, follow: Point | None
    ) -> Point:
        """Return the middle of the view, moved only as far as keeps `follow` well inside it."""
        row, col = self._middle or follow or (maze.rows / 2, maze.cols / 2)
        return (
            _middle(area.height / size, maze.rows, trim, row, follow and follow[0]),
            _middle(area.width / size, maze.cols, trim, col, follow and follow[1]),
        )

    def _resting(self, maze: Maze, area: Rect, scale: float, boxes: Boxes) -> Copy:
        """Return where a copy that fits the view is, once the camera has settled on it."""
        size, _ = self._size(maze, area, scale, self._trim(maze), boxes)
        x = round(area.left + area.width / 2 - maze.cols / 2 * size)
        return Copy(x, round(area.top + area.height / 2 - maze.rows / 2 * size), size, size)

    def _next_copy(self, view: View, ball: Place | None) -> Boxes | None:
        """Return the copy that the camera is gliding to, or else the next one towards the ball."""
        boxes = view.focus.boxes
        if self._glided < 1:
            return boxes
        if not ball or ball.boxes == boxes:
            return None
        is_further_in = ball.boxes[: len(boxes)] == boxes
        return ball.boxes[: len(boxes) + 1] if is_further_in else boxes[:-1]

    def _on_its_way(self, view: View) -> View:
        """Return a view as far as the glide to it has got."""
        if self._glided >= 1 or not self._left:
            return view
        before = view._replace(focus=self._left).copy_at(view.focus.boxes)
        return view._replace(focus=_between(before, view.focus, self._glided), is_zooming=True)

    def _size(
        self, maze: Maze, area: Rect, scale: float, trim: float, boxes: Boxes
    ) -> tuple[float, float]:
        """Return the size of a cell, and the size at which the whole copy fits."""
        rows, cols = maze.rows - 2 * trim, maze.cols - 2 * trim
        fitting = min(area.width / cols, area.height / rows, max(64, area.height / 5.5))
        fitting *= _SHARE_OF_INNER if boxes else 1
        fitting = int(fitting) if fitting >= 3 and not maze.ground else fitting
        if self._zoom is not None:
            return max(self._zoom, fitting), fitting
        if self._light:
            return max(fitting, int(area.height / (2 * self._light + 1))), fitting
        scrolling = round(24 * scale / maze.corridor)
        return fitting if fitting >= self._readable * scale else scrolling, fitting


def _seen_from(maze: Maze, boxes: Boxes, place: Place) -> Point:
    """Return where a place is, in the cells of one copy."""
    if place.boxes == boxes:
        return place.row, place.col
    corner = maze.spot(Place(0, 0, boxes))
    there = maze.spot(place)
    return (there.row - corner.row) / corner.height, (there.col - corner.col) / corner.width


def _middle(span: float, cells: int, trim: float, middle: float, follow: float | None) -> float:
    """Return the cell in the middle of a view that spans so many, along one axis."""
    if follow is not None:
        middle = min(
            max(middle, follow + 0.5 - span * _FREE_ROAM), follow + 0.5 + span * _FREE_ROAM
        )
    if cells - 2 * trim <= span:
        return cells / 2
    return min(max(middle, trim + span / 2), cells - trim - span / 2)


def _between(before: Copy, after: Copy, share: float) -> Copy:
    """Return a copy part of the way through a zoom.

    The scale changes by the same factor in each moment, about the one point that stays put.
    """
    eased = share * share * (3 - 2 * share)

    def along(start: float, end: float, old: float, new: float) -> tuple[float, float]:
        size = old * (new / old) ** eased
        gone = (size - old) / (new - old) if abs(new / old - 1) > 1e-6 else eased
        return start + (end - start) * gone, size

    x, width = along(before.x, after.x, before.width, after.width)
    y, height = along(before.y, after.y, before.height, after.height)
    return Copy(x, y, width, height, after.boxes)
