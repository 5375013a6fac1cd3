"""The whole program in a process of its own: how soon it shows, and what it uses while nothing moves."""

import subprocess
import sys
import time
from collections.abc import Iterator

import psutil

from autoplay.sandbox import sandbox
from benchmarks.measure import CHECKOUT, best_of_processes
from benchmarks.table import Row, under, within

SECONDS = 10

# Both run the real command. The first stops it as soon as it has shown a frame.
_UNTIL_FIRST_FRAME = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os._exit(0)
pygame.Window = Window
from mousegame.cli import main
main([])
raise SystemExit("no frame was shown")
"""
_WITH_KEYS = """
import sys, threading, time, pygame
from autoplay.driver import key_event
from mousegame.cli import main
def press():
    for key in sys.argv[1].split():
        time.sleep(1)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(key_event(kind, key))
threading.Thread(target=press).start()
main(sys.argv[2:])
"""


def percent_of_a_core(keys: str, *arguments: str) -> float:
    with subprocess.Popen(
        [sys.executable, "-c", _WITH_KEYS, keys, *arguments], cwd=CHECKOUT, stdout=subprocess.DEVNULL
    ) as game:
        time.sleep(4)
        percent: float = psutil.Process(game.pid).cpu_percent(SECONDS)
        if game.poll() is not None:
            raise SystemExit("The game ended by itself, so nothing is reported.")
        game.kill()
    return percent


def run() -> Iterator[Row]:
    with sandbox():
        imports = "import os, pygame, numpy; os._exit(0)"  # like ours, it is spared the tidying up
        ours, peer = best_of_processes(
            15, *([sys.executable, "-c", code] for code in (_UNTIL_FIRST_FRAME, imports))
        )
        yield within(
            "Launch to first frame", ours.seconds, "importing pygame and numpy", peer.seconds, most=2
        )
        yield under("A still menu", percent_of_a_core(""), 5, "% of a core")
        yield under("A paused race", percent_of_a_core("down p", "play", "first-crumb"), 5, "% of a core")
