"""A feast: the most cheeses win. Here are its rules and stars, the best plan, and the nearest-first run.

The rival's time at each cheese is fixed before the start. So of two tours that ate the same cheeses and
stand on the same one, the earlier is never worse, and a table of the earliest arrivals holds every plan
worth having.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import islice

import numpy as np

from mousegame.maze import Ints, Level, Mask, Tile
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.course import Ways
from mousegame.race.mouse import AnyRacer, Event
from mousegame.race.pacing import (
    DIFFICULTIES,
    FEAST_STRIDES,
    TICKS_PER_TILE,
    Schedule,
    steady,
)
from mousegame.race.race_course import Hint, RaceCourse, first_steps
from mousegame.race.walk import Walk
from mousegame.race.winning import Rule
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.dfs import rival_searches
from mousegame.search.junctions import JunctionMap

STRIDE_STEP = 100  # a tenth of a tile a second
_TOO_LATE = 2**40


@dataclass(frozen=True, eq=False)
class Plan:
    bites: list[tuple[Tile, int]]  # each cheese, and the tick on which it is eaten
    route: Ints  # n×2, every tile walked


class MostCheeses(Rule):
    """It ends when the leader cannot be caught. Between two mice, that takes more than half."""

    def __init__(self, level: Level, contenders: Sequence[AnyRacer], cheeses: int) -> None:
        super().__init__(level, contenders)
        self._cheeses = cheeses

    def must_finish_step(self, racer: AnyRacer) -> bool:
        """The mouse seems to be on a cheese a moment before it is, so a turn back waits for the bite."""
        return bool(self.level.cheese_mask[racer.next_tile]) and racer.next_tile not in self.owners

    @property
    def gone(self) -> Collection[Tile]:
        return self.owners

    @property
    def left(self) -> int:
        return self._cheeses - len(self.owners)

    def judge(self, tick: int) -> list[Event]:
        hungry = [racer for racer in self._arrivals(tick) if racer.tile not in self.owners]
        if not hungry:
            return []
        events = [
            racer.event("eat")
            for tile in dict.fromkeys(racer.tile for racer in hungry)
            for racer in self._feed([racer for racer in hungry if racer.tile == tile], tick)
        ]
        *_, second, first = sorted(len(racer.bites) for racer in self.contenders)
        if first > second + self.left or not self.left:
            events.append(self._decide([racer for racer in self.contenders if len(racer.bites) == first]))
        return events

    def is_done(self, racer: AnyRacer) -> bool:
        return self.decided

    def has_finished(self, racer: AnyRacer) -> bool:
        return self.winner == racer.who


class FeastCourse(RaceCourse):
    stars_follow_time = False
    no_hint = say("The rival will be first to every cheese that is left.")

    def _rival_walks(self) -> tuple[Walk, ...]:
        return tuple(map(Walk, rival_searches(self.level, to_last_cheese=True)))

    def _costs_to_any_cheese(self) -> Ints:
        """A feast needs the ways to each cheese anyway, and the least of those saves another search."""
        tables = [ways.costs for ways in self.ways_to_cheeses.values()]
        return reduce(np.minimum, tables) if tables else super()._costs_to_any_cheese()

    @property
    def cheeses_in_reach(self) -> int:
        return len(self.walk.cheese_costs)

    @property
    def needed(self) -> int:
        """How many cheeses win."""
        return self.cheeses_in_reach // 2 + 1

    @property
    def rule_text(self) -> Phrase:
        return say("A feast: eat {needed} of {all} to win.", needed=self.needed, all=self.cheeses_in_reach)

    def new_rule(self, contenders: Sequence[AnyRacer]) -> Rule:
        return MostCheeses(self.level, contenders, self.cheeses_in_reach)

    def schedule(self, difficulty: str) -> Schedule:
        return steady(self._stride(difficulty), self.walk.cost)

    def rival_arrivals(self, difficulty: str) -> dict[Tile, int]:
        """The cheeses in the rival's order, and the tick on which it comes to each."""
        return self._arrivals_at(self._stride(difficulty))

    def _arrivals_at(self, stride: int) -> dict[Tile, int]:
        return {tile: steady(stride, cost).ticks for tile, cost in self.walk.cheese_costs.items()}

    def _stride(self, difficulty: str) -> int:
        return self._normal_stride if difficulty == "normal" else FEAST_STRIDES[difficulty]

    @cached_property
    def _normal_stride(self) -> int:
        """Normal needs the idea: if nearest-first loses on hard, this is the slowest rival that beats it."""
        usual, hard = FEAST_STRIDES["normal"], FEAST_STRIDES["hard"]
        if nearest_first(self) >= self.needed:
            return usual
        strides = range(usual, hard + 1, STRIDE_STEP)
        return next(
            stride for stride in strides if _run_to_nearest(self, self._arrivals_at(stride)) < self.needed
        )

    def stars(self, player: AnyRacer) -> int:
        """The stars of the hardest rival against which the player's times at the cheeses win the feast."""
        rivals = map(self.rival_arrivals, DIFFICULTIES)
        return sum(
            sum(tick <= rival[tile] for tile, tick in player.arrivals.items()) >= self.needed
            for rival in rivals
        )

    def hint(self, player: AnyRacer, rule: Rule, difficulty: str, tick: int, progress: Progress) -> Hint:
        return Hint(first_steps(best_plan(self, difficulty, player.next_tile, tick, rule.owners).route))

    @cached_property
    def ways_to_cheeses(self) -> dict[Tile, Ways]:
        """The quickest ways to each cheese in reach."""
        cheeses = list(self.walk.cheese_costs)
        junctions = JunctionMap(self.level, cheeses)
        return {cheese: Ways(self.level, [cheese], junctions.costs_to(cheese)) for cheese in cheeses}

    def reachable(self) -> Mask:
        ways = next(iter(self.ways_to_cheeses.values()), None)
        return ways.costs != UNREACHABLE if ways else super().reachable()


def best_plan(
    course: FeastCourse,
    difficulty: str = "hard",
    start: Tile | None = None,
    tick: int = 0,
    eaten: Collection[Tile] = (),
    spare: int = 0,
) -> Plan:
    """The tour with the most cheeses, each `spare` ticks or more before the rival; of those, the quickest."""
    start = start or course.level.mouse
    ways = course.ways_to_cheeses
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
    sets, next_arrivals = np.zeros(1, dtype=np.int64), direct[None]
    while (in_time := (next_arrivals <= due) & (sets[:, None] & bits == 0)).any():
        which, cheese = in_time.nonzero()
        larger = sets[which] | bits[cheese]
        earliest[larger, cheese] = next_arrivals[in_time]
        sets = np.flatnonzero(np.bincount(larger))
        next_arrivals = (earliest[sets].T[:, :, None] + legs[:, None]).min(axis=0)

    tour = []
    eaten = int(sets[earliest[sets].min(axis=1, initial=_TOO_LATE).argmin()])
    last_leg: Ints | int = 0
    while eaten:  # from the end of the tour back to its start
        last = int((earliest[eaten] + last_leg).argmin())
        tour.append((last, int(earliest[eaten, last])))
        eaten, last_leg = eaten ^ 1 << last, legs[:, last]
    return tour[::-1]


def nearest_first(course: FeastCourse, difficulty: str = "hard") -> int:
    """How many cheeses a perfect run gets, if it heads for the nearest until someone eats that."""
    return _run_to_nearest(course, course.rival_arrivals(difficulty))


def _run_to_nearest(course: FeastCourse, rival_arrivals: dict[Tile, int]) -> int:
    ways, left = course.ways_to_cheeses, dict(rival_arrivals)
    here, tick, score = course.level.mouse, 0, 0
    while left:
        target = min(left, key=lambda cheese: (ways[cheese].costs[here], cheese))
        here, cost = ways[target].go(here, until=-(-(left[target] - tick) // TICKS_PER_TILE))
        tick += cost * TICKS_PER_TILE
        score += left.pop(here, -1) >= tick
        left = {cheese: due for cheese, due in left.items() if due > tick}
    return score
