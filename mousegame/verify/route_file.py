"""Reading the route that another program wrote."""

import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from mousegame.formats.cleanup import narrow
from mousegame.formats.files import blaming, read_file
from mousegame.formats.numbers import Numbers
from mousegame.maze import LevelError
from mousegame.phrases import excerpt, say
from mousegame.verify.no_route import denial_line
from mousegame.verify.route_passages import Passage, passages

_COLOUR = r"\x1b\[[0-9;?]*+[A-Za-z]"
_COMMENT = r"//.*+|# ?+[^\W0-9].*+"
_THREE_NUMBERS = r"[0-9][^0-9\n]++[0-9]++[^0-9\n]++[0-9]"


@dataclass(frozen=True)
class RouteFile:
    readings: list[list[Passage]]  # each is the whole file's tiles, read in one way
    denial: int | None  # see `denial_line`
    last_words: str
    is_utf8: bool


def parse_route(data: bytes) -> RouteFile:
    text = data.decode("utf-8-sig", "replace")  # a heading in another encoding does the tiles no harm
    if text.count("\0") > len(text) // 4:  # UTF-16, whose digits would fall apart
        raise LevelError(say("the file is not UTF-8 text; save it again as UTF-8"))
    text = re.sub(_COLOUR, "", narrow(text).replace("\r\n", "\n").replace("\r", "\n").replace("\0", " "))
    last_words = excerpt(text.rstrip().rpartition("\n")[2].strip(), 60)
    return RouteFile(_readings(text), denial_line(text), last_words, "\ufffd" not in text)


def _readings(text: str) -> list[list[Passage]]:
    if "/" in text or "#" in text:
        text = re.sub(_COMMENT, "", text)
    readings = []
    if re.fullmatch(r"[0-9 \t\n,;]*+", text):
        numbers = Numbers(text)
        readings.append(_regardless_of_lines(numbers))
        if (numbers.per_line == 2).all():
            return readings
    readings.insert(0, passages(text, numbered=False))
    if re.search(_THREE_NUMBERS, text):
        readings.append(passages(text, numbered=True))
    return readings


def _regardless_of_lines(numbers: Numbers) -> list[Passage]:
    """As C++ `>>` would read them: in pairs, wherever the lines break."""
    values, lines = numbers.values, numbers.lines
    if len(values) % 2 and numbers.per_line[0] == 1 and len(values) // 2 - values[0] in (0, 1):
        values, lines = values[1:], lines[1:]  # the number of tiles, or the length, printed on top
    if len(values) % 2 == 0:
        return [Passage(values.reshape(-1, 2), lines[::2])] if len(values) else []
    odd = np.flatnonzero(numbers.per_line != 2)
    if len(odd) == 1 and 0 < odd[0] < len(numbers.per_line) - 1:
        cause = say("a number is missing or extra; each tile is a row and a column")
        raise LevelError(cause, int(lines[2 * odd[0]]))
    return []


def read_route(path: Path) -> RouteFile:
    with blaming(str(path)):
        return parse_route(read_file(path))
