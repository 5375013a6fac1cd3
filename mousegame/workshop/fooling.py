"""The game fights back: a small maze that has a route, on which a mouse gives up."""

from collections.abc import Iterator

from mousegame.generators.dice import Dice
from mousegame.maze import DEFAULT_ORDER, ORDERS, Level
from mousegame.maze.cards import Cards, why_not_sure
from mousegame.maze.smaller import smaller_levels
from mousegame.progress import Progress, no_progress
from mousegame.search.card_mouse import run_cards
from mousegame.search.dfs import depth_first

TRIES = 3000
_USUAL_TRIES = 2000  # After these it tries other orders, which start the mouse facing another way.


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
