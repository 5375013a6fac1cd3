"""Endless play: three lives, and rounds that keep growing. A round's code gives a friend the same maze."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from mousegame.folders import FEAST_WORLD, MUD_WORLD, WORLDS
from mousegame.generators import new_seed
from mousegame.generators.dice import Dice
from mousegame.maze import Level, LevelError
from mousegame.phrases import say
from mousegame.race import endless_mazes
from mousegame.race.mouse import Who
from mousegame.race.race import Race

LIVES = 3
ROUNDS_A_WORLD = 3
_KINDS = ("race", "mud", "feast")

# Words may stand round a code, but no letter may touch it: that is more likely a mistyped digit.
_CODE = re.compile(r"[^\d-]*\b(?:(m?)(\d{1,9})[ _-]+)?(\d{1,19})\b[^\d-]*", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Round:
    number: int  # from 1
    seed: int
    mixed: bool = False  # otherwise it is a plain race from the top left
    lives: int = field(default=LIVES, compare=False)
    began_at: int = field(default=0, compare=False)  # the run's first round, if it is not this one

    @staticmethod
    def first() -> "Round":
        return Round(1, new_seed(), mixed=True)

    @staticmethod
    def from_code(text: str) -> "Round":
        """The round that a code such as M7-48213 names. A seed alone means its first plain round."""
        match = _CODE.fullmatch("".join(map(_plain, unicodedata.normalize("NFKC", text))))
        if not match or int(match[2] or 1) == 0:
            raise LevelError(say("A code is a round and a seed, such as 7-48213 or M7-48213."))
        return Round(int(match[2] or 1), int(match[3]), mixed=bool(match[1]))

    @property
    def code(self) -> str:
        return f"{'M' * self.mixed}{self.number}-{self.seed}"

    @property
    def counts(self) -> bool:
        """Only a run from the first round can set the record."""
        return (self.began_at or self.number) == 1

    @property
    def kind(self) -> str:
        """Every three mixed rounds have one of each kind, in any order."""
        if not self.mixed:
            return "race"
        three, place = divmod(self.number - 1, len(_KINDS))
        return _KINDS[int(Dice(three, self.seed, 2).shuffled(np.arange(len(_KINDS)))[place])]

    @property
    def world(self) -> str:
        plain = WORLDS[(self.number - 1) // ROUNDS_A_WORLD % len(WORLDS)]
        return {"mud": MUD_WORLD, "feast": FEAST_WORLD}.get(self.kind, plain)

    def next(self) -> "Round":
        return replace(self, number=self.number + 1, began_at=self.began_at or self.number)

    def lost(self) -> "Round":
        """The same maze, with a life fewer. With none, the run is over."""
        return replace(self, lives=max(self.lives - 1, 0))

    def level(self) -> Level:
        if not self.mixed:
            return endless_mazes.race(self.number, Dice(self.number, self.seed), from_corner=True)
        dice = Dice(self.number, self.seed, 1)
        if self.kind == "race":
            return endless_mazes.race(self.number, dice, from_corner=False)
        return (endless_mazes.mud_race if self.kind == "mud" else endless_mazes.feast)(self.number, dice)


def _plain(character: str) -> str:
    """Any dash as a hyphen, any gap as a space, and nothing for the invisible marks that chats add."""
    kind = unicodedata.category(character)
    if kind == "Pd" or character in "−ー":
        return "-"
    if character.isspace():
        return " "
    return "" if kind == "Cf" else character


class Series:
    """What lasts from one race to the next: the races won, a run of losses, and an endless run's lives."""

    def __init__(self) -> None:
        self.wins: Counter[Who] = Counter()
        self.begin_level(None)

    def begin_level(self, round: Round | None) -> None:
        """`round` is None where no lives are at stake."""
        self.round = round
        self.losses = 0  # in a row
        self.has_won = False
        self._counted: Race | None = None

    @property
    def lives(self) -> int | None:
        return self.round.lives if self.round else None

    def count(self, race: Race) -> None:
        """Count a race that is decided or given up, once. Until the round is won, a loss costs a life."""
        if race is self._counted:
            return
        self._counted, won = race, race.winner == "player"
        if race.winner:
            self.wins[race.winner] += 1
        self.losses = 0 if won else self.losses + 1
        self.has_won |= won
        if self.round and not self.has_won:
            self.round = self.round.lost()

    def give_up(self, race: Race) -> bool:
        """Leaving a race in the middle loses it, or nobody would lose a life. True if it cost one."""
        lives = self.lives
        if lives and race.started:
            self.count(race)
        return self.lives != lives
