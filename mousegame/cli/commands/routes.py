"""`mousegame routes`: list the first routes, and count them all."""

import argparse
import sys

from mousegame.cli.levels import add_level, read_level
from mousegame.cli.status import DONE, FAILED
from mousegame.cli.terminal import note, progress_bar, show, show_drawing
from mousegame.maze import Level
from mousegame.search.all_routes import routes
from mousegame.search.counting import OutOfReach, count_routes
from mousegame.search.route_text import NO_ROUTE, draw_route, route_as_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument(
        "--limit", metavar="N", type=_limit, default=20, help="how many to list (default: 20)"
    )
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--count", action="store_true", help="give only the number of routes")
    shape.add_argument("--json", action="store_true", help="list one route a line, with no total")


def _limit(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("give a whole number, 0 or more")
    return int(text)


def run(args: argparse.Namespace) -> int:
    level = read_level(args.level, args).level
    sys.set_int_max_str_digits(0)  # a count may have more digits than Python prints unasked
    if args.count:
        total = _count(level)
        show(str(total))
        return _status(total > 0)

    listed, has_more = _list(level, args.limit, args.json)
    if args.json:
        if has_more:
            note(f"There are more routes than these {listed:,}: see --limit and --count")
    else:
        sys.stdout.flush()  # the drawings should not wait for a long count
        try:
            show(f"Total: {_count(level) if has_more else listed}")
        except OutOfReach as error:
            show(f"Total: more than {listed}")
            note(str(error))
    return _status(listed > 0 or has_more)


def _list(level: Level, limit: int, as_json: bool) -> tuple[int, bool]:
    """How many routes were listed, and whether there are more."""
    listed = 0
    for route in routes(level):
        if listed == limit:
            return listed, True
        listed += 1
        if as_json:
            print(route_as_json(level, route))
        else:
            show_drawing(f"Route {listed}, length {len(route) - 1}\n{draw_route(level, route)}\n")
    return listed, False


def _count(level: Level) -> int:
    with progress_bar("Counting") as progress:
        return count_routes(level, progress)


def _status(found: bool) -> int:
    if not found:
        note(NO_ROUTE)
    return DONE if found else FAILED
