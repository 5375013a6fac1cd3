"""Running a built program on a maze, within limits."""

import os
import re
import shutil
import stat
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from tempfile import mkdtemp
from typing import NamedTuple

from mousegame.formats.cleanup import narrow
from mousegame.grading.answers import MazeAttempt, OwnWords, judge
from mousegame.grading.assignment import Assignment
from mousegame.grading.building import Build, DoesNotBuild, Workspace
from mousegame.grading.exam import is_sealed
from mousegame.guests.process import MIB, Limits, Outcome, crash_name, run_program
from mousegame.maze import Level
from mousegame.phrases import excerpt
from mousegame.verify.faults import FaultKind
from mousegame.verify.printed import COLOUR
from mousegame.verify.trace_file import without_trace

MOST_TIMEOUTS = 3
MEMORY, OUTPUT, DISK = 512 * MIB, MIB, 64 * MIB
_OUTPUT_WITH_A_TRACE = 32 * MIB
CRASH, WAITING = "crash", "clock"
RUNAWAYS = ("time", "memory", "output", "disk")  # an endless loop meets one of these limits
_OUTPUT_A_TILE = 64  # bytes more, so that the route through a teacher's huge maze fits
_KEPT = 2**17  # bytes of error messages, and of an answer that was cut short
_SIGNALS = {
    "SIGSEGV": "a segmentation fault", "0xC0000005": "a segmentation fault", "SIGBUS": "a bus error",
    "0xC00000FD": "a stack overflow", "SIGFPE": "a division by zero", "SIGABRT": "an abort",
}  # fmt: skip
_PYTHON_ERROR = re.compile(r'(?ms)\A.*^  File "[^\n]*", line (\d+)[^\n]*+(?>(?:\n [^\n]*+)*)\n([^\n]+)')
# A library's file is named by its whole path, and its lines would mean nothing to the student.
_OWN_PYTHON_LINE = re.compile(r'(?m)^  File "(?![/<]|[A-Za-z]:)[^\n]*", line (\d+)')
_JAVA_ERROR = re.compile(
    r'Exception in thread "[^"]*" (?:[a-z]+\.)*([^\n]+)'
    r"(?:\n\s+at java[^\n]*)*(?:\n\s+at [^\n]*\.java:(\d+)\))?"
)
_AS_A_SHELL_SAYS = (134, 136, 139)  # a script whose program aborted, divided by zero or segfaulted
_WAITED_FOR_A_KEY = re.compile("EOFError|NoSuchElementException: No line found")


class _Printed(NamedTuple):
    """What came out of one run, with its trace set apart, so that a trace changes no mark."""

    answer: str
    has_written: bool  # its answer is the output file, and not the screen
    errors: str
    trace: str
    is_mostly_trace: bool


class BuiltProgram:
    def __init__(self, build: Build, workspace: Workspace, assignment: Assignment) -> None:
        self._build, self._workspace, self.assignment = build, workspace, assignment
        self._encoding = build.encoding or assignment.encoding
        self._timeouts = 0
        self._own_words: OwnWords | None = None

    @property
    def is_given_up(self) -> bool:
        return self._timeouts >= MOST_TIMEOUTS

    def learn_words(self, attempts: list[MazeAttempt]) -> list[MazeAttempt]:
        """Only the whole exam shows how this program says "no route". Gives its attempts, judged by that."""
        self._own_words = OwnWords(attempts)
        return [self._in_own_words(attempt) for attempt in attempts]

    def attempt(self, level: Level) -> MazeAttempt:
        limits = Limits(self.assignment.timeout, MEMORY, OUTPUT + _OUTPUT_A_TILE * level.walls.size, DISK)
        outcome, printed = self._run(level, limits)
        if outcome.exceeded == "output" and printed.is_mostly_trace:
            limits = replace(limits, output=limits.output - OUTPUT + _OUTPUT_WITH_A_TRACE)
            outcome, printed = self._run(level, limits)
            self._timeouts += outcome.exceeded == "output"  # with no trace, it would have run out of time
        self._timeouts += outcome.exceeded in ("time", WAITING)
        return replace(self._judged(level, limits, outcome, printed), trace=printed.trace)

    def _judged(self, level: Level, limits: Limits, outcome: Outcome, printed: _Printed) -> MazeAttempt:
        answer, errors = printed.answer, printed.errors
        if outcome.exceeded:
            cause = _stopped(outcome.exceeded, limits)
            return MazeAttempt(level, outcome.exceeded, cause, None, answer[:_KEPT], errors)
        judged = replace(judge(self.assignment, level, answer), errors=errors)
        crash = _crash(outcome.status, errors)
        # "Press Enter to close" finds no key to read here. That is no fault, once the answer is given.
        has_answered = (answer or printed.has_written) and (judged.symptom is None or is_sealed(level))
        if crash and not (has_answered and _WAITED_FOR_A_KEY.search(crash)):
            return MazeAttempt(level, CRASH, f"It crashed with {crash}.", None, answer[:_KEPT], errors)
        return self._in_own_words(judged)

    def _in_own_words(self, attempt: MazeAttempt) -> MazeAttempt:
        if not (self._own_words and attempt.symptom and is_sealed(attempt.level)):
            return attempt
        if self._own_words.says_no_route(attempt):
            return replace(attempt, symptom=None, cause="It says that there is no route.", verdict=None)
        if attempt.symptom == FaultKind.UNREADABLE:
            return replace(attempt, cause="It gives no route, but it says the same of a maze that has one.")
        return attempt

    def _run(self, level: Level, limits: Limits) -> tuple[Outcome, _Printed]:
        self._workspace.progress(None)
        folder = Path(mkdtemp(dir=self._workspace.folder))
        try:
            outcome = self._run_in(folder, level, limits)
            written = _output_file(folder, self.assignment.output, limits.output)
        finally:
            shutil.rmtree(folder, ignore_errors=True)
        texts = [self._as_text(each) for each in (outcome.stdout, written or b"", outcome.stderr)]
        screen, file, errors = rests = list(map(_untraced, texts))
        trace = next((text for text, rest in zip(texts, rests, strict=True) if rest is not text), "")
        has_written = written is not None and bool(file.strip() or file is texts[1] or not screen.strip())
        return outcome, _Printed(
            answer=file if has_written else screen,
            has_written=has_written,
            errors=re.sub(COLOUR, "", errors[-_KEPT:]).replace(f"{folder}{os.sep}", ""),
            trace=trace if len(trace) <= _KEPT else trace[:_KEPT].rpartition("\n")[0],
            is_mostly_trace=2 * sum(map(len, rests)) < sum(map(len, texts)),
        )

    def _as_text(self, printed: bytes) -> str:
        return printed.decode(self._encoding, "replace").removeprefix("\ufeff").replace("\r\n", "\n")

    def _run_in(self, folder: Path, level: Level, limits: Limits) -> Outcome:
        text, stdin = _input(self.assignment, level, self._encoding)
        if self._build.scripts:
            shutil.copytree(self._build.scripts, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        (folder / self.assignment.file).write_bytes(text)
        try:
            return run_program(
                [*self._build.command, *self.assignment.arguments], limits, folder=folder, stdin=stdin,
                files=[folder / self.assignment.output], environment=self._build.environment,
                progress=self._workspace.progress, confinement=self._workspace.confinement,
            )  # fmt: skip
        except OSError as error:
            raise DoesNotBuild(f"error: this computer cannot start it ({error.strerror})") from None


@lru_cache(maxsize=256)
def _input(assignment: Assignment, level: Level, encoding: str) -> tuple[bytes, bytes]:
    """For the file, and for standard input."""
    return assignment.input_text(level).encode(encoding), assignment.stdin_text(level).encode(encoding)


def _untraced(text: str) -> str:
    """The very same text, if it has no trace."""
    if "push" not in text.lower():
        return text
    plain = re.sub(COLOUR, "", narrow(text))
    rest = without_trace(plain, keep_lines=False)
    return text if rest == plain else rest


def _output_file(folder: Path, name: str, most: int) -> bytes | None:
    """Only a plain file counts. Through a link, one of the teacher's would end up on the student's page."""
    for path in folder.iterdir() if folder.is_dir() and not folder.is_symlink() else ():
        # To Windows, Output.txt is the same.
        if path.name.lower() == name.lower() and stat.S_ISREG(path.lstat().st_mode):
            with open(path, "rb", opener=_open_no_link) as stream:
                return stream.read(most)
    return None


def _open_no_link(path: str, flags: int) -> int:
    """For a file that is swapped at the last moment."""
    return os.open(path, flags | getattr(os, "O_NOFOLLOW", 0) | getattr(os, "O_NONBLOCK", 0))


def _stopped(limit: str, limits: Limits) -> str:
    return {
        "time": f"It was still running after {limits.seconds:g} s of processor time.",
        WAITING: f"It was still waiting after {limits.clock_seconds:g} s.",
        "memory": f"It took more than {limits.memory // MIB} MiB of memory.",
        "output": f"It printed more than {limits.output // MIB} MiB.",
        "disk": f"It wrote more than {limits.disk // MIB} MiB of files.",
    }[limit]


def _crash(status: int, errors: str) -> str | None:
    """An exit status alone is no crash: many return 1 for no route, and `void main` returns anything."""
    if status and (python := _PYTHON_ERROR.match(errors)):
        lines = _OWN_PYTHON_LINE.findall(errors) or [python[1]]
        return f"“{excerpt(python[2], 100)}” at line {lines[-1]}"
    if status and (java := _JAVA_ERROR.search(errors)):
        return f"“{excerpt(java[1], 100)}”" + (f" at line {java[2]}" if java[2] else "")
    name = crash_name(128 - status if status in _AS_A_SHELL_SAYS else status)
    return name and (f"{_SIGNALS[name]} ({name})" if name in _SIGNALS else name)
