"""Finding each student's program: which file starts it, and which others belong to it."""

import os
import re
import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp

from mousegame.formats.files import blaming
from mousegame.grading.downloads import CLUTTER, Files, Tell, is_zip, sort_class, unpacked
from mousegame.library.zips import MOST_UNPACKED_BYTES
from mousegame.maze import LevelError

C, CPP, JAVA, PYTHON, EXECUTABLE, HEADER = "C", "C++", "Java", "Python", "executable", "header"
_SUFFIXES = {
    ".c": C, ".cpp": CPP, ".cc": CPP, ".cxx": CPP, ".c++": CPP, ".java": JAVA, ".py": PYTHON,
    ".h": HEADER, ".hpp": HEADER, ".hh": HEADER, ".exe": EXECUTABLE, ".bat": EXECUTABLE, ".cmd": EXECUTABLE,
}  # fmt: skip
_SOURCES = (C, CPP, JAVA, PYTHON)
_RUNNABLE = b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"  # a script, Linux, macOS twice
_BY_PRODUCTS = {".class", ".o", ".so", ".dylib"}  # they begin as executables do
_HANDED_IN = {".pdf", ".doc", ".docx", ".rar", ".7z", ".tar", ".gz", ".tgz"}  # a student's, though no program
_LOOKED_AT = 2**20  # bytes of a source file
_MOST_SOURCE_BYTES, _MOST_PROGRAMS = 16 * 2**20, 12  # of one student
_NOT_CODE = re.compile(r"""//.*+|/\*(?s:.*?)(?:\*/|\Z)|"(?>(?:\\.|[^"\\\n])*)"|'(?>(?:\\.|[^'\\\n])*)'""")
_NO_PROGRAM = "no .c, .cpp, .java or .py file, and no executable"


@dataclass(frozen=True)
class Program:
    language: str
    folder: Path
    main: Path
    parts: tuple[Path, ...] = ()  # to be built with it
    extras: tuple[Path, ...] = ()  # to lie beside it: headers, and whatever else it includes

    @property
    def main_name(self) -> str:
        return self.main.relative_to(self.folder).as_posix()


@dataclass(frozen=True)
class Student:
    """One row of the marks."""

    name: str
    programs: tuple[Program, ...] = ()  # all that may be theirs, the likeliest first; the best one counts
    reason: str | None = None  # why there is none


@dataclass(frozen=True, eq=False)
class _File:
    path: Path
    language: str | None
    text: str

    @cached_property
    def has_main(self) -> bool:
        if self.language == PYTHON:
            return "__main__" in self.text
        return self.language != HEADER and bool(re.search(r"\b_?t?main\s*+\(", bare_code(self.text)))

    @cached_property
    def named(self) -> set[str]:
        """The modules that it imports, the classes that it may use, or the files that it includes."""
        if self.language == PYTHON:
            imports = " ".join(re.findall(r"(?m)^[ \t]*+(?:from|import) (.*)", self.text))
            return set(re.findall(r"\w+", imports)) - sys.stdlib_module_names
        if self.language == JAVA:
            return set(re.findall(r"\w+", bare_code(self.text)))
        # To Windows, stack.h is Stack.h.
        return set(re.findall(r'#\s*+include\s*+"(?:[^"\n]*[/\\])?([^"\n]++)"', self.text.lower()))

    def includes(self, other: "_File") -> bool:
        return self.language not in (PYTHON, JAVA) and other.path.name.lower() in self.named

    def uses(self, other: "_File") -> bool:
        stem = other.path.stem
        if self.language in (PYTHON, JAVA):
            is_named = other.language == self.language and stem in self.named
            return is_named and (self.language == PYTHON or not other.has_main)
        has_its_header = not self.named.isdisjoint((f"{stem.lower()}.h", f"{stem.lower()}.hpp"))
        return self.includes(other) or (other.language in (C, CPP) and has_its_header and not other.has_main)


def bare_code(text: str) -> str:
    """C, C++ or Java without its comments and strings."""
    return _NOT_CODE.sub(" ", text)


def find_students(
    paths: Sequence[Path], scratch: Path, leave_out: Path | None, encoding: str, tell: Tell
) -> list[Student]:
    """What is needed of a zip is written into `scratch`. `tell` hears of every file that is passed over."""
    reader = _ClassReader(scratch, encoding, tell)
    found: dict[Path, tuple[Path, Student]] = {}
    for path in paths:
        if path.is_dir() or is_zip(path):
            students = {path / student.name: student for student in reader.students(path, leave_out)}
        else:
            students = dict(zip([path], _named_file(path, encoding), strict=False))
        if not students and len(paths) > 1:
            tell(_passed_over(path))
        found |= {place.absolute(): (place, student) for place, student in students.items()}
    if not found:
        raise LevelError(f"found {_NO_PROGRAM}", source=str(paths[0]) if len(paths) == 1 else "")
    names = Counter(student.name for _, student in found.values())
    return [
        replace(student, name=place.as_posix()) if names[student.name] > 1 else student
        for place, student in found.values()
    ]


def _named_file(path: Path, encoding: str) -> list[Student]:
    with blaming(str(path)):
        path.stat()
    file = _look_at(path, encoding)
    if file.language in (None, HEADER):
        return _without_program(path.name)
    beside = [
        _look_at(other, encoding)
        for other in sorted(path.parent.iterdir())
        if _language(other) in _kin(file) and other.name != path.name and not CLUTTER.fullmatch(other.name)
    ]
    return [Student(path.name, (_program(path.parent, file, _used_by(file, beside)),))]


def _without_program(name: str) -> list[Student]:
    """A report or an archive gets a row, so that its student is not forgotten. Other files are nobody's."""
    suffix = PurePosixPath(name).suffix.lower()
    if suffix not in _HANDED_IN:
        return []
    is_document = suffix in (".pdf", ".doc", ".docx")
    return [
        Student(
            name, reason="it is no program" if is_document else "only a zip can be opened; unpack it first"
        )
    ]


class _ClassReader:
    def __init__(self, scratch: Path, encoding: str, tell: Tell) -> None:
        self._scratch, self._encoding, self._tell = scratch, encoding, tell
        self._written = 0

    def students(self, path: Path, leave_out: Path | None) -> list[Student]:
        """In natural order: 2 before 10."""
        own, loose = sort_class(path, leave_out, self._encoding, self._tell)
        students = [self._with_own_files(name, files) for name, files in own.items()]
        students += self._with_loose_files(path, loose)
        with_programs = {PurePosixPath(each.name).stem for each in students if each.programs}
        for student in list(students):  # ann.pdf, beside ann.c, is her report
            place = PurePosixPath(student.name)
            if place in loose and not student.programs and place.stem in with_programs:
                students.remove(student)
                self._tell(_passed_over(path / place))
        return sorted(
            students, key=lambda each: re.sub(r"[0-9]+", lambda n: n[0].zfill(30), each.name.casefold())
        )

    def _with_own_files(self, name: str, files: Files) -> Student:
        files, troubles = unpacked(name, files, self._encoding, self._tell)
        most = MOST_UNPACKED_BYTES
        if any(_language(place) in _SOURCES for place in files):
            most = _MOST_SOURCE_BYTES
            files = {
                place: fetch for place, fetch in files.items() if _language(place) in (*_SOURCES, HEADER)
            }
        folder, size = Path(mkdtemp(dir=self._scratch)), 0
        try:
            for place, fetch in files.items():
                size += len(data := fetch())
                if size > most:
                    raise LevelError(f"with this file, the work is larger than the limit of {most >> 20} MiB")
                if _language(place) or data.startswith(_RUNNABLE):
                    self._write(folder / place, data)
        except (LevelError, OSError) as error:
            return Student(name, reason=f"{place.name}: {getattr(error, 'strerror', error)}")
        looked_at = [_look_at(folder / place, self._encoding) for place in sorted(files)]
        if programs := _possible_programs(folder, looked_at):
            for trouble in troubles:
                self._tell(f"{name}: note: passed over {trouble}")
            return Student(name, programs)
        return Student(name, reason="; ".join(troubles[:3]) or f"it has {_NO_PROGRAM}")

    def _with_loose_files(self, path: Path, loose: Files) -> Iterator[Student]:
        folder, unreadable = path if path.is_dir() else Path(mkdtemp(dir=self._scratch)), set()
        for place, fetch in loose.items() if folder != path else ():
            try:
                self._write(folder / place, b"" if place.suffix.lower() in _HANDED_IN else fetch())
            except (LevelError, OSError) as error:
                unreadable.add(place)
                yield Student(place.name, reason=str(getattr(error, "strerror", error)))
        files = [_look_at(folder / place, self._encoding) for place in loose if place not in unreadable]
        used = {file.path: _used_by(file, files) for file in files if _may_start(file)}
        mains = [file for file in files if file.path in used and not _is_a_part(file, used)]
        for file in files:
            if file in mains:
                yield Student(file.path.name, (_program(folder, file, used[file.path]),))
            elif users := [main.path.name for main in mains if file in used[main.path]]:
                self._tell(f"{path / file.path.name}: note: taken as a part of {', '.join(users)}")
            elif students := _without_program(file.path.name):
                yield from students
            else:
                self._tell(_passed_over(path / file.path.name))

    def _write(self, path: Path, data: bytes) -> None:
        if self._written + len(data) > MOST_UNPACKED_BYTES:
            raise LevelError(
                f"the class's programs pass the limit of {MOST_UNPACKED_BYTES >> 20} MiB; split it"
            )
        self._written += len(data)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def _passed_over(path: Path) -> str:
    return f"{path}: note: passed over (no program in it)"


def _possible_programs(folder: Path, files: list[_File]) -> tuple[Program, ...]:
    """Leftovers and tests have a main too, and a name does not tell which is meant. So all are tried."""
    sources = [file for file in files if file.language in _SOURCES and _may_start(file)]
    if not sources:
        executables = [file for file in files if file.language == EXECUTABLE]
        return tuple(Program(EXECUTABLE, folder, file.path) for file in executables[:_MOST_PROGRAMS])
    used = {file.path: _used_by(file, files) for file in sources}
    scripts = [file for file in sources if file.language == PYTHON and not _is_a_part(file, used)]
    mains = [file for file in sources if file.has_main or file in scripts] or sources
    mains.sort(
        key=lambda file: (_is_a_part(file, used), -sum(len(each.text) for each in (file, *used[file.path])))
    )
    programs = []
    for main in mains[:_MOST_PROGRAMS]:
        others = [file for file in files if file is not main and file.language in _kin(main)]
        if main.language == PYTHON:
            programs.append(_program(folder, main, others))
            continue
        # With every source; and, in case some are old copies that clash, with only those that it names.
        for parts in (
            [file for file in others if not file.has_main or file in used[main.path]],
            _used_by(main, _nearest(main, others)),
        ):
            headers = [file for file in others if file.language == HEADER]
            programs.append(_program(folder, main, [file for file in others if file in parts + headers]))
    return tuple(dict.fromkeys(programs))


def _may_start(file: _File) -> bool:
    is_package_mark = file.path.name == "__init__.py" and not file.text.strip()
    return file.language not in (None, HEADER) and not is_package_mark


def _kin(main: _File) -> tuple[str, ...]:
    """The languages of the files that may belong to it."""
    return {PYTHON: (PYTHON,), JAVA: (JAVA,), EXECUTABLE: ()}.get(main.language or "", (C, CPP, HEADER))


def _nearest(main: _File, files: list[_File]) -> list[_File]:
    """Of files with one name, as in v1/ and v2/, the one whose folder is nearest to main's."""
    by_nearness = sorted(files, key=lambda file: len(os.path.commonpath([main.path, file.path])))
    return list({file.path.name: file for file in by_nearness}.values())


def _program(folder: Path, main: _File, others: list[_File]) -> Program:
    parts = [
        file
        for file in others
        if file.language in (C, CPP, JAVA) and not any(user.includes(file) for user in (main, *others))
    ]
    language = CPP if main.language == C and any(part.language == CPP for part in parts) else main.language
    extras = tuple(file.path for file in others if file not in parts)
    return Program(language or EXECUTABLE, folder, main.path, tuple(part.path for part in parts), extras)


def _used_by(main: _File, files: list[_File]) -> list[_File]:
    used = [main]
    for user in used:  # it grows as we go
        used += [file for file in files if file.language and user.uses(file) and file not in used]
    return used[1:]


def _is_a_part(file: _File, used: dict[Path, list[_File]]) -> bool:
    its_own = {part.path for part in used[file.path]}
    return any(file in parts and user not in its_own for user, parts in used.items())


def _language(path: Path | PurePosixPath) -> str | None:
    return _SUFFIXES.get(path.suffix.lower())


def _look_at(path: Path, encoding: str) -> _File:
    language, start = _language(path), b""
    with suppress(OSError):  # one that cannot be read is reported when it is built
        if path.is_file():
            with path.open("rb") as stream:
                start = stream.read(4 if language in (None, EXECUTABLE) else _LOOKED_AT)
    if language is None and start.startswith(_RUNNABLE) and path.suffix not in _BY_PRODUCTS:
        language = EXECUTABLE
    return _File(path, language, start.decode(encoding, "replace").removeprefix("\ufeff"))
