"""The standard streams, which may be full, closed early or missing altogether."""

import errno
import io
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import TextIO

from game.strings import Message, Refusal, printable


def prepare() -> None:
    """Speak UTF-8, and let the classic Windows console understand colours."""
    sys.stdout, sys.stderr = _prepared(sys.stdout), _prepared(sys.stderr)


def _prepared(stream: TextIO) -> TextIO:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(encoding="utf-8", errors="replace")
    if sys.platform == "win32" and is_terminal(stream):
        import colorama

        # Always convert: some consoles claim to know the codes, and do not.
        return colorama.AnsiToWin32(stream, convert=True, strip=True).stream
    return stream


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty()


def read_input(most_bytes: int) -> bytes:
    if sys.stdin is None:
        raise Refusal("read.no_input", reason=Message("write.closed"))
    try:
        return sys.stdin.buffer.read(most_bytes)
    except OSError as error:
        raise Refusal("read.no_input", reason=error.strerror) from None


def write_output(parts: Iterable[str]) -> None:
    """Print each part as it is made. A reader that stops early, as `head` does, is no error."""
    if sys.stdout is None:
        raise Refusal("write.output", reason=Message("write.closed"))
    try:
        for part in parts:
            sys.stdout.write(part)
        sys.stdout.flush()
    except OSError as error:
        _give_up(sys.stdout)
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # Windows gives the second
            raise Refusal("write.output", reason=error.strerror) from None


def write_aside(text: str) -> None:
    """Write to standard error, if there is one that works."""
    if sys.stderr is not None:
        try:
            sys.stderr.write(text)
            sys.stderr.flush()
        except OSError:
            _give_up(sys.stderr)


def warn(words: str) -> None:
    write_aside(f"clew: {printable(words)}\n")


def _give_up(stream: TextIO) -> None:
    """Point a broken stream at nothing, or Python would fail again when it flushes at the end."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
