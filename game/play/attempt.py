"""A walk and its map, which are kept on disk so that the player can come back to them."""

from game.maze.directions import ways_as_text
from game.play.daily import has_come
from game.play.puzzle import Puzzle
from game.play.sight import Sight
from game.play.walk import Walk
from game.saves.progress import Progress, Record
from game.saves.walks import SavedWalk, Walks

# Writing can take a frame, so it waits for a pause in the walking, but not for ever.
_PAUSE_SECONDS, _LONGEST_WAIT_SECONDS = 1, 10


class Attempt:
    """A walk, and the map of a dark level, which are resumed from disk and kept there."""

    def __init__(self, puzzle: Puzzle, walks: Walks, progress: Progress) -> None:
        """Resume the level's walk. Nothing is kept of a draft."""
        level = self._level = puzzle.level
        self._day = puzzle.day
        self._progress = progress
        self._walks = None if puzzle.is_draft else walks
        self._kept = self._walks.find(level) if self._walks else SavedWalk()
        self.walk = Walk(level)
        self.walk.resume(self._kept)
        self.sight = Sight(level.maze, level.light, self._kept.seen) if level.light else None
        self._kept = self._as_saved()
        self._last_seen = self._outline
        self._seconds_still = 0.0
        self._seconds_unkept: float | None = None

    def begin_again(self) -> Walk:
        """Return a new walk, after the exit. The map of a dark level stays."""
        self.walk = Walk(self._level)
        return self.walk

    def keep_when_due(self, seconds: float) -> None:
        if self._outline != self._last_seen:
            self._last_seen = self._outline
            self._seconds_still = 0
            self._seconds_unkept = self._seconds_unkept or 0
        if self._seconds_unkept is not None:
            self._seconds_still += seconds
            self._seconds_unkept += seconds
            if self._seconds_still > _PAUSE_SECONDS or self._seconds_unkept > _LONGEST_WAIT_SECONDS:
                self.keep()

    def keep(self) -> None:
        self._seconds_unkept = None
        if self._day and any(effort := self.walk.take_effort()):
            self._progress.add_effort(self._day, effort)
        if self._walks and (saved := self._as_saved()) != self._kept:
            self._walks.keep(self._level, saved)
            self._kept = saved

    @property
    def _outline(self) -> tuple[int, int, bool]:
        """The little of the walk that is compared in every frame, to see if it has changed."""
        return self.walk.moves, self.walk.position, self.walk.helped

    def _as_saved(self) -> SavedWalk:
        saved = SavedWalk() if self.walk.is_out else self.walk.saved()
        return saved._replace(seen=self.sight.seen if self.sight else b"")


def record_win(progress: Progress, puzzle: Puzzle, walk: Walk) -> None:
    """Store a win. Only a shipped level keeps its thread, for the map and the ending."""
    thread = ways_as_text(move.way for move in walk.trail) if puzzle.number else ""
    progress.add_record(puzzle.level, Record(sum(walk.stars(puzzle.par)), walk.moves, thread))
    if puzzle.day and has_come(puzzle.day):
        progress.add_day(puzzle.day, walk.moves)
    if puzzle.spec:
        progress.set_endless("")
