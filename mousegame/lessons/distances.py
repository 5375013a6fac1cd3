"""What a search with a queue knows of each tile: how far off it is, and for A*, how far is left to go."""

from typing import NamedTuple

from mousegame.maze import Ints, Tile
from mousegame.phrases import say
from mousegame.search.astar import steps_without_walls
from mousegame.search.timeline import Timeline

_MEANINGS = {
    "bfs": (say("steps"), say("Breadth-first: steps from the start")),
    "dijkstra": (say("cost"), say("Dijkstra: cost from the start")),
    "astar": ("g + h = f", say("A*: g + h above, f below")),
}


class Distance(NamedTuple):
    cost: int  # g. Breadth-first search counts steps, whatever the floor.
    guess: int | None = None  # h

    def __str__(self) -> str:
        return str(self.cost) if self.guess is None else f"{self.cost} + {self.guess} = {self.total}"

    @property
    def total(self) -> int:
        return self.cost + (self.guess or 0)


class Distances:
    def __init__(self, timeline: Timeline) -> None:
        search = timeline.search
        self.costs_at = timeline.costs_at
        self.name, self.meaning = _MEANINGS[search.solver]
        self.guesses: Ints | None = steps_without_walls(search.level) if search.solver == "astar" else None

    def of(self, tile: Tile, moment: int) -> Distance:
        row, col = tile
        cost = int(self.costs_at(moment, slice(row, row + 1), slice(col, col + 1))[0, 0])
        return Distance(cost, None if self.guesses is None else int(self.guesses[tile]))
