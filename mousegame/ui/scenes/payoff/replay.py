"""What a replay shows, and when. Its times are seconds from its own start, and nothing here draws."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mousegame.maze import Direction, Level, Tile, directions
from mousegame.maze.things import Things
from mousegame.search.timeline import Timeline
from mousegame.ui.board.camera import Position
from mousegame.ui.board.cast import look_of

Floats = NDArray[np.float64]

LONGEST = 2.75  # seconds
REACTION = 0.8  # the last part, in which the rival has arrived
TIMES = np.linspace(0, LONGEST, 175)  # a Runner says where it is at each of these
_FIRST_SPEED = 10  # moves a second
_SPEEDING_UP = 2.6  # the distance grows with this power of the time


class Runner(NamedTuple):
    look: str
    tile_at: Callable[[int], Tile]  # after so many moves
    moments: Floats  # the moves that it has made at each of the TIMES
    timeline: Timeline | None = None  # a rival's, for its thread

    def moment(self, seconds: float) -> float:
        return float(np.interp(seconds, TIMES, self.moments))

    def position(self, moment: float) -> Position:
        (row, col), (next_row, next_col) = self.tile_at(int(moment)), self.tile_at(math.ceil(moment))
        return row + (next_row - row) * (moment % 1), col + (next_col - col) * (moment % 1)

    def heading(self, moment: float, level: Level) -> Direction:
        move = math.ceil(moment) or min(math.ceil(self.moments[-1]), 1)
        before, after = self.tile_at(max(move - 1, 0)), self.tile_at(move)
        is_a_step = math.dist(before, after) == 1
        return Direction.between(before, after) if is_a_step else directions(level.order)[0]


class Blame(NamedTuple):
    """Where a race was lost, and why."""

    tile: Tile
    words: str
    seconds: float = 0.0  # when the replay comes to it


@dataclass(frozen=True, eq=False)
class Replay:
    level: Level
    runners: Sequence[Runner]  # the rivals first
    rival: Runner  # the one that comes to the plate
    arrives: float
    player: str  # the look of the one who won, or who lost
    things: Things
    eaten: Mapping[Tile, float]  # when each cheese goes
    dropped: Mapping[Tile, float] = field(default_factory=dict)  # when each thing lands, if not long before
    eaters: Mapping[Tile, str] = field(default_factory=dict)  # in a feast, whose each plate is
    par: int = 0  # the rival's moves beyond these are wasted
    blame: Blame | None = None  # only if the player lost

    @property
    def seconds(self) -> float:
        return self.arrives + REACTION

    @property
    def plate(self) -> Tile:
        return self.rival.tile_at(round(self.rival.moments[-1]))

    def wasted(self, seconds: float = LONGEST) -> int:
        return 0 if self.blame else max(int(self.rival.moment(seconds)) - self.par, 0)


def faster_and_faster(times: Floats, distance: float, seconds: float, first_speed: float) -> Floats:
    """How much of a distance is covered at each of these times, if all of it takes so many seconds."""
    share, steady = np.clip(times / seconds, 0, 1), min(first_speed * seconds, distance)
    covered: Floats = steady * share + (distance - steady) * share**_SPEEDING_UP
    return np.where(share < 1, covered, distance)


def run_on(
    level: Level,
    things: Things,
    timelines: Sequence[Timeline],
    moments: Sequence[float],
    par: int,
    *,
    player: str = "player",
    eaten: Sequence[Tile] = (),
    until: int | None = None,
) -> Replay:
    """The player has won, and the rivals run on from these moments until the first comes to an empty plate.

    `level` is without its `things`. The player stands by the first cheese that is `eaten`.
    `until` is the move that ends the run, if not the last of the search.
    """
    ends = [timeline.search.last_moment if until is None else until for timeline in timelines]
    first = min(range(len(ends)), key=lambda place: ends[place] - moments[place])
    distance = max(ends[first] - moments[first], 0)
    seconds = min(0.5 + 0.2 * math.sqrt(distance), LONGEST - REACTION)
    covered = faster_and_faster(TIMES, distance, seconds, _FIRST_SPEED)
    runners = [
        Runner(look_of(timeline.search), timeline.tile_at, np.minimum(moment + covered, end), timeline)
        for timeline, moment, end in zip(timelines, moments, ends, strict=True)
    ]
    rival = runners[first]
    rival.moments[covered == distance] = ends[first]  # exactly, since a sum of fractions may fall short
    gone = dict.fromkeys([*eaten, rival.tile_at(ends[first])], 0.0)
    if level.is_feast:  # it eats what it passes
        search = timelines[first].search
        for cheese in level.cheeses:
            if (move := search.first_visit[search.maze.cell(cheese)]) < ends[first]:
                gone.setdefault(cheese, float(TIMES[rival.moments.searchsorted(move)]))
    return Replay(level, runners, rival, seconds, player, things, gone, par=par)
