"""`mousegame play`: the race."""

import argparse

from mousegame.cli.levels import add_level
from mousegame.cli.solvers import add_solver, with_mms_ends
from mousegame.cli.window import launch, read_unless_pack
from mousegame.kinds import course_of
from mousegame.maze import Level, LevelError
from mousegame.race.guest import Guest
from mousegame.race.lineup import Lineup
from mousegame.race.pacing import DIFFICULTIES
from mousegame.race.race_course import RaceCourse
from mousegame.search import rival_for
from mousegame.ui.request import Request


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_level(parser, stdin=False, packs=True)
    parser.add_argument("--difficulty", choices=DIFFICULTIES, help="default: your setting")
    parser.add_argument("--no-clock", action="store_true", help="time passes only while you move")
    parser.add_argument(
        "--players", type=int, choices=[1, 2], default=1, help="2: WASD against the arrows, or gamepads"
    )
    parser.add_argument("--no-rival", action="store_true", help="two players race only each other")
    add_solver(parser)


def run(args: argparse.Namespace) -> int:
    if args.solver and not args.no_rival and (rival := rival_for(args.solver)):
        args.solver, args.rival = None, str(rival)  # as if the level named it, so it works in every kind
    lineup, reading = _lineup(args), read_unless_pack(args)
    if reading:
        reading = with_mms_ends(reading, [args.solver], args)
        _try_out(lineup, reading.level)
    request = Request(
        "play", reading=reading, difficulty=args.difficulty, no_clock=args.no_clock, lineup=lineup
    )
    return launch(request, args)


def _lineup(args: argparse.Namespace) -> Lineup:
    if args.no_rival and (args.players == 1 or args.solver):
        raise LevelError("--no-rival goes with --players 2, and without --solver")
    if args.no_clock and args.players > 1:
        raise LevelError("--no-clock is for one player")
    guest = None if args.solver is None else Guest(args.solver, args.timeout)
    return Lineup(args.players, not args.no_rival, guest)


def _try_out(lineup: Lineup, level: Level) -> None:
    """Before the window opens, so that a faulty mouse is an error of the command."""
    if not lineup.guest and lineup.players == 1:
        return
    if not isinstance(course := course_of(level), RaceCourse):
        raise LevelError(
            "this level is a puzzle, so it takes neither --players 2 nor a --solver that is no rival"
        )
    if lineup.guest:
        lineup.guest.on(course)
