"""The words that users read, in the language that they chose."""

import locale
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from string import Formatter

from game.strings import en, zh

TABLES = {"en": en.TABLE, "zh": zh.TABLE}
_MAC_KEYS = {"F11": "Alt+Enter", "F1": "?", "Ctrl+": "Cmd+", "Alt+": "Option+"}
_language = "en"
_shows_folders = True
_is_touched = False


class _Counting(Formatter):
    """A formatter with `{n:move|moves}`, which gives "1 move" or "1,200 moves"."""

    def format_field(self, value: object, format_spec: str) -> str:
        if "|" not in format_spec:
            return format(value, format_spec)
        one, many = format_spec.split("|")
        return f"{value:,} {one if value == 1 else many}"


def system_language() -> str:
    """Return the language of ours that the system asks for."""
    # On Windows, tools such as Git Bash set LANG whatever the user's language is.
    variables = ("LC_ALL",) if sys.platform == "win32" else ("LC_ALL", "LC_MESSAGES", "LANG")
    asked = filter(None, map(os.environ.get, variables))
    name = next(asked, None) or _language_of_a_mac() or locale.setlocale(locale.LC_CTYPE)
    return "zh" if name.lower().startswith(("zh", "chinese")) else "en"


def _language_of_a_mac() -> str | None:
    """Return the user's first language. A program that Finder starts has no LANG to say it."""
    if sys.platform == "darwin":
        import plistlib

        with suppress(OSError, ValueError, LookupError):
            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes())["AppleLanguages"][0])
    return None


def use_language(code: str) -> None:
    """Speak `code` from now on; a code with no table means the system's language."""
    global _language
    _language = code if code in TABLES else system_language()


def language() -> str:
    return _language


def leave_out_folders() -> None:
    """Name a file without its folder from now on, since a browser's mean nothing to users."""
    global _shows_folders
    _shows_folders = False


def use_touch(is_touched: bool) -> None:
    """Speak of fingers from now on, or else of keys. A finger's words have keys in `_by_touch`."""
    global _is_touched
    _is_touched = is_touched


def speaks_of_fingers() -> bool:
    return _is_touched


def add_words(english: dict[str, str], chinese: dict[str, str]) -> None:
    """Add a tool's words to the game's."""
    TABLES["en"].update(english)
    TABLES["zh"].update(chinese)


def has_words(key: str) -> bool:
    return key in TABLES[_language]


def in_local_keys(words: str) -> str:
    """Return words with this system's names for keys.

    A Mac has Cmd and Option, and keeps F1 and F11 for itself.
    """
    if sys.platform == "darwin":
        for usual, on_a_mac in _MAC_KEYS.items():
            words = words.replace(usual, on_a_mac)
    return words


def say(key: str, /, **values: object) -> str:
    """Return the words for `key`, with its blanks filled."""
    if _is_touched and has_words(f"{key}_by_touch"):
        key += "_by_touch"
    words = in_local_keys(TABLES[_language][key])
    if not _shows_folders:
        values = {blank: it.name if isinstance(it, Path) else it for blank, it in values.items()}
    return _Counting().vformat(words, (), values) if "|" in words else words.format_map(values)


def in_each_language(key: str, **blanks: object) -> dict[str, str]:
    """Return the words as a level holds them: by language, with English under ""."""
    return {
        "" if code == "en" else code: table[key].format(**blanks) for code, table in TABLES.items()
    }


def joined(parts: Iterable[object]) -> str:
    """Return several messages on one line. Empty ones are left out."""
    return say("semicolon").join(filter(None, map(str, parts)))


def listed(items: Iterable[object]) -> str:
    return say("list_comma").join(map(str, items))


def printable(text: str) -> str:
    """Return users' text on one line, with nothing that a terminal or a font would act on."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else " " for char in text)


class Message:
    """Some words that are put into a language only when shown, so they follow a switch."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.key = key
        self.values = values

    def __str__(self) -> str:
        return say(self.key, **self.values)


class Refusal(Exception):
    """Something asked for cannot be done. It reads as one line: the place and the cause."""

    def __init__(self, key: str, /, *, line: int | None = None, **values: object) -> None:
        super().__init__(key)
        self.cause = Message(key, **values)
        self.line = line
        self.file: Path | str | None = None

    def __str__(self) -> str:
        words = str(self.cause)
        if self.line is not None:
            words = say("place.line", line=self.line, cause=words)
        if self.file is not None:
            words = say("place.file", file=self.file, cause=words)
        return printable(words)


class Unplayable(Refusal):
    """A maze was understood, but it is too large or it breaks a rule."""


def failure(error: Exception) -> Refusal:
    """Return any error, as a line for the user."""
    if isinstance(error, Refusal):
        return error
    if isinstance(error, MemoryError):
        return Refusal("failure.memory")
    return Refusal("failure.other", error=f"{type(error).__name__}: {error}")
