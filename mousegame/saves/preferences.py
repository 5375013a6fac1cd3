"""The player's settings, and the file that keeps them."""

from collections.abc import Callable
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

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


def is_valid(name: str, value: object) -> bool:
    if name == "keys":
        return isinstance(value, KeyChoice) and value.usable
    if name == "music":
        return is_valid("volume", value)
    if name not in _DEFAULTS or type(value) is not type(_DEFAULTS[name]):
        return False
    return name not in _CHOICES or value in _CHOICES[name]


class SettingsFile:
    """What cannot be written goes out with the next change that can."""

    def __init__(self, folder: Path, tell: Callable[[Phrase], None]) -> None:
        self._file = SaveFile(
            folder / "settings.json", lambda name, value: is_valid(name, _from_json(name, value)), tell
        )
        self._unsaved: Table = {}

    def read(self) -> Preferences:
        return Preferences(**{name: _from_json(name, value) for name, value in self._file.read().items()})

    def save(self, settings: Table) -> None:
        """Save these, and leave the others as any window saved them."""
        self._unsaved |= {name: _to_json(value) for name, value in settings.items()}
        if self._file.update(lambda saved: saved | self._unsaved):
            self._unsaved = {}


def _to_json(value: object) -> object:
    return value.to_table() if isinstance(value, KeyChoice) else value


def _from_json(name: str, value: object) -> Any:
    return keys_from(value) if name == "keys" else value
