"""The files and folders in the user's folder of levels."""

from pathlib import Path
from typing import NamedTuple

from mousegame.library.packs import NO_LEVEL
from mousegame.library.watched_file import Stamp, stamp


class Shelved(NamedTuple):
    path: Path
    stamp: Stamp


def shelf(folder: Path) -> list[Shelved]:
    """All that may be a level or a pack, whatever its name ends in: the content tells which."""
    try:
        paths = [path for path in folder.iterdir() if not NO_LEVEL.fullmatch(path.name)]
        paths = [path for path in paths if path.is_file() or path.is_dir()]
    except OSError:
        return []
    return [Shelved(path, stamp(path)) for path in sorted(paths, key=lambda path: path.name.casefold())]
