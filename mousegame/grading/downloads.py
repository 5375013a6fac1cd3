"""Sorting a class's files by student: from a folder, or from the zip that Moodle or Canvas gives a teacher.

Nothing is written here. Each file is its place within a student's work, and a function that reads it.
"""

import os
import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mousegame.formats.files import blaming, read_file
from mousegame.library.zips import MOST_ENTRIES, MOST_UNPACKED_BYTES, UNREADABLE, Zip
from mousegame.maze import LevelError

Files = dict[PurePosixPath, Callable[[], bytes]]
Tell = Callable[[str], object]

CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|CMakeFiles|cmake-build-.*|venv|node_modules", re.DOTALL)
DEVICES = r"(?i:(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?)"  # Windows keeps these names for itself
# Ann Lee_1234_assignsubmission_file/maze.c, or with _ in place of / if folders are turned off
_MOODLE = re.compile(r"(?P<student>.+?)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
# leeann_LATE_1234_56789_maze.c, leeann_1234_text.html, or anon_Xy3zA_56789_maze.c
_CANVAS = re.compile(
    r"(?P<student>(?P<name>(?:LATE_)?anon_[^_]{5})|(?P<known>.*?)(?:_LATE)?_[0-9]+)"
    r"_(?:[0-9]+_(?P<file>.+)|(?:text|link)\.html)"
)
_MOST_DEPTH = 2  # of zips within one student's work
_UNOPENED = (".rar", ".7z", ".tar", ".gz", ".tgz")


class ClassFiles(NamedTuple):
    students: dict[str, Files]  # those who have a folder or a zip, or whose files the download names
    loose: Files  # the others, which lie side by side: one file a student, and what those files use


def is_zip(path: Path | PurePosixPath) -> bool:
    return path.suffix.lower() == ".zip"


def sort_class(path: Path, leave_out: Path | None, encoding: str, tell: Tell) -> ClassFiles:
    """`path` is a folder or a zip."""
    with blaming(str(path)):
        if path.is_dir():
            tops = [
                each for each in _entries(path) if not (leave_out and each.resolve() == leave_out.resolve())
            ]
            found = {
                PurePosixPath(top.name, *parts): top.joinpath(*parts) for top in tops for parts in _below(top)
            }
            files: Files = {place: partial(read_file, file) for place, file in found.items()}
            folders = [top.name for top in tops if top.is_dir()]
        else:
            files, folders = _class_in(_open_zip(read_file(path), encoding, str(path), tell))
    names = {match["name"] or match["known"] for place in files if (match := _canvas_name(place))}
    # Names such as lab_3_20251234_ann.c look like Canvas's too, but there all of them start alike.
    is_canvas = len(names) > 1 or (is_zip(path) and "submissions" in path.name.lower())
    sorted_files = ClassFiles({_student_of(folder): {} for folder in folders}, {})
    for place, fetch in files.items():
        top, *below = place.parts
        named = _MOODLE.fullmatch(top) or (_canvas_name(place) if is_canvas else None)
        if named or below or is_zip(place):
            inside = PurePosixPath(*below) if below else _safe([(named and named["file"]) or top])
            sorted_files.students.setdefault(named["student"] if named else top, {})[inside] = fetch
        else:
            sorted_files.loose[place] = fetch
    if is_canvas:
        for own in sorted_files.students.values():
            _restore_names(own)
    return sorted_files


def _student_of(folder: str) -> str:
    named = _MOODLE.fullmatch(folder)
    return named["student"] if named else folder


def _canvas_name(place: PurePosixPath) -> re.Match[str] | None:
    return _CANVAS.fullmatch(place.name) if len(place.parts) == 1 else None


def _restore_names(files: Files) -> None:
    """Canvas calls a file that is handed in again Stack-1.h, but the program still includes Stack.h."""
    for place in list(files):
        original = place.with_name(re.sub(r"(?<=.)-[0-9]{1,2}(?=\.\w+$)", "", place.name))
        if original not in files and place.suffix.lower() not in (".zip", *_UNOPENED):
            # A header keeps both names, since it may really be included as part-1.h.
            files[original] = files[place] if place.suffix.lower().startswith(".h") else files.pop(place)


def _class_in(archive: Zip) -> tuple[Files, list[str]]:
    """Its files, and the folders at its top, which may be empty."""
    files = _files_in(archive)
    ways = [*archive.folders(), *(parts[:-1] for parts, _ in archive.files())]
    folders = {
        _safe(way[:2]).parts for way in ways if any(way) and not _is_clutter(way[:1]) and way[0] != ".."
    }
    tops = {place.parts[0] for place in files} | {folder[0] for folder in folders}
    if len(tops) != 1 or _MOODLE.fullmatch(min(tops)) or any(len(place.parts) == 1 for place in files):
        return files, sorted({folder[0] for folder in folders})
    # Zipping a folder of students puts everything in one more folder.
    inner = sorted(folder[1] for folder in folders if len(folder) > 1 and not _is_clutter([folder[1]]))
    return {PurePosixPath(*place.parts[1:]): fetch for place, fetch in files.items()}, inner


def unpacked(student: str, files: Files, encoding: str, tell: Tell) -> tuple[Files, list[str]]:
    """One student's files with each zip opened as a folder, and why any archive could not be opened."""
    opened: Files = {}
    troubles, size = [], 0
    waiting = [(place, fetch, 0) for place, fetch in files.items()]
    for place, fetch, depth in waiting:  # it grows as zips are opened
        try:
            if place.suffix.lower() in _UNOPENED:
                raise LevelError("only a zip can be opened; unpack it first")
            if not is_zip(place):
                opened[place] = fetch
                continue
            if depth == _MOST_DEPTH:
                raise LevelError("it is too deep inside other zips; unpack them first")
            size += len(data := fetch())
            inner = _files_in(_open_zip(data, encoding, f"{student}/{place}", tell))
        except (LevelError, OSError) as error:
            troubles.append(f"{place.name}: {getattr(error, 'strerror', error)}")
            continue
        waiting += [(place.with_suffix("") / name, read, depth + 1) for name, read in inner.items()]
        if size > MOST_UNPACKED_BYTES or len(waiting) > MOST_ENTRIES:
            limits = f"{MOST_ENTRIES:,} files or {MOST_UNPACKED_BYTES // 2**20} MiB"
            return {}, [f"its zips together hold more than the limit of {limits}"]
    return opened, troubles


def _open_zip(data: bytes, encoding: str, source: str, tell: Tell) -> Zip:
    archive = Zip(data, encoding)
    if any(UNREADABLE in part for parts, _ in archive.files() for part in parts):
        tell(
            f"{source}: note: its names are not {encoding.upper()}; state the encoding, as in --encoding gbk"
        )
        archive = Zip(data, "cp437")  # zip's own default garbles them too, but keeps two names apart
    return archive


def _files_in(archive: Zip) -> Files:
    return {_safe(parts): fetch for parts, fetch in archive.files() if not _is_clutter(parts)}


def _is_clutter(parts: list[str]) -> bool:
    return any(part != ".." and CLUTTER.fullmatch(part) for part in parts)


def _safe(parts: list[str]) -> PurePosixPath:
    """A place that every system can store, and that cannot lead out of the folder that it is put in."""
    kept = [part for part in parts if part.strip(". ")] or ["_"]
    return PurePosixPath(
        *(re.sub(rf'[\x00-\x1f/\\:*?"<>|]|^(?={DEVICES}$)|[. ]$', "_", part) for part in kept)
    )


def _entries(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not CLUTTER.fullmatch(path.name))


def _below(path: Path, is_top: bool = True) -> Iterator[tuple[str, ...]]:
    """The way from here to each file. Deeper links to folders are not followed, since they may loop."""
    if path.is_file():
        yield ()
    elif path.is_dir() and (is_top or not path.is_symlink()) and os.access(path, os.R_OK | os.X_OK):
        yield from ((entry.name, *rest) for entry in _entries(path) for rest in _below(entry, False))
