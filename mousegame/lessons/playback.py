"""The clock of a search that is being watched.

A moment is a number of moves done. A moment has beats: one for each direction refused, then the move.
"""

import math
from collections.abc import Callable

SPEEDS = (1, 2, 4, 8, 16, 32, 64, 250, 1000, 10_000, 100_000, math.inf)  # moves a second
SNIFFING_SPEED = 2  # at this speed and below, a refused direction takes as long as a move


def default_speed(moves: int) -> float:
    """At least 8 moves a second, and fast enough to end within a minute."""
    return next(speed for speed in SPEEDS if speed >= max(8, moves / 60))


class Playback:
    def __init__(self, moves: int, count_beats: Callable[[int], int], speed: float) -> None:
        self.moves, self.speed = moves, speed
        self._count_beats = count_beats
        self.moment = self.beat = 0
        self.playing = moves > 0
        self._phase = 0.0  # how much of the beat has gone

    @property
    def ended(self) -> bool:
        return self.moment == self.moves

    @property
    def sniffing(self) -> bool:
        return self.beat < self._last_beat

    @property
    def time(self) -> float:
        """The moment, and the part of the next move that has been walked."""
        return self.moment + (0 if self.sniffing else self._phase)

    def advance(self, seconds: float) -> None:
        if not self.playing:
            return
        if self.speed > SNIFFING_SPEED:
            time = self.moves if self.speed == math.inf else self.time + seconds * self.speed
            self._go(int(min(time, self.moves)), last_beat=True)
            self._phase = 0 if self.ended else time % 1
        elif (phase := self._phase + seconds * self.speed) < 1:
            self._phase = phase
        else:
            self._next_beat()
            self._phase = 0 if self.ended else phase % 1

    def toggle(self) -> None:
        if self.ended:
            self._go(0)
        self.playing, self._phase = not self.playing and not self.ended, 0

    def seek(self, moment: int) -> None:
        self.playing = False
        self._go(min(max(moment, 0), self.moves))

    def step(self, way: int) -> None:
        """One beat forward (1) or back (-1)."""
        self.playing, self._phase = False, 0
        if way > 0:
            self._next_beat()
        elif self.beat:
            self.beat -= 1
        elif self.moment:
            self._go(self.moment - 1, last_beat=True)

    def change_speed(self, way: int) -> None:
        others = [speed for speed in SPEEDS[::way] if (speed - self.speed) * way > 0]
        self.speed = others[0] if others else self.speed

    @property
    def _last_beat(self) -> int:
        return self._count_beats(self.moment) - 1

    def _next_beat(self) -> None:
        if self.sniffing:
            self.beat += 1
        elif not self.ended:
            self._go(self.moment + 1)

    def _go(self, moment: int, last_beat: bool = False) -> None:
        self.moment, self._phase = moment, 0
        self.beat = self._last_beat if last_beat else 0
        self.playing = self.playing and not self.ended
