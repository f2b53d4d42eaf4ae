"""The cards of the level list, each with a picture."""

from collections.abc import Callable
from dataclasses import dataclass, field

import pygame
from pygame import Rect

from game.formats import Level
from game.render.canvas import Canvas
from game.render.theme import Theme, dressed_for, mix
from game.render.thumbnail import thumbnail
from game.saves.progress import Record
from game.strings import Message, Refusal, say


@dataclass(eq=False)
class Card:
    title: Callable[[], str]  # the language may change while it is on screen
    action: Callable[[], object]
    level: Level | None = None
    number: int | None = None
    record: Record | None = None
    remark: Message | str = ""  # in place of the stars
    problem: Refusal | None = None
    emblem: Callable[[Canvas, Rect], None] | None = None  # draws a picture that is not of a level
    delete: Callable[[], None] | None = None  # for a level of the user's own
    rect: Rect = field(default_factory=lambda: Rect(0, 0, 0, 0))  # in the whole list
    _picture: pygame.Surface | None = None
    _picture_for: tuple[object, ...] = ()

    @property
    def full_title(self) -> str:
        return f"{self.number}  {self.title()}" if self.number else self.title()

    def paint(self, canvas: Canvas) -> None:
        """Make its picture, unless it has one for this size and theme."""
        size = self.rect.width - canvas.px(27), self.rect.height - canvas.px(74)
        if self.level and self._picture_for != (size, canvas.theme):
            self._picture = thumbnail(self.level, size, self._dressed(canvas.theme))
            self._picture_for = size, canvas.theme

    def draw(self, canvas: Canvas, rect: Rect, has_focus: bool) -> None:
        theme = canvas.theme
        pad = canvas.px(9)
        face = mix(theme.panel, theme.thread, 0.1) if has_focus else theme.panel
        canvas.edged_box(rect, face, theme.thread if has_focus else theme.raised, 10)
        inside = rect.inflate(-2 * pad, -2 * pad)
        frame = Rect(inside.topleft, (inside.width, inside.height - canvas.px(47)))
        canvas.box(frame, self._dressed(theme).background, 6)
        room = frame.inflate(-pad, -pad)
        if self._picture:
            canvas.surface.blit(self._picture, self._picture.get_rect(center=room.center))
        elif self.emblem:
            self.emblem(canvas, room)
        elif self.problem:
            font = canvas.tiny
            words = font.wrap(str(self.problem), room.width, room.height * 5 // 7 // font.size)
            canvas.lines(words, font, theme.danger, room)
        self._draw_words(canvas, inside, frame.bottom + canvas.px(16), has_focus)

    def _dressed(self, theme: Theme) -> Theme:
        return dressed_for(theme, self.level) if self.level else theme

    def _draw_words(self, canvas: Canvas, inside: Rect, middle: int, has_focus: bool) -> None:
        theme = canvas.theme
        left = inside.left
        colour = theme.accent if has_focus else theme.text
        is_long = canvas.label.width(self.title()) > inside.right - left
        font = canvas.label._replace(size=canvas.tiny.size) if is_long else canvas.label
        canvas.text(self.title(), font, colour, inside.right - left, midleft=(left, middle))
        below = inside.left, middle + canvas.px(22)
        if self.problem:
            canvas.text(say("levels.broken"), canvas.small, theme.danger, midleft=below)
        elif self.remark:
            canvas.text(str(self.remark), canvas.small, theme.quiet, inside.width, midleft=below)
        else:
            earned = self.record.stars if self.record else 0
            canvas.stars([star < earned for star in range(3)], 15, midleft=below)
        if self.record:
            best = say("figure.best", moves=self.record.moves)
            canvas.text(best, canvas.small, theme.quiet, midright=(inside.right, below[1]))
