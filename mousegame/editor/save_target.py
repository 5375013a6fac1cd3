"""Where the editor's work goes: safe names for files, and writing a level to one."""

import re
from pathlib import Path
from unicodedata import category

from mousegame.formats import write
from mousegame.formats.files import blaming, read_file, write_atomically
from mousegame.formats.readings import Flags
from mousegame.formats.rewrite import rewrite
from mousegame.library.watched_file import stamp
from mousegame.maze import Level, LevelError
from mousegame.phrases import say

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def file_stem(name: str) -> str:
    """A level's name as a file's, safe on any system: it can neither leave its folder nor hide in it."""
    words = "".join(char if category(char)[0] in "LMN" or char == "_" else " " for char in name).split()
    stem = "-".join(words)[:60] or "level"
    return f"{stem}-level" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while stamp(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def typed_name(typed: str, suffix: str = ".txt") -> str:
    """People type the ending too, which is the file's and not the level's."""
    name = re.sub(f"(?i){re.escape(suffix)}$", "", " ".join(typed.splitlines()).strip()).strip()
    if not name:
        raise LevelError(say("Type a name."))
    return name


def save_anew(level: Level, path: Path, form: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, write(level, form).encode())


def save_into(level: Level, path: Path, flags: Flags, choice: Flags) -> Flags:
    """Change no more of the file than the level needs. Returns the flags that still hold."""
    with blaming(str(path)):
        old = read_file(path)
    new, flags = rewrite(old, level, flags, choice)
    if new != old:
        write_atomically(path, new)
    return flags
