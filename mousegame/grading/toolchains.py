"""Finding this computer's compilers, and the places that they need. No student's code is near them here."""

import os
import re
import shutil
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from mousegame.grading.programs import CPP, JAVA, C
from mousegame.guests.command_line import split_command
from mousegame.guests.confinement.places import python_places, tool_places
from mousegame.guests.process import PYTHON_PROGRAM, Limits, run_program

QUICK_JVM = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData")
_COMPILERS = {C: ("CC", "cc", "gcc", "clang"), CPP: ("CXX", "c++", "g++", "clang++")}
# Newer compilers refuse, or crash on, what older ones only warned of. The mark must not depend on that.
_LENIENT = "-w", "-fcommon", "-D_GLIBCXX_NO_ASSERTIONS"
_CLANG_ERRORS = (
    "implicit-function-declaration implicit-int int-conversion incompatible-pointer-types c++11-narrowing "
    "return-type return-mismatch register reserved-user-defined-literal"
)
_LENIENT_CLANG = "-fno-strict-return", *(f"-Wno-{name}" for name in _CLANG_ERRORS.split())
_LENIENT_GCC = "-fpermissive", "-Wno-narrowing"


class MissingTool(Exception):
    """With what the teacher should install or mend."""


class Toolchain(NamedTuple):
    language: str
    command: tuple[str, ...]  # the compiler with its first options, or the interpreter
    places: tuple[Path, ...]  # that it must be able to read
    is_for_windows: bool = False


def find_toolchain(language: str) -> Toolchain:
    if language in _COMPILERS:
        variable, *names = _COMPILERS[language]
        name, *options = _as_command(os.getenv(variable, "")) or [next(filter(shutil.which, names), names[0])]
        path = shutil.which(name)
        if toolchain := path and _compiler(language, Path(path).absolute(), *options):
            return toolchain
        raise MissingTool(f"no {language} compiler was found ({name}); install one, or name it in {variable}")
    if language == JAVA:
        javac = shutil.which("javac")
        if toolchain := javac and _jdk(Path(javac).absolute()):
            return toolchain
        raise MissingTool("no JDK was found (javac and java); install one")
    # An executable gets Python's places too, since it may be a script.
    return Toolchain(language, (PYTHON_PROGRAM,), tuple(python_places()))


def _as_command(text: str) -> list[str]:
    """CC as people set it: a path, with spaces and quotes or without, perhaps followed by options."""
    try:
        return [text] if shutil.which(text) else split_command(text)
    except ValueError:  # a quote is not closed, so it names no compiler
        return [text]


@lru_cache
def _compiler(language: str, path: Path, *options: str) -> Toolchain | None:
    """With the options that make it as tolerant as an old one."""
    report = _ask(path, *options, "-v", "-dM", "-E", "-x", "c", "-")
    if report is None:
        return None
    leniency = _LENIENT_CLANG if "#define __clang__ " in report else _LENIENT_GCC
    version = re.search(r"#define __GNUC__ (\d+)", report)
    if leniency == _LENIENT_GCC and version and int(version[1]) >= 13:
        leniency += ("-fno-unreachable-traps",)  # at the end of a C++ function that returns nothing
    # The command may be a wrapper, so the compiler itself says where it is, and where its headers are.
    programs = [path, *map(Path, re.findall(r"(?m)^COLLECT_GCC=(/.*)", report))]
    programs += [Path(folder, "clang") for folder in re.findall(r"(?m)^InstalledDir: (/.*)", report)]
    headers = map(Path, re.findall(r"(?m)^ (/.*)", report.partition("search starts here")[2]))
    places = *(place for program in programs for place in tool_places(program)), *headers
    return Toolchain(
        language, (str(path), *options, *_LENIENT, *leniency), places, "#define _WIN32 " in report
    )


@lru_cache
def _jdk(javac: Path) -> Toolchain | None:
    """What is on the path may be a version manager's stand-in, so Java itself says where it lives."""
    report = _ask(javac, *(f"-J{option}" for option in (*QUICK_JVM, "-XshowSettings:properties")), "-version")
    home = re.search(r"java\.home = (.*?)(?:[/\\]jre)?\r?\n", report or "")  # Java 8 names its jre folder
    at_home = home and shutil.which("javac", path=Path(home[1], "bin"))
    real = Path(at_home or javac.resolve())
    return Toolchain(JAVA, (str(real),), (*tool_places(javac), *tool_places(real))) if report else None


def _ask(*command: str | Path) -> str | None:
    """All that it prints, or None if it fails. macOS has stand-ins that only offer to install a tool."""
    try:
        outcome = run_program(command, Limits(seconds=60))
    except OSError:
        return None
    return None if outcome.status else (outcome.stderr + outcome.stdout).decode(errors="replace")
