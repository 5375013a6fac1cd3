"""A run written down, for a ghost to run again."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mousegame.maze import Direction, directions

Steer = tuple[int, Direction]  # the ticks since the last one, and where to


@dataclass(frozen=True)
class Run:
    """Each time the player steered. "0D20R" is down at the start, and right 20 ticks later."""

    text: str

    @staticmethod
    def of(steers: Iterable[Steer]) -> "Run":
        return Run("".join(f"{ticks}{direction.letter}" for ticks, direction in steers))

    def steers(self) -> Iterator[Steer]:
        for steer in re.finditer("([0-9]{1,9})([DRUL])", self.text):
            yield int(steer[1]), directions(steer[2])[0]
