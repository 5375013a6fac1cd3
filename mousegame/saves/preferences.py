"""The player's settings, and the files that keep them."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path

from mousegame.phrases import Phrase
from mousegame.race.pacing import DIFFICULTIES
from mousegame.saves.keys import DEFAULT_KEYS, KeyChoice, keys_from
from mousegame.saves.save_file import SaveFile, Table

LOUDEST = 10


@dataclass(frozen=True)
class Preferences:
    difficulty: str = "normal"
    volume: int = 7  # of the effects
    fullscreen: bool = False
    auto_run: bool = False
    reduced_motion: bool = False
    no_clock: bool = False
    language: str = "auto"
    panel_open: bool = True
    music: int | None = None  # its volume, once the player has chosen one
    keys: KeyChoice = DEFAULT_KEYS

    @property
    def music_volume(self) -> int:
        """Someone who silenced a version of the game that had no music must not be surprised by it."""
        return self.volume if self.music is None else self.music


_DEFAULTS = asdict(Preferences())
_CHOICES = {"difficulty": DIFFICULTIES, "volume": range(LOUDEST + 1)}
# An older version takes a setting that it does not know for damage. So newer ones have a file of their own.
_NEWER = {"music", "keys"}
_FILES = {"settings.json": _DEFAULTS.keys() - _NEWER, "music-and-keys.json": _NEWER}


def is_valid(name: str, value: object) -> bool:
    if name == "keys":
        return isinstance(value, KeyChoice) and value.usable
    if name == "music":
        return is_valid("volume", value)
    if name not in _DEFAULTS or type(value) is not type(_DEFAULTS[name]):
        return False
    return name not in _CHOICES or value in _CHOICES[name]


class _SettingsFile:
    """One file of settings. What cannot be written goes out with the next change that can."""

    def __init__(self, path: Path, tell: Callable[[Phrase], None]) -> None:
        self._names = _FILES[path.name]
        self._file = SaveFile(path, self._is_valid, tell)
        self._unsaved: Table = {}

    def read(self) -> Table:
        return {name: _from_json(name, value) for name, value in self._file.read().items()}

    def save(self, settings: Table) -> None:
        """Save those that belong in this file, and leave the others as any window saved them."""
        self._unsaved |= {name: _to_json(value) for name, value in settings.items() if name in self._names}
        if self._unsaved and self._file.update(lambda saved: saved | self._unsaved):
            self._unsaved = {}

    def _is_valid(self, name: str, value: object) -> bool:
        return name in self._names and is_valid(name, _from_json(name, value))


class SettingsFiles:
    def __init__(self, folder: Path, tell: Callable[[Phrase], None]) -> None:
        self._files = [_SettingsFile(folder / name, tell) for name in _FILES]

    def read(self) -> Preferences:
        return Preferences(**{name: value for file in self._files for name, value in file.read().items()})

    def save(self, settings: Table) -> None:
        for file in self._files:
            file.save(settings)


def _to_json(value: object) -> object:
    return value.to_table() if isinstance(value, KeyChoice) else value


def _from_json(name: str, value: object) -> object:
    return keys_from(value) if name == "keys" else value
