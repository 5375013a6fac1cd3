"""The time of a whole frame (events, rules and drawing) at 1280×800, beside an earlier release's."""

import json
import subprocess
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path

import numpy as np

from autoplay.sandbox import sandbox
from benchmarks.baseline import COMMIT, importing_from, unpack
from benchmarks.measure import CHECKOUT
from benchmarks.table import Row, within
from mousegame import generate
from mousegame.formats import write

SCENES, SIDES, ROUNDS = ("race", "watch", "edit"), (21, 1001), 3
TARGETS = {"median": (50, 1 / 3), "99th percentile": (99, 1 / 2)}


def _start(checkout: Path, driver: str) -> "subprocess.Popen[str]":
    command = [sys.executable, "-P", str(CHECKOUT / "benchmarks" / "frame_scripts.py"), driver]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=importing_from(checkout))


def _play(game: "subprocess.Popen[str]", scene: str, side: int) -> list[float]:
    print(scene, f"{side}.txt", file=game.stdin, flush=True)
    return json.loads(game.stdout.readline())


def run() -> Iterator[Row]:
    with (
        sandbox() as folder,
        _start(CHECKOUT, "autoplay.driver") as ours,
        _start(unpack(folder), "benchmarks.driver") as earlier,
    ):
        for scene, side in product(SCENES, SIDES):
            (folder / f"{side}.txt").write_text(write(generate(side, side, seed=1)))
            frames = {ours: [], earlier: []}
            for _, game in product(range(ROUNDS), frames):
                frames[game] += _play(game, scene, side)
            for name, (percent, most) in TARGETS.items():
                now, then = (np.percentile(seconds, percent) for seconds in frames.values())
                yield within(f"A frame in {scene} on {side}×{side}, {name}", now, COMMIT, then, most)
