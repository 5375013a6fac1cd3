"""The processor time of Watch's frames with writing on every tile, while playing and when seeking."""

import shlex
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

import numpy as np

from autoplay.driver import FRAME, Driver
from autoplay.sandbox import sandbox
from benchmarks.table import Row, under
from mousegame import generate
from mousegame.formats import write
from mousegame.guests.solvers import attempt
from mousegame.maze import Level
from mousegame.search import Search

SIZE, FRAMES, FRAMES_A_SEEK = (1280, 800), 1200, 10
# The worst case: after each move it gives all 529 cells a new number and a new colour.
RESTLESS_MOUSE = """
import sys
def ask(command):
    print(command, flush=True)
    return input()
for move in range(100):
    for cell in range(23 * 23):
        print("setText", *divmod(cell, 23), (cell + move) % 500)
        print("setColor", *divmod(cell, 23), "rgbcy"[(cell + move) % 5])
    print("move", move, "of a mouse that has much to say about each", file=sys.stderr)
    ask("turnRight")
    while ask("wallFront") == "true":
        ask("turnLeft")
    ask("moveForward")
"""


def _frames(
    level: Path, solvers: tuple[str | Search, ...], tile: int | None
) -> tuple[list[float], list[float]]:
    """The milliseconds of each frame that plays, and of each that follows a seek."""
    driver, dice, playing, seeking = Driver("watch", level, SIZE, solvers=solvers, speed=8), Random(1), [], []
    playback = driver.scene.playback
    if tile:
        driver.scene.pane.viewer.camera.set_tile(tile)
    for frame in range(FRAMES):
        if seeks := frame % FRAMES_A_SEEK == 0:
            playback.seek(dice.randrange(playback.moves))
            playback.toggle()
        start = time.thread_time()
        driver.app.frame([], FRAME)
        (seeking if seeks else playing).append(1000 * (time.thread_time() - start))
    driver.close()
    return playing, seeking


def run() -> Iterator[Row]:
    with sandbox() as folder:
        for side in (21, 1001):
            (folder / f"{side}.txt").write_text(write(generate(side, side, seed=1)))
        lattice = Level(np.pad(generate(45, 45, seed=1).walls, 1, constant_values=True), (1, 1), [(45, 45)])
        (folder / "47.txt").write_text(write(lattice))
        (folder / "mouse.py").write_text(RESTLESS_MOUSE)
        mouse = attempt(lattice, "mms:" + shlex.join([sys.executable, str(folder / "mouse.py")]), whole=True)
        assert mouse.moves == 200, mouse
        cases = {
            "an mms mouse that sends 52,900 texts": (47, (mouse,), None),
            "four solvers on 21×21": (21, ("dfs", "bfs", "dijkstra", "astar"), None),
            "breadth-first on 1001×1001, zoomed to its numbers": (1001, ("bfs",), 29),
            "A* on 1001×1001, zoomed to its numbers": (1001, ("astar",), 60),
        }
        for name, (side, solvers, tile) in cases.items():
            playing, seeking = _frames(folder / f"{side}.txt", solvers, tile)
            yield under(f"Watching {name}: median frame", float(np.median(playing)), 1.5, "ms")
            yield under("The same: 99th percentile", float(np.percentile(playing, 99)), 16.7, "ms")
            yield under("The same: a seek, 99th percentile", float(np.percentile(seeking, 99)), 16.7, "ms")
