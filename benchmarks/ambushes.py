"""Solve ambushes beside a plain enumerator, and time the slowest of many kinds of maze."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from benchmarks.measure import best_of, best_of_checks, require
from benchmarks.plain_ambush import Rules, best_win
from benchmarks.table import Row, faster, under
from mousegame import Level, generate, load
from mousegame.folders import bundled_levels
from mousegame.generators.dice import Dice
from mousegame.maze import MAX_SIDE, ORDERS, Mask, Thing
from mousegame.maze.rivals import CHARGER, NOSE
from mousegame.race.ambush_plan import TIME_LIMIT, fewest_drops

ROWS, COLS, EACH = 21, 31, 100


def strewn(seed: int, share: float) -> Mask:
    return Dice(seed).chances(share, ROWS * COLS).reshape(ROWS, COLS)


def ambush(walls: Mask, seed: int, mud: Mask | bool = False) -> Level:
    walls[1, 1] = walls[-1, -1] = False
    return Level(walls, (1, 1), [(ROWS - 1, COLS - 1)], ORDERS[seed % len(ORDERS)], mud=mud, carry=2)


def room(seed: int) -> Level:
    return ambush(strewn(seed, seed % 7 / 20), seed, mud=strewn(seed + EACH, seed % 3 / 10))


def maze(seed: int) -> Level:
    walls = generate(ROWS, COLS, seed=seed, loops=seed % 10 / 20).walls.copy()
    walls[-1, -2] = False
    return ambush(walls, seed)


def room_and_corridor(seed: int) -> Level:
    """The hardest sort: many drops in the room are in time, but the rival catches up in the corridor."""
    walls = strewn(seed, seed % 3 / 15)
    for bend in range(1 + seed % 5):
        row = ROWS - 2 - 2 * bend
        walls[row], walls[row + 1] = True, False
        walls[row, -(bend % 2)] = False
    return ambush(walls, seed)


def slowest(levels: list[Level]) -> tuple[float, Level]:
    runs = best_of(1, *(partial(fewest_drops, level, seconds=None) for level in levels))
    return max(zip((run.seconds for run in runs), levels, strict=True), key=lambda pair: pair[0])


def run() -> Iterator[Row | str]:
    bundled = {key: level for key, path in bundled_levels().items() if (level := load(path)).carry}
    level = bundled["front-and-back"]
    ours, plain = best_of(1, partial(fewest_drops, level), partial(best_win, Rules(level)))
    require((ours.answer.needed, ours.answer.plan.ticks) == plain.answer, "the enumerator agrees")
    yield faster("Solve an ambush of 2 crates", ours.seconds, "plain enumerator", plain.seconds, least=10)
    yield under("Solve the slowest bundled ambush", 1000 * slowest(list(bundled.values()))[0], 1000, "ms")

    sorts: dict[str, Callable[[int], Level]] = {
        "open rooms, some with mud": room,
        "mazes with loops": maze,
        "rooms with a long way out": room_and_corridor,
        "mazes with loops, for a pair": lambda seed: replace(maze(seed), rivals=(CHARGER, NOSE)),
        "mazes with loops, for crumbs": lambda seed: replace(maze(seed), carried=Thing.CRUMB),
    }
    for name, make in sorts.items():
        seconds, level = slowest([make(seed) for seed in range(EACH)])
        yield under(f"Two drops on {ROWS}×{COLS}: the slowest of {EACH} {name}", 1000 * seconds, 1000, "ms")
        (checked,) = best_of_checks(10, level)
        yield under("`mousegame check` on that one, whole process", 1000 * checked.seconds, 1000, "ms")

    huge = Level(np.zeros((MAX_SIDE, MAX_SIDE), dtype=bool), (0, 0), [(MAX_SIDE - 1,) * 2], carry=3)
    (limited,) = best_of(1, partial(fewest_drops, huge))
    yield under(f"Answer or give up on an open {MAX_SIDE}×{MAX_SIDE}", limited.seconds, TIME_LIMIT + 1, "s")
