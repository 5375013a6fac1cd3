"""The searches that weigh mud, beside breadth-first and pyastar2d.

All are CPU times on the same mazes: perfect ones, and the same with loops and a fifth of the floor in mud.
"""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import numpy as np
import pyastar2d

from benchmarks.mazes import SIDE
from benchmarks.measure import require
from benchmarks.table import Row, duration, under, within
from mousegame import Level, generate, solve
from mousegame.maze import Ints

SEEDS, ROUNDS = (1, 2, 3), 3


def mazes(loops: float, mud: float) -> Iterator[Level]:
    for seed in SEEDS:
        level = generate(SIDE, SIDE, "backtracker", seed, loops)
        wet = np.random.default_rng(seed).random(level.walls.shape) < mud
        yield replace(level, mouse=(0, 0), cheeses=((SIDE - 1, SIDE - 1),), mud=wet)


def ours(solver: str, level: Level) -> Ints:
    return solve(level, solver).route


def peer(level: Level) -> Ints:
    weights = np.where(level.walls, np.inf, level.costs()).astype(np.float32)
    route: Ints = pyastar2d.astar_path(weights, level.mouse, level.cheeses[0])
    return route


def side_by_side(levels: list[Level]) -> dict[str, float]:
    """The mean over the mazes of each search's quickest run."""
    searches: dict[str, Callable[[Level], Ints]] = {"pyastar2d": peer}
    searches |= {name: partial(ours, name) for name in ("bfs", "dijkstra", "astar")}
    seconds = np.zeros((len(searches), len(levels), ROUNDS))
    for number, level in enumerate(levels):
        costs = {}
        for turn in range(ROUNDS):
            for place, (name, search) in enumerate(searches.items()):
                start = time.process_time()
                route = search(level)
                seconds[place, number, turn] = time.process_time() - start
                costs[name] = level.costs()[tuple(route[1:].T)].sum()
        require(costs["dijkstra"] == costs["astar"] == costs["pyastar2d"], "all find the least cost")
    return dict(zip(searches, seconds.min(axis=2).mean(axis=1).tolist(), strict=True))


def run() -> Iterator[Row | str]:
    for kind, loops, mud in (("a perfect maze", 0, 0), ("a maze with loops and mud", 0.1, 0.2)):
        seconds, work = side_by_side(list(mazes(loops, mud))), f"{kind}, {SIDE}×{SIDE}"
        yield within(f"`dijkstra` on {work}", seconds["dijkstra"], "our `bfs`", seconds["bfs"], most=2)
        yield under(f"`astar` on {work}", 1000 * seconds["astar"], 1000, "ms")
        dijkstra, astar = (seconds[name] / seconds["pyastar2d"] for name in ("dijkstra", "astar"))
        yield (
            f"On {work}, pyastar2d (C++) takes {duration(seconds['pyastar2d'])}: `dijkstra` takes "
            f"{dijkstra:.1f} times as long, and `astar` {astar:.1f} times."
        )
