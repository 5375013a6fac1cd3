"""`mousegame edit`: the editor, on a level or on a file that is yet to be made."""

import argparse

from mousegame.cli.levels import STDIN, add_level, find_level, needs_no_file
from mousegame.cli.window import launch, read_for_window
from mousegame.ui.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, nargs="?", stdin=False)


def run(args: argparse.Namespace) -> int:
    name = args.level
    is_new = name is None or not (name == STDIN or needs_no_file(name) or find_level(name).exists())
    return launch(Request("edit", reading=None if is_new else read_for_window(args)), args)
