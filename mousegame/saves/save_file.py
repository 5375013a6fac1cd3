"""A table kept in a JSON file. Other windows and other versions may write it too, and it may be damaged."""

import errno
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

from mousegame.formats.files import read_file, write_atomically
from mousegame.phrases import Phrase, say

VERSION = 1
LOCK_SECONDS = 1.0  # another window holds the lock for milliseconds
# Windows refuses to replace a file that is open, even for reading. So there, a reader must take the lock too.
READERS_LOCK = sys.platform == "win32"

Table = dict[str, Any]
Change = Callable[[Table], Table]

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

    def read(self) -> Table:
        """The entries that are valid."""
        try:
            with ExitStack() as stack:
                if READERS_LOCK and self._path.exists():
                    with suppress(OSError):  # a read-only folder has no lock, but can still be read
                        stack.enter_context(self._locked())
                table, version = self._load()
        except OSError as error:
            self._complain(error)
            return {}
        if version != VERSION:
            self.update(_unsaved.get(self, lambda valid: valid))  # which moves the file aside
        return table

    def update(self, change: Change) -> bool:
        """Apply a change to what the file holds now, not to what this window last saw. True if saved."""
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with self._locked():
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

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """Keep other windows out. On a disk that has no locks, as some network disks, go on without one."""
        from filelock import FileLock  # slow to import, and not needed to launch

        with ExitStack() as stack:
            try:
                lock = FileLock(self._path.with_suffix(".lock"))
                stack.enter_context(lock.acquire(timeout=LOCK_SECONDS, poll_interval=0.01))
            except NotImplementedError:  # how filelock 3.15 reports such a disk
                pass
            except OSError as error:
                if error.errno not in (errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP):
                    raise
            yield

    def _load(self) -> tuple[Table, int | None]:
        """The valid entries and the file's version, which is None if any of it is damaged."""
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
        valid = {key: value for key, value in table.items() if self._is_valid(key, value)}
        return valid, version if len(valid) == len(table) else None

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
