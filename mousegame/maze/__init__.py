"""What a maze is: tiles, directions, the immutable Level, its rivals, and the things put in their way."""

from mousegame.maze.errors import LevelError
from mousegame.maze.level import MAX_SIDE, Level, check_size, first_outside, named, with_things
from mousegame.maze.rivals import Rival
from mousegame.maze.things import NO_THINGS, Thing, Things
from mousegame.maze.tiles import DEFAULT_ORDER, ORDERS, Direction, Ints, Mask, Tile, check_order, directions

__all__ = [
    "DEFAULT_ORDER", "MAX_SIDE", "NO_THINGS", "ORDERS", "Direction", "Ints", "Level", "LevelError", "Mask",
    "Rival", "Thing", "Things", "Tile", "check_order", "check_size", "directions", "first_outside", "named",
    "with_things",
]  # fmt: skip
