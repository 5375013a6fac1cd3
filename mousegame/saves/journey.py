"""What the journey remembers besides stars, as one flat table that only grows.

    "skipped/NAME":  true, for the bundled level of that name
    "lost/KEY":      true, if the first stars under this record key came from a lost race, as 1.2 allowed
    "won/KEY":       true, if such a level was won later
    "called_forks":  true, once the player has called the rival's turns, or has skipped that

Places on the path are not saved, so the journey can be put in another order. Two windows' tables merge.
"""

from collections.abc import Callable
from pathlib import Path

from mousegame.phrases import Phrase
from mousegame.saves.save_file import SaveFile, Table

_CALLED_FORKS = "called_forks"


class JourneySaves:
    def __init__(self, folder: Path, tell: Callable[[Phrase], None]) -> None:
        self._file = SaveFile(folder / "journey.json", _is_valid, tell)
        self._table = self._file.read()

    def refresh(self) -> None:
        """Take in what other windows have saved."""
        self._absorb(self._file.read())

    def has_skipped(self, name: str) -> bool:
        return f"skipped/{name}" in self._table

    def skip(self, name: str) -> None:
        self._remember(f"skipped/{name}")

    def has_only_lost(self, key: str) -> bool:
        return f"lost/{key}" in self._table and f"won/{key}" not in self._table

    def note_win(self, key: str) -> None:
        if self.has_only_lost(key):
            self._remember(f"won/{key}")

    @property
    def has_called_forks(self) -> bool:
        return _CALLED_FORKS in self._table

    def call_forks(self) -> None:
        self._remember(_CALLED_FORKS)

    def _remember(self, key: str) -> None:
        self._table[key] = True
        self._file.update(self._absorb)

    def _absorb(self, entries: Table) -> Table:
        self._table |= entries
        return self._table


def _is_valid(key: str, value: object) -> bool:
    return value is True and (key == _CALLED_FORKS or key.startswith(("skipped/", "lost/", "won/")))
