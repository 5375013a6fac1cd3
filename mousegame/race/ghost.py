"""A run written down, and the ghost that runs it again."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from mousegame.maze import Direction, Tile, directions
from mousegame.race.mouse import Driver, EventKind, Mouse
from mousegame.race.pacing import PLAYER_STRIDE

DROP = "C"
Act = tuple[
    int, Direction | None
]  # the ticks since the last one, and where to steer; None drops what is carried


@dataclass(frozen=True)
class Run:
    """All that the player did. "0D20R20C" is down at the start, right 20 ticks later, and then a crate."""

    text: str

    @staticmethod
    def of(acts: Iterable[Act]) -> "Run":
        return Run("".join(f"{ticks}{DROP if way is None else way.letter}" for ticks, way in acts))

    def acts(self) -> Iterator[Act]:
        for act in re.finditer(f"([0-9]{{1,9}})([DRUL{DROP}])", self.text):
            yield int(act[1]), None if act[2] == DROP else directions(act[2])[0]


class GhostDriver(Driver):
    """A ghost obeys the walls like any mouse, so the worst that a damaged run can do is to lose its way."""

    def __init__(self, run: Run) -> None:
        self.drops: list[Tile] = []  # they are only shown, and stop nobody
        self._acts = run.acts()
        self._next = next(self._acts, None)
        self._waited = 0

    def drive(self, mouse: Mouse) -> list[EventKind]:
        while self._next and self._waited >= self._next[0]:
            if (way := self._next[1]) is not None:
                mouse.steer(way)
            elif mouse.tile_behind and len(self.drops) < mouse.level.carry:
                self.drops.append(mouse.tile_behind)
            self._next, self._waited = next(self._acts, None), 0
        self._waited += 1
        mouse.walk(PLAYER_STRIDE)
        return []
