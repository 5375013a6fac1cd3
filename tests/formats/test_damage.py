"""No line is ever dropped: a file damaged in one place is refused, or differs only in that place."""

import random
from pathlib import Path

import numpy as np
import pytest

from mousegame import LevelError
from tests.formats.helpers import read

CASES = Path(__file__).parents[1] / "cases"
SYMBOLS = "0123579 #.*+-|,;/%XTSEAqo?"
SAMPLES = [
    "picture.txt", "picture-title.txt", "picture-spaced.txt", "blocks.txt", "pacman.lay", "sheet.csv",
    "zero-one.txt", "zero-one-packed.txt", "size-line.txt", "size-line-turned.txt", "matrix-9.txt",
    "python-list.txt", "ends-above.txt", "ends-above-dots.txt", "size-over-spaces.txt",
    "size-on-two-lines.txt", "plus-walls.txt", "zero-walls.txt", "minus-one.txt", "two-and-three.txt",
    "spaced-blank-floor.txt", "one-door.txt", "two-wall-symbols.txt", "forest.map", "thin-walls.txt",
    "micromouse.txt", "cells.num", "cells.csv", "cells-hex.txt", "classic.txt", "no-count.txt",
    "count-first.txt", "banner-comments.txt",
]  # fmt: skip


def damaged(text, dice):
    """The text with one line or symbol changed, added or taken away; and how many lines it gained."""
    lines = text.splitlines()
    at = dice.randrange(len(lines))
    line, symbol = lines[at], dice.choice(SYMBOLS)
    cut = dice.randrange(len(line) + 1)
    lines[at : at + 1] = dice.choice(
        [
            [],
            [line, line],
            [dice.choice(["some words", "7 9", "#####", "4"]), line],
            [line[:cut] + symbol + line[cut + 1 :]],
            [line[:cut] + symbol + line[cut + 1 :]],
            [line[:cut] + symbol + line[cut:]],
            [line[:cut] + line[cut + 1 :]],
        ]
    )
    return "\n".join(lines) + "\n", sum(map(bool, lines)) - sum(map(bool, text.splitlines()))


def differs_in_one_place(before, after, lines_added, form):
    if form == "coordinates":  # a line is one wall, or the size
        rows, cols = np.minimum(before.shape, after.shape)
        moved = (before[:rows, :cols] != after[:rows, :cols]).sum()
        return moved <= 2 and abs(int(before.sum()) - int(after.sum())) <= 2
    rows_a_line = 1 if form in ("picture", "matrix", "MovingAI map") else 2
    growth = len(after) - len(before)
    if before.shape[1] != after.shape[1] or growth not in (0, lines_added * rows_a_line):
        return False
    shorter = min(len(before), len(after))
    matches = [(before[::way][:shorter] == after[::way][:shorter]).all(axis=1) for way in (1, -1)]
    same_rows = sum(np.append(each, False).argmin() for each in matches)  # from the top, and from the bottom
    return same_rows >= shorter - (0 if growth else rows_a_line)


@pytest.mark.parametrize("name", SAMPLES)
def test_damage_is_refused_or_stays_where_it_is(name):
    text, dice = (CASES / name).read_text(encoding="utf-8"), random.Random(name)
    whole = read(text)
    for _ in range(120):
        broken, lines_added = damaged(text, dice)
        try:
            found = read(broken).level
        except LevelError:
            continue
        assert differs_in_one_place(whole.level.walls, found.walls, lines_added, whole.form), broken
