"""`mousegame export`: a picture, a printable sheet or an animation."""

import argparse
from pathlib import Path

from mousegame.cli.levels import (
    STDIN,
    add_level,
    find_level,
    needs_no_file,
    read_level,
    read_named,
    refuse_to_replace,
)
from mousegame.cli.status import DONE, FAILED
from mousegame.cli.terminal import file_to_write, note, progress_bar
from mousegame.cli.window import require_pygame_ce
from mousegame.formats.files import write_atomically
from mousegame.kinds import searches_among
from mousegame.library.campaign import world_of
from mousegame.library.playable import world_for
from mousegame.maze import LevelError
from mousegame.printing import write_sheet
from mousegame.printing.handouts import handout
from mousegame.search.route_text import NO_ROUTE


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
    parser.add_argument(
        "--solution", action="store_true", help="add the answer: the route, or a puzzle's crates and crumbs"
    )
    parser.add_argument(
        "--worksheet",
        action="store_true",
        help="add a table in which to trace the stack (.svg only); with --solution, its answer key",
    )


def _picture_file(name: str) -> Path:
    if Path(name).suffix.lower() not in (".png", ".svg", ".gif"):
        raise argparse.ArgumentTypeError("the name must end in .png, .svg or .gif")
    return file_to_write(name)


def _usual_world(args: argparse.Namespace) -> str:
    if needs_no_file(args.level) and (round := read_named(args.level, args).round):
        return round.world
    return world_of(None if args.level == STDIN else find_level(args.level))


def run(args: argparse.Namespace) -> int:
    kind = args.output.suffix.lower()
    if args.worksheet and kind != ".svg":
        raise LevelError("a worksheet is a sheet to print; end its name in .svg", source=str(args.output))
    level = read_level(args.level, args).level
    refuse_to_replace(args.level, args.output)
    with progress_bar("Solving") as progress:
        shown = handout(level, args.solution, args.worksheet, progress)
    route = shown.route
    if kind == ".svg":
        data = write_sheet(shown)
    else:
        require_pygame_ce()
        from mousegame.ui.export import write_gif, write_png

        world = world_for(level, _usual_world(args))
        if kind == ".gif":
            searches = searches_among(level, shown.things)
            route = searches[0].route
            with progress_bar("Drawing") as progress:
                data = write_gif(shown, searches, world, progress)
        else:
            data = write_png(shown, world)
    write_atomically(args.output, data)
    if route is not None and not len(route):
        note(NO_ROUTE)
        return FAILED
    return DONE
