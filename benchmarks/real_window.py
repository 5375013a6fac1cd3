"""The processor time of a whole `mousegame watch` in a real window on X11, beside an empty pygame window."""

import os
import subprocess
import sys
import time
from collections.abc import Iterator

import psutil

from autoplay.sandbox import sandbox
from benchmarks.measure import CHECKOUT, require
from benchmarks.table import Row, under
from mousegame import generate
from mousegame.formats import write

SECONDS, ROUNDS = 10, 3
MOST_PERCENT = 25  # of a core: a laptop's fan stays quiet
_EMPTY_WINDOW = """
import os, pygame
os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # as the game does
pygame.display.init()
window, clock = pygame.Window("empty", (1280, 800)), pygame.Clock()
window.get_surface()
while True:
    pygame.event.get()
    window.flip()
    clock.tick(60)
"""


def percent_of_a_core(*arguments: str) -> float:
    settings = os.environ | {"SDL_VIDEODRIVER": "x11", "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen([sys.executable, *arguments], cwd=CHECKOUT, env=settings) as program:
        time.sleep(3)
        require(program.poll() is None, "a window opens; with no screen, run this under xvfb-run")
        percent: float = psutil.Process(program.pid).cpu_percent(SECONDS)
        program.kill()
    return percent


def run() -> Iterator[Row | str]:
    with sandbox() as folder:
        level = folder / "level.txt"
        level.write_text(write(generate(21, 21, seed=1)))
        programs = ("-m", "mousegame", "watch", str(level), "--speed", "8"), ("-c", _EMPTY_WINDOW)
        rounds = [[percent_of_a_core(*program) for program in programs] for _ in range(ROUNDS)]
    ours, floor = map(min, zip(*rounds, strict=True))
    yield under("`watch` in a real window", ours, MOST_PERCENT, "% of a core")
    yield f"An empty window that is shown 60 times a second takes {floor:.1f}% of a core."
