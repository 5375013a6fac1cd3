"""What the workshop remembers, as one flat table. KEY names a challenge, or is "bench".

"list/KEY":    the cards as they were left, as text
"winner/KEY":  the last list that solved it
"cheese/KEY", "cards/KEY", "moves/KEY":  true, for each star that has been earned
"""

from collections.abc import Callable, Iterable
from pathlib import Path

from mousegame.maze import LevelError
from mousegame.maze.cards import Cards, read_cards, spell_cards
from mousegame.phrases import Phrase
from mousegame.saves.save_file import SaveFile, Table

_STARS = ("cheese", "cards", "moves")


class WorkshopSaves:
    def __init__(self, folder: Path, tell: Callable[[Phrase], None]) -> None:
        self._file = SaveFile(folder / "workshop.json", _is_valid, tell)
        self._table = self._file.read()
        self._unsaved: Table = {}

    def refresh(self) -> None:
        """Take in what other windows have saved."""
        self._absorb(self._file.read())

    def stars(self, key: str) -> set[str]:
        return {star for star in _STARS if f"{star}/{key}" in self._table}

    def cards(self, key: str) -> Cards | None:
        """None if the list has never been changed."""
        text = self._table.get(f"list/{key}")
        return None if text is None else _cards_in(text)

    def winner(self, key: str) -> Cards:
        return _cards_in(self._table.get(f"winner/{key}", ""))

    def keep(self, key: str, cards: Cards) -> None:
        self._remember({f"list/{key}": spell_cards(cards)})

    def win(self, key: str, cards: Cards, stars: Iterable[str]) -> None:
        self._remember({f"winner/{key}": spell_cards(cards)} | {f"{star}/{key}": True for star in stars})

    def _remember(self, entries: Table) -> None:
        self._table |= entries
        self._unsaved |= entries
        if self._file.update(self._absorb):
            self._unsaved = {}

    def _absorb(self, saved: Table) -> Table:
        """Another window's list wins over ours, unless ours is still waiting to be saved."""
        self._table = self._table | saved | self._unsaved
        return self._table


def _cards_in(text: str) -> Cards:
    return read_cards(text) if text else ()


def _is_valid(key: str, value: object) -> bool:
    kind = key.partition("/")[0]
    if kind not in ("list", "winner") or not isinstance(value, str):
        return kind in _STARS and value is True
    try:
        _cards_in(value)
    except LevelError:
        return False
    return True
