"""The journey: the levels that Play offers, one after another, and the rules of moving along it.

A stop is a place in levels/journey.list, counted from 0. The place after the last stop is the great cheese.
"""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from mousegame.folders import listed_levels
from mousegame.kinds import kind_of
from mousegame.library.campaign import Stage, campaign
from mousegame.library.playable import Playable, level_of
from mousegame.maze import DEFAULT_ORDER, Level
from mousegame.phrases import Phrase, say
from mousegame.race.pacing import MOST_STARS


class Chapter(NamedTuple):
    name: Phrase
    world: str  # the look of its part of the map, and of all its stops
    last_words: Phrase  # they lead on to the next chapter


CHAPTERS = (
    Chapter(
        say("Tick, Tock"),
        "pantry",
        say("A smell of cheese drifts under the door. You follow it down the cellar steps."),
    ),
    Chapter(
        say("No Brakes"),
        "cellar",
        say("No cheese here, but you can hear music. Upstairs, someone is giving a feast."),
    ),
    Chapter(
        say("A Trail of Crumbs"),
        "banquet",
        say("The guests are gone, and so is the great cheese. The door to the garden is open."),
    ),
    Chapter(
        say("Round and Round"),
        "garden",
        say("At the garden gate you find the tracks of a cart. They lead to a warehouse."),
    ),
    Chapter(
        say("Led by the Nose"),
        "warehouse",
        say("One crate is empty. Its label says: for the old house across the marsh."),
    ),
    Chapter(
        say("Stuck in the Mud"),
        "marsh",
        say("Muddy to the ears, you reach the old house. Little wheel marks lead upstairs."),
    ),
    Chapter(
        say("Every Trick"), "attic", say("The round window is open. The great cheese is out on the roof.")
    ),
)
CHAPTER_LENGTH = 7
END = len(CHAPTERS) * CHAPTER_LENGTH


@cache
def journey_stages(list_file: str = "journey.list") -> tuple[Stage, ...]:
    """The level at each stop. No level file is read."""
    stages = {stage.path: stage for stage in campaign()}
    return tuple(stages[path] for path in listed_levels(list_file))


def old_journey_stages() -> tuple[Stage, ...]:
    """The stops of version 1.2. They tell how far a player came in it, and which stops are new to them."""
    return journey_stages("old-journey.list")


@cache
def level_at(stop: int) -> Playable:
    """The level, in the look of its chapter."""
    return replace(level_of(journey_stages()[stop]), world=CHAPTERS[chapter_of(stop)].world)


def chapter_of(stop: int) -> int:
    """Counted from 0. The great cheese is in a chapter of its own."""
    return stop // CHAPTER_LENGTH


def stops_of(chapter: int) -> range:
    return range(chapter * CHAPTER_LENGTH, min((chapter + 1) * CHAPTER_LENGTH, END))


def stop_kind(level: Level) -> str:
    """The name of its kind, except that a race with mud is "mud", since it has its own icon on the map."""
    name = kind_of(level).name
    return "mud" if name == "race" and level.has_mud else name


def changes_order(stop: int) -> bool:
    """Whether its direction order may surprise a player: it is unusual, or the last stop's was."""
    return any(level_at(near).level.order != DEFAULT_ORDER for near in (stop, max(stop - 1, 0)))


@dataclass(frozen=True)
class Journey:
    """How far one player has come."""

    stars: tuple[int, ...]  # at each stop, wherever and whenever they were earned
    skipped: frozenset[int] = frozenset()
    only_lost: frozenset[int] = frozenset()  # In version 1.2 a lost race could earn a star, which is no win.

    @property
    def end(self) -> int:
        return len(self.stars)

    def is_won(self, stop: int) -> bool:
        return self.stars[stop] > 0 and stop not in self.only_lost

    def is_passed(self, stop: int) -> bool:
        return self.is_won(stop) or stop in self.skipped

    @property
    def position(self) -> int:
        """Where the player's mouse stands: at the first stop that is neither won nor skipped."""
        return next((stop for stop in range(self.end) if not self.is_passed(stop)), self.end)

    def next_after(self, stop: int) -> int:
        """What to offer when this stop has been played. A player who has jumped ahead goes on from there."""
        return next(
            (later for later in range(stop + 1, self.end) if not self.is_passed(later)), self.position
        )

    @property
    def not_won(self) -> list[int]:
        return [stop for stop in range(self.end) if not self.is_won(stop)]

    @property
    def wins(self) -> int:
        return self.end - len(self.not_won)

    @property
    def wins_for_ending(self) -> int:
        """A few hard levels cannot keep a player from the ending, and skipping alone cannot reach it."""
        return self.end * 2 // 3

    @property
    def is_complete(self) -> bool:
        """Whether the ending is earned."""
        return self.position == self.end and self.wins >= self.wins_for_ending

    @property
    def has_every_star(self) -> bool:
        return min(self.stars) == MOST_STARS

    def has_finished(self, chapter: int) -> bool:
        """Whether there is something to celebrate: every stop is passed, and at least half are won."""
        stops = stops_of(chapter)
        wins = sum(map(self.is_won, stops))
        return all(map(self.is_passed, stops)) and 2 * wins >= len(stops)

    def is_perfect(self, chapter: int) -> bool:
        return all(self.stars[stop] == MOST_STARS for stop in stops_of(chapter))
