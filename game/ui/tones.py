"""The sounds, made from sine waves."""

import math
from array import array
from functools import cache
from typing import NamedTuple

RATE = 22_050
CHANNELS = 4  # sounds at once
PEAK = 0.9 / CHANNELS  # so that all of them together cannot clip
_FADE_IN = 0.006


class Note(NamedTuple):
    hertz: float
    seconds: float
    begins: float = 0
    loudness: float = 1
    slide: float = 1  # what its pitch is multiplied by from start to end


def _rising(pitches: tuple[float, ...], gap: float, seconds: float, loudness: float) -> list[Note]:
    return [Note(hertz, seconds, gap * at, loudness) for at, hertz in enumerate(pitches)]


_PENTATONIC = (0, 2, 4, 7, 9)
DEPTH_NOTES = 15
SOUNDS = {
    "walk": [Note(330, 0.05, loudness=0.3, slide=0.85)],
    "bump": [Note(130, 0.12, slide=0.6)],
    "key": _rising((988, 1319), 0.07, 0.2, 0.55),
    "door": [Note(196, 0.2, loudness=0.7), Note(294, 0.22, 0.08, 0.6)],
    "portal": [Note(300, 0.28, loudness=0.7, slide=3)],
    "slide": [Note(880, 0.22, loudness=0.25, slide=0.7), Note(1175, 0.2, 0.02, 0.15, 0.7)],
    "dive": _rising((659, 523, 392), 0.05, 0.16, 0.5),
    "surface": _rising((392, 523, 659), 0.05, 0.16, 0.5),
    "overflow": [Note(185, 0.25, loudness=0.7), Note(196, 0.25, loudness=0.7)],
    # Low notes close together growl. The snort waits for his steps.
    "snort": [
        Note(hertz, 0.1, begins, 0.4, 0.7) for begins in (0.2, 0.33) for hertz in (150, 183, 227)
    ],
    "caught": [Note(hertz, 0.55, loudness=0.6, slide=0.55) for hertz in (147, 156, 220)],
    "hint": _rising((784, 988, 1175), 0.05, 0.16, 0.35),
    "win": _rising((523, 659, 784, 1047), 0.09, 0.32, 0.55),
    **{
        f"depth{n}": [Note(196 * 2 ** (n // 5 + _PENTATONIC[n % 5] / 12), 0.09, loudness=0.35)]
        for n in range(DEPTH_NOTES)
    },
}


@cache
def samples(name: str) -> "array[int]":
    """Return a sound as sixteen-bit mono.

    Every note rises from silence and dies away to it, so none clicks.
    """
    notes = SOUNDS[name]
    wave = [0.0] * (int(max(note.begins + note.seconds for note in notes) * RATE) + 2)
    for hertz, seconds, begins, loudness, slide in notes:
        length = int(seconds * RATE)
        first = int(begins * RATE)
        phase = 0.0
        for at in range(length):
            share = at / length
            phase += math.tau * hertz * slide**share / RATE
            envelope = min(1, at / RATE / _FADE_IN) * (1 - share) ** 2
            wave[first + at] += loudness * envelope * math.sin(phase)
    gain = 32767 * PEAK / max(1, *map(abs, wave))
    return array("h", [int(gain * level) for level in wave])
