"""`mousegame grade`: build students' programs, run them on an exam of mazes, and mark them."""

import argparse
import json
from collections.abc import Iterator
from pathlib import Path

from mousegame.cli.commands.verify import add_expect
from mousegame.cli.levels import add_level_settings, find_level, level_flags, names_pack, read_level
from mousegame.cli.solvers import positive_number
from mousegame.cli.status import BAD_INPUT, DONE, FAILED, INTERRUPTED
from mousegame.cli.terminal import note, progress_bar, show
from mousegame.grading.exam import Question, designed_exam, input_text
from mousegame.grading.marking import Mark, Marking
from mousegame.grading.reports import MARKS, write_reports
from mousegame.grading.submissions import find_programs
from mousegame.library.packs import open_pack
from mousegame.maze import DEFAULT_ORDER, Level, LevelError, check_order
from mousegame.phrases import excerpt

_SECONDS = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "programs", metavar="PROGRAM", nargs="+", type=Path,
        help="a .c, .cpp, .java or .py file, an executable, or a folder with a file or a folder for each "
        "student. This is no sandbox: they run with your rights",
    )  # fmt: skip
    add_expect(parser)
    parser.add_argument(
        "--levels",
        metavar="LEVEL",
        nargs="+",
        action="extend",
        help="your own mazes or packs, in place of the exam",
    )
    parser.add_argument(
        "--timeout",
        metavar="S",
        type=positive_number,
        default=_SECONDS,
        help=f"seconds for one maze (default: {_SECONDS})",
    )
    parser.add_argument(
        "-o", "--output", metavar="FOLDER", type=Path, help=f"write {MARKS} here, and a page for each student"
    )
    parser.add_argument("--json", action="store_true", help="print one line of JSON for each program")
    add_level_settings(parser)


def run(args: argparse.Namespace) -> int:
    exam = list(_own_exam(args)) if args.levels else _designed_exam(args)
    programs = find_programs(args.programs, args.output, note)
    if args.output:  # now, so that a bad name does not waste the marking
        if args.output.is_file():
            raise LevelError("this is a file; -o takes a folder", source=str(args.output))
        args.output.mkdir(parents=True, exist_ok=True)

    marking, status = Marking(programs, exam, args.expect, args.timeout), DONE
    try:
        with progress_bar("Marking") as progress:
            marking.run(progress)
    except KeyboardInterrupt:
        status = INTERRUPTED
    marks = marking.marks
    try:
        if args.output and marks:
            write_reports(args.output, marks, exam, args.expect)
    finally:  # marks.csv may be locked by a spreadsheet, and the marks are still wanted
        _print(marks, args.json)
    _sum_up(marks, len(programs), args.output)
    if any(mark.obstacle for mark in marks):
        return status or BAD_INPUT
    return status or (FAILED if any(mark.fault for mark in marks) else DONE)


def _designed_exam(args: argparse.Namespace) -> list[Question]:
    if extra := sorted(level_flags(args).keys() - {"order", "origin"}):
        raise LevelError(f"--{extra[0]} is for your own mazes; name them with --levels")
    if args.origin not in (None, "0", "1"):
        raise LevelError(f"origin must be 0 or 1, not “{excerpt(args.origin)}”")
    return designed_exam(
        check_order(DEFAULT_ORDER if args.order is None else args.order), int(args.origin or 1)
    )


def _own_exam(args: argparse.Namespace) -> Iterator[Question]:
    for name in args.levels:
        if names_pack(name):
            for member in open_pack(find_level(name)).members:
                yield _question(member.source, member.read(level_flags(args)).level)
        else:
            yield _question(name, read_level(name, args).level)


def _question(source: str, level: Level) -> Question:
    if len(level.cheeses) > 1:
        note(f"{source}: note: input.txt holds one cheese, so only {level.label(level.cheeses[0])} is kept")
    plain = Level(level.walls, level.mouse, level.cheeses[:1], level.order, level.origin)
    return Question(level.name or Path(source).name, plain)


def _print(marks: list[Mark], as_json: bool) -> None:
    width = min(40, max((len(mark.name) for mark in marks), default=0))
    for mark in marks:
        if as_json:
            maze = mark.smallest_failure and input_text(mark.smallest_failure.level)
            print(
                json.dumps(
                    {
                        "file": mark.name,
                        "passed": mark.passed,
                        "total": mark.total,
                        "fault": mark.fault,
                        "maze": maze,
                    }
                )
            )
        else:
            score = f"{'-' if mark.passed is None else mark.passed}/{mark.total}"
            show(f"{mark.name:{width}}  {score:>5}  {mark.fault or ''}".rstrip())


def _sum_up(marks: list[Mark], programs: int, folder: Path | None) -> None:
    for obstacle in dict.fromkeys(mark.obstacle for mark in marks if mark.obstacle):
        note(f"Not marked ({sum(mark.obstacle == obstacle for mark in marks)}): {obstacle}")
    if len(marks) < programs:
        note(f"Interrupted, with {len(marks)} of {programs} programs marked.")
    if folder and marks:
        note(f"The marks are in {folder / MARKS}, and each student's page is beside it.")
    elif any(mark.findings for mark in marks):
        note("Add -o FOLDER for a page that shows each student the maze.")
