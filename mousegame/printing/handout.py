"""What is shown on a sheet or in a picture, apart from how it is drawn."""

from dataclasses import dataclass
from typing import NamedTuple

from mousegame.maze import Ints, Level, Tile


class StackStep(NamedTuple):
    pushed: bool  # or else popped
    tile: Tile
    size: int  # of the stack, afterwards


class Trace(NamedTuple):
    """A depth-first search to follow by hand."""

    steps: list[StackStep]  # the first pushes the start
    filled: bool  # the answer key; an empty table takes only its size from the steps


@dataclass(frozen=True, eq=False)
class Handout:
    level: Level
    rules: tuple[str, ...] = ()  # sentences that tell this level from a plain race
    answers: tuple[str, ...] = ()
    route: Ints | None = None  # the search's
    best: Ints | None = None  # the best way, where mud or a feast makes that another question
    crates: tuple[Tile, ...] = ()
    visits: tuple[Tile, ...] = ()  # to be numbered, in this order
    trace: Trace | None = None  # makes the sheet a worksheet
