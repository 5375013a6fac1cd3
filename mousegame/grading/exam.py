"""The exam: forty mazes of at most 10×10, each drawn to bring out one mistake.

Small ones come first and those that may take for ever last, so a program that is given up has had its chance
at the rest. Most are square, which tells a fault with the shape from any other. None is two or three tiles
wide and deeper than a row: a program that echoes such a maze as numbers would seem to print tiles.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mousegame.formats import write_apart
from mousegame.maze import Direction, Level


class Question(NamedTuple):
    title: str
    level: Level


# Rows are parted by spaces. X is the mouse on the cheese.
_WITH_A_ROUTE = {
    "a straight corridor": "M..C",
    "corner to corner": "M.#. #... ..#. .##C",
    "from the far corner back": "C..# .#.. ..#. #.#M",
    "a spiral along all four edges": "M.... ####. ..C#. .###. .....",
    "mouse and cheese away from the edges": "###### #.M..# #.##.# #..#C# ##.#.# ######",
    "cheese next door": "#.## #M.# #C## #..#",
    "a crossroads, with the cheese up": "##C## ##.## ..M.. ##.## ##.##",
    "a crossroads, with the cheese down": "##.## ##.## ..M.. ##.## ##C##",
    "dead ends that fork": "...#... .#.#.#. .#...#. ###M### .#...#. .#.#.#. ...#.C#",
    "a wide maze": "M..#...#. .#.#.#... .#...#.#. .#.#.#.#C",
    "a tall maze": "M... ###. .... .### .... #.#. ..## .#.. ...C",
    "a wide maze, leftwards": "..#..M .##.#. ....#. C#.#..",
    "a tall maze, upwards": ".#C. ..#. #... ..## .#.. ...M",
    "a single column": ". C . . M .",
    "an open room, across": ".... .M.. .... ...C",
    "an open room, back": "..... C.... ...M. ..... .....",
    "a room with pillars": "....C .#.#. ..M.. .#... .....",
    "the way towards the cheese is the long one": "....... .#####. .M...#C ####.#. .....#. .#####. .......",
    "starting on the cheese": "X... .#.. .... ..#.",
    "starting on the cheese, walled in": "..... ...#. ..#X# ...#. .....",
    "full size, with branches": "M..#...... .#.#.####. .#...#..#. .####.#.#. ....#.#... "
    "###.#.###. ....#...#. .####.#.## .#....#... ...##.#.#C",
    "full size, one long snake": "M......... #########. .......... .######### .......... "
    "#########. .......... .######### .......... C########.",
}
_SEALED = {
    "sealed by one wall": "M#C",
    "sealed, with the mouse walled in": "..#. .#M# ..#. C...",
    "sealed, with a loop to go round": ".###... #M..#.. #.#.#.. #...#.. .###... ....... .....C.",
    "sealed by a diagonal wall": "M..# ..#. .#.. #..C",
    "sealed in the far corner, at full size": ".......... " * 6
    + ".........C ........## .......#.. .......#.M",
}
_CORNER_RING, _SIDE_RING = "M... .##. .##. ..C.", ".M.. .##. .##. ..C."  # two ways out, and both lead there
_POCKETS = "..... ..... ..... .#.#. #M#C#"  # joined only by stepping over the bottom edge
_TRAP = "....C..... #####M####" + " .........." * 8  # going down, there are countless ways to get nowhere
_SEALED_ROOM = "M......." + " ........" * 5 + " .......# ......#C"
_EMPTY_ROOM = "M......... .C........" + " .........." * 8
_EDGES = "bottom", "right", "top", "left"  # as Direction counts, and as the bottom turns


def designed_exam(order: str, origin: int) -> list[Question]:
    return [Question(title, _level(picture, turns, order, origin)) for title, picture, turns in _plan(order)]


def input_text(level: Level) -> str:
    """The input.txt that a program is given."""
    return write_apart(level, "coordinates")[0]


def _plan(order: str) -> Iterator[tuple[str, str, int]]:
    """The title, the picture, and how many quarter turns to give it, anticlockwise."""
    words = [direction.word for direction in Direction]
    yield from ((title, picture, 0) for title, picture in _WITH_A_ROUTE.items())
    for turns in range(4):  # with the next two, every pair of directions: that fixes the whole order
        yield f"a choice of {words[turns]} or {words[(turns + 1) % 4]}", _CORNER_RING, turns
    yield "a choice of left or right", _SIDE_RING, 0
    yield "a choice of up or down", _SIDE_RING, 1
    yield from ((title, picture, 0) for title, picture in _SEALED.items())
    for turns, edge in enumerate(_EDGES):
        yield f"sealed, unless one steps over the {edge} edge", _POCKETS, turns
    yield "an empty room, at full size", _EMPTY_ROOM, 0
    yield "a large room with no way on", _TRAP, "DRUL".index(order[0])
    yield "a large sealed room", _SEALED_ROOM, 0


def _level(picture: str, turns: int, order: str, origin: int) -> Level:
    tiles = np.rot90(np.array([list(row) for row in picture.split()]), turns)
    (row, col), cheeses = np.argwhere(np.isin(tiles, ["M", "X"]))[0], np.argwhere(np.isin(tiles, ["C", "X"]))
    return Level(tiles == "#", (row, col), cheeses, order, origin)
