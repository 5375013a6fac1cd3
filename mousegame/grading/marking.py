"""Marking a class: each program is built, sits the exam and has its mistakes shrunk, several at a time."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import NamedTuple

from mousegame.grading.attempts import MOST_TIMEOUTS, BuiltProgram, MazeAttempt
from mousegame.grading.building import DoesNotBuild, MissingTool, build, copy_sources
from mousegame.grading.exam import Question
from mousegame.grading.mistakes import likely_mistakes
from mousegame.grading.shrinking import shrink, size
from mousegame.grading.submissions import JAVA, PYTHON, Program
from mousegame.phrases import excerpt
from mousegame.progress import Progress
from mousegame.verify.faults import FaultKind

MOST_FINDINGS = 3  # a student mends these first, and the rest often go with them


class Finding(NamedTuple):
    advice: str
    example: MazeAttempt  # on the smallest maze found that shows it
    mazes: int  # of the exam's


@dataclass(frozen=True)
class Mark:
    name: str
    total: int
    attempts: list[MazeAttempt] = field(default_factory=list)  # fewer than the total, if it was given up
    findings: list[Finding] = field(default_factory=list)
    build_log: str | None = None  # if it does not build
    obstacle: str | None = None  # if it could not be marked, through no fault of its own

    @property
    def passed(self) -> int | None:
        return None if self.obstacle else sum(not attempt.symptom for attempt in self.attempts)

    @property
    def fault(self) -> str | None:
        if self.obstacle:
            return "Not marked: this computer could not build it, which is no fault of the program."
        if self.build_log is not None:
            lines = self.build_log.strip().splitlines() or ["the compiler gave no reason"]
            errors = [line for line in lines if re.search(r"(?i)error:|undefined|错误", line)] or lines
            return f"It does not build: {excerpt(errors[0].strip(), 200)}"
        sentences = [finding.advice for finding in self.findings]
        if len(self.attempts) < self.total:
            sentences.append(f"It was given up after {MOST_TIMEOUTS} timeouts.")
        return " ".join(sentences) or None

    @property
    def smallest_failure(self) -> MazeAttempt | None:
        failures = [attempt for attempt in self.attempts if attempt.symptom]
        return min([finding.example for finding in self.findings] + failures, key=size, default=None)


class _Stopped(Exception):
    pass


class Marking:
    """`marks` holds what is finished, in the programs' order, even after Ctrl+C has ended `run`."""

    def __init__(
        self, programs: Sequence[Program], exam: list[Question], expect: str, seconds: float
    ) -> None:
        self._programs, self._exam, self._expect, self._seconds = programs, exam, expect, seconds
        self._marks: dict[int, Mark] = {}
        self._done = [0.0] * len(programs)
        self._stop = Event()

    @property
    def marks(self) -> list[Mark]:
        return [self._marks[index] for index in sorted(self._marks)]

    def run(self, progress: Progress) -> None:
        with TemporaryDirectory(prefix="mousegame-", ignore_cleanup_errors=True) as scratch:
            # All are copied first: Linux will not start a file while a child of another thread holds it open.
            ready = [index for index in range(len(self._programs)) if self._copy(index, Path(scratch))]
            # The slow languages go first, so that no core is left with one of them at the end.
            ready.sort(key=lambda index: {JAVA: 0, PYTHON: 1}.get(self._programs[index].language, 2))
            pool = ThreadPoolExecutor(cores())
            try:
                waiting: set[Future[None]] = {
                    pool.submit(self._mark, index, Path(scratch)) for index in ready
                }
                while waiting:
                    finished, waiting = wait(waiting, timeout=0.1)
                    for future in finished:
                        future.result()
                    progress(sum(self._done) / len(self._done))
            finally:
                self._stop.set()
                pool.shutdown(cancel_futures=True)

    def _stop_if_cancelled(self, fraction: float | None) -> None:
        if self._stop.is_set():
            raise _Stopped

    def _copy(self, index: int, scratch: Path) -> bool:
        try:
            copy_sources(self._programs[index], scratch / str(index))
        except OSError as error:
            self._finish(index, obstacle=f"{error.filename}: {error.strerror or error}")
        return index not in self._marks

    def _mark(self, index: int, scratch: Path) -> None:
        try:
            built = build(self._programs[index], scratch / str(index), self._stop_if_cancelled)
            self._examine(
                index, BuiltProgram(built, scratch, self._expect, self._seconds, self._stop_if_cancelled)
            )
        except DoesNotBuild as error:
            self._finish(index, build_log=str(error))
        except MissingTool as error:
            self._finish(index, obstacle=str(error))
        except OSError as error:  # such as a full disk
            self._finish(index, obstacle=f"{self._programs[index].name}: {error.strerror or error}")

    def _examine(self, index: int, program: BuiltProgram) -> None:
        attempts = []
        for question in self._exam:
            if not program.is_given_up:
                attempts.append(program.attempt(question.level))
                self._done[index] += 0.95 / len(self._exam)
        mistakes = likely_mistakes(attempts, self._expect)[:MOST_FINDINGS]
        findings = [
            Finding(mistake.advice, min(failures, key=_dullness), len(failures))
            for mistake, failures in mistakes
        ]
        # The mark stands from here on, even if Ctrl+C cuts the shrinking short.
        self._marks[index] = Mark(self._programs[index].name, len(self._exam), attempts, findings)
        for place, (mistake, _) in enumerate(mistakes):
            smallest = shrink(findings[place].example, mistake.shows_in, program)
            findings[place] = findings[place]._replace(example=smallest)
        self._done[index] = 1

    def _finish(self, index: int, build_log: str | None = None, obstacle: str | None = None) -> None:
        name = self._programs[index].name
        self._marks[index] = Mark(name, len(self._exam), build_log=build_log, obstacle=obstacle)
        self._done[index] = 1


def _dullness(failure: MazeAttempt) -> tuple[bool, tuple[int, int]]:
    """A wrong route shows more than no route does, and a small maze more than a large one."""
    return failure.symptom == FaultKind.DENIED, size(failure)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
