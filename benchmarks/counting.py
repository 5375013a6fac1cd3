"""Count the routes across an open room, beside Graphillion."""

from collections.abc import Iterator

import numpy as np
from graphillion import GraphSet, Universe

from benchmarks.measure import best_of, require
from benchmarks.table import Row, faster
from mousegame import Level, count_routes

SIDE = 12


def ours() -> int:
    return count_routes(Level(np.zeros((SIDE, SIDE), dtype=bool), (0, 0), ((SIDE - 1, SIDE - 1),)))


def graphillion() -> int:
    """Its edges are in row order, which suits a grid far better than the order it would choose."""
    tiles, edges = SIDE * SIDE, []
    for tile in range(1, tiles + 1):
        if tile % SIDE:
            edges.append((tile, tile + 1))
        if tile + SIDE <= tiles:
            edges.append((tile, tile + SIDE))
    Universe.set_universe(edges, traversal="as-is")
    return int(GraphSet.paths(1, tiles).len())


def run() -> Iterator[Row]:
    our, peer = best_of(5, ours, graphillion)
    require(our.answer == peer.answer, "Graphillion's count is ours")
    work = f"Count the routes across an open {SIDE}×{SIDE}"
    yield faster(work, our.seconds, "Graphillion", peer.seconds, least=5)
