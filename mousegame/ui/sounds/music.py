"""The music box: it reads a tune's notes from assets/music/, and turns them into a loop of sound."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mousegame.folders import ASSETS
from mousegame.ui.kit.jobs import give_way

MAIN_TUNE = "title"
PEAK = 0.18  # of full scale, at the highest volume
_FOLDER = ASSETS / "music"
_SEMITONES_FROM_A = {"C": -9, "D": -7, "E": -5, "F": -4, "G": -2, "A": 0, "B": 2}
_ATTACK = 0.005  # seconds; a note that starts at once clicks
_BACKING = 0.45  # how loud the other parts are beside the melody
# A tooth of the box's comb: each overtone's pitch as a multiple of the note's, its loudness, and its decay.
_OVERTONES = (1, 1.0, 4), (2, 0.2, 8), (4, 0.08, 22), (6.27, 0.03, 50)


class TuneNote(NamedTuple):
    start: float  # in bars
    pitch: float  # Hz
    loudness: float


class Tune(NamedTuple):
    notes: list[TuneNote]
    bars: int
    bar: float  # the seconds that a bar takes
    ring: float  # the seconds until a note has died away


def read_tune(text: str) -> Tune:
    """assets/music/title.txt explains the form."""
    lines = [line for line in map(str.strip, text.splitlines()) if line and not line.startswith("#")]
    settings = {name: float(value) for name, value in (line.split(":") for line in lines if ":" in line)}
    bars = [line for line in lines if ":" not in line]
    notes = []
    for number, bar in enumerate(bars):
        for part, steps in enumerate(map(str.split, bar.split("|"))):
            notes += [
                TuneNote(number + place / len(steps), pitch_of(step), _BACKING if part else 1)
                for place, step in enumerate(steps)
                if step != "."
            ]
    return Tune(notes, len(bars), **settings)


def pitch_of(note: str) -> float:
    """A4 is 440 Hz, and each octave doubles the pitch."""
    if not re.fullmatch("[A-G][1-7]", note):
        raise ValueError(f"{note!r} is not a note: write a letter from A to G and an octave, such as C4")
    return 440 * 2 ** (int(note[1]) - 4 + _SEMITONES_FROM_A[note[0]] / 12)


def samples(tune: Tune, rate: int) -> NDArray[np.float32]:
    """One round of the tune. What still rings at its end is added to its start, so the loop has no seam."""
    length, ring = round(tune.bars * tune.bar * rate), round(tune.ring * rate)
    mix = np.zeros(length + ring, np.float32)
    for pitch in {note.pitch for note in tune.notes}:
        give_way()
        pluck = _pluck(pitch, ring, rate)
        for note in tune.notes:
            if note.pitch == pitch:
                mix[round(note.start * tune.bar * rate) :][:ring] += pluck * note.loudness
    mix[:ring] += mix[length:]
    loop = mix[:length]
    loop *= PEAK / max(loop.max(), -loop.min())
    return loop


def _pluck(pitch: float, length: int, rate: int) -> NDArray[np.float32]:
    seconds = np.arange(length, dtype=np.float32) / rate
    part = seconds / seconds[-1]
    sound = np.zeros(length, np.float32)
    for multiple, loudness, decay in _OVERTONES:
        sound += loudness * np.sin(2 * np.pi * pitch * multiple * seconds) * np.exp(-decay * part)
    sound *= np.minimum(seconds / _ATTACK, 1) * (1 - part)
    return sound


@lru_cache(maxsize=2)  # the map's tune, and that of the level that was last played
def loop_of(name: str, rate: int) -> bytes:
    """16-bit samples. A look that has no variation of its own gets the main tune."""
    file = _FOLDER / f"{name}.txt"
    text = (file if file.is_file() else _FOLDER / f"{MAIN_TUNE}.txt").read_text(encoding="utf-8")
    return (samples(read_tune(text), rate) * np.iinfo(np.int16).max).astype(np.int16).tobytes()
