"""`mousegame solve`: input.txt to output.txt."""

import argparse
from pathlib import Path

from mousegame.cli.levels import add_level, read_level, refuse_to_replace
from mousegame.cli.solvers import add_solver, with_mms_ends
from mousegame.cli.status import DONE, FAILED
from mousegame.cli.terminal import add_output, deliver, is_file, note, show_drawing
from mousegame.guests.solvers import attempt, solver_words
from mousegame.search import Search
from mousegame.search.route_text import NO_ROUTE, draw_route, route_as_json, write_route

CLASSIC_INPUT, CLASSIC_OUTPUT = "input.txt", Path("output.txt")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    classic = "With no LEVEL, read input.txt and, unless it is to draw or give JSON, write output.txt."
    parser.description = f"{parser.description} {classic}"
    add_level(parser, nargs="?")
    add_output(parser)
    add_solver(parser, default="dfs")
    parser.add_argument(
        "--whole", action="store_true", help="let an mms mouse return and make its speed run, and score it"
    )
    shape = parser.add_mutually_exclusive_group()
    shape.add_argument("--draw", action="store_true", help="draw the maze with the route in it")
    shape.add_argument("--json", action="store_true", help="give the route and the search's figures")


def run(args: argparse.Namespace) -> int:
    name = CLASSIC_INPUT if args.level is None else args.level
    level = with_mms_ends(read_level(name, args), [args.solver], args).level
    is_classic = args.level is None and args.output is None and not (args.draw or args.json)
    for source in (name, *solver_words(args.solver)):
        refuse_to_replace(source, CLASSIC_OUTPUT if is_classic else args.output)
    search = attempt(level, args.solver, args.timeout, whole=args.whole)
    for line in search.markings.log if search.markings else ():
        note(line)
    if search.fault and not search.found:
        raise search.fault.error()

    if is_classic:
        deliver(write_route(level, search.route), CLASSIC_OUTPUT)
    elif args.json:
        deliver(_as_json(search), args.output)
    elif args.draw:
        drawing = draw_route(level, search.route) if search.found else ""
        if is_file(args.output):
            deliver(drawing, args.output)
        else:
            show_drawing(drawing)
    else:
        deliver(write_route(level, search.route), args.output)

    if args.whole:
        _report_runs(search)
    if search.gave_up:
        note(f"The mouse gave up at move {search.moves:,}. There may still be a route: try --solver dfs")
    elif not search.found:
        note(NO_ROUTE)
    elif is_classic:
        note(f"{CLASSIC_OUTPUT}: a route of length {search.length}")
    return DONE if search.found else FAILED


def _report_runs(search: Search) -> None:
    if not search.whole:
        note("note: only an mms mouse goes on past the cheese, so --whole changes nothing here")
        return
    for number, run in enumerate(search.whole.runs, start=1):
        best = " (the best)" if run is search.whole.best else ""
        note(
            f"Run {number}: distance {run.distance:,}, turns {run.turns:,}, "
            f"effective distance {run.effective_distance:.10g}{best}"
        )
    if search.fault:
        note(str(search.fault.error()))
    elif search.whole.stopped_because:
        note(search.whole.stopped_because)
    note(f"Score: {search.whole.statistics['score']:.10g}")


def _as_json(search: Search) -> str:
    import json  # plain `solve` starts sooner without it

    figures = {name: getattr(search, name) for name in ("length", "moves", "backtracks", "visited")}
    if search.level.has_mud:
        figures["cost"] = search.cost
    if search.gave_up:
        figures["gave_up"] = True
    if search.whole:
        figures["stats"] = search.whole.statistics
        if cause := search.fault.cause if search.fault else search.whole.stopped_because:
            figures["cut_short"] = cause
    route = route_as_json(search.level, search.route)
    return f'{{"found": {json.dumps(search.found)}, "route": {route}, {json.dumps(figures)[1:]}\n'
