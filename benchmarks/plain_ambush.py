"""The obvious way to solve an ambush: the tests' reference, and the benchmark's baseline.

It plays by the rules as they are written, and tries every drop at every step. It shares no idea with the
real solver: no deadlines, no order of crates, and no tile left out.
"""

from collections.abc import Collection
from functools import cache
from heapq import heappop, heappush

from mousegame.maze import Level, Tile
from mousegame.race.pacing import AMBUSH_STRIDES, AMBUSH_WIND_UP_TICKS, TICKS_PER_TILE, TILE

Crates = frozenset[Tile]


class Rules:
    def __init__(self, level: Level, difficulty: str = "normal", spare: int = 0) -> None:
        self.level, self.stride, self.spare = level, AMBUSH_STRIDES[difficulty], spare
        self.neighbours, self.cost = cache(level.neighbours), cache(level.cost)
        self.walk = cache(self._walk)

    def _walk(self, crates: Crates) -> tuple[int, int, dict[Tile, int]] | None:
        """The rival's cost, its moves, and its cost before it enters each tile. None if it has no route."""
        stack, before, cost, moves = [self.level.mouse], {self.level.mouse: 0}, 0, 0
        while stack[-1] not in self.level.cheeses:
            for ahead in self.neighbours(stack[-1]):
                if ahead not in before and ahead not in crates:
                    before[ahead] = cost
                    stack.append(ahead)
                    break
            else:
                stack.pop()
            if not stack:
                return None
            cost, moves = cost + self.cost(stack[-1]), moves + 1
        return cost, moves, before

    def may_drop(self, crates: Crates, tile: Tile, tick: int) -> bool:
        walk = self.walk(crates)
        if walk is None or tile == self.level.mouse or tile in self.level.cheeses:
            return False
        covered = (tick + self.spare - AMBUSH_WIND_UP_TICKS) * self.stride
        if tile in walk[2] and covered > walk[2][tile] * TILE:
            return False
        return self.walk(crates | {tile}) is not None

    def rival_ticks(self, crates: Crates) -> int | None:
        walk = self.walk(crates)
        return None if walk is None else AMBUSH_WIND_UP_TICKS - (-walk[0] * TILE // self.stride)

    def wins(self, crates: Crates, tick: int) -> bool:
        due = self.rival_ticks(crates)
        return due is not None and tick + self.spare <= due


def best_win(
    rules: Rules, start: Tile | None = None, tick: int = 0, placed: Collection[Tile] = ()
) -> tuple[int, int] | None:
    """The fewest further crates that win, and the earliest tick at which they do."""
    level, seen = rules.level, set()
    queue = [(len(placed), tick, start or level.mouse, tuple(sorted(placed)))]
    while queue:
        count, now, here, dropped = heappop(queue)
        if (here, dropped) in seen:
            continue
        seen.add((here, dropped))
        crates = frozenset(dropped)
        if here in level.cheeses:
            if rules.wins(crates, now):
                return count - len(placed), now
            continue
        for near in rules.neighbours(here):
            if near not in crates:
                arrival = now + rules.cost(near) * TICKS_PER_TILE
                heappush(queue, (count, arrival, near, dropped))
                if count < level.carry and rules.may_drop(crates, here, arrival):
                    heappush(queue, (count + 1, arrival, near, tuple(sorted((*dropped, here)))))
    return None
