"""`mousegame [LEVEL]`: the menu, or a level's card."""

import argparse

from mousegame.cli.levels import add_level
from mousegame.cli.window import launch, read_unless_pack
from mousegame.ui.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, nargs="?", stdin=False, packs=True)


def run(args: argparse.Namespace) -> int:
    request = Request("menu") if args.level is None else Request("card", reading=read_unless_pack(args))
    return launch(request, args)
