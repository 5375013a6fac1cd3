"""Two seeded players. They look at the race, and touch nothing but its keys.

The perfect bot runs a shortest route without a pause. The ordinary one hesitates 2 s ± 40% after its first
step, loses 60 ms on average at each turn, and at 10% of forks goes 1 to 10 tiles astray and loses 0.3 s more.
"""

from collections.abc import Iterator
from random import Random

from mousegame.maze import Direction, Tile
from mousegame.race.pacing import TICKS_PER_SECOND, TICKS_PER_TILE
from mousegame.race.race import Race, Result

HESITATION_SECONDS, HESITATION_SPREAD = 2.0, 0.4
TURN_SECONDS = 0.06
MISTAKE_CHANCE, MISTAKE_TILES, MISTAKE_SECONDS = 0.1, (1, 10), 0.3

Plan = Iterator[Direction | float]  # a step to take, or seconds to stand still


def perfect(race: Race) -> Plan:
    while not race.finished:
        yield _best_step(race)


def ordinary(race: Race, seed: int) -> Plan:
    dice = Random(seed)
    for number, step in enumerate(_with_mistakes(race, dice)):
        if number and isinstance(step, Direction) and step != race.player.heading:
            yield dice.uniform(0, 2 * TURN_SECONDS)
        yield step
        if number == 0:
            yield HESITATION_SECONDS * dice.uniform(1 - HESITATION_SPREAD, 1 + HESITATION_SPREAD)


def play(race: Race, plan: Plan) -> Result:
    """Follow the plan to the cheese, even after losing."""
    for step in plan:
        if isinstance(step, Direction):
            race.keys.press(step, "bot")  # nothing new, if it is held already
            ticks = TICKS_PER_TILE
        else:
            race.keys.release("bot")
            ticks = round(step * TICKS_PER_SECOND)
        for _ in range(ticks):
            race.tick()
    return race.result()


def _with_mistakes(race: Race, dice: Random) -> Plan:
    """A fork is any tile with a choice of ways on, as all over an open room. Each can fool it once."""
    seen: set[Tile] = set()
    while not race.finished:
        is_new_fork = race.player.tile not in seen and len(_ways_on(race)) > 1
        seen.add(race.player.tile)
        if is_new_fork and _wrong_ways(race) and dice.random() < MISTAKE_CHANCE:
            for _ in range(dice.randint(*MISTAKE_TILES)):
                if not (wrong := _wrong_ways(race)):
                    break
                yield dice.choice(wrong)
                seen.add(race.player.tile)
            yield MISTAKE_SECONDS
        yield _best_step(race)


def _ways_on(race: Race) -> list[Direction]:
    mouse = race.player
    return [
        way for way in Direction if mouse.can_go(way) and not (mouse.steps and way == mouse.heading.opposite)
    ]


def _wrong_ways(race: Race) -> list[Direction]:
    return [way for way in _ways_on(race) if not _leads_nearer(race, way)]


def _best_step(race: Race) -> Direction:
    mouse = race.player
    return next(way for way in (mouse.heading, *Direction) if mouse.can_go(way) and _leads_nearer(race, way))


def _leads_nearer(race: Race, way: Direction) -> bool:
    return int(race.course.to_cheese[way.beside(race.player.tile)]) < race.player.tiles_left
