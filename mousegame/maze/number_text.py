"""Tiles as text, for routes, lists of walls and drawings that may have millions of them."""

import numpy as np

from mousegame.maze.tiles import Ints


def write_numbers(table: Ints, *after: str) -> str:
    """Each number of a table, then the text for its column: `" ", "\\n"` gives one pair a line.

    Looking up every possible number is many times faster than formatting each.
    """
    if not len(table):
        return ""
    texts = np.array([[f"{number}{end}".encode() for number in range(table.max() + 1)] for end in after])
    written: bytes = texts[np.arange(len(after)), table].tobytes()
    return written.replace(b"\0", b"").decode()
