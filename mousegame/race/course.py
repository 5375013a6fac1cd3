"""Everything about a level that is slow to work out, so that a race on it can start at once."""

import hashlib
from collections.abc import Iterator
from itertools import islice

import numpy as np

from mousegame.maze import Ints, Level, Tile
from mousegame.phrases import Phrase, say
from mousegame.race.pacing import TICKS_PER_SECOND, TICKS_PER_TILE, Schedule, schedule
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.dfs import depth_first


class Course:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.fingerprint = fingerprint(level)
        self.search = depth_first(level)
        self.dead_ends = len(self.search.dead_ends)
        self._steps_left = np.pad(distances(level, level.cheeses), 1, constant_values=UNREACHABLE).ravel()
        self.to_cheese = self.search.maze.unflatten(self._steps_left)
        self.shortest = int(self.to_cheese[level.mouse]) if self.search.found else None
        self.shortest_route = self.way_from(level.mouse)
        self.best_seconds = (
            None if self.shortest is None else self.shortest * TICKS_PER_TILE / TICKS_PER_SECOND
        )

    @property
    def no_race(self) -> Phrase | None:
        if self.shortest is None:
            return say("There is no race: the cheese cannot be reached.")
        if self.shortest == 0:
            return say("There is no race: the mouse starts on the cheese.")
        return None

    def schedule(self, difficulty: str) -> Schedule:
        if not self.shortest:
            raise ValueError(self.no_race)
        return schedule(self.shortest, self.search.moves, self.dead_ends, difficulty)

    def rival_seconds(self, difficulty: str) -> float | None:
        return None if self.no_race else self.schedule(difficulty).ticks / TICKS_PER_SECOND

    def way_from(self, tile: Tile, most: int | None = None) -> Ints:
        """A shortest route from this tile, or its first tiles; empty if there is none."""
        maze = self.search.maze
        return maze.tiles(islice(self._downhill(maze.cell(tile)), most))

    def _downhill(self, here: int) -> Iterator[int]:
        steps_left, offsets = self._steps_left.data, self.search.maze.offsets
        ahead = offsets[0]
        for steps in range(steps_left[here], -1, -1):
            yield here
            for offset in (ahead, *offsets):  # straight on if that will do: turns cost a player time
                if steps_left[here + offset] == steps - 1:
                    here, ahead = here + offset, offset
                    break


def fingerprint(level: Level) -> str:
    """Names what decides a race, and nothing else. Saved records are filed under it: never change it."""
    facts = f"{level.rows} {level.cols} {level.mouse[0]} {level.mouse[1]} {level.order}"
    masks = np.packbits([level.walls, level.cheese_mask]).tobytes()
    return hashlib.sha256(facts.encode() + masks).hexdigest()[:24]
