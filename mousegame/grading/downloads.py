"""Sorting a class's files by student: from a folder, or from the zip of Moodle, Canvas or Blackboard.

Nothing is written here. Each file is its place within a student's work, and a function that reads it.
"""

import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath

from mousegame.formats.files import blaming, read_file
from mousegame.grading.canvas import CanvasClass, as_canvas, first_name
from mousegame.library.zips import MOST_ENTRIES, MOST_UNPACKED_BYTES, UNREADABLE, Zip
from mousegame.maze import LevelError

Fetch = Callable[[], bytes]
Files = dict[PurePosixPath, Fetch]
Tell = Callable[[str], object]

CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|CMakeFiles|cmake-build-.*|venv|node_modules", re.DOTALL)
_NOBODYS = re.compile(r"\._.*|\.DS_Store|__MACOSX|__pycache__", re.DOTALL)  # not even worth a word
DEVICES = r"(?i:(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?)"  # Windows keeps these names for itself
# Ann Lee_1234_assignsubmission_file/maze.c, or with _ in place of / if folders are turned off
_MOODLE = re.compile(r"(?P<student>.+?)_assignsubmission_[a-z]+(?:_(?P<file>.*))?")
# Maze_alee_attempt_2027-03-02-14-05-59_maze.c; the receipt has .txt straight after the time
_BLACKBOARD = re.compile(
    r"(?P<student>.+?)_attempt_(?P<time>[0-9]{4}(?:-[0-9]{2}){5})(?:_(?P<file>.+)|\.txt)"
)
_MOST_DEPTH = 2  # of zips within one student's work
_UNOPENED = (".rar", ".7z", ".tar", ".gz", ".tgz")


_Entry = tuple[list[str], Fetch | None]  # the parts of a path as they are given; a folder has no Fetch


@dataclass
class ClassFiles:
    # Those who have a folder or a zip, or whose files the download names.
    students: dict[str, Files] = field(default_factory=dict)
    # The others, which lie side by side: one file a student, and what those files use.
    loose: dict[str, Fetch] = field(default_factory=dict)
    # For each student who rests on a guess, their files as loose ones.
    guessed: dict[str, dict[str, Fetch]] = field(default_factory=dict)
    late: set[str] = field(default_factory=set)
    hidden: list[str] = field(default_factory=list)  # such as .git, which seem to be nobody's work


def is_zip(path: Path | PurePosixPath) -> bool:
    return path.suffix.lower() == ".zip"


def student_of(folder: str) -> str:
    named = _MOODLE.fullmatch(folder)
    return named["student"] if named else folder


def sort_class(path: Path, leave_out: Path | None, encoding: str, tell: Tell) -> ClassFiles:
    """`path` is a folder or a zip."""
    with blaming(str(path)):
        if path.is_dir():
            entries = list(_in_folder(path, leave_out))
        else:
            entries = _unwrapped(_in_zip(_open_zip(read_file(path), encoding, str(path), tell)))
    hidden = {parts[0] for parts, _ in entries if _is_clutter(parts[:1])}
    found = ClassFiles(hidden=sorted(name for name in hidden if not _NOBODYS.fullmatch(name)))
    entries = [(parts, fetch) for parts, fetch in entries if not _is_clutter(parts[:1])]
    at_top = [parts[0] for parts, fetch in entries if fetch and len(parts) == 1]
    canvas = as_canvas(at_top, is_zip(path) and "submissions" in path.name.lower())

    owned: dict[str, list[_Entry]] = {}
    taken: set[str] = set()
    for (top, *below), fetch in entries:
        if below or not fetch:
            owned.setdefault(student_of(top), []).append((below, fetch))
        elif owner := _owner(top, canvas):
            student, places = owner
            owned.setdefault(student, []).extend((place, fetch) for place in places)
            if top in canvas.files and not canvas.is_sure:
                found.guessed.setdefault(student, {})[_new_name(top, taken)] = fetch
            if top in canvas.files and canvas.files[top].is_late:
                found.late.add(student)
        else:
            found.loose[_new_name(top, taken)] = fetch
    found.students = {student: as_files(own) for student, own in owned.items()}
    return found


def one_students(path: Path) -> Files:
    """The files of a folder or a zip that is known to be one student's."""
    if path.is_dir():
        return as_files(_below(path, path.resolve()))
    return as_files([([path.name], partial(read_file, path))])


def known_owner(path: Path, known: Collection[str]) -> tuple[str, Files] | None:
    """The known student whose file this is in an unpacked download, with all their files beside it."""
    beside = [each for each in sorted(path.parent.iterdir()) if os.path.isfile(each)]  # noqa: PTH113
    canvas = as_canvas((each.name for each in beside), is_named_as_canvas=True)
    student, _ = _owner(path.name, canvas) or ("", [])
    if student not in known or path not in beside:
        return None
    return student, as_files(
        (place, partial(_read_within, each, path.parent.resolve() / each.name))
        for each in beside
        if (owner := _owner(each.name, canvas)) and owner[0] == student
        for place in owner[1]
    )


def _owner(name: str, canvas: CanvasClass) -> tuple[str, list[list[str]]] | None:
    """Whose file the download says that this is, and its places in their work."""
    if named := _MOODLE.fullmatch(name):
        return named["student"], [[named["file"] or name]]
    if named := _BLACKBOARD.fullmatch(name):
        return named["student"], [[named["time"], named["file"] or "receipt.txt"]]
    if name not in canvas.files:
        return None
    student, file, _ = canvas.files[name]
    first, suffix = first_name(file), PurePosixPath(file).suffix.lower()
    if suffix in (".zip", *_UNOPENED) or any(each[:2] == (student, first) for each in canvas.files.values()):
        return student, [[file]]
    # A header keeps both names, since it may really be included as part-1.h.
    return student, [[first], [file]] if suffix.startswith(".h") else [[first]]


def _unwrapped(entries: list[_Entry]) -> list[_Entry]:
    """Zipping a folder of students puts everything in one more folder."""
    real = [(parts, fetch) for parts, fetch in entries if not _is_clutter(parts[:1])]
    tops = {parts[0] for parts, _ in real}
    if len(tops) != 1 or _MOODLE.fullmatch(min(tops)) or any(fetch and len(way) == 1 for way, fetch in real):
        return entries
    inner = [(parts[1:] if parts[0] in tops else parts, fetch) for parts, fetch in entries]
    return [(parts, fetch) for parts, fetch in inner if parts]


def unpacked(student: str, files: Files, encoding: str, tell: Tell) -> tuple[Files, list[str]]:
    """One student's files with each zip opened as a folder, and why any archive could not be opened."""
    opened: Files = {}
    troubles, size = [], 0
    taken = {part.casefold() for place in files for part in place.parts}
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
            inner = as_files(_in_zip(_open_zip(data, encoding, f"{student}/{place}", tell)))
        except (LevelError, OSError) as error:
            troubles.append(f"{place.name}: {getattr(error, 'strerror', error)}")
            continue
        folder = place.with_name(_new_name(place.stem, taken))  # hw.zip may lie beside a folder hw
        waiting += [(folder / name, read, depth + 1) for name, read in inner.items()]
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


def _in_zip(archive: Zip) -> list[_Entry]:
    entries: list[_Entry] = [*archive.files(), *((parts, None) for parts in archive.folders())]
    named = [([part for part in parts if part.strip(". ")], fetch) for parts, fetch in entries]
    return [(parts or ["_"], fetch) for parts, fetch in named if parts or fetch]


def as_files(entries: Iterable[_Entry]) -> Files:
    """Without clutter, and each in a place of its own, even on a disk to which Ann.c is ann.c."""
    files: Files = {}
    taken: dict[str, set[str]] = {}  # in each folder
    for parts, fetch in entries:
        if fetch and not _is_clutter(parts):
            place = _safe(parts)
            name = _new_name(place.name, taken.setdefault(str(place.parent).casefold(), set()))
            files[place.with_name(name)] = fetch
    return files


def _new_name(name: str, taken: set[str]) -> str:
    """A zip may hold two files of one name. The second ann.c becomes ann~2.c."""
    stem, suffix = os.path.splitext(name)  # noqa: PTH122
    names = (name if number == 1 else f"{stem}~{number}{suffix}" for number in count(1))
    new = next(each for each in names if each.casefold() not in taken)
    taken.add(new.casefold())
    return new


def _is_clutter(parts: list[str]) -> bool:
    """A student with no first name is ". Tan" to Moodle."""
    return any(CLUTTER.fullmatch(part) and not _MOODLE.fullmatch(part) for part in parts)


def _safe(parts: list[str]) -> PurePosixPath:
    """A place that every system can store, and that cannot lead out of the folder that it is put in."""
    return PurePosixPath(
        *(re.sub(rf'[\x00-\x1f/\\:*?"<>|]|^(?={DEVICES}$)|[. ]$', "_", part) for part in parts)
    )


def _in_folder(folder: Path, leave_out: Path | None) -> Iterator[_Entry]:
    for top in sorted(folder.iterdir()):
        if top.is_dir() and not (leave_out and top.resolve() == leave_out.resolve()):
            yield [top.name], None
            inside = () if _is_clutter([top.name]) else _below(top, top.resolve())
            yield from (([top.name, *parts], fetch) for parts, fetch in inside)
        elif top.is_symlink() or top.is_file():
            yield [top.name], partial(_read_within, top, folder.resolve() / top.name)


def _below(folder: Path, work: Path) -> Iterator[_Entry]:
    """Each file. Links to folders are not followed, since they may loop."""
    for path in sorted(folder.iterdir()) if os.access(folder, os.R_OK | os.X_OK) else ():
        if path.is_file():
            yield [path.name], partial(_read_within, path, work)
        elif path.is_dir() and not path.is_symlink() and not _is_clutter([path.name]):
            yield from (([path.name, *parts], fetch) for parts, fetch in _below(path, work))


def _read_within(path: Path, work: Path) -> bytes:
    """A student's link could bring a file of the teacher's into a compiler's message, and so onto a page."""
    if not Path(os.path.realpath(path)).is_relative_to(work):
        raise LevelError("it is a link to a file outside the student's work; put the file itself there")
    return read_file(path)
