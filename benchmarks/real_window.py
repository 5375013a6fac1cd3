"""The processor time of a whole `mousegame watch` in a real window on X11, beside an earlier release."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from autoplay.sandbox import sandbox
from benchmarks.baseline import COMMIT, importing_from, unpack
from benchmarks.measure import CHECKOUT, require
from benchmarks.table import Row, within
from mousegame import generate
from mousegame.formats import write

SECONDS, ROUNDS = 10, 3
WAYS = {"with SDL_FRAMEBUFFER_ACCELERATION=0": {"SDL_FRAMEBUFFER_ACCELERATION": "0"}, "as it starts": {}}


def busy_seconds(checkout: Path, settings: dict[str, str]) -> float:
    command = [sys.executable, "-m", "mousegame", "watch", "level.txt", "--speed", "8"]
    with subprocess.Popen(
        command, env=importing_from(checkout) | {"SDL_VIDEODRIVER": "x11"} | settings
    ) as game:
        time.sleep(3)
        require(game.poll() is None, "a window opens; with no screen, run this under xvfb-run")
        percent: float = psutil.Process(game.pid).cpu_percent(SECONDS)
        game.kill()
    return percent / 100 * SECONDS


def run() -> Iterator[Row]:
    with sandbox() as folder:
        (folder / "level.txt").write_text(write(generate(21, 21, seed=1)))
        checkouts = CHECKOUT, unpack(folder)
        for way, settings in WAYS.items():
            rounds = [[busy_seconds(checkout, settings) for checkout in checkouts] for _ in range(ROUNDS)]
            now, then = map(min, zip(*rounds, strict=True))
            yield within(f"Processor time in {SECONDS} s of `watch`, {way}", now, COMMIT, then, most=0.5)
