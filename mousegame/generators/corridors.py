"""A maze boiled down to its stops (forks, nooks and the mouse's tile) and the corridors between them."""

from typing import NamedTuple

import numpy as np

from mousegame.maze import Ints
from mousegame.search.flat import FlatMaze


class Corridors(NamedTuple):
    """Corridors `first[n]` up to `first[n + 1]` leave stop n, in the level's direction order."""

    stops: Ints  # each stop's cell, in rising order
    first: Ints
    ends: Ints  # the stop that each corridor leads to
    lengths: Ints


def corridors(maze: FlatMaze) -> Corridors:
    """Walk every corridor at once, a step at a time, so that numpy does the walking."""
    floor = np.frombuffer(maze.floor(), dtype=np.int8)
    beside = {offset: np.roll(floor, -offset) for offset in maze.offsets}
    is_stop = (sum(beside.values()) != 2) & floor.view(bool)
    is_stop[maze.start] = True
    # A corridor tile has two exits. Their sum, less the one that leads back, is the one that leads on.
    exits = np.zeros(maze.size, dtype=np.int16)
    for offset, is_open in beside.items():
        exits += is_open * np.int16(offset)

    stops = np.flatnonzero(is_stop)
    starts, ways = np.nonzero(floor[stops[:, None] + maze.ordered_offsets])
    step = np.array(maze.ordered_offsets)[ways]
    here, walking, length = stops[starts] + step, np.arange(len(starts)), 1
    ends, lengths = np.zeros((2, len(starts)), dtype=np.int64)
    while len(walking):
        ends[walking], lengths[walking] = here, length
        going_on = np.flatnonzero(~is_stop[here])
        walking, here, step = walking[going_on], here[going_on], step[going_on]
        step += exits[here]
        here += step
        length += 1
    number = np.zeros(maze.size, dtype=np.int32)
    number[stops] = np.arange(len(stops))
    return Corridors(stops, np.append(0, np.bincount(starts).cumsum()), number[ends], lengths)
