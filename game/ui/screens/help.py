"""The keys or the gestures of the screen beneath, and what the things in a maze are."""

import math
from collections.abc import Sequence

from pygame import Rect

from game.maze.grid import RULE_SYMBOLS
from game.render.art import puzzle_sprites, sprites
from game.render.canvas import SIMPLE_SCREEN, Canvas, Room, line_height
from game.strings import Message, say, speaks_of_fingers
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Stage
from game.ui.widgets.bars import key_cap
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

_PITCH = 31
_LEGEND_HEIGHT = 70
# The words for fingers, by a command that only that kind of screen has.
_FINGERS = {"walk": "help.fingers_play", "pause": "help.fingers_watch", "draw": "help.fingers_edit"}


class Help(Menu):
    width = 820

    def __init__(self, stage: Stage, beneath: Sequence[Binding]) -> None:
        super().__init__(stage, Message("help.title"), [Row("menu.close", stage.pop)])
        self._keys = [
            key for key in beneath if key not in bindings.EVERYWHERE
        ] + bindings.EVERYWHERE
        self._column_length = (len(self._keys) + 1) // 2
        commands = {command for key in beneath for command in key.commands.values()}
        kinds = (words for command, words in _FINGERS.items() if command in commands)
        self._for_fingers = next(kinds, "help.fingers")

    def do_help(self) -> None:
        self.stage.pop()

    @property
    def rooms(self) -> Sequence[Room]:
        return SIMPLE_SCREEN if speaks_of_fingers() else [(780, 585)]

    def banner_height(self, canvas: Canvas) -> int:
        legend = canvas.px(_LEGEND_HEIGHT) * _legend_rows(canvas) + canvas.px(10)
        if canvas.is_touched:
            return legend + len(self._finger_lines(canvas)) * line_height(canvas.body)
        return legend + canvas.px(_PITCH) * self._column_length

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
        if canvas.is_touched:
            canvas.lines(self._finger_lines(canvas), canvas.body, canvas.theme.text, area)
        else:
            self._draw_keys(canvas, area)
        height = canvas.px(_LEGEND_HEIGHT) * _legend_rows(canvas)
        _draw_legend(canvas, Rect(area.left, area.bottom - height, area.width, height))

    def _finger_lines(self, canvas: Canvas) -> Sequence[str]:
        width = min(canvas.px(self.width), self._widest(canvas))
        return canvas.body.wrap(say(self._for_fingers), width)

    def _draw_keys(self, canvas: Canvas, area: Rect) -> None:
        pitch = canvas.px(_PITCH)
        half = area.width // 2
        gap = canvas.px(10)
        for left, at in (area.left, 0), (area.left + half, self._column_length):
            column = self._keys[at : at + self._column_length]
            indent = (
                max(canvas.key_cap_width(key_cap(canvas, key, self._keys)) for key in column) + gap
            )
            for number, key in enumerate(column):
                middle = area.top + number * pitch + pitch // 2
                canvas.key_cap(key_cap(canvas, key, self._keys), left, middle)
                words = say(f"help.{key.words}")
                width = half - indent - gap // 2
                canvas.text(
                    words, canvas.small, canvas.theme.text, width, midleft=(left + indent, middle)
                )


def _legend_rows(canvas: Canvas) -> int:
    return 3 if canvas.is_narrow else 1


def _draw_legend(canvas: Canvas, area: Rect) -> None:
    theme = canvas.theme
    size = canvas.px(28)
    things = {
        "ball": sprites.ball(theme, size * 6 // 7, 0),
        "hint": sprites.stop(theme, size * 6 // 7, 1, True),
        "dead_end": sprites.dead_end(theme, size),
        "exit": sprites.item(theme, size, "E"),
        "key": sprites.item(theme, size, "a"),
        "door": sprites.item(theme, size, "A"),
        "portal": sprites.item(theme, size, "1"),
    }
    for rule, symbols in RULE_SYMBOLS.items():
        things[rule] = puzzle_sprites.symbol(theme, size, symbols[-1])
    across = math.ceil(len(things) / _legend_rows(canvas))
    widths = [max(canvas.small.width(say(f"thing.{name}")), size) for name in things]
    widths = [area.width // across] * len(things) if canvas.is_narrow else widths
    gap = (area.width - sum(widths[:across])) // (across - 1)
    for number, (name, picture) in enumerate(things.items()):
        row, col = divmod(number, across)
        x = area.left + sum(widths[:col]) + col * gap + widths[number] // 2
        top = area.top + row * canvas.px(_LEGEND_HEIGHT)
        canvas.surface.blit(picture, picture.get_rect(center=(x, top + size * 3 // 4)))
        canvas.text(
            say(f"thing.{name}"), canvas.small, theme.quiet, midtop=(x, top + size * 3 // 2)
        )
