"""Routes as text: output.txt, JSON, and the classic drawing."""

import numpy as np

from mousegame.maze import Ints, Level
from mousegame.maze.number_text import write_numbers
from mousegame.phrases import say

NO_ROUTE = say("Mouse can't get out")


def write_route(level: Level, route: Ints) -> str:
    return write_numbers(route + level.origin, " ", "\n")


def route_as_json(level: Level, route: Ints) -> str:
    """`[[1, 1], [2, 1]]`, without the gigabyte of lists that json.dumps would need for the longest route."""
    pairs = write_numbers(route + level.origin, ", ", "], [")
    return f"[[{pairs.removesuffix(', [')}]" if pairs else "[]"


def draw_route(level: Level, route: Ints) -> str:
    symbols = np.where(level.walls, "█", np.where(level.mud, "~", " "))
    rows, cols = route.T
    symbols[rows, cols] = np.where(level.mud[rows, cols], "◆", "◇")
    # A loop over the array itself could lose a Ctrl+C, which numpy ignores while it makes its own strings.
    return "".join(f"{row}\n" for row in symbols.view(f"U{level.cols}").ravel().tolist())
