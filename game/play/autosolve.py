"""Play a search back while it runs ahead: the flood, the steps, then the ball's walk out."""

from bisect import bisect_left, bisect_right
from functools import partial
from itertools import permutations

from game.jobs import Job
from game.maze import DEFAULT_ORDER, Maze, Order, Position
from game.solver import Plan, Trace
from game.solver.history import History
from game.solver.marks import Leg
from game.solver.outcome import Outcome, search
from game.solver.replay import Replay
from game.solver.trace import ENTERED, RETURNS

FULL_FLOOD = 255

# At the default speed a whole auto-solve takes at most the sum of these.
_FLOOD_SECONDS, _SEARCH_SECONDS, _ROUTE_PAUSES_SECONDS, _WALK_SECONDS = 2, 16, 4, 4
_SLOWEST_DEFAULT_RATE, _WALKING_RATE = 8, 12
_LONGEST_ROUTE_PAUSE = 0.7
_GLIDE_SECONDS = 0.12
_TOP_RATE = 2_000_000

# Each turn of an order starts with another direction, so each press of the key shows a change.
_ORDERS = [
    order[turn:] + order[:turn]
    for order in permutations(DEFAULT_ORDER)
    if order[0] == DEFAULT_ORDER[0]
    for turn in range(4)
]


def next_order(order: Order) -> Order:
    return _ORDERS[(_ORDERS.index(order) + 1) % len(_ORDERS)]


class AutoSolve:
    def __init__(self, maze: Maze, start: Position, plan: Plan) -> None:
        self.trace = Trace(maze, start, plan)
        self.history = History(self.trace)
        self.replay = Replay(self.history)
        self.job = Job(partial(search, self.history))
        self.outcome: Outcome | None = None
        self.paused = False
        self.speed = 0  # doublings of the default
        self.flooded = 0.0 if plan.solver == "shortest" else float(FULL_FLOOD)
        self.walked = 0.0  # moves that the ball has made along the route
        self._owed = 0.0  # steps due; below 0 while a route is held on screen
        self._glide = 1.0
        self._wanted_depth: int | None = None
        self._wants_end = False

    @property
    def is_at_end(self) -> bool:
        return self.outcome is not None and self.replay.step == len(self.history) - 1

    @property
    def is_over(self) -> bool:
        """At the end, with the ball out if there is a way out."""
        return bool(self.outcome and self.is_at_end and self.walked >= len(self.outcome.route) - 1)

    @property
    def is_out(self) -> bool:
        return bool(self.outcome and self.outcome.route and self.is_over)

    @property
    def is_moving(self) -> bool:
        return self.outcome is None or self._glide < 1 or not (self.paused or self.is_over)

    @property
    def is_waiting(self) -> bool:
        """What was asked for needs more of the search than there is yet."""
        is_flooding = self.flooded < FULL_FLOOD
        return self.outcome is None and (self._wants_end or is_flooding or not self.history)

    @property
    def rate(self) -> float:
        """Steps a second."""
        default = max(_SLOWEST_DEFAULT_RATE, len(self.history) / _SEARCH_SECONDS)
        return min(max(default * 2.0**self.speed, 1), _TOP_RATE)

    @property
    def leg(self) -> Leg:
        if self.outcome and self.outcome.route and self.is_at_end:
            route, done = self.outcome.route, int(self.walked)
            return Leg(route[done], route[min(done + 1, len(route) - 1)], self.walked - done)
        replay, head = self.replay, self.replay.head
        if self._glide < 1 and replay.kind == ENTERED and replay.step:
            caller = self.trace.positions[self.history.caller(replay.step)]
            return Leg(caller, head, self._glide, paying_out=True)
        if self._glide < 1 and replay.kind in RETURNS:
            return Leg(self.trace.positions[replay.step], head, self._glide)
        return Leg(head, head)

    def change_speed(self, doublings: int) -> None:
        if self.rate < _TOP_RATE if doublings > 0 else self.rate > 1:
            self.speed += doublings

    def toggle_pause(self) -> None:
        if self.is_over:
            self.go_to(0)
        self.paused = not self.paused

    def go_to(self, step: int) -> None:
        """Show a step, and stay there."""
        self.paused, self.flooded, self.walked = True, FULL_FLOOD, 0
        self._owed, self._glide, self._wanted_depth, self._wants_end = 0, 1, None, False
        if self.history:
            self.replay.seek(step)

    def go_to_end(self) -> None:
        self.go_to(len(self.history))
        self._wants_end = self.outcome is None
        if self.outcome:
            self.paused, self.walked = False, max(len(self.outcome.route) - 1, 0)

    def finish_call(self) -> None:
        """Go to the step at which the newest open call returns."""
        self._go_to_depth(self.replay.depth - 1)

    def go_to_route(self, change: int) -> None:
        """Go to the next route or the one before, round and round."""
        if steps := self.history.route_steps:
            now = self.replay.step
            number = bisect_right(steps, now) if change > 0 else bisect_left(steps, now) - 1
            self.go_to(steps[number % len(steps)])

    def update(self, seconds: float, budget: float, glides: bool) -> None:
        if self.outcome is None:
            if self.job.advance(budget):
                self.outcome = self.job.result()
            if self._wants_end:
                self.go_to_end()
            elif self._wanted_depth is not None:
                self._go_to_depth(self._wanted_depth)
        if not self.history:
            return
        if self.replay.step < 0:
            self.replay.seek(0)
        self._glide = min(1, self._glide + seconds * max(self.rate, 1 / _GLIDE_SECONDS))
        if not self.paused:
            self._play(seconds, glides)

    def _go_to_depth(self, depth: int) -> None:
        try:
            self.go_to(self.history.depths.index(depth, max(self.replay.step, 0)))
        except ValueError:
            self.go_to(len(self.history))
            self._wanted_depth = depth

    def _play(self, seconds: float, glides: bool) -> None:
        pace = seconds * 2.0**self.speed
        if self.flooded < FULL_FLOOD:
            if self.outcome:
                self.flooded = min(FULL_FLOOD, self.flooded + FULL_FLOOD * pace / _FLOOD_SECONDS)
        elif self.outcome and self.is_at_end:
            moves = max(len(self.outcome.route) - 1, 0)
            self.walked = min(moves, self.walked + pace * max(_WALKING_RATE, moves / _WALK_SECONDS))
        else:
            self._owed += seconds * self.rate
            if self._owed >= 1:
                self._take_steps(glides)

    def _take_steps(self, glides: bool) -> None:
        now, routes = self.replay.step, self.history.route_steps
        target = now + int(self._owed)
        self._owed %= 1
        if (found := self.history.routes_by(now)) < len(routes) and routes[found] <= target:
            pause = min(_LONGEST_ROUTE_PAUSE, _ROUTE_PAUSES_SECONDS / len(routes)) / 2.0**self.speed
            if pause > 1 / 30:
                target, self._owed = routes[found], -pause * self.rate
            else:  # too many to hold each one; still, end the frame on a whole route
                last = routes[self.history.routes_by(target) - 1]
                target, self._owed = last, self._owed + target - last
        self.replay.seek(target)
        self._glide = 0 if glides and self.replay.step == now + 1 else 1
