"""Where a file that the player makes goes: to a folder that a form asks for, or to a download."""

import os
from pathlib import Path

from game.files import free_path, write_file
from game.machine import machine
from game.strings import Message
from game.ui.widgets.rows import Field


class Destination:
    def __init__(self) -> None:
        self.rows = [] if machine.download else [Field("export.folder", str(documents()), 1000)]

    def write(self, name: str, data: bytes) -> Message:
        """Write a file beside any of the same name, and return what to tell the player."""
        if machine.download:
            machine.download(name, data)
            return Message("export.downloaded", name=name)
        path = free_path(typed_path(self.rows[0]) / name)
        write_file(path, data, replace=False)
        return Message("export.done", path=path)


def documents() -> Path:
    import platformdirs

    folder = platformdirs.user_documents_path()
    return folder if folder.is_dir() else Path.home()


def typed_path(field: Field) -> Path:
    """Return the path in a field, without the quotation marks that Windows puts round one."""
    return Path(os.path.expanduser(field.text.strip('"'))).absolute()  # noqa: PTH111 (never raises)
