"""`mousegame workshop`: build a mouse from cards, or prove a challenge's bests."""

import argparse
import json
from pathlib import Path

from mousegame.cli.status import DONE, FAILED
from mousegame.cli.terminal import note, progress_bar
from mousegame.maze.cards import spell_cards
from mousegame.workshop.best import TIME_LIMIT, find_bests
from mousegame.workshop.challenge import WorkshopChallenge
from mousegame.workshop.challenge_file import bundled_challenges, read_challenge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE.toml", nargs="?", type=Path, help="a challenge of your own")
    parser.add_argument("--json", action="store_true", help="open no window, and print the proved bests")


def run(args: argparse.Namespace) -> int:
    challenge = args.file and read_challenge(args.file)
    if args.json:
        return max(map(_print_bests, [challenge] if challenge else bundled_challenges()))
    from mousegame.cli.window import show_window  # --json starts sooner without these
    from mousegame.ui.request import Request

    return show_window(Request("workshop", challenge=challenge))


def _print_bests(challenge: WorkshopChallenge) -> int:
    with progress_bar("Trying lists") as progress:
        bests = find_bests(challenge, progress)
    facts = {
        "name": challenge.name,
        "best_moves": bests.moves,
        "best_cards": spell_cards(bests.cards) or None,
        "fewest_cards": bests.fewest_cards,
        "proved": bests.proved,
    }
    print(json.dumps(facts))
    if not bests.proved:
        note(f"The search gave up after {TIME_LIMIT:g} s, so this is not proved. Give fewer cards or slots.")
    elif not bests.cards:
        note("No list solves this challenge. Give more cards or slots.")
    return DONE if bests.cards else FAILED
