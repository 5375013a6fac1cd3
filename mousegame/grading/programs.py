"""What a program is made of: which file starts it, and which others belong to it."""

import ast
import os
import re
import sys
import warnings
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

C, CPP, JAVA, PYTHON, EXECUTABLE, HEADER = "C", "C++", "Java", "Python", "executable", "header"
_SUFFIXES = {
    ".c": C, ".cpp": CPP, ".cc": CPP, ".cxx": CPP, ".c++": CPP, ".java": JAVA, ".py": PYTHON,
    ".h": HEADER, ".hpp": HEADER, ".hh": HEADER, ".exe": EXECUTABLE, ".bat": EXECUTABLE, ".cmd": EXECUTABLE,
}  # fmt: skip
SOURCE_LANGUAGES = (C, CPP, JAVA, PYTHON)
RUNNABLE = b"#!", b"\x7fELF", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"  # a script, Linux, macOS twice
_BY_PRODUCTS = {".class", ".o", ".so", ".dylib"}  # they begin as executables do
_LOOKED_AT = 2**20  # bytes of a source file
_MOST_PROGRAMS = 12  # of one student
_NOT_CODE = re.compile(r"""//.*+|/\*(?s:.*?)(?:\*/|\Z)|"(?>(?:\\.|[^"\\\n])*)"|'(?>(?:\\.|[^'\\\n])*)'""")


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


@dataclass(frozen=True, eq=False)
class SourceFile:
    path: Path
    language: str | None
    text: str

    @cached_property
    def has_main(self) -> bool:
        if self.language == PYTHON:
            return "__main__" in self.text
        return self.language != HEADER and bool(re.search(r"\b_?t?main\s*+\(", bare_code(self.text)))

    @cached_property
    def runs_by_itself(self) -> bool:
        """Then it may be another student's program, even if someone imports or includes it."""
        if self.language != PYTHON:
            return self.has_main
        try:
            with warnings.catch_warnings(action="ignore"):
                statements = ast.parse(self.text).body
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return True
        defining = ast.Import, ast.ImportFrom, ast.FunctionDef, ast.ClassDef, ast.Assign, ast.AnnAssign
        return not all(
            isinstance(each, defining)
            or (isinstance(each, ast.Expr) and isinstance(each.value, ast.Constant))
            for each in statements
        )

    @cached_property
    def named(self) -> set[str]:
        """The modules that it imports, the classes that it may use, or the files that it includes."""
        if self.language == PYTHON:
            imports = re.findall(r"(?m)(?:^|;)[ \t]*+(?:from +(\w+)|import +([^#;\n]*))", self.text)
            modules = ",".join(single or several for single, several in imports)
            return set(re.findall(r"(?:^|,)\s*+(\w+)", modules)) - sys.stdlib_module_names
        if self.language == JAVA:
            return set(re.findall(r"\w+", bare_code(self.text)))
        # To Windows, stack.h is Stack.h.
        return set(re.findall(r'#\s*+include\s*+"(?:[^"\n]*[/\\])?([^"\n]++)"', self.text.lower()))

    def includes(self, other: "SourceFile") -> bool:
        return self.language not in (PYTHON, JAVA) and other.path.name.lower() in self.named

    def uses(self, other: "SourceFile") -> bool:
        stem = other.path.stem
        if self.language in (PYTHON, JAVA):
            is_named = other.language == self.language and stem in self.named
            return is_named and (self.language == PYTHON or not other.has_main)
        has_its_header = not self.named.isdisjoint((f"{stem.lower()}.h", f"{stem.lower()}.hpp"))
        return self.includes(other) or (other.language in (C, CPP) and has_its_header and not other.has_main)


def bare_code(text: str) -> str:
    """C, C++ or Java without its comments and strings."""
    return _NOT_CODE.sub(" ", text)


def possible_programs(folder: Path, files: list[SourceFile]) -> tuple[Program, ...]:
    """Leftovers and tests have a main too, and a name does not tell which is meant. So all are tried."""
    sources = [file for file in files if file.language in SOURCE_LANGUAGES and may_start(file)]
    if not sources:
        executables = [file for file in files if file.language == EXECUTABLE]
        return tuple(Program(EXECUTABLE, folder, file.path) for file in executables[:_MOST_PROGRAMS])
    used = {file.path: used_by(file, files) for file in sources}
    scripts = [file for file in sources if file.language == PYTHON and not is_a_part(file, used)]
    mains = [file for file in sources if file.has_main or file in scripts] or sources
    mains.sort(
        key=lambda file: (is_a_part(file, used), -sum(len(each.text) for each in (file, *used[file.path])))
    )
    programs = []
    for main in mains[:_MOST_PROGRAMS]:
        others = [file for file in files if file is not main and file.language in kin(main)]
        if main.language == PYTHON:
            programs.append(program_of(folder, main, others))
            continue
        # With every source; and, in case some are old copies that clash, with only those that it names.
        for parts in (
            [file for file in others if not file.has_main or file in used[main.path]],
            used_by(main, _nearest(main, others)),
        ):
            headers = [file for file in others if file.language == HEADER]
            programs.append(program_of(folder, main, [file for file in others if file in parts + headers]))
    return tuple(dict.fromkeys(programs))


def may_start(file: SourceFile) -> bool:
    is_package_mark = file.path.name == "__init__.py" and not file.text.strip()
    return file.language not in (None, HEADER) and not is_package_mark


def kin(main: SourceFile) -> tuple[str, ...]:
    """The languages of the files that may belong to it."""
    return {PYTHON: (PYTHON,), JAVA: (JAVA,), EXECUTABLE: ()}.get(main.language or "", (C, CPP, HEADER))


def _nearest(main: SourceFile, files: list[SourceFile]) -> list[SourceFile]:
    """Of files with one name, as in v1/ and v2/, the one whose folder is nearest to main's."""
    by_nearness = sorted(files, key=lambda file: len(os.path.commonpath([main.path, file.path])))
    return list({file.path.name: file for file in by_nearness}.values())


def program_of(folder: Path, main: SourceFile, others: list[SourceFile]) -> Program:
    parts = [
        file
        for file in others
        if file.language in (C, CPP, JAVA) and not any(user.includes(file) for user in (main, *others))
    ]
    language = CPP if main.language == C and any(part.language == CPP for part in parts) else main.language
    extras = tuple(file.path for file in others if file not in parts)
    return Program(language or EXECUTABLE, folder, main.path, tuple(part.path for part in parts), extras)


def used_by(main: SourceFile, files: list[SourceFile]) -> list[SourceFile]:
    used = [main]
    for user in used:  # it grows as we go
        used += [file for file in files if file.language and user.uses(file) and file not in used]
    return used[1:]


def is_a_part(file: SourceFile, used: dict[Path, list[SourceFile]]) -> bool:
    its_own = {part.path for part in used.get(file.path, ())}
    return any(file in parts and user not in its_own for user, parts in used.items())


def language_of(path: Path | PurePosixPath) -> str | None:
    return _SUFFIXES.get(path.suffix.lower())


def look_at(path: Path, encoding: str) -> SourceFile:
    language, start = language_of(path), b""
    with suppress(OSError):  # one that cannot be read is reported when it is built
        if path.is_file():
            with path.open("rb") as stream:
                start = stream.read(4 if language in (None, EXECUTABLE) else _LOOKED_AT)
    if language is None and start.startswith(RUNNABLE) and path.suffix not in _BY_PRODUCTS:
        language = EXECUTABLE
    return SourceFile(path, language, start.decode(encoding, "replace").removeprefix("\ufeff"))
