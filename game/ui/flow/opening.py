"""Open a maze that was dropped, pasted, linked to or named.

The game that is being played stays as it is until that has succeeded.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.files import PROGRAM_SUFFIXES
from game.formats import Question, Reading, read_file, read_text
from game.machine import machine
from game.play.puzzle import Puzzle, Spec
from game.saves.catalog import Catalog, Entry
from game.strings import Message, Refusal, joined, printable, say
from game.terminal import warn
from game.ui.flow.context import Context
from game.ui.flow.playing import Playing
from game.ui.widgets.dialogs import notice, work
from game.ui.widgets.menu import Menu
from game.ui.widgets.rows import Row

Reader = Callable[[], Reading]


@dataclass
class Opening:
    context: Context
    playing: Playing

    def offer_ways(self) -> None:
        """Show the ways in which a maze can be opened."""
        stack = self.context.stack
        rows = [Row("open.paste", machine.ask_to_paste or self.paste), Row("menu.close", stack.pop)]
        if machine.pick_file:
            rows.insert(0, Row("open.pick", machine.pick_file))
        note = Message("open.how_on_site" if machine.pick_file else "open.how")
        stack.push(Menu(stack, Message("menu.open"), rows, note))

    def paste(self) -> None:
        from game.play.sharing.text import maze_in

        self._play_shared(partial(maze_in, machine.pasted_text()))

    def open_link(self, link: str) -> None:
        from game.play.sharing.text import maze_at

        self.context.stack.close_dialogs()
        self._play_shared(partial(maze_at, link), link)

    def open_file(self, path: Path) -> None:
        """Play a file. Of a program, first ask whether to run it or only to read its maze."""
        play = partial(self.open, printable(path.name), partial(read_file, path))
        if path.suffix.lower() not in PROGRAM_SUFFIXES:
            play()
            return
        from game.tools.tracer.ui.opening import ProgramOpener

        context = self.context
        ProgramOpener(context.stack, context.settings, context.speaker).ask(path, play)

    def open(self, name: str, read: Reader, then: Callable[[], None] = lambda: None) -> None:
        """Read a maze and play it. If its file leaves a question, ask that."""

        def prepare() -> Puzzle:
            reading = read()
            return Puzzle(reading.level, name, reading=reading)

        def play(puzzle: Puzzle) -> None:
            if puzzle.inferred:
                warn(joined(puzzle.inferred))
            if entry := self.context.catalog().find(name, puzzle.level):
                puzzle.path = entry.path
                puzzle.number = entry.number
            self.playing.play(puzzle)
            then()

        def refuse(refusal: Refusal) -> None:
            if isinstance(refusal, Question):
                from game.tools.importer.ui.asking import Asking

                Asking(stack, name, partial(self.open, name, then=then)).about(refusal)
            else:
                notice(stack, refusal, "open.failed")

        stack = self.context.stack
        work(stack, "busy.opening", prepare, play, refuse)

    def read_another_way(self, puzzle: Puzzle) -> None:
        from game.tools.importer.ui.asking import Asking

        assert puzzle.reading is not None
        stack = self.context.stack
        stack.close_dialogs()
        Asking(stack, puzzle.name, partial(self.open, puzzle.name)).again(puzzle.reading)

    def _play_shared(self, find: Callable[[Catalog], Spec | Entry | str], link: str = "") -> None:
        """Play what a friend sent. A level in a link stays in the address, for a reload to find."""
        try:
            found = find(self.context.catalog())
        except Refusal as refusal:
            notice(self.context.stack, refusal, "open.failed")
            return
        match found:
            case str():
                keep_link = partial(self.context.window.set_link, link)
                self.open(say("open.pasted"), partial(read_text, found), keep_link)
            case Entry():
                self.playing.play_entry(found)
            case _:
                self.playing.generate(found)
