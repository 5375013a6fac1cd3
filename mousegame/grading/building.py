"""From a student's files to a command that runs them. All of it happens in a copy."""

import os
import re
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from mousegame.grading.dialects import accommodate
from mousegame.grading.programs import CPP, EXECUTABLE, JAVA, PYTHON, C, Program, bare_code
from mousegame.grading.toolchains import QUICK_JVM, MissingTool, Toolchain
from mousegame.guests.confinement import Confinement
from mousegame.guests.confinement.places import libraries_apart
from mousegame.guests.process import MIB, Limits, run_program
from mousegame.progress import Progress
from mousegame.verify.printed import COLOUR

SOURCES = "sources"
_BUILDING = Limits(seconds=120, memory=2048 * MIB, output=MIB, disk=1024 * MIB)
# Students write for their own compiler. A newer standard adds features, and takes names such as `size`.
_STANDARDS = {
    C: ["-std=gnu17", "-std=gnu2x", "-std=gnu89"],
    CPP: ["-std=gnu++17", "-std=gnu++20", "-std=gnu++11"],
}
# Java's names for the encodings that it can run in on every system. Given another, such as Windows' cp949 or
# cp950, it may take UTF-8 without a word. So there we speak UTF-8 to it.
_JAVA_ENCODINGS = {"gbk": "GBK", "gb2312": "GBK", "gb18030": "GB18030", "cp932": "MS932", "shift_jis": "SJIS"}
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
_NOT_THE_GAME = 'raise ImportError("a program that is being marked cannot import mousegame")\n'

_Commands = list[list[str]]  # to be run one after another


class Build(NamedTuple):
    command: list[str]
    scripts: Path | None = None  # copied for each run, since a script may look for input.txt beside itself
    environment: dict[str, str] | None = None
    encoding: str | None = None  # of its input and output, if that is not the assignment's


class DoesNotBuild(Exception):
    """With what the compiler said."""


class Workspace(NamedTuple):
    """Where one program is built and run. Its sources are in `folder / SOURCES`."""

    folder: Path
    confinement: Confinement | None
    progress: Progress


class _Job(NamedTuple):
    toolchain: Toolchain
    workspace: Workspace
    sources: list[Path]  # within the folder, main first
    encoding: str

    @property
    def folder(self) -> Path:
        return self.workspace.folder / SOURCES


def copy_sources(program: Program, folder: Path) -> None:
    """Into the folder of its Workspace."""
    for path in (program.main, *program.parts, *program.extras):
        copy = folder / SOURCES / path.relative_to(program.folder)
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


def build(program: Program, toolchain: Toolchain, workspace: Workspace, encoding: str) -> Build:
    sources = [Path(path.relative_to(program.folder)) for path in (program.main, *program.parts)]
    return _BUILDERS[program.language](_Job(toolchain, workspace, sources, encoding))


def _build_c(job: _Job) -> Build:
    language, compiler, _, is_for_windows = job.toolchain
    options, prelude = accommodate(job.folder, language == CPP, job.encoding)
    libraries = [] if is_for_windows else ["-lm"]  # Microsoft's linker has no such library
    target = "mousegame-program.exe"
    in_c = [source for source in job.sources if source.suffix == ".c" and language == CPP]

    def commands(standard: str, more: list[str], apart: list[Path]) -> _Commands:
        """The sources in `apart` are built as C, and linked to the others."""
        start = [*compiler, *options, *more]  # not optimised: that turns harmless slips into crashes
        objects = {f"mousegame-{number}.o": _as_argument(source) for number, source in enumerate(apart)}
        together = [_as_argument(source) for source in job.sources if source not in apart]
        return [
            *(
                [*start, _STANDARDS[C][0], "-x", "c", "-c", source, "-o", name]
                for name, source in objects.items()
            ),
            [*start, standard, *objects, "-x", language.lower(), *together, "-o", target, *libraries],
        ]

    # A .c file beside C++ is C++ to `g++ *.c*`, but C to an IDE. The prelude may clash with own names.
    ways = [
        commands(standard, more, apart)
        for more in ([prelude, []] if prelude else [[]])
        for standard in _STANDARDS[language]
        for apart in ([[], in_c] if in_c and in_c != job.sources else [[]])
    ]
    _compile(job, ways)
    (job.folder / target).chmod(0o700)  # a confined linker may not do that
    # MinGW's programs need the DLLs that lie beside the compiler.
    path = os.pathsep.join([str(Path(compiler[0]).parent), *os.get_exec_path()])
    return Build([str(job.folder / target)], environment={"PATH": path} if is_for_windows else None)


def _build_java(job: _Job) -> Build:
    javac = job.toolchain.command[0]
    # An older java may come first on the path, and could not run what this javac makes.
    java = shutil.which("java", path=Path(javac).parent) or "java"
    renamed = [_as_java_wants(job, source) for source in job.sources]
    classes = job.folder / "mousegame-classes"
    classes.mkdir()
    options = [*(f"-J{option}" for option in QUICK_JVM), "-encoding", "UTF-8", "-nowarn", "-proc:none"]
    _compile(job, [[[javac, *options, "-d", classes.name, *map(_as_argument, renamed)]]])
    mains = [path for path in sorted(classes.rglob("*.class")) if _JAVA_MAIN.search(path.read_bytes())]
    if not mains:
        raise DoesNotBuild("error: no class has a main method")
    main = min(mains, key=lambda path: (path.stem != renamed[0].stem, path.stem != "Main"))
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    encoding = _JAVA_ENCODINGS.get(job.encoding)
    settings = [f"-D{stream}.encoding={encoding or 'UTF-8'}" for stream in ("file", "stdout", "stderr")]
    command = [java, *QUICK_JVM, *settings, "-Djava.io.tmpdir=.", "-Xmx256m", "-cp", str(classes), name]
    return Build(command, encoding=None if encoding else "utf-8")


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
    python = job.toolchain.command[0]
    _compile(job, [[[python, "-I", "-S", "-X", "utf8", "-c", _CHECK_PYTHON, str(job.sources[0])]]])
    environment = _for_python(job.workspace) | {"PYTHONIOENCODING": job.encoding}
    return Build([python, "-B", "-X", "utf8", *launcher, script], job.folder, environment)


def _for_python(workspace: Workspace) -> dict[str, str]:
    """Our own search would earn full marks. A stand-in for it says so, even to an unconfined program."""
    (first := workspace.folder / "libraries").mkdir()
    (first / "mousegame.py").write_text(_NOT_THE_GAME, encoding="ascii")
    others = libraries_apart() if workspace.confinement else filter(None, [os.getenv("PYTHONPATH")])
    return {"PYTHONPATH": os.pathsep.join(map(str, [first, *others]))}


def _take_as_it_is(job: _Job) -> Build:
    return Build([str(job.folder / job.sources[0])], environment=_for_python(job.workspace))


def _as_argument(source: Path) -> str:
    """A name that starts with - or @ would be taken for an option."""
    return os.path.join(os.curdir, source) if str(source)[0] in "-@" else str(source)  # noqa: PTH118


def _compile(job: _Job, ways: Iterable[_Commands]) -> None:
    """Tries each way until one works. The first one's complaint is the one to show."""
    complaints: list[str] = []
    _, confinement, progress = job.workspace
    for commands in ways:
        for command in commands:
            try:
                outcome = run_program(
                    command, _BUILDING, folder=job.folder, progress=progress, confinement=confinement
                )
            except OSError as error:
                raise MissingTool(f"{command[0]} cannot be started ({error.strerror})") from None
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
