"""`mousegame verify`: judge another program's output.txt."""

import argparse
from pathlib import Path

from mousegame.cli.levels import STDIN, STDIN_NAME, add_level, read_level, read_stdin
from mousegame.cli.status import DONE, FAILED
from mousegame.cli.terminal import show
from mousegame.formats.files import blaming, read_file
from mousegame.formats.route_file import parse_route
from mousegame.maze import LevelError
from mousegame.search.verify import verify


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument(
        "file", metavar="FILE", help="the route, one 'row col' a line; - reads standard input"
    )


def run(args: argparse.Namespace) -> int:
    if args.level == args.file == STDIN:
        raise LevelError("only one of LEVEL and FILE can be standard input")
    level = read_level(args.level, args).level
    source = STDIN_NAME if args.file == STDIN else args.file
    with blaming(source):
        route = parse_route(read_stdin() if args.file == STDIN else read_file(Path(args.file)))
    verdict = verify(level, route)
    place = source if verdict.line is None else f"{source}:{verdict.line}"
    show(f"{place}: {verdict.sentences[0]}")
    for sentence in verdict.sentences[1:]:
        show(sentence)
    return DONE if verdict.ok else FAILED
