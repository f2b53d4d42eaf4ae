"""A versioned JSON file that loses nothing: not to a crash, a second game or a newer Clew."""

import json
import re
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import Any

from game.files import free_path, write_file
from game.strings import Message, Refusal

VERSION = 1
_MAX_NESTING = 20
_LOCK_SECONDS = 3

Data = dict[str, Any]
Tell = Callable[[Message], None]


class _LeftAloneError(Exception):
    """The file must not be written. The user has been told why."""


class Store:
    def __init__(self, path: Path, is_sound: Callable[[Data], bool], tell: Tell) -> None:
        self.path = path
        self._is_sound = is_sound
        self._tell = tell
        self._told: set[str] = set()

    def load(self) -> Data:
        """What is stored, or nothing if it cannot be used. A damaged file is set aside."""
        data = self._try_to_read()
        return self.update(lambda _: None) if data is None else data

    def peek(self) -> Data:
        """Like `load`, but a damaged file is left where it is."""
        return self._try_to_read() or {}

    def update(self, change: Callable[[Data], None]) -> Data:
        """Apply `change` to the file as it is now. Gives what was written; nothing on failure."""
        from filelock import FileLock  # slow to import, and not needed to start

        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.parent / ".lock", timeout=_LOCK_SECONDS):
                if (data := self._read()) is None:
                    aside = free_path(self.path.with_suffix(".damaged"))
                    self.path.rename(aside)
                    self._tell(Message("store.damaged", name=self.path.name, path=aside))
                    data = {}
                data["version"] = VERSION
                change(data)
                write_file(self.path, json.dumps(data, indent=1).encode(), replace=True)
                return data
        except _LeftAloneError:
            pass
        except Refusal as refusal:
            self._tell_once("store.not_saved", reason=refusal.cause.values["reason"])
        except OSError as error:
            self._tell_once("store.not_saved", reason=error.strerror or Message("store.busy"))
        return {}

    def _try_to_read(self) -> Data | None:
        try:
            return self._read()
        except _LeftAloneError:
            pass
        except OSError as error:
            self._tell_once("store.not_saved", reason=error.strerror)
        return {}

    def _read(self) -> Data | None:
        """None for a damaged file."""
        try:
            data = _parsed(self.path.read_text(encoding="utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except ValueError:
            return None
        if not isinstance(data, dict) or type(version := data.get("version")) is not int:
            return None
        if version > VERSION:
            self._tell_once("store.newer")
            raise _LeftAloneError
        return data if version == VERSION and self._is_sound(data) else None

    def _tell_once(self, key: str, **values: object) -> None:
        if key not in self._told:
            self._told.add(key)
            self._tell(Message(key, path=self.path, **values))


def _parsed(text: str) -> object:
    """`json.loads` calls itself in C, and would crash while a search has the limit raised."""
    brackets = re.findall(r"[\[\]{}]", re.sub(r'"(?:[^"\\]|\\.)*+"?', "", text))
    if max(accumulate(1 if b in "[{" else -1 for b in brackets), default=0) > _MAX_NESTING:
        raise ValueError("nested too deeply")
    return json.loads(text)
