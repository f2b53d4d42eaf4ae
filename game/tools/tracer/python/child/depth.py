"""Python's limit on recursion, as the program would meet it with no tracer under or above it."""

import sys

_USUAL, _ROOM_TO_TRACE = 1000, 100
_set_limit = sys.setrecursionlimit


class Depth:
    """Python refuses a limit below the present depth, which tells us that depth as it counts it."""

    def __init__(self) -> None:
        self.limit = _USUAL
        self._below = 0
        vars(sys).update(setrecursionlimit=self._change, getrecursionlimit=lambda: self.limit)
        self._change(_USUAL)

    def begin(self) -> None:
        """The tracer calls this at the program's first frame."""
        self._below = 0
        while not self._fits(self._below + 1):
            self._below += 1
        self._change(self.limit)

    def is_past_limit(self) -> bool:
        """The tracer calls this at a later frame."""
        return not self._fits(self._below + self.limit)

    def _fits(self, limit: int) -> bool:
        try:
            _set_limit(limit)
        except RecursionError:
            return False
        _set_limit(self._below + self.limit + _ROOM_TO_TRACE)
        return True

    def _change(self, limit: int) -> None:
        self.limit = min(limit, 10**9)
        _set_limit(self._below + self.limit + _ROOM_TO_TRACE)
