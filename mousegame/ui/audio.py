"""The game's sounds, each synthesised when it is first played."""

import io
import sys
import wave
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame._sdl2 import audio, sdl2

RATE = 44_100
LOUDEST = 10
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


def _tune(gap: float, seconds: float, *pitches: float) -> list[_Note]:
    return [_Note(gap * place, seconds, pitch, 0.22) for place, pitch in enumerate(pitches)]


_SOUNDS = {
    "move": [_Note(0, 0.05, 660, 0.14)],
    "select": _tune(0.05, 0.12, 659, 988),
    "start": [_Note(0, 0.09, 1300, 0.16, glide=1.5), _Note(0.1, 0.14, 1500, 0.16, glide=1.6)],
    "step": [_Note(0, 0.03, 420, 0.08, glide=0.7, rasp=0.4)],
    "wade": [
        _Note(0, 0.16, 150, 0.26, glide=0.6, rasp=0.45),
        _Note(0.13, 0.09, 210, 0.2, glide=2.2, rasp=0.1),
    ],
    "eat": [_Note(0, 0.05, 800, 0.2, glide=0.6, rasp=0.7), *_tune(0.07, 0.22, 784, 1175)],
    "snatch": [_Note(0, 0.05, 600, 0.2, glide=0.6, rasp=0.7), *_tune(0.09, 0.2, 330, 247)],
    "draw": _tune(0.16, 0.35, 523, 440, 523),
    "count": [_Note(0, 0.16, 880, 0.2)],
    "bump": [_Note(0, 0.13, 170, 0.4, glide=0.55, rasp=0.1)],
    "wind": [_Note(0.045 * click, 0.022, 1500 + 90 * click, 0.12, rasp=0.5) for click in range(5)],
    "hint": _tune(0.06, 0.25, 1047, 1319, 1760),
    "win": [*_tune(0.1, 0.3, 523, 659, 784), _Note(0.32, 0.7, 1047, 0.25), _Note(0.32, 0.7, 659, 0.12)],
    "lose": [*_tune(0.17, 0.3, 392, 349), _Note(0.34, 0.6, 311, 0.25, glide=0.9)],
    "nibble": [_Note(0.09 * bite, 0.05, 800 - 70 * bite, 0.22, glide=0.6, rasp=0.7) for bite in range(4)],
    "star": _tune(0.05, 0.4, 1319, 1976),
    "right": _tune(0.08, 0.2, 784, 1175),
    "wrong": _tune(0.11, 0.2, 262, 220),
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
        *_tune(0.11, 0.16, 392, 523, 659),
        _Note(0.33, 0.3, 784, 0.24),
        _Note(0.55, 0.14, 659, 0.2),
        *(_Note(0.68, 1.1, pitch, 0.13, wobble=0.004) for pitch in (262, 523, 659, 784, 1047)),
    ],
    "paint": [_Note(0, 0.045, 300, 0.16, glide=1.4, rasp=0.2)],
}


def samples(name: str) -> NDArray[np.float64]:
    """A sound as numbers from -1 to 1. Each note is plucked: a quick rise, then a fall to nothing."""
    notes = _SOUNDS[name]
    mix = np.zeros(int(max(note.start + note.seconds for note in notes) * RATE) + 1)
    for note in notes:
        part = np.linspace(0, 1, int(note.seconds * RATE))
        swing = 1 + note.wobble * np.sin(2 * np.pi * _WOBBLES_PER_SECOND * note.seconds * part)
        phase = np.cumsum(note.pitch * note.glide**part * swing) * 2 * np.pi / RATE
        sound = (np.sin(phase) + 0.25 * (1 - part) * np.sin(2 * phase)) * (1 - note.rasp)
        if note.rasp:
            noise = np.random.default_rng(0).uniform(-1, 1, len(part))
            sound += note.rasp * np.convolve(noise, np.full(6, 0.4), mode="same")
        envelope = np.minimum(part * note.seconds / _ATTACK, 1) * (1 - part) ** 2.5
        mix[int(note.start * RATE) :][: len(part)] += sound * envelope * note.loudness
    return mix


def _wav(name: str) -> io.BytesIO:
    """SDL converts a WAV file to whatever the device plays."""
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, RATE, 0, "NONE", ""))
        writer.writeframes((samples(name) * 32767).astype(np.int16).tobytes())
    file.seek(0)
    return file


def _has_device() -> bool:
    """On Windows, `mixer.init` waits 8 seconds for a missing device, while this list is ready at once.

    Another thread cannot do the waiting: pygame holds Python's lock meanwhile, so the window would freeze.
    """
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return bool(audio.get_audio_device_names(False))
    finally:
        pygame.mixer.quit()  # or `mixer.init` would think that the device is open already


class Audio:
    """It opens the mixer for the first sound, not at launch, and is silent if there is no device."""

    def __init__(self) -> None:
        self.volume = 7
        self._no_device = False
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def play(self, name: str) -> None:
        if self.volume <= 0 or not self._open():
            return
        if name not in self._sounds:
            self._sounds[name] = pygame.mixer.Sound(file=_wav(name))
        self._sounds[name].set_volume((self.volume / LOUDEST) ** 1.5)  # the ear hears ratios
        self._sounds[name].play()

    def _open(self) -> bool:
        try:
            if not self._no_device and not pygame.mixer.get_init():
                self._sounds.clear()
                if sys.platform == "win32" and not _has_device():
                    raise pygame.error("there is no audio device")
                pygame.mixer.init(RATE, buffer=512)
        except (pygame.error, sdl2.error, NotImplementedError):  # the last is a pygame with no mixer
            self._no_device = True
        return not self._no_device
