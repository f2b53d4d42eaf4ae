"""From keys to moves: a tap is one move, a held key walks, and an early turn is remembered."""

from collections.abc import Callable

from game.maze import Direction
from game.ui.keys import Press

_HOLD_SECONDS = 0.2  # a press shorter than this is a tap
_EARLY_MOVES = 3  # how many moves ahead of its corner a turn may be pressed


class Steering:
    def __init__(
        self,
        can_go: Callable[[Direction], bool],
        go: Callable[[Direction, bool], None],
    ) -> None:
        self._can_go, self._go = can_go, go
        self._held: dict[int, Direction] = {}  # by key, oldest first
        self._runs = False
        self._until_move = 0.0
        self._early_turn: Direction | None = None
        self._early_moves = 0

    def press(self, press: Press) -> None:
        assert press.way is not None
        is_under_way = not self._runs and any(map(self._can_go, self._held.values()))
        self._held[press.key] = press.way
        self._runs = press.shift
        if is_under_way and not self._can_go(press.way):
            self._early_turn, self._early_moves = press.way, _EARLY_MOVES
        else:
            self._early_turn, self._until_move = None, _HOLD_SECONDS
            self._go(press.way, press.shift)

    def release(self, press: Press) -> None:
        self._held.pop(press.key, None)
        if not self._held:
            self._early_turn = None

    def update(self, seconds: float, cells_a_second: float) -> None:
        self._until_move -= seconds
        if self._until_move > 0 or self._runs:
            return
        self._until_move = max(self._until_move, -seconds) + 1 / cells_a_second
        held = list(reversed(self._held.values()))
        wishes = [way for way in held if way != held[0].opposite]
        if self._early_turn is not None:
            wishes.insert(0, self._early_turn)
        way = next(filter(self._can_go, wishes), None)
        self._early_moves -= 1
        if way == self._early_turn or way is None or self._early_moves < 0:
            self._early_turn = None
        if way is not None:
            self._go(way, False)
