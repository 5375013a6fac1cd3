"""--solver, the --timeout that goes with it, and the ends that an mms mouse expects."""

import argparse
import math
from collections.abc import Iterable
from dataclasses import replace

from mousegame.cli.terminal import note
from mousegame.formats import Reading
from mousegame.formats.forms import thin_walls
from mousegame.guests.solvers import is_mms
from mousegame.search import built_in_names


def add_solver(parser: argparse.ArgumentParser, repeated: bool = False, default: str | None = None) -> None:
    about = f"{', '.join(built_in_names())}, your own .py file, or mms:COMMAND for a mouse in any language"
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
        help="how long your own solver may take (default: 10, and more for a whole run or a huge maze)",
    )


def with_mms_ends(reading: Reading, solvers: Iterable[str | None], args: argparse.Namespace) -> Reading:
    """mms's maps mark no ends, and its mice count on the bottom left and the centre. So they get those.

    They are also put in `args`, as if typed, so that a window keeps them when it reads the file again.
    """
    is_mms_map = reading.unmarked and reading.form == thin_walls.FORM.name
    if not (is_mms_map and any(is_mms(solver or "") for solver in solvers)):
        return reading
    from mousegame.guests.mms.cells import is_lattice, usual_ends

    level = reading.level
    if not is_lattice(level):
        return reading
    start, goals = usual_ends(level)
    if "mouse" in reading.unmarked:
        level, args.mouse = replace(level, mouse=start), level.label(start).replace(" ", ",")
        note(f"note: an mms mouse starts at the bottom left instead, at {level.label(start)}")
    if "cheese" in reading.unmarked:
        level = replace(level, cheeses=tuple(goals))
        args.cheese = [level.label(goal).replace(" ", ",") for goal in goals]
        note("note: for an mms mouse the cheese is in the centre instead")
    return replace(reading, level=level)


def positive_number(text: str) -> float:
    try:
        if 0 < float(text) < math.inf:
            return float(text)
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("give a number above 0, as in 2.5")
