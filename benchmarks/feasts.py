"""`mousegame check` on a feast of 12 cheeses, beside a plain race; and opening a huge feast."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import numpy as np

from autoplay.driver import Driver
from autoplay.sandbox import sandbox
from benchmarks.mazes import SIDE
from benchmarks.measure import best_of, best_of_checks, require
from benchmarks.table import Row, under, within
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


def opening(screen: str, name: str, maze: Level) -> Row:
    """Until the race can start, or the editor shows its report. The cheeses are at random cells."""
    places = 2 * np.random.default_rng(1).integers(SIDE // 2, size=(CHEESES, 2))
    feast = replace(maze, cheeses=places, goal="most")

    def open_it() -> None:
        with closing(Driver(screen, Path("feast.txt"))) as driver:
            driver.wait(0.4)

    with sandbox():
        Path("feast.txt").write_text(write(feast), encoding="utf-8")
        seconds = best_of(3, open_it)[0].seconds
    return under(f"Opening a feast of {CHEESES} cheeses in {name}, to {screen} it", seconds, 2, "s")


def run() -> Iterator[Row]:
    maze = generate(SIDE, SIDE, seed=1)
    room = replace(maze, walls=np.zeros_like(maze.walls))
    for screen in ("play", "edit"):
        yield opening(screen, f"a {SIDE}×{SIDE} maze", maze)
        yield opening(screen, f"a {SIDE}×{SIDE} open room", room)
    race = generate(ROWS, COLS, seed=1, loops=0.05)
    feast = slowest_feast(race)
    require(report(feast).best_cheeses == CHEESES, "the best plan gets every cheese")
    require(report(race).tip is None, "the plain race needs no search for a tip")
    ours, plain = best_of_checks(10, feast, race, flags=["--json"])
    work = f"`mousegame check` on a {ROWS}×{COLS} feast of {CHEESES} cheeses, whole process"
    yield within(work, ours.seconds, "a plain race", plain.seconds, most=2)
