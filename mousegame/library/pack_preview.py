"""What a pack's cards show. A pack may be large, so only the levels in view are kept whole."""

from collections.abc import Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from mousegame.kinds import kind_of
from mousegame.library.packs import Member, open_pack
from mousegame.maze import Level, LevelError

_ON_A_COVER = 4  # levels


class Glimpse(NamedTuple):
    name: str
    key: str  # what its stars are saved under
    timed: bool
    level: Level | None


class PackPreview(NamedTuple):
    title: str
    size: int
    cover: list[Level]


def glimpse(member: Member, flags: Mapping[str, str], keep_level: bool = True) -> Glimpse | LevelError:
    try:
        level = member.read(flags).level
    except LevelError as error:
        return type(error)(error.cause, error.line, error.source)  # a traceback would keep the file alive
    course = kind_of(level).course
    return Glimpse(level.name, course.record_key(level), course.timed, level if keep_level else None)


def preview_pack(path: Path) -> PackPreview | LevelError:
    try:
        pack = open_pack(path)
    except LevelError as error:
        return error
    firsts = (glimpse(member, {}) for member in pack.members[: 2 * _ON_A_COVER])
    levels = (found.level for found in firsts if isinstance(found, Glimpse) and found.level)
    return PackPreview(pack.title, len(pack.members), list(islice(levels, _ON_A_COVER)))
