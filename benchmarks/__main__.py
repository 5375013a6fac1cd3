"""Measure the game beside its peers: `python -m benchmarks [NAME ...]`. Needs the `bench` extra."""

import os
import platform
import re
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import numpy as np
import psutil

from benchmarks.table import HEADINGS, Row, heading, line

# Each is a module in this folder whose `run()` yields Rows, and any text that is to follow the table.
BENCHMARKS = {
    "solving": "one search, beside python-pathfinding and tcod",
    "rivals": "each named rival on a huge maze, beside `dfs`; `check` on every bundled puzzle and ambush",
    "command": "the whole of `mousegame solve`, beside C++",
    "generating": "a new maze, beside mazelib",
    "counting": "counting routes, beside Graphillion",
    "weighing": "the searches that weigh mud, beside breadth-first and pyastar2d",
    "loading": "a PNG, beside the same maze as text",
    "feasts": "checking a feast, beside a plain race",
    "crates": "proving the best crates, beside a plain enumerator; a year of dailies",
    "ambushes": "the fewest drops for an ambush, beside a plain enumerator; the slowest of many mazes",
    "grading": "marking thirty programs, beside xargs -P",
    "frames": "a frame in race, watch and edit, beside drawing only the sprites",
    "lessons": "frames and seeks in Watch, with numbers on the tiles",
    "window": "launching, beside importing pygame; and the cost of sitting still",
    "real_window": "`watch` in a real window, beside an empty one",
    "monkey": "a million random events",
    "scaling": "time and memory from 101×101 to 2048×2048",
}


def hardware() -> str:
    details = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", details.read_text()) if details.exists() else None
    return (
        f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
        f"{psutil.virtual_memory().total / 2**30:.0f} GiB; {platform.system()}, "
        f"Python {platform.python_version()}, numpy {np.__version__}"
    )


def main() -> int:
    parser = ArgumentParser("python -m benchmarks", description=__doc__)
    choices = "; ".join(f"{name}: {about}" for name, about in BENCHMARKS.items())
    parser.add_argument("names", metavar="NAME", nargs="*", help=f"run only these. {choices}")
    names = parser.parse_args().names or list(BENCHMARKS)
    if unknown := [name for name in names if name not in BENCHMARKS]:
        parser.error(f"there is no benchmark {unknown[0]}; choose from {', '.join(BENCHMARKS)}")

    print(f"{hardware()}\n\n{heading(HEADINGS)}", flush=True)
    all_met, notes = True, []
    for name in names:
        for result in import_module(f"benchmarks.{name}").run():
            if isinstance(result, Row):
                print(line(result.cells()), flush=True)
                all_met &= result.met
            else:
                notes.append(result)
    for note in notes:
        print(f"\n{note}")
    return 0 if all_met else 1


if __name__ == "__main__":
    raise SystemExit(main())
