"""`mousegame generate`: a new level."""

import argparse
import re

from mousegame.cli.levels import add_level_output, deliver_level
from mousegame.cli.status import DONE
from mousegame.cli.terminal import note, progress_bar
from mousegame.formats import WRITERS
from mousegame.formats.cleanup import narrow
from mousegame.generators import GENERATORS, generate, new_seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size", metavar="ROWSxCOLS", type=_size, required=True, help="from 5x5 to 2048x2048"
    )
    parser.add_argument(
        "--algorithm", choices=GENERATORS, help="default: backtracker, or kruskal with --crates"
    )
    parser.add_argument("--loops", metavar="FRACTION", type=float, help="from 0 to 1: how many loops to open")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same level")
    parser.add_argument("--crates", metavar="N", type=int, help="make a puzzle with 1 to 5 crates")
    parser.add_argument("--to", choices=WRITERS, default="coordinates", help="default: coordinates")
    add_level_output(parser)


def _size(text: str) -> tuple[int, int]:
    if size := re.fullmatch(r"\s*(\d{1,99})\s*[xX×*,]\s*(\d{1,99})\s*", narrow(text)):
        return int(size[1]), int(size[2])
    raise argparse.ArgumentTypeError("give rows and columns, as in 21x31")


def run(args: argparse.Namespace) -> int:
    seed = new_seed() if args.seed is None else args.seed
    rows, cols = args.size
    if args.crates is None:
        level = generate(rows, cols, args.algorithm or "backtracker", seed=seed, loops=args.loops or 0.0)
    else:
        from mousegame.puzzle.making import generate_puzzle  # a plain maze starts sooner without it

        with progress_bar("Making a puzzle") as progress:
            level = generate_puzzle(rows, cols, args.crates, args.algorithm, seed, args.loops, progress)
    if args.seed is None:
        note(f"seed: {seed}")
    deliver_level(level, args)
    return DONE
