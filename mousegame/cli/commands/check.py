"""`mousegame check`: the author's report on one level, many, or a pack."""

import argparse
import json
import sys
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from mousegame.cli.levels import add_level, level_flags, names_pack, read_quietly, shown_name
from mousegame.cli.status import BAD_INPUT, DONE, FAILED
from mousegame.cli.terminal import note, progress_bar, show
from mousegame.formats import Reading
from mousegame.kinds import kind_of, report
from mousegame.library.packs import open_pack
from mousegame.maze import LevelError
from mousegame.progress import no_progress

_UNKNOWN = dict.fromkeys(["solvable", "shortest", "moves", "dead_ends", "best_seconds", "rival_seconds"])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, nargs="+", packs=True)
    parser.add_argument("--json", action="store_true", help="one object a line, one line a level")


def run(args: argparse.Namespace) -> int:
    return max(
        _check_pack(name, args) if names_pack(name) else _check_level(name, args) for name in args.level
    )


def _check_level(name: str, args: argparse.Namespace) -> int:
    return _check(name, partial(read_quietly, name, args), args)


def _check_pack(name: str, args: argparse.Namespace) -> int:
    try:
        members = open_pack(Path(name)).members
    except LevelError as error:
        return _refuse(name, error, args)
    return max(_check(member.source, partial(member.read, level_flags(args)), args) for member in members)


def _refuse(name: str, error: LevelError, args: argparse.Namespace) -> int:
    sys.stdout.flush()  # keep reports and errors in order when both go to one log
    note(str(error))
    if args.json:
        show(json.dumps({"file": name, "error": str(error), "line": error.line} | _UNKNOWN))
    return BAD_INPUT


def _check(name: str, read: Callable[[], Reading], args: argparse.Namespace) -> int:
    try:
        reading = read()
    except LevelError as error:
        return _refuse(name, error, args)
    slow_work = kind_of(reading.level).report.slow_work
    with progress_bar(slow_work) if slow_work else nullcontext(no_progress) as progress:
        findings = report(reading.level, progress=progress)
    figures, lines = findings.as_json(), findings.lines()
    if args.json:
        show(json.dumps({"file": name, **figures, "notes": reading.notes}))
    else:
        show(f"{shown_name(name)}: {reading.level.rows}×{reading.level.cols}, read as {reading.form}")
        for line in [*(f"note: {assumption}" for assumption in reading.notes), *lines]:
            show(f"  {line}")
    return DONE if figures["solvable"] else FAILED
