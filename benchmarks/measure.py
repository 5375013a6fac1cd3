"""Timing functions and whole processes, side by side."""

import gc
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from mousegame import Level
from mousegame.formats import write

CHECKOUT = Path(__file__).resolve().parent.parent
MOUSEGAME = (sys.executable, "-m", "mousegame")

# A process starts with its parent's peak memory on its record, so a small one must do the launching.
_LAUNCHER = """
import os, sys, time
start = time.perf_counter()
_, status, usage = os.wait4(os.posix_spawnp(sys.argv[1], sys.argv[1:], os.environ), 0)
seconds = time.perf_counter() - start
print(f"\\n{seconds} {usage.ru_maxrss * (1 if sys.platform == 'darwin' else 1024)}")
sys.exit(os.waitstatus_to_exitcode(status))
"""


class Timing(NamedTuple):
    seconds: float
    answer: Any


class Usage(NamedTuple):
    seconds: float
    peak_bytes: int


def best_of(rounds: int, *jobs: Callable[[], object]) -> list[Timing]:
    """Each job's quickest run. The jobs take turns, so that a busy spell falls on all of them."""
    turns = [[_timed(job) for job in jobs] for _ in range(rounds)]
    return [min(runs, key=lambda run: run.seconds) for runs in zip(*turns, strict=True)]


def best_of_processes(rounds: int, *commands: Sequence[str | Path]) -> list[Usage]:
    """Each command's least time and greatest memory, taking turns likewise. Needs Linux or macOS."""
    turns = [[_launched(command) for command in commands] for _ in range(rounds)]
    return [
        Usage(min(run.seconds for run in runs), max(run.peak_bytes for run in runs))
        for runs in zip(*turns, strict=True)
    ]


def best_of_checks(rounds: int, *levels: Level, flags: Sequence[str] = ()) -> list[Usage]:
    """The same for `mousegame check` on each level, read from a file."""
    with TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.txt") for number in range(len(levels))]
        for path, level in zip(paths, levels, strict=True):
            path.write_text(write(level), encoding="utf-8")
        return best_of_processes(rounds, *([*MOUSEGAME, "check", path, *flags] for path in paths))


def require(holds: bool, claim: str) -> None:
    """A time means nothing if the answer is wrong."""
    if not holds:
        raise SystemExit(f"Not true, so nothing is reported: {claim}")


def _timed(job: Callable[[], object]) -> Timing:
    gc.collect()  # nobody pays for the litter of the job before
    start = time.perf_counter()
    answer = job()
    return Timing(time.perf_counter() - start, answer)


def _launched(command: Sequence[str | Path]) -> Usage:
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    with_bytecode = os.environ | {"PYTHONDONTWRITEBYTECODE": ""}  # as an installed package has
    done = subprocess.run(launch, cwd=CHECKOUT, env=with_bytecode, capture_output=True, check=False)
    require(done.returncode == 0, f"{command} succeeds\n{done.stderr.decode(errors='replace')}")
    seconds, peak_bytes = done.stdout.splitlines()[-1].split()
    return Usage(float(seconds), int(peak_bytes))
