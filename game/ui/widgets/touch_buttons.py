"""A screen's keys as buttons for a finger, along its foot or down its side."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import Rect

from game.render.canvas import Canvas
from game.strings import has_words, say
from game.ui.bindings import Binding
from game.ui.screen import Command

# These act on what the arrow keys have chosen, or are buttons on the screen itself.
_KEYS_ONLY = "accept", "open", "place", "pick", "tick", "ice", "use_tool", "month", "try_again"
_ALWAYS_SHOWN = "back", "menu"


class Button(NamedTuple):
    rank: int
    words: str  # the key of a string
    command: Command


def draw_buttons(canvas: Canvas, bindings: Sequence[Binding]) -> list[tuple[Rect, Command]]:
    """Draw as many as fit, and one that opens the rest."""
    gap = canvas.px(6)
    shown = _fitting(canvas, bindings)
    rects = (_down_the_side if canvas.side_bar else _along_the_foot)(canvas, shown)
    for rect, button in zip(rects, shown, strict=True):
        canvas.box(rect, canvas.theme.raised, 12)
        lines = canvas.label.wrap(say(button.words), rect.width - gap, 2)
        canvas.lines_in_middle(lines, canvas.label, canvas.theme.text, rect.move(0, gap // 6))
    return [(rect, button.command) for rect, button in zip(rects, shown, strict=True)]


def _fitting(canvas: Canvas, bindings: Sequence[Binding]) -> list[Button]:
    """Return the buttons of the lowest ranks that fit."""
    buttons = [button for binding in bindings for button in _buttons_of(binding)]
    helps = [button for button in buttons if button.command.name == "help"]
    shown = [button for button in buttons if button not in helps]
    more: list[Button] = []
    while len(shown) > 1 and not _do_fit(canvas, shown + more):
        spare = (it for it in reversed(shown) if it.command.name not in _ALWAYS_SHOWN)
        shown.remove(max(spare, key=lambda button: button.rank))
        rest = tuple((_in_full(it), it.command) for it in buttons if it not in shown)
        more = [Button(0, "key.more", Command("more", (rest,)))]
    return shown[:-1] + more + shown[-1:]


def _in_full(button: Button) -> str:
    """Return the key of a button's words in a menu, where there is room for those of the help."""
    longer = button.words.replace("key.", "help.")
    return longer if has_words(longer) else button.words


def _buttons_of(binding: Binding) -> list[Button]:
    commands = binding.plain_commands if binding.rank and binding.words not in _KEYS_ONLY else []
    names = [binding.words] if len(commands) == 1 else commands
    return [
        Button(binding.rank, f"key.{name}", Command(command))
        for name, command in zip(names, commands, strict=True)
    ]


def _do_fit(canvas: Canvas, buttons: list[Button]) -> bool:
    gap = canvas.px(6)
    if canvas.side_bar:
        return len(buttons) * (canvas.thumb + gap) + gap <= canvas.side_bar.height
    return sum(_width_of(canvas, it) + gap for it in buttons) + gap <= canvas.rect.width


def _width_of(canvas: Canvas, button: Button) -> int:
    return max(canvas.label.width(say(button.words)) + canvas.px(14), canvas.thumb)


def _along_the_foot(canvas: Canvas, buttons: list[Button]) -> list[Rect]:
    gap = canvas.px(6)
    height = canvas.button_height + gap
    spare = canvas.rect.width - gap - sum(_width_of(canvas, it) + gap for it in buttons)
    extra = min(spare // max(len(buttons), 1), canvas.px(70))
    left = gap + (spare - extra * len(buttons)) // 2
    rects = []
    for button in buttons:
        width = _width_of(canvas, button) + extra
        rects.append(Rect(left, canvas.rect.bottom - height - canvas.px(8), width, height))
        left += width + gap
    return rects


def _down_the_side(canvas: Canvas, buttons: list[Button]) -> list[Rect]:
    gap = canvas.px(6)
    bar = canvas.side_bar.inflate(-2 * gap, -2 * gap)
    pitch = min((bar.height + gap) // max(len(buttons), 1), canvas.px(76))
    top = bar.centery - (len(buttons) * pitch - gap) // 2
    return [Rect(bar.left, top + at * pitch, bar.width, pitch - gap) for at in range(len(buttons))]
