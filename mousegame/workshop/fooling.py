"""The game fights back: with a small maze on which a mouse gives up, or with crates if it is sure."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from mousegame.formats import parse
from mousegame.generators.dice import Dice
from mousegame.maze import DEFAULT_ORDER, NO_THINGS, ORDERS, Level, Rival, Things
from mousegame.maze.cards import THREAD, Cards, why_not_sure
from mousegame.maze.rivals import rival_with
from mousegame.maze.smaller import smaller_levels
from mousegame.progress import Progress, no_progress
from mousegame.puzzle.solver import best_placement
from mousegame.search.card_mouse import run_cards
from mousegame.search.dfs import depth_first

TRIES = 3000
_USUAL_TRIES = 2000  # After these it tries other orders, which start the mouse facing another way.
_CRATE_ROOM = parse(
    b"""\
M....#...
.#.#...#.
.#...#.#.
...#.#...
.#.#...#.
.#...#.#.
...#....C
"""
).level


class Riposte(NamedTuple):
    """What the game sets against a mouse."""

    maze: Level
    crates: Things = NO_THINGS
    plain_moves: int | None = None  # without the crates


def fight_back(cards: Cards, progress: Progress = no_progress) -> Riposte | None:
    if rival := sure_rival(cards):
        level = replace(_CRATE_ROOM, crates=2, rivals=(rival,))
        answer = best_placement(level, progress)
        return Riposte(_CRATE_ROOM, answer.things, answer.plain_moves)
    maze = fooling_maze(cards, progress)
    return Riposte(maze) if maze else None


def sure_rival(cards: Cards) -> Rival | None:
    """Cards after the thread are left out, since a sure mouse finds the cheese before it needs them."""
    return None if why_not_sure(cards) else rival_with(cards[: cards.index(THREAD) + 1])


def fooling_maze(cards: Cards, progress: Progress = no_progress) -> Level | None:
    """None for a sure mouse, and for the rare one that is not sure but solves every maze that is tried."""
    if not why_not_sure(cards):
        return None
    for number, level in enumerate(_strewn_mazes()):
        progress(number / TRIES)
        if _fools(level, cards):
            return _shrunk(level, cards)
    return None


def _fools(level: Level, cards: Cards) -> bool:
    return not run_cards(level, cards)[0].found and depth_first(level).found


def _shrunk(level: Level, cards: Cards) -> Level:
    """Take away rows, columns and walls, until any more would let the mouse through."""
    while smaller := next((less for less in smaller_levels(level) if _fools(less, cards)), None):
        level = smaller
    return level


def _strewn_mazes() -> Iterator[Level]:
    """Always the same mazes, so that a list is always answered in the same way."""
    dice = Dice(0)
    for number in range(TRIES):
        rows, cols = (dice.below(5, 2) + 3).tolist()
        walls = dice.chances((0.15, 0.25, 0.35)[number % 3], rows * cols).reshape(rows, cols)
        mouse, cheese = (divmod(place, cols) for place in dice.below(rows * cols, 2).tolist())
        walls[mouse] = walls[cheese] = False
        order = DEFAULT_ORDER if number < _USUAL_TRIES else ORDERS[number % len(ORDERS)]
        yield Level(walls, mouse, [cheese], order)
