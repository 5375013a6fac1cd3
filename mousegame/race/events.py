"""What the rules tell the window, for it to draw and sound."""

from typing import Literal, NamedTuple

from mousegame.maze import Direction, Tile

Who = Literal["player", "second", "rival", "ghost"]
# "wade" is a step into mud, "eat" a cheese taken in a feast, and "finish" an arrival after losing.
Kind = Literal["start", "step", "wade", "bump", "dead_end", "eat", "win", "lose", "draw", "finish"]


class Event(NamedTuple):
    kind: Kind
    who: Who
    tile: Tile
    direction: Direction
