"""An ambush that is still being dug: a route, the passages that leave it, and what the rivals make of them.

Spots and doors are as in generators/lattice.py. All of this decides the levels behind shared codes and
seeds, so none of it may change.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

import numpy as np

from mousegame.generators.dice import Dice
from mousegame.maze import Level, Thing
from mousegame.progress import Progress
from mousegame.race.ambush_runs import NEVER
from mousegame.search.flat import CHEESE, CLOSED, FLOOR, FlatMaze, packed
from mousegame.search.resumable_dfs import Resumable

T = TypeVar("T")
Cells = tuple[int, ...]
_LEAST_APART = 12  # rows plus columns, from the mouse to the cheese
_LONGEST_WAY_BACK = 20  # tiles


class AmbushDraft:
    """It begins as `level`, whose one open tile is both the start and the cheese."""

    def __init__(self, level: Level, dice: Dice, progress: Progress) -> None:
        self._level, self._progress, self._rolls = level, progress, dice.endless_rolls()
        self.maze = maze = FlatMaze(level)
        self.cells, self.has_crates = maze.floor(), level.carried is Thing.CRATE
        self.route: Cells = (maze.start,)
        rows = (maze.cell((row, 0)) for row in range(0, level.rows, 2))
        self.spots = {spot for first in rows for spot in range(first, first + level.cols, 2)}
        self._searches: list[Resumable] = []

    def level(self) -> Level:
        walls = self.maze.unflatten(np.frombuffer(self.cells, dtype=np.uint8)) == CLOSED
        return replace(self._level, walls=walls, cheeses=(self.maze.tile(self.route[-1]),))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[next(self._rolls) % len(choices)]

    def shut_doors(self, spot: int) -> Iterator[tuple[int, int]]:
        """Each one round this spot, with the spot beyond it."""
        for offset in self.maze.offsets:
            if spot + 2 * offset in self.spots and not self.cells[spot + offset]:
                yield spot + offset, spot + 2 * offset

    def ways_to_dig(self, spot: int) -> list[tuple[int, int]]:
        return [(door, beyond) for door, beyond in self.shut_doors(spot) if not self.cells[beyond]]

    def lay_route(self, kept: int, length: int) -> bool:
        """Keep so many steps of the route, and dig the rest anew. False, with no change, if that fails.

        It likes to go straight on and to keep clear of other passages, which is easy to run and leaves room.
        """
        self._progress(None)
        before, route = self.cells[:], list(self.route[: kept + 1])
        self.fill_in(self.route[kept + 1 :])
        while len(route) <= length and (ways := self.ways_to_dig(route[-1])):
            chances = []
            for door, beyond in ways:
                is_straight = route[-2:-1] == [2 * route[-1] - door]
                is_clear = sum(self.cells[near] for _, near in self.shut_doors(beyond)) == 1
                has_way_on = len(route) + 1 == length or bool(self.ways_to_dig(beyond))
                chances += [(door, beyond)] * has_way_on * (1 + 2 * is_straight) * (1 + 5 * is_clear)
            route += self.pick(chances or ways)
            self.open(route[-2:])
        (row, col), (end_row, end_col) = self.maze.tile(route[0]), self.maze.tile(route[-1])
        if len(route) <= length or abs(row - end_row) + abs(col - end_col) < _LEAST_APART:
            self.cells = before
            return False
        self.route = tuple(route)
        maze = FlatMaze(self.level())  # a rival may smell where the cheese is
        self._searches = [
            Resumable(maze, rival, b"\1" * maze.size, lambda: None) for rival in maze.level.rivals
        ]
        return True

    def dig(self, spot: int, size: int, winding: bool) -> list[int]:
        """Dig a dead end of at most `size` spots. Returns each door that it opens, and then its spot."""
        dug: list[int] = []
        ends = [spot]
        while ends and len(dug) < 2 * size:
            end = ends[-1] if winding else self.pick(ends)
            if ways := self.ways_to_dig(end):
                door, beyond = self.pick(ways)
                self.open([door, beyond])
                ends = [*ends, beyond] if dug else [beyond]  # so that it has one mouth
                dug += door, beyond
            else:
                ends.remove(end)
        return dug

    def dig_way_round(self, spot: int, wander: int, end: int) -> list[int]:
        """Wander off for so many spots, then dig the shortest way to `end`; or, with none, dig nothing."""
        dug = self.dig(spot, wander, winding=True)
        queue = [(dug[-1], dug)] if dug else []
        seen = set()
        for here, way in queue:
            for door, beyond in self.shut_doors(here):
                if beyond == end:
                    self.open([*way, door])
                    return [*way, door]
                if not self.cells[beyond] and beyond not in seen and len(way) < len(dug) + _LONGEST_WAY_BACK:
                    seen.add(beyond)
                    queue.append((beyond, [*way, door, beyond]))
        self.fill_in(dug)
        return []

    def open_loops(self, dug: list[int], fraction: float) -> list[int]:
        """Open about this fraction of the shut doors inside a dead end, and return them."""
        doors = sorted(
            {door for spot in dug[1::2] for door, beyond in self.shut_doors(spot) if beyond in dug}
        )
        doors = [door for door in doors if self.pick(range(1000)) < round(1000 * fraction)]
        self.open(doors)
        return doors

    def open(self, cells: Sequence[int]) -> None:
        for cell in cells:
            self.cells[cell] = FLOOR

    def fill_in(self, cells: Sequence[int]) -> None:
        for cell in cells:
            self.cells[cell] = CLOSED

    def steps_to_cheese(self) -> dict[int, int]:
        steps, queue = {self.route[-1]: 0}, [self.route[-1]]
        for here in queue:
            for offset in self.maze.offsets:
                if self.cells[near := here + offset] and near not in steps:
                    steps[near] = steps[here] + 1
                    queue.append(near)
        return steps

    def route_is_the_only_quickest(self) -> bool:
        steps = self.steps_to_cheese()
        return all(
            [here + offset for offset in self.maze.offsets if steps.get(here + offset, NEVER) < steps[here]]
            == [ahead]
            for here, ahead in zip(self.route, self.route[1:], strict=False)
        )

    def trails(self, dropped: Cells = ()) -> list[list[int]]:
        """Each rival's cells, move by move. There are none if the drops leave no route."""
        self._progress(None)
        crates, crumbs = (dropped, ()) if self.has_crates else ((), dropped)
        trails = []
        for search in self._searches:
            cells, trail = self.cells[:], packed(self.maze.start)
            for cell in (self.maze.start, *crates):
                cells[cell] = CLOSED
            cells[self.route[-1]] = CHEESE
            for crumb in crumbs:
                search.toggle_crumb(crumb)
            found, _ = search.go_on(cells, self.maze.start, trail)
            for crumb in crumbs:
                search.toggle_crumb(crumb)
            if not found:
                return []
            trails.append(trail.tolist())
        return trails

    def moves(self, dropped: Cells = ()) -> list[int]:
        return [len(trail) - 1 for trail in self.trails(dropped)]

    def deadline(self, trails: list[list[int]], cell: int) -> int:
        """The moves after which a rival meets a thing on this cell, or NEVER."""
        if self.has_crates:
            return min(trail.index(cell) - 1 if cell in trail else NEVER for trail in trails)
        beside = [cell + offset for offset in self.maze.offsets]
        return min((trail.index(near) for trail in trails for near in beside if near in trail), default=NEVER)
