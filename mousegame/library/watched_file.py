"""Noticing that somebody else has saved a file."""

from pathlib import Path

Stamp = tuple[int, int, int] | None
POLL_SECONDS = 0.15


def stamp(path: Path) -> Stamp:
    """Something that changes when the file does; None if there is no file."""
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_mtime_ns, facts.st_size, facts.st_ino


class WatchedFile:
    def __init__(self, path: Path, known: Stamp) -> None:
        self.path, self.known = path, known
        self._last_seen = known
        self._since_poll = 0.0

    def changed(self, seconds: float) -> bool:
        """True once for each save, after the file has lain still for one poll: editors write in pieces."""
        self._since_poll += seconds
        if self._since_poll < POLL_SECONDS:
            return False
        self._since_poll = 0
        before, self._last_seen = self._last_seen, stamp(self.path)
        if self._last_seen != before or self._last_seen == self.known:
            return False
        self.known = self._last_seen
        return True
