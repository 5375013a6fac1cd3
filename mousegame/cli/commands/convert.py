"""`mousegame convert`: the same level in another form."""

import argparse

from mousegame.cli.levels import add_level, add_level_output, deliver_level, read_level, refuse_to_replace
from mousegame.cli.status import DONE
from mousegame.formats import WRITERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument("--to", choices=WRITERS, required=True, help="the form to write")
    add_level_output(parser)


def run(args: argparse.Namespace) -> int:
    refuse_to_replace(args.level, args.output)  # its comments would be lost
    deliver_level(read_level(args.level, args).level, args)
    return DONE
