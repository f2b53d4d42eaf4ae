"""Add to the user's own levels, and delete one. A deleted level waits until it is brought back."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.files import (
    decoded,
    file_stem,
    free_path,
    level_files,
    own_levels,
    patiently,
    write_file,
)
from game.saves.store import locked
from game.strings import Message, Refusal

_TRASH = "trash"  # no longer than "levels", so that a level can move there when storage is full
_NAME_FOR_ANY_SYSTEM = re.compile(
    r"(?i)(?!(?:con|prn|aux|nul|com\d|lpt\d) *\.)\w[\w ().,'-]{0,70}\.txt"
)


@contextmanager
def changing(data_folder: Path, path: Path) -> Iterator[None]:
    """Let a level's file be changed, with no other game writing. A failure is a `Refusal`."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with locked(data_folder):
            yield
    except OSError as error:
        reason = error.strerror or Message("store.busy")
        raise Refusal("write.failed", path=path, reason=reason) from None


def level_texts(data_folder: Path) -> dict[str, str]:
    """Return the text of each of the user's levels, by the name of its file."""
    texts = {}
    for path in level_files(own_levels(data_folder)):
        with suppress(IsADirectoryError, FileNotFoundError):
            if found := decoded(patiently(path.read_bytes)):
                texts[path.name] = found[0]
    return texts


def add_level(data_folder: Path, name: str, text: str) -> Path:
    """Write a level under a free name, which is `name` if that can be."""
    if not _NAME_FOR_ANY_SYSTEM.fullmatch(name):
        name = file_stem(name.rpartition(".")[0]) + ".txt"
    wanted = own_levels(data_folder) / name
    with changing(data_folder, wanted):
        write_file(path := free_path(wanted), text.encode(), replace=False)
    return path


def deleted_levels(data_folder: Path) -> list[Path]:
    return level_files(data_folder / _TRASH)


def delete_level(data_folder: Path, path: Path) -> Path:
    """Move a level to the trash, and return where it is there."""
    return _move(data_folder, path, data_folder / _TRASH)


def bring_back(data_folder: Path, deleted: Path) -> Path:
    return _move(data_folder, deleted, own_levels(data_folder))


def delete_for_good(data_folder: Path, deleted: Path) -> None:
    with changing(data_folder, deleted):
        patiently(deleted.unlink)


def _move(data_folder: Path, path: Path, folder: Path) -> Path:
    with changing(data_folder, wanted := folder / path.name):
        return patiently(lambda: path.rename(free_path(wanted)))
