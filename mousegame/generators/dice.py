"""Chance that is the same on every platform and with every numpy.

numpy promises never to change the raw bits of PCG64, but not what its `Generator` makes of them.
So everything here is whole-number arithmetic on those bits.
"""

import secrets
from collections.abc import Iterator

import numpy as np

from mousegame.maze import Ints, Mask

MOST_SEED = 2**64 - 1
_ROLL = 2**32  # a roll is a whole number below this
_BATCH = 1024


def new_seed() -> int:
    """A fresh seed of five digits, short enough to read out to a friend."""
    return 10_000 + secrets.randbelow(90_000)


class Dice:
    def __init__(self, *seeds: int) -> None:
        self._bits = np.random.PCG64(seeds)

    def rolls(self, count: int) -> Ints:
        return (self._bits.random_raw(count) >> np.uint64(32)).view(np.int64)

    def endless_rolls(self) -> Iterator[int]:
        """Rolls one at a time, for a loop that cannot tell how many it will need."""
        while True:
            yield from self.rolls(_BATCH).tolist()

    def below(self, limit: int, count: int) -> Ints:
        return self.rolls(count) * limit >> 32

    def chances(self, fraction: float, count: int) -> Mask:
        """`count` tosses, each of which is True this fraction of the time."""
        return self.rolls(count) < int(fraction * _ROLL)

    def shuffled(self, values: Ints) -> Ints:
        return values[np.argsort(self.rolls(len(values)), kind="stable")]
