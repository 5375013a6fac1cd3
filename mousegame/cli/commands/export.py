"""`mousegame export`: a picture, a printable sheet or an animation."""

import argparse
from pathlib import Path

from mousegame.cli.levels import STDIN, add_level, find_level, read_level, refuse_to_replace
from mousegame.cli.status import DONE, FAILED
from mousegame.cli.terminal import note, progress_bar
from mousegame.cli.window import require_pygame_ce
from mousegame.formats.files import write_atomically
from mousegame.formats.route_file import NO_ROUTE
from mousegame.formats.sheet import write_sheet
from mousegame.library.campaign import world_of
from mousegame.search import solve


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser)
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE",
        type=_picture_file,
        required=True,
        help=".png for the game's art, .svg for a sheet to print, .gif for the search",
    )
    parser.add_argument("--solution", action="store_true", help="draw the route too")


def _picture_file(name: str) -> Path:
    if Path(name).suffix.lower() not in (".png", ".svg", ".gif"):
        raise argparse.ArgumentTypeError("the name must end in .png, .svg or .gif")
    return Path(name)


def run(args: argparse.Namespace) -> int:
    level = read_level(args.level, args).level
    refuse_to_replace(args.level, args.output)
    kind = args.output.suffix.lower()
    search = solve(level) if args.solution or kind == ".gif" else None
    route = search.route if search and search.found else None
    if kind == ".svg":
        data = write_sheet(level, route)
    else:
        require_pygame_ce()
        from mousegame.ui.export import write_gif, write_png

        world = world_of(None if args.level == STDIN else find_level(args.level))
        if search and kind == ".gif":
            with progress_bar("Drawing") as progress:
                data = write_gif(search, world, progress)
        else:
            data = write_png(level, route, world)
    write_atomically(args.output, data)
    if search and not search.found:
        note(NO_ROUTE)
        return FAILED
    return DONE
