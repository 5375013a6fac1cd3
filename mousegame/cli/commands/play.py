"""`mousegame play`: the race."""

import argparse

from mousegame.cli.levels import add_level
from mousegame.cli.window import launch, read_unless_pack
from mousegame.ui.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, stdin=False, packs=True)
    parser.add_argument("--difficulty", choices=["easy", "normal", "hard"], help="default: your setting")
    parser.add_argument("--no-clock", action="store_true", help="time passes only while you move")


def run(args: argparse.Namespace) -> int:
    reading = read_unless_pack(args)
    return launch(Request("play", reading=reading, difficulty=args.difficulty, no_clock=args.no_clock), args)
