"""Ask before anything closes an editor whose draft could not be kept."""

from collections.abc import Callable

from game.strings import Message
from game.ui.stack import ScreenStack
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row


class _DiscardQuestion(Menu):
    """The question, which has a type so that a second one can replace the first."""


def without_loss(stack: ScreenStack, action: Callable[[], object]) -> None:
    """Do something that closes the open screens. If that would lose work, ask first."""
    troubles = (screen.keep_work() for screen in stack.screens)
    if not (trouble := next(filter(None, troubles), None)):
        action()
        return

    def go_on() -> None:
        stack.pop()
        action()

    if earlier := stack.find(_DiscardQuestion):
        stack.remove(earlier)
    rows = [Row("menu.cancel", stack.pop), Row("editor.discard", go_on)]
    stack.push(_DiscardQuestion(stack, Message("editor.discard_question"), rows, trouble))
