"""What My levels and a pack list. A pack may be large, so only the levels in view are kept whole."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mousegame.kinds import kind_of
from mousegame.library.packs import NO_LEVEL, Member, open_pack
from mousegame.library.watched_file import Stamp, stamp
from mousegame.maze import Level, LevelError

_ON_A_COVER = 4  # levels


class ListedFile(NamedTuple):
    path: Path
    stamp: Stamp


def list_files(folder: Path) -> list[ListedFile]:
    """Everything that may be a level or a pack. Its content tells which, not the end of its name."""
    try:
        paths = [path for path in folder.iterdir() if not NO_LEVEL.fullmatch(path.name)]
        paths = [path for path in paths if path.is_file() or path.is_dir()]
    except OSError:
        return []
    return [ListedFile(path, stamp(path)) for path in sorted(paths, key=lambda path: path.name.casefold())]


class LevelSummary(NamedTuple):
    name: str
    key: str  # what its stars are saved under
    timed: bool
    level: Level | None


class PackPreview(NamedTuple):
    title: str
    size: int
    cover: list[Level]


def summarise(member: Member, flags: Mapping[str, str], keep_level: bool = True) -> LevelSummary | LevelError:
    try:
        level = member.read(flags).level
    except LevelError as error:
        return type(error)(error.cause, error.line, error.source)  # a traceback would keep the file alive
    course = kind_of(level).course
    return LevelSummary(level.name, course.record_key(level), course.timed, level if keep_level else None)


def preview_pack(path: Path) -> PackPreview | LevelError:
    try:
        pack = open_pack(path)
    except LevelError as error:
        return error
    firsts = (summarise(member, {}) for member in pack.members[: 2 * _ON_A_COVER])
    levels = (found.level for found in firsts if isinstance(found, LevelSummary) and found.level)
    return PackPreview(pack.title, len(pack.members), list(islice(levels, _ON_A_COVER)))
