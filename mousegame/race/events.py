"""What the rules tell the window, for it to draw and sound."""

from typing import Literal, NamedTuple

from mousegame.maze import Direction, Tile

Who = Literal["player", "second", "rival", "ghost"]
# "wade" begins a step into mud, "eat" a cheese taken in a feast, and "finish" an arrival after losing.
# Depth-first search leaves a fork by a "new_way", or goes back from it with "no_way".
Kind = Literal[
    "start", "step", "wade", "bump", "new_way", "no_way", "dead_end", "eat", "win", "draw", "finish"
]


class Event(NamedTuple):
    kind: Kind
    who: Who
    tile: Tile
    direction: Direction
