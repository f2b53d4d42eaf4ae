"""Walking a maze."""

import math
from typing import TYPE_CHECKING

from pygame import Rect

from game.maze import Direction, Position
from game.play.glide import Glide
from game.play.hint import Hint
from game.play.progress import Record
from game.play.puzzle import Puzzle
from game.play.sight import Sight
from game.play.walk import Walk
from game.render import sprites
from game.render.canvas import Canvas, line_height
from game.render.scene import Scene
from game.strings import Message, say
from game.ui import keys
from game.ui.board import Board
from game.ui.keys import Press
from game.ui.screen import MARGIN, WORK_A_FRAME, Screen, clock_time, draw_figures
from game.ui.steering import Steering

if TYPE_CHECKING:
    from game.ui.app import App

_READABLE_CELL = 13  # pixels at 1280×720; a maze that would need smaller cells scrolls
_BUMP_SECONDS = 0.16
# In a maze of this size, a frame waits for the hint.
_QUICK_HINT_POSITIONS, _QUICK_HINT_SECONDS = 50_000, 0.06


class PlayScreen(Screen):
    board: Board

    def __init__(self, app: "App", puzzle: Puzzle) -> None:
        super().__init__(app, keys.PLAYING)
        self.puzzle, self.maze = puzzle, puzzle.level.maze
        self.board = Board(_READABLE_CELL)
        self.actions |= {
            "hint": lambda: self._ask_for_hint(whole_way=False),
            "whole_way": lambda: self._ask_for_hint(whole_way=True),
            "auto_solve": self.auto_solve,
            "undo": self._undo,
            "restart": self.restart,
            "edit": app.pop if puzzle.is_draft else lambda: app.go.edit(self),
            "menu": app.pop if puzzle.is_draft else lambda: app.go.pause(self),
        }
        self._steering = Steering(lambda way: self.walk.can_go(way), self._go)
        self._begin()

    @property
    def window_title(self) -> str:
        solved = say("title.solved", moves=self.walk.moves) if self.walk.is_out else ""
        return self.puzzle.title + solved

    def restart(self) -> None:
        self.hint.put_away()
        self._begin()

    def auto_solve(self) -> None:
        self.walk.helped = True
        self.app.go.watch(self.puzzle, self.walk.position)

    def close(self) -> None:
        self.hint.put_away()

    def press(self, press: Press) -> bool:
        if press.way is None:
            return super().press(press)
        if not press.is_repeat:
            self._steering.press(press)
        return True

    def release(self, press: Press) -> None:
        self._steering.release(press)

    def update(self, seconds: float) -> bool:
        settings, walk = self.app.settings, self.walk
        self._steering.update(seconds, settings.walking_speed)
        is_moving = self.glide.is_moving or self.hint.is_busy or self._bump_seconds > 0
        self.glide.update(1 if settings.reduced_motion else seconds, settings.walking_speed)
        self._bump_seconds -= seconds
        is_small = self.maze.positions <= _QUICK_HINT_POSITIONS
        budget = _QUICK_HINT_SECONDS if is_small else WORK_A_FRAME
        if self.hint.update(seconds, budget, settings.reduced_motion):
            self.app.toast(Message("play.no_route"))
        whole_seconds = int(walk.seconds)
        if self._has_begun and not walk.is_out:
            walk.seconds += seconds
        return is_moving or int(walk.seconds) != whole_seconds

    def draw(self, canvas: Canvas) -> None:
        top, bottom = self._draw_header(canvas), self.draw_key_bar(canvas)
        margin = canvas.px(MARGIN - 8)
        area = Rect(margin, top, canvas.rect.width - 2 * margin, bottom - top)
        self.board.draw(canvas, area, self._scene(), self.glide.leg.place(self.maze)[0])

    def _begin(self) -> None:
        light = self.puzzle.level.light
        self.walk, self.glide, self.hint = Walk(self.maze), Glide(self.maze), Hint(self.maze)
        self.sight = Sight(self.maze, light) if light else None
        self._has_begun = False
        self._bumped, self._bump_seconds = Direction.UP, 0.0

    def _go(self, way: Direction, run: bool) -> None:
        before = self.walk.position
        if passed := self.walk.go(way, run):
            self._has_begun = True
            self._follow(passed, undone=False)
            self.app.speaker.play(self._sound_of_move(before))
            if self.walk.is_out:
                self._finish()
        elif not self.walk.is_out:
            self._bump(way)

    def _undo(self) -> None:
        self._follow(self.walk.undo(), undone=True)

    def _follow(self, passed: list[Position], undone: bool) -> None:
        self.glide.follow(passed, undone)
        self.hint.follow(passed)
        if self.sight:
            for position in passed:
                self.sight.look_from(position)

    def _bump(self, way: Direction) -> None:
        self._bumped = way
        self._bump_seconds = 0 if self.app.settings.reduced_motion else _BUMP_SECONDS
        self.app.speaker.play("bump")
        cell = self.maze.beside(self.walk.position, way)
        if cell is not None and self.maze.is_locked(cell, self.walk.position):
            door = chr(self.maze.cells[cell])
            self.app.toast(Message("play.locked", door=door, key=door.lower()))

    def _sound_of_move(self, before: Position) -> str:
        maze, now = self.maze, self.walk.position
        if self.walk.is_out:
            return "win"
        if maze.held(now) != maze.held(before):
            return "key"
        if now % maze.size in maze.twins:
            return "portal"
        return "door" if chr(maze.cells[now % maze.size]) in maze.keys.upper() else "step"

    def _ask_for_hint(self, whole_way: bool) -> None:
        self.walk.helped = True
        self.hint.ask(whole_way)
        self.app.speaker.play("hint")

    def _finish(self) -> None:
        earlier = self.app.progress.record(self.maze)
        if not self.puzzle.is_draft:
            record = Record(sum(self.walk.stars(self.puzzle.par)), self.walk.moves)
            self.app.progress.add_record(self.maze, record)
        self.app.go.result(self, earlier)

    def _scene(self) -> Scene:
        leg, hint = self.glide.leg, self.hint
        scene = Scene(self.maze, self.glide.marks, leg, keys_at=leg.target)
        if self._bump_seconds > 0:
            push = 0.24 * math.sin(math.pi * self._bump_seconds / _BUMP_SECONDS)
            scene.nudge = push * self._bumped.shift[0], push * self._bumped.shift[1]
        if hint.dots and hint.way:
            scene.dots, scene.dot_numbers, scene.first_dot = (
                hint.dots,
                hint.way.numbers,
                hint.at + 2,
            )
            scene.route = memoryview(hint.way.route)[hint.at : hint.shown_to + 1]
        if self.sight:
            scene.brightness, scene.known = self.sight.brightness, self.sight.known
            scene.looks = self.sight.looks
        return scene

    def _draw_header(self, canvas: Canvas) -> int:
        """Gives its bottom edge."""
        theme, puzzle, walk = canvas.theme, self.puzzle, self.walk
        left, middle = canvas.px(MARGIN), canvas.px(31)
        caption_area = Rect(left, canvas.px(50), canvas.rect.width - 2 * left, 0)
        stars = canvas.stars(walk.stars(puzzle.par), 21, midright=(caption_area.right, middle))
        figures = [
            say("figure.moves", moves=walk.moves),
            say("figure.no_par") if puzzle.par is None else say("figure.par", moves=puzzle.par),
            clock_time(walk.seconds),
        ]
        right = draw_figures(canvas, figures, stars.left - canvas.px(22), middle)
        for letter in reversed(self.maze.held(walk.position)):
            key = sprites.item(theme, canvas.px(24), letter)
            canvas.surface.blit(key, key.get_rect(center=(right - canvas.px(12), middle)))
            right -= canvas.px(40)
        if puzzle.number:
            number = canvas.text(
                str(puzzle.number), canvas.heading, theme.quiet, midleft=(left, middle)
            )
            left = number.right + canvas.px(13)
        font = (
            canvas.heading if canvas.heading.width(puzzle.title) <= right - left else canvas.strong
        )
        canvas.text(puzzle.title, font, theme.text, right - left, midleft=(left, middle))
        caption = canvas.small.wrap(puzzle.caption, caption_area.width, 3)
        canvas.lines(caption, canvas.small, theme.quiet, caption_area)
        return caption_area.top + len(caption) * line_height(canvas.small) + canvas.px(6)
