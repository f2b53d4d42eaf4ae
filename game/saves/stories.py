"""What a day's puzzle has cost the player: the effort of all tries, and the story of the solve."""

from typing import NamedTuple

from game.saves.store import Data


class Effort(NamedTuple):
    """What some tries at a maze have taken."""

    restarts: int = 0
    undos: int = 0
    helped: bool = False

    def plus(self, other: "Effort") -> "Effort":
        helped = self.helped or other.helped
        return Effort(self.restarts + other.restarts, self.undos + other.undos, helped)

    def at_least(self, other: "Effort") -> "Effort":
        """Return the more of each, for two counts that may be of the same tries."""
        helped = self.helped or other.helped
        return Effort(max(self.restarts, other.restarts), max(self.undos, other.undos), helped)

    @classmethod
    def read(cls, stored: Data) -> "Effort":
        """Return one that was stored. If that is damaged, raise TypeError or ValueError."""
        restarts, undos, helped = effort = cls(**stored)
        if type(helped) is not bool or not all(map(_is_a_count, (restarts, undos))):
            raise ValueError("not an effort")
        return effort


class SolveStory(NamedTuple):
    """How a day's puzzle was solved. Of two, the earlier is the less."""

    solved_at: int  # seconds since 1970
    moves: int
    effort: Effort

    def stars(self, par: int) -> list[bool]:
        return [True, not self.effort.helped, self.moves <= par]

    def as_data(self) -> Data:
        return self._asdict() | {"effort": self.effort._asdict()}

    @classmethod
    def read(cls, stored: Data) -> "SolveStory":
        if not (_is_a_count(stored["solved_at"]) and _is_a_count(stored["moves"])):
            raise ValueError("not a story")
        return cls(stored["solved_at"], stored["moves"], Effort.read(stored["effort"]))


def _is_a_count(value: object) -> bool:
    return type(value) is int and value >= 0
