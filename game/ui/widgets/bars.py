"""The bar of keys along the bottom of a screen, and the counters along its top."""

import sys
from collections.abc import Sequence
from copy import copy
from typing import NamedTuple

import pygame
from pygame import Rect

from game.render.canvas import Canvas
from game.strings import in_local_keys, language, say
from game.ui.bindings import Binding
from game.ui.controls.gamepad import button_for
from game.ui.screen import MARGIN, Command
from game.ui.widgets.touch_buttons import draw_buttons


class _Bar(NamedTuple):
    shows: object
    picture: pygame.Surface
    area: Rect
    written: list[tuple[str, Rect]]
    buttons: list[tuple[Rect, Command]]


_kept: list[_Bar] = []  # the bar that was drawn last


def above_key_bar(canvas: Canvas) -> int:
    if canvas.side_bar:
        return canvas.rect.bottom - canvas.px(6)
    return canvas.rect.bottom - (
        canvas.button_height + canvas.px(20) if canvas.is_touched else canvas.px(52)
    )


def draw_key_bar(canvas: Canvas, bindings: Sequence[Binding]) -> list[tuple[Rect, Command]]:
    """Draw as many keys as fit, and return those that are buttons too."""
    if canvas.is_touched:
        canvas.surface.blit(canvas.background, canvas.side_bar, canvas.side_bar)
        return draw_buttons(canvas, bindings)
    keys = [(each.cap, each.words, each.rank, each.commands) for each in bindings]
    style = canvas.scale, canvas.theme, language(), sys.platform, canvas.shows_buttons
    shows = keys, canvas.rect.size, style
    top = above_key_bar(canvas)
    if not _kept or _kept[0].shows != shows:  # drawing it anew takes a millisecond of every frame
        sheet = copy(canvas)
        sheet.surface = pygame.Surface(
            (canvas.rect.width, canvas.rect.bottom - top), pygame.SRCALPHA
        )
        sheet.rect = sheet.surface.get_rect()
        sheet.written = []
        buttons, area = _draw_keys(sheet, bindings)
        _kept[:] = [_Bar(shows, sheet.surface, area, sheet.written, buttons)]
    _, picture, area, written, buttons = _kept[0]
    canvas.surface.blit(picture, area.move(0, top), area)
    canvas.written += [(words, rect.move(0, top)) for words, rect in written]
    return [(rect.move(0, top), command) for rect, command in buttons]


def _draw_keys(
    canvas: Canvas, bindings: Sequence[Binding]
) -> tuple[list[tuple[Rect, Command]], Rect]:
    theme = canvas.theme
    gap = canvas.px(7)
    space = canvas.px(17)
    shown = [
        (each, key_cap(canvas, each, bindings), say(f"key.{each.words}"))
        for each in bindings
        if each.rank
    ]
    widths = {
        cap: canvas.key_cap_width(cap) + gap + canvas.small.width(words) + space
        for _, cap, words in shown
    }
    left = canvas.px(MARGIN)
    middle = canvas.rect.bottom - canvas.px(27)
    while sum(widths[cap] for _, cap, _ in shown) - space > canvas.rect.width - 2 * left:
        shown.remove(max(shown, key=lambda entry: entry[0].rank))
    area = Rect(0, 0, sum(widths[cap] for _, cap, _ in shown) - space + 2, canvas.px(30))
    area.center = canvas.rect.centerx, middle
    buttons = []
    left = area.left
    for binding, cap, words in shown:
        rect = canvas.key_cap(cap, left, middle)
        said = canvas.text(words, canvas.small, theme.text, midleft=(rect.right + gap, middle))
        if len(commands := binding.plain_commands) == 1:
            buttons.append((rect.union(said), Command(commands[0])))
        left += widths[cap]
    return buttons, area.clip(canvas.rect)


def key_cap(canvas: Canvas, binding: Binding, bindings: Sequence[Binding]) -> str:
    """Return what to press for one of a screen's bindings."""
    if canvas.shows_buttons and "way" in binding.commands:
        return say("cap.cross")
    if canvas.shows_buttons and (button := button_for(binding, bindings)):
        return button
    return say("cap.arrows") if binding.cap == "Arrows" else in_local_keys(binding.cap)


def draw_figures(canvas: Canvas, figures: Sequence[str], right: int, middle: int) -> int:
    """Draw counters that end at `right`, and return their left edge."""
    for figure in reversed(figures):
        # Room as for zeros, the widest digit, so that a counter does not shake its neighbours.
        width = canvas.body.width("".join("0" if char.isdigit() else char for char in figure))
        canvas.text(figure, canvas.body, canvas.theme.quiet, midleft=(right - width, middle))
        right -= width + canvas.px(20)
    return right


def clock_time(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
