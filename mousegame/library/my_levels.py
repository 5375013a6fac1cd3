"""The files in the user's folder of levels."""

from pathlib import Path
from typing import NamedTuple

from mousegame.formats import read
from mousegame.library.watched_file import Stamp, stamp
from mousegame.maze import Level, LevelError
from mousegame.race.course import fingerprint


class Shelved(NamedTuple):
    path: Path
    stamp: Stamp


class Preview(NamedTuple):
    level: Level
    fingerprint: str


def shelf(folder: Path) -> list[Shelved]:
    """Every file that is not hidden, whatever its name ends in: the content tells a level."""
    try:
        paths = [path for path in folder.iterdir() if not path.name.startswith(".") and path.is_file()]
    except OSError:
        return []
    return [Shelved(path, stamp(path)) for path in sorted(paths, key=lambda path: path.name.casefold())]


def preview(path: Path) -> Preview | LevelError:
    """A broken file's error is its preview, and so harms no other."""
    try:
        level = read(path).level
    except LevelError as error:
        return error
    return Preview(level, fingerprint(level))
