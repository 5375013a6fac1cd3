"""Routes as text: output.txt, and the classic drawing."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mousegame.formats.cleanup import clean, decode, narrow
from mousegame.formats.files import blaming, read_file
from mousegame.formats.numbers import Numbers, write_numbers
from mousegame.maze import Ints, Level, LevelError
from mousegame.phrases import say

NO_ROUTE = say("Mouse can't get out")
_ARROW = r"(?<!-)-++>|=>|→"
_LABEL = r"\A(\s*+)[^\n:]*+:(?=(?:[ \t,;()\[\]]*+[0-9]++){2,}+[ \t,;()\[\]]*+(?:\n|\Z))"  # Path: (1,1) (2,1)


@dataclass(frozen=True)
class RouteFile:
    tiles: Ints  # n×2, numbered as the file numbers them
    lines: Ints


def write_route(level: Level, route: Ints) -> str:
    return write_numbers(route + level.origin, " ", "\n")


def route_as_json(level: Level, route: Ints) -> str:
    """`[[1, 1], [2, 1]]`, without the gigabyte of lists that json.dumps would need for the longest route."""
    pairs = write_numbers(route + level.origin, ", ", "], [")
    return f"[[{pairs.removesuffix(', [')}]" if pairs else "[]"


def draw_route(level: Level, route: Ints) -> str:
    symbols = np.where(level.walls, "█", " ")
    symbols[route[:, 0], route[:, 1]] = "◇"
    return "".join(f"{row}\n" for row in symbols.view(f"U{level.cols}").ravel())


def parse_route(data: bytes) -> RouteFile:
    text = re.sub(_LABEL, r"\1", re.sub(_ARROW, " ", narrow(decode(data))))
    numbers = Numbers(clean(text, wall="", notes=[])[1])
    values, lines = numbers.values.astype(np.int64), numbers.lines
    if len(values) % 2 and numbers.per_line[0] == 1 and len(values) // 2 - values[0] in (0, 1):
        values, lines = values[1:], lines[1:]  # the number of tiles, or the length, printed on top
    if len(values) % 2:
        line_numbers, counts = np.unique(lines, return_counts=True)
        odd_line = int(line_numbers[(counts % 2).argmax()])
        raise LevelError(say("a number is missing or extra; each tile is a row and a column"), odd_line)
    return RouteFile(values.reshape(-1, 2), lines[::2])


def read_route(path: Path) -> RouteFile:
    with blaming(str(path)):
        return parse_route(read_file(path))
