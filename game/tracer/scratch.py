"""A folder of copies for a program to run in, so that it cannot change the user's own files."""

import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from game.strings import Message, listed

MOST_NAMED_BYTES = 100 << 20
MOST_OTHER_BYTES, MOST_OTHER_FILES = 5 << 20, 200

_MOST_LOOKED_AT = 2000  # names in the program's folder and below it
_MOST_LISTED = 5
_PARENTS = 2  # folders above the program's that a path such as ../mazes/1.txt may climb to
_LONG_AGO = 10**18  # nanoseconds; the time of every copy, so that any write changes it
_QUOTED = re.compile(r"""(?=["']([^"'\n\0]{1,200})["'])""")


class Scratch:
    def __init__(self, root: Path, program: Path, text: bytes, arguments: Sequence[str]) -> None:
        """Fill `root` with the program, which is given as `text`, and with its neighbours."""
        self.root, home = root, program.parent
        self.folder = root.joinpath(*home.parts[1:][-_PARENTS - 1 :])
        self.program = self.folder / program.name
        self.written: set[str] = set()  # by all the runs so far, from the program's folder
        self._files = {self.program: text}
        self._folders = {self.folder}
        self._room = MOST_NAMED_BYTES
        self.arguments = [self._argument(each, home) for each in arguments]
        source = text.decode(errors="replace")
        for name in _QUOTED.findall(source):
            self._take(home, name) or self._take(Path(), name)
        words = set(re.findall(r"\w+", source))
        nearby = [str(it.relative_to(home)) for it in islice(files_in(home), _MOST_LOOKED_AT)]
        for name in nearby:
            if Path(name).stem in words:  # a module that it imports, or a name that it builds
                self._take(home, name)
        self._room, most = MOST_OTHER_BYTES, len(self._files) + MOST_OTHER_FILES
        for name in nearby:
            if len(self._files) < most:
                self._take(home, name)
        self._folders |= {it for file in self._files for it in file.parents if root in it.parents}
        self._state: dict[str, tuple[int, int] | None] = {}
        self._fill()

    def restore(self) -> None:
        """Put everything back as it was before the program ran."""
        if (now := dict(_state_of(self.root))) != self._state:
            changed = {path for path, _ in now.items() ^ self._state.items()}
            self.written |= {os.path.relpath(path, self.folder) for path in changed}
            for path in sorted(changed & now.keys(), reverse=True):
                shutil.rmtree(path) if now[path] is None else Path(path).unlink()
            self._fill()

    def _fill(self) -> None:
        for folder in self._folders:
            folder.mkdir(parents=True, exist_ok=True)
        for path, data in self._files.items():
            if not path.exists():
                path.write_bytes(data)
                os.utime(path, ns=(_LONG_AGO, _LONG_AGO))
        self._state = dict(_state_of(self.root))

    def _argument(self, argument: str, home: Path) -> str:
        """A file that is named from the user's working folder is still found."""
        if self._take(Path(), argument) or self._take(home, argument):
            return argument
        if not os.path.isfile(argument):  # noqa: PTH113 (never raises)
            return argument
        real = Path(argument).absolute()
        return real.name if self._take(real.parent, real.name) else str(real)

    def _take(self, home: Path, name: str) -> bool:
        """Copy the file or the folder of that name, if there is one and there is room for it."""
        copy = Path(os.path.normpath(self.folder / name))
        if self.root not in copy.parents or copy in self._files:
            return False
        with suppress(OSError, ValueError):
            if (real := home / name).is_dir():
                self._folders.add(copy)
            elif real.is_file() and (size := real.stat().st_size) <= self._room:
                self._files[copy] = real.read_bytes()
                self._room -= size
                return True
        return False


def thrown_away(scratch: Scratch) -> list[Message]:
    """Say which files the program wrote, if it wrote any."""
    names = sorted(scratch.written)
    shown = names[:_MOST_LISTED] + ["…"] * (len(names) > _MOST_LISTED)
    return [Message("trace.wrote", files=listed(shown))] if names else []


def files_in(folder: Path) -> Iterator[Path]:
    """Yield the files under a folder, nearest first, without hidden folders and libraries."""
    folders = [folder]
    for each in folders:
        with suppress(OSError):
            for entry in sorted(os.scandir(each), key=lambda it: it.name):
                if not entry.is_dir(follow_symlinks=False):
                    yield Path(entry)
                elif not entry.name.startswith((".", "__")):
                    folders += [] if Path(entry, "pyvenv.cfg").exists() else [Path(entry)]


def _state_of(folder: Path | str) -> Iterator[tuple[str, tuple[int, int] | None]]:
    """Yield each file with its size and time, and each folder with None."""
    for entry in list(os.scandir(folder)):
        if entry.is_dir(follow_symlinks=False):
            yield entry.path, None
            yield from _state_of(entry.path)
        else:
            found = entry.stat(follow_symlinks=False)
            yield entry.path, (found.st_size, found.st_mtime_ns)
