"""Endless play: three lives, and rounds that keep growing. A round's code gives a friend the same maze."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field, replace

import numpy as np

from mousegame.folders import AMBUSH_WORLD, FEAST_WORLD, MUD_WORLD, THEMES, WORLDS
from mousegame.generators import new_seed
from mousegame.generators.dice import Dice
from mousegame.maze import Level, LevelError
from mousegame.maze.rivals import DFS, Rivals
from mousegame.phrases import say
from mousegame.progress import Progress, no_progress
from mousegame.race import endless_ambushes, endless_mazes
from mousegame.race.ambush_making import ambush
from mousegame.race.mouse import Who
from mousegame.race.race import Race

LIVES = 3
ROUNDS_A_WORLD = 3
_KINDS = ("race", "mud", "feast")

# Words may stand round a code, but no letter may touch it: that is more likely a mistyped digit.
_CODE = re.compile(r"[^\d-]*\b(?:([am]?)(\d{1,9})[ _-]+)?(\d{1,19})\b[^\d-]*", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Round:
    number: int  # from 1
    seed: int
    letter: str = ""  # A has ambushes, M mixes races, mud and feasts, and with none all are plain races
    lives: int = field(default=LIVES, compare=False)
    began_at: int = field(default=0, compare=False)  # the run's first round, if it is not this one

    @staticmethod
    def first() -> "Round":
        return Round(1, new_seed(), "A")

    @staticmethod
    def from_code(text: str) -> "Round":
        """The round that a code such as A7-48213 names. A seed alone means its first plain round."""
        match = _CODE.fullmatch("".join(map(_plain, unicodedata.normalize("NFKC", text))))
        if not match or int(match[2] or 1) == 0:
            raise LevelError(say("A code is a round and a seed, such as 7-48213 or A7-48213."))
        return Round(int(match[2] or 1), int(match[3]), (match[1] or "").upper())

    @property
    def code(self) -> str:
        return f"{self.letter}{self.number}-{self.seed}"

    @property
    def counts(self) -> bool:
        """Only a run from the first round can set the record."""
        return (self.began_at or self.number) == 1

    @property
    def kind(self) -> str:
        """Every three rounds of an M run have one of each kind, in any order."""
        if self.letter == "A":
            return endless_ambushes.kind(self.number, self.seed)
        if not self.letter:
            return "race"
        three, place = divmod(self.number - 1, len(_KINDS))
        return _KINDS[int(Dice(three, self.seed, 2).shuffled(np.arange(len(_KINDS)))[place])]

    @property
    def rivals(self) -> Rivals:
        return endless_ambushes.rivals(self.number, self.seed) if self.letter == "A" else (DFS,)

    @property
    def world(self) -> str:
        if self.kind == "ambush":  # it has the look of its rival's own levels
            return (
                THEMES.get(self.rivals[0].name.lower(), AMBUSH_WORLD)
                if len(self.rivals) == 1
                else AMBUSH_WORLD
            )
        plain = WORLDS[(self.number - 1) // ROUNDS_A_WORLD % len(WORLDS)]
        return {"mud": MUD_WORLD, "feast": FEAST_WORLD}.get(self.kind, plain)

    def next(self) -> "Round":
        return replace(self, number=self.number + 1, began_at=self.began_at or self.number)

    def lost(self) -> "Round":
        """The same maze, with a life fewer. With none, the run is over."""
        return replace(self, lives=max(self.lives - 1, 0))

    def level(self, progress: Progress = no_progress) -> Level:
        if not self.letter:
            return endless_mazes.race(
                self.number, Dice(self.number, self.seed), self.rivals, progress, from_corner=True
            )
        dice, stage = Dice(self.number, self.seed, 1), self.number
        if self.letter == "A":  # its races grow more slowly, since the ambushes between them are short
            dice, stage = Dice(self.number, self.seed, 3), self.number * 2 // 3
        if self.kind == "ambush":
            return ambush(endless_ambushes.recipe(self.number, self.seed), dice, progress)
        return endless_mazes.KINDS[self.kind](stage, dice, self.rivals, progress)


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
