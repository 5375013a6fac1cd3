"""`mousegame generate`: a new level."""

import argparse
import re

from mousegame.cli.levels import add_level_output, deliver_level
from mousegame.cli.status import DONE
from mousegame.cli.terminal import note, progress_bar
from mousegame.formats import WRITERS
from mousegame.formats.cleanup import narrow
from mousegame.formats.settings import Setting, Settings
from mousegame.generators import GENERATORS, generate, new_seed
from mousegame.maze import Level, LevelError
from mousegame.maze.rivals import CAST


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--size", metavar="ROWSxCOLS", type=_size, required=True, help="from 5x5 to 2048x2048"
    )
    parser.add_argument(
        "--algorithm", choices=GENERATORS, help="default: backtracker, or kruskal with --crates"
    )
    parser.add_argument("--loops", metavar="FRACTION", type=float, help="from 0 to 1: how many loops to open")
    parser.add_argument("--seed", metavar="N", type=int, help="the same seed gives the same level")
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--crates", metavar="N", type=int, help="make a puzzle with 1 to 5 crates")
    kind.add_argument(
        "--carry", metavar=("N", "crumbs"), nargs="+",
        help="make an ambush that needs 1 to 3 crates, or crumbs, as in --carry 2 crumbs",
    )  # fmt: skip
    parser.add_argument(
        "--rival", metavar="R",
        help=f"{', '.join(CAST)} or a list of cards; with --crates or --carry, also a pair such as dfs+nose",
    )  # fmt: skip
    parser.add_argument("--to", choices=WRITERS, default="coordinates", help="default: coordinates")
    add_level_output(parser)


def _size(text: str) -> tuple[int, int]:
    if size := re.fullmatch(r"\s*(\d{1,99})\s*[xX×*,]\s*(\d{1,99})\s*", narrow(text)):
        return int(size[1]), int(size[2])
    raise argparse.ArgumentTypeError("give rows and columns, as in 21x31")


def run(args: argparse.Namespace) -> int:
    seed = new_seed() if args.seed is None else args.seed
    level = _make(args, seed)
    if args.seed is None:
        note(f"seed: {seed}")
    deliver_level(level, args)
    return DONE


def _make(args: argparse.Namespace, seed: int) -> Level:
    """The makers are imported here, since a plain maze starts sooner without them."""
    rows, cols = args.size
    flags = {"carry": args.carry and " ".join(args.carry), "rival": args.rival}
    asked = Settings(
        {key: Setting(key, narrow(text).strip()) for key, text in flags.items() if text is not None}
    )
    if args.carry:
        from mousegame.race.ambush_making import Recipe, generate_ambush

        given = {key: value for key in ("algorithm", "loops") if (value := getattr(args, key)) is not None}
        recipe = Recipe(rows, cols, asked.carry, asked.carried, asked.rival, **given)
        with progress_bar("Making an ambush") as progress:
            return generate_ambush(recipe, seed, progress)
    if args.crates is not None:
        from mousegame.puzzle.making import generate_puzzle

        with progress_bar("Making a puzzle") as progress:
            return generate_puzzle(
                rows, cols, args.crates, args.algorithm, seed, args.loops, progress, asked.rival
            )
    if len(asked.rival) > 1:
        raise LevelError("a pair of rivals needs a puzzle or an ambush; add --crates or --carry")
    return generate(rows, cols, args.algorithm or "backtracker", seed, args.loops or 0.0, rivals=asked.rival)
