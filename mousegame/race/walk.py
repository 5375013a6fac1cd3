"""Where a rival goes. It never looks at the player, so only a crate or a crumb can change its walk."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mousegame.maze import Ints, Thing, Tile
from mousegame.search.record import NEVER, Search


@dataclass(frozen=True, eq=False)
class Walk:
    search: Search
    queue_search: Search | None = None  # a search with a queue, made standing at the start

    @property
    def shown(self) -> Search:
        """The search to draw on the floor."""
        return self.queue_search or self.search

    @property
    def trail(self) -> Ints:
        """The cell that it is on at the start and after each move."""
        return self.search.trail

    @property
    def moves(self) -> int:
        return len(self.trail) - 1

    def first_visit(self, tile: Tile) -> int:
        """The move that first enters this tile, or NEVER."""
        return int(self.search.first_visit[self.search.maze.cell(tile)])

    def last_chance(self, tile: Tile, thing: Thing) -> int:
        """After so many moves, it sets off on the step that this thing could have changed; or NEVER.

        It meets a crate as it steps towards it, and a crumb as soon as it stands beside it.
        """
        maze, first_visit = self.search.maze, self.search.first_visit
        cell = maze.cell(tile)
        if thing is Thing.CRUMB:
            beside = min(int(first_visit[cell + offset]) for offset in maze.offsets)
            return beside if beside < self.moves else NEVER
        return NEVER if first_visit[cell] == NEVER else int(first_visit[cell]) - 1

    def is_dead_end(self, moves: int) -> bool:
        """Whether it stands on a new tile after so many moves, and must go straight back."""
        trail = self.trail
        return bool(
            0 < moves < self.moves and trail[moves + 1] == trail[moves - 1] and self.search.advances[moves]
        )

    @cached_property
    def cost(self) -> int:
        return self.cost_of(self.moves)

    @cached_property
    def cheese_costs(self) -> dict[Tile, int]:
        """The cheeses of a feast in the order that it comes to them, and what the walk has cost by then."""
        found = sorted((self.first_visit(tile), tile) for tile in self.search.level.cheeses)
        return {tile: self.cost_of(moves) for moves, tile in found if moves != NEVER}

    def cost_of(self, moves: int) -> int:
        level = self.search.level
        if not level.has_mud:
            return moves
        return int(self.search.maze.flatten(level.costs())[self.trail[1 : moves + 1]].sum(dtype=np.int64))


def quickest(walks: Iterable[Walk]) -> Walk:
    """Of a pair, the first to the cheese is the one that counts."""
    return min(walks, key=lambda walk: walk.cost)
