"""What the journey remembers besides stars, as two flat tables that only grow. Every value is true.

journey.json:
    "skipped/NAME"   the bundled level of that name was skipped
    "lost/KEY"       in version 1.2, the first stars under this record key came from a race that was lost
    "won/KEY"        such a level was won later
    "called_forks"   in version 1.2, the player met the first rival

story.json, which is a file of its own because version 1.2 would take its keys for damage:
    "met/KEY"        that meeting was played or skipped
    "began"          this journey's map has been opened
    "came_back"      before that, the player had travelled the old journey
    "old_ending"     and had earned its ending

Places on the path are not saved, so the journey can be put in another order. Two windows' tables merge.
"""

from collections.abc import Callable
from pathlib import Path

from mousegame.maze.rivals import DFS
from mousegame.phrases import Phrase
from mousegame.saves.save_file import SaveFile, Table


class _Facts:
    def __init__(self, path: Path, is_known: Callable[[str], bool], tell: Callable[[Phrase], None]) -> None:
        self._file = SaveFile(path, lambda key, value: value is True and is_known(key), tell)
        self._table = self._file.read()

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def add(self, *keys: str) -> None:
        self._table |= dict.fromkeys(keys, True)
        self._file.update(self._absorb)

    def refresh(self) -> None:
        self._absorb(self._file.read())

    def _absorb(self, entries: Table) -> Table:
        self._table |= entries
        return self._table


class JourneySaves:
    def __init__(self, folder: Path, tell: Callable[[Phrase], None]) -> None:
        self._stops = _Facts(folder / "journey.json", _is_about_stops, tell)
        # Any key is kept here, so that a later version can add its own.
        self._story = _Facts(folder / "story.json", lambda key: True, tell)

    def refresh(self) -> None:
        """Take in what other windows have saved."""
        self._stops.refresh()
        self._story.refresh()

    def has_skipped(self, name: str) -> bool:
        return f"skipped/{name}" in self._stops

    def skip(self, name: str) -> None:
        self._stops.add(f"skipped/{name}")

    def has_only_lost(self, key: str) -> bool:
        return f"lost/{key}" in self._stops and f"won/{key}" not in self._stops

    def note_win(self, key: str) -> None:
        if self.has_only_lost(key):
            self._stops.add(f"won/{key}")

    def has_met(self, key: str) -> bool:
        return f"met/{key}" in self._story or (key == DFS.look and "called_forks" in self._stops)

    def meet(self, key: str) -> None:
        self._story.add(f"met/{key}")

    @property
    def has_begun(self) -> bool:
        return "began" in self._story

    def begin(self, came_back: bool, old_ending: bool) -> None:
        facts = {"began": True, "came_back": came_back, "old_ending": old_ending}
        self._story.add(*(key for key, holds in facts.items() if holds))

    @property
    def came_back(self) -> bool:
        return "came_back" in self._story

    @property
    def has_old_ending(self) -> bool:
        return "old_ending" in self._story


def _is_about_stops(key: str) -> bool:
    return key == "called_forks" or key.startswith(("skipped/", "lost/", "won/"))
