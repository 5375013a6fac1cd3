"""Prove the best crates beside a plain enumerator, and make a year of dailies."""

from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import count, islice

from benchmarks.measure import best_of, require
from benchmarks.plain_enumerator import best_moves
from benchmarks.table import Row, faster, under
from mousegame import Level, solve
from mousegame.generators.dice import Dice
from mousegame.puzzle.daily import A_DAY, daily
from mousegame.puzzle.solver import best_placement

SIDE, ROOMS, CRATES = 15, 10, 3
DENSITIES = (0.1, 0.25)  # the emptier the room, the less there is to save
FIRST_DAY, DAYS = date(2027, 1, 1), 365


def rooms(density: float) -> Iterator[Level]:
    """Blocks strewn at random, with a route from corner to corner."""
    for seed in count():
        walls = Dice(seed).chances(density, SIDE * SIDE).reshape(SIDE, SIDE)
        walls[0, 0] = walls[-1, -1] = False
        level = Level(walls, (0, 0), [(SIDE - 1, SIDE - 1)], crates=CRATES)
        if solve(level).found:
            yield level


def _ours(levels: list[Level]) -> list[int | None]:
    return [best_placement(level, seconds=None).moves for level in levels]


def _plain(levels: list[Level]) -> list[int | None]:
    return [best_moves(level) for level in levels]


def run() -> Iterator[Row]:
    for density in DENSITIES:
        levels = list(islice(rooms(density), ROOMS))
        our, peer = best_of(2, partial(_ours, levels), partial(_plain, levels))
        require(our.answer == peer.answer, "the enumerator's best scores are ours")
        work = f"Prove {CRATES} crates in {ROOMS} rooms of {SIDE}×{SIDE}, {density:.0%} wall"
        yield faster(work, our.seconds, "plain enumerator", peer.seconds, least=5)
    days = best_of(1, *(partial(daily, FIRST_DAY + number * A_DAY) for number in range(DAYS)))
    yield under(f"Make a daily puzzle: the slowest of {DAYS} days", max(day.seconds for day in days), 2, "s")
