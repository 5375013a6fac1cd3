"""Whether time and memory grow in step with the tiles. Each figure is for a whole process."""

import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.mazes import corner_to_corner
from benchmarks.measure import MOUSEGAME, Usage, best_of_processes, require
from benchmarks.table import Row, duration, heading, line, under
from mousegame import Level
from mousegame.formats import write
from mousegame.maze import MAX_SIDE

SIDES = (101, 251, 501, 1001, MAX_SIDE)
SEED = 1
JOBS = ("generate", "load", "solve", "check")
LOAD = "import sys, mousegame; mousegame.load(sys.argv[1])"


def usages(side: int, folder: Path) -> list[Usage]:
    """One for each of JOBS, on a backtracker maze."""
    level = folder / "input.txt"
    level.write_text(write(corner_to_corner(side, SEED)), encoding="utf-8")
    return best_of_processes(
        3,
        [*MOUSEGAME, "generate", "--size", f"{side}x{side}", "--seed", str(SEED), "-o", folder / "new.txt"],
        [sys.executable, "-c", LOAD, level],
        [*MOUSEGAME, "solve", level, "-o", folder / "output.txt"],
        [*MOUSEGAME, "check", level],
    )


def longest_route(folder: Path) -> Iterator[Row]:
    """In this order the search snakes down and up every column, and the cheese is on its last tile."""
    level, route = folder / "open.txt", folder / "output.txt"
    room = Level(np.zeros((MAX_SIDE, MAX_SIDE), dtype=bool), (0, 0), ((0, MAX_SIDE - 1),), order="DURL")
    level.write_text(write(room), encoding="utf-8")
    (usage,) = best_of_processes(1, [*MOUSEGAME, "solve", level, "-o", route])
    require(route.read_bytes().count(b"\n") == room.walls.size, "the route covers the maze")
    work = f"`mousegame solve` on {MAX_SIDE}×{MAX_SIDE}, a route over every tile ({duration(usage.seconds)})"
    yield under(work, usage.peak_bytes / 2**20, 1024, "MiB")


def run() -> Iterator[Row | str]:
    with TemporaryDirectory() as folder:
        yield from longest_route(Path(folder))
        measured = {side: usages(side, Path(folder)) for side in SIDES}
    lines = [heading(("Maze", *JOBS))]
    for side, row in measured.items():
        figures = (f"{duration(seconds)}, {peak / 1e6:.0f} MB" for seconds, peak in row)
        lines.append(line([f"{side}×{side}", *figures]))
    for side in SIDES[-2:]:  # steady growth makes these two lines alike
        added = side**2 - SIDES[0] ** 2
        figures = (
            f"{(large.seconds - small.seconds) / added * 1e9:.0f} ns, "
            f"{(large.peak_bytes - small.peak_bytes) / added:.0f} B"
            for small, large in zip(measured[SIDES[0]], measured[side], strict=True)
        )
        lines.append(line([f"Each added tile, up to {side}×{side}", *figures]))
    yield "\n".join(lines)
