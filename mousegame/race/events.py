"""What the rules tell the window, for it to draw and sound."""

from typing import Literal, NamedTuple

from mousegame.maze import Direction, Tile

# "dead_end" and "lose" happen to the rival's mouse, the rest to the player's.
# "finish" is the player's arrival after losing.
Kind = Literal["start", "step", "bump", "dead_end", "win", "lose", "finish"]


class Event(NamedTuple):
    kind: Kind
    tile: Tile
    direction: Direction
