"""A pack: a folder or a zip of levels. Its files are only ever read as mazes, so none can run code."""

import os
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from mousegame.formats import Reading
from mousegame.formats.cleanup import narrow
from mousegame.formats.files import blaming, read_file
from mousegame.formats.readings import Flags, parse_as_chosen
from mousegame.maze import LevelError
from mousegame.phrases import say

# What macOS, Windows and Office leave behind, hidden files, and an author's covering note.
NO_LEVEL = re.compile(
    r"\.(?!\.$).*|__MACOSX|Icon\r|(eh)?thumbs\.db|desktop\.ini|\$RECYCLE\.BIN|System Volume Information"
    r"|~\$.*|.*Zone\.Identifier|(README|LICEN[CS]E)(\..*)?",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class Member:
    name: str  # within the pack, with / between folders
    source: str  # as a message names it
    fetch: Callable[[], bytes] = field(compare=False)
    file: Path | None = None  # None in a zip
    choices: Callable[[Path], Flags] = field(default=lambda path: {}, compare=False)

    def choice(self) -> Flags:
        """The reading that the user picked, if the file has more than one."""
        return self.choices(Path(self.source))

    def read(self, flags: Flags) -> Reading:
        with blaming(self.source):
            data = self.fetch()
        try:
            return parse_as_chosen(data, flags, self.choice())
        except LevelError as error:
            error.source = self.source
            raise


@dataclass(frozen=True)
class Pack:
    path: Path
    members: tuple[Member, ...]  # in playing order

    @property
    def title(self) -> str:
        name = Path(os.path.abspath(self.path)).name  # noqa: PTH100 (a link keeps its own name)
        return re.sub(r"(?i)\.zip$", "", name)

    def level_after(self, member: Member, flags: Flags) -> Member | None:
        """The next member that loads, so that a bad one is stepped over."""
        for later in self.members[self.members.index(member) + 1 :]:
            try:
                later.read(flags)
            except LevelError:
                continue
            return later
        return None


def is_pack(path: Path) -> bool:
    try:
        if not path.is_file():  # a pipe could be read only once
            return path.is_dir()
        with path.open("rb") as stream:
            return stream.read(4) in (b"PK\3\4", b"PK\5\6")
    except OSError:
        return False


def open_pack(path: Path, choices: Callable[[Path], Flags] = lambda path: {}) -> Pack:
    """List a pack. No level is read yet."""
    with blaming(str(path)):
        members = sorted(_in_folder(path), key=_natural_order) if path.is_dir() else _in_zip(path)
        if not members:
            raise LevelError(say("the pack holds no levels"))
    return Pack(path, tuple(replace(member, choices=choices) for member in members))


def _natural_order(member: Member) -> tuple[list[list[str | int]], str]:
    """2 before 10, and `maze.txt` before `maze 2.txt`."""
    parts = re.sub(r"\.[a-z]\w*$", "", narrow(member.name).casefold()).split("/")
    pieces = (enumerate(re.split(r"([0-9]{1,99})", part)) for part in parts)
    return [[int(piece) if place % 2 else piece for place, piece in part] for part in pieces], member.name


def _in_folder(folder: Path) -> Iterator[Member]:
    from mousegame.library.zips import check_entries

    waiting, entries = [folder], 0
    while waiting:
        with os.scandir(waiting.pop()) as listing:
            for entry in listing:
                check_entries(entries := entries + 1)
                path = Path(entry.path)
                if NO_LEVEL.fullmatch(entry.name):
                    continue
                if entry.is_dir(follow_symlinks=False):
                    waiting += [path] if os.access(path, os.R_OK) else []
                elif os.path.isfile(path):  # noqa: PTH113 (never raises)
                    yield Member(
                        path.relative_to(folder).as_posix(), str(path), partial(read_file, path), path
                    )


def _in_zip(path: Path) -> list[Member]:
    """A name that cannot be read would sort wrongly. Then the zip's order is kept, and it gets a number."""
    from mousegame.library.zips import UNREADABLE, Zip  # slow to import, and few commands meet a zip

    files = [file for file in Zip(read_file(path)).files() if not any(map(NO_LEVEL.fullmatch, file[0]))]
    members, can_sort = [], True
    for number, (parts, fetch) in enumerate(files, 1):
        name = "/".join(parts)
        if UNREADABLE in name:
            name, can_sort = f"#{number}", False
        members.append(Member(name, f"{path}/{name}", fetch))
    return sorted(members, key=_natural_order) if can_sort else members
