"""The data folder lies in memory, and this keeps it in step with the browser's local storage.

Local storage answers at once, so a change can be read, merged and written with nothing in between,
and it can still be written while the tab is closing.
"""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import page

from game.strings import say


class Storage:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[str, str] = {}  # what both sides held when they were last in step
        folder.mkdir(exist_ok=True)
        self.fetch()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Store what a `with` block changes in the folder.

        What the browser will not take is undone, as if a disk had refused it.
        """
        self.fetch()
        try:
            yield
            self._store(self._files())
        finally:
            self._known = self._files()
            self.fetch()

    def fetch(self) -> None:
        """Make the folder hold what is stored, which another tab may have changed."""
        stored: dict[str, str] = dict(page.stored().to_py())
        for name in self._known.keys() - stored:
            (self._folder / name).unlink(missing_ok=True)
        for name, text in stored.items():
            if text != self._known.get(name):
                changed_at, _, data = text.partition(" ")
                (path := self._folder / name).parent.mkdir(exist_ok=True)
                path.write_bytes(data.encode())
                os.utime(path, (int(changed_at),) * 2)
        self._known = stored

    def _store(self, files: dict[str, str]) -> None:
        """Store every change or none. What is gone goes first, since that makes room."""
        gone = self._known.keys() - files
        changed = [*gone, *(name for name in files if files[name] != self._known.get(name))]
        for done, name in enumerate(changed):
            if not page.store(name, files.get(name)):
                for earlier in reversed(changed[:done]):
                    page.store(earlier, self._known.get(earlier))
                raise OSError(errno.ENOSPC, say("store.refused"))

    def _files(self) -> dict[str, str]:
        """Return each file's text after the time of its last change, by which drafts are listed."""
        return {
            str(path.relative_to(self._folder)): (
                f"{path.stat().st_mtime:.0f} {path.read_bytes().decode()}"
            )
            for path in self._folder.rglob("*")
            if path.is_file()
        }
