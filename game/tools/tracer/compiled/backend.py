"""Compile a copy of a program once, and run it as often as it is asked."""

import json
import re
import sys
from abc import ABC, abstractmethod
from collections.abc import Callable
from pathlib import Path

from game.files import decoded
from game.strings import Message, Refusal, listed
from game.terminal import is_terminal, write_aside
from game.tools.tracer.calls import unmarked
from game.tools.tracer.compiled import syntax
from game.tools.tracer.compiled.events import Assembler, SourceCopy
from game.tools.tracer.compiled.facts import facts_of
from game.tools.tracer.compiled.orders import order_for
from game.tools.tracer.compiled.program import Program
from game.tools.tracer.compiled.rewriting import Rewriter, Wanted
from game.tools.tracer.guard import landlock
from game.tools.tracer.guard.scratch import Scratch
from game.tools.tracer.log import Ending, Log, Table, Task
from game.tools.tracer.request import Request

_MOST_SOURCE_BYTES, _MOST_PRINTED, _MOST_TYPED = 1 << 20, 1_000_000, 10_000
_ODD_SPACES = re.compile("[\xa0\u2002-\u200b\u3000\ufeff]")
# The ways to a user's folders that no redirect can reach.
_ASKS_THE_SYSTEM = re.compile(r"getpw(?:uid|nam)|SHGet\w*Folder\w*|FileSystemView|(?<=\")file:/")
_TEXT_OR_CODE = re.compile(
    r"""("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|//.*|/\*(?s:.*?)\*/)|[^"'/]+"""
)


class Unbuilt(Exception):
    """No run is possible. The ending says why."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending


class CompiledBackend(ABC):
    def __init__(self, request: Request, folder: Path, while_waiting: Callable[[], None]) -> None:
        if request.path.stat().st_size > _MOST_SOURCE_BYTES:
            raise Refusal("read.too_many_bytes", limit=_MOST_SOURCE_BYTES >> 20)
        data = request.path.read_bytes()
        if (found := decoded(data, also=["cp1252"])) is None:
            raise Refusal("trace.not_source")
        self.typed = list(request.typed)
        self.mended = list[str]()
        self.path = request.path
        self.folder = folder
        self.while_waiting = while_waiting
        self.encoding = "utf_8" if found[1] == "utf_16" else found[1]
        shown = re.sub(r"\r\n?", "\n", found[0].removeprefix("\ufeff"))
        if not landlock.version() and (asks := _ASKS_THE_SYSTEM.search(shown)):
            raise Refusal("trace.own_path", name=asks[0])
        self.scratch = Scratch(folder / "files", request, shown.encode(), is_compiled=True)
        self.source = self.mend(_TEXT_OR_CODE.sub(self._with_plain_spaces, self.scratch.source))
        self.program = self.parse(self.source.encode())
        self._facts = facts_of(self.program, _ODD_SPACES.sub(" ", shown))
        self._may_ask = request.may_ask and request.input is None and sys.stdin is not None
        self._built: dict[Wanted | None, SourceCopy | Unbuilt] = {}
        self._tables: list[Table] | None = None  # the program's own
        self._plants_late = False
        self._asked = 0

    @abstractmethod
    def parse(self, source: bytes) -> Program: ...

    @abstractmethod
    def rewriter(self, wanted: Wanted | None) -> Rewriter: ...

    @abstractmethod
    def compile(self, text: str, is_copy: bool) -> Ending | None:
        """Return the compiler's first complaint, if it has any."""

    @abstractmethod
    def execute(self) -> str:
        """Run the copy on the files `order` and `input`. Return the limit that it met, if any."""

    def mend(self, source: str) -> str:
        """Return the text without what keeps it from being compiled here, and note each mend."""
        return source

    def close(self) -> None:  # noqa: B027 (not every back end keeps a process)
        pass

    @property
    def notes(self) -> list[Message]:
        mends = listed(Message(f"mend.{it}") for it in dict.fromkeys(self.mended))
        return [Message("trace.mended", mends=mends)] if self.mended else []

    def run(self, task: Task) -> Log:
        try:
            if task.planting and self._tables is None:
                self._run(task._replace(planting=None))
            log = self._run(task)
            if (
                not log.is_planted
                and (log.recursions or log.ending)
                and not (self._plants_late or task.call)
            ):
                self._plants_late = True  # it goes on working at its grid once that looks finished
                log = self._run(task)
        except Unbuilt as failure:
            log = Log(ending=failure.ending)
        if task.call and not log.ending and not (log.answer and log.is_planted):
            log.ending = Ending("other_grid" if log.answer else "uncalled", task.call[0])
            log.answer = None
        self._may_ask = False
        log.sources = {self.path.name: self._facts}
        return log

    def _run(self, task: Task) -> Log:
        wanted = self._wanted(task)
        copy = self._copy(wanted)
        folder = self.folder
        order = order_for(
            task, self.program, wanted and wanted.function, self._tables or [], self._plants_late
        )
        (folder / "order").write_text(order)
        while True:
            typed = self.scratch.redirected("".join(self.typed))
            given = self.scratch.input + typed.encode(copy.encoding, "replace")
            (folder / "input").write_bytes(given + b"\n" * (given[-1:] not in b"\n"))
            for name in "events", "printed":
                (folder / name).write_bytes(b"")
            limit = self.execute()
            changed_outside = self.scratch.restore(self.close)
            with (folder / "printed").open("rb") as file:
                assembler = Assembler(copy, task, file.read(_MOST_PRINTED))
            log = assembler.read((folder / "events").read_bytes())
            self.scratch.amend(log, changed_outside)
            if changed_outside:
                return log
            if not (assembler.is_short_of_input and self._ask(log)):
                break
        if not assembler.has_ended:
            assembler.end(Ending(limit or "died"))
        if assembler.is_short_of_input and not ((given and log.recursions) or log.answer):
            log.recursions = []
            log.counts = {}
            log.ending = Ending("input")
        if self._tables is None and not task.planting:
            self._tables = log.tables + [it for search in log.recursions for it in search.tables]
        return log

    def _ask(self, log: Log) -> bool:
        """Take more input, for another run. A terminal is first shown the program's question."""
        if not self._may_ask or len(self.typed) >= _MOST_TYPED:
            return False
        if is_terminal(sys.stdin):
            printed = next((text for _, _, text in log.printed), "")
            write_aside(printed[self._asked :])
            self._asked = len(printed)
        data = sys.stdin.buffer.readline() if is_terminal(sys.stdin) else sys.stdin.buffer.read()
        self.typed += [data.decode(sys.stdin.encoding, "replace")] if data else []
        return bool(data)

    def _wanted(self, task: Task) -> Wanted | None:
        if not task.call:
            return None
        name = task.call[0]
        numbers = json.loads(unmarked(task.call[1]))
        named = [it for it in self.program.procedures if it.name == name]
        fitting = [it for it in named if len(it.parameters) == len(numbers)]
        if re.search(
            rf"\w\s+{name}\s*\([^;{{]*(?:\w\s*=[^=]|\.\.\.)", self.source
        ):  # some are optional
            fitting += [it for it in named if len(it.parameters) > len(numbers)]
        if fitting:
            return Wanted(fitting[0], tuple(it is not None for it in numbers))
        raise Unbuilt(
            self.compile(self.source, is_copy=False)
            or (
                Ending("crash", str(Message("error.parameters", count=len(numbers))))
                if named
                else Ending("no_function", name)
            )
        )

    def _copy(self, wanted: Wanted | None) -> SourceCopy:
        """Return a copy that can make that call. Any copy can run with no call."""
        if wanted is None and self._built:
            wanted = next(iter(self._built))
        if wanted not in self._built:
            self.close()
            self._built = {wanted: self._build(wanted)}
        if isinstance(built := self._built[wanted], Unbuilt):
            raise built
        return built

    def _build(self, wanted: Wanted | None) -> SourceCopy | Unbuilt:
        """If the copy does not compile, the original is tried, so that the right one is blamed."""
        rewriter = self.rewriter(wanted)
        root = self.program.root
        unread = [
            it.body
            for it in self.program.procedures
            if it.body.has_error and it in self.program.searching
        ]
        broken = [it for it in syntax.walk(root) if it.is_error and not self.program.recursive]
        if unread or broken:
            wrong = (
                it for it in syntax.walk([*unread, *broken][0]) if it.is_error or it.is_missing
            )
            failure: Ending | None = Ending("", "", syntax.line(next(wrong, [*unread, *broken][0])))
        else:
            failure = self.compile("\n" * root.start_point[0] + rewriter.whole(), is_copy=True)
        if failure is None:
            return SourceCopy(self.program, self.path.name, self.printing_encoding, rewriter.probes)
        return Unbuilt(
            self.compile(self.source, is_copy=False) or failure._replace(cause="unfollowed")
        )

    @property
    def printing_encoding(self) -> str:
        return self.encoding

    def _with_plain_spaces(self, found: re.Match[str]) -> str:
        if found[1] or not _ODD_SPACES.search(found[0]):
            return found[0]
        self.mended.append("spaces")
        return _ODD_SPACES.sub(" ", found[0])
