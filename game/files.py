"""Where Clew's files are, and how one is written."""

import os
from pathlib import Path

from game.strings import Message, Refusal

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries `levels` and `assets` inside the package; a checkout has them beside it.
_SHIPPED = _PACKAGE if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent
LEVELS = _SHIPPED / "levels"
FONTS = _SHIPPED / "assets" / "fonts"


def data_folder() -> Path:
    """Where progress, settings, drafts and the user's levels are kept."""
    if chosen := os.environ.get("CLEW_DATA_DIR"):
        return Path(chosen).absolute()
    import platformdirs

    return platformdirs.user_data_path("clew", appauthor=False)


def free_path(path: Path) -> Path:
    """`path`, or the first of name-2, name-3 and so on that is not taken."""
    candidate, number = path, 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def file_stem(title: str) -> str:
    """Letters and digits of a title, so that it can never name a folder or a device."""
    words = "".join(char if char.isalnum() else " " for char in title.lower()).split()
    return "-".join(["maze", *words])[:48].rstrip("-")


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise Refusal("write.exists", path=path)


def write_file(path: Path, data: bytes, *, replace: bool) -> None:
    """Write all of it or none of it, even if the process is killed."""
    partial = path.parent / f".clew-{os.getpid()}.partial"
    try:
        if path.exists() and not path.is_file():
            raise Refusal("write.failed", path=path, reason=Message("write.not_a_file"))
        try:
            with partial.open("wb") as stream:
                stream.write(data)
                stream.flush()
                os.fsync(stream.fileno())
            if not replace:
                check_free(path)
            partial.replace(path)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        raise Refusal("write.failed", path=path, reason=error.strerror) from None


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise Refusal("write.failed", path=folder, reason=error.strerror) from None
