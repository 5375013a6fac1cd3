"""The time of a whole frame (events, rules and drawing) at 1280×800, beside redrawing only the sprites.

Its targets are shares of what commit ff0b032 takes, which drew every frame whole.
"""

import json
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import product
from pathlib import Path

import numpy as np
import pygame

from autoplay.driver import Driver
from autoplay.sandbox import sandbox
from benchmarks.baseline import COMMIT, importing_from, unpack
from benchmarks.measure import CHECKOUT
from benchmarks.table import Row, duration, under, within
from mousegame import generate
from mousegame.folders import AMBUSH_WORLD, bundled_levels
from mousegame.formats import write
from mousegame.ui.board.sprites import sprite

SCENES, SIDES, ROUNDS = ("race", "watch", "edit"), (21, 1001), 3
TARGETS = {"median": (50, 1 / 3), "99th percentile": (99, 1 / 2)}


def _start(checkout: Path, driver: str) -> "subprocess.Popen[str]":
    command = [sys.executable, "-P", str(CHECKOUT / "benchmarks" / "frame_scripts.py"), driver]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=importing_from(checkout))


def _play(game: "subprocess.Popen[str]", scene: str, side: int) -> list[float]:
    print(scene, f"{side}.txt", file=game.stdin, flush=True)
    return json.loads(game.stdout.readline())


def sprites_alone() -> float:
    """The floor for a frame: two mice and a cheese drawn over the tiles beneath them, with no rules."""
    pygame.display.init()
    window, tiles = pygame.Surface((1280, 800), 0, 32), pygame.Surface((1280, 800), 0, 32)
    sprites = [sprite(name, 72) for name in ("player", "rival", "cheese")]
    start = time.perf_counter()
    for frame in range(1000):
        for place, picture in enumerate(sprites):
            area = picture.get_rect(topleft=(frame, 200 * place))
            window.blit(tiles, area, area)
            window.blit(picture, area)
    return (time.perf_counter() - start) / 1000


def slowest_drop() -> float:
    """Of the frames in which a crate lands, in every bundled ambush."""
    slowest = 0.0
    for path in (path for path in bundled_levels().values() if path.parent.name == AMBUSH_WORLD):
        with closing(Driver("play", path, (1280, 800))) as driver:
            rule, landed, start = driver.scene.track.race.rule, 0, time.perf_counter()
            for _ in driver.running():
                if len(rule.crates) > landed:
                    slowest, landed = max(slowest, time.perf_counter() - start), len(rule.crates)
                time.sleep(0.003)
                start = time.perf_counter()
    return slowest


def run() -> Iterator[Row | str]:
    with sandbox():
        yield f"Redrawing only the sprites takes {duration(sprites_alone())}."
        yield under("The slowest frame in which a crate lands", 1000 * slowest_drop(), 16.7, "ms")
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
