"""The line on top of a grid that gives its rows and columns, in either order."""

import re

from mousegame.formats.grid_rows import split_tiles
from mousegame.formats.rows import Row
from mousegame.formats.symbols import SEPARATORS
from mousegame.maze import LevelError, check_size
from mousegame.phrases import say

_TWO_SIDES = r"([0-9]{1,9})(?: *+[x×] *+|[ \t,;]++)([0-9]{1,9})"
_ONE_SIDE = r"[3-9]|[1-9][0-9]{1,3}"  # of a square; 0, 1 and 2 are tiles


def stated_size(text: str) -> tuple[int, int] | None:
    text = text.strip(SEPARATORS)
    if size := re.fullmatch(_TWO_SIDES, text):
        return int(size[1]), int(size[2])
    return (int(text), int(text)) if re.fullmatch(_ONE_SIDE, text) else None


def tiles_below_size_line(rows: list[Row], walls: str, notes: list[str]) -> list[Row] | None:
    """None if the first row is tiles like the rest."""
    first, *below = rows
    size = stated_size(first.text)
    if size is None or not below:
        return None
    their_notes: list[str] = []
    below = split_tiles(below, walls, their_notes)
    height, width = len(below), len(below[0].text)
    stated_width = sum(size) - height
    is_trimmed = width < stated_width and any(" " in row.text for row in below)
    if height in size and (width == stated_width or is_trimmed):
        check_size(height, stated_width, first.line)
        notes += their_notes
        return [Row(row.line, row.text.ljust(stated_width)) for row in below]
    top = first.text.strip(SEPARATORS)
    if (top.isdigit() and len(top) == width) or (width == 2 and max(size) < 10):
        return None  # packed, as in 1001, or the top of a matrix two tiles wide
    raise LevelError(
        say(
            "the size line says {size}, but the rows below make {rows}×{cols}; correct or remove it",
            size=f"{size[0]}×{size[1]}", rows=height, cols=width,
        ),
        first.line,
    )  # fmt: skip
