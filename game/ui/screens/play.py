"""Walking a maze."""

import math
from collections.abc import Sequence
from typing import Protocol

from pygame import Rect

from game.maze import Blocked, Direction, Move, Position
from game.play.glide import Glide
from game.play.hint import Hint
from game.play.puzzle import Puzzle
from game.play.sight import Sight
from game.play.steering import Steering
from game.play.walk import Aid, Walk
from game.render import sprites
from game.render.canvas import Canvas, line_height
from game.render.scenes import walk_scene
from game.saves.settings import Settings
from game.strings import Message, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, WORK_A_FRAME, Command, Lens, Screen, Stage
from game.ui.sound import Speaker
from game.ui.widgets.bars import above_key_bar, clock_time, draw_figures, draw_key_bar
from game.ui.widgets.board import Board
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

_READABLE_CELL = 13  # pixels at 1280×720; a maze that would need smaller cells scrolls
_BUMP_SECONDS = 0.16
_CATCH_SECONDS = 0.6
# In a maze of this size, a frame waits for the hint.
_QUICK_HINT_POSITIONS, _QUICK_HINT_SECONDS = 50_000, 0.06


class PlayLinks(Protocol):
    """Where the game can go from here."""

    def watch(self, puzzle: Puzzle, start: Position) -> None: ...

    def edit(self, puzzle: Puzzle) -> None: ...

    def pause(self, play: "PlayScreen") -> None: ...

    def finish(self, play: "PlayScreen") -> None: ...


class PlayScreen(Screen):
    def __init__(
        self, stage: Stage, links: PlayLinks, puzzle: Puzzle, settings: Settings, speaker: Speaker
    ) -> None:
        super().__init__(stage)
        self.puzzle, self.maze = puzzle, puzzle.level.maze
        self.board = Board(_READABLE_CELL)
        self._links, self._settings, self._speaker = links, settings, speaker
        self._steering = Steering()
        self._catch: float | None = None  # how far the scene of being caught has gone
        self._begin()

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.PLAYING

    @property
    def camera(self) -> Lens:
        return self.board.lens

    @property
    def window_title(self) -> str:
        solved = say("title.solved", moves=self.walk.moves) if self.walk.is_out else ""
        return self.puzzle.title + solved

    def do_walk(self, way: Direction) -> None:
        if self._steering.press(way, False, self.walk.can_go):
            self._go(way, run=False)

    def do_run(self, way: Direction) -> None:
        if self._steering.press(way, True, self.walk.can_go):
            self._go(way, run=True)

    def let_go(self, way: Direction) -> None:
        self._steering.release(way)

    def do_hint(self) -> None:
        self._ask_for_hint(whole_route=False)

    def do_whole_route(self) -> None:
        self._ask_for_hint(whole_route=True)

    def do_auto_solve(self) -> None:
        self.walk.use(Aid.AUTO_SOLVE)
        self._links.watch(self.puzzle, self.walk.position)

    def do_undo(self) -> None:
        self._follow(self.walk.undo(), undone=True)

    def do_restart(self) -> None:
        self.hint.put_away()
        self._begin()

    def do_edit(self) -> None:
        if self.puzzle.is_draft:
            self.stage.pop()
        else:
            self.walk.use(Aid.EDITOR)
            self._links.edit(self.puzzle)

    def do_menu(self) -> None:
        if self.puzzle.is_draft:
            self.stage.pop()
        else:
            self._links.pause(self)

    def close(self) -> None:
        self.hint.put_away()

    def update(self, seconds: float) -> bool:
        settings, walk = self._settings, self.walk
        if (way := self._steering.update(seconds, settings.walking_speed, walk.can_go)) is not None:
            self._go(way, run=False)
        is_moving = self.glide.is_moving or self.hint.is_busy or self._bump_seconds > 0
        if settings.reduced_motion:
            self.glide.catch_up()
        else:
            self.glide.update(seconds, settings.walking_speed)
        is_moving |= self.board.follow(
            seconds, self.maze, self.glide.leg.place, settings.reduced_motion
        )
        is_moving |= self._update_catch(seconds)
        self._bump_seconds -= seconds
        is_small = self.maze.graph.count <= _QUICK_HINT_POSITIONS
        budget = _QUICK_HINT_SECONDS if is_small else WORK_A_FRAME
        if (
            moves_to_undo := self.hint.update(seconds, budget, settings.reduced_motion)
        ) is not None:
            self._offer_to_undo(moves_to_undo)
        whole_seconds = int(walk.seconds)
        if self._has_begun and not walk.is_out:
            walk.seconds += seconds
        return is_moving or int(walk.seconds) != whole_seconds

    def draw(self, canvas: Canvas) -> None:
        top, margin = self._draw_header(canvas), canvas.px(MARGIN - 8)
        self.buttons = draw_key_bar(canvas, self.bindings)
        area = Rect(margin, top, canvas.rect.width - 2 * margin, above_key_bar(canvas) - top)
        push = 0.24 * math.sin(math.pi * max(self._bump_seconds, 0) / _BUMP_SECONDS)
        nudge = push * self._bumped.shift[0], push * self._bumped.shift[1]
        scene = walk_scene(self.maze, self.glide, self.hint, self.sight, nudge, self._catch or 0)
        self.board.draw(canvas, area, self.maze, scene, self.glide.leg.place)
        if self._catch is not None:
            self._draw_caught(canvas, area)

    def _update_catch(self, seconds: float) -> bool:
        """The scene begins when the Minotaur is seen to arrive."""
        before, leg = self._catch, self.glide.leg
        if not (leg.is_caught and leg.share >= 1):
            self._catch = None
        elif before is None:
            self._catch = 1.0 if self._settings.reduced_motion else 0.0
            self._speaker.play("caught")
        else:
            self._catch = min(1, before + seconds / _CATCH_SECONDS)
        return self._catch != before

    def _draw_caught(self, canvas: Canvas, area: Rect) -> None:
        """At the edge of the board that is further from the scene."""
        theme, words = canvas.theme, say("play.caught")
        banner = Rect(0, 0, canvas.strong.width(words) + canvas.px(48), canvas.px(42))
        if self.glide.leg.place.row > self.maze.rows / 2:
            banner.midtop = area.midtop
        else:
            banner.midbottom = area.midbottom
        canvas.edged_box(banner, theme.panel, theme.danger, 12)
        canvas.text(words, canvas.strong, theme.text, center=banner.center)
        self.buttons.append((banner, Command("undo")))

    def _offer_to_undo(self, moves: int) -> None:
        if not moves:
            self.stage.toast(Message("play.no_route"))
            return

        def undo() -> None:
            self.stage.pop()
            self._follow(self.walk.undo_to(self.walk.moves - moves), undone=True)

        rows = [Row("play.undo_moves", undo, moves=moves), Row("menu.cancel", self.stage.pop)]
        self.stage.push(
            Menu(self.stage, Message("play.stuck"), rows, Message("play.stuck_since", moves=moves))
        )

    def _begin(self) -> None:
        level = self.puzzle.level
        self.walk, self.glide, self.hint = Walk(level), Glide(self.maze.graph), Hint(self.maze)
        self.sight = Sight(self.maze, level.light) if level.light else None
        self._has_begun = False
        self._bumped, self._bump_seconds = Direction.UP, 0.0

    def _go(self, way: Direction, run: bool) -> None:
        if isinstance(moves := self.walk.go(way, run), Blocked):
            self._bump(way, moves)
        elif moves:
            self._has_begun = True
            self._follow(moves, undone=False)
            self._speaker.play_move(moves[-1], self.walk.trail[-2:-1])
            if self.walk.is_out:
                self._links.finish(self)

    def _follow(self, moves: list[Move], undone: bool) -> None:
        graph, passed = self.maze.graph, [move.origin if undone else move.to for move in moves]
        self.glide.follow(moves, undone)
        self.hint.follow(passed)
        if self.sight:
            for position in passed:
                self.sight.look_from(graph.cell(position), graph.keys_held(position))

    def _bump(self, way: Direction, cause: Blocked) -> None:
        self._bumped = way
        self._bump_seconds = 0 if self._settings.reduced_motion else _BUMP_SECONDS
        self._speaker.play("overflow" if cause == Blocked.OVERFLOW else "bump")
        ahead = self.maze.beside(self.maze.graph.cell(self.walk.position), way)
        if cause in (Blocked.OVERFLOW, Blocked.MINOTAUR):
            self.stage.toast(Message(f"play.{cause.name.lower()}", depth=self.maze.depth))
        elif cause == Blocked.LOCKED and ahead is not None and self.maze.is_door(ahead):
            door = chr(self.maze.cells[ahead])
            self.stage.toast(Message("play.locked", door=door, key=door.lower()))

    def _ask_for_hint(self, whole_route: bool) -> None:
        self.walk.use(Aid.HINT)
        self.hint.ask(whole_route, [self.maze.graph.start, *(move.to for move in self.walk.trail)])
        self._speaker.play("hint")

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
        for letter in reversed(self.maze.graph.keys_held(walk.position)):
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
