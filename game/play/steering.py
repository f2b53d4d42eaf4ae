"""From keys and the pointer to moves. A held key walks, and an early turn is remembered."""

from collections.abc import Callable

from game.maze import Direction

CanGo = Callable[[Direction], bool]

_HOLD_SECONDS = 0.2  # a press shorter than this is a tap
_EARLY_MOVES = 3  # how many moves ahead of its corner a turn may be pressed
_CUT_CELLS = 2  # how far inside a corner a dragged pointer may pass


class Steering:
    """The keys that are held, and the way in which they lead."""

    def __init__(self) -> None:
        self._held: list[Direction] = []  # oldest first
        self._runs = False
        self._until_move = 0.0
        self._early_turn: Direction | None = None
        self._early_moves = 0

    def press(self, way: Direction, run: bool, can_go: CanGo) -> bool:
        """Note a key. Tell whether its move is to be made now, or waits for its corner."""
        is_under_way = not self._runs and any(map(can_go, self._held))
        self._held = [*(held for held in self._held if held != way), way]
        self._runs = run
        if is_under_way and not can_go(way):
            self._early_turn = way
            self._early_moves = _EARLY_MOVES
            return False
        self._early_turn = None
        self._until_move = _HOLD_SECONDS
        return True

    def release(self, way: Direction) -> None:
        self._held = [held for held in self._held if held != way]
        if not self._held:
            self._early_turn = None

    def update(self, seconds: float, cells_a_second: float, can_go: CanGo) -> Direction | None:
        """Let time pass, and return the way of a move that a held key makes now, if any."""
        self._until_move -= seconds
        if self._until_move > 0 or self._runs:
            return None
        self._until_move = max(self._until_move, -seconds) + 1 / cells_a_second
        wishes = [way for way in reversed(self._held) if way != self._held[-1].opposite]
        if self._early_turn is not None:
            wishes.insert(0, self._early_turn)
        way = next(filter(can_go, wishes), None)
        self._early_moves -= 1
        if way == self._early_turn or way is None or self._early_moves < 0:
            self._early_turn = None
        return way


def towards(down: int, right: int, can_go: CanGo) -> tuple[Direction, int] | None:
    """Return the way and the cells to a pointer that is in line, or that has just cut a corner."""
    upright = Direction.DOWN if down > 0 else Direction.UP, abs(down)
    level = Direction.RIGHT if right > 0 else Direction.LEFT, abs(right)
    legs = sorted((leg for leg in (upright, level) if leg[1]), key=lambda leg: -leg[1])
    if len(legs) < 2:
        return legs[0] if legs else None
    if legs[1][1] > _CUT_CELLS or legs[0][1] > _CUT_CELLS + 1:
        return None
    return next((leg for leg in legs if can_go(leg[0])), None)
