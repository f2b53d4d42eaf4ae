"""Where Clew's files are, and how one is written."""

import math
import os
import re
import shutil
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.machine.disks import where_supported
from game.strings import Message, Refusal

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries these folders inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
LEVELS = _SHIPPED / "levels"
EXAMPLES = _SHIPPED / "examples"
FONTS = _SHIPPED / "assets" / "fonts"
DAILY_PUZZLES = _SHIPPED / "assets" / "daily.txt"
PROGRAM_SUFFIXES = ".py", ".pyw", ".ipynb", ".java", ".c", ".cpp", ".cc", ".cxx"
_WAITS = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4, 0.4, 0.4, 0.4)  # seconds

Made = TypeVar("Made")


def data_folder() -> Path:
    """Return the folder that holds progress, settings, drafts and the user's levels."""
    if chosen := os.environ.get("CLEW_DATA_DIR"):
        return Path(chosen).absolute()
    import platformdirs

    return platformdirs.user_data_path("clew", appauthor=False)


def own_levels(data_folder: Path) -> Path:
    return data_folder / "levels"


def level_files(folder: Path) -> list[Path]:
    """Return the level files in a folder, in an order in which 9 comes before 10."""

    def natural(path: Path) -> tuple[str, str]:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.name.lower()), path.name

    return sorted(folder.glob("[!.]*.[tT][xX][tT]"), key=natural)


def shipped_files(levels: Path) -> tuple[list[Path], list[Path]]:
    """Return the files of the main line, and all the others, each in playing order."""
    folders = [*sorted((levels / "side").glob("*/")), levels]
    others = [path for folder in folders for path in level_files(folder)]
    return level_files(levels / "main-line"), others


def free_path(path: Path) -> Path:
    """Return `path`, or the first of name-2, name-3 and so on that is not taken."""
    candidate = path
    number = 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def file_stem(title: str) -> str:
    """Return the letters and digits of a title, so that it can never name a folder or a device."""
    words = "".join(char if char.isalnum() else " " for char in title.lower()).split()
    return "-".join(["maze", *words])[:48].rstrip("-")


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal("write.exists", path=path)


def patiently(act: Callable[[], Made]) -> Made:
    """Do something to a file, and try again for a while if it is refused.

    Windows refuses a file that a virus scanner or another game has open.
    """
    for wait in _WAITS:
        try:
            return act()
        except PermissionError:
            time.sleep(wait)
    return act()


def write_file(path: Path, data: bytes, *, replace: bool) -> None:
    """Write all of it or none of it, even if the process is killed.

    A file that is replaced keeps its permissions, and a link to it stays a link.
    """
    target = Path(os.path.realpath(path))
    unfinished = target.parent / f".clew-{os.getpid()}.partial"
    try:
        if path.exists() and not path.is_file():
            raise Refusal("write.failed", path=path, reason=Message("write.not_a_file"))
        clear_unfinished(target.parent)
        try:
            with unfinished.open("wb") as stream:
                with suppress(OSError):  # the file is new, or its disk has no permissions
                    shutil.copymode(target, unfinished)
                stream.write(data)
                stream.flush()
                with where_supported():
                    os.fsync(stream.fileno())
            if not replace:
                check_free(path)
            patiently(lambda: unfinished.replace(target))
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal("write.failed", path=path, reason=error.strerror) from None


def clear_unfinished(folder: Path) -> None:
    """Remove what a game left in a folder if it was killed while it wrote there."""
    for path in folder.glob(".clew-*.partial"):
        import psutil  # seldom needed

        process = path.stem.removeprefix(".clew-")
        with suppress(OSError, OverflowError):
            if process.isdecimal() and not psutil.pid_exists(int(process)):
                path.unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("write.failed", path=folder, reason=error.strerror) from None


def decoded(data: bytes, also: Sequence[str] = ()) -> tuple[str, str] | None:
    """Return the text and its encoding. The library ranks them as prose, so our order decides."""
    from charset_normalizer import from_bytes  # slow to import, and not needed to start the game

    encodings = ["utf_8", "utf_16", "gb18030", *also]
    possible = from_bytes(data, cp_isolation=encodings, threshold=math.inf)
    match = min(possible, key=lambda match: encodings.index(match.encoding), default=None)
    return None if match is None else (str(match), match.encoding)
