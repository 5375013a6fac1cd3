"""What a maze is: tiles, directions and the immutable Level."""

from mousegame.maze.errors import LevelError
from mousegame.maze.level import MAX_SIDE, Level, check_size, first_outside, named, with_crates
from mousegame.maze.tiles import DEFAULT_ORDER, ORDERS, Direction, Ints, Mask, Tile, check_order, directions

__all__ = [
    "DEFAULT_ORDER", "MAX_SIDE", "ORDERS", "Direction", "Ints", "Level", "LevelError", "Mask", "Tile",
    "check_order", "check_size", "directions", "first_outside", "named", "with_crates",
]  # fmt: skip
