"""The keys of the screen beneath, and what the things in a maze are."""

from collections.abc import Sequence

from pygame import Rect

from game.maze.grid import RULE_SYMBOLS
from game.render.art import puzzle_sprites, sprites
from game.render.canvas import SMALL_WINDOW, Canvas, Room
from game.strings import Message, say
from game.ui import bindings
from game.ui.bindings import Binding
from game.ui.screen import Stage
from game.ui.widgets.bars import key_cap
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

_PITCH = 31
_LEGEND_HEIGHT = 70


class Help(Menu):
    def __init__(self, stage: Stage, beneath: Sequence[Binding]) -> None:
        super().__init__(stage, Message("help.title"), [Row("menu.close", stage.pop)])
        self._keys = [
            key for key in beneath if key not in bindings.EVERYWHERE
        ] + bindings.EVERYWHERE
        self._is_of_play = beneath is bindings.PLAYING
        self._column_length = (len(self._keys) + 1) // 2

    def do_help(self) -> None:
        self.stage.pop()

    @property
    def rooms(self) -> Sequence[Room]:
        return [SMALL_WINDOW]

    def banner_height(self, canvas: Canvas) -> int:
        return canvas.px(_PITCH) * self._column_length + canvas.px(_LEGEND_HEIGHT + 10)

    def draw(self, canvas: Canvas) -> None:
        self.width = min(820, int(canvas.rect.width / canvas.scale) - 56)
        self.note = Message("help.touch") if canvas.is_touched and self._is_of_play else None
        super().draw(canvas)

    def draw_banner(self, canvas: Canvas, area: Rect) -> None:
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
        height = canvas.px(_LEGEND_HEIGHT)
        _draw_legend(canvas, Rect(area.left, area.bottom - height, area.width, height))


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
    widths = {name: max(canvas.small.width(say(f"thing.{name}")), size) for name in things}
    left = area.left
    gap = (area.width - sum(widths.values())) // (len(things) - 1)
    for name, picture in things.items():
        x = left + widths[name] // 2
        left = left + widths[name] + gap
        canvas.surface.blit(picture, picture.get_rect(center=(x, area.top + size * 3 // 4)))
        top = x, area.top + size * 3 // 2
        canvas.text(say(f"thing.{name}"), canvas.small, theme.quiet, midtop=top)
