"""A draft and its files: the level that it is saved as, and the copy kept until then."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.editor.draft import Draft
from game.files import file_stem, free_path, own_levels, patiently, write_file
from game.formats import UNPLAYED, Level, read_bytes, read_unfinished, translated, write_level
from game.maze import Maze
from game.saves.drafts import KeptDraft, keep_draft, kept_drafts
from game.saves.own_levels import changing
from game.saves.store import Tell, locked
from game.strings import Message, Refusal


class Origin(NamedTuple):
    """The user's level that a draft began as."""

    file: str
    digest: str | None  # of the file's bytes at that time; None if that is not known


class Document:
    """A draft, with the files that it is kept in and saved to.

    So two games that resume the same draft both keep their work.
    """

    def __init__(self, folder: Path, level: Level, origin: Origin | None = None) -> None:
        self.draft = Draft(level)
        self.origin = origin
        self.trouble: Message | None = None  # why it could not be kept
        self.idea_fits: Maze | None = level.maze  # the grid that its idea was last known to fit
        self._folder = folder
        self._saved: Level | None = level
        self._kept: tuple[Level, Path] | None = None

    @classmethod
    def of_file(cls, folder: Path, file: str) -> "Document | None":
        """Open one of the user's levels, even one that cannot be played. None if it is no grid."""
        with suppress(OSError, UnicodeDecodeError, Refusal):
            data = patiently((own_levels(folder) / file).read_bytes)
            try:
                level = read_bytes(data, UNPLAYED).level
            except Refusal:
                level = read_unfinished(data.decode("utf-8-sig").replace("\r\n", "\n"))
            return cls(folder, level, Origin(file, _digest(data)))
        return None

    @classmethod
    def unsaved(cls, folder: Path, tell: Tell) -> list["Document"]:
        """Return the drafts that were left, newest first."""
        documents = []
        for path, kept in kept_drafts(folder, tell).items():
            level = read_unfinished(kept.level)
            document = cls(folder, level, Origin(kept.file, kept.digest) if kept.file else None)
            document._saved = None
            document.idea_fits = None
            document._kept = level, path
            documents.append(document)
        return documents

    @property
    def file(self) -> str | None:
        """The name, among the user's levels, that saving replaces."""
        return self.origin.file if self.origin else None

    @property
    def levels_folder(self) -> Path:
        return own_levels(self._folder)

    @property
    def is_saved(self) -> bool:
        return self.draft.level == self._saved

    @property
    def has_a_doubtful_idea(self) -> bool:
        """Tell whether the grid may have changed since the idea was written."""
        return bool(self.draft.level.idea) and self.draft.level.maze != self.idea_fits

    def keep(self) -> bool:
        """Put unsaved work where the next start finds it. False if that failed."""
        level = self.draft.level
        self.trouble = None
        if self.is_saved:
            self.discard()
        elif not (self._kept and self._kept[0] == level and os.path.lexists(self._kept[1])):
            kept = KeptDraft(write_level(level), *(self.origin or (None, None)))
            if not (path := keep_draft(self._folder, kept, self._note_trouble)):
                return False
            self._remove_kept()
            self._kept = level, path
        return True

    def discard(self) -> None:
        self._saved = self.draft.level
        self._remove_kept()

    def as_file(self) -> bytes:
        """Return what saving would write, once that has been seen to open. This may take long."""
        if problem := self.draft.level.maze.flaw:
            raise Refusal("editor.not_saved", cause=problem.message)
        try:
            read_bytes(data := write_level(self.draft.level).encode())
        except Refusal as refusal:
            raise Refusal("editor.not_saved", cause=refusal.cause) from None
        return data

    def save(self, data: bytes, as_copy: bool = False) -> Message:
        """Write the level, and return what to tell the user.

        Only the very file that was opened is replaced. Anything else gets a free name.
        """
        level = self.draft.level
        folder = self.levels_folder
        origin = None if as_copy else self.origin
        wanted = folder / (origin.file if origin else file_stem(translated(level.title)) + ".txt")
        with changing(self._folder, wanted):
            is_ours = origin is not None and _is_unchanged(wanted, origin)
            path = wanted if is_ours else free_path(wanted)
            write_file(path, data, replace=is_ours)
        self.origin = Origin(path.name, _digest(data))
        self.discard()
        if origin and path != wanted:
            return Message("editor.saved_beside", file=origin.file, name=path.name)
        return Message("editor.saved", path=path)

    def _note_trouble(self, message: Message) -> None:
        self.trouble = Message("editor.not_kept", reason=message.values.get("reason"))

    def _remove_kept(self) -> None:
        if self._kept:
            with suppress(OSError), locked(self._kept[1].parent):
                patiently(self._kept[1].unlink)
        self._kept = None


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:20]


def _is_unchanged(path: Path, origin: Origin) -> bool:
    return path.is_file() and _digest(patiently(path.read_bytes)) == origin.digest
