"""The commands. Only those that draw import pygame."""

import io
import os
import sys

from game.cli.arguments import parse
from game.cli.common import BAD_INPUT
from game.files import data_folder
from game.play.settings import saved_language
from game.strings import Refusal, use_language

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    use_language(saved_language(data_folder()))
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status: int = arguments.command(arguments)
        sys.stdout.flush()
    except Refusal as refusal:
        print(f"clew: {refusal}", file=sys.stderr)
        return BAD_INPUT
    except BrokenPipeError:  # as under `| head`; Python would complain again when it flushes
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
