"""Changing the walls and markers of a `+--+` drawing. Its posts stay, and so does its size."""

import re

import numpy as np

from mousegame.formats import Reading
from mousegame.formats.rewrite.source import Source, Span
from mousegame.formats.rewrite.symbols import repainted, symbols_of
from mousegame.maze import Level


def patch(source: Source, reading: Reading, new: Level) -> None:
    wanted, lines = repainted(reading, new), [source.line(row.line) for row in reading.rows]
    drawn = [source.plain[slice(*line)] for line in lines]
    posts = sorted({post.start() for text in drawn[::2] for post in re.finditer("[+oO]", text)})
    edges = [edge for post in posts for edge in (post, post + 1)]
    changed = wanted != symbols_of(reading)
    for row in np.flatnonzero(changed.any(axis=1)).tolist():
        if row % 2 and lines[row] == lines[row + 1]:  # a row of cells without a wall is a blank line
            lines[row], drawn[row] = source.line(reading.rows[row].line - 1), ""
        text, old_length = drawn[row].ljust(edges[-1]), len(drawn[row].rstrip())
        for col in np.flatnonzero(changed[row]):
            symbol, width = str(wanted[row, col]), edges[col + 1] - edges[col]
            tile = ("|" if row % 2 else "-") * width if symbol == "#" else symbol.center(width)
            text = text[: edges[col]] + tile + text[edges[col + 1] :]
        source.replace(Span(lines[row].start, lines[row].start + old_length), text.rstrip())
