"""What each round of an A run holds: its kind, its rivals and, for an ambush, its recipe.

Every number and every roll here decides the maze behind codes that players have shared. None may change.
"""

from itertools import combinations

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.maze import ORDERS, Thing
from mousegame.maze.rivals import CHARGER, DFS, LEFTY, NOSE, Rivals
from mousegame.race.ambush_making import Recipe
from mousegame.race.pacing import TICKS_PER_SECOND

_BETWEEN_AMBUSHES = ("mud", "feast", "mud", "feast", "race")
_NEWCOMERS = (CHARGER, LEFTY, NOSE)
_PAIRS = tuple(combinations((DFS, *_NEWCOMERS), 2))
_ROWS, _COLS = (15, 21), (21, 31)  # in the first round, and at most

# The rounds from which an ambush may have these.
_LESS_TIME, _TWO_THINGS, _A_PAIR, _BRANCHING, _ANY_ORDER, _PAIR_AND_TWO = 7, 9, 11, 13, 17, 23


def kind(number: int, seed: int) -> str:
    """Every other round is an ambush. Of each five between them, one is a plain race."""
    if number % 2:
        return "ambush"
    five, place = divmod(number // 2 - 1, len(_BETWEEN_AMBUSHES))
    return _BETWEEN_AMBUSHES[_shuffled(len(_BETWEEN_AMBUSHES), five, seed, 4)[place]]


def rivals(number: int, seed: int) -> Rivals:
    """Tock comes first. After that, each rival is raced before it is ambushed, so that its habit is seen."""
    if number >= _A_PAIR and (number - _A_PAIR) % 6 == 0:
        return _PAIRS[_shuffled(len(_PAIRS), seed, 5)[number // 6 % len(_PAIRS)]]
    cast = [DFS, *(_NEWCOMERS[place] for place in _shuffled(len(_NEWCOMERS), seed, 6))]
    return (cast[number // 2 % len(cast)],)


def recipe(number: int, seed: int) -> Recipe:
    cast, played = rivals(number, seed), number // 2
    # Of each two ambushes, one has crates and one crumbs. A run begins with a crate.
    has_crumbs = _shuffled(2, played // 2, seed, 7)[played % 2] if played > 1 else played
    takes_two = number >= _PAIR_AND_TWO or (number >= _TWO_THINGS and number % 6 == _TWO_THINGS % 6)
    # Crates seldom fool these, so such a maze would be slow to find.
    if (len(cast) > 1 and (takes_two or cast != (DFS, CHARGER))) or (takes_two and cast == (LEFTY,)):
        has_crumbs = True
    growth = played // 2 + takes_two
    return Recipe(
        rows=min(_ROWS[0] + growth // 2 * 2, _ROWS[1]),
        cols=min(_COLS[0] + growth * 2, _COLS[1]),
        carry=1 + takes_two,
        carried=Thing.CRUMB if has_crumbs else Thing.CRATE,
        rivals=cast,
        algorithm="prim" if number >= _BRANCHING and played % 2 == 0 else "backtracker",
        order=ORDERS[_shuffled(len(ORDERS), number, seed, 8)[0]] if number >= _ANY_ORDER else "DRUL",
        in_hand=TICKS_PER_SECOND if number >= _LESS_TIME else TICKS_PER_SECOND * 3 // 2,
        pause=TICKS_PER_SECOND // (10 if number >= _LESS_TIME else 5),
    )


def _shuffled(count: int, *seeds: int) -> list[int]:
    return [int(place) for place in Dice(*seeds).shuffled(np.arange(count))]
