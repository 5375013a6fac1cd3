"""The rules of a plain race: the rival's pace, who wins, stars and hints. Other races build on them."""

from collections.abc import Sequence
from copy import copy
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike

from mousegame.maze import Level, Tile
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
from mousegame.race.course import NO_RACE, Course, cost_of_fewest_steps
from mousegame.race.mouse import AnyRacer
from mousegame.race.pacing import (
    DIFFICULTIES,
    TICKS_PER_SECOND,
    TICKS_PER_TILE,
    TILE,
    Schedule,
    due_at,
    schedule,
    steady,
)
from mousegame.race.walk import Walk
from mousegame.race.winning import FirstToCheese, Rule

HINT_TILES = 8


class Hint(NamedTuple):
    tiles: list[Tile]  # the next few to walk
    drops: tuple[Tile, ...] = ()  # where to drop what is carried


class RaceCourse(Course):
    timed = True
    stars_follow_time = True  # so the quickest run is also the one with the most stars
    takes_any_solver = True  # and not only a depth-first one, as its rival
    no_hint = ""  # what to say when a hint finds nothing to show

    def __init__(self, level: Level) -> None:
        super().__init__(level)
        self._own_walk = self.walk

    def against(self, walk: Walk) -> Self:
        """The same course, with a rival that walks another way."""
        course = copy(self)
        course.walks = (walk,)
        return course

    @property
    def unplayable(self) -> Phrase | None:
        if self.shortest is None:
            return say("There is no race: the cheese cannot be reached.")
        if self.walk.moves == 0:
            return say("There is no race: the mouse starts on the cheese.")
        return None

    @property
    def rule_text(self) -> Phrase:
        if self.level.has_mud:
            return say("Be first to the cheese. Mud is three times as slow.")
        return (
            say("Be first to any cheese.") if len(self.level.cheeses) > 1 else say("Be first to the cheese.")
        )

    def new_rule(self, contenders: Sequence[AnyRacer]) -> Rule:
        return FirstToCheese(self.level, contenders)

    def schedule(self, difficulty: str) -> Schedule:
        if self.unplayable:
            raise ValueError(self.unplayable)
        own = self._normal_schedule if difficulty == "normal" else self._usual_schedule(difficulty)
        if self.walk is self._own_walk:
            return own
        # A guest keeps the usual rival's average speed, so that a better search is there sooner.
        stride = max(self._own_walk.cost * TILE // own.ticks, 1)
        return steady(stride, self.walk.cost, self.walk.queue_search.moves if self.walk.queue_search else 0)

    def schedules(self, difficulty: str) -> list[Schedule]:
        """One for each of `walks`."""
        return [self.schedule(difficulty)]

    def _usual_schedule(self, difficulty: str) -> Schedule:
        return schedule(self.quickest or 0, self._own_walk.cost, self.dead_ends, difficulty)

    @cached_property
    def _normal_schedule(self) -> Schedule:
        """Normal needs the idea: where the fewest steps lose on hard, this rival just beats them too."""
        usual = self._usual_schedule("normal")
        if not self.level.has_mud:
            return usual
        obvious = cost_of_fewest_steps(self) * TICKS_PER_TILE
        if self._usual_schedule("hard").ticks < obvious <= usual.ticks:
            return due_at(obvious - 1, self._own_walk.cost, self.dead_ends)
        return usual

    def prepare(self) -> None:
        """Do now what a race would otherwise have to wait for. It may be slow."""
        self.schedule("normal")

    def rival_seconds(self, difficulty: str) -> float | None:
        """When the rival is due at the cheese; in a feast, at the last."""
        return None if self.unplayable else self.schedule(difficulty).ticks / TICKS_PER_SECOND

    def stars_for_time(self, seconds: float) -> int:
        """The stars of the hardest rival that this time beats."""
        if not self.stars_follow_time:
            return 0
        return sum(seconds <= (self.rival_seconds(difficulty) or 0) for difficulty in DIFFICULTIES)

    def stars(self, player: AnyRacer) -> int:
        return self.stars_for_time(min(player.arrivals.values()) / TICKS_PER_SECOND) if player.arrivals else 0

    def hint(self, player: AnyRacer, rule: Rule, difficulty: str, tick: int, progress: Progress) -> Hint:
        """What to do after the current step, which ends on `tick`. It may be slow."""
        return Hint(first_steps(self.way_from(player.next_tile, HINT_TILES + 1)))


def why_no_race(course: Course) -> Phrase | None:
    return course.unplayable if isinstance(course, RaceCourse) else NO_RACE


def first_steps(route: ArrayLike) -> list[Tile]:
    """The part of a route that a hint shows."""
    return [(row, col) for row, col in np.asarray(route)[1 : HINT_TILES + 1].tolist()]


def mud_matters(course: RaceCourse) -> bool:
    return cost_of_fewest_steps(course) * TICKS_PER_TILE > course.schedule("hard").ticks
