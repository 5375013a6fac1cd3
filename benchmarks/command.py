"""The whole of `mousegame solve`, from launch to output.txt, beside the classic program in C++."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory

from benchmarks.mazes import SEEDS, SIDE, corner_to_corner
from benchmarks.measure import MOUSEGAME, Usage, best_of_processes, require
from benchmarks.table import Row, under, within
from mousegame.formats import write


def both(program: Path, seed: int) -> list[Usage]:
    level, ours, theirs = (program.with_name(name) for name in ("input.txt", "ours.txt", "theirs.txt"))
    level.write_text(write(corner_to_corner(SIDE, seed)), encoding="utf-8")
    usages = best_of_processes(10, [*MOUSEGAME, "solve", level, "-o", ours], [program, level, theirs])
    require(ours.read_bytes() == theirs.read_bytes(), "the C++ program's output.txt is ours")
    return usages


def run() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        program = Path(folder, "classic")
        subprocess.run(["c++", "-O2", "-o", program, Path(__file__).with_name("classic.cpp")], check=True)
        ours, peers = zip(*(both(program, seed) for seed in SEEDS), strict=True)
    our, peer = (fmean(usage.seconds for usage in usages) for usages in (ours, peers))
    work = f"`mousegame solve` on {SIDE}×{SIDE}"
    yield within(f"{work}, whole process (mean of {len(SEEDS)})", our, "C++ -O2", peer, most=5)
    yield under(f"{work}, peak memory", max(usage.peak_bytes for usage in ours) / 1e6, 200, "MB")
