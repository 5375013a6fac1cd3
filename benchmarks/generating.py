"""Generate a backtracker maze, beside mazelib. Ours also places the cheese, which mazelib is spared."""

import random
from collections.abc import Iterator

import numpy as np
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator

from benchmarks.measure import best_of, require
from benchmarks.table import Row, faster
from mousegame import Level, generate
from mousegame.maze import Mask
from mousegame.search.bfs import UNREACHABLE, distances

SIDE, SEED = 501, 1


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


def run() -> Iterator[Row]:
    our, peer = best_of(5, ours, mazelib)
    for walls in (our.answer, peer.answer):
        require(walls.shape == (SIDE, SIDE) and is_perfect(walls), "both make a perfect maze of that size")
    yield faster(f"Generate a {SIDE}×{SIDE} backtracker maze", our.seconds, "mazelib", peer.seconds, least=30)
