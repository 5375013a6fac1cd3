"""What the player has achieved with crates, as one flat table in which an entry only ever gets better.

    "stars/PUZZLE":     1 to 3
    "best/PUZZLE":      {"moves": 126, "crates": [[0, 3], [4, 4]], "hinted": false}
    "on_the_day/DATE":  1, for a daily that earned a star on its own day

PUZZLE is a `puzzle_key`, or a daily's date. Two windows' tables merge entry by entry.
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from mousegame.phrases import Phrase
from mousegame.puzzle.rules import MOST_STARS, Crates
from mousegame.saves.save_file import SaveFile, Table


class Try(NamedTuple):
    moves: int
    crates: Crates
    hinted: bool

    def rank(self) -> tuple[int, bool]:
        return self.moves, not self.hinted


class PuzzleSaves:
    def __init__(self, folder: Path, tell: Callable[[Phrase], None]) -> None:
        self._file = SaveFile(folder / "puzzles.json", _is_valid, tell)
        self._table = self._file.read()

    def refresh(self) -> None:
        """Take in other windows' results."""
        self._absorb(self._file.read())

    def stars(self, puzzle: str) -> int:
        return int(self._table.get(f"stars/{puzzle}", 0))

    def best(self, puzzle: str) -> Try | None:
        entry = self._table.get(f"best/{puzzle}")
        return _as_try(entry) if entry else None

    def solved_on(self, day: date) -> bool:
        return f"on_the_day/{day}" in self._table

    def record(self, puzzle: str, tried: Try, stars: int, on_the_day: bool = False) -> None:
        earned: Table = {f"best/{puzzle}": tried._asdict()}
        if stars:
            earned[f"stars/{puzzle}"] = stars
        if stars and on_the_day:
            earned[f"on_the_day/{puzzle}"] = 1
        self._absorb(earned)
        self._file.update(self._absorb)

    def _absorb(self, entries: Table) -> Table:
        table = self._table
        table |= {
            key: new for key, new in entries.items() if key not in table or _rank(new) > _rank(table[key])
        }
        return table


def _as_try(entry: Table) -> Try:
    return Try(entry["moves"], tuple(map(tuple, entry["crates"])), entry["hinted"])


def _rank(entry: Any) -> tuple[int, bool]:
    return _as_try(entry).rank() if isinstance(entry, dict) else (entry, True)


def _is_valid(key: str, value: object) -> bool:
    match key.partition("/")[0], value:
        case (("stars" | "on_the_day"), int(count)):
            return 1 <= count <= MOST_STARS
        case "best", {"moves": int(moves), "crates": list(crates), "hinted": bool()}:
            return 0 <= moves < 10**9 and all(map(_is_tile, crates))
    return False


def _is_tile(value: object) -> bool:
    return isinstance(value, list) and [type(number) for number in value] == [int, int]
