"""One run of a program on one maze, and what came of it."""

import os
import re
import shutil
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from tempfile import mkdtemp

from mousegame.grading.building import Build, DoesNotBuild
from mousegame.grading.exam import input_text
from mousegame.guests.process import MIB, Limits, Outcome, crash_name, run_program
from mousegame.maze import Level, LevelError
from mousegame.phrases import excerpt
from mousegame.progress import Progress
from mousegame.verify import Verdict, verify
from mousegame.verify.faults import FaultKind
from mousegame.verify.route_file import parse_route

MOST_TIMEOUTS = 3
MEMORY, OUTPUT = 512 * MIB, MIB
CRASH = "crash"
RUNAWAYS = ("time", "memory", "output")  # the limits, which a loop without end meets one of
_OUTPUT_A_TILE = 64  # bytes more, so that the route through a teacher's huge maze fits
_KEPT = 2**17  # bytes of error messages, and of an answer that was cut short
_SIGNALS = {
    "SIGSEGV": "a segmentation fault", "0xC0000005": "a segmentation fault", "SIGBUS": "a bus error",
    "0xC00000FD": "a stack overflow", "SIGFPE": "a division by zero", "SIGABRT": "an abort",
}  # fmt: skip
_PYTHON_ERROR = re.compile(r'(?ms)\A.*^  File "[^\n]*", line (\d+)[^\n]*+(?>(?:\n [^\n]*+)*)\n([^\n]+)')
_JAVA_ERROR = re.compile(
    r'Exception in thread "[^"]*" (?:[a-z]+\.)*([^\n]+)'
    r"(?:\n\s+at java[^\n]*)*(?:\n\s+at [^\n]*\.java:(\d+)\))?"
)
_AS_A_SHELL_SAYS = (134, 136, 139)  # a script whose program aborted, divided by zero or segfaulted
_WAITED_FOR_A_KEY = re.compile("EOFError|NoSuchElementException: No line found")


@dataclass(frozen=True, eq=False)
class MazeAttempt:
    level: Level
    symptom: str | None  # CRASH, one of RUNAWAYS or a FaultKind; None if the answer is right
    cause: str
    verdict: Verdict | None = None  # if it got as far as an answer
    answer: bytes = b""
    errors: str = ""  # its standard error


class BuiltProgram:
    """A built program, sitting the exam."""

    def __init__(self, build: Build, folder: Path, expect: str, seconds: float, progress: Progress) -> None:
        self._build, self._folder, self._expect = build, folder, expect
        self._seconds, self._progress = seconds, progress
        self.timeouts = 0

    @property
    def is_given_up(self) -> bool:
        return self.timeouts >= MOST_TIMEOUTS

    def attempt(self, level: Level) -> MazeAttempt:
        self._progress(None)
        limits = Limits(self._seconds, MEMORY, OUTPUT + _OUTPUT_A_TILE * level.walls.size)
        folder = Path(mkdtemp(dir=self._folder))
        try:
            outcome = self._run(level, limits, folder)
            written = _output_file(folder, limits.output)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        self.timeouts += outcome.exceeded == "time"
        answer = outcome.stdout if written is None else written
        errors = (
            outcome.stderr[-_KEPT:]
            .decode(errors="replace")
            .replace("\r\n", "\n")
            .replace(f"{folder}{os.sep}", "")
        )
        if outcome.exceeded:
            return MazeAttempt(
                level, outcome.exceeded, _stopped(outcome.exceeded, limits), None, answer[:_KEPT], errors
            )
        judged = replace(_judge(level, answer, self._expect), errors=errors)
        crash = _crash(outcome.status, errors)
        # "Press Enter to close" finds no key to read here. That is no fault, once the answer is given.
        if crash and not (
            judged.symptom is None and (answer or written == b"") and _WAITED_FOR_A_KEY.search(crash)
        ):
            return MazeAttempt(level, CRASH, f"It crashed with {crash}.", None, answer[:_KEPT], errors)
        return judged

    def _run(self, level: Level, limits: Limits, folder: Path) -> Outcome:
        text = _input(level)
        if self._build.scripts:
            shutil.copytree(self._build.scripts, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        (folder / "input.txt").write_bytes(text)
        try:
            return run_program(
                self._build.command, limits, folder=folder, stdin=text, files=[folder / "output.txt"],
                progress=self._progress,
            )  # fmt: skip
        except OSError as error:
            raise DoesNotBuild(f"error: this computer cannot start it ({error.strerror})") from None


@lru_cache(maxsize=256)
def _input(level: Level) -> bytes:
    return input_text(level).encode()


def _output_file(folder: Path, most: int) -> bytes | None:
    for path in folder.iterdir():
        if path.name.lower() == "output.txt" and path.is_file():  # to Windows, Output.txt is the same
            with path.open("rb") as stream:
                return stream.read(most)
    return None


@lru_cache(maxsize=256)  # much of a class gives the same answer, byte for byte
def _judge(level: Level, answer: bytes, expect: str) -> MazeAttempt:
    try:
        verdict = verify(level, parse_route(answer), expect)
    except LevelError as error:
        return MazeAttempt(
            level, FaultKind.UNREADABLE, f"Its answer cannot be read: {error.cause}.", None, answer
        )
    denied = "It says that there is no route, but there is one."
    return MazeAttempt(
        level,
        verdict.kind,
        denied if verdict.kind == FaultKind.DENIED else verdict.sentences[0],
        verdict,
        answer,
    )


def _stopped(limit: str, limits: Limits) -> str:
    return {
        "time": f"It was still running after {limits.seconds:g} s.",
        "memory": f"It took more than {limits.memory // MIB} MiB of memory.",
        "output": f"It printed more than {limits.output // MIB} MiB.",
    }[limit]


def _crash(status: int, errors: str) -> str | None:
    """An exit status alone is no crash: many return 1 for no route, and `void main` returns anything."""
    if status and (python := _PYTHON_ERROR.match(errors)):
        return f"“{excerpt(python[2], 100)}” at line {python[1]}"
    if status and (java := _JAVA_ERROR.search(errors)):
        return f"“{excerpt(java[1], 100)}”" + (f" at line {java[2]}" if java[2] else "")
    name = crash_name(128 - status if status in _AS_A_SHELL_SAYS else status)
    return name and (f"{_SIGNALS[name]} ({name})" if name in _SIGNALS else name)
