"""A hint: a dotted trail that fades, a number on each of its first stops, and a ghost on it."""

from collections import Counter
from dataclasses import dataclass

from pygame import Rect

from game.maze import Event, Move, Place
from game.play.hint import MOST_NUMBERED, Hint
from game.recording.leg import Leg
from game.render.art import sprites
from game.render.art.yarn import Yarn
from game.render.layers import far
from game.render.layers.actors import Ball, Figure
from game.render.layers.layer import LARGEST_SPRITE, Easel, Layer
from game.render.layers.thread import sew, stitches
from game.render.shapes import disc
from game.render.theme import mix

_NEAR_MOVES = 100
_SMALLEST_STOP, _LARGEST_STOP, _STOP_SHARE = 19, 0.075, 0.42  # pixels; of the view; of a cell
# Where the stops of one cell go, in turn. The ball takes the middle of its own.
_SEATS = (0, 0), (-1, 1), (1, 1), (1, -1), (-1, -1), (0, 1.5), (0, -1.5)


def stops_of(easel: Easel, hint: Hint) -> list[tuple[tuple[int, int], int]]:
    """Return the pixel and the width of each numbered stop, as far as they can be told apart."""
    moves = hint.moves(MOST_NUMBERED)
    stops = list[tuple[tuple[int, int], int]]()
    taken = Counter([moves[0].path[0]] if moves else [])
    framed = Rect(easel.view.framed or easel.view.area)
    for move in moves:
        place = _stop(move)
        copy = easel.view.copy_at(place.boxes)
        if chr(easel.maze.cells[int(place.row * easel.maze.cols + place.col)]) in easel.maze.keys:
            taken[place] = taken[place] or 1  # so that the key still shows
        width = round(
            min(
                max(copy.size * _STOP_SHARE, _SMALLEST_STOP), _LARGEST_STOP * easel.view.area[3] + 6
            )
        )
        down, right = _SEATS[taken[place] % len(_SEATS)]
        x, y = copy.point(place.row, place.col)
        aside = max(0.74 * width, 0.3 * min(copy.size, 2.5 * width))
        seat = Rect(round(x + right * aside), round(y + down * aside), 0, 0)
        pixel = seat.clamp(framed.inflate(-width, -width)).topleft
        if any(
            abs(complex(pixel[0] - a, pixel[1] - b)) < 0.42 * (width + it) for (a, b), it in stops
        ):
            break
        taken[place] += 1
        stops.append((pixel, width))
    return stops


def _stop(move: Move) -> Place:
    """Return where a move's number goes. Through a portal, that is the one that is stepped on."""
    return move.path[-2 if Event.USED_PORTAL in move.events else -1]


def _draw_pointer(easel: Easel, move: Move) -> None:
    """Show which key to press, since through a gate the first stop is not in line."""
    row, col, boxes = move.path[0]
    down, right = move.way.shift
    own = easel.at(boxes)
    size = min(max(own.size // 4, 9), 26)
    x, y = own.copy.point(row, col)
    reach = own.copy.size * 0.36 + size / 2
    own.put_at(
        sprites.pointer(easel.theme.hint, size, move.way), (x + right * reach, y + down * reach)
    )


@dataclass
class Trail(Layer):
    hint: Hint
    fades: bool = True
    is_for_each_copy = False

    def draw(self, easel: Easel) -> None:
        hint = self.hint
        theme = easel.theme
        graph = easel.maze.graph
        moves = hint.moves(_NEAR_MOVES)
        if hint.shown_to - hint.at > _NEAR_MOVES:
            speck = disc(
                max(3, min(easel.size, LARGEST_SPRITE) // 7), mix(theme.floor, theme.hint, 0.5)
            )
            for _, row, col in graph.set_in(hint.dots, easel.copy.part, moves[0].origin):
                easel.put(speck, row, col)
        for number, stitch in reversed(list(stitches(moves))):
            fading = min(max(number - MOST_NUMBERED + 4, 0) // 4, 4) if self.fades else 0
            sew(easel, Yarn(theme.hint, is_dotted=True, strength=255 - 42 * fading), stitch)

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
        hint = self.hint
        theme = easel.theme
        stops = [] if easel.maze.is_plain else stops_of(easel, hint)
        moves = hint.moves(len(stops))
        ghost = hint.ghost() if not self.is_still else None
        if self.is_still and moves:
            ghost = len(moves), Leg.along(moves[-1])._replace(share=1)
        number, leg = ghost or (0, None)
        if leg and not self.is_still:
            Ball(leg, is_ghost=True).draw(easel)
        for actor in leg.actors if leg else ():
            assert leg is not None
            Figure(actor, leg, is_ghost=True).draw(easel)
            if leg.share >= 1 and stops:
                badge = sprites.stop(
                    theme, max(_SMALLEST_STOP, stops[0][1] * 3 // 4), number, False
                )
                easel.put(badge, actor.path[-1].row + 0.3, actor.path[-1].col + 0.32)
        if stops:
            _draw_pointer(easel, moves[0])
        for number, (pixel, width) in reversed(list(enumerate(stops, 1))):
            easel.put_at(sprites.stop(theme, width, number, number == 1), pixel)
