"""Every placement that could make one rival's search longer, each with its moves.

Things are placed in the order in which the rival meets them. So each try can resume the search at the new
thing, and need not start again. The rival already walks all of a branch that it gives up, and nothing there
could add to that. So a crate is tried only on the route, and a crumb only beside it.

A *bottleneck* is a tile that every route must cross. Three more things are known without trying:

- A crate on a bottleneck seals the level, and a bottleneck stays one as crates are added.
- After a bottleneck the search is always the same, unless facing or crumbs change it. So a try of the last
  crate can stop there.
- In a corridor the far end is best, since the rival then walks all of it twice. In a pair, the other rival
  may come from the other end, so this does not hold.
"""

from array import array
from collections.abc import Callable
from typing import NamedTuple

from mousegame.maze import Rival, Thing
from mousegame.search.corridor_dfs import find_corridors
from mousegame.search.flat import CHEESE, CLOSED, FLOOR, FlatMaze, packed
from mousegame.search.resumable_dfs import Resumable

CHECK_EVERY = 5_000  # moves, which take about a millisecond

Placed = tuple[tuple[int, Thing], ...]  # cells, each with its thing
Visit = Callable[[int, Placed, int], None]  # takes the moves, the placement, and how many things are spare


class Effort:
    """The moves tried so far. Seeded puzzles are chosen by it, so it must always count in the same way."""

    def __init__(self, check: Callable[[], None]) -> None:
        self.check = check  # it may raise, to stop the search
        self.moves = self.next_check = 0
        self.fraction = 0.0  # of the whole proof, as a guess


class _Moment(NamedTuple):
    """A point in the search, from which it can go on."""

    cells: bytearray
    here: int
    moves: int
    placed: Placed
    spare: int  # how many more things may be placed
    sealing: frozenset[int] = frozenset()  # cells that these crates have made into bottlenecks


class Placements:
    def __init__(self, maze: FlatMaze, rival: Rival, bottlenecks: bytearray, effort: Effort) -> None:
        self._maze, self._level, self._bottlenecks, self._effort = maze, maze.level, bottlenecks, effort
        self._search = Resumable(maze, rival, b"\1" * maze.size, effort.check)
        self._empty = maze.cells()
        is_alone = len(maze.level.rivals) == 1
        self._corridors = find_corridors(maze, self._empty).shapes.tobytes() if is_alone else bytes(maze.size)
        self._ends_alike = not (self._search.orders.minds_facing or maze.level.crumbs)

    def try_all(self, placed: Placed, spare: int, visit: Visit, is_proof: bool = False) -> None:
        """Visit this placement, and each that adds up to `spare` things to it."""
        self._visit, cells = visit, self._empty[:]
        crumbs = [cell for cell, thing in placed if thing is Thing.CRUMB]
        for cell in (self._maze.start, *(cell for cell, _ in placed if cell not in crumbs)):
            cells[cell] = CLOSED
        for cell in crumbs:
            self._search.toggle_crumb(cell)
        self._try_from(_Moment(cells, self._maze.start, 0, placed, spare), True, is_proof)
        for cell in crumbs:
            self._search.toggle_crumb(cell)

    def moves_with(self, placed: Placed) -> int | None:
        """The moves with just these things. None if they leave no route."""
        found: list[int] = []
        self.try_all(placed, 0, lambda moves, *_: found.append(moves))
        return found[0] if found else None

    def _try_from(self, moment: _Moment, has_just_come: bool, is_proof: bool = False) -> bool:
        """Finish the search, then undo it, and try things along the route as it goes. False if sealed."""
        cells, here, moves, placed, spare, sealing = moment
        trail = packed(here)
        next_cell, rest = self._go_on(cells, here, trail if spare else None)
        if next_cell:
            self._visit(moves + rest, placed, spare)
        if not (next_cell and spare):
            return bool(next_cell)
        crumbs = [cell for cell, thing in placed if thing is Thing.CRUMB]
        has_crumb, has_crate = (
            len(crumbs) < self._level.crumbs,
            len(placed) - len(crumbs) < self._level.crates,
        )
        step_to, bottlenecks, corridors = self._search.step_to, self._bottlenecks, self._corridors
        down, right, up, left = self._maze.offsets
        cell = trail[-2]  # `cell` and `next_cell` move back along the route
        to_next, skipped = rest, 0  # the moves up to `next_cell`, and those that a try need not make
        for move in range(rest - 1, 0, -1):
            last, before = trail[move], trail[move - 1]
            if last - step_to[last] != before:  # a backtrack
                continue
            if last == cell:
                so_far = moves + move
                if has_crumb:
                    self._try_crumbs(_Moment(cells, cell, so_far, placed, spare, sealing), trail[move + 1])
                is_bottleneck = bottlenecks[cell] or cell in sealing
                ways_on = cells[cell + down] + cells[cell + right] + cells[cell + up] + cells[cell + left]
                next_is_better = corridors[next_cell] and ways_on == FLOOR
                if has_crate and not (is_bottleneck or next_is_better or cell in crumbs):
                    more = (*placed, (cell, Thing.CRATE))
                    if spare == 1:
                        goal, detour = self._go_on(cells[:], before)
                        if not (is_bottleneck := not goal):
                            self._visit(so_far - 1 + detour + skipped, more, 0)
                    elif not self._try_from(
                        _Moment(cells[:], before, so_far - 1, more, spare - 1, sealing), False
                    ):
                        sealing |= {cell}
                if is_bottleneck and spare == 1 and self._ends_alike:
                    cells[next_cell], skipped = CHEESE, rest - to_next
                if is_proof:
                    self._effort.fraction = (1 - move / rest) ** spare
                next_cell, cell, to_next = cell, before, move
            cells[last] = FLOOR
        if has_crumb and has_just_come:
            self._try_crumbs(moment, trail[1])
        return True

    def _try_crumbs(self, moment: _Moment, usual: int) -> None:
        """The rival has just come here, and would go on to `usual`. Lure it each other way."""
        cells, here, moves, placed, spare, sealing = moment
        offsets, empty = self._maze.offsets, self._empty
        for cell in (here + offset for offset in offsets):
            if cells[cell] != FLOOR or cell == usual or (cell, Thing.CRUMB) in placed:
                continue
            marked = (near for offset in offsets if empty[near := cell + offset] and not cells[near])
            if any(near != here and (near, Thing.CRATE) not in placed for near in marked):
                continue  # the rival has stood beside it before, so it is tried there
            self._search.toggle_crumb(cell)
            more = (*placed, (cell, Thing.CRUMB))
            self._try_from(_Moment(cells[:], here, moves, more, spare - 1, sealing), True)
            self._search.toggle_crumb(cell)

    def _go_on(self, cells: bytearray, here: int, trail: "array[int] | None" = None) -> tuple[int, int]:
        effort = self._effort
        if effort.moves >= effort.next_check:
            effort.next_check = effort.moves + CHECK_EVERY
            effort.check()
        goal, moves = self._search.go_on(cells, here, trail)
        effort.moves += moves + (not goal)
        return goal, moves
