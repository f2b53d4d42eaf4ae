"""One try at a level. It alone decides the stars, and so what counts as help."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.formats import Level
from game.maze import Blocked, Direction, Event, Move, Position
from game.play.runs import round_a_bend, run_on, straight_on
from game.saves.stories import Effort
from game.saves.walks import Restart, SavedWalk, Ways

_LONGEST_RUN = 2000  # moves, so that one key press is never more than a frame's work


class Stars(NamedTuple):
    out: bool
    unaided: bool
    at_par: bool


class Aid(Enum):
    """Something that the player can use in the middle of a walk."""

    HINT = auto()
    AUTO_SOLVE = auto()
    EDITOR = auto()  # it shows the route
    EXPORT_OF_ROUTE = auto()
    EXPORT_OF_MAZE = auto()


class _Abandoned(NamedTuple):
    """The try that a restart ended. While it is undone, `restart` is of the try that followed."""

    trail: list[Move]
    restart: Restart


class Walk:
    """The moves of one try, with undo.

    Its history is a list of acts: the moves of one key press, or a restart.
    """

    def __init__(self, level: Level) -> None:
        self.maze = level.maze
        self.graph = level.maze.graph
        self.trail: list[Move] = []  # a restart, and the undoing of one, put another list here
        self.helped = False  # stays set, whatever is undone
        self._effort = Effort()  # since it was last taken; no undo or restart sets it back
        self.seconds = 0.0
        self._is_dark = level.light is not None
        self._done: list[list[Move] | _Abandoned] = []
        self._undone: list[list[Move] | _Abandoned] = []
        self._off_par_from: int | None = None  # a hint has shown that par was lost by this move

    @property
    def position(self) -> Position:
        return self.trail[-1].to if self.trail else self.graph.start

    @property
    def moves(self) -> int:
        return len(self.trail)

    @property
    def is_out(self) -> bool:
        return self.position in self.graph.exits

    @property
    def has_a_star_at_stake(self) -> bool:
        """Tell whether help would cost a star that a restart would not simply give back."""
        return not self.helped and (bool(self.trail) or self._is_dark)

    def stars(self, par: int | None) -> Stars:
        """Return the stars that this walk has earned, or can still earn."""
        if par is None:
            return Stars(False, False, False)
        return Stars(True, not self.helped, self.moves <= par and self._off_par_from is None)

    def use(self, aid: Aid) -> None:
        """Note that some help was used. A picture of the bare maze is help only in the dark."""
        if aid == Aid.EXPORT_OF_MAZE and not self._is_dark:
            return
        self.helped = True
        self._effort = self._effort._replace(helped=True)
        for number, act in enumerate(self._undone):  # the tries that can be redone are helped too
            if isinstance(act, _Abandoned):
                self._undone[number] = act._replace(restart=act.restart._replace(helped=True))

    def learn(self, moves_left: int | None, par: int | None) -> None:
        """Note how far off a hint has shown the exit to be, which may rule out par."""
        is_lost = moves_left is None or par is None or self.moves + moves_left > par
        if is_lost and self._off_par_from is None:
            self._off_par_from = self.moves

    def can_go(self, way: Direction) -> bool:
        """Tell whether a held key may go that way. Only a deliberate tap gets the player caught."""
        move = self.graph.move(self.position, way)
        if isinstance(move, Blocked):
            return bool(round_a_bend(self.maze, self.position, way))
        return Event.CAUGHT not in move.events

    def go(self, way: Direction) -> list[Move] | Blocked:
        """Make one move. Return it in a list, or return why it cannot be made."""
        return self._go(way, lambda _: None, 1)

    def run(self, way: Direction) -> list[Move] | Blocked:
        """Run to the next junction, or across a room."""
        return self._go(way, lambda moves: run_on(self.maze, moves), _LONGEST_RUN)

    def go_straight(self, way: Direction, cells: int) -> list[Move] | Blocked:
        return self._go(way, lambda moves: straight_on(self.maze, moves), min(cells, _LONGEST_RUN))

    def restart(self) -> None:
        if self.trail:
            self._done.append(_Abandoned(self.trail, Restart(self.helped, self.seconds)))
            self._effort = self._effort._replace(restarts=self._effort.restarts + 1)
        self.trail = []
        self._undone = []
        self._off_par_from = None
        self.helped = False
        self.seconds = 0

    def undo(self) -> list[Move]:
        """Take back the last act, and return its moves, the last one first."""
        if not self._done:
            return []
        self._effort = self._effort._replace(undos=self._effort.undos + 1)
        act = self._done.pop()
        self._undone.append(self._with_this_try(act))
        if isinstance(act, _Abandoned):
            self.trail = act.trail
            self.seconds = act.restart.seconds
            self.helped = self.helped or act.restart.helped
            self._off_par_from = None
            return []
        del self.trail[-len(act) :]
        if self.moves < (self._off_par_from or 0):
            self._off_par_from = None
        return act[::-1]

    def redo(self) -> list[Move]:
        """Do an undone act again, and return its moves."""
        if not self._undone:
            return []
        act = self._undone.pop()
        self._done.append(self._with_this_try(act))
        if isinstance(act, _Abandoned):
            self.trail = []
            self.helped, self.seconds = act.restart
            self._off_par_from = None
            return []
        self.trail += act
        return act

    def undo_to(self, moves: int) -> list[Move]:
        """Take back all but so many moves, even if that cuts a run in two."""
        undone: list[Move] = []
        while self.moves > moves:
            last = self._done[-1]
            extra = self.moves - moves
            if isinstance(last, list) and len(last) > extra:
                self._done[-1:] = last[:-extra], last[-extra:]
            undone += self.undo()
        return undone

    def take_effort(self) -> Effort:
        """Return the restarts, undos and help since this was last asked."""
        effort = self._effort
        self._effort = Effort()
        return effort

    def saved(self) -> SavedWalk:
        acts: list[Ways | Restart] = [
            act.restart if isinstance(act, _Abandoned) else [move.way for move in act]
            for act in [*self._done, *reversed(self._undone)]
        ]
        if not acts:
            return SavedWalk()
        return SavedWalk(acts, self.helped, self.seconds, undone=len(self._undone))

    def resume(self, saved: SavedWalk) -> None:
        for act in saved.acts:
            if isinstance(act, Restart):
                self.helped, self.seconds = act
                self.restart()
            else:
                self._replay(act)
        for act in list(reversed(saved.acts))[: max(saved.undone, 0)]:
            if isinstance(act, Restart):
                self.helped, self.seconds = act
            self.undo()
        if self.is_out:  # only a file that was changed by hand ends there
            self.undo()
            self._undone = []
        self.helped = saved.helped
        self.seconds = saved.seconds
        self._effort = Effort()  # it was counted when the walk was made

    def _with_this_try(self, act: list[Move] | _Abandoned) -> list[Move] | _Abandoned:
        """Return an act that is being undone or redone. A restart keeps the try that is left."""
        if isinstance(act, _Abandoned):
            return act._replace(restart=Restart(self.helped, self.seconds))
        return act

    def _replay(self, ways: Ways) -> None:
        before = self.moves
        for way in ways:
            if isinstance(move := self.graph.move(self.position, way), Move):
                self.trail.append(move)
        if self.moves > before:
            self._done.append(self.trail[before:])

    def _go(
        self, way: Direction, next_move: Callable[[list[Move]], Move | None], most: int
    ) -> list[Move] | Blocked:
        if self.is_out:
            return []
        if isinstance(first := self.graph.move(self.position, way), Move):
            moves = [first]
        elif not (moves := round_a_bend(self.maze, self.position, way)):
            return first
        if most > 1 and not self.can_go(way):
            return Blocked.ACTOR
        while len(moves) < most and (move := next_move(moves)):
            moves.append(move)
        self.trail += moves
        self._done.append(moves)
        self._undone = []
        return moves
