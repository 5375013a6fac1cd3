"""The time of a whole frame (events, rules and drawing) at 1280×800, beside redrawing only the sprites."""

import time
from collections.abc import Iterator
from contextlib import closing
from itertools import product

import numpy as np
import pygame

from autoplay.driver import Driver
from autoplay.sandbox import sandbox
from benchmarks.frame_scripts import SCENES, SIZE, measure
from benchmarks.table import Row, duration, under
from mousegame import generate
from mousegame.formats import write
from mousegame.library.campaign import campaign
from mousegame.library.journey import journey_stages
from mousegame.library.playable import level_of
from mousegame.ui.board.sprites import sprite
from mousegame.ui.scenes.payoff.scene import ReplayScene
from mousegame.ui.scenes.race.result import ResultScene

SIDES, ROUNDS = (21, 1001), 3
FRAME_MS = 16.7  # at 60 frames a second; a longer one is seen as a stutter
# The usual frame leaves room for a computer that is four times as slow.
TARGETS = {"median": (50, 4), "99th percentile": (99, FRAME_MS)}


def sprites_alone() -> float:
    """The floor for a frame: two mice and a cheese drawn over the tiles beneath them, with no rules."""
    pygame.display.init()
    window, tiles = pygame.Surface((1280, 800), 0, 32), pygame.Surface((1280, 800), 0, 32)
    sprites = [sprite(name, 72) for name in ("player", "rivals/dfs", "cheese")]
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
    for path in (stage.path for stage in campaign() if level_of(stage).level.carry):
        with closing(Driver("play", path, (1280, 800))) as driver:
            rule, landed, start = driver.scene.track.race.rule, 0, time.perf_counter()
            for _ in driver.running():
                if len(rule.delays) > landed:
                    slowest, landed = max(slowest, time.perf_counter() - start), len(rule.delays)
                time.sleep(0.003)
                start = time.perf_counter()
    return slowest


def replay_frames() -> list[float]:
    """From the frame that wins to the last of the replay, in every race, feast and ambush of the journey."""
    frames = []
    for stage in (stage for stage in journey_stages() if level_of(stage).course.timed):
        with closing(Driver("play", stage.path, SIZE)) as driver:
            driver.run_shortest_route()
            while not isinstance(driver.scene, ResultScene):
                start = time.perf_counter()
                driver.send()
                if isinstance(driver.scene, ReplayScene):
                    frames.append(time.perf_counter() - start)
                time.sleep(0.003)
    return frames


def run() -> Iterator[Row | str]:
    with sandbox() as folder:
        yield f"Redrawing only the sprites takes {duration(sprites_alone())}."
        yield under(
            "The slowest frame in which a crate or a crumb lands", 1000 * slowest_drop(), FRAME_MS, "ms"
        )
        replay = 1000 * float(np.percentile(replay_frames(), 99))
        yield under("A frame of the replay after a win, 99th percentile", replay, FRAME_MS, "ms")
        for scene, side in product(SCENES, SIDES):
            level = folder / f"{side}.txt"
            level.write_text(write(generate(side, side, seed=1)))
            seconds = [frame for _ in range(ROUNDS) for frame in measure(scene, level)]
            for name, (percent, most) in TARGETS.items():
                work = f"A frame in {scene} on {side}×{side}, {name}"
                yield under(work, 1000 * float(np.percentile(seconds, percent)), most, "ms")
