"""A folder of copies for a program to run in, so that it cannot change the user's own files."""

import os
import re
import shutil
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from game.files import PROGRAM_SUFFIXES, patiently
from game.strings import Message, listed
from game.tools.tracer.guard.redirects import Redirects
from game.tools.tracer.log import Ending, Log
from game.tools.tracer.request import Request

MOST_NAMED_BYTES = 100 << 20
MOST_OTHER_BYTES, MOST_OTHER_FILES = 5 << 20, 200
_MOST_LOOKED_AT = 2000  # names in a folder and below it
_MOST_LISTED = 5
_MOST_SEARCHED_BYTES = 1 << 16  # of a file of data that may name another
_PARENTS = 2  # folders above the program's that a path such as ../mazes/1.txt may climb to
_LONG_AGO = 10**18  # nanoseconds; the time of every copy, so that any write changes it
_QUOTED = re.compile(r"""(?=["']([^"'\n\0]{1,200})["'])""")
_VARIABLE = re.compile(r"""["'%${](\w+)""")
_USES_HOME = re.compile(r"HOME|USERPROFILE|user\.home|expanduser|\.home\(|~[\\/]")
_SAFE_IN_A_STRING = re.compile(r"[\w ./:~-]+")


class Scratch:
    def __init__(
        self, root: Path, request: Request, text: bytes, is_compiled: bool = False
    ) -> None:
        """Fill `root` with the program, which is given as `text`, and with the files it may use."""
        home = self._home = request.path.absolute().parent
        parents = home.parts[1:][-_PARENTS - 1 :]
        self.root = root
        self.folder = root.joinpath(*parents)
        self.program = self.folder / request.path.name
        self.written: set[str] = set()  # by all the runs so far, from the program's folder
        self._files = {self.program: b""}
        self._folders: set[Path] = set()
        self._state: dict[str, tuple[int, int] | None] = {}
        self._named_room = MOST_NAMED_BYTES
        self._other_room = MOST_OTHER_BYTES
        self._taken_folders: set[Path] = set()
        source = _as_text(text)
        self._names = _QUOTED.findall(source)
        self._words = set(re.findall(r"\w+", source))
        # A whole path still works after a change of folder, but may overflow an array of C's.
        whole = f"{self.folder.as_posix()}/"
        prefix = whole if _SAFE_IN_A_STRING.fullmatch(whole) and not is_compiled else ""
        self._redirects = Redirects(prefix, len(parents), self._take_outside)
        self._make_folder(self.folder)
        self.arguments = [self._argument(each) for each in request.arguments]
        self.source = self._redirects.in_source(source)
        self._put(self.program, _as_bytes(self.source))
        self.input = _as_bytes(self.redirected(_as_text(request.input or b"")))
        self.environment = self._environment(source)
        for name in self._names:
            self._take(home / name, name) or self._take(Path(name), name)
        self._take_folder(home, ".")

    def redirected(self, text: str) -> str:
        """Return text that is to be given to the program, with its paths pointed at copies."""
        return self._redirects.in_text(text)

    def as_written(self, text: str) -> str:
        """Return text that came from the program, with its paths as they would have been."""
        return self._redirects.undone(text)

    def restore(self, end_process: Callable[[], None]) -> str | None:
        """Put everything back. Return the file outside the folder that the run tried to change."""
        if (now := dict(_state_of(self.root))) == self._state:
            return None
        changed = sorted({path for path, _ in now.items() ^ self._state.items()}, reverse=True)
        for path in filter(now.__contains__, changed):
            remove = partial(shutil.rmtree if now[path] is None else os.remove, path)
            try:
                remove()
            except PermissionError:  # Windows will not remove a file that a process has open
                end_process()
                patiently(remove)
        for folder in self._folders:
            folder.mkdir(parents=True, exist_ok=True)
        for copy, data in self._files.items():
            if not copy.exists():
                self._put(copy, data)
        names = [os.path.relpath(path, self.folder) for path in changed]
        outside = {name: self._redirects.original_of(Path(name)) for name in names if name != "."}
        self.written |= {name for name, original in outside.items() if not original}
        return next(filter(None, outside.values()), None)

    def amend(self, log: Log, changed_outside: str | None) -> None:
        """Hide the redirects in a log, and end it there if the run wrote through one."""
        log.printed = [(begun, step, self.as_written(text)) for begun, step, text in log.printed]
        if changed_outside:
            log.ending = Ending("elsewhere", changed_outside)
            log.answer = None
        log.ending = self._ending_as_written(log.ending)
        for search in log.recursions:
            search.ending = self._ending_as_written(search.ending)

    def _ending_as_written(self, ending: Ending | None) -> Ending | None:
        return ending and ending._replace(words=self.as_written(ending.words))

    def _environment(self, source: str) -> dict[str, str]:
        """Redirect the variables that the program names, and its home folder if it asks for it."""
        named = set(_VARIABLE.findall(source)) & os.environ.keys()
        values = {name: os.environ[name] for name in named if not name.endswith("PATH")}
        if _USES_HOME.search(source):
            values |= dict.fromkeys(["HOME", "USERPROFILE"], str(Path.home()))
        return {name: self.redirected(value) for name, value in values.items()}

    def _argument(self, argument: str) -> str:
        """Return what the program is given. A file in the user's working folder is still found."""
        real = Path(argument)
        if self._take(real, argument) or self._take(self._home / argument, argument):
            return argument
        if os.path.isfile(real) and self._take(real, real.name):  # noqa: PTH113 (never raises)
            return real.name
        return self.redirected(argument)

    def _take_outside(self, real: Path, name: str) -> None:
        """Copy what a redirected path leads to. It may be only the first part of a name."""
        real = self._home / real
        with suppress(OSError, ValueError):
            self._make_folder((self.folder / name).parent)
            if real.is_dir():
                self._take_folder(real, name)
            elif not self._take(real, name):
                begun = re.split("[%{]", real.name)[0]
                for each in islice(real.parent.iterdir(), _MOST_LOOKED_AT):
                    if each.name.startswith(begun):
                        self._take(each, Path(name).with_name(each.name), is_named=False)

    def _take_folder(self, real: Path, name: str | Path) -> None:
        """Copy the files of a folder that the program names, and then others while they fit."""
        if real in self._taken_folders:
            return
        self._taken_folders.add(real)
        self._make_folder(self.folder / name)
        for part in (it.lstrip("\\/") for it in self._names if re.match(r"[\\/]*\w", it)):
            self._take(real / part, Path(name, part))
            if real != self._home and os.path.isdir(real / part) and not Path(part).anchor:  # noqa: PTH112 (never raises)
                self._take_folder(real / part, Path(name, part))
        nearby = [it.relative_to(real) for it in islice(files_in(real), _MOST_LOOKED_AT)]
        for file in nearby:
            if file.stem in self._words:  # a module that it imports, or a name that it builds
                self._take(real / file, Path(name, file))
        most = len(self._files) + MOST_OTHER_FILES
        for file in nearby:
            if len(self._files) < most:
                self._take(real / file, Path(name, file), is_named=False)

    def _take(self, real: Path, name: str | Path, is_named: bool = True) -> bool:
        """Copy a file if there is one and there is room for it. Tell whether it was copied."""
        copy = Path(os.path.normpath(self.folder / name))
        if self.root not in copy.parents or copy in self._files:
            return False
        with suppress(OSError, ValueError):
            if real.parent.is_dir():
                self._make_folder(copy if real.is_dir() else copy.parent)
            size = real.stat().st_size
            if not real.is_file() or size > (self._named_room if is_named else self._other_room):
                return False
            self._named_room -= size * is_named
            self._other_room -= size * (not is_named)
            data = self._files[copy] = real.read_bytes()
            if is_named and size <= _MOST_SEARCHED_BYTES and b"\0" not in data:
                is_source = real.suffix.lower() in PROGRAM_SUFFIXES
                redirect = self._redirects.in_source if is_source else self._redirects.in_text
                data = _as_bytes(redirect(_as_text(data)))
            self._put(copy, data)
            return True
        return False

    def _make_folder(self, folder: Path) -> None:
        folder = Path(os.path.normpath(folder))
        if folder not in self._folders and self.root in (folder, *folder.parents):
            folder.mkdir(parents=True, exist_ok=True)
            self._folders.add(folder)
            inside = (it for it in (folder, *folder.parents) if self.root in it.parents)
            self._state |= dict.fromkeys(map(str, inside))

    def _put(self, copy: Path, data: bytes) -> None:
        self._files[copy] = data
        copy.write_bytes(data)
        os.utime(copy, ns=(_LONG_AGO, _LONG_AGO))
        self._state[str(copy)] = len(data), copy.stat().st_mtime_ns


def _as_text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def _as_bytes(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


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
