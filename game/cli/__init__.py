"""The commands. Only those that draw import pygame."""

import os
import sys

from game import terminal
from game.cli.arguments import parse
from game.cli.common import BAD_INPUT
from game.files import data_folder
from game.saves.settings import saved_setting
from game.strings import Refusal, failure, use_language

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    terminal.prepare()
    use_language(saved_setting(data_folder(), "language"))
    try:
        arguments = parse(sys.argv[1:] if argv is None else argv)
        status: int = arguments.command(arguments)
    except (Refusal, MemoryError) as error:
        terminal.warn(str(failure(error)))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status
