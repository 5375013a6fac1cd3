"""How one player's race went, and the stars that it earns."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from mousegame.maze import Ints, Tile
from mousegame.race.course import Course
from mousegame.race.pacing import DIFFICULTIES, TICKS_PER_SECOND

MOST_STARS_HINTED = 1


@dataclass(frozen=True, eq=False)
class Result:
    won: bool
    finished: bool  # it came to a cheese; in a feast, to enough of them
    seconds: float
    rival_seconds: float  # when it arrived, or would have
    tiles_short: int
    steps: int
    path: Ints  # n×2
    right_steps: int  # before the first that was on no quickest way
    hinted: bool
    stars: int

    @property
    def margin(self) -> float | None:
        ticks = round(abs(self.rival_seconds - self.seconds) * TICKS_PER_SECOND)
        return ticks / TICKS_PER_SECOND if self.finished else None

    @property
    def first_wrong(self) -> Tile | None:
        """The tile that the first wrong step left."""
        row, col = self.path[self.right_steps].tolist()
        return (row, col) if self.right_steps < len(self.path) - 1 else None


def count_right_steps(course: Course, path: Ints) -> int:
    gains = -np.diff(course.to_cheese[path[:, 0], path[:, 1]])
    wrong = np.flatnonzero(gains != [course.level.cost(tile) for tile in path[1:].tolist()])
    return int(wrong[0]) if len(wrong) else len(gains)


def stars_for_time(course: Course, seconds: float) -> int:
    """Those of the hardest rival that this time beats."""
    return sum(seconds <= (course.rival_seconds(difficulty) or 0) for difficulty in DIFFICULTIES)


def stars_for_tour(course: Course, arrivals: Mapping[Tile, int]) -> int:
    """Those of the hardest rival from which a player, at these cheeses on these ticks, wins the feast."""
    rivals = map(course.rival_arrivals, DIFFICULTIES)
    return sum(
        sum(tick <= rival[tile] for tile, tick in arrivals.items()) >= course.needed for rival in rivals
    )
