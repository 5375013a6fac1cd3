"""Generate a backtracker maze, beside mazelib. Ours also places the cheese, which mazelib is spared.

Then make ambushes, whose time varies a great deal from seed to seed.
"""

import random
import time
from collections.abc import Iterator
from statistics import median

import numpy as np
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

from benchmarks.measure import best_of, require
from benchmarks.table import Row, faster, under
from mousegame import Level, generate
from mousegame.maze import Mask
from mousegame.maze.rivals import CAST
from mousegame.race.ambush_making import Recipe, generate_ambush
from mousegame.race.ambush_plan import fewest_drops
from mousegame.search.bfs import UNREACHABLE, distances

SIDE, SEED = 501, 1
AMBUSH_SEEDS = 10  # for each rival


def ours() -> Mask:
    return generate(SIDE, SIDE, "backtracker", SEED).walls


def mazelib() -> Mask:
    random.seed(SEED)
    np.random.seed(SEED)
    walls: Mask = BacktrackingGenerator(SIDE // 2, SIDE // 2).generate() == 1  # it counts cells, not tiles
    return walls


def is_perfect(walls: Mask) -> bool:
    """All of the floor is joined, with no loop."""
    floor, start = ~walls, divmod(int(walls.argmin()), SIDE)
    links = (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum()
    reached = distances(Level(walls, start, (start,)), [start]) != UNREACHABLE
    return bool(reached.sum() == floor.sum() == links + 1)


def ambush_row() -> Row:
    seconds = []
    for rival in CAST.values():
        for seed in range(AMBUSH_SEEDS):
            began = time.process_time()
            level = generate_ambush(Recipe(21, 21, rivals=(rival,)), seed)
            seconds.append(time.process_time() - began)
            require(fewest_drops(level).needed == 1, "each ambush needs its crate")
    work = f"Generate a 21×21 ambush of one crate, median CPU time of {len(seconds)}"
    return under(work, 1000 * median(seconds), 1000, "ms")


def run() -> Iterator[Row]:
    our, peer = best_of(5, ours, mazelib)
    for walls in (our.answer, peer.answer):
        require(walls.shape == (SIDE, SIDE) and is_perfect(walls), "both make a perfect maze of that size")
    yield faster(f"Generate a {SIDE}×{SIDE} backtracker maze", our.seconds, "mazelib", peer.seconds, least=30)
    yield ambush_row()
