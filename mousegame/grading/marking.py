"""Marking a class: each program is built, sits the exam and has its mistakes shrunk, several at a time."""

import os
import re
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from threading import Event
from typing import NamedTuple

from mousegame.grading.answers import MazeAttempt
from mousegame.grading.attempts import MOST_TIMEOUTS, BuiltProgram
from mousegame.grading.building import DoesNotBuild, copy_sources, is_in_encoding
from mousegame.grading.exam import Question, is_sealed, unseen_mazes
from mousegame.grading.mistakes import diagnose
from mousegame.grading.programs import CPP, JAVA, PYTHON, C, Program
from mousegame.grading.readying import Readying
from mousegame.grading.refusals import sign_of_refusal
from mousegame.grading.shrinking import shrink, size
from mousegame.grading.submissions import Student
from mousegame.grading.toolchains import MissingTool
from mousegame.phrases import excerpt
from mousegame.progress import Progress
from mousegame.verify.faults import FaultKind

MOST_FINDINGS = 3  # a student mends these first, and the rest often go with them
_UNEARNED = "unearned"
_UNEARNED_CAUSE = "Sealed mazes count only for a program that gets some other maze right."
_OTHER_INPUT = (
    "It fails nearly every maze, so it may expect another form of input. --assignment FILE.toml describes "
    "the form, and --sample shows what programs are given."
)
_CONFINED = (
    "It may have lost marks only because it was confined: {sign}. Read it, and if you trust it, mark it "
    "again with --unconfined."
)
_UNSEEN = (
    "It passes the exam, but fails {failed} of {tried} new mazes, which change no mark. It has a mistake "
    "that the exam misses, or it knows the exam's answers. On one of them: {cause}"
)


class Finding(NamedTuple):
    advice: str
    example: MazeAttempt  # on the smallest maze found that shows it
    mazes: int  # how many of the exam's mazes show it


@dataclass(frozen=True)
class Mark:
    name: str
    total: int
    attempts: list[MazeAttempt] = field(default_factory=list)  # fewer than the total, if it was given up
    findings: list[Finding] = field(default_factory=list)
    build_log: str | None = None  # if it does not build
    no_mark: str | None = None  # the reason, if it has none
    obstacle: str | None = None  # what the teacher must mend, if that reason lies with this computer
    may_want_other_input: bool = False
    refusal: str | None = None  # a sign that it failed only because it was confined
    encoding_note: str | None = None  # if its source or its output cannot be decoded
    chosen: str | None = None  # the file that was marked, if the student has several programs
    notes: tuple[str, ...] = ()  # the Student's

    @property
    def passed(self) -> int | None:
        return None if self.no_mark else sum(not attempt.symptom for attempt in self.attempts)

    @property
    def is_full(self) -> bool:
        return self.passed == self.total

    @property
    def fault(self) -> str | None:
        if self.no_mark:
            return f"Not marked: {self.no_mark}."
        if self.is_full:
            return self.findings[0].advice if self.findings else None
        sentences = [_CONFINED.format(sign=self.refusal)] if self.refusal else []
        sentences += [_OTHER_INPUT] * self.may_want_other_input + [each.advice for each in self.findings]
        if self.build_log is not None:
            lines = self.build_log.strip().splitlines() or ["the compiler gave no reason"]
            errors = [line for line in lines if re.search(r"(?i)error:|undefined|错误", line)] or lines
            sentences.append(f"It does not build: {excerpt(errors[0].strip(), 200)}")
        elif len(self.attempts) < self.total:
            sentences.append(f"It was given up after {MOST_TIMEOUTS} timeouts.")
        # Bytes that cannot be decoded are worth a word only where they may be the cause.
        is_unread = any(each.symptom == FaultKind.UNREADABLE for each in self.attempts)
        if self.encoding_note and (is_unread or not self.passed):
            sentences.append(self.encoding_note)
        return " ".join(sentences) or f"It fails {self.total - (self.passed or 0)} of the mazes."

    @property
    def about_files(self) -> tuple[str, ...]:
        best = f"it holds several programs; the best, {self.chosen}, gives the mark"
        return (*self.notes, best) if self.chosen else self.notes

    @property
    def smallest_failure(self) -> MazeAttempt | None:
        failures = [attempt for attempt in self.attempts if attempt.symptom not in (None, _UNEARNED)]
        return min([finding.example for finding in self.findings] + failures, key=size, default=None)


class _Stopped(BaseException):
    """Like KeyboardInterrupt, it passes through the handlers of faults."""


class Marking:
    """`marks` holds what is finished, in the students' order, even after Ctrl+C has ended `run`."""

    def __init__(
        self, students: Sequence[Student], exam: list[Question], readying: Readying, with_unseen: bool
    ) -> None:
        """`with_unseen` tries each program that has full marks on new mazes too."""
        self._students, self._exam, self._readying, self._with_unseen = students, exam, readying, with_unseen
        self._assignment = readying.assignment
        self._marks: dict[int, Mark] = {}
        self._done = [0.0] * len(students)
        self._stop = Event()

    @property
    def marks(self) -> list[Mark]:
        """One for each student."""
        return [
            self._marks.get(index) or self._blank(index, no_mark="the marking was interrupted")
            for index in range(len(self._students))
        ]

    @property
    def finished(self) -> int:
        return len(self._marks)

    def run(self, scratch: Path, progress: Progress) -> None:
        # All are copied first: Linux will not start a file while a child of another thread holds it open.
        ready = [index for index in range(len(self._students)) if self._copy(index, scratch)]
        # The slow languages go first, so that no core is left with one of them at the end.
        ready.sort(key=lambda index: {JAVA: 0, PYTHON: 1}.get(self._students[index].programs[0].language, 2))
        pool = ThreadPoolExecutor(cores())
        try:
            waiting: set[Future[None]] = {pool.submit(self._mark_safely, index, scratch) for index in ready}
            while waiting:
                finished, waiting = wait(waiting, timeout=0.1)
                for future in finished:
                    future.result()
                progress(sum(self._done) / len(self._done))
        finally:
            self._stop.set()
            pool.shutdown(cancel_futures=True)

    def _progress(self, _: float | None) -> None:
        if self._stop.is_set():
            raise _Stopped

    def _blank(self, index: int, no_mark: str | None = None) -> Mark:
        student = self._students[index]
        return Mark(student.name, len(self._exam), no_mark=no_mark, notes=student.notes)

    def _obstructed(self, index: int, obstacle: str) -> Mark:
        reason = "this computer could not mark it, which is no fault of the program"
        return replace(self._blank(index, reason), obstacle=obstacle)

    def _finish(self, index: int, mark: Mark) -> None:
        self._marks[index], self._done[index] = mark, 1

    def _copy(self, index: int, scratch: Path) -> bool:
        student = self._students[index]
        if student.reason:
            self._finish(index, self._blank(index, student.reason))
        try:
            for number, program in enumerate(_ways(student)):
                copy_sources(program, scratch / f"{index}-{number}")
        except OSError as error:
            self._finish(index, self._obstructed(index, f"{error.filename}: {error.strerror or error}"))
        return index not in self._marks

    def _mark_safely(self, index: int, scratch: Path) -> None:
        """A fault of ours costs only this student: their explanation or, if it comes sooner, their mark."""
        try:
            with ExitStack() as confinements:
                self._mark(index, scratch, confinements)
        except Exception as error:
            trouble = f"mousegame itself went wrong ({excerpt(repr(error), 100)})"
            if mark := self._marks.get(index):
                self._finish(index, replace(mark, notes=(*mark.notes, f"the mark stands, but {trouble}")))
            else:
                self._finish(index, self._obstructed(index, trouble))

    def _mark(self, index: int, scratch: Path, confinements: ExitStack) -> None:
        programs = self._students[index].programs
        tried: list[tuple[Mark, BuiltProgram | None, Program]] = []
        for number, program in enumerate(_ways(self._students[index])):
            if any(built and other.main == program.main for _, built, other in tried):
                continue  # the same program built in another way, which is only for when it does not build
            is_a_last_resort = program not in programs
            if is_a_last_resort and any(each.obstacle for each, *_ in tried):
                break
            mark, built = self._try(index, program, scratch / f"{index}-{number}", confinements)
            if built or not is_a_last_resort:  # if it is no C++ either, the C compiler's words are shown
                tried.append((mark, built, program))
            if mark.is_full:
                break
        # A program that could not be tried might have been the best, unless another has full marks.
        mark, built, program = max(
            tried, key=lambda each: (each[0].is_full, bool(each[0].obstacle), each[0].passed, bool(each[1]))
        )
        if len({each.main for each in programs}) > 1:
            mark = replace(mark, chosen=program.main_name)
        if self._readying.confines and not (mark.is_full or mark.no_mark):
            source = _source(program).decode(self._assignment.encoding, "replace")
            failures = [attempt for attempt in mark.attempts if attempt.symptom]
            mark = replace(mark, refusal=sign_of_refusal(source, mark.build_log or "", failures))
        self._marks[index] = mark  # it stands from here on, even if Ctrl+C cuts the rest short
        if built and not mark.is_full:
            self._explain(index, built)
        elif built and self._with_unseen:
            self._try_unseen(index, program, built)
        self._done[index] = 1

    def _try(
        self, index: int, program: Program, folder: Path, confinements: ExitStack
    ) -> tuple[Mark, BuiltProgram | None]:
        """Builds it, and runs it on the whole exam."""
        encoding, mark, built = self._assignment.encoding, self._blank(index), None
        try:
            undecoded = [] if is_in_encoding(program, encoding) else ["source"]
            try:
                built = self._readying.ready(program, folder, confinements, self._progress)
                mark = replace(mark, attempts=self._examine(index, built))
            except DoesNotBuild as error:
                mark, built = replace(mark, build_log=str(error)), None
        except MissingTool as error:
            return self._obstructed(index, str(error)), None
        except OSError as error:  # such as a full disk
            return self._obstructed(index, f"{mark.name}: {error.strerror or error}"), None
        undecoded += ["output"] * any("\ufffd" in attempt.answer for attempt in mark.attempts)
        note = (
            f"Its {' and '.join(undecoded)} cannot be read as {encoding.upper()}; state the encoding, "
            'with --encoding gbk or an assignment\'s encoding = "gbk".'
        )
        return replace(mark, encoding_note=note if undecoded else None), built

    def _examine(self, index: int, program: BuiltProgram) -> list[MazeAttempt]:
        attempts = []
        for question in self._exam:
            if not program.is_given_up:
                attempts.append(program.attempt(question.level))
                self._done[index] = max(self._done[index], 0.95 * len(attempts) / len(self._exam))
        attempts = program.learn_words(attempts)
        is_all_sealed = all(is_sealed(question.level) for question in self._exam)
        if is_all_sealed or any(not each.symptom and not is_sealed(each.level) for each in attempts):
            return attempts
        return [
            each if each.symptom else replace(each, symptom=_UNEARNED, cause=_UNEARNED_CAUSE)
            for each in attempts
        ]

    def _try_unseen(self, index: int, program: Program, built: BuiltProgram) -> None:
        mazes = unseen_mazes(self._assignment, self._exam, _source(program))
        attempts = [built.attempt(question.level) for question in mazes if not built.is_given_up]
        if failures := [attempt for attempt in attempts if attempt.symptom]:
            example = shrink(min(failures, key=_how_poor_an_example), lambda _: True, built)
            advice = _UNSEEN.format(failed=len(failures), tried=len(attempts), cause=example.cause)
            self._marks[index] = replace(self._marks[index], findings=[Finding(advice, example, 0)])

    def _explain(self, index: int, program: BuiltProgram) -> None:
        """Adds its likely mistakes, each on the smallest maze that shows it."""
        mark = self._marks[index]
        answered = [
            replace(each, symptom=None) if each.symptom == _UNEARNED else each for each in mark.attempts
        ]
        mistakes, may_want_other_input = diagnose(answered, self._assignment)
        findings = [
            Finding(mistake.advice, min(failures, key=_how_poor_an_example), len(failures))
            for mistake, failures in mistakes[:MOST_FINDINGS]
        ]
        may_want_other_input = may_want_other_input and not mark.refusal
        self._marks[index] = replace(mark, findings=findings, may_want_other_input=may_want_other_input)
        for place, finding in enumerate(findings):
            with suppress(DoesNotBuild, OSError):  # the example stays as it is
                findings[place] = finding._replace(
                    example=shrink(finding.example, mistakes[place][0].shows_in, program)
                )


def _ways(student: Student) -> list[Program]:
    """Some editors build a .c file as C++, and their users never learn that they wrote C++."""
    return [
        *student.programs,
        *(replace(each, language=CPP) for each in student.programs if each.language == C),
    ]


def _source(program: Program) -> bytes:
    return b"".join(path.read_bytes() for path in (program.main, *program.parts, *program.extras))


def _how_poor_an_example(failure: MazeAttempt) -> tuple[bool, tuple[int, int]]:
    """A wrong route shows more than no route does, and a small maze more than a large one."""
    return failure.symptom == FaultKind.DENIED, size(failure)


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
