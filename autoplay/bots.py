"""Two seeded players. They look at the race, and touch nothing but its keys.

The perfect bot runs a quickest route without a pause. The ordinary one hesitates 2 s ± 40% after its first
step, loses 60 ms on average at each turn, and at 10% of forks goes 1 to 10 tiles astray and loses 0.3 s more.
If it has studied the maze first, it does not hesitate. In a feast both are given the best plan against the
hard rival, or the cheeses to go for in turn.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from random import Random

from mousegame.maze import Direction, Ints, Tile
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.feast import best_plan
from mousegame.race.pacing import SPARE_TICKS, TICKS_PER_SECOND, TICKS_PER_TILE
from mousegame.race.race import Race, Result
from mousegame.race.race_course import RaceCourse

HESITATION_SECONDS, HESITATION_SPREAD = 2.0, 0.4
TURN_SECONDS = 0.06
MISTAKE_CHANCE, MISTAKE_TILES, MISTAKE_SECONDS = 0.1, (1, 10), 0.3

Moves = Iterator[Direction | float]  # a step to take, or seconds to stand still


class _Compass:
    """Which ways lead to the cheese that the bot wants. Past its last target, that is the nearest."""

    def __init__(self, race: Race, targets: Sequence[Tile] | None = None) -> None:
        self._race, self._mouse, self._level = race, race.player, race.course.level
        if targets is None:
            targets = [tile for tile, _ in best_plan(race.course).bites] if self._level.is_feast else []
        self._targets = targets
        self._target: Tile | None = None

    def best_step(self) -> Direction:
        return next(way for way in (self._mouse.heading, *Direction) if self._is_right(way))

    def ways_on(self) -> list[Direction]:
        back = self._mouse.heading.opposite if self._mouse.steps else None
        return [way for way in Direction if self._mouse.can_go(way) and way != back]

    def wrong_ways(self) -> list[Direction]:
        return [way for way in self.ways_on() if not self._is_right(way)]

    def _is_right(self, way: Direction) -> bool:
        costs, here = self._costs_left(), self._mouse.tile
        there = way.beside(here)
        return self._mouse.can_go(way) and bool(costs[there] + self._level.cost(there) == costs[here])

    def _costs_left(self) -> Ints:
        if not self._level.is_feast:
            return self._race.course.to_cheese
        ways = self._race.course.ways_to_cheeses
        eaten = {bite.tile for racer in self._race.racers for bite in racer.bites}
        if self._target is None or self._target in eaten:
            by_distance = sorted(ways, key=lambda tile: (ways[tile].costs[self._mouse.tile], tile))
            left = (tile for tile in (*self._targets, *by_distance) if tile not in eaten)
            self._target = next(left, by_distance[0])
        return ways[self._target].costs


def perfect_run(course: RaceCourse) -> tuple[list[Tile], set[int]]:
    """The best route against the hard rival, and the steps of it, counted from 0, that drop something."""
    if course.level.carry and (plan := fewest_drops(course.level, "hard", spare=SPARE_TICKS).plan):
        ticks = list(accumulate(TICKS_PER_TILE * course.level.cost(tile) for tile in plan.route[1:]))
        return plan.route, {ticks.index(drop.tick) for drop in plan.drops}
    route = best_plan(course).route if course.level.is_feast else course.best_route
    return [(row, col) for row, col in route.tolist()], set()


def perfect(race: Race, targets: Sequence[Tile] | None = None) -> Moves:
    compass = _Compass(race, targets)
    while not race.finished:
        yield compass.best_step()


def ordinary(race: Race, seed: int, studied: bool = False) -> Moves:
    dice = Random(seed)
    for number, step in enumerate(_with_mistakes(race, dice)):
        if number and isinstance(step, Direction) and step != race.player.heading:
            yield dice.uniform(0, 2 * TURN_SECONDS)
        yield step
        if number == 0 and not studied:
            yield HESITATION_SECONDS * dice.uniform(1 - HESITATION_SPREAD, 1 + HESITATION_SPREAD)


def play(race: Race, moves: Moves) -> Result:
    """Go on to the cheese even after losing, or until a feast is decided."""
    for step in moves:
        if isinstance(step, Direction):
            race.keys.press(step, "bot")  # nothing new, if it is held already
            ticks = TICKS_PER_TILE * race.course.level.cost(step.beside(race.player.tile))
        else:
            race.keys.release("bot")
            ticks = round(step * TICKS_PER_SECOND)
        for _ in range(ticks):
            race.tick()
        if race.finished:
            break
    return race.result()


def _with_mistakes(race: Race, dice: Random) -> Moves:
    """A fork is any tile with a choice of ways on, as all over an open room. Each can fool it once."""
    compass, seen = _Compass(race), set[Tile]()
    while not race.finished:
        is_new_fork = race.player.tile not in seen and len(compass.ways_on()) > 1
        seen.add(race.player.tile)
        if is_new_fork and compass.wrong_ways() and dice.random() < MISTAKE_CHANCE:
            for _ in range(dice.randint(*MISTAKE_TILES)):
                if not (wrong := compass.wrong_ways()):
                    break
                yield dice.choice(wrong)
                seen.add(race.player.tile)
            yield MISTAKE_SECONDS
        yield compass.best_step()
