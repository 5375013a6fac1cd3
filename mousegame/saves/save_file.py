"""A table kept in a JSON file. Other windows may write it too, and it may be damaged.

Each save writes NAME.json and then a copy, NAME.backup.json, which mends the file if it is found damaged.
"""

import errno
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any, Literal, NamedTuple

from mousegame.formats.files import read_file, write_atomically
from mousegame.maze import LevelError
from mousegame.phrases import Phrase, say

VERSION = 1
LOCK_SECONDS = 1.0  # another window holds the lock for milliseconds
# Windows refuses to replace a file that is open, even for reading. So there, a reader must take the lock too.
READERS_LOCK = sys.platform == "win32"

Table = dict[str, Any]
Change = Callable[[Table], Table]


class _Contents(NamedTuple):
    entries: Table  # only the valid ones
    data: bytes = b""
    trouble: Literal["damaged", "newer"] | None = None


_unsaved: "dict[SaveFile, Change]" = {}  # for each file, its last change, if the disk refused it


def retry_unsaved() -> None:
    """A last try before the game closes."""
    for file, change in list(_unsaved.items()):
        file.update(change)


class SaveFile:
    """It never raises an error of the disk: trouble is passed to `tell`, and the game goes on."""

    def __init__(
        self, path: Path, is_valid: Callable[[str, object], bool], tell: Callable[[Phrase], None]
    ) -> None:
        self._path, self._is_valid, self._tell = path, is_valid, tell
        self._backup = path.with_suffix(".backup.json")

    def read(self) -> Table:
        """The entries that are valid."""
        try:
            with ExitStack() as stack:
                if READERS_LOCK and self._path.exists():
                    with suppress(OSError):  # a read-only folder has no lock, but can still be read
                        stack.enter_context(self._locked())
                found = self._load()
        except OSError as error:
            self._complain(error)
            return {}
        if found.trouble:
            self.update(_unsaved.get(self, lambda valid: valid))  # which mends the file
        return found.entries

    def update(self, change: Change) -> bool:
        """Apply a change to what the file holds now, not to what this window last saw. True if saved."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._locked():
                found = self._load()
                if found.trouble:
                    self._keep_aside(found)
                text = json.dumps({"version": VERSION} | change(found.entries), indent=1) + "\n"
                write_atomically(self._path, text.encode())
                with suppress(OSError):  # the change is saved, and an older copy is better than none
                    write_atomically(self._backup, text.encode())
        except OSError as error:  # the lock's timeout is one too
            self._complain(error)
            _unsaved[self] = change
            return False
        _unsaved.pop(self, None)
        return True

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other windows out."""
        from filelock import FileLock, SoftFileLock  # slow to import, and not needed to launch

        with ExitStack() as stack:
            try:
                # Its own way of falling back can delete a lock that another window holds.
                lock = FileLock(self._path.with_suffix(".lock"), fallback_to_soft=False)
                stack.enter_context(lock.acquire(LOCK_SECONDS, poll_interval=0.01))
            except OSError as error:
                if error.errno not in (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP):
                    raise
                # Some network disks have no locks. There, the lock is a file that exists while it is held.
                soft_lock = SoftFileLock(self._path.with_suffix(".soft-lock"))
                stack.enter_context(soft_lock.acquire(LOCK_SECONDS, poll_interval=0.01))
            yield

    def _load(self) -> _Contents:
        found = self._contents_of(self._path)
        if found.trouble != "damaged":
            return found
        return found._replace(entries=self._contents_of(self._backup).entries | found.entries)

    def _contents_of(self, path: Path) -> _Contents:
        try:
            data = read_file(path)
        except (FileNotFoundError, NotADirectoryError):
            return _Contents({})
        except LevelError as error:  # a folder, or a file too large to be a save
            raise OSError(errno.EINVAL, f"{path.name}: {error.cause}") from None
        try:
            table = json.loads(data.decode("utf-8-sig"))
        except (ValueError, RecursionError):
            table = None
        version = table.pop("version", None) if isinstance(table, dict) else None
        if type(version) is not int or version < 1:
            return _Contents({}, data, "damaged")
        if version > VERSION:
            return _Contents({}, data, "newer")
        valid = {key: value for key, value in table.items() if self._is_valid(key, value)}
        return _Contents(valid, data, None if len(valid) == len(table) else "damaged")

    def _keep_aside(self, found: _Contents) -> None:
        """Copy it and never move it: it must still be there if the mended file cannot be written."""
        places = (self._path.with_suffix(f".kept-{number}.json") for number in count(1))
        place = next(place for place in places if not place.exists() or place.read_bytes() == found.data)
        write_atomically(place, found.data)
        if found.trouble == "newer":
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
