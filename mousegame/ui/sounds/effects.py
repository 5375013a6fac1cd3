"""The sound effects: each is a few notes, which numpy turns into sound."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

_ATTACK = 0.004  # seconds; a note that starts at once clicks
_WOBBLES_PER_SECOND = 18


class _Note(NamedTuple):
    start: float  # seconds
    seconds: float
    pitch: float  # Hz
    loudness: float = 0.3
    glide: float = 1.0  # the pitch at the end, as a multiple of that at the start
    rasp: float = 0.0  # how much of it is noise
    wobble: float = 0.0  # how far the pitch swings up and down, as a part of it
    buzz: float = 0.0  # how much it sounds like a reed or a motor, and not like a flute
    swell: float = _ATTACK  # seconds until it is at its loudest


def _run(gap: float, seconds: float, *pitches: float) -> list[_Note]:
    return [_Note(gap * place, seconds, pitch, 0.22) for place, pitch in enumerate(pitches)]


def _ratchet(clicks: int, gap: float, pitch: float, rise: float, loudness: float = 0.12) -> list[_Note]:
    """A key that is being turned. Each click is `rise` Hz above the one before."""
    return [_Note(gap * click, 0.022, pitch + rise * click, loudness, rasp=0.5) for click in range(clicks)]


def _sniffs(count: int, gap: float, pitch: float) -> list[_Note]:
    return [_Note(gap * sniff, 0.08, pitch, 0.13, glide=1.7, rasp=0.8, swell=0.05) for sniff in range(count)]


# Each look of a rival has three sounds: as it is wound up, at a dead end, and when it is surprised.
_VOICES = {
    # Tidy tin clockwork, with a small bell.
    "dfs-start": [*_ratchet(6, 0.06, 1300, 90), _Note(0.38, 0.3, 1568, 0.16)],
    "dfs-turn": _ratchet(5, 0.045, 1500, 90),
    "dfs-surprised": [_Note(0, 0.08, 1568, 0.16), _Note(0.08, 0.4, 420, 0.22, glide=3, wobble=0.09)],
    # A low motor that revs, skids and sounds its horn.
    "charger-start": [
        _Note(0, 0.24, 110, 0.24, glide=1.8, wobble=0.12, buzz=0.8, swell=0.06),
        _Note(0.2, 0.5, 130, 0.3, glide=2.6, wobble=0.12, buzz=0.8, swell=0.1),
    ],
    "charger-turn": [
        _Note(0, 0.16, 950, 0.11, glide=0.65, rasp=0.35, wobble=0.04, buzz=0.5),
        _Note(0.11, 0.13, 140, 0.26, glide=0.6, rasp=0.2, buzz=0.4),
    ],
    "charger-surprised": [
        _Note(start, seconds, pitch, 0.14, glide=0.95, buzz=0.9)
        for start, seconds in ((0, 0.14), (0.15, 0.4))
        for pitch in (220, 277)
    ],
    # A slide whistle that never goes straight.
    "lefty-start": [
        _Note(0.13 * twirl, 0.22, pitch, 0.16, glide=1.5, wobble=0.03, swell=0.03)
        for twirl, pitch in enumerate((523, 659, 784))
    ],
    "lefty-turn": [
        _Note(0, 0.13, 990, 0.13, glide=0.6, swell=0.02),
        _Note(0.09, 0.15, 620, 0.13, glide=1.7, swell=0.02),
    ],
    "lefty-surprised": [_Note(0, 0.65, 1500, 0.22, glide=0.3, wobble=0.14, swell=0.03)],
    # It snuffles, hums through its nose, and sneezes.
    "nose-start": [*_sniffs(3, 0.1, 900), _Note(0.33, 0.32, 294, 0.2, glide=1.5, buzz=0.5, swell=0.05)],
    "nose-turn": [*_sniffs(1, 0, 800), _Note(0.09, 0.18, 311, 0.17, glide=0.7, buzz=0.5, swell=0.03)],
    "nose-surprised": [
        _Note(0, 0.3, 392, 0.2, glide=1.6, rasp=0.2, buzz=0.4, swell=0.14),
        _Note(0.29, 0.26, 700, 0.26, glide=0.4, rasp=0.8),
    ],
    # Odd parts that do not quite fit: an uneven rattle, a rubber band and a loose screw.
    "homemade-start": [
        *(
            _Note(start, 0.04, pitch, 0.17, rasp=0.4)
            for start, pitch in ((0, 700), (0.09, 1040), (0.13, 560), (0.25, 1230), (0.3, 830))
        ),
        _Note(0.38, 0.3, 165, 0.22, glide=1.5, wobble=0.06, buzz=0.6),
    ],
    "homemade-turn": [
        _Note(start, 0.05, pitch, 0.17, glide=0.85, rasp=0.3)
        for start, pitch in ((0, 620), (0.05, 930), (0.15, 440))
    ],
    "homemade-surprised": [
        _Note(0, 0.3, 247, 0.24, glide=0.6, wobble=0.15, buzz=0.6),
        *(_Note(0.6 - 0.4 * 0.62**bounce, 0.05, 2100, 0.14 * 0.8**bounce) for bounce in range(5)),
    ],
}

EFFECTS = _VOICES | {
    "move": [_Note(0, 0.05, 660, 0.14)],
    "select": _run(0.05, 0.12, 659, 988),
    "start": [_Note(0, 0.09, 1300, 0.16, glide=1.5), _Note(0.1, 0.14, 1500, 0.16, glide=1.6)],
    "step": [_Note(0, 0.03, 420, 0.08, glide=0.7, rasp=0.4)],
    "wade": [
        _Note(0, 0.16, 150, 0.26, glide=0.6, rasp=0.45),
        _Note(0.13, 0.09, 210, 0.2, glide=2.2, rasp=0.1),
    ],
    "eat": [_Note(0, 0.05, 800, 0.2, glide=0.6, rasp=0.7), *_run(0.07, 0.22, 784, 1175)],
    "snatch": [_Note(0, 0.05, 600, 0.2, glide=0.6, rasp=0.7), *_run(0.09, 0.2, 330, 247)],
    "draw": _run(0.16, 0.35, 523, 440, 523),
    "count": [_Note(0, 0.16, 880, 0.2)],
    "bump": [_Note(0, 0.13, 170, 0.4, glide=0.55, rasp=0.1)],
    "hint": _run(0.06, 0.25, 1047, 1319, 1760),
    "win": [*_run(0.1, 0.3, 523, 659, 784), _Note(0.32, 0.7, 1047, 0.25), _Note(0.32, 0.7, 659, 0.12)],
    "lose": [*_run(0.17, 0.3, 392, 349), _Note(0.34, 0.6, 311, 0.25, glide=0.9)],
    "nibble": [_Note(0.09 * bite, 0.05, 800 - 70 * bite, 0.22, glide=0.6, rasp=0.7) for bite in range(4)],
    "star": _run(0.05, 0.4, 1319, 1976),
    "right": _run(0.08, 0.2, 784, 1175),
    "wrong": _run(0.11, 0.2, 262, 220),
    "drop": [
        _Note(0, 0.14, 135, 0.42, glide=0.6, rasp=0.2),  # the weight of the crate
        _Note(0, 0.05, 480, 0.2, glide=0.8, rasp=0.45),  # its boards
        _Note(0.085, 0.05, 360, 0.12, glide=0.8, rasp=0.35),  # a small bounce
    ],
    "refuse": [_Note(0, 0.07, 247, 0.16, glide=0.95), _Note(0.08, 0.1, 196, 0.16, glide=0.9)],
    "crash": [
        _Note(0, 0.12, 190, 0.38, glide=0.5, rasp=0.25),
        _Note(0, 0.09, 1130, 0.12, rasp=0.2),  # tin on wood
        _Note(0.11, 0.42, 280, 0.22, glide=3.2, wobble=0.09),  # the spring
    ],
    "fanfare": [
        *_run(0.11, 0.16, 392, 523, 659),
        _Note(0.33, 0.3, 784, 0.24),
        _Note(0.55, 0.14, 659, 0.2),
        *(_Note(0.68, 1.1, pitch, 0.13, wobble=0.004) for pitch in (262, 523, 659, 784, 1047)),
    ],
    "paint": [_Note(0, 0.045, 300, 0.16, glide=1.4, rasp=0.2)],
    "sniff": [*_sniffs(2, 0.1, 1100), _Note(0.22, 0.14, 880, 0.13, glide=1.5)],
    "crumb": [
        _Note(0, 0.07, 990, 0.2, glide=0.75, rasp=0.25),
        _Note(0.07, 0.04, 1320, 0.11, rasp=0.3),
        _Note(0.12, 0.03, 1480, 0.06, rasp=0.3),
    ],
    "card": [
        _Note(0, 0.08, 600, 0.1, glide=1.5, rasp=0.9, swell=0.04),  # it slides
        _Note(0.07, 0.05, 520, 0.22, glide=0.7, rasp=0.25),  # and clicks into place
    ],
    "empty-plate": [
        _Note(0, 0.3, 2093, 0.12),  # china
        _Note(0, 0.2, 3050, 0.06),
        _Note(0.2, 0.24, 294, 0.2, glide=0.95, buzz=0.6, swell=0.03),  # a sad trumpet
        _Note(0.42, 0.55, 262, 0.22, glide=0.85, wobble=0.025, buzz=0.6, swell=0.04),
    ],
}

# These come many times in a row, and would tire the ear if they were always the same.
_REPEATING = {
    "move", "step", "wade", "bump", "eat", "snatch", "drop", "crash", "paint", "sniff", "crumb",
    "card", *(name for name in _VOICES if name.endswith("-turn")),
}  # fmt: skip


def shifts_of(name: str) -> tuple[int, ...]:
    """How many semitones higher or lower this effect may be played."""
    return (-2, -1, 0, 1, 2) if name in _REPEATING else (0,)


def samples(name: str, rate: int, shift: int = 0) -> NDArray[np.float64]:
    """An effect as numbers from -1 to 1, `rate` of them a second. Each note rises, then falls to nothing."""
    notes = EFFECTS[name]
    mix = np.zeros(int(max(note.start + note.seconds for note in notes) * rate) + 1)
    for note in notes:
        part = np.linspace(0, 1, int(note.seconds * rate))
        swing = 1 + note.wobble * np.sin(2 * np.pi * _WOBBLES_PER_SECOND * note.seconds * part)
        phase = np.cumsum(note.pitch * 2 ** (shift / 12) * note.glide**part * swing) * 2 * np.pi / rate
        sound = np.sin(phase) + 0.25 * (1 - part) * np.sin(2 * phase)
        if note.buzz:
            sound += note.buzz * sum(np.sin(overtone * phase) / overtone for overtone in range(2, 7))
        sound *= 1 - note.rasp
        if note.rasp:
            noise = np.random.default_rng(0).uniform(-1, 1, len(part))
            sound += note.rasp * np.convolve(noise, np.full(6, 0.4), mode="same")
        envelope = np.minimum(part * note.seconds / note.swell, 1) * (1 - part) ** 2.5
        mix[int(note.start * rate) :][: len(part)] += sound * envelope * note.loudness
    return mix
