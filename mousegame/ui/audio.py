"""Playing the effects and the music, so that together they are never more than the speakers can take."""

import random
import sys
from functools import cache
from typing import NamedTuple

import numpy as np
import pygame
from pygame._sdl2 import audio, sdl2

from mousegame.saves.preferences import LOUDEST
from mousegame.ui.kit.jobs import Job, give_way
from mousegame.ui.sounds import effects, music

RATE = 44_100  # samples a second, unless the device prefers another rate
_FULL_SCALE = 32767
_ROOM_FOR_EFFECTS = 0.98 - music.PEAK  # of full scale
_MUSIC_CHANNEL = 0
SOFTER = 0.4  # how loud the music is while the player studies
FADE_SECONDS = 0.5


class _Effect(NamedTuple):
    sound: "pygame.mixer.Sound"
    peak: float


def _gain(volume: int) -> float:
    return float((volume / LOUDEST) ** 1.5)  # the ear hears ratios


def _rate() -> int:
    opened = pygame.mixer.get_init()
    assert opened
    return opened[0]


@cache
def _recording(name: str, rate: int, shift: int) -> tuple[bytes, float]:
    """An effect as the mixer takes it, and its peak."""
    samples = effects.samples(name, rate, shift)
    return (samples * _FULL_SCALE).astype(np.int16).tobytes(), float(np.abs(samples).max())


def record_effects() -> None:
    """Work for a Job. A long effect takes most of a frame to compute, when it is first played."""
    rate = (pygame.mixer.get_init() or [RATE])[0]
    for name in effects.EFFECTS:
        for shift in effects.shifts_of(name):
            give_way()
            _recording(name, rate, shift)


def _has_device() -> bool:
    """On Windows, `mixer.init` waits 8 seconds for a missing device, while this list is ready at once.

    Another thread cannot do the waiting: pygame holds Python's lock meanwhile, so the window would freeze.
    """
    sdl2.init_subsystem(sdl2.INIT_AUDIO)
    try:
        return bool(audio.get_audio_device_names(False))
    finally:
        pygame.mixer.quit()  # or `mixer.init` would think that the device is open already


class _MusicBox:
    """It loops one tune. Every change of loudness is a fade, since a sudden one would click."""

    def __init__(self) -> None:
        self._channel = pygame.mixer.Channel(_MUSIC_CHANNEL)
        self._tune = ""  # the one that is playing, or is being computed
        self._computing: Job[bytes] | None = None
        self._gain = 0.0

    def update(self, seconds: float, tune: str, gain: float) -> None:
        if tune != self._tune and not self._gain:
            self._tune, rate = tune, _rate()
            self._computing = Job(lambda progress: music.loop_of(tune, rate))
        elif self._computing and self._computing.done():
            self._channel.stop()
            sound, self._computing = pygame.mixer.Sound(buffer=self._computing.result()), None
            sound.set_volume(0)
            self._channel.play(sound, loops=-1)
        elif not self._computing:
            self._fade_towards(gain if tune == self._tune else 0, seconds / FADE_SECONDS)

    def _fade_towards(self, gain: float, step: float) -> None:
        self._gain = min(max(gain, self._gain - step), self._gain + step)
        if sound := self._channel.get_sound():
            sound.set_volume(self._gain)


class Audio:
    """It opens the mixer for the first sound, not at launch, and is silent if there is no device."""

    def __init__(self) -> None:
        self.volume = self.music_volume = 7
        self._music: _MusicBox | None = None
        self._no_device = False
        self._effects: dict[tuple[str, int], _Effect] = {}
        self._last_shifts: dict[str, int] = {}

    def play(self, name: str) -> None:
        """Play one of `effects.EFFECTS`."""
        if self.volume <= 0 or not self._open():
            return
        new = self._effect(name, self._next_shift(name))
        playing = [new, *(old for old in self._effects.values() for _ in range(old.sound.get_num_channels()))]
        # The mixer adds sounds up and cuts off what is too loud, which crackles. So a crowd plays softer.
        gain = min(_gain(self.volume), _ROOM_FOR_EFFECTS / sum(effect.peak for effect in playing))
        for effect in playing:
            effect.sound.set_volume(gain)
        new.sound.play()

    def play_music(self, seconds: float, tune: str, loudness: float) -> None:
        """Say in every frame which tune is wanted, and at what part of the player's volume."""
        gain = _gain(self.music_volume) * loudness
        if (gain or self._music) and self._open():
            self._music = self._music or _MusicBox()
            self._music.update(seconds, tune, gain)

    def _next_shift(self, name: str) -> int:
        """Never the same pitch twice in a row, if the effect has several."""
        others = [shift for shift in effects.shifts_of(name) if shift != self._last_shifts.get(name)]
        self._last_shifts[name] = random.choice(others or [0])
        return self._last_shifts[name]

    def _effect(self, name: str, shift: int) -> _Effect:
        if (name, shift) not in self._effects:
            data, peak = _recording(name, _rate(), shift)
            self._effects[name, shift] = _Effect(pygame.mixer.Sound(buffer=data), peak)
        return self._effects[name, shift]

    def _open(self) -> bool:
        try:
            if not self._no_device and not pygame.mixer.get_init():
                self._effects, self._music = {}, None
                if sys.platform == "win32" and not _has_device():
                    raise pygame.error("there is no audio device")
                # We compute 16-bit samples for one speaker, and SDL converts them to what the device has.
                pygame.mixer.init(RATE, -16, 1, 512, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
                pygame.mixer.set_num_channels(16)
                pygame.mixer.set_reserved(_MUSIC_CHANNEL + 1)
        except (pygame.error, sdl2.error, NotImplementedError):  # the last is a pygame with no mixer
            self._no_device = True
        return not self._no_device
