"""Splitting a maze at the tiles that every route must pass, so that each part is counted alone.

This is Tarjan's way to cut tiles. A depth-first search makes a tree of the floor, and a branch *hangs*
if no loop ties it to anything above its parent. A hanging branch with no cheese beside it is a dead
end, however many loops it holds. A tile is a cut if every way to cheese starts at it or hangs from it.
"""

from dataclasses import dataclass
from typing import NoReturn

import numpy as np

from mousegame.maze import Ints, LevelError, Mask
from mousegame.phrases import say
from mousegame.search.corridor_dfs import explore
from mousegame.search.flat import CHEESE, CLOSED, FLOOR, FlatMaze
from mousegame.search.record import NEVER

SLOTS = 15  # passages open at once: four bits each, in one 64-bit number
MOST_FORKS = 200_000
MOST_WORK = 2e9  # in states handled: a few minutes
MOST_DIGITS = 15_000_000  # of 64 bits, in all the counts held at once


class OutOfReach(LevelError):
    """The routes exist and can be listed, but counting them would take too long."""


def refuse() -> NoReturn:
    raise OutOfReach(say("this maze has too many loops to count its routes; they can still be listed"))


_NO_BLOCK, _AS_PARENT = -1, -2


@dataclass(frozen=True)
class Block:
    """A part with a choice of ways from its entrance to one of its exits, and no dead ends."""

    cells: set[int]
    entrance: int
    exits: dict[int, int]  # cell -> the number of ways out of it


def split_into_blocks(maze: FlatMaze) -> tuple[int, list[Block]]:
    """A plain factor of the count, and the blocks whose counts multiply it."""
    kinds = np.frombuffer(maze.cells(), dtype=np.uint8)
    cells, number, parents = _search_tree(maze)
    ways_out = _beside(maze, kinds == CHEESE)[cells]
    links = int(_beside(maze, kinds == FLOOR)[cells].sum()) // 2
    if links == len(cells) - 1 or not ways_out.any():
        return int(ways_out.sum()), []  # no loops: one route for each last step

    highest_tie = number[cells]
    for offset in maze.offsets:
        np.minimum(highest_tie, number[cells + offset], out=highest_tie)
    cuts, entrances = _find_cuts(parents, highest_tie, ways_out)
    useful = np.flatnonzero(entrances != _NO_BLOCK)
    is_useful = np.zeros(maze.size, dtype=bool)
    is_useful[cells[useful]] = True
    if (_beside(maze, is_useful)[is_useful] > 2).sum() > MOST_FORKS:
        refuse()

    members = useful[np.argsort(entrances[useful], kind="stable")]
    bounds = np.append(np.searchsorted(entrances[members], cuts), len(members))

    def block(place: int, exits: dict[int, int]) -> Block:
        entrance, inner = int(cells[cuts[place]]), cells[members[bounds[place] : bounds[place + 1]]]
        return Block({entrance, *inner.tolist()}, entrance, exits)

    with_choice = np.flatnonzero(np.diff(bounds)[:-1] > 1).tolist()
    last_steps = dict(zip(cells[ways_out > 0].tolist(), ways_out[ways_out > 0].tolist(), strict=True))
    return 1, [
        *(block(place, {int(cells[cuts[place + 1]]): 1}) for place in with_choice),
        block(len(cuts) - 1, last_steps),
    ]


def _beside(maze: FlatMaze, marked: Mask) -> Ints:
    """For each cell, how many of its neighbours are marked."""
    counts: Ints = np.sum(list(maze.beside(marked)), axis=0, dtype=np.uint8)
    return counts


def _search_tree(maze: FlatMaze) -> tuple[Ints, Ints, Ints]:
    """The floor within reach in depth-first order, each cell's number in it, and the parents' numbers."""
    search = explore(maze, maze.cells(cheese_as=CLOSED))
    trail, entered = search.trail, np.flatnonzero(search.advances)
    cells = trail[entered]
    number = np.full(maze.size, NEVER, dtype=np.int32)
    number[cells] = np.arange(len(cells))
    return cells, number, number[trail[entered - 1]]  # the trail ends at home, so the root is its own parent


def _find_cuts(parents: Ints, highest_tie: Ints, ways_out: Ints) -> tuple[Ints, Ints]:
    """The cuts in the order that a route meets them, and for each tile the cut that leads into its block."""
    ways_below = ways_out.astype(np.int32)
    parent_of, tie, ways = parents.data, highest_tie.data, ways_below.data
    for child in range(len(parents) - 1, 0, -1):
        parent = parent_of[child]
        ways[parent] += ways[child]
        if tie[child] < tie[parent]:
            tie[parent] = tie[child]

    hangs = highest_tie >= parents
    hanging_ways = np.bincount(parents[1:], (ways_below * hangs)[1:], minlength=len(parents))
    is_cut = ways_out + hanging_ways == ways_below[0]
    entrances = np.where(hangs & is_cut[parents], parents, _AS_PARENT)
    entrances[hangs & (ways_below == 0)] = _NO_BLOCK
    entrance_of = entrances.data
    for child in range(1, len(parents)):
        if entrance_of[child] == _AS_PARENT:
            entrance_of[child] = entrance_of[parent_of[child]]
    return np.flatnonzero(is_cut), entrances
