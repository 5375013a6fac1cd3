"""The mazes that searches are timed on. Depth-first search has lucky days, so there are several."""

from dataclasses import replace

from mousegame import Level, generate

SIDE = 1001
SEEDS = range(1, 6)


def corner_to_corner(side: int, seed: int) -> Level:
    """A backtracker maze. Its own cheese is placed for a short race, which would make light work of it."""
    corner = (side - 1) // 2 * 2  # always floor
    return replace(generate(side, side, "backtracker", seed), cheeses=((corner, corner),))
