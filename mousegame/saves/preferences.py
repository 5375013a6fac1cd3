"""The player's settings."""

from dataclasses import asdict, dataclass

from mousegame.race.pacing import DIFFICULTIES

LOUDEST = 10


@dataclass(frozen=True)
class Preferences:
    difficulty: str = "normal"
    volume: int = 7
    fullscreen: bool = False
    auto_run: bool = False
    reduced_motion: bool = False
    no_clock: bool = False
    language: str = "auto"
    panel_open: bool = True


DEFAULTS = asdict(Preferences())
_CHOICES = {"difficulty": DIFFICULTIES, "volume": range(LOUDEST + 1)}


def is_valid(name: str, value: object) -> bool:
    if name not in DEFAULTS or type(value) is not type(DEFAULTS[name]):
        return False
    return name not in _CHOICES or value in _CHOICES[name]
