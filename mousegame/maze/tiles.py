"""Tiles, the four directions, and the orders in which to try them."""

from enum import IntEnum
from itertools import permutations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mousegame.maze.errors import LevelError
from mousegame.phrases import excerpt, say

Tile = tuple[int, int]  # (row, col), from 0
Mask = NDArray[np.bool_]
Ints = NDArray[np.integer[Any]]

DEFAULT_ORDER = "DRUL"
ORDERS = ["".join(letters) for letters in permutations(DEFAULT_ORDER)]
_DELTAS = ((1, 0), (0, 1), (-1, 0), (0, -1))
_WORDS = (say("down"), say("right"), say("up"), say("left"))


class Direction(IntEnum):
    DOWN = 0
    RIGHT = 1
    UP = 2
    LEFT = 3

    @property
    def letter(self) -> str:
        return DEFAULT_ORDER[self]

    @property
    def word(self) -> str:
        return _WORDS[self]

    @property
    def delta(self) -> Tile:
        return _DELTAS[self]

    @property
    def opposite(self) -> "Direction":
        return Direction((self + 2) % 4)

    def beside(self, tile: Tile) -> Tile:
        """The tile one step this way."""
        return tile[0] + _DELTAS[self][0], tile[1] + _DELTAS[self][1]

    @staticmethod
    def between(tile: Tile, neighbour: Tile) -> "Direction":
        return Direction(_DELTAS.index((neighbour[0] - tile[0], neighbour[1] - tile[1])))


_LETTERED = dict(zip(DEFAULT_ORDER, Direction, strict=True))


def directions(letters: str) -> list[Direction]:
    return [_LETTERED[letter] for letter in letters]


def check_order(order: str) -> str:
    """The order in capitals, if it names each direction once."""
    if str(order).upper() not in ORDERS:
        raise LevelError(
            say("order {order} must hold each of D, R, U and L once, as in RDUL", order=excerpt(str(order)))
        )
    return order.upper()
