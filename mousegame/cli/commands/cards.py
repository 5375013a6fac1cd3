"""`mousegame cards`: whether a mouse made of cards can be fooled, or the same mouse as Python."""

import argparse
import json

from mousegame.cli.status import DONE
from mousegame.cli.terminal import add_output, deliver
from mousegame.formats import write
from mousegame.maze import Level, named
from mousegame.maze.cards import Cards, read_cards, why_not_sure
from mousegame.workshop.as_python import solver_file
from mousegame.workshop.fooling import TRIES, fooling_maze
from mousegame.workshop.trial import Trial


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("cards", metavar="LIST", nargs="+", help='cards parted by commas: "new any, thread"')
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--python", action="store_true", help="write the same mouse as a solver file")
    form.add_argument("--json", action="store_true", help="print `sure`, and the `maze` that fools it")
    add_output(parser)


def run(args: argparse.Namespace) -> int:
    cards = read_cards(" ".join(args.cards))  # so that a list needs no quotes
    if args.python:
        text = solver_file(cards)
    elif args.json:
        maze = fooling_maze(cards)
        text = json.dumps({"sure": not why_not_sure(cards), "maze": maze and write(maze)}) + "\n"
    else:
        text = _verdict(cards, fooling_maze(cards))
    deliver(text, args.output)
    return DONE


def _verdict(cards: Cards, maze: Level | None) -> str:
    lack = why_not_sure(cards)
    if not lack:
        return "This mouse is sure. It is a depth-first search, so no maze with a route can fool it.\n"
    verdict = f"This mouse is not sure: {lack}.\n"
    if not maze:
        return f"{verdict}But none of {TRIES:,} small mazes made it give up.\n"
    trial = Trial(maze, cards)
    moves = "1 move" if trial.moves == 1 else f"{trial.moves} moves"
    return (
        f"{verdict}This maze has a route, but it gives up at {named(maze, trial.tiles[-1])}, after {moves}.\n"
        f"{trial.sentence}\n\n{write(maze, 'picture')}"
    )
