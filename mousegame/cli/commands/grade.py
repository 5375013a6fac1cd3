"""`mousegame grade`: build students' programs, run them on an exam of mazes, and mark them."""

import argparse
import json
import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from mousegame.cli.commands.verify import add_expect
from mousegame.cli.levels import add_level_settings, find_level, level_flags, names_pack, read_level
from mousegame.cli.solvers import positive_number
from mousegame.cli.status import BAD_INPUT, DONE, FAILED, INTERRUPTED
from mousegame.cli.terminal import deliver, note, progress_bar, show
from mousegame.formats.files import blaming
from mousegame.grading.answers import right_answer, task
from mousegame.grading.assignment import Assignment, read_assignment
from mousegame.grading.exam import Question, exam_for, fitted, sample_for, why_unsuitable
from mousegame.grading.marking import Mark, Marking
from mousegame.grading.readying import Readying
from mousegame.grading.reports import MARKS, Reports, names_marked
from mousegame.grading.submissions import find_students
from mousegame.guests.confinement.trial import why_unconfined
from mousegame.library.packs import open_pack
from mousegame.maze import Level, LevelError

_KEYS = "expect", "order", "origin", "timeout", "encoding"  # of an assignment, that are flags too
_STOP_SIGNALS = "SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"  # each system has some of them


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "programs", metavar="PROGRAM", nargs="*", type=Path,
        help="a .c, .cpp, .java or .py file, an executable, or a folder or zip with each student's work, "
        "such as the download from Moodle, Canvas or Blackboard",
    )  # fmt: skip
    parser.add_argument(
        "--assignment", metavar="FILE", type=Path,
        help="a TOML file that gives your exercise's form of input and kind of answer; a flag wins over it",
    )  # fmt: skip
    parser.add_argument(
        "--sample",
        action="store_true",
        help="mark nothing: print an input and its right answer, for a handout",
    )
    add_expect(parser)
    parser.add_argument(
        "--levels", metavar="LEVEL", nargs="+", action="extend",
        help="your own mazes or packs, in place of the exam",
    )  # fmt: skip
    parser.add_argument(
        "--timeout", metavar="S", type=positive_number,
        help=f"seconds of processor time for one maze (default: {Assignment.timeout})",
    )  # fmt: skip
    parser.add_argument(
        "--encoding", metavar="NAME",
        help="of the students' source, their output and the names in zips, such as gbk (default: utf-8)",
    )  # fmt: skip
    parser.add_argument(
        "--unconfined", action="store_true",
        help="run the programs with your own rights, so that they can read, change and send your files",
    )  # fmt: skip
    parser.add_argument(
        "-o", "--output", metavar="FOLDER", type=Path, help=f"write {MARKS} here, and a page for each student"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each student")
    add_level_settings(parser)


def run(args: argparse.Namespace) -> int:
    if bool(args.programs) == args.sample:
        raise LevelError("give either a PROGRAM to mark, or --sample to print a sample input")
    flags = {key: value for key in _KEYS if (value := getattr(args, key)) is not None}
    assignment = read_assignment(args.assignment, flags)
    exam = list(_own_exam(args, assignment)) if args.levels else _usual_exam(args, assignment)
    if args.sample:
        _print_sample(sample_for(exam, assignment), assignment, args.json)
        return DONE
    if args.output and args.output.is_file():
        raise LevelError("this is a file; -o takes a folder", source=str(args.output))

    with _stopping_tidily() as finishing, _scratch_folder() as scratch:
        known = names_marked(args.output) if args.output else set()
        students, passed_over = find_students(
            args.programs, scratch, args.output, assignment.encoding, note, known
        )
        if not args.unconfined and (reason := why_unconfined(scratch)):
            note(f"Nothing was run, since programs cannot be confined on this computer: {reason}.")
            note("Use Linux (on Windows, through WSL), or add --unconfined if you trust every program.")
            return BAD_INPUT
        if args.output:  # now, so that a bad name does not waste the marking
            args.output.mkdir(parents=True, exist_ok=True)
        levels = [Path(name) for name in args.levels or ()]
        private = [*args.programs, *levels, *filter(None, [args.output])]
        readying = Readying(assignment, scratch, None if args.unconfined else private)
        marking = Marking(students, exam, readying, with_unseen=not args.levels)
        status, spreadsheet = INTERRUPTED, None
        with suppress(KeyboardInterrupt), progress_bar("Marking") as progress:
            marking.run(scratch, progress)
            status = DONE
        finishing.set()
        marks, is_finished = marking.marks, marking.finished == len(students)
        try:
            if args.output and marking.finished:
                reports = Reports(args.output, exam, assignment, levels, note)
                spreadsheet = reports.write(marks, passed_over, is_finished)
        finally:  # marks.csv may be locked by a spreadsheet, and the marks are still wanted
            _print(marks, assignment, args.json)
    for name in passed_over:
        note(f"{name}: note: passed over (no program in it)")
    _sum_up(marks, marking.finished, spreadsheet)
    if any(mark.obstacle for mark in marks):
        return status or BAD_INPUT
    return status or (FAILED if any(mark.fault for mark in marks) else DONE)


@contextmanager
def _scratch_folder() -> Iterator[Path]:
    folder = TemporaryDirectory(prefix="mousegame-", ignore_cleanup_errors=True)
    try:
        yield Path(folder.name).resolve()
    finally:
        with suppress(RecursionError):  # a program may have nested its folders thousands deep
            folder.cleanup()


@contextmanager
def _stopping_tidily() -> Iterator[threading.Event]:
    """Being told to end, or losing the terminal, acts as Ctrl+C does.

    Once that has happened, or the event is set, more signals do nothing: the tidying up must finish.
    """
    finishing = threading.Event()

    def stop(*_: object) -> None:
        if not finishing.is_set():
            finishing.set()
            raise KeyboardInterrupt

    is_allowed = threading.current_thread() is threading.main_thread()
    numbers = [getattr(signal, name) for name in _STOP_SIGNALS if is_allowed and hasattr(signal, name)]
    heeded = [number for number in numbers if signal.getsignal(number) != signal.SIG_IGN]  # not under nohup
    before = {number: signal.signal(number, stop) for number in heeded}
    try:
        yield finishing
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


def _usual_exam(args: argparse.Namespace, assignment: Assignment) -> list[Question]:
    if extra := sorted(level_flags(args).keys() - set(_KEYS)):
        raise LevelError(f"--{extra[0]} is for your own mazes; name them with --levels")
    with blaming(str(args.assignment)):
        return exam_for(assignment)


def _own_exam(args: argparse.Namespace, assignment: Assignment) -> Iterator[Question]:
    for name in args.levels:
        if names_pack(name):
            for member in open_pack(find_level(name)).members:
                yield _question(member.source, member.read(level_flags(args)).level, assignment)
        else:
            yield _question(name, read_level(name, args).level, assignment)


def _question(source: str, level: Level, assignment: Assignment) -> Question:
    if len(level.cheeses) > 1:
        note(f"{source}: note: the input holds one cheese, so only {level.label(level.cheeses[0])} is kept")
    origin = level.origin if assignment.origin is None else assignment.origin
    plain = replace(fitted(level, assignment), order=assignment.order or level.order, origin=origin)
    if reason := why_unsuitable(plain, assignment):
        raise LevelError(
            f"the assignment cannot use this maze: {reason}; change it or leave it out", source=source
        )
    return Question(level.name or Path(source).name, plain)


def _print_sample(level: Level, assignment: Assignment, as_json: bool) -> None:
    given, answer = assignment.input_text(level), right_answer(assignment, level)
    stdin = {} if assignment.stdin is None else {"stdin": assignment.stdin_text(level)}
    if as_json:
        print(json.dumps({"input": given, **stdin, "answer": answer}))
    else:
        given += f"\nStandard input:\n{stdin['stdin']}" if assignment.stdin else ""
        deliver(f"{task(assignment)}\n\nInput ({assignment.file}):\n{given}\nA right answer:\n{answer}", None)


def _print(marks: list[Mark], assignment: Assignment, as_json: bool) -> None:
    width = min(40, max(len(mark.name) for mark in marks))
    for mark in marks:
        if as_json:
            maze = mark.smallest_failure and assignment.input_text(mark.smallest_failure.level)
            row = {"file": mark.name, "passed": mark.passed, "total": mark.total}
            print(json.dumps(row | {"fault": mark.fault, "maze": maze}))
        else:
            score = f"{'-' if mark.passed is None else mark.passed}/{mark.total}"
            show(f"{mark.name:{width}}  {score:>5}  {mark.fault or ''}".rstrip())


def _sum_up(marks: list[Mark], finished: int, spreadsheet: Path | None) -> None:
    for mark in marks:
        for words in mark.about_files:
            note(f"{mark.name}: note: {words}")
        if mark.encoding_note:
            note(f"{mark.name}: note: {mark.encoding_note}")
    for obstacle in dict.fromkeys(mark.obstacle for mark in marks if mark.obstacle):
        note(f"Not marked ({sum(mark.obstacle == obstacle for mark in marks)}): {obstacle}")
    if finished < len(marks):
        note(f"Interrupted, with {finished} of {len(marks)} programs marked.")
    if spreadsheet and spreadsheet.name == MARKS:
        note(f"The marks are in {spreadsheet}, and each student's page is beside it.")
    elif spreadsheet:
        note(f"The earlier {MARKS} and its pages are kept. The marks so far are in {spreadsheet}.")
    elif any(mark.findings for mark in marks):
        note("Add -o FOLDER for a page that shows each student the maze.")
