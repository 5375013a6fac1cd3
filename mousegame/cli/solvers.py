"""--solver, and the --timeout that goes wherever it does."""

import argparse
import math

from mousegame.search import SOLVERS


def add_solver(parser: argparse.ArgumentParser, repeated: bool = False, default: str | None = None) -> None:
    about = f"{', '.join(SOLVERS)}, your own .py file, or mms:COMMAND for a mouse in any language"
    if repeated:
        about += "; repeat to compare them"
        parser.add_argument("--solver", metavar="S", action="append", default=[], help=about)
    else:
        about += f" (default: {default})" if default else ""
        parser.add_argument("--solver", metavar="S", default=default, help=about)
    parser.add_argument(
        "--timeout",
        metavar="SECONDS",
        type=positive_number,
        help="how long your own solver may take (default: 10, and more on a very large maze)",
    )


def positive_number(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give a number above 0, as in 2.5")
