"""A surface with a theme and a scale, and the small things that every screen draws."""

import math
from collections.abc import Sequence

import pygame
from pygame import Rect

from game.render import shapes
from game.render.text import BOLD, MONO, REGULAR, Font, rendered
from game.render.theme import Colour, Theme

_DESIGN_SIZE = 1280, 720
_SMALLEST_SCALE = 0.82  # keeps the smallest type at 12 pixels
# Every screen fits the smallest window, so the largest text lays a screen out as it would be there.
_SMALLEST = 640, 480
_LARGEST_VIGNETTE = 10_000_000  # pixels
_ENLARGEMENTS = {"normal": 0, "large": 0.5, "largest": 1}

Room = tuple[int, int]  # a width and a height, in the lengths that `px` takes
# The least rooms, upright and on its side, of a screen that has few words or many.
SIMPLE_SCREEN: Sequence[Room] = (395, 660), (780, 395)
CROWDED_SCREEN: Sequence[Room] = (470, 780), (780, 585), (900, 470)
_NARROW, _SHORT = 700, 560
_THUMB = 44  # points
_PHONE_ENLARGEMENT = 1.2  # for the largest text, however small the window is
_SIDE_BAR = 124


class Canvas:
    def __init__(
        self, surface: pygame.Surface, theme: Theme, text_size: str = "normal", density: float = 1
    ) -> None:
        self.surface = surface
        self.theme = theme
        self.rect = surface.get_rect()  # all of the window, less any buttons down its side
        self.thumb = math.ceil(_THUMB * density)  # the least size of what a finger must hit
        scale = max(_SMALLEST_SCALE * density, self._scale_for(_DESIGN_SIZE))
        largest = _SMALLEST_SCALE * max(self._scale_for(_SMALLEST), _PHONE_ENLARGEMENT * density)
        self._wanted_scale = scale + max(largest - scale, 0) * _ENLARGEMENTS[text_size]
        self.ball = Rect(0, 0, 0, 0)  # where it was drawn, so that no message covers it
        self.keep_clear: list[Rect] = []  # what else a message should not cover
        self.shows_buttons = False  # those of a gamepad, in place of keys
        self.is_touched = False  # what can be pressed must be large enough for a thumb
        self.is_unfinished = False  # a sharper picture is on its way, so another frame is needed
        self.messages: list[Rect] = []
        self.written: list[tuple[str, Rect]] = []  # what can be read, and where
        self._set_scale(self._wanted_scale)

    @property
    def room(self) -> Room:
        return round(self.rect.width / self.scale), round(self.rect.height / self.scale)

    @property
    def button_height(self) -> int:
        return max(self.thumb, self.px(44)) if self.is_touched else self.px(42)

    @property
    def is_narrow(self) -> bool:
        """Tell whether things must stand one above another, as on an upright phone."""
        return self.room[0] < _NARROW and self.rect.height > self.rect.width

    @property
    def is_short(self) -> bool:
        return self.room[1] < _SHORT and self.rect.width > self.rect.height

    @property
    def side_bar(self) -> Rect:
        """The room for buttons down the right side. It is empty unless that has been left."""
        whole = self.surface.get_rect()
        return Rect(self.rect.topright, (whole.right - self.rect.right, whole.height))

    def control_size(self, length: float) -> int:
        """Return the pixels for something to press: a thumb's by touch, or else this length."""
        return self.thumb if self.is_touched else self.px(length)

    def leave_room_for_buttons(self) -> None:
        """Keep the right side free of all else, if a phone lies on its side."""
        if self.is_touched and self.is_short:
            self.rect.width -= self.px(_SIDE_BAR)

    def make_room(self, *rooms: Room) -> None:
        """Draw at the usual scale from now on, or as much smaller as gives one of these rooms."""
        self.rect = self.surface.get_rect()
        self._set_scale(min(self._wanted_scale, max(map(self._scale_for, rooms))))

    def _scale_for(self, room: Room) -> float:
        return min(self.rect.width / room[0], self.rect.height / room[1])

    def _set_scale(self, scale: float) -> None:
        self.scale = scale
        self.heading = Font(BOLD, self.px(22))
        self.body = Font(REGULAR, self.px(16))
        self.strong = Font(BOLD, self.px(16))
        self.small = Font(REGULAR, self.px(14.5))
        self.label = Font(BOLD, self.px(14.5))
        self.tiny = self.small if self.is_touched else Font(REGULAR, max(11, self.px(12.5)))
        self.mono = Font(MONO, self.px(15))
        self.title = Font(BOLD, self.px(26))

    def px(self, length: float) -> int:
        """Return a length that was given for 1280×720 in this window's pixels."""
        return round(length * self.scale)

    def text(
        self, words: str, font: Font, colour: Colour, width: int | None = None, **at: object
    ) -> Rect:
        """Draw one line, placed as a Rect is: `midleft=(x, y)`. It is cut short to fit `width`."""
        words = words if width is None else font.fit(words, width)
        picture = rendered(font, words, colour)
        rect = picture.get_rect(**at)
        self.surface.blit(picture, rect)
        if (clip := self.surface.get_clip()) == self.surface.get_rect() or clip.contains(rect):
            self.written.append((words, rect))
        return rect

    def pieces(
        self, pieces: Sequence[tuple[str, Colour]], font: Font, width: int, midleft: tuple[int, int]
    ) -> None:
        """Draw one line in several colours."""
        words = font.fit("".join(piece for piece, _ in pieces), width)
        x, y = midleft
        whole = Rect(x, y - font.height // 2, font.width(words), font.height)
        at = 0
        for piece, colour in pieces:
            if shown := words[at : at + len(piece)]:
                self.surface.blit(
                    rendered(font, shown, colour), (x + font.width(words[:at]), whole.y)
                )
            at += len(piece)
        self.written.append((words, whole))

    def lines(
        self, lines: Sequence[str], font: Font, colour: Colour, area: Rect, centred: bool = False
    ) -> None:
        for number, line in enumerate(lines):
            y = area.top + number * line_height(font)
            at = {"midtop": (area.centerx, y)} if centred else {"topleft": (area.left, y)}
            self.text(line, font, colour, None, **at)

    def lines_in_middle(self, lines: Sequence[str], font: Font, colour: Colour, rect: Rect) -> None:
        """Draw lines that are centred both across and down a rectangle."""
        block = rect.inflate(0, len(lines) * line_height(font) - rect.height)
        self.lines(lines, font, colour, block, centred=True)

    def box(self, rect: Rect, colour: Colour, radius: float = 8) -> None:
        """Draw a rectangle with smooth round corners."""
        most = min(self.px(radius), rect.width // 2, rect.height // 2)
        shapes.rounded(self.surface, colour, [rect], max(most, 0))

    @property
    def background(self) -> pygame.Surface:
        return shapes.vignette(self.surface.get_size(), self.theme.background, self.theme.halo)

    def clear(self) -> None:
        if self.rect.width * self.rect.height > _LARGEST_VIGNETTE:
            self.surface.fill(self.theme.background)
        else:
            self.surface.blit(self.background, (0, 0))

    def veil(self, share: float) -> None:
        """Fade all that has been drawn so far into the background."""
        shapes.veil(self.surface, self.theme.background, self.surface.get_rect(), share)

    def edged_box(self, rect: Rect, colour: Colour, edge: Colour, radius: float = 8) -> None:
        line = max(1, self.px(1.6))
        self.box(rect, edge, radius)
        self.box(rect.inflate(-2 * line, -2 * line), colour, radius - 1.6)

    def fill(self, rect: Rect, colour: Colour) -> None:
        shapes.paint(self.surface, colour, [rect])

    def stars(self, earned: Sequence[bool], size: float, **at: object) -> Rect:
        side = self.px(size)
        pitch = self.px(size * 1.22)
        rect = Rect(0, 0, pitch * (len(earned) - 1) + side, side)
        for name, place in at.items():
            setattr(rect, name, place)
        for number, is_earned in enumerate(earned):
            star = shapes.star(side, self.theme.ball if is_earned else self.theme.faint)
            self.surface.blit(star, (rect.left + number * pitch, rect.top))
        return rect

    def progress_bar(self, rect: Rect, share: float | None, seconds: float) -> None:
        """Draw a bar. With no share known, a short piece runs along it."""
        self.box(rect, self.theme.raised, 4)
        done = Rect(rect.topleft, (rect.width * (0.2 if share is None else share), rect.height))
        if share is None:
            done.x += int(0.8 * rect.width * abs(seconds % 2 - 1))
        self.box(done.clip(rect), self.theme.thread, 4)

    def scroll_bar(self, area: Rect, scrolled: int, shown: int, whole: int) -> None:
        """Draw a scroll bar down the right edge of `area`."""
        thumb = Rect(area.right, area.top, self.px(5), area.height * shown // whole)
        self.box(thumb.move(0, area.height * scrolled // whole), self.theme.faint, 3)

    def key_cap(self, keys: str, left: int, middle: int) -> Rect:
        rect = Rect(left, 0, self.key_cap_width(keys), self.px(26))
        rect.centery = middle
        self.box(rect, self.theme.raised, 6)
        self.text(keys, self.label, self.theme.text, center=rect.center)
        return rect

    def key_cap_width(self, keys: str) -> int:
        return self.label.width(keys) + self.px(16)


def line_height(font: Font) -> int:
    return round(font.size * 1.38)
