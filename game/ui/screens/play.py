"""Walking a maze."""

import math
from collections.abc import Callable, Sequence
from typing import Protocol

from pygame import Rect

from game.formats import Level
from game.maze import Blocked, Direction, Event, Move, Position
from game.play.attempt import Attempt
from game.play.bumps import why_blocked
from game.play.glide import Glide
from game.play.hint import Hint
from game.play.puzzle import Puzzle
from game.play.runs import ENDS_A_LINE
from game.play.steering import Steering, towards
from game.play.walk import Aid
from game.play.way_back import WayBack, is_trapped
from game.render.camera import Camera
from game.render.canvas import SIMPLE_SCREEN, Canvas, Room
from game.render.layers.hints import IdeaMark
from game.render.scenes import hint_layers, landings, walk_scene
from game.saves.settings import Settings
from game.strings import Message, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import MARGIN, WORK_A_FRAME, Command, Lens, Pixel, Screen, Stage
from game.ui.sound import Speaker
from game.ui.widgets.bars import above_key_bar, draw_key_bar, key_cap
from game.ui.widgets.board import Board
from game.ui.widgets.header import draw_header, header_bottom
from game.ui.widgets.menu import Menu
from game.ui.widgets.messages import draw_message
from game.ui.widgets.rows import Row

_READABLE_CELL = 13  # pixels at 1280×720; a maze that would need smaller cells scrolls
_BUMP_SECONDS = 0.16
_CATCH_SECONDS = 0.6
_LEGS_A_DRAG = 2  # enough to round one corner
_MOVES_WORTH_A_WORD = 10  # after a longer walk, a restart says how to take it back
# In a maze of this size, a frame waits for the hint.
_QUICK_HINT_POSITIONS, _QUICK_HINT_SECONDS = 50_000, 0.06


class PlayLinks(Protocol):
    """Where the game can go from here."""

    def auto_solve(self, puzzle: Puzzle, start: Position, walk: "PlayScreen") -> None: ...

    def edit(self, puzzle: Puzzle) -> None: ...

    def pause(self, play: "PlayScreen") -> None: ...

    def share(self, play: "PlayScreen") -> None: ...

    def finish(self, play: "PlayScreen") -> None: ...


class PlayScreen(Screen):
    stroke = "swipe"
    fills_the_window = True

    def __init__(
        self,
        stage: Stage,
        links: PlayLinks,
        puzzle: Puzzle,
        settings: Settings,
        speaker: Speaker,
        attempt: Attempt,
        is_newcomer: bool,
    ) -> None:
        super().__init__(stage)
        self.puzzle = puzzle
        self.maze = puzzle.level.maze
        readable = _READABLE_CELL / (1.5 * self.maze.corridor if self.maze.ground else 1)
        self.board = Board(Camera(readable, light=puzzle.level.light))
        self.board.has_numbers = puzzle.has_numbers
        self._links = links
        self._settings = settings
        self._speaker = speaker
        self._steering = Steering()
        self._is_dragging = False
        self._bumped_at: tuple[Position, Direction] | None = None  # a drag bumps only once
        self._catch: float | None = None  # how far the scene of being caught has gone
        self._bumped = Direction.UP
        self._bump_seconds = 0.0
        self.way_back = WayBack()
        self._wants_way_back = False  # it is taken as soon as it is known
        self._shows_idea = False
        self._is_newcomer = is_newcomer  # who may have come by a link, and must be told how to move
        self._attempt = attempt
        self.walk = self._attempt.walk
        self.sight = self._attempt.sight
        self._show_afresh()

    @property
    def rooms(self) -> Sequence[Room]:
        return SIMPLE_SCREEN

    @property
    def bindings(self) -> Sequence[Binding]:
        return bindings.reworded(bindings.PLAYING, {"menu": "back"} if self.puzzle.is_draft else {})

    @property
    def level(self) -> Level:
        return self.puzzle.level

    @property
    def camera(self) -> Lens:
        return self.board.camera

    @property
    def window_title(self) -> str:
        has_count = self.walk.is_out and not self.maze.ground
        solved = say("title.solved", moves=self.walk.moves) if has_count else ""
        return self.puzzle.title + solved

    def do_walk(self, way: Direction) -> None:
        if self._steering.press(way, False, self.walk.can_go):
            self._made(way, self.walk.go(way))

    def do_run(self, way: Direction) -> None:
        if self._steering.press(way, True, self.walk.can_go):
            self._made(way, self.walk.run(way))

    def let_go(self, way: Direction) -> None:
        self._steering.release(way)

    def do_click(self, pixel: Pixel) -> None:
        if (offset := self._offset_of(pixel)) is None:
            return
        self._is_dragging = 0 in offset
        if self._is_dragging:
            self.do_drag(pixel)
        else:
            self.stage.toast(Message("play.not_in_line"))

    def do_drag(self, pixel: Pixel) -> None:
        for _ in range(_LEGS_A_DRAG):
            offset = self._offset_of(pixel) if self._is_dragging else None
            if not offset or not (leg := towards(*offset, self.walk.can_go)):
                return
            made = self.walk.go_straight(*leg)
            # After a slide or a jump the pointer is left behind, and must not pull the ball back.
            self._is_dragging = isinstance(made, Blocked) or not any(
                move.events & (ENDS_A_LINE | Event.CAUGHT | Event.REACHED_EXIT) for move in made
            )
            if isinstance(made, Blocked) and self._bumped_at == (self.walk.position, leg[0]):
                return
            self._made(leg[0], made)

    def do_release(self) -> None:
        self._is_dragging = False
        self._bumped_at = None

    def do_hint(self) -> None:
        """Show the level's idea, which is free. After that, or with none, show the next moves."""
        if self.puzzle.idea and not (self._shows_idea or self.hint.dots):
            self._shows_idea = True
            self._speaker.play("hint")
        else:
            self._ask_for_hint(whole_route=False)

    def do_whole_route(self) -> None:
        self._ask_for_hint(whole_route=True)

    def do_auto_solve(self) -> None:
        self.walk.use(Aid.AUTO_SOLVE)
        self._links.auto_solve(self.puzzle, self.walk.position, self)

    def auto_solve_from_the_start(self) -> None:
        """Auto-solve from the start, even if the walk was resumed."""
        self.walk.use(Aid.AUTO_SOLVE)
        self._links.auto_solve(self.puzzle, self.maze.graph.start, self)

    def do_undo(self) -> None:
        self._rewind(self.walk.undo, undone=True)

    def do_undo_more(self) -> None:
        """Undo for a held key, which stops at the start and does not go through a restart."""
        if self.walk.trail:
            self.do_undo()

    def do_take_back(self) -> None:
        if self.way_back.moves_kept is not None:
            self._follow(self.walk.undo_to(self.way_back.moves_kept), undone=True)

    def note_no_way_out(self) -> None:
        """Say that the walk is lost, and go on saying so until it has been undone far enough."""
        if self.puzzle.par is None:
            self.stage.toast(Message("play.no_route"))
        else:
            graph = self.maze.graph
            self.way_back.seek(graph, [graph.start, *(move.to for move in self.walk.trail)])

    def return_to_a_way_out(self) -> None:
        self.note_no_way_out()
        self._wants_way_back = True

    def do_redo(self) -> None:
        self._rewind(self.walk.redo, undone=False)

    def do_restart(self) -> None:
        if self.walk.is_out:
            self.walk = self._attempt.begin_again()
        else:
            if self.walk.moves >= _MOVES_WORTH_A_WORD:
                self.stage.toast(Message("play.restarted"))
            self.walk.restart()
        self.hint.put_away()
        self._show_afresh()

    def do_edit(self) -> None:
        def edit() -> None:
            self.stage.close_dialogs()
            self.walk.use(Aid.EDITOR)
            self._links.edit(self.puzzle)

        if self.puzzle.is_draft:
            self.stage.pop()
        elif self.walk.has_a_star_at_stake or (self.puzzle.day and not self.walk.helped):
            rows = [Row("menu.cancel", self.stage.pop), Row("play.edit_anyway", edit)]
            self.stage.push(
                Menu(
                    self.stage,
                    Message("play.edit_question"),
                    rows,
                    Message("daily.edit_cost" if self.puzzle.day else "play.edit_cost"),
                )
            )
        else:
            edit()

    def do_share(self) -> None:
        self._links.share(self)

    def do_numbers(self) -> None:
        self.board.has_numbers = self.puzzle.has_numbers = not self.board.has_numbers

    def do_menu(self) -> None:
        if self.puzzle.is_draft:
            self.stage.pop()
        else:
            self._links.pause(self)

    def close(self) -> None:
        self.way_back.forget()
        self.hint.put_away()
        self._attempt.keep()

    def keep_work(self) -> None:
        self._attempt.keep()

    def keep_up(self, seconds: float) -> None:
        self._attempt.keep_when_due(seconds)

    def update(self, seconds: float) -> bool:
        speed = self._settings.walking_speed * self.maze.corridor
        self._say_cost_of_help()
        if (way := self._steering.update(seconds, speed, self.walk.can_go)) is not None:
            self._made(way, self.walk.go(way))
        changes = [
            self._update_ball(seconds, speed),
            self._update_catch(seconds),
            self._update_hint(seconds),
            self._update_way_back(),
        ]
        if self._has_begun and not self.walk.is_out:
            self.walk.seconds += seconds
        return any(changes)

    def draw(self, canvas: Canvas, triumph: float | None = None) -> None:
        """Draw the maze and its header. `triumph` is how far the scene at the exit has gone."""
        maze = self.maze
        leg = self.glide.leg
        margin = canvas.px(MARGIN - 8)
        caption = self._caption(canvas)
        top = header_bottom(canvas, caption)
        area = Rect(
            margin, top, canvas.rect.width - 2 * margin, above_key_bar(canvas) - canvas.px(6) - top
        )
        push = 0.24 * math.sin(math.pi * max(self._bump_seconds, 0) / _BUMP_SECONDS)
        nudge = push * self._bumped.shift[0], push * self._bumped.shift[1]
        hint = hint_layers(self.hint, self._settings.reduced_motion)
        scene = walk_scene(maze, self.glide, hint, self.sight, nudge, self._catch or 0, triumph)
        is_at_rest = not self.glide.is_moving and self.board.camera.has_settled_on(leg.place.boxes)
        if is_at_rest and not self.hint.is_shown:
            scene += landings(maze, self.walk.position)
        if self._shows_idea and self.level.idea_at:
            scene.append(IdeaMark(self.level.idea_at))
        self.board.draw_with_boxes(canvas, area, maze, scene, leg.place, bleeds=True)
        draw_header(
            canvas,
            self.puzzle,
            self.walk,
            maze.graph.keys_held(leg.reached),
            caption,
            self._shows_idea,
        )
        self.buttons = draw_key_bar(canvas, self.bindings)
        if trouble := self._trouble(canvas):
            self.buttons.append((draw_message(canvas, trouble[0], canvas.theme.danger), trouble[1]))

    def _update_ball(self, seconds: float, speed: float) -> bool:
        """Roll the ball, and let the camera follow it. Tell whether either has moved."""
        is_still = self._settings.reduced_motion
        was_moving = self.glide.is_moving or self._bump_seconds > 0
        self._bump_seconds -= seconds
        if is_still:
            self.glide.catch_up()
        else:
            self.glide.update(seconds, speed)
        return self.board.camera.update(seconds, self.glide.leg.place, is_still) or was_moving

    def _update_hint(self, seconds: float) -> bool:
        """Go on with a hint, and learn from it. Tell whether its picture has changed."""
        is_still = self._settings.reduced_motion
        has_ghost = self.hint.is_shown and not is_still and not self.walk.is_out
        was_moving = self.hint.is_busy or has_ghost
        if self.hint.update(seconds, self._work_budget, is_still):
            self.walk.learn(None, self.puzzle.par)
            self.note_no_way_out()
        elif self.hint.dots:
            self.walk.learn(self.hint.moves_left, self.puzzle.par)
        return was_moving

    def _update_way_back(self) -> bool:
        is_found = self.way_back.update(self._work_budget)
        if self._wants_way_back and not self.way_back.job:
            self._wants_way_back = False
            self.do_take_back()
        return is_found

    @property
    def _work_budget(self) -> float:
        """The seconds of a frame that a search may take."""
        is_small = self.maze.graph.count <= _QUICK_HINT_POSITIONS
        return _QUICK_HINT_SECONDS if is_small else WORK_A_FRAME

    def _update_catch(self, seconds: float) -> bool:
        """Play the scene of being caught, once the actor is seen to arrive."""
        before = self._catch
        leg = self.glide.leg
        if not (leg.is_caught and leg.share >= 1):
            self._catch = None
        elif before is None:
            self._catch = 1.0 if self._settings.reduced_motion else 0.0
            self._speaker.play("caught")
        else:
            self._catch = min(1, before + seconds / _CATCH_SECONDS)
        return self._catch != before

    def _cap(self, canvas: Canvas, command: str) -> str:
        """Return what to press for a command."""
        binding = next(it for it in self.bindings if it.words == command)
        return key_cap(canvas, binding, self.bindings)

    def _caption(self, canvas: Canvas) -> str:
        """Return the level's caption, or its idea once H has given that."""
        if self._shows_idea:
            return say("play.idea", idea=self.puzzle.idea, hint=self._cap(canvas, "hint"))
        if self._is_newcomer:
            caption = self.puzzle.caption
            return say("play.caption", caption=caption, how=say("play.how_to_move")).strip()
        return self.puzzle.caption

    def _trouble(self, canvas: Canvas) -> tuple[str, Command] | None:
        """Return what to say if the walk cannot go on, and what a click on the words does."""
        if (kept := self.way_back.moves_kept) is not None:
            cap = self._cap(canvas, "take_back")
            words = say("play.stuck", moves=self.walk.moves - kept, take_back=cap)
            return words, Command("take_back")
        if self._catch is not None:
            return say("play.caught", undo=self._cap(canvas, "undo")), Command("undo")
        return None

    def _see_if_stuck(self) -> None:
        self.way_back.follow(self.walk.moves)
        if self.puzzle.par is not None and is_trapped(self.maze.graph, self.walk.position):
            self.note_no_way_out()

    def _show_afresh(self) -> None:
        """Put the ball where the walk stands, with no rolling."""
        self.glide, self.hint = Glide(self.maze.graph), Hint(self.maze)
        self.glide.follow(self.walk.trail)
        self.glide.catch_up()
        self.hint.follow([self.walk.position])
        self._look_from([self.walk.position])
        self.way_back.forget()
        self._see_if_stuck()
        self._has_begun = False  # the clock waits for a move

    def _rewind(self, change: Callable[[], list[Move]], undone: bool) -> None:
        """Undo or redo, and show the result."""
        trail = self.walk.trail
        self._follow(change(), undone)
        if self.walk.trail is not trail:
            self.hint.put_away()
            self._show_afresh()

    def _offset_of(self, pixel: Pixel) -> tuple[int, int] | None:
        return self.board.offset_of(pixel, self.maze.graph.place(self.walk.position))

    def _made(self, way: Direction, moves: list[Move] | Blocked) -> None:
        """Show what came of a try to move: a bump, or the moves, and perhaps the exit."""
        if isinstance(moves, Blocked):
            self._bump(way, moves)
        elif moves:
            self._has_begun = True
            self._follow(moves, undone=False)
            self._speaker.play_move(moves[-1], self.walk.trail[-2:-1])
            if self.walk.is_out:
                self._attempt.keep()
                self._links.finish(self)

    def _follow(self, moves: list[Move], undone: bool) -> None:
        """Bring the ball, the hint and the lamp up to date with some moves."""
        passed = [move.origin if undone else move.to for move in moves]
        self.glide.follow(moves, undone)
        self.hint.follow(passed)
        self._look_from(passed)
        self._see_if_stuck()

    def _look_from(self, positions: list[Position]) -> None:
        if self.sight:
            for position in positions:
                self.sight.look_from(
                    self.maze.graph.cell(position), self.maze.graph.keys_held(position)
                )

    def _bump(self, way: Direction, cause: Blocked) -> None:
        self._bumped = way
        self._bumped_at = self.walk.position, way
        self._bump_seconds = 0 if self._settings.reduced_motion else _BUMP_SECONDS
        self._speaker.play("overflow" if cause == Blocked.OVERFLOW else "bump")
        if self.way_back.moves_kept is None and (
            reason := why_blocked(self.maze, self.walk.position, way, cause)
        ):
            self.stage.toast(reason)

    def _say_cost_of_help(self) -> None:
        """Explain, once, that help costs a star."""
        is_for_stars = not (self.puzzle.is_draft or self.puzzle.is_lesson)
        if self.walk.helped and is_for_stars and not self._settings.knows_cost_of_help:
            self._settings.change("knows_cost_of_help", True)
            self.stage.toast(Message("play.cost_of_help"))

    def _ask_for_hint(self, whole_route: bool) -> None:
        if self.way_back.moves_kept is not None:  # it has nothing to add, so it costs nothing
            self._speaker.play("bump")
            return
        self.walk.use(Aid.HINT)
        self.hint.ask(whole_route)
        self._speaker.play("hint")
