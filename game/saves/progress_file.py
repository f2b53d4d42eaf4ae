"""One file with all that the player has made, for moving it or keeping it safe.

It is the stored progress, with the keys `walks`, `levels` and `drafts` added. Each may be missing.
"""

import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from game.saves.drafts import DRAFT, KeptDraft, keep_draft, kept_drafts
from game.saves.own_levels import add_level, level_texts
from game.saves.progress import Progress
from game.saves.store import Data, Kind, Store
from game.saves.walks import Walks
from game.strings import Message, Refusal, printable

_MOST_BYTES = 100_000_000


class Merged(NamedTuple):
    """How many of each were new, or better."""

    results: int
    levels: int
    drafts: int


class _Contents(NamedTuple):
    progress: Data
    walks: Data
    levels: dict[str, str]
    drafts: list[KeptDraft]


def holds_progress(path: Path) -> bool:
    """Tell a file of progress from a maze in JSON, even if it is damaged."""
    with suppress(OSError, ValueError):
        if ".json" in path.name.lower() and path.stat().st_size <= _MOST_BYTES:
            data = path.read_bytes()
            return b'"version"' in data and b'"records"' in data
    return False


@dataclass
class ProgressFile:
    folder: Path
    progress: Progress
    walks: Walks

    def as_bytes(self) -> bytes:
        drafts = [{"version": DRAFT.version, **it._asdict()} for it in self._drafts()]
        own = {"walks": self.walks.as_data(), "levels": self._levels(), "drafts": drafts}
        data = json.dumps(self.progress.as_data() | own, indent=1).encode()
        if len(data) > _MOST_BYTES:
            raise Refusal("progress.too_large", limit=_MOST_BYTES // 1_000_000)
        return data

    def merge(self, path: Path) -> Merged:
        """Add what is new in a file, and overwrite nothing."""
        contents = self._read(path)
        known = self._levels()
        try:
            results = self.progress.merge(contents.progress)
            self.walks.merge(contents.walks)
            names = self._add_levels(contents.levels, known)
            drafts = self._add_drafts(contents.drafts, names)
        except Refusal:
            raise Refusal("progress.not_stored") from None
        if not (self.progress.flush() and self.walks.flush()):
            raise Refusal("progress.not_stored")
        return Merged(results, len(set(names.values()) - set(known)), drafts)

    def _add_levels(self, levels: dict[str, str], known: dict[str, str]) -> dict[str, str]:
        """Add those that are not here under any name. Return the name that each has here."""
        name_of_text = {_plain(text): name for name, text in known.items()}
        return {
            name: name_of_text.get(_plain(text)) or add_level(self.folder, name, text).name
            for name, text in levels.items()
        }

    def _add_drafts(self, drafts: list[KeptDraft], names: dict[str, str]) -> int:
        """Add those that are not here, as drafts or as levels. Return how many there were."""
        known = {it.level for it in self._drafts()} | set(map(_plain, self._levels().values()))
        new = [draft for draft in drafts if draft.level not in known]
        for draft in reversed(new):  # the newest last
            here = draft._replace(file=names.get(draft.file or ""))
            if not keep_draft(self.folder, here, _ignore):
                raise Refusal("progress.not_stored")
        return len(new)

    def _levels(self) -> dict[str, str]:
        try:
            return level_texts(self.folder)
        except OSError as error:
            refusal = Refusal("read.unreadable", reason=error.strerror)
            refusal.file = error.filename
            raise refusal from None

    def _drafts(self) -> list[KeptDraft]:
        return list(kept_drafts(self.folder, _ignore).values())

    def _read(self, path: Path) -> _Contents:
        if not holds_progress(path):
            raise Refusal("progress.not_found", name=printable(path.name))
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            if data := Store(path, self.progress.kind, _ignore).peek():
                walks = _sound(data.get("walks", {"version": 1}), self.walks.kind)
                levels = {name: it.encode().decode() for name, it in data.get("levels", {}).items()}
                drafts = [KeptDraft.of(_sound(it, DRAFT)) for it in data.get("drafts", [])]
                return _Contents(data, walks, levels, drafts)
        raise Refusal("progress.unusable", name=printable(path.name))


def _sound(data: Data, kind: Kind) -> Data:
    """Return a part of the file in its newest form."""
    if (newest := kind.brought_up_to_date(data)) is None:
        raise ValueError("a part of the file is damaged")
    return newest


def _plain(text: str) -> str:
    return text.replace("\r\n", "\n")


def _ignore(_: Message) -> None:
    """Drop a message, since a merge says what went wrong in words of its own."""
