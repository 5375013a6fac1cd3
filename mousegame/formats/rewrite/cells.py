"""Changing the walls between cells in other tools' files: mms, pyamaze and hex digits."""

import re

import numpy as np

from mousegame.formats import Reading
from mousegame.formats.rewrite.coordinates import set_numbers
from mousegame.formats.rewrite.source import Source, Span
from mousegame.maze import Level, Mask


def _sides(walls: Mask) -> Mask:
    """For each cell, whether it has a wall to the north, east, south and west."""
    return np.dstack([walls[:-1:2, 1::2], walls[1::2, 2::2], walls[2::2, 1::2], walls[1::2, :-1:2]])


def patch_mms(source: Source, reading: Reading, new: Level) -> None:
    _patch_list(source, _sides(new.walls)[::-1].swapaxes(0, 1), first=0)


def patch_pyamaze(source: Source, reading: Reading, new: Level) -> None:
    header = next(re.finditer(r"(?i)cell(\W++[NESW]){4}", source.plain))
    columns = ["NESW".index(side) for side in re.findall("[NESW]", header[0][4:].upper())]
    _patch_list(source, ~_sides(new.walls)[:, :, columns], first=1)


def _patch_list(source: Source, bits: Mask, first: int) -> None:
    """Each line is a cell's two indexes into `bits`, and then its four."""
    numbers, spans = source.numbers(0, len(source.plain))
    table = numbers.values.reshape(-1, 6)
    wanted = bits[table[:, 0] - first, table[:, 1] - first]
    differs = wanted != table[:, 2:]
    set_numbers(source, spans.reshape(-1, 6, 2)[:, 2:][differs], wanted[differs].astype(int).tolist())


def patch_hex(source: Source, reading: Reading, new: Level) -> None:
    digits = _sides(new.walls) @ (1, 2, 4, 8)
    rows = list(re.finditer(rf"(?im)^\W*?([0-9A-F]{{{digits.shape[1]}}})\W*?$", source.plain))[: len(digits)]
    style = "{:x}" if any(row[1].islower() for row in rows) else "{:X}"
    for row, values in zip(rows, digits.tolist(), strict=False):
        source.replace(Span(*row.span(1)), "".join(map(style.format, values)))
    ends, spans = source.numbers(rows[-1].end(1) if rows else 0, len(source.plain))
    if len(ends) == 4:
        old = reading.level
        for pair, was, (y, x) in zip(
            (spans[:2], spans[2:]), (old.mouse, old.cheeses[0]), (new.mouse, new.cheeses[0]), strict=True
        ):
            if was != (y, x):
                set_numbers(source, pair, [x // 2, y // 2])
