"""Where the editor's work goes, and when to ask before it replaces something."""

import re
from pathlib import Path

from mousegame.folders import user_levels
from mousegame.formats import parse, write
from mousegame.formats.files import read_file, write_atomically
from mousegame.library.watched_file import WatchedFile, stamp
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt, say

_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|com\d|lpt\d", re.IGNORECASE)


def file_stem(name: str) -> str:
    """A level's name as a file's, safe on any system: it can neither leave its folder nor hide in it."""
    stem = "-".join(re.findall(r"\w+", name))[:60] or "level"
    return f"{stem}-level" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    path, number = folder / f"{stem}{suffix}", 1
    while stamp(path):
        number += 1
        path = folder / f"{stem}-{number}{suffix}"
    return path


def typed_path(typed: str) -> Path:
    return user_levels() / f"{file_stem(re.sub(r'(?i)[.]txt$', '', typed.strip()))}.txt"


def objection(path: Path, own: WatchedFile | None) -> str | None:
    """Why saving here might lose something, if it might. `own` is the file as the editor last knew it."""
    name, now = excerpt(path.name, 60), stamp(path)
    if now is None:
        return None
    if own is None or own.path != path:
        return say("There is already a file called {name}.", name=name)
    if now != own.known:
        return say("{name} has changed on disk since it was opened.", name=name)
    if not _is_plain_coordinates(path):
        return say(
            "{name} is in another form, or has comments. Saving keeps only its coordinates and settings.",
            name=name,
        )
    return None


def _is_plain_coordinates(path: Path) -> bool:
    try:
        data = read_file(path)
        without_text = re.sub(rb"(?im)^(?:name|author|hint):.*", b"", data)
        return parse(data).form == "coordinates" and not re.search(rb"#|//|/\*", without_text)
    except (LevelError, OSError):
        return False


def save_level(level: Level, path: Path) -> WatchedFile:
    path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, write(level).encode())
    return WatchedFile(path, stamp(path))
