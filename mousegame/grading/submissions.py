"""From what a class handed in to its rows. Every file is in a student's row, or is named as passed over."""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from typing import NamedTuple

from mousegame.formats.files import blaming
from mousegame.grading.downloads import (
    CLUTTER,
    Fetch,
    Files,
    Tell,
    as_files,
    is_zip,
    known_owner,
    one_students,
    sort_class,
    student_of,
    unpacked,
)
from mousegame.grading.programs import (
    HEADER,
    RUNNABLE,
    SOURCE_LANGUAGES,
    Program,
    SourceFile,
    is_a_part,
    kin,
    language_of,
    look_at,
    may_start,
    possible_programs,
    program_of,
    used_by,
)
from mousegame.library.zips import MOST_UNPACKED_BYTES
from mousegame.maze import LevelError

_HANDED_IN = {".pdf", ".doc", ".docx", ".rar", ".7z", ".tar", ".gz", ".tgz"}  # a student's, though no program
_MOST_SOURCE_BYTES = 16 * 2**20  # of one student
_COPY = re.compile(r"(?<=.) ?\(([0-9]+)\)(?=\.\w+$)")  # a browser saves a second main.c as main(1).c
_NO_PROGRAM = "no .c, .cpp, .java or .py file, and no executable"


@dataclass(frozen=True)
class Student:
    """One row of the marks."""

    name: str
    programs: tuple[Program, ...] = ()  # all that may be theirs, the likeliest first; the best one counts
    reason: str | None = None  # why there is none
    notes: tuple[str, ...] = ()  # for the teacher, about other files that it uses or passes over


class Roll(NamedTuple):
    students: list[Student]
    passed_over: list[str]  # files that seem to be nobody's


def find_students(
    paths: Sequence[Path], scratch: Path, leave_out: Path | None, encoding: str, tell: Tell,
    known: Collection[str] = (),
) -> Roll:  # fmt: skip
    """What is needed is written into `scratch`. A path that leads to a `known` row is that student's."""
    reader = _ClassReader(scratch, encoding, tell)
    found: list[tuple[Path, Student]] = []
    for path in {Path(os.path.abspath(path)): path for path in paths}.values():  # noqa: PTH100
        whole = Path(os.path.abspath(path))  # noqa: PTH100
        name = _known_name(whole, known) if path.exists() else None
        if known and not name and path.is_file() and (owner := known_owner(path, known)):
            if not any((folder, each.name) == (whole.parent, owner[0]) for folder, each in found):
                found.append((whole.parent, reader.with_own_files(*owner)))
        elif not (path.is_dir() or is_zip(path)):
            name = name or _known_name(path.parent, known)  # it was handed in inside a folder
            found += [
                (whole.parent, replace(each, name=name or each.name)) for each in reader.named_file(path)
            ]
        elif name:
            found.append((whole.parent, reader.with_own_files(name, one_students(path))))
        else:
            students = reader.students(path, leave_out)
            found += [(whole, student) for student in students]
            reader.passed_over += [] if students else [whole.name]
    if not found:
        raise LevelError(f"found {_NO_PROGRAM}", source=str(paths[0]) if len(paths) == 1 else "")
    return Roll(_told_apart(found), reader.passed_over)


def _known_name(path: Path, known: Collection[str]) -> str | None:
    """Its name, with as much of its path as told it apart from a namesake in the earlier marking."""
    parts = *path.parts[:-1], student_of(path.name)
    return next((name for start in range(len(parts)) if (name := "/".join(parts[start:])) in known), None)


def _told_apart(found: list[tuple[Path, Student]]) -> list[Student]:
    """Namesakes get only as much of their path as it takes, since students see it on their pages."""
    folders: dict[str, set[Path]] = {}
    for folder, student in found:
        folders.setdefault(student.name, set()).add(folder)
    students: dict[str, Student] = {}
    for folder, student in found:
        others = folders[student.name] - {folder}
        length = 0
        while any(other.parts[::-1][:length] == folder.parts[::-1][:length] for other in others):
            length += 1
        name = "/".join([*folder.parts[::-1][:length][::-1], student.name])
        while name in students:
            name += "~"
        students[name] = replace(student, name=name)
    return list(students.values())


class _ClassReader:
    def __init__(self, scratch: Path, encoding: str, tell: Tell) -> None:
        self._scratch, self._encoding, self._tell = scratch, encoding, tell
        self._written = 0
        self.passed_over: list[str] = []

    def named_file(self, path: Path) -> list[Student]:
        with blaming(str(path)):
            path.stat()
        file = look_at(path, self._encoding)
        if file.language in (None, HEADER):
            return self._without_program(path.name)
        beside = [
            look_at(other, self._encoding)
            for other in sorted(path.parent.iterdir())
            if language_of(other) in kin(file) and other.name != path.name
            if not (CLUTTER.fullmatch(other.name) or other.is_symlink())
        ]
        files = [file, *beside]
        student, _ = self._beside_others(file, files, {each.path: each.path.name for each in files})
        return [student]

    def students(self, path: Path, leave_out: Path | None) -> list[Student]:
        """In natural order: 2 before 10."""
        found = sort_class(path, leave_out, self._encoding, self._tell)
        self.passed_over += found.hidden
        students = []
        for name, files in found.students.items():
            student = self.with_own_files(name, files)
            if guessed := found.guessed.get(name):
                if len({each.main for each in student.programs}) != 1 and len(guessed) > 1:
                    found.loose |= guessed  # they may be several students' after all
                    continue
                student = _noted(student, f"by Canvas's way of naming, it is made of {', '.join(guessed)}")
            students.append(
                _noted(student, "Canvas says that it was late") if name in found.late else student
            )
        zips = [name for name in found.loose if is_zip(PurePosixPath(name))]
        students += [self.with_own_files(name, as_files([([name], found.loose.pop(name))])) for name in zips]
        students += self._with_loose_files(found.loose)
        students = _with_reports(students, found.loose)
        return sorted(
            students, key=lambda each: re.sub(r"[0-9]+", lambda n: n[0].zfill(30), each.name.casefold())
        )

    def with_own_files(self, name: str, files: Files) -> Student:
        files, troubles = unpacked(name, files, self._encoding, self._tell)
        most = MOST_UNPACKED_BYTES
        if any(language_of(place) in SOURCE_LANGUAGES for place in files):
            most = _MOST_SOURCE_BYTES
            files = {
                place: fetch
                for place, fetch in files.items()
                if language_of(place) in (*SOURCE_LANGUAGES, HEADER)
            }
        folder, size = Path(mkdtemp(dir=self._scratch)), 0
        try:
            for place, fetch in files.items():
                size += len(data := fetch())
                if size > most:
                    raise LevelError(f"with this file, the work is larger than the limit of {most >> 20} MiB")
                if language_of(place) or data.startswith(RUNNABLE):
                    self._write(folder / place, data)
        except (LevelError, OSError) as error:
            return Student(name, reason=f"{place.name}: {getattr(error, 'strerror', error)}")
        looked_at = [look_at(folder / place, self._encoding) for place in sorted(files)]
        if programs := possible_programs(folder, looked_at):
            return Student(name, programs, notes=tuple(f"passed over {trouble}" for trouble in troubles))
        return Student(name, reason="; ".join(troubles[:3]) or f"it has {_NO_PROGRAM}")

    def _with_loose_files(self, loose: dict[str, Fetch]) -> Iterator[Student]:
        folder, names = Path(mkdtemp(dir=self._scratch)), {}
        places = as_files(([name], fetch) for name, fetch in loose.items())
        for name, (place, fetch) in zip(loose, places.items(), strict=True):
            try:
                data = b"" if place.suffix.lower() in _HANDED_IN else fetch()
                if language_of(place) or data.startswith(RUNNABLE):
                    self._write(folder / place, data)
                    names[folder / place] = name
                else:
                    yield from self._without_program(name)
            except (LevelError, OSError) as error:
                yield Student(name, reason=str(getattr(error, "strerror", error)))
        files = [look_at(path, self._encoding) for path in names]
        used = {file.path: used_by(file, files) for file in files if may_start(file)}
        parts = {file.path.name for file in files if is_a_part(file, used) and not file.runs_by_itself}
        mains = [file for file in files if file.path in used and _original(file.path.name) not in parts]
        unclaimed = [file for file in files if file not in mains]
        for main in mains:
            student, claimed = self._beside_others(main, files, names)
            unclaimed = [file for file in unclaimed if file not in claimed]
            yield student
        for file in unclaimed:
            yield from self._without_program(names[file.path])

    def _beside_others(
        self, main: SourceFile, files: list[SourceFile], names: dict[Path, str]
    ) -> tuple[Student, list[SourceFile]]:
        """A program in a folder that others share, and the other files that its row names.

        `names` are those that the files were handed in with.
        """
        name, used = names[main.path], used_by(main, files)
        own = _copies(main, files if used else [])
        number = next(number for number, file in own.items() if file is main)
        chosen = []
        for file in used:
            copies = _copies(file, files)
            if len(copies) > 1 and copies.keys() != own.keys():
                choice = " or ".join(names[each.path] for each in copies.values())
                return Student(name, reason=f"it needs {choice}; give each student a folder"), [
                    *copies.values()
                ]
            chosen.append(copies[number] if len(copies) > 1 else file)
        notes = tuple(
            f"it uses {names[file.path]}" + ", which is a program too" * file.runs_by_itself
            for file in chosen
        )
        program = program_of(main.path.parent, main, used)
        if chosen != used:  # its own copies go under the names by which it knows them
            folder = Path(mkdtemp(dir=self._scratch))
            for source, known_as in zip((main, *chosen), (main, *used), strict=True):
                self._write(folder / known_as.path.name, source.path.read_bytes())
            first, *others = (replace(file, path=folder / file.path.name) for file in (main, *used))
            program = program_of(folder, first, others)
        return Student(name, (program,), notes=notes), chosen

    def _without_program(self, name: str) -> list[Student]:
        """A report or an archive is surely a student's. Other files may be nobody's."""
        suffix = PurePosixPath(name).suffix.lower()
        if suffix not in _HANDED_IN:
            self.passed_over.append(name)
            return []
        is_document = suffix in (".pdf", ".doc", ".docx")
        reason = "it is no program" if is_document else "only a zip can be opened; unpack it first"
        return [Student(name, reason=reason)]

    def _write(self, path: Path, data: bytes) -> None:
        if self._written + len(data) > MOST_UNPACKED_BYTES:
            raise LevelError(
                f"the class's programs pass the limit of {MOST_UNPACKED_BYTES >> 20} MiB; split it"
            )
        self._written += len(data)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _noted(student: Student, note: str) -> Student:
    return replace(student, notes=(*student.notes, note))


def _with_reports(students: list[Student], loose: Collection[str]) -> list[Student]:
    """ann.pdf, beside ann.c, is her report."""
    authors = {PurePosixPath(each.name).stem: place for place, each in enumerate(students) if each.programs}
    kept = dict(enumerate(students))
    for place, report in enumerate(students):
        author = authors.get(PurePosixPath(report.name).stem)
        is_a_report = report.name in loose and PurePosixPath(report.name).suffix.lower() in _HANDED_IN
        if is_a_report and author is not None:
            kept[author] = _noted(kept[author], f"passed over {kept.pop(place).name}")
    return list(kept.values())


def _original(name: str) -> str:
    return _COPY.sub("", name)


def _copies(file: SourceFile, files: list[SourceFile]) -> dict[str, SourceFile]:
    """The files that had its name until they were saved in one folder, by the number that each then got."""
    namesakes = [each for each in files if _original(each.path.name) == _original(file.path.name)]
    return {"".join(_COPY.findall(each.path.name)): each for each in (*namesakes, file)}
