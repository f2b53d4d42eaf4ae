"""Play the sounds, or stay silent where there is no device."""

from collections.abc import Sequence

from game.machine.window import Sound, Window
from game.maze import Event, Move
from game.saves.settings import Settings
from game.ui import tones

# A move has the sound of the first of these that happened in it.
_EVENT_SOUNDS = {
    Event.REACHED_EXIT: "win",
    Event.TOOK_KEY: "key",
    Event.USED_PORTAL: "portal",
    Event.PASSED_DOOR: "door",
    Event.WENT_IN: "dive",
    Event.CAME_OUT: "surface",
    Event.SLID: "slide",
}


class Speaker:
    def __init__(self, settings: Settings, window: Window) -> None:
        self._settings = settings
        self._window = window
        self._unmade = list(tones.SOUNDS)
        self._sounds: dict[str, Sound] = {}

    def prepare(self) -> None:
        """Make one more sound. Done in spare frames, so that no key press waits for it."""
        if self._unmade:
            name = self._unmade.pop(0)
            if sound := self._window.sound(tones.samples(name), tones.RATE, tones.CHANNELS):
                self._sounds[name] = sound
            else:
                self._unmade = []

    def play(self, name: str) -> None:
        """Play a sound.

        With every channel busy it is dropped, since cutting one off would click.
        """
        if (sound := self._sounds.get(name)) and not self._settings.muted:
            sound(self._settings.volume / 100)

    def play_move(self, move: Move, before: Sequence[Move]) -> None:
        """Play a move's sound.

        An actor snorts when a wall stops it, but not again while it stands there.
        """
        was_balked = any(Event.BALKED in earlier.events for earlier in before)
        has_stepped = any(len(set(actor.path)) > 1 for actor in move.actors)
        if Event.BALKED in move.events and (has_stepped or not was_balked):
            self.play("snort")
        self.play(
            next((name for event, name in _EVENT_SOUNDS.items() if event in move.events), "walk")
        )

    def play_depth(self, share: float) -> None:
        self.play(f"depth{round(share * (tones.DEPTH_NOTES - 1))}")
