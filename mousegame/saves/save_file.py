"""A table kept in a JSON file that other windows, other versions and accidents may also touch."""

import json
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from mousegame.formats.files import read_file, write_atomically
from mousegame.phrases import Phrase, say

VERSION = 1
LOCK_SECONDS = 1.0  # another window holds the lock for milliseconds

Table = dict[str, Any]
Change = Callable[[Table], Table]

_unsaved: "dict[SaveFile, Change]" = {}  # for each file, its last change, if the disk refused it


def retry_unsaved() -> None:
    """A last try before the game closes."""
    for file, change in list(_unsaved.items()):
        file.update(change)


class SaveFile:
    """It never raises for the disk's sake: trouble is passed to `tell`, and the game goes on."""

    def __init__(
        self, path: Path, is_valid: Callable[[str, object], bool], tell: Callable[[Phrase], None]
    ) -> None:
        self._path, self._is_valid, self._tell = path, is_valid, tell

    def read(self) -> Table:
        """The sound entries. Writes are atomic, so reading needs no lock."""
        try:
            table, version = self._load()
        except OSError as error:
            self._complain(error)
            return {}
        if version != VERSION:
            self.update(_unsaved.get(self, lambda sound: sound))  # which moves the file aside
        return table

    def update(self, change: Change) -> bool:
        """Apply a change to what the file holds now, not to what this window last saw. True if saved."""
        from filelock import FileLock  # slow to import, and not needed to launch

        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), timeout=LOCK_SECONDS):
                table, version = self._load()
                if version != VERSION:
                    self._keep_aside(newer=version is not None)
                text = json.dumps({"version": VERSION} | change(table), indent=1) + "\n"
                write_atomically(self._path, text.encode())
        except OSError as error:  # the lock's timeout is one too
            self._complain(error)
            _unsaved[self] = change
            return False
        _unsaved.pop(self, None)
        return True

    def _load(self) -> tuple[Table, int | None]:
        """The sound entries and the file's version, which is None if any of it is damaged."""
        try:
            table = json.loads(read_file(self._path).decode("utf-8-sig"))
        except (FileNotFoundError, NotADirectoryError):
            return {}, VERSION
        except (ValueError, RecursionError):
            return {}, None
        version = table.pop("version", None) if isinstance(table, dict) else None
        if type(version) is not int or version < 1:
            return {}, None
        if version > VERSION:
            return {}, version
        sound = {key: value for key, value in table.items() if self._is_valid(key, value)}
        return sound, version if len(sound) == len(table) else None

    def _keep_aside(self, newer: bool) -> None:
        places = (self._path.with_suffix(f".kept-{number}.json") for number in count(1))
        place = next(place for place in places if not place.exists())
        self._path.rename(place)
        if newer:
            self._tell(say("A save from a newer version of the game was kept aside as {path}.", path=place))
        else:
            self._tell(say("A damaged save was kept aside as {path}.", path=place))

    def _complain(self, error: OSError) -> None:
        folder = self._path.parent
        if isinstance(error, TimeoutError):
            self._tell(
                say("Another window is holding up saving in {folder}. You can play on.", folder=folder)
            )
        else:
            reason = error.strerror
            self._tell(
                say("Cannot save in {folder} ({reason}). You can play on.", folder=folder, reason=reason)
            )
