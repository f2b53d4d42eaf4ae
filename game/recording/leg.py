"""The ball on its way along one move, and then the actors on theirs."""

from typing import NamedTuple

from game.maze import Actor, Event, Graph, Move, Place, Position

_CHASE_PACE = 1.9  # a step of an actor takes as long as this many cells of the ball
_SLIDE_PACE = 0.6


class Hop(NamedTuple):
    """A point on the way between two places."""

    here: Place
    there: Place
    share: float

    @property
    def place(self) -> Place:
        """Where it is. Between two copies of the maze, that is whichever end is nearer."""
        here, there, share = self
        if here.boxes != there.boxes:
            return here if share < 0.5 else there
        row, col = (a + (b - a) * share for a, b in ((here.row, there.row), (here.col, there.col)))
        return Place(row, col, here.boxes)


class Leg(NamedTuple):
    """One move as it is animated, and how far that has got."""

    target: Position
    path: tuple[Place, ...]
    actors: tuple[Actor, ...] = ()
    jump: int | None = None  # from `path[jump]` to the next place is through a portal
    share: float = 1.0  # of the whole, with the actors' steps
    paying_out: bool = False  # the thread's marks already hold `target`
    is_caught: bool = False  # at its end
    is_back: bool = False  # the ball and the actors go back together
    origin: Position | None = None

    @classmethod
    def resting(cls, graph: Graph, position: Position) -> "Leg":
        place = graph.place(position)
        actors = graph.actors(position)
        return cls(position, (place,), actors, is_caught=graph.is_caught(position))

    @classmethod
    def along(cls, move: Move, paying_out: bool = False) -> "Leg":
        jump = len(move.path) - 2 if Event.USED_PORTAL in move.events else None
        is_caught = Event.CAUGHT in move.events
        return cls(
            move.to, move.path, move.actors, jump, 0, paying_out, is_caught, origin=move.origin
        )

    @classmethod
    def back(cls, move: Move, paying_out: bool = False) -> "Leg":
        jump = 0 if Event.USED_PORTAL in move.events else None
        actors = tuple(Actor(name, path[::-1]) for name, path in move.actors)
        return cls(move.origin, move.path[::-1], actors, jump, 0, paying_out, False, True, move.to)

    @property
    def length(self) -> float:
        """How long it takes, with a plain move as 1."""
        steps = max((len(actor.path) - 1 for actor in self.actors), default=0)
        return self._rolling + (0 if self.is_back else steps * _CHASE_PACE)

    @property
    def reached(self) -> Position:
        """Where the ball is seen to be: a key is not taken until it gets there."""
        return self.target if self.origin is None or self._rolled > 0.7 else self.origin

    @property
    def is_rolling(self) -> bool:
        return self._rolled < 1

    @property
    def is_laying(self) -> bool:
        """Tell whether the thread's marks hold a position that the ball has not yet come to."""
        return self.paying_out and self.is_rolling

    @property
    def hop(self) -> Hop:
        number, share = _part(len(self.path), self._rolled)
        there = self.path[min(number + 1, len(self.path) - 1)]
        return Hop(self.path[number], there, round(share) if number == self.jump else share)

    @property
    def place(self) -> Place:
        return self.hop.place

    @property
    def size(self) -> float:
        """The ball's share of its size, as it shrinks into a portal and grows out of its twin."""
        number, share = _part(len(self.path), self._rolled)
        return abs(1 - 2 * share) if number == self.jump else 1

    @property
    def loose(self) -> tuple[Place, ...]:
        """The places from where the thread's marks stop, up to the last before the ball."""
        number, _ = _part(len(self.path), self._rolled)
        if not self.is_rolling:
            return ()
        if self.paying_out:
            begin = 0 if self.jump is None or number <= self.jump else self.jump + 1
            return self.path[begin : number + 1]
        end = len(self.path) if self.jump is None or number >= self.jump else self.jump + 1
        return self.path[number + 1 : end][::-1]

    def rolled_on(self, cells: float) -> "tuple[Leg, float]":
        """Return it so many cells' worth of time later, with the part of that time left over."""
        left = (1 - self.share) * self.length
        return self._replace(share=min(1, self.share + cells / self.length)), max(cells - left, 0)

    def stride(self, actor: Actor) -> tuple[int, Hop]:
        """Return how many steps an actor has finished, and the one that it is taking."""
        spent = self.share * self.length - self._rolling
        whole = self.length - self._rolling
        path = actor.path
        number, share = _part(len(path), max(spent, 0) / whole if whole else self.share)
        return number, Hop(path[number], path[min(number + 1, len(path) - 1)], share)

    @property
    def _rolling(self) -> float:
        return 1 + max(len(self.path) - 2, 0) * _SLIDE_PACE

    @property
    def _rolled(self) -> float:
        return 1 if self.share >= 1 else min(1, self.share * self.length / self._rolling)


def _part(places: int, share: float) -> tuple[int, float]:
    """Return which two of some places a share of the way lies between, and how far."""
    hops = max(places - 1, 1)
    number = min(int(share * hops), hops - 1)
    return number, share * hops - number
