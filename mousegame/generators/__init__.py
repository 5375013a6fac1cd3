"""New levels from a seed."""

from dataclasses import replace
from importlib import import_module
from numbers import Integral, Real
from typing import cast

from mousegame.generators.dice import MOST_SEED, Dice, new_seed
from mousegame.generators.fairness import place_cheese
from mousegame.generators.lattice import add_loops, widen
from mousegame.maze import Level, LevelError, Mask, Tile, check_size
from mousegame.maze.rivals import DFS, Rivals
from mousegame.phrases import excerpt, say

__all__ = ["GENERATORS", "LEAST_SIDE", "build", "build_walls", "generate", "new_seed"]

LEAST_SIDE = 5

# Each name is a file in this folder. Its `carve(rows, cols, dice)` is given an odd number of rows and of
# columns, and returns the walls. It leaves the top left tile open, and all of the floor joined to it.
GENERATORS = ("backtracker", "prim", "kruskal", "rooms", "scatter")


def generate(
    rows: int,
    cols: int,
    algorithm: str = "backtracker",
    seed: int | None = None,
    loops: float = 0.0,
    *,
    rivals: Rivals = (DFS,),
) -> Level:
    """A solvable level, the same for the same arguments everywhere. Its name tells the seed.

    `loops` is the fraction, 0 to 1, of the walls between passages to knock through.
    """
    seed = new_seed() if seed is None else seed
    _check(rows, cols, algorithm, seed, loops)
    level = build(int(rows), int(cols), algorithm, Dice(int(seed)), float(loops), rivals=rivals)
    with_loops = f", loops {loops}" if loops else ""
    return replace(level, name=f"{algorithm.capitalize()}, seed {seed}{with_loops}")


def build(
    rows: int,
    cols: int,
    algorithm: str,
    dice: Dice,
    loops: float,
    longest: int | None = None,
    mouse: Tile = (0, 0),
    rivals: Rivals = (DFS,),
) -> Level:
    """A nameless level, from arguments known to be sound, whose route is at most `longest`."""
    walls = build_walls(rows, cols, algorithm, dice, loops)
    return place_cheese(Level(walls, mouse, (mouse,), rivals=rivals), longest)


def build_walls(rows: int, cols: int, algorithm: str, dice: Dice, loops: float) -> Mask:
    carve = import_module(f"{__name__}.{algorithm}").carve
    walls = carve(rows - 1 + rows % 2, cols - 1 + cols % 2, dice)
    if loops:
        add_loops(walls, loops, dice)
    return widen(walls, rows, cols, dice)


def _check(rows: int, cols: int, algorithm: object, seed: object, loops: object) -> None:
    if not (isinstance(rows, Integral) and isinstance(cols, Integral)):
        raise LevelError(say("rows and columns must be whole numbers, as in 21×31"))
    check_size(rows, cols, least=LEAST_SIDE)
    if algorithm not in GENERATORS:
        raise LevelError(
            say(
                "unknown algorithm “{name}”; choose one of {names}",
                name=excerpt(str(algorithm)),
                names=", ".join(GENERATORS),
            )
        )
    if not (isinstance(seed, Integral) and 0 <= int(seed) <= MOST_SEED):
        raise LevelError(say("the seed must be a whole number from 0 to {most}", most=MOST_SEED))
    if not (isinstance(loops, Real) and 0 <= cast(float, loops) <= 1):
        raise LevelError(say("loops must be a fraction from 0 to 1, such as 0.1"))
