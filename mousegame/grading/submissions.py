"""Finding the students' programs among the files and folders that a teacher names."""

import os
import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from mousegame.formats.files import blaming
from mousegame.maze import LevelError

C, CPP, JAVA, PYTHON, EXECUTABLE, HEADER = "C", "C++", "Java", "Python", "executable", "header"
_SUFFIXES = {
    ".c": C, ".cpp": CPP, ".cc": CPP, ".cxx": CPP, ".c++": CPP, ".java": JAVA, ".py": PYTHON,
    ".h": HEADER, ".hpp": HEADER, ".hh": HEADER, ".exe": EXECUTABLE, ".bat": EXECUTABLE, ".cmd": EXECUTABLE,
}  # fmt: skip
_RUNNABLE = b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"  # a script, Linux, macOS twice
_BY_PRODUCTS = {".class", ".o", ".so", ".dylib"}  # they begin as executables do
_CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|CMakeFiles|cmake-build-.*|venv|node_modules")
_LOOKED_AT = 2**20  # bytes of a source file
_NOT_CODE = re.compile(r"""//.*+|/\*(?s:.*?)(?:\*/|\Z)|"(?>(?:\\.|[^"\\\n])*)"|'(?>(?:\\.|[^'\\\n])*)'""")


@dataclass(frozen=True)
class Program:
    name: str
    language: str
    folder: Path
    main: Path
    parts: tuple[Path, ...] = ()  # to be built with it
    extras: tuple[Path, ...] = ()  # to lie beside it: headers, and whatever else it includes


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
        return set(re.findall(r'#\s*+include\s*+"(?:[^"\n]*/)?([^"\n]++)"', self.text))

    def includes(self, other: "_File") -> bool:
        return other.path.name in self.named

    def uses(self, other: "_File") -> bool:
        stem = other.path.stem
        if self.language in (PYTHON, JAVA):
            is_named = other.language == self.language and stem in self.named
            return is_named and (self.language == PYTHON or not other.has_main)
        has_its_header = other.language in (C, CPP) and not self.named.isdisjoint(
            (f"{stem}.h", f"{stem}.hpp")
        )
        return self.includes(other) or (has_its_header and not other.has_main)


def bare_code(text: str) -> str:
    """C, C++ or Java without its comments and strings."""
    return _NOT_CODE.sub(" ", text)


def find_programs(
    paths: Sequence[Path], leave_out: Path | None, tell: Callable[[str], object]
) -> list[Program]:
    """One for each student. `tell` hears of all that is passed over, so that nobody goes unmarked unseen."""
    found: dict[Path, Program] = {}
    for path in paths:
        programs = list(_in_class_folder(path, leave_out, tell)) if path.is_dir() else _named_file(path)
        if not programs and len(paths) > 1:
            tell(_passed_over(path))
        found |= {program.main.absolute(): program for program in programs}
    if not found:
        source = str(paths[0]) if len(paths) == 1 else ""
        raise LevelError("found no .c, .cpp, .java or .py file, and no executable", source=source)
    names = Counter(program.name for program in found.values())
    return [
        replace(program, name=program.main.as_posix()) if names[program.name] > 1 else program
        for program in found.values()
    ]


def _named_file(path: Path) -> list[Program]:
    with blaming(str(path)):
        path.stat()
    file = _look_at(path)
    if file.language in (None, HEADER):
        return []
    is_kin = {PYTHON: (PYTHON,), JAVA: (JAVA,), EXECUTABLE: ()}.get(file.language or "", (C, CPP, HEADER))
    beside = [other for other in _entries(path.parent) if _SUFFIXES.get(other.suffix.lower()) in is_kin]
    parts = _used_by(file, [_look_at(other) for other in beside if other.name != path.name])
    return [_program(path.name, path.parent, file, parts)]


def _in_class_folder(
    folder: Path, leave_out: Path | None, tell: Callable[[str], object]
) -> Iterator[Program]:
    entries = [path for path in _entries(folder) if not (leave_out and path.resolve() == leave_out.resolve())]
    files = [_look_at(path) for path in entries if not path.is_dir()]
    used = {file.path: _used_by(file, files) for file in files if file.language not in (None, HEADER)}
    mains = {file.path: file for file in files if file.path in used and not _is_a_part(file, used)}
    for path in entries:
        if path in mains:
            yield _program(path.name, folder, mains[path], used[path])
        elif path.is_dir() and (programs := _in_own_folder(path)):
            yield from programs
        elif users := [main.name for main in mains if any(part.path == path for part in used[main])]:
            tell(f"{path}: note: taken as a part of {', '.join(users)}")
        else:
            tell(_passed_over(path))


def _passed_over(path: Path) -> str:
    why = "unpack it first" if path.suffix.lower() in (".zip", ".rar", ".7z") else "no program in it"
    return f"{path}: note: passed over ({why})"


def _in_own_folder(folder: Path) -> list[Program]:
    """One program, unless several files could be it and none is called main: then each is marked."""
    files = [_look_at(path) for path in _all_files(folder)]
    sources = [file for file in files if file.language in (C, CPP, JAVA, PYTHON)]
    used = {file.path: _used_by(file, files) for file in sources}
    tops = [file for file in sources if not _is_a_part(file, used)]
    mains = [file for file in tops if file.has_main] or tops or [f for f in files if f.language == EXECUTABLE]
    mains = [file for file in mains if file.path.stem.lower() == "main"] or mains
    programs = []
    for main in mains:
        kin = (C, CPP, HEADER) if main.language in (C, CPP) else (main.language,)
        others = [file for file in files if file is not main and (file.language in kin or not sources)]
        if sources and len(mains) > 1:
            others = used[main.path]
        elif sources and main.language != PYTHON:
            others = [file for file in others if not file.has_main or file in used[main.path]]
        name = folder.name if len(mains) == 1 else main.path.relative_to(folder.parent).as_posix()
        programs.append(_program(name, folder, main, others))
    return programs


def _program(name: str, folder: Path, main: _File, others: list[_File]) -> Program:
    parts = [
        file
        for file in others
        if file.language in (C, CPP, JAVA) and not any(user.includes(file) for user in (main, *others))
    ]
    language = CPP if main.language == C and any(part.language == CPP for part in parts) else main.language
    extras = tuple(file.path for file in others if file not in parts)
    return Program(
        name, language or EXECUTABLE, folder, main.path, tuple(part.path for part in parts), extras
    )


def _used_by(main: _File, files: list[_File]) -> list[_File]:
    used = [main]
    for user in used:  # it grows as we go
        used += [file for file in files if file.language and file not in used and user.uses(file)]
    return used[1:]


def _is_a_part(file: _File, used: dict[Path, list[_File]]) -> bool:
    its_own = {part.path for part in used[file.path]}
    return any(file in parts and user not in its_own for user, parts in used.items())


def _look_at(path: Path) -> _File:
    language, start = _SUFFIXES.get(path.suffix.lower()), b""
    if path.is_file() and os.access(path, os.R_OK):  # one that cannot be read is reported when it is built
        with path.open("rb") as stream:
            start = stream.read(4 if language in (None, EXECUTABLE) else _LOOKED_AT)
    if language is None and start.startswith(_RUNNABLE) and path.suffix not in _BY_PRODUCTS:
        language = EXECUTABLE
    return _File(path, language, start.decode("utf-8-sig", "replace"))


def _entries(folder: Path) -> list[Path]:
    """In natural order: 2 before 10."""

    def key(path: Path) -> str:
        return re.sub(r"[0-9]+", lambda number: number[0].zfill(30), path.name.casefold())

    return sorted((path for path in folder.iterdir() if not _CLUTTER.fullmatch(path.name)), key=key)


def _all_files(folder: Path) -> Iterator[Path]:
    for path in _entries(folder) if os.access(folder, os.R_OK) else []:
        if path.is_file():
            yield path
        elif path.is_dir() and not path.is_symlink():
            yield from _all_files(path)
