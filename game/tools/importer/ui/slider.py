"""A knob on a track, which gives one of a range of whole numbers."""

from pygame import Rect

from game.render.canvas import Canvas
from game.render.shapes import disc


class Slider:
    def __init__(self, values: range) -> None:
        self.area = Rect(0, 0, 0, 0)  # that takes a click
        self._values = values
        self._track = self.area

    def value_at(self, x: int) -> int:
        share = min(max((x - self._track.left) / self._track.width, 0), 1)
        return self._values[round(share * (len(self._values) - 1))]

    def draw(self, canvas: Canvas, area: Rect, value: int) -> None:
        theme = canvas.theme
        knob = disc(canvas.px(22), canvas.theme.thread)
        track = Rect(0, 0, area.width - knob.get_width(), canvas.px(6))
        track.center = area.center
        self.area = area
        self._track = track
        x = track.left + track.width * self._values.index(value) // (len(self._values) - 1)
        canvas.box(track, theme.raised, 3)
        canvas.box(Rect(track.topleft, (x - track.left, track.height)), theme.thread, 3)
        canvas.surface.blit(knob, knob.get_rect(center=(x, track.centery)))
