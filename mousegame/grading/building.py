"""From a student's files to a command that runs them. All of it happens in a copy."""

import os
import re
import shlex
import shutil
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from mousegame.grading.dialects import accommodate
from mousegame.grading.submissions import CPP, EXECUTABLE, JAVA, PYTHON, C, Program, bare_code
from mousegame.guests.process import MIB, Limits, run_program
from mousegame.progress import Progress

_BUILDING = Limits(seconds=120, memory=2048 * MIB, output=MIB)
_COMPILERS = {C: ("CC", "cc", "gcc", "clang"), CPP: ("CXX", "c++", "g++", "clang++")}
# Students write for their own compiler. A newer standard adds features, and takes names such as `size`.
_STANDARDS = {
    C: ["-std=gnu17", "-std=gnu2x", "-std=gnu89"],
    CPP: ["-std=gnu++17", "-std=gnu++20", "-std=gnu++11"],
}
QUICK_JVM = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"]
_JAVA_UTF8 = [f"-D{stream}.encoding=UTF-8" for stream in ("file", "stdout", "stderr")]
_JAVA_MAIN = re.compile(rb"\x01\x00\x04main")  # the name, as a class file stores it
_CHECK_PYTHON = """
import sys
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except SyntaxError as error:
    sys.exit(f"{sys.argv[1]}:{error.lineno}: error: {error.msg}\\n{error.text or ''}")
"""


class Build(NamedTuple):
    command: list[str]
    scripts: Path | None = None  # copied for each run, since a script may look for input.txt beside itself


class DoesNotBuild(Exception):
    """With what the compiler said."""


class MissingTool(Exception):
    """With what the teacher should install."""


def copy_sources(program: Program, folder: Path) -> None:
    for path in (program.main, *program.parts, *program.extras):
        copy = folder / path.relative_to(program.folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
        copy.chmod(0o700)  # mail and zips lose the right to run


def build(program: Program, folder: Path, progress: Progress) -> Build:
    """`folder` holds what `copy_sources` put there."""
    sources = [Path(path.relative_to(program.folder)) for path in (program.main, *program.parts)]
    return _BUILDERS[program.language](program.language, sources, folder, progress)


def _build_c(language: str, sources: list[Path], folder: Path, progress: Progress) -> Build:
    variable, *names = _COMPILERS[language]
    chosen = shlex.split(os.environ.get(variable, ""), posix=os.name == "posix")
    compiler = chosen or [next(filter(shutil.which, names), names[0])]
    missing = MissingTool(
        f"no {language} compiler was found ({compiler[0]}); install one, or name it in {variable}"
    )
    includes = sorted({f"-I{path.parent.relative_to(folder)}" for path in folder.rglob("*.[hH]*")})
    target = folder / "mousegame-program.exe"
    # Without optimising, as students build: an optimiser turns their harmless slips into crashes.
    options = ["-w", *includes, *accommodate(folder, sources[0])]
    rest = [*options, "-x", language.lower(), *map(_as_argument, sources), "-o", target.name, "-lm"]
    commands = [[*compiler, standard, *rest] for standard in _STANDARDS[language]]
    _compile(commands, [*compiler, "--version"], missing, folder, progress)
    return Build([str(target)])


def _build_java(_: str, sources: list[Path], folder: Path, progress: Progress) -> Build:
    missing = MissingTool("no JDK was found (javac and java); install one")
    if not shutil.which("java"):
        raise missing
    renamed = [_as_java_wants(folder, source) for source in sources]
    classes = folder / "mousegame-classes"
    classes.mkdir()
    options = [*(f"-J{option}" for option in QUICK_JVM), "-encoding", "UTF-8", "-nowarn", "-proc:none"]
    command = ["javac", *options, "-d", classes.name, *map(_as_argument, renamed)]
    _compile([command], ["javac", "-version"], missing, folder, progress)
    mains = [path for path in sorted(classes.rglob("*.class")) if _JAVA_MAIN.search(path.read_bytes())]
    if not mains:
        raise DoesNotBuild("error: no class has a main method")
    main = min(mains, key=lambda path: (path.stem != renamed[0].stem, path.stem != "Main"))
    name = ".".join(main.relative_to(classes).with_suffix("").parts)
    return Build(["java", *QUICK_JVM, *_JAVA_UTF8, "-Xmx256m", "-cp", str(classes), name])


def _as_java_wants(folder: Path, source: Path) -> Path:
    """Named after its public class, though handed in as ann.java, and with no BOM or stray bytes."""
    text = (folder / source).read_bytes().decode("utf-8-sig", "replace")
    depth, outermost = 0, []
    for piece in re.split("([{}])", bare_code(text)):
        depth += (piece == "{") - (piece == "}")
        outermost.append("" if depth else piece)
    public = re.search(
        r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)", " ".join(outermost)
    )
    renamed = source.with_name(f"{public[1] if public else source.stem}.java")
    (folder / renamed).write_bytes(text.encode())
    return renamed


def _build_python(_: str, sources: list[Path], folder: Path, progress: Progress) -> Build:
    command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", _CHECK_PYTHON, str(sources[0])]
    _compile([command], [sys.executable, "-V"], MissingTool("Python cannot be started"), folder, progress)
    return Build([sys.executable, "-B", "-X", "utf8", _as_argument(sources[0])], scripts=folder)


def _take_as_it_is(_: str, sources: list[Path], folder: Path, progress: Progress) -> Build:
    return Build([str(folder / sources[0])])


def _as_argument(source: Path) -> str:
    """A name that starts with - or @ would be taken for an option."""
    return os.path.join(os.curdir, source) if str(source)[0] in "-@" else str(source)  # noqa: PTH118


def _compile(
    commands: Sequence[list[str]], probe: list[str], missing: MissingTool, folder: Path, progress: Progress
) -> None:
    """Try each command until one works. The first one's complaint is the one to show."""
    complaints = []
    try:
        for command in commands:
            outcome = run_program(command, _BUILDING, folder=folder, progress=progress)
            if not (outcome.status or outcome.exceeded):
                return
            complaints.append((outcome.stderr + outcome.stdout).decode(errors="replace"))
            if outcome.exceeded:
                raise DoesNotBuild(
                    complaints[0] or f"error: the compiler went past its limit on {outcome.exceeded}"
                )
        if run_program(probe, _BUILDING).status:  # macOS has stand-ins that only offer to install it
            raise missing
    except OSError:
        raise missing from None
    raise DoesNotBuild(complaints[0])


_BUILDERS: dict[str, Callable[[str, list[Path], Path, Progress], Build]] = {
    C: _build_c, CPP: _build_c, JAVA: _build_java, PYTHON: _build_python, EXECUTABLE: _take_as_it_is,
}  # fmt: skip
