"""The program's standard streams."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, NoReturn

from game.tools.tracer.log import Ending

_MOST_PRINTED = 1_000_000  # characters that are kept
_MOST_READS_AT_END = 20  # a program that asks again whenever it gets no answer would never end


class Console:
    """It keeps what is printed. The terminal sees that only when the program asks a question."""

    def __init__(
        self,
        clock: Callable[[], tuple[int, int | None]],
        typed: Iterator[str],
        ask: Callable[[str], str],
        stop: Callable[[Ending], NoReturn],
    ) -> None:
        self.printed: list[tuple[int, int | None, str]] = []
        self._clock = clock
        self._typed = typed
        self._ask = ask
        self._stop = stop
        self._size = self._shown = self._reads_at_end = 0

    def open(self, input_file: str, is_exact: bool) -> None:
        """With `is_exact`, each piece of text is kept with the step that printed it."""
        for number, path in enumerate([input_file, os.devnull, os.devnull]):
            flags = (os.O_WRONLY if number else os.O_RDONLY) | getattr(os, "O_BINARY", 0)
            if (opened := os.open(path, flags)) != number:
                os.dup2(opened, number)
                os.close(opened)
        encoding = None if os.fstat(0).st_size else "utf-8"  # a file is in the locale's
        reader = io.BufferedReader(_Stream(self, 0))
        streams: dict[str, Any] = {"stdin": io.TextIOWrapper(reader, encoding, "replace")}
        for number, name in (1, "stdout"), (2, "stderr"):
            writer: Any = _Stream(self, number)
            streams[name] = io.TextIOWrapper(writer, "utf-8", "replace", "\n", False, is_exact)
        self._output = streams["stdout"]
        vars(sys).update(streams, **{f"__{name}__": it for name, it in streams.items()})

    def flush(self) -> None:
        if not self._output.closed:
            self._output.flush()

    def keep(self, text: str) -> None:
        if self._size < _MOST_PRINTED:
            self._size += len(text)
            self.printed.append((*self._clock(), text[:_MOST_PRINTED]))

    def read(self, size: int) -> bytes:
        if data := os.read(0, size):
            return data
        self.flush()
        prompt = "".join(text for _, _, text in self.printed[self._shown :])
        if line := next(self._typed, None) or ("" if self._reads_at_end else self._ask(prompt)):
            self.keep(line)
            self._shown = len(self.printed)
        else:
            self._reads_at_end += 1
        if self._reads_at_end > _MOST_READS_AT_END:
            self._stop(Ending("input"))
        return line.encode(errors="replace")


class _Stream(io.RawIOBase):
    def __init__(self, console: Console, number: int) -> None:
        self._console = console
        self._number = number
        self._unread = b""
        self.name = ("<stdin>", "<stdout>", "<stderr>")[number]

    def fileno(self) -> int:
        return self._number

    def readable(self) -> bool:
        return not self._number

    def writable(self) -> bool:
        return bool(self._number)

    def write(self, data: Any) -> int:
        self._console.keep(bytes(data).decode("utf-8", "replace"))
        return len(data)

    def readinto(self, buffer: Any) -> int:
        self._unread = self._unread or self._console.read(len(buffer))
        part = self._unread[: len(buffer)]
        self._unread = self._unread[len(buffer) :]
        buffer[: len(part)] = part
        return len(part)
