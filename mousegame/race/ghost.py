"""A run written down, for a ghost to run again."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mousegame.maze import Direction, directions
from mousegame.race.mouse import Driver, EventKind, Mouse
from mousegame.race.pacing import PLAYER_STRIDE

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


class GhostDriver(Driver):
    """A ghost obeys the walls like any mouse, so the worst that a damaged run can do is to lose its way."""

    def __init__(self, run: Run) -> None:
        self._steers = run.steers()
        self._next = next(self._steers, None)
        self._waited = 0

    def drive(self, mouse: Mouse) -> list[EventKind]:
        if self._next and self._waited >= self._next[0]:
            mouse.steer(self._next[1])
            self._next, self._waited = next(self._steers, None), 0
        self._waited += 1
        mouse.walk(PLAYER_STRIDE)
        return []
