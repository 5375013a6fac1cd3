"""`mousegame convert`: the same level in another form."""

import argparse

from mousegame.cli.levels import add_level, read_level
from mousegame.cli.status import DONE
from mousegame.cli.terminal import deliver
from mousegame.formats import WRITERS, write


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument("--to", choices=WRITERS, required=True, help="the form to write")
    parser.add_argument("-o", "--output", metavar="FILE", help="write here, not to standard output")


def run(args: argparse.Namespace) -> int:
    deliver(write(read_level(args.level, args).level, args.to), args.output)
    return DONE
