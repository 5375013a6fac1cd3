"""What to tell a student whose program fails on one kind of maze, or shows only a symptom."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from mousegame.grading.attempts import CRASH
from mousegame.maze import Level, Mask
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.verify.faults import Kind


class KindOfMaze(NamedTuple):
    includes: Callable[[Level], bool]
    share: float  # of them, that a program with this mistake fails at least
    advice: str


@lru_cache(maxsize=128)
def reach(level: Level) -> Mask:
    tiles: Mask = distances(level, [level.mouse]) != UNREACHABLE
    return tiles


def is_sealed(level: Level) -> bool:
    return not reach(level)[level.cheeses[0]]


KINDS_OF_MAZE = [
    KindOfMaze(
        lambda level: level.mouse == level.cheeses[0], 1,
        "It misses the cheese when the mouse starts on it. Test the first tile too: the route is that one "
        "tile.",
    ),
    KindOfMaze(
        is_sealed, 0.9,
        "It has no right answer for a sealed maze. When the stack runs empty there is no route: stop there, "
        "and print “No path” or leave output.txt empty.",
    ),
    KindOfMaze(
        lambda level: level.rows != level.cols, 0.4,
        "It works on square mazes only. Rows and columns are swapped in the size or in a bounds check, or "
        "one number is used for both.",
    ),
    KindOfMaze(
        lambda level: not level.walls.any(), 1,
        "It fails when there are no walls: the count in input.txt may be 0.",
    ),
    KindOfMaze(
        lambda level: max(level.walls.shape) >= 10, 0.4,
        "It fails on the largest mazes. An array or the stack is too small: counting from 1, ten rows need "
        "eleven places, and a route may cover every tile.",
    ),
]  # fmt: skip

_LOOPS = (
    "{cause} It is probably in an endless loop: mark each tile as it is entered, and pop it at a dead end."
)
BY_SYMPTOM = {
    CRASH: "{cause}",
    "time": _LOOPS,
    "memory": _LOOPS,
    "output": _LOOPS,
    Kind.UNREADABLE: "{cause} Print the route as one “row col” a line, or “No path”.",
    Kind.DENIED: "It gives no route where there is one. Does it try all four directions, and turn back at a "
    "dead end? An empty output.txt counts as no route.",
    Kind.START: "Its route does not start on the mouse's tile.",
    Kind.OUTSIDE: "It steps outside the maze; look at its bounds check.",
    Kind.WALL: "It walks through a wall; look at how it reads the walls, and how it tests for them.",
    Kind.DIAGONAL: "It steps diagonally; a mouse has only down, right, up and left.",
    Kind.JUMP: "Its route jumps; each tile must be next to the one before.",
    Kind.REPEAT: "Its route holds a tile twice; mark each tile as it is entered, the first one too.",
    Kind.END: "Its route does not end on the cheese.",
}

_CRASH_HINTS = {  # the first that is found in the cause
    "Recursion|StackOverflow|stack overflow": "Its recursion never ends: mark each tile as it is entered.",
    "Memory": "It is probably in an endless loop that keeps pushing tiles.",
    "EmptyStack|from (an )?empty": "It takes a tile from an empty stack.",
    "FileNotFound|NoSuchFile": "Open input.txt and output.txt by those names alone, with no folder.",
    "Index": "An index is outside its array; check the row and the column before looking at a tile.",
    "segmentation|abort": "Look for an index outside an array, an empty stack, a file that did not open, or "
    "a recursion that never ends because tiles are not marked.",
}


def crash_hint(cause: str) -> str:
    return next((f" {hint}" for sign, hint in _CRASH_HINTS.items() if re.search(sign, cause)), "")
