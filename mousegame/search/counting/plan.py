"""Choosing the order in which to sweep a block's forks, so that few passages are open at once."""

import math
from collections.abc import Iterable, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from mousegame.search.counting.blocks import SLOTS, Block, refuse
from mousegame.search.flat import FlatMaze

Passages = dict[int, list[int]]  # fork -> the fork at the far end of each passage from it

_OVERHEAD = 3000  # numpy's own time for one step, in states


class Step(NamedTuple):
    """One fork. Its passages to forks already swept, and to those still to come, are slots from 1 up."""

    behind: list[int]
    ahead: list[int]
    is_entrance: bool
    ways_out: int
    work: float


def plan_sweep(maze: FlatMaze, block: Block) -> list[Step]:
    passages = _passages(maze, block)
    best, least = None, math.inf
    for order in _orders(passages, block, maze.width):
        plan = _plan(passages, block, order)
        if plan and (work := sum(step.work for step in plan)) < least:
            best, least = plan, work
        if least < 2 * _OVERHEAD * len(passages):
            break  # no other order can be much better
    return best or refuse()


def _passages(maze: FlatMaze, block: Block) -> Passages:
    """The block with each corridor shrunk to one passage."""

    def beside(cell: int) -> list[int]:
        return [cell + offset for offset in maze.offsets if cell + offset in block.cells]

    def far_end(last: int, here: int) -> int:
        while here not in forks:
            last, here = here, sum(beside(here)) - last
        return here

    forks = {block.entrance, *block.exits, *(cell for cell in block.cells if len(beside(cell)) > 2)}
    return {fork: [far_end(fork, near) for near in beside(fork)] for fork in sorted(forks)}


def _orders(passages: Passages, block: Block, width: int) -> Iterator[Iterable[int]]:
    by_rows, by_columns = list(passages), sorted(passages, key=lambda cell: cell % width)
    yield from (by_rows, by_columns)
    for start in (block.entrance, by_rows[0], by_rows[-1], by_columns[0], by_columns[-1]):
        yield from (_greedily(passages, start, tie_break) for tie_break in (1, -1))


def _greedily(passages: Passages, start: int, tie_break: int) -> Iterator[int]:
    """Always the fork that leaves fewest passages open; of equals, the oldest (1) or the newest (-1)."""
    swept: set[int] = set()
    heap = [(0, 0, start)]
    while heap:
        fork = heappop(heap)[2]
        if fork not in swept:
            swept.add(fork)
            yield fork
            for near in passages[fork]:
                growth = sum(-1 if other in swept else 1 for other in passages[near])
                heappush(heap, (growth, tie_break * len(swept), near))


def _plan(passages: Passages, block: Block, order: Iterable[int]) -> list[Step] | None:
    """The steps for this order, or None if it runs out of slots."""
    free = list(range(SLOTS, 0, -1))
    waiting: dict[int, list[int]] = {fork: [] for fork in passages}  # the slots that lead to each fork
    steps: list[Step] = []
    for fork in order:
        behind, ahead = waiting.pop(fork), []
        free += behind
        for near in passages[fork]:
            if near in waiting:
                if not free:
                    return None
                ahead.append(free.pop())
                waiting[near].append(ahead[-1])
        states = 0.14 * 2.75 ** (SLOTS - len(free))  # fitted to open rooms
        work = _OVERHEAD + states * (1 + len(steps) / 250)  # the counts grow longer on the way
        steps.append(Step(behind, ahead, fork == block.entrance, block.exits.get(fork, 0), work))
    return steps
