"""What the player has done in puzzles. Each of the two files is one flat table.

puzzles.json holds results. An entry only ever gets better, so two windows' tables merge entry by entry.

    "stars/PUZZLE":     1 to 3
    "best/PUZZLE":      {"moves": 126, "crates": [[0, 3], [4, 4]], "hinted": false}
    "on_the_day/DATE":  1, for a daily that earned a star on its own day

puzzles-unfinished.json holds work in progress, whose entries are replaced and removed.

    "untried/PUZZLE":   {"crates": [[0, 3]], "hinted": false}, for crates that are set but not yet tried
    "hinted/DATE":      true, for a daily whose hint has been seen

PUZZLE is a `puzzle_key`, or a daily's date. Where crumbs are set, "crumbs" lists them as "crates" does.
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

from mousegame.maze.things import Thing, Things, things_on, tiles_with
from mousegame.phrases import Phrase
from mousegame.race.pacing import MOST_STARS
from mousegame.saves.save_file import SaveFile, Table


class Try(NamedTuple):
    moves: int
    things: Things
    hinted: bool

    def rank(self) -> tuple[int, bool]:
        return self.moves, not self.hinted


class Untried(NamedTuple):
    things: Things
    hinted: bool


class PuzzleSaves:
    def __init__(self, folder: Path, tell: Callable[[Phrase], None]) -> None:
        self._file = SaveFile(folder / "puzzles.json", _is_valid, tell)
        self._table = self._file.read()
        self._unfinished_file = SaveFile(folder / "puzzles-unfinished.json", _is_valid_unfinished, tell)
        self._unwritten: Table = {}  # changes that the disk has not taken yet; None removes an entry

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
        earned: Table = {f"best/{puzzle}": {"moves": tried.moves, **_as_entry(tried)}}
        if stars:
            earned[f"stars/{puzzle}"] = stars
        if stars and on_the_day:
            earned[f"on_the_day/{puzzle}"] = 1
        self._absorb(earned)
        self._file.update(self._absorb)
        if self.untried(puzzle):
            self._change_unfinished(f"untried/{puzzle}", None)

    def untried(self, puzzle: str) -> Untried | None:
        entry = self._unfinished().get(f"untried/{puzzle}")
        return Untried(_things_in(entry), entry["hinted"]) if entry else None

    def keep_untried(self, puzzle: str, untried: Untried) -> None:
        self._change_unfinished(f"untried/{puzzle}", _as_entry(untried))

    def hint_seen(self, day: date) -> bool:
        best = self.best(str(day))
        return f"hinted/{day}" in self._unfinished() or bool(best and best.hinted)

    def note_hint_seen(self, day: date) -> None:
        self._change_unfinished(f"hinted/{day}", True)

    def _unfinished(self) -> Table:
        return self._with_unwritten(self._unfinished_file.read())

    def _with_unwritten(self, table: Table) -> Table:
        return {key: value for key, value in (table | self._unwritten).items() if value is not None}

    def _change_unfinished(self, key: str, value: object) -> None:
        self._unwritten[key] = value
        if self._unfinished_file.update(self._with_unwritten):
            self._unwritten = {}

    def _absorb(self, entries: Table) -> Table:
        table = self._table
        table |= {
            key: new for key, new in entries.items() if key not in table or _rank(new) > _rank(table[key])
        }
        return table


def _as_entry(placed: Try | Untried) -> Table:
    crates, crumbs = (tiles_with(placed.things, thing) for thing in Thing)
    return {"crates": crates, "hinted": placed.hinted} | ({"crumbs": crumbs} if crumbs else {})


def _things_in(entry: Table) -> Things:
    return things_on(map(tuple, entry["crates"]), map(tuple, entry.get("crumbs", ())))


def _as_try(entry: Table) -> Try:
    return Try(entry["moves"], _things_in(entry), entry["hinted"])


def _rank(entry: Any) -> tuple[int, bool]:
    return _as_try(entry).rank() if isinstance(entry, dict) else (entry, True)


def _is_valid(key: str, value: object) -> bool:
    match key.partition("/")[0], value:
        case (("stars" | "on_the_day"), int(count)):
            return 1 <= count <= MOST_STARS
        case "best", {"moves": int(moves), "crates": list(), "hinted": bool()}:
            return 0 <= moves < 10**9 and _has_tiles(value)
    return False


def _is_valid_unfinished(key: str, value: object) -> bool:
    match key.partition("/")[0], value:
        case "untried", {"crates": list(), "hinted": bool()}:
            return _has_tiles(value)
        case "hinted", True:
            return True
    return False


def _has_tiles(entry: Any) -> bool:
    crumbs = entry.get("crumbs", [])
    return isinstance(crumbs, list) and all(map(_is_tile, entry["crates"] + crumbs))


def _is_tile(value: object) -> bool:
    return isinstance(value, list) and [type(number) for number in value] == [int, int]
