from dataclasses import replace

import numpy as np
import pytest

from mousegame import generate
from mousegame.search.bfs import distances
from mousegame.search.dijkstra import costs_to
from mousegame.search.junctions import JunctionMap


@pytest.mark.parametrize("algorithm", ["backtracker", "prim", "kruskal", "rooms", "scatter"])
@pytest.mark.parametrize("seed", range(6))
def test_its_tables_are_those_of_a_plain_search(algorithm, seed):
    dice = np.random.default_rng(seed)
    level = generate(41, 51, algorithm, seed=seed, loops=seed % 3 * 0.05)
    walls = level.walls | (dice.random(level.walls.shape) < 0.002 * seed)  # which seals parts off
    walls[level.mouse] = walls[level.cheeses[0]] = False
    level = replace(level, walls=walls, mud=dice.random(walls.shape) < 0.2 * (seed % 2))
    in_reach = np.argwhere(distances(level, [level.mouse]) >= 0)
    targets = [tuple(tile) for tile in dice.choice(in_reach, 5).tolist()]
    junctions = JunctionMap(level, targets)
    for target in targets:
        assert np.array_equal(junctions.costs_to(target), costs_to(level, [target]))
