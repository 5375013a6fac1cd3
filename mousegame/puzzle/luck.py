"""How often crates put down at random are as good as the best."""

from collections.abc import Iterator
from itertools import combinations, islice
from math import comb
from typing import NamedTuple

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.maze import Level, Tile
from mousegame.puzzle.gates import find_gates
from mousegame.puzzle.rules import has_room, rival_search, score

MOST_LUCK = 0.02
_MARGIN = 4  # a sample has to pass this many times over, so that the whole surely does


class Luck(NamedTuple):
    hits: int
    tried: int  # placements that leave a route
    exact: bool  # those were all that there are

    @property
    def is_rare(self) -> bool:
        return self.hits <= MOST_LUCK * self.tried / (1 if self.exact else _MARGIN)


def luck(level: Level, best: int, samples: int = 400) -> Luck:
    """Try every placement of all of the level's crates, or a sample that is the same every time."""
    search = rival_search(level)
    gates = find_gates(search)
    tiles = [(row, col) for row in range(level.rows) for col in range(level.cols)]
    floor = [tile for tile in tiles if has_room(level, tile) and not gates[search.maze.cell(tile)]]
    exact = comb(len(floor), level.crates) <= samples
    placements = combinations(floor, level.crates) if exact else _drawn(floor, level.crates, 5 * samples)
    scores = list(islice(filter(None, (score(level, crates) for crates in placements)), samples))
    return Luck(sum(moves >= best for moves in scores), len(scores), exact)


def _drawn(floor: list[Tile], crates: int, count: int) -> Iterator[list[Tile]]:
    dice, places = Dice(0), np.arange(len(floor))
    for _ in range(count):
        yield [floor[place] for place in dice.shuffled(places)[:crates]]
