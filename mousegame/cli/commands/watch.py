"""`mousegame watch`: searches, or a route file, played in the window."""

import argparse
import math
from pathlib import Path

from mousegame.cli.levels import add_level
from mousegame.cli.window import launch, read_for_window
from mousegame.formats.route_file import read_route
from mousegame.lessons.demonstration import MOST_SIDE_BY_SIDE
from mousegame.maze import LevelError
from mousegame.search import SOLVERS, solve
from mousegame.ui.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, stdin=False)
    parser.add_argument(
        "--solver",
        metavar="S",
        action="append",
        default=[],
        help=f"{', '.join(SOLVERS)} or your own .py file; repeat for up to {MOST_SIDE_BY_SIDE}",
    )
    parser.add_argument("--speed", metavar="MOVES_PER_S", type=_speed, help="how fast the search plays")
    parser.add_argument(
        "--route", metavar="FILE", type=Path, help="walk an output.txt, up to its first fault"
    )


def _speed(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give a number above 0, as in 2.5")


def run(args: argparse.Namespace) -> int:
    if len(args.solver) + bool(args.route) > MOST_SIDE_BY_SIDE:
        raise LevelError(f"at most {MOST_SIDE_BY_SIDE} solvers fit side by side, and --route counts as one")
    reading = read_for_window(args)
    route = read_route(args.route) if args.route else None
    # The user's own code runs now, while Ctrl-C can still end it.
    solvers = tuple(
        name.lower() if name.lower() in SOLVERS else solve(reading.level, name) for name in args.solver
    )
    return launch(Request("watch", reading=reading, solvers=solvers, speed=args.speed, route=route), args)
