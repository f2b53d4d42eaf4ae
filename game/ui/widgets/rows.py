"""The rows of a menu: buttons, choices and text fields."""

from collections.abc import Callable, Sequence
from typing import Any

from pygame import Rect

from game.render.canvas import Canvas
from game.render.theme import Colour, mix
from game.strings import printable, say

_NARROWEST_LINE = 440  # that has room for a label and its value


class Row:
    """A button. `label` is a key of the string table."""

    def __init__(self, label: str, action: Callable[[], object] | None = None, **blanks: object):
        self.rect = Rect(0, 0, 0, 0)
        self.action = action
        self._label = label
        self._blanks = blanks

    def nudge(self, change: int) -> None:
        """Change the row's value: -1 is Left, and 1 is Right."""

    def click(self, x: int) -> None:
        if self.action:
            self.action()

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        colour = self._draw_face(canvas, has_focus)
        inside = self.rect.inflate(-canvas.px(28), 0)
        words = say(self._label, **self._blanks)
        font = canvas.body if canvas.body.width(words) <= inside.width else canvas.small
        canvas.text(words, font, colour, inside.width, midleft=inside.midleft)

    def _draw_face(self, canvas: Canvas, has_focus: bool) -> Colour:
        """Draw what lies behind the words, and return their colour."""
        theme = canvas.theme
        if has_focus:
            canvas.edged_box(self.rect, mix(theme.panel, theme.thread, 0.13), theme.thread)
        elif canvas.is_touched:
            canvas.box(self.rect, mix(theme.panel, theme.raised, 0.45))
        return theme.accent if has_focus else theme.text

    def _draw_label(self, canvas: Canvas, has_focus: bool, share: float) -> Rect:
        """Draw the label, and return the room for the value, which is beside it or below it."""
        colour = self._draw_face(canvas, has_focus)
        words = say(self._label, **self._blanks)
        area = self.rect.inflate(-canvas.px(10), -canvas.px(10))
        left = self.rect.left + canvas.px(14)
        if canvas.is_touched and self.rect.width < canvas.px(_NARROWEST_LINE):
            at = self.rect.centerx, self.rect.top + self.rect.height // 4
            canvas.text(words, canvas.small, canvas.theme.quiet, area.width, center=at)
            return Rect(area.left, self.rect.centery - 2, area.width, self.rect.height // 2 - 1)
        width = int(area.width * share)
        room = area.right - width - left
        font = canvas.body if canvas.body.width(words) <= room else canvas.small
        canvas.text(words, font, colour, room, midleft=(left, self.rect.centery))
        return Rect(area.right - width, area.top, width, area.height)


class Choice(Row):
    def __init__(
        self,
        label: str,
        values: Sequence[Any],
        value: Any,
        words: Callable[[Any], str] = str,
        on_change: Callable[[Any], object] = lambda _: None,
    ) -> None:
        super().__init__(label, lambda: self.nudge(1))
        self.value = value
        self._values = values
        self._words = words
        self._on_change = on_change
        self._area = self.rect

    def click(self, x: int) -> None:
        self.nudge(-1 if self._area.left - self._area.height <= x < self._area.centerx else 1)

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        area = self._area = self._draw_label(canvas, has_focus, 0.52)
        theme = canvas.theme
        inset = canvas.px(12)
        for arrow, x in ("‹", area.left + inset), ("›", area.right - inset):
            colour = theme.accent if has_focus else theme.quiet
            canvas.text(arrow, canvas.heading, colour, center=(x, area.centery - 1))
        words = self._words(self.value)
        canvas.text(words, canvas.body, theme.text, area.width - 4 * inset, center=area.center)

    def nudge(self, change: int) -> None:
        index = self._values.index(self.value) + change
        self.value = self._values[index % len(self._values)]
        self._on_change(self.value)


class Field(Row):
    """A line of text, typed directly or by an input method. The first thing typed replaces it."""

    _share = 0.7

    def __init__(self, label: str, text: str, longest: int = 200) -> None:
        super().__init__(label)
        self.text = text
        self.is_selected = True
        self._caret = len(text)
        self._composing = ""
        self._longest = longest

    def type(self, text: str, is_final: bool) -> None:
        self._composing = "" if is_final else text
        if is_final and text:
            if self.is_selected:
                self._set("", 0)
            before = self.text[: self._caret]
            after = self.text[self._caret :]
            text = printable(text[: max(0, self._longest - len(self.text))])
            self._set(before + text + after, self._caret + len(text))

    def nudge(self, change: int) -> None:
        self._set(self.text, self._caret + change)

    def erase(self, is_backwards: bool) -> None:
        begin, end = (
            (self._caret - 1, self._caret) if is_backwards else (self._caret, self._caret + 1)
        )
        self._set("" if self.is_selected else self.text[: max(begin, 0)] + self.text[end:], begin)

    def go_to_edge(self, is_end: bool) -> None:
        self._set(self.text, len(self.text) if is_end else 0)

    def click(self, x: int) -> None:
        self._set(self.text, len(self.text))

    def draw(self, canvas: Canvas, has_focus: bool) -> None:
        theme = canvas.theme
        font = canvas.body
        box = self._draw_label(canvas, has_focus, self._share)
        canvas.box(box, theme.background, 5)
        area = box.inflate(-canvas.px(16), -canvas.px(6))
        before = self.text[: self._caret][-120:] + self._composing
        while font.width(before) > area.width - font.size:
            before = before[1:]
        words = font.fit(before + self.text[self._caret :], area.width)
        if has_focus and self.is_selected:
            canvas.fill(Rect(area.topleft, (font.width(words), area.height)), theme.faint)
        canvas.text(words, font, theme.text, midleft=area.midleft)
        if has_focus:
            x = area.left + font.width(before)
            composed = font.width(self._composing)
            canvas.fill(Rect(x, area.top, 2, area.height), theme.thread)
            canvas.fill(Rect(x - composed, area.bottom - 1, composed, 2), theme.thread)

    def _set(self, text: str, caret: int) -> None:
        self.text = text
        self._caret = min(max(caret, 0), len(text))
        self.is_selected = False


class Number(Field):
    """A whole number: type it, or step it with Left and Right."""

    _share = 0.52

    def __init__(self, label: str, value: int, allowed: range) -> None:
        super().__init__(label, str(value), len(str(allowed[-1])))
        self._allowed = allowed

    @property
    def value(self) -> int:
        return min(max(int(self.text or 0), self._allowed[0]), self._allowed[-1])

    def type(self, text: str, is_final: bool) -> None:
        super().type("".join(str(int(char)) for char in text if char.isdecimal()), is_final)

    def nudge(self, change: int) -> None:
        self.text = str(max(self.value + self._allowed.step * change, 0))
        self._set(str(self.value), len(self.text))
        self.is_selected = True

    def click(self, x: int) -> None:
        self.is_selected = True
