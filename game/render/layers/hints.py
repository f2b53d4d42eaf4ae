"""A hint: an arrow on the ball, a dotted trail that fades, numbers on its stops, and a ghost."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Rect

from game.maze import Event, Maze, Move, Place, RowCol
from game.play.hint import MOST_NUMBERED, Hint
from game.recording.leg import Leg
from game.render.art import sprites
from game.render.art.yarn import Yarn
from game.render.layers import far
from game.render.layers.actors import Ball, Figure
from game.render.layers.layer import LARGEST_SPRITE, AnyDistance, Easel, Layer
from game.render.layers.thread import sew, stitches
from game.render.shapes import disc
from game.render.theme import mix
from game.render.view import View

_NEAR_MOVES = 100
_SMALLEST_STOP, _USUAL_STOP = 14, 19  # pixels
_STOP_SHARE = 0.42  # of a cell in the copy that is framed
_SMALLEST_FOLLOWED = 11  # pixels a cell; in a smaller copy a trail cannot be followed
_FAINTEST = 85
# Where the stops of one cell go, in turn: its middle, and then its corners.
_SEATS = (0, 0), (-1, 1), (1, 1), (1, -1), (-1, -1)


class NumberedStop(NamedTuple):
    """The number of a move, on the cell where it ends."""

    number: int
    place: Place
    rect: Rect


def readable_moves(view: View, hint: Hint, most: int) -> list[Move]:
    """Return a hint's first moves, up to one that ends in a copy too small or too far off to read.

    Later ones might come back into view, and would look like the next.
    """
    moves = hint.moves(most)
    for count, move in enumerate(moves if view.maze.boxes else (), 1):
        place = move.path[-1]
        is_in_view = Rect(view.framed or view.area).collidepoint(view.pixel_of(place))
        if not is_in_view or view.copy_at(place.boxes).size < _SMALLEST_FOLLOWED:
            return moves[:count]
    return moves


def stops_of(view: View, hint: Hint) -> list[NumberedStop]:
    """Return the numbers of a hint. One that has no room on its own cell is left out."""
    moves = readable_moves(view, hint, MOST_NUMBERED)
    taken = Counter(move.path[0] for move in moves[:1])  # the ball has the middle of its cell
    stops: list[NumberedStop] = []
    for number, move in enumerate(moves, 1):
        # Through a portal, the number goes on the one that is stepped on.
        place = move.path[-2 if Event.USED_PORTAL in move.events else -1]
        seat = max(taken[place], _holds_something(view.maze, place))
        rect = _seat(view, place, seat) if seat < len(_SEATS) else None
        if rect and Rect(view.framed or view.area).contains(rect):
            taken[place] = seat + 1
            stops.append(NumberedStop(number, place, rect))
    return stops


def _holds_something(maze: Maze, place: Place) -> bool:
    """Tell whether a number in the middle of a cell would hide a key, a door, an exit or a gate."""
    cell = int(place.row * maze.cols + place.col)
    symbol = chr(maze.cells[cell])
    is_a_gate = any(cell == gate for gate, _ in maze.gates)
    return is_a_gate or symbol.lower() in maze.keys or (symbol == "E" and not place.boxes)


def _seat(view: View, place: Place, seat: int) -> Rect | None:
    """Return where a number goes in a cell, or None if it would be too small to read there."""
    copy = view.copy_at(place.boxes)
    cell = copy.rect(place.row, place.col, place.row + 1, place.col + 1)
    wanted = max(min(copy.size, view.focus.size) * _STOP_SHARE, _USUAL_STOP)
    width = int(min(wanted, min(cell.size) * (0.48 if seat else 1)))
    if width < _SMALLEST_STOP:
        return None
    down, right = _SEATS[seat]
    rect = Rect(0, 0, width, width)
    rect.center = cell.center
    return rect.move(right * width, down * width).clamp(cell)


@dataclass
class Trail(Layer):
    hint: Hint
    fades: bool = True
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        hint = self.hint
        theme = easel.theme
        readable = readable_moves(easel.view, hint, _NEAR_MOVES)
        moves = hint.moves(_NEAR_MOVES) if hint.is_whole else readable
        if len(moves) == _NEAR_MOVES:
            side = max(3, min(easel.size, LARGEST_SPRITE) // 7)
            speck = disc(side, mix(theme.floor, theme.hint, 0.5))
            for _, row, col in easel.maze.graph.set_in(hint.dots, easel.copy.part, moves[0].origin):
                easel.put(speck, row, col)
        dots = Yarn(theme.hint, is_dotted=True, rim=sprites.behind_hints(theme))
        for number, stitch in reversed(list(stitches(moves))):
            strength = 255 - 42 * min(max(number - MOST_NUMBERED + 4, 0) // 4, 4)
            if number >= len(readable):
                strength = _FAINTEST
            sew(easel, dots._replace(strength=strength if self.fades else 255), stitch)

    def draw_far(self, easel: Easel) -> None:
        hint = self.hint
        graph = easel.maze.graph
        assert hint.hinted is not None
        shown = memoryview(hint.hinted.positions)[hint.at : hint.shown_to + 1]
        for sheet in (
            graph.by_cell(hint.dots, easel.copy.boxes, shown[0])
            if easel.copy.rows and easel.copy.cols
            else ()
        ):
            far.wash(easel, easel.maze, sheet, [easel.theme.hint] * 2)
        far.trace_line(easel, graph, shown, easel.theme.hint)


@dataclass
class Stops(Layer):
    """The numbers and the ghost of a hint.

    In a plain maze the trail is enough. With reduced motion, the numbers must do alone.
    """

    hint: Hint
    is_still: bool
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        moves = readable_moves(easel.view, self.hint, MOST_NUMBERED)
        self._draw_ghosts(easel, moves)
        if easel.maze.is_plain:
            return
        for number, _, rect in reversed(stops_of(easel.view, self.hint)):
            easel.surface.blit(sprites.stop(easel.theme, rect.width, number, number == 1), rect)
        _draw_arrow(easel, moves[0])

    def _draw_ghosts(self, easel: Easel, moves: list[Move]) -> None:
        """Draw a faint ball on its way, and each actor as it answers, with the move's number."""
        if self.is_still:
            number, leg = len(moves), Leg.along(moves[-1])._replace(share=1)
        elif ghost := self.hint.ghost(moves):
            number, leg = ghost
            Ball(leg, is_ghost=True).draw(easel)
        else:
            return
        easel = easel.at(leg.place.boxes)
        for actor in leg.actors if easel.size <= LARGEST_SPRITE else ():
            Figure(actor, leg, is_ghost=True).draw(easel)
            if leg.share >= 1:
                badge = sprites.stop(easel.theme, max(_USUAL_STOP, easel.size // 3), number, False)
                easel.put(badge, actor.path[-1].row + 0.3, actor.path[-1].col + 0.32)


def _draw_arrow(easel: Easel, move: Move) -> None:
    """Show on the ball which key to press, since through a gate the first stop is not in line."""
    row, col, boxes = move.path[0]
    down, right = move.way.shift
    own = easel.at(boxes)
    size = min(max(round(own.size * 0.62), _USUAL_STOP), LARGEST_SPRITE)
    own.put(sprites.arrow(easel.theme, size, move.way), row + 0.2 * down, col + 0.2 * right)


@dataclass
class IdeaMark(AnyDistance):
    """A frame round the cell that a level's idea speaks of."""

    cell: RowCol
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        size = min(max(easel.size, _SMALLEST_STOP), LARGEST_SPRITE)
        easel.put(sprites.frame(round(size * 1.1), sprites.behind_hints(easel.theme)), *self.cell)
        easel.put(sprites.frame(round(size * 1.02), easel.theme.hint), *self.cell)
