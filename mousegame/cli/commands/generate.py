"""`mousegame generate`: a new level."""

import argparse
import re

from mousegame.cli.status import DONE
from mousegame.cli.terminal import add_output, deliver, note
from mousegame.formats import WRITERS, write
from mousegame.formats.cleanup import narrow
from mousegame.generators import GENERATORS, generate, new_seed


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size", metavar="ROWSxCOLS", type=_size, required=True, help="from 5x5 to 2048x2048"
    )
    parser.add_argument("--algorithm", choices=GENERATORS, default="backtracker", help="default: backtracker")
    parser.add_argument(
        "--loops", metavar="FRACTION", type=float, default=0.0, help="from 0 to 1: how many loops to open"
    )
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same level")
    parser.add_argument("--to", choices=WRITERS, default="coordinates", help="default: coordinates")
    add_output(parser)


def _size(text: str) -> tuple[int, int]:
    if size := re.fullmatch(r"\s*(\d{1,99})\s*[xX×*,]\s*(\d{1,99})\s*", narrow(text)):
        return int(size[1]), int(size[2])
    raise argparse.ArgumentTypeError("give rows and columns, as in 21x31")


def run(args: argparse.Namespace) -> int:
    seed = new_seed() if args.seed is None else args.seed
    rows, cols = args.size
    level = generate(rows, cols, algorithm=args.algorithm, seed=seed, loops=args.loops)
    if args.seed is None:
        note(f"seed: {seed}")
    deliver(write(level, args.to), args.output)
    return DONE
