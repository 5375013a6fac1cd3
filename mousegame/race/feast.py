"""The best that a player can do in a feast, and what comes of running to whichever cheese is nearest.

The rival's time at each cheese is fixed before the start. So of two tours that ate the same cheeses and
stand on the same one, the earlier is never worse, and a table of the earliest arrivals holds every plan
worth having.
"""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from weakref import WeakKeyDictionary

import numpy as np

from mousegame.maze import Ints, Tile
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress, no_progress
from mousegame.race.course import Course, Ways
from mousegame.race.pacing import TICKS_PER_SECOND, TICKS_PER_TILE

_TOO_LATE = 2**40

_known_ways: WeakKeyDictionary[Course, dict[Tile, Ways]] = WeakKeyDictionary()


@dataclass(frozen=True, eq=False)
class Plan:
    bites: list[tuple[Tile, int]]  # each cheese, and the tick on which it is eaten
    route: Ints  # n×2, every tile walked


def ways_to_cheeses(course: Course, progress: Progress = no_progress) -> dict[Tile, Ways]:
    """For each cheese in reach. They take a search each, so they are kept for as long as the course is."""
    if course not in _known_ways:
        ways = {}
        for cheese in course.rival_arrivals("hard"):
            progress(None)
            ways[cheese] = Ways(course.level, [cheese])
        _known_ways[course] = ways
    return _known_ways[course]


def best_plan(
    course: Course,
    difficulty: str = "hard",
    start: Tile | None = None,
    tick: int = 0,
    eaten: Collection[Tile] = (),
    spare: int = 0,
) -> Plan:
    """The tour with the most cheeses, each `spare` ticks or more before the rival; of those, the quickest."""
    start = start or course.level.mouse
    ways = ways_to_cheeses(course)
    due = {tile: at for tile, at in course.rival_arrivals(difficulty).items() if tile not in eaten}
    cheeses = list(due)
    costs = np.array([[ways[to].costs[tile] for to in cheeses] for tile in (start, *cheeses)], dtype=np.int64)
    legs = costs * TICKS_PER_TILE
    tour = _best_tour(tick + legs[0], legs[1:], np.array(list(due.values())) - spare)

    maze = course.search.maze
    cells = [maze.cell(start)]
    for number, _ in tour:
        cells += islice(ways[cheeses[number]].cells_from(maze.tile(cells[-1])), 1, None)
    return Plan([(cheeses[number], at) for number, at in tour], maze.tiles(cells))


def _best_tour(direct: Ints, legs: Ints, due: Ints) -> list[tuple[int, int]]:
    """Cheeses by number, each with its tick. A set of cheeses is a number with a bit for each."""
    bits = 1 << np.arange(len(due))
    earliest = np.full((1 << len(due), len(due)), _TOO_LATE)  # by the set eaten, and the last of them
    sets, onward = np.zeros(1, dtype=np.int64), direct[None]
    while (in_time := (onward <= due) & (sets[:, None] & bits == 0)).any():
        which, cheese = in_time.nonzero()
        larger = sets[which] | bits[cheese]
        earliest[larger, cheese] = onward[in_time]
        sets = np.flatnonzero(np.bincount(larger))
        onward = (earliest[sets].T[:, :, None] + legs[:, None]).min(axis=0)

    tour = []
    eaten = int(sets[earliest[sets].min(axis=1, initial=_TOO_LATE).argmin()])
    last_leg: Ints | int = 0
    while eaten:  # from the end of the tour back to its start
        last = int((earliest[eaten] + last_leg).argmin())
        tour.append((last, int(earliest[eaten, last])))
        eaten, last_leg = eaten ^ 1 << last, legs[:, last]
    return tour[::-1]


def nearest_first(course: Course) -> int:
    """The cheeses that a perfect run gets on hard, if it heads for the nearest until someone eats that."""
    level, maze, ways = course.level, course.search.maze, ways_to_cheeses(course)
    left = course.rival_arrivals("hard")
    here, tick, score = level.mouse, 0, 0
    while left:
        target = min(left, key=lambda cheese: (ways[cheese].costs[here], cheese))
        for tile in map(maze.tile, ways[target].cells_from(here)):
            tick += level.cost(tile) * TICKS_PER_TILE if tile != here else 0
            here = tile
            score += left.pop(here, -1) >= tick
            left = {cheese: due for cheese, due in left.items() if due > tick}
            if target not in left:
                break
    return score


SPARE_TICKS = TICKS_PER_SECOND // 2  # a person needs this much in hand to carry out a plan
LEAST_CHEESES = 3


class FeastReport:
    """All of it is about the hard rival."""

    def __init__(self, course: Course, progress: Progress = no_progress) -> None:
        ways_to_cheeses(course, progress)
        self._course = course
        self.cheeses, self.needed = course.cheeses_in_reach, course.needed
        self.plan = best_plan(course)
        self.best = len(self.plan.bites)
        self.nearest = nearest_first(course)

    @cached_property
    def wins_with_time_in_hand(self) -> bool:
        due = self._course.rival_arrivals("hard")
        if sum(due[tile] - tick >= SPARE_TICKS for tile, tick in self.plan.bites) >= self.needed:
            return True
        return (
            self.best >= self.needed and len(best_plan(self._course, spare=SPARE_TICKS).bites) >= self.needed
        )

    @property
    def good(self) -> bool:
        return self.nearest < self.needed and self.wins_with_time_in_hand

    @property
    def verdict(self) -> Phrase:
        if self.best < self.needed:
            return say("No plan wins on hard.")
        if self.nearest >= self.needed:
            return say("Running to the nearest cheese wins: it takes no plan.")
        if not self.wins_with_time_in_hand:
            return say("Every plan that wins on hard has under half a second to spare.")
        return say("A good feast.")

    @property
    def tip(self) -> Phrase | None:
        level, due = self._course.level, self._course.rival_arrivals("hard")
        if sealed := [cheese for cheese in level.cheeses if cheese not in due]:
            return say(
                "The cheese at {tile} cannot be reached, and does not count.", tile=level.label(sealed[0])
            )
        if self.good:
            return None
        if self.cheeses < LEAST_CHEESES:
            return say("Add cheeses: it takes {least} or more to offer a choice.", least=LEAST_CHEESES)
        if self.nearest >= self.needed:
            return say("Put cheeses near the mouse as bait, where the rival gets to them first.")
        eaten = dict(self.plan.bites)
        if self.best < self.needed:
            tile = next(cheese for cheese in due if cheese not in eaten)
        else:
            tile = min(eaten, key=lambda cheese: due[cheese] - eaten[cheese])
        return say(
            "The rival is at {tile} after {seconds:,.1f} s. Move that cheese, or add blind alleys before it.",
            tile=level.label(tile),
            seconds=due[tile] / TICKS_PER_SECOND,
        )

    def facts(self) -> list[tuple[Phrase, str]]:
        return [
            (say("Cheeses to win"), f"{self.needed} / {self.cheeses}"),
            (say("Best plan on hard"), f"{self.best} / {self.cheeses}"),
            (say("Nearest first"), f"{self.nearest} / {self.cheeses}"),
        ]

    def lines(self) -> list[str]:
        label, due = self._course.level.label, self._course.rival_arrivals("hard")
        rival, tour = (
            "; ".join(f"{label(tile)} at {tick / TICKS_PER_SECOND:,.1f} s" for tile, tick in bites) or "none"
            for bites in (due.items(), self.plan.bites)
        )
        return [
            f"Feast: {self.needed} of {self.cheeses} to win",
            f"Rival's order on hard: {rival}",
            f"Best plan on hard gets {self.best}: {tour}",
            f"Running to the nearest cheese gets {self.nearest}",
        ]
