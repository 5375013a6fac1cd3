"""From a student's files to a command that runs them. All of it happens in a copy."""

import os
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mousegame.grading.dialects import accommodate
from mousegame.grading.submissions import CPP, EXECUTABLE, JAVA, PYTHON, C, Program, bare_code
from mousegame.guests.command_line import split_command
from mousegame.guests.process import MIB, PYTHON_PROGRAM, Limits, run_program
from mousegame.progress import Progress
from mousegame.verify.route_file import COLOUR

_BUILDING = Limits(seconds=120, memory=2048 * MIB, output=MIB, disk=1024 * MIB)
_COMPILERS = {C: ("CC", "cc", "gcc", "clang"), CPP: ("CXX", "c++", "g++", "clang++")}
# Students write for their own compiler. A newer standard adds features, and takes names such as `size`.
_STANDARDS = {
    C: ["-std=gnu17", "-std=gnu2x", "-std=gnu89"],
    CPP: ["-std=gnu++17", "-std=gnu++20", "-std=gnu++11"],
}
# Newer compilers refuse, or crash on, what older ones only warned of. The mark must not depend on that.
_LENIENT = ["-w", "-fcommon", "-D_GLIBCXX_NO_ASSERTIONS"]
_CLANG_ERRORS = (
    "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types c++11-narrowing "
    "return-type return-mismatch register reserved-user-defined-literal"
)
_LENIENT_CLANG = ["-fno-strict-return", *(f"-Wno-{name}" for name in _CLANG_ERRORS.split())]
_LENIENT_GCC = ["-fpermissive", "-Wno-narrowing"]
QUICK_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
_JAVA_MAIN = re.compile(rb"\x01\x00\x04main")  # the name, as a class file stores it
_CHECK_PYTHON = """
import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except SyntaxError as error:
    sys.exit(f"{sys.argv[1]}:{error.lineno}: error: {error.msg}\\n{error.text or ''}")
"""
# On the student's computer, open() wrote their own encoding. Python has no option for that.
_RUN_PYTHON_IN_ENCODING = """
import builtins, io, os, runpy, sys
def open(file, mode="r", buffering=-1, encoding=None, *more, _open=io.open, **named):
    if "b" not in mode and encoding in (None, "locale"):
        encoding = os.environ["PYTHONIOENCODING"]
    return _open(file, mode, buffering, encoding, *more, **named)
builtins.open = io.open = open
del sys.argv[0]
sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0]))
runpy.run_path(sys.argv[0], run_name="__main__")
"""

_Commands = list[list[str]]  # to be run one after another


class Build(NamedTuple):
    command: list[str]
    scripts: Path | None = None  # copied for each run, since a script may look for input.txt beside itself
    environment: dict[str, str] | None = None


class DoesNotBuild(Exception):
    """With what the compiler said."""


class MissingTool(Exception):
    """With what the teacher should install."""


class _Job(NamedTuple):
    language: str
    folder: Path
    sources: list[Path]  # within the folder, main first
    encoding: str
    progress: Progress


def copy_sources(program: Program, folder: Path) -> None:
    for path in (program.main, *program.parts, *program.extras):
        copy = folder / path.relative_to(program.folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
        copy.chmod(0o700)  # mail and zips lose the right to run


def is_in_encoding(program: Program, encoding: str) -> bool:
    try:
        for path in (program.main, *program.parts, *program.extras) if program.language != EXECUTABLE else ():
            path.read_bytes().decode(encoding)
    except UnicodeDecodeError:
        return False
    return True


def build(program: Program, folder: Path, encoding: str, progress: Progress) -> Build:
    """`folder` holds what `copy_sources` put there."""
    sources = [Path(path.relative_to(program.folder)) for path in (program.main, *program.parts)]
    return _BUILDERS[program.language](_Job(program.language, folder, sources, encoding, progress))


def _build_c(job: _Job) -> Build:
    variable, *names = _COMPILERS[job.language]
    compiler = _as_command(os.environ.get(variable, "")) or [next(filter(shutil.which, names), names[0])]
    missing = MissingTool(
        f"no {job.language} compiler was found ({compiler[0]}); install one, or name it in {variable}"
    )
    compiler[0] = str(Path(shutil.which(compiler[0]) or compiler[0]).absolute())  # it runs in another folder
    leniency = _leniency(*compiler)
    if leniency is None:
        raise missing
    options, prelude = accommodate(job.folder, job.language == CPP, job.encoding)
    target = "mousegame-program.exe"
    in_c = [source for source in job.sources if source.suffix == ".c" and job.language == CPP]

    def commands(standard: str, more: list[str], apart: list[Path]) -> _Commands:
        """The sources in `apart` are built as C, and linked to the others."""
        start = [
            *compiler,
            *leniency,
            *options,
            *more,
        ]  # not optimised: that turns harmless slips into crashes
        objects = {f"mousegame-{number}.o": _as_argument(source) for number, source in enumerate(apart)}
        together = [_as_argument(source) for source in job.sources if source not in apart]
        return [
            *(
                [*start, _STANDARDS[C][0], "-x", "c", "-c", source, "-o", name]
                for name, source in objects.items()
            ),
            [*start, standard, *objects, "-x", job.language.lower(), *together, "-o", target, "-lm"],
        ]

    # A .c file beside C++ is C++ to `g++ *.c*`, but C to an IDE. The prelude may clash with own names.
    ways = [
        commands(standard, more, apart)
        for more in ([prelude, []] if prelude else [[]])
        for standard in _STANDARDS[job.language]
        for apart in ([[], in_c] if in_c else [[]])
    ]
    _compile(job, ways, missing)
    return Build([str(job.folder / target)])


def _as_command(text: str) -> list[str]:
    """CC as people set it: a path, with spaces and quotes or without, perhaps followed by options."""
    if shutil.which(text):
        return [text]
    try:
        return split_command(text)
    except ValueError:  # a quote is not closed, so it names no compiler
        return [text]


@lru_cache
def _leniency(*compiler: str) -> list[str] | None:
    """The options that make this compiler as tolerant as an old one. None if it does not work."""
    try:
        outcome = run_program([*compiler, "-dM", "-E", "-x", "c", "-"], _BUILDING)
    except OSError:
        return None
    if outcome.status:  # macOS has stand-ins that only offer to install a compiler
        return None
    if b"__clang__" in outcome.stdout:
        return _LENIENT + _LENIENT_CLANG
    version = re.search(rb"__GNUC__ (\d+)", outcome.stdout)
    traps = version and int(version[1]) >= 13  # at the end of a C++ function that returns nothing
    return _LENIENT + _LENIENT_GCC + ["-fno-unreachable-traps"] * bool(traps)


def _build_java(job: _Job) -> Build:
    missing = MissingTool("no JDK was found (javac and java); install one")
    javac = shutil.which("javac")
    # An older java may come first on the path, and could not run what this javac makes.
    java = javac and (shutil.which("java", path=Path(javac).resolve().parent) or shutil.which("java"))
    if not (javac and java):
        raise missing
    renamed = [_as_java_wants(job, source) for source in job.sources]
    classes = job.folder / "mousegame-classes"
    classes.mkdir()
    options = [*(f"-J{option}" for option in QUICK_JVM), "-encoding", "UTF-8", "-nowarn", "-proc:none"]
    try:
        _compile(job, [[[javac, *options, "-d", classes.name, *map(_as_argument, renamed)]]], missing)
    except DoesNotBuild:
        if run_program([javac, "-version"], _BUILDING).status:  # macOS's stand-in again
            raise missing from None
        raise
    mains = [path for path in sorted(classes.rglob("*.class")) if _JAVA_MAIN.search(path.read_bytes())]
    if not mains:
        raise DoesNotBuild("error: no class has a main method")
    main = min(mains, key=lambda path: (path.stem != renamed[0].stem, path.stem != "Main"))
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    encodings = [f"-D{stream}.encoding={job.encoding}" for stream in ("file", "stdout", "stderr")]
    return Build([java, *QUICK_JVM, *encodings, "-Xmx256m", "-cp", str(classes), name])


def _as_java_wants(job: _Job, source: Path) -> Path:
    """A copy in clean UTF-8, named after its public class, though it was handed in as ann.java."""
    text = (job.folder / source).read_bytes().decode(job.encoding, "replace").removeprefix("\ufeff")
    depth, outermost = 0, ""
    for piece in re.split("([{}])", bare_code(text)):
        depth += (piece == "{") - (piece == "}")
        outermost += "" if depth else f" {piece}"
    public = re.search(r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)", outermost)
    if re.search(r"\bvoid\s+main\s*\(", outermost):  # Java 25 makes a class of the file, named as it is
        name = re.sub(r"\W", "_", f"program_{source.stem}", flags=re.ASCII)
    else:
        name = public[1] if public else source.stem
    renamed = source.with_name(f"{name}.java")
    (job.folder / renamed).write_bytes(text.encode())
    return renamed


def _build_python(job: _Job) -> Build:
    script, launcher = _as_argument(job.sources[0]), []
    if job.encoding != "utf-8":
        launcher = ["-c", _RUN_PYTHON_IN_ENCODING]
        for path in job.folder.rglob("*.[pP][yY]"):
            with suppress(UnicodeDecodeError):  # then it stays as it is, and `grade` notes it
                text = re.sub(
                    r"\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+",
                    r"\1utf-8",
                    path.read_bytes().decode(job.encoding),
                )
                path.write_bytes(text.encode())
    check = [PYTHON_PROGRAM, "-I", "-S", "-X", "utf8", "-c", _CHECK_PYTHON, str(job.sources[0])]
    _compile(job, [[check]], MissingTool("Python cannot be started"))
    command = [PYTHON_PROGRAM, "-B", "-X", "utf8", *launcher, script]
    return Build(command, job.folder, {"PYTHONIOENCODING": job.encoding})


def _take_as_it_is(job: _Job) -> Build:
    return Build([str(job.folder / job.sources[0])])


def _as_argument(source: Path) -> str:
    """A name that starts with - or @ would be taken for an option."""
    return os.path.join(os.curdir, source) if str(source)[0] in "-@" else str(source)  # noqa: PTH118


def _compile(job: _Job, ways: Iterable[_Commands], missing: MissingTool) -> None:
    """Tries each way until one works. The first one's complaint is the one to show."""
    complaints: list[str] = []
    for commands in ways:
        for command in commands:
            try:
                outcome = run_program(command, _BUILDING, folder=job.folder, progress=job.progress)
            except OSError:
                raise missing from None
            if outcome.status or outcome.exceeded:
                complaints.append(
                    re.sub(COLOUR, "", (outcome.stderr + outcome.stdout).decode(errors="replace"))
                )
                break
        else:
            return
        if outcome.exceeded:
            raise DoesNotBuild(
                complaints[0] or f"error: the compiler went past its limit on {outcome.exceeded}"
            )
    raise DoesNotBuild(complaints[0])


_BUILDERS: dict[str, Callable[[_Job], Build]] = {
    C: _build_c, CPP: _build_c, JAVA: _build_java, PYTHON: _build_python, EXECUTABLE: _take_as_it_is,
}  # fmt: skip
