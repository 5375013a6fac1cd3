"""`mousegame [LEVEL]`: the menu, or a level's card."""

import argparse

from mousegame.cli.levels import add_level
from mousegame.cli.window import launch, read_for_window
from mousegame.ui.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, nargs="?", stdin=False)


def run(args: argparse.Namespace) -> int:
    request = Request("menu") if args.level is None else Request("card", reading=read_for_window(args))
    return launch(request, args)
