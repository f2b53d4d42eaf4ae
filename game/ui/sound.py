"""Play the sounds, or stay silent where there is no device."""

from functools import cached_property

import pygame

from game.play.settings import Settings
from game.ui import tones


class Speaker:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    @cached_property
    def _has_device(self) -> bool:
        try:
            pygame.mixer.init(tones.RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return False
        pygame.mixer.set_num_channels(tones.CHANNELS)
        return True

    def play(self, name: str) -> None:
        if self._settings.muted or not self._settings.volume or not self._has_device:
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(buffer=tones.samples(name))
        sound = self._sounds[name]
        sound.set_volume(self._settings.volume / 100)
        sound.play()  # with every channel busy it is dropped: cutting one off would click

    def play_depth(self, share: float) -> None:
        self.play(f"depth{round(share * (tones.DEPTH_NOTES - 1))}")
