"""A versioned JSON file that loses nothing: not to a crash, a second game or a newer Clew."""

import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from game.files import free_path, patiently, write_file
from game.jobs import unpaused
from game.machine import machine
from game.strings import Message, Refusal

_MAX_NESTING = 20

Data = dict[str, Any]
Tell = Callable[[Message], None]


class Kind(NamedTuple):
    """One kind of stored file. To change its form, add a migration: that raises its version."""

    is_sound: Callable[[Data], bool]  # asked of the newest form
    migrations: tuple[Callable[[Data], Data], ...] = ()  # from version 1 to 2, from 2 to 3, ...

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def brought_up_to_date(self, data: Data) -> Data | None:
        """Return it in the newest form, or None if it is damaged or is newer still."""
        try:
            if not 1 <= data["version"] <= self.version:
                return None
            for migrate in self.migrations[data["version"] - 1 :]:
                data = migrate(data)
            return data | {"version": self.version} if self.is_sound(data) else None
        except (AttributeError, LookupError, TypeError, ValueError, Refusal):
            return None


class _LeftAloneError(Exception):
    """The file must not be written. The user has been told why."""


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Keep other games from writing to a folder."""
    with unpaused(), machine.locked(folder):
        yield


class Store:
    def __init__(self, path: Path, kind: Kind, tell: Tell) -> None:
        self.path = path
        self._kind = kind
        self._tell = tell
        self._told: set[str] = set()
        self._unwritten: list[Callable[[Data], None]] = []

    def load(self) -> Data:
        """Return what is stored, or nothing if it cannot be used. A damaged file is set aside."""
        data = self._try_to_read()
        return self._write([]) if data is None else data

    def peek(self) -> Data:
        """Return what is stored, as `load` does, but leave a damaged file where it is."""
        return self._try_to_read() or {}

    def update(self, change: Callable[[Data], None]) -> bool:
        """Apply `change` to the file as it is now. If that fails, it goes with the next one."""
        if change not in self._unwritten:
            self._unwritten.append(change)
        return self.flush()

    def flush(self) -> bool:
        """Try again to write the changes that could not be written. True if none is left."""
        if self._unwritten and self._write(self._unwritten):
            self._unwritten = []
        return not self._unwritten

    def _write(self, changes: list[Callable[[Data], None]]) -> Data:
        """Apply changes to the file under a lock. Return what it then holds, or nothing."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with locked(self.path.parent):
                if (data := self._read()) is None:
                    aside = free_path(self.path.with_suffix(".damaged"))
                    patiently(lambda: self.path.rename(aside))
                    self._tell(Message("store.damaged", name=self.path.name, path=aside))
                    data = {}
                data["version"] = self._kind.version
                for change in changes:
                    change(data)
                if changes:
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
        """Return the file's data in its newest form, or None if it is damaged."""
        try:
            data = _parsed(patiently(self.path.read_bytes).decode("utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except ValueError:
            return None
        if not isinstance(data, dict) or type(version := data.get("version")) is not int:
            return None
        if version > self._kind.version:
            self._tell_once("store.newer")
            raise _LeftAloneError
        return self._kind.brought_up_to_date(data)

    def _tell_once(self, key: str, **values: object) -> None:
        if key not in self._told:
            self._told.add(key)
            self._tell(Message(key, path=self.path, **values))


def _parsed(text: str) -> object:
    """Parse JSON, unless it is nested deeply.

    `json.loads` calls itself in C, and would crash while a search has the limit raised.
    """
    brackets = re.findall(r"[\[\]{}]", re.sub(r'"(?:[^"\\]|\\.)*+"?', "", text))
    if max(accumulate(1 if b in "[{" else -1 for b in brackets), default=0) > _MAX_NESTING:
        raise ValueError("nested too deeply")
    return json.loads(text)
