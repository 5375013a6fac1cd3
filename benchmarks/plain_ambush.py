"""The obvious way to solve an ambush: the tests' reference, and the benchmark's baseline.

It plays by the rules as they are written, and tries every drop at every step. It shares no idea with the
real solver: no deadlines, no order of drops, and no tile left out.
"""

from collections.abc import Collection
from functools import cache
from heapq import heappop, heappush

from mousegame.maze import Direction, Level, Rival, Thing, Tile, directions
from mousegame.race.pacing import AMBUSH_STRIDES, AMBUSH_WIND_UP_TICKS, TICKS_PER_TILE, TILE

Dropped = frozenset[Tile]


class Rules:
    def __init__(self, level: Level, difficulty: str = "normal", spare: int = 0) -> None:
        self.level, self.stride, self.spare = level, AMBUSH_STRIDES[difficulty], spare
        self.neighbours, self.cost = cache(level.neighbours), cache(level.cost)
        self.walk, self._ways = cache(self._walk), cache(self._ways_in_order)
        self.blocks = level.carried is Thing.CRATE

    def _ways_in_order(self, rival: Rival, tile: Tile, facing: Direction) -> list[Direction]:
        def far(tile: Tile) -> int:
            return min(abs(tile[0] - row) + abs(tile[1] - col) for row, col in self.level.cheeses)

        order = directions(self.level.order)
        nearer = [way for way in order if far(way.beside(tile)) < far(tile)]
        return [way for way in rival.choices(order, facing, nearer) if self.level.is_open(way.beside(tile))]

    def _walk(self, dropped: Dropped, rival: Rival) -> tuple[int, int, dict[Tile, int]] | None:
        """The rival's cost, its moves, and its cost when a drop on each tile becomes too late."""
        level, walls, lures = self.level, *((dropped, ()) if self.blocks else ((), dropped))
        stack, marked = [(level.mouse, directions(level.order)[0])], {level.mouse}
        too_late: dict[Tile, int] = {}
        cost = moves = 0
        while (here := stack[-1][0]) not in level.cheeses:
            lured = [Direction.between(here, near) for near in self.neighbours(here) if near in lures]
            for near in () if self.blocks else self.neighbours(here):
                too_late.setdefault(near, cost)
            for way in (*lured, *self._ways(rival, *stack[-1])):
                if (ahead := way.beside(here)) not in marked and ahead not in walls:
                    marked.add(ahead)
                    too_late.setdefault(ahead, cost)
                    stack.append((ahead, way))
                    break
            else:
                stack.pop()
            if not stack:
                return None
            cost, moves = cost + self.cost(stack[-1][0]), moves + 1
        return cost, moves, too_late

    def walks(self, dropped: Dropped) -> list[tuple[int, int, dict[Tile, int]]]:
        """The quicker rival's comes first. There are none if there is no route."""
        walks = (self.walk(dropped, rival) for rival in self.level.rivals)
        return sorted(filter(None, walks), key=lambda walk: walk[0])

    def may_drop(self, dropped: Dropped, tile: Tile, tick: int) -> bool:
        if tile in dropped or tile == self.level.mouse or tile in self.level.cheeses:
            return False
        covered = (tick + self.spare - AMBUSH_WIND_UP_TICKS) * self.stride
        if any(tile in too_late and covered > too_late[tile] * TILE for *_, too_late in self.walks(dropped)):
            return False
        return bool(self.walks(dropped | {tile}))

    def rival_ticks(self, dropped: Dropped) -> int | None:
        walks = self.walks(dropped)
        return AMBUSH_WIND_UP_TICKS - (-walks[0][0] * TILE // self.stride) if walks else None

    def wins(self, dropped: Dropped, tick: int) -> bool:
        due = self.rival_ticks(dropped)
        return due is not None and tick + self.spare <= due


def best_win(
    rules: Rules, start: Tile | None = None, tick: int = 0, placed: Collection[Tile] = ()
) -> tuple[int, int] | None:
    """The fewest further drops that win, and the earliest tick at which they do."""
    level, seen = rules.level, set()
    queue = [(len(placed), tick, start or level.mouse, tuple(sorted(placed)))]
    while queue:
        count, now, here, dropped = heappop(queue)
        if (here, dropped) in seen:
            continue
        seen.add((here, dropped))
        down = frozenset(dropped)
        if here in level.cheeses:
            if rules.wins(down, now):
                return count - len(placed), now
            continue
        for near in rules.neighbours(here):
            if not (rules.blocks and near in down):
                arrival = now + rules.cost(near) * TICKS_PER_TILE
                heappush(queue, (count, arrival, near, dropped))
                if count < level.carry and rules.may_drop(down, here, arrival):
                    heappush(queue, (count + 1, arrival, near, tuple(sorted((*dropped, here)))))
    return None
