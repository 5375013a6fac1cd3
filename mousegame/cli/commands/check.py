"""`mousegame check`: the author's report on one level or many."""

import argparse
import json
import sys

from mousegame.cli.levels import add_level, read_quietly
from mousegame.cli.status import BAD_INPUT, DONE, FAILED
from mousegame.cli.terminal import note, show
from mousegame.maze import LevelError
from mousegame.race.report import report

_UNKNOWN = dict.fromkeys(["solvable", "shortest", "moves", "dead_ends", "best_seconds", "rival_seconds"])


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, nargs="+")
    parser.add_argument("--json", action="store_true", help="one object a line, one line a level")


def run(args: argparse.Namespace) -> int:
    return max(_check(name, args) for name in args.level)


def _check(name: str, args: argparse.Namespace) -> int:
    sys.stdout.flush()  # keep reports and errors in order when both go to one log
    try:
        reading = read_quietly(name, args)
    except LevelError as error:
        note(str(error))
        if args.json:
            show(json.dumps({"file": name, "error": str(error), "line": error.line} | _UNKNOWN))
        return BAD_INPUT
    findings = report(reading.level)
    figures = findings.as_json()
    if args.json:
        show(json.dumps({"file": name, **figures, "notes": reading.notes}))
    else:
        show(f"{name}: {reading.level.rows}×{reading.level.cols}, read as {reading.form}")
        for line in [*(f"note: {assumption}" for assumption in reading.notes), *findings.lines()]:
            show(f"  {line}")
    return DONE if figures["solvable"] else FAILED
