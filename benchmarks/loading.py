"""A maze read from a PNG, beside the same maze read from a text picture."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

from benchmarks.mazes import corner_to_corner
from benchmarks.measure import best_of, require
from benchmarks.table import Row, within
from mousegame import load
from mousegame.formats import write

SIDE, SEED = 2001, 1


def run() -> Iterator[Row]:
    level = corner_to_corner(SIDE, SEED)
    colours = np.where(level.walls[..., None], np.uint8(0), np.full(3, 255, np.uint8))
    colours[level.mouse], colours[level.cheeses[0]] = (0, 255, 0), (255, 0, 0)
    with TemporaryDirectory() as folder:
        text, png = Path(folder, "maze.txt"), Path(folder, "maze.png")
        text.write_text(write(level, "picture"), encoding="utf-8")
        for mode in ("P", "RGB", "RGBA"):
            Image.fromarray(colours).convert(mode).save(png)
            ours, peer = best_of(7, partial(load, png), partial(load, text))
            same = (
                np.array_equal(ours.answer.walls, peer.answer.walls) and ours.answer.cheeses == level.cheeses
            )
            require(same, "the PNG and the text are one maze")
            yield within(
                f"Loading a {SIDE}×{SIDE} PNG ({mode})", ours.seconds, "a text picture", peer.seconds, 2
            )
