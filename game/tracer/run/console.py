"""The program's standard streams."""

import io
import sys
from collections.abc import Callable
from time import monotonic
from typing import Any

_MOST_PRINTED = 1_000_000  # characters that are kept


class Console:
    """It keeps what is printed. The terminal sees it only when the program asks a question."""

    def __init__(self, clock: Callable[[], Any], answers: list[str] | None) -> None:
        """`answers` stand in for the terminal, when a program is run again."""
        self.typed: list[str] = []
        self._answers = None if answers is None else iter(answers)
        self.printed: list[tuple[Any, str]] = []  # each piece, with the time on `clock`
        self.seconds_waited = 0.0
        self.is_waiting = False
        self._clock, self._size, self._shown = clock, 0, 0
        sys.stdout = sys.stderr = io.TextIOWrapper(
            _Pipe(self), "utf-8", "replace", "\n", write_through=True
        )
        sys.stdin = io.TextIOWrapper(io.BufferedReader(_Pipe(self)), "utf-8")

    def keep(self, text: str) -> None:
        if self._size < _MOST_PRINTED:
            self._size += len(text)
            self.printed.append((self._clock(), text[:_MOST_PRINTED]))

    def ask(self) -> str:
        if self._answers is not None:
            return next(self._answers, "")
        if sys.__stdin__ is None:
            return ""
        if sys.__stderr__ is not None:
            sys.__stderr__.write("".join(text for _, text in self.printed[self._shown :]))
            sys.__stderr__.flush()
        began, self.is_waiting = monotonic(), True
        line = sys.__stdin__.readline()
        self.seconds_waited += monotonic() - began
        self.is_waiting = False
        self.keep(line)
        self.typed.append(line)
        self._shown = len(self.printed)
        return line


class _Pipe(io.RawIOBase):
    def __init__(self, console: Console) -> None:
        self._console, self._unread = console, b""

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._console.keep(bytes(data).decode("utf-8", "replace"))
        return len(data)

    def readinto(self, buffer: Any) -> int:
        self._unread = self._unread or self._console.ask().encode("utf-8", "replace")
        part, self._unread = self._unread[: len(buffer)], self._unread[len(buffer) :]
        buffer[: len(part)] = part
        return len(part)
