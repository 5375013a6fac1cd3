"""Endless play: generated rounds that keep growing, each with a code that gives a friend the same maze."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from mousegame.generators import build, new_seed
from mousegame.generators.dice import Dice
from mousegame.generators.fairness import is_good_race
from mousegame.maze import Level, LevelError
from mousegame.phrases import say
from mousegame.search import solve

# These numbers decide the maze behind every code that players have shared, so they must not change.
ROWS, COLS, ROUTE = (15, 29), (21, 41), (50, 250)  # in the first round, and at most
ROUTE_LEEWAY = 10
HALFWAY_ROUND = 20  # routes grow quickly at first, and by this round have done half of their growing
WORLDS, ROUNDS_A_WORLD = ("pantry", "cellar", "garden"), 3
TRIES_A_STYLE = 25


class Style(NamedTuple):
    algorithm: str
    loops: float
    last_round: int | None = None  # after this its routes are too direct to be long enough


# Fewest forks first. Open rooms and Prim's mazes have so many that an early round would be the hardest.
STYLES = (
    Style("backtracker", 0.0),
    Style("backtracker", 0.03),
    Style("backtracker", 0.08, last_round=40),
    Style("kruskal", 0.0, last_round=24),
)

# Words may stand round a code, but no letter may touch it: that is more likely a mistyped digit.
_CODE = re.compile(r"[^\d-]*\b(?:(\d{1,9})[ _-]+)?(\d{1,19})\b[^\d-]*", re.ASCII)


@dataclass(frozen=True)
class Round:
    number: int  # from 1
    seed: int

    @staticmethod
    def first() -> "Round":
        return Round(1, new_seed())

    @staticmethod
    def from_code(text: str) -> "Round":
        """The round that a code such as 7-48213 names. A seed alone means its first round."""
        match = _CODE.fullmatch("".join(map(_plain, unicodedata.normalize("NFKC", text))))
        if not match or int(match[1] or 1) == 0:
            raise LevelError(say("A code is a round and a seed, such as 7-48213."))
        return Round(int(match[1] or 1), int(match[2]))

    @property
    def code(self) -> str:
        return f"{self.number}-{self.seed}"

    @property
    def world(self) -> str:
        return WORLDS[(self.number - 1) // ROUNDS_A_WORLD % len(WORLDS)]

    def next(self) -> "Round":
        return Round(self.number + 1, self.seed)

    def level(self) -> Level:
        """Draw mazes until one is a good race with a route as long as this round asks for."""
        played = self.number - 1
        rows, cols = min(ROWS[0] + played // 2 * 2, ROWS[1]), min(COLS[0] + played * 2, COLS[1])
        growth = ROUTE[1] - ROUTE_LEEWAY - ROUTE[0]
        least = ROUTE[0] + growth * played // (played + HALFWAY_ROUND - 1)
        styles = [style for style in STYLES if self.number <= (style.last_round or self.number)]
        dice = Dice(self.number, self.seed)
        tries = 0
        while True:
            style = styles[(played + tries // TRIES_A_STYLE) % len(styles)]
            level = build(rows, cols, style.algorithm, dice, style.loops, longest=least + ROUTE_LEEWAY)
            shortest, rival = solve(level, "bfs").length or 0, solve(level)
            if shortest >= least and is_good_race(shortest, rival.moves, len(rival.dead_ends)):
                return level
            tries += 1


def _plain(character: str) -> str:
    """Any dash as a hyphen, any gap as a space, and nothing for the invisible marks that chats add."""
    kind = unicodedata.category(character)
    if kind == "Pd" or character in "−ー":
        return "-"
    if character.isspace():
        return " "
    return "" if kind == "Cf" else character
