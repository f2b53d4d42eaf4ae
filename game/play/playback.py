"""Play a recording while it is still being made: the steps, then the ball's walk out."""

from bisect import bisect_left, bisect_right
from dataclasses import replace

from game.jobs import Job
from game.play.route_walk import RouteWalk
from game.recording.moment import Moment, Recording
from game.strings import say

# At the default speed a whole auto-solve takes at most the sum of these.
_SEARCH_SECONDS, _ROUTE_PAUSES_SECONDS, _WALK_SECONDS = 16, 4, 6
_BRIEF_SECONDS, _BRIEF_PAUSES_SECONDS = 7.5, 1
_SLOWEST_DEFAULT_RATE, _WALKING_RATE = 8, 12
_LONGEST_ROUTE_PAUSE = 0.7
_GLIDE_SECONDS = 0.12
_TOP_RATE = 2_000_000


class Playback:
    """Which step of a recording is on show, and how fast that moves on."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.job = Job(recording.record)
        self.step = -1  # the one on show
        self.paused = False
        self.is_brief = False  # it is quicker, and leaves out what follows the only route
        self.speed = 0  # doublings of the default
        self._walk: RouteWalk | None = None  # along the route, once the steps are over
        self._owed = 0.0  # steps due; below 0 while a route is held on screen
        self._glide = 1.0
        self._wanted_depth: int | None = None
        self._wants_end = False

    @property
    def is_at_end(self) -> bool:
        return self.recording.is_finished and self.step == len(self.recording) - 1

    @property
    def last_step(self) -> int:
        """The last one that is worth playing."""
        recording = self.recording
        is_cut = self.is_brief and recording.is_finished and len(recording.route_steps) == 1
        return recording.route_steps[0] if is_cut else len(recording) - 1

    @property
    def is_over(self) -> bool:
        """Tell whether it is at the end, with the ball out if there is a way out."""
        has_walked = self._walk is not None and self._walk.is_over
        return self.is_at_end and (has_walked or not self._moves)

    @property
    def is_out(self) -> bool:
        return self.is_over and self._moves > 0

    @property
    def is_moving(self) -> bool:
        return not self.job.done or self._glide < 1 or not (self.paused or self.is_over)

    @property
    def is_waiting(self) -> bool:
        """Tell whether what was asked for needs more of the search than there is yet."""
        return not self.job.done and (self._wants_end or not len(self.recording))

    @property
    def rate(self) -> float:
        """The number of steps a second."""
        seconds = _BRIEF_SECONDS if self.is_brief else _SEARCH_SECONDS
        default = max(_SLOWEST_DEFAULT_RATE, (self.last_step + 1) / seconds)
        return min(max(default * 2.0**self.speed, 1), _TOP_RATE)

    def moment(self) -> Moment:
        """Return the step on show, with the ball where it has got to."""
        recording = self.recording
        moment = self.recording.at(self.step)
        leg = moment.leg._replace(share=self._glide)
        sentence = moment.sentence
        if self.is_at_end and self._moves:
            leg = self._route_walk().leg._replace(paying_out=False)
        if self.is_waiting:
            sentence = say("watch.searching")
        elif self.is_over or (self.is_at_end and not self.paused):
            sentence = recording.conclusion
        return replace(moment, leg=leg, sentence=sentence)

    def change_speed(self, doublings: int) -> None:
        is_at_limit = self.rate >= _TOP_RATE if doublings > 0 else self.rate <= 1
        if not is_at_limit:
            self.speed += doublings

    def toggle_pause(self) -> None:
        if self.is_over:
            self.go_to(0)
        self.paused = not self.paused

    def go_to(self, step: int) -> None:
        """Show a step, and stay there."""
        self.paused = True
        self._walk = None
        self._owed = 0
        self._glide = 1
        self._wanted_depth = None
        self._wants_end = False
        self._show(step)

    def go_to_end(self) -> None:
        self.go_to(len(self.recording))
        self._wants_end = not self.recording.is_finished
        if self.recording.is_finished:
            self.paused = False
            if self._moves:
                self._route_walk().begin_move(self._moves)
                self._route_walk().finish_move()

    def finish_call(self) -> None:
        """Go to the step at which the newest open call returns."""
        self._go_to_depth(self.recording.depths[self.step] - 1 if self.step >= 0 else 0)

    def go_to_route(self, change: int) -> None:
        """Go to the next route or the one before, round and round."""
        if steps := self.recording.route_steps:
            now = self.step
            number = bisect_right(steps, now) if change > 0 else bisect_left(steps, now) - 1
            self.go_to(steps[number % len(steps)])

    def update(self, seconds: float, budget: float, glides: bool) -> None:
        if not self.job.done and self.job.advance(budget):
            self.job.result()
        if self._wants_end:
            self.go_to_end()
        elif self._wanted_depth is not None:
            self._go_to_depth(self._wanted_depth)
        if not len(self.recording):
            return
        self._show(self.step)
        self._glide = min(1, self._glide + seconds * max(self.rate, 1 / _GLIDE_SECONDS))
        if not self.paused:
            self._play(seconds, glides)

    @property
    def _moves(self) -> int:
        return max(len(self.recording.route) - 1, 0)

    def _route_walk(self) -> RouteWalk:
        self._walk = self._walk or RouteWalk(self.recording.maze.graph, self.recording.route)
        return self._walk

    def _show(self, step: int) -> None:
        self.step = min(max(step, 0), len(self.recording) - 1)

    def _go_to_depth(self, depth: int) -> None:
        try:
            self.go_to(self.recording.depths.index(depth, max(self.step, 0)))
        except ValueError:
            self.go_to(len(self.recording))
            self._wanted_depth = None if self.recording.is_finished else depth

    def _play(self, seconds: float, glides: bool) -> None:
        pace = seconds * 2.0**self.speed
        if self.is_at_end and self._moves:
            walk = self._route_walk()
            walk.walk_on(pace * max(_WALKING_RATE, walk.leg.length * self._moves / _WALK_SECONDS))
        elif not self.is_at_end:
            self._owed += seconds * self.rate
            if self._owed >= 1:
                self._take_steps(glides)

    def _take_steps(self, glides: bool) -> None:
        """Move on by the steps that are due, and hold each route on screen for a moment."""
        now = self.step
        routes = self.recording.route_steps
        target = now + int(self._owed)
        self._owed %= 1
        if (found := bisect_right(routes, now)) < len(routes) and routes[found] <= target:
            pauses = _BRIEF_PAUSES_SECONDS if self.is_brief else _ROUTE_PAUSES_SECONDS
            pause = min(_LONGEST_ROUTE_PAUSE, pauses / len(routes)) / 2.0**self.speed
            if pause > 1 / 30:
                target = routes[found]
                self._owed = -pause * self.rate
            else:  # too many to hold each one; still, end the frame on a whole route
                last = routes[bisect_right(routes, target) - 1]
                target, self._owed = last, self._owed + target - last
        self._show(target)
        self._glide = 0 if glides and self.step == now + 1 else 1
