"""`mousegame watch`: searches, a route or a trace, played in the window."""

import argparse
from pathlib import Path

from mousegame.cli.levels import add_level
from mousegame.cli.solvers import add_solver, positive_number, with_mms_ends
from mousegame.cli.terminal import note
from mousegame.cli.window import launch, read_for_window
from mousegame.guests.solvers import attempt
from mousegame.lessons.demonstration import MOST_SIDE_BY_SIDE
from mousegame.lessons.tracing import TraceFile
from mousegame.maze import Level, LevelError
from mousegame.search import SOLVERS, Search, rival_for
from mousegame.ui.request import Request
from mousegame.verify.route_file import read_route
from mousegame.verify.trace_file import read_trace


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, stdin=False)
    add_solver(parser, repeated=True)
    parser.add_argument(
        "--speed", metavar="MOVES_PER_S", type=positive_number, help="how fast the search plays"
    )
    files = parser.add_mutually_exclusive_group()
    files.add_argument(
        "--trace", metavar="FILE", type=Path,
        help="play a program's push and pop lines beside the right search, up to the first wrong one",
    )  # fmt: skip
    files.add_argument("--route", metavar="FILE", type=Path, help="walk an output.txt, up to its first fault")


def run(args: argparse.Namespace) -> int:
    if len(args.solver) + bool(args.route) + 2 * bool(args.trace) > MOST_SIDE_BY_SIDE:
        raise LevelError(
            f"at most {MOST_SIDE_BY_SIDE} solvers fit side by side; --route counts as one, and --trace as two"
        )
    reading = read_for_window(args)
    reading = reading and with_mms_ends(reading, args.solver, args)
    route = read_route(args.route) if args.route else None
    trace = TraceFile(read_trace(args.trace)) if args.trace else None
    solvers = tuple(
        _run_if_own(name, reading.level, args.timeout) if reading else name for name in args.solver
    )
    request = Request(
        "watch",
        reading=reading,
        solvers=solvers,
        speed=args.speed,
        route=route,
        trace=trace,
        timeout=args.timeout,
    )
    return launch(request, args)


def _run_if_own(solver: str, level: Level, timeout: float | None) -> str | Search:
    """Before the window opens, so that a mistyped name is an error of the command."""
    if rival := rival_for(solver):
        return rival.solver
    if solver.lower() in SOLVERS:
        return solver.lower()
    search = attempt(level, solver, timeout, whole=True)
    if search.fault:
        note(str(search.fault.error()))
    return search
