"""Read the values that options are given, such as a cell or a number."""

import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from datetime import date

from game.maze import Order, parse_order
from game.play.daily import read_date
from game.strings import Refusal, say


def number_pair(separators: str, complaint: str) -> Callable[[str], tuple[int, int]]:
    def read(text: str) -> tuple[int, int]:
        pattern = rf"[(\[ ]*(\d{{1,12}}) *[{separators}] *(\d{{1,12}})[)\] ]*"
        if not (found := re.fullmatch(pattern, text.lower())):
            raise ArgumentTypeError(say(complaint, text=text))
        return int(found[1]), int(found[2])

    return read


def picture_box(text: str) -> tuple[int, ...]:
    if not re.fullmatch(r"\W*(?:\d{1,9}[, ]+){3}\d{1,9}\W*", text):
        raise ArgumentTypeError(say("cli.bad_box", text=text))
    return tuple(map(int, re.findall(r"\d+", text)))


def whole_number(largest: int, smallest: int = 0) -> Callable[[str], int]:
    def read(text: str) -> int:
        digits = text.removesuffix("%")
        if not (re.fullmatch(r"\d{1,12}", digits) and smallest <= int(digits) <= largest):
            raise ArgumentTypeError(
                say("cli.bad_number", text=text, smallest=smallest, largest=largest)
            )
        return int(digits)

    return read


def direction_order(text: str) -> Order:
    try:
        return parse_order(text)
    except Refusal as refusal:
        raise ArgumentTypeError(str(refusal)) from None


def calendar_day(text: str) -> date:
    try:
        if day := read_date(text):
            return day
    except Refusal as refusal:
        raise ArgumentTypeError(str(refusal)) from None
    raise ArgumentTypeError(say("cli.bad_day", text=text))
