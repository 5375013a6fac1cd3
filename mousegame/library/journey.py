"""The journey: the levels that Play offers, one after another, and the rules of moving along it.

A stop is a place in levels/journey.list, counted from 0. The place after the last stop is the great cheese.
"""

from dataclasses import dataclass
from functools import cache

from mousegame.folders import listed_levels
from mousegame.kinds import kind_of
from mousegame.library.campaign import Stage, campaign
from mousegame.library.playable import Playable, level_of
from mousegame.maze import Level

# A chapter has the look of a world, but its levels come from any of them.
CHAPTER_WORLDS = ("pantry", "cellar", "garden", "marsh", "warehouse", "banquet", "attic")
CHAPTER_LENGTH = 6
END = len(CHAPTER_WORLDS) * CHAPTER_LENGTH
# Two thirds: a few hard levels cannot keep a player from the ending, and skipping alone cannot reach it.
WINS_FOR_ENDING = END * 2 // 3


@cache
def journey_stages() -> tuple[Stage, ...]:
    """The level at each stop. No level file is read."""
    stages = {stage.path: stage for stage in campaign()}
    return tuple(stages[path] for path in listed_levels("journey.list"))


def level_at(stop: int) -> Playable:
    return level_of(journey_stages()[stop])


def chapter_of(stop: int) -> int:
    """Counted from 0. The great cheese is in a chapter of its own."""
    return stop // CHAPTER_LENGTH


def stops_of(chapter: int) -> range:
    return range(chapter * CHAPTER_LENGTH, min((chapter + 1) * CHAPTER_LENGTH, END))


def stop_kind(level: Level) -> str:
    """The name of its kind, except that a race with mud is "mud": to a player, that is a fifth kind."""
    name = kind_of(level).name
    return "mud" if name == "race" and level.has_mud else name


@dataclass(frozen=True)
class Journey:
    """How far one player has come."""

    stars: tuple[int, ...]  # at each stop, wherever and whenever they were earned
    skipped: frozenset[int] = frozenset()
    # A lost race earns a star if it would have beaten an easier rival. The star counts, but is no win.
    only_lost: frozenset[int] = frozenset()

    def is_won(self, stop: int) -> bool:
        return self.stars[stop] > 0 and stop not in self.only_lost

    def is_passed(self, stop: int) -> bool:
        return self.is_won(stop) or stop in self.skipped

    @property
    def position(self) -> int:
        """Where the player's mouse stands: at the first stop that is neither won nor skipped."""
        return next((stop for stop in range(END) if not self.is_passed(stop)), END)

    def next_after(self, stop: int) -> int:
        """What to offer when this stop has been played. A player who has jumped ahead goes on from there."""
        return next((later for later in range(stop + 1, END) if not self.is_passed(later)), self.position)

    @property
    def not_won(self) -> list[int]:
        return [stop for stop in range(END) if not self.is_won(stop)]

    @property
    def wins(self) -> int:
        return END - len(self.not_won)

    @property
    def is_complete(self) -> bool:
        """Whether the ending is earned."""
        return self.position == END and self.wins >= WINS_FOR_ENDING

    def has_finished(self, chapter: int) -> bool:
        """Whether there is something to celebrate: every stop is passed, and at least half are won."""
        stops = stops_of(chapter)
        wins = sum(map(self.is_won, stops))
        return all(map(self.is_passed, stops)) and 2 * wins >= len(stops)
