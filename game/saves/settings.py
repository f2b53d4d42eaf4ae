"""The player's settings."""

from pathlib import Path
from typing import Any

from game.saves.store import Data, Kind, Store, Tell

CHOICES: dict[str, tuple[Any, ...]] = {
    "language": ("system", "en", "zh"),
    "theme": ("dark", "light"),
    "text_size": ("normal", "large", "largest"),
    "volume": tuple(range(0, 101, 10)),
    "muted": (False, True),
    "walking_speed": (6, 9, 12, 16, 22),
    "reduced_motion": (False, True),
}
# What the game remembers by itself. The menu does not list these.
_HABITS = dict.fromkeys(
    [
        "shows_code",
        "knows_cost_of_help",
        "knows_of_daily_puzzle",
        "knows_browser_may_forget",
        "is_full_screen",
    ],
    (False, True),
)


def _is_sound(data: Data) -> bool:
    return all(
        type(data[name]) is type(choices[0]) and data[name] in choices
        for name, choices in (CHOICES | _HABITS).items()
        if name in data
    )


_KIND = Kind(_is_sound)


class Settings:
    language = "system"
    theme = "dark"
    text_size = "normal"
    volume = 60
    muted = False
    walking_speed = 12  # cells a second while a key is held
    reduced_motion = False
    shows_code = False  # in auto-solve
    knows_cost_of_help = False
    knows_of_daily_puzzle = False
    knows_browser_may_forget = False
    is_full_screen = False

    def __init__(self, folder: Path, tell: Tell) -> None:
        self._store = Store(folder / "settings.json", _KIND, tell)
        for name, value in self._store.load().items():
            if name in CHOICES | _HABITS:
                setattr(self, name, value)

    def change(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._store.update(lambda data: data.update({name: value}))

    def flush(self) -> None:
        self._store.flush()


def saved_setting(folder: Path, name: str) -> str:
    """Return one stored setting, for the commands, which never write any."""
    data = Store(folder / "settings.json", _KIND, lambda _: None).peek()
    return str(data.get(name, getattr(Settings, name)))
