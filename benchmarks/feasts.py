"""`mousegame check` on a feast of 12 cheeses, beside a plain race in the same maze."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.measure import MOUSEGAME, best_of_processes, require
from benchmarks.table import Row, within
from mousegame import Level, generate
from mousegame.formats import write
from mousegame.kinds import report

ROWS, COLS, CHEESES = 29, 41, 12


def slowest_feast(race: Level) -> Level:
    """The cheeses lie together where the rival comes last. So hardly any order of them can be ruled out."""
    walls = race.walls.copy()
    walls[:2] = np.arange(COLS) > CHEESES, np.ones(COLS, dtype=bool)
    walls[1:3, 0] = walls[2] = False
    return replace(race, walls=walls, cheeses=[(0, col + 1) for col in range(CHEESES)], goal="most")


def run() -> Iterator[Row]:
    race = generate(ROWS, COLS, seed=1, loops=0.05)
    feast = slowest_feast(race)
    require(report(feast).best_cheeses == CHEESES, "the best plan gets every cheese")
    require(report(race).tip is None, "the plain race needs no search for a tip")
    with TemporaryDirectory() as folder:
        paths = Path(folder, "feast.txt"), Path(folder, "race.txt")
        for path, level in zip(paths, (feast, race), strict=True):
            path.write_text(write(level), encoding="utf-8")
        ours, plain = best_of_processes(10, *([*MOUSEGAME, "check", path, "--json"] for path in paths))
    work = f"`mousegame check` on a {ROWS}×{COLS} feast of {CHEESES} cheeses, whole process"
    yield within(work, ours.seconds, "a plain race", plain.seconds, most=2)
