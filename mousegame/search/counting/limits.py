"""Where counting stops. The work nearly triples with each passage that a sweep must hold open."""

from typing import NoReturn

from mousegame.maze import LevelError
from mousegame.phrases import say

SLOTS = 15  # passages open at once: four bits each, in one 64-bit number
MOST_FORKS = 200_000
MOST_WORK = 2e9  # in states handled: a few minutes
MOST_DIGITS = 15_000_000  # of 64 bits, in all the counts held at once


class OutOfReach(LevelError):
    """The routes exist and can be listed, but counting them would take too long."""


def refuse() -> NoReturn:
    raise OutOfReach(say("this maze has too many loops to count its routes; they can still be listed"))
