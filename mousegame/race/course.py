"""A level made ready to race on, with the rules of a plain race: the rival's walk and pace, stars and hints.

Each other kind of level has a subclass of `Course` that replaces some of the rules. kinds.py lists them.
"""

import hashlib
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from mousegame.maze import Ints, Level, Mask, Thing, Tile
from mousegame.maze.cards import spell_cards
from mousegame.maze.rivals import DFS
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress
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
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.dfs import depth_first
from mousegame.search.dijkstra import costs_to
from mousegame.search.flat import FlatMaze

HINT_TILES = 8


class Ways:
    """The quickest way to some targets, from every tile."""

    def __init__(self, level: Level, targets: Sequence[Tile], costs: Ints) -> None:
        """`costs` is the least cost from each tile to a target."""
        self._maze, self._targets = FlatMaze(level), targets
        self._cost_left = np.pad(costs, 1, constant_values=UNREACHABLE).ravel()
        self.costs = self._maze.unflatten(self._cost_left)

    def go(self, tile: Tile, until: int) -> tuple[Tile, int]:
        """Walk a quickest route to its end, or until it has cost this much. Returns the tile and the cost."""
        whole, cost_left = int(self.costs[tile]), self._cost_left.data
        if whole <= until and len(self._targets) == 1:
            return self._targets[0], whole
        last = next(cell for cell in self.cells_from(tile) if cost_left[cell] <= max(whole - until, 0))
        return self._maze.tile(last), whole - cost_left[last]

    def cells_from(self, tile: Tile) -> Iterator[int]:
        """The cells of a quickest route, this tile's first; none if there is no route."""
        here, cost_left = self._maze.cell(tile), self._cost_left.data
        if cost_left[here] == UNREACHABLE:
            return
        step_costs, offsets = self._maze.step_costs(), self._maze.offsets
        ahead = offsets[0]
        yield here
        while left := cost_left[here]:
            for offset in (ahead, *offsets):  # straight on if that will do: turns cost a player time
                if cost_left[here + offset] + step_costs[here + offset] == left:
                    here, ahead = here + offset, offset
                    break
            yield here


class Hint(NamedTuple):
    tiles: list[Tile]  # the next few to walk
    crates: tuple[Tile, ...] = ()  # where to drop them


class Course:
    """It works out all that is slow, so that a race can start at once."""

    timed = True  # its records are times, and not a puzzle's scores
    stars_follow_time = True  # so the quickest run is also the one with the most stars
    takes_guests = True  # another search may be its rival
    no_hint = ""  # what to say when a hint finds nothing to show

    @staticmethod
    def record_key(level: Level) -> str:
        """The name under which the level's stars and best are saved."""
        return fingerprint(level)

    def __init__(self, level: Level) -> None:
        self.level = level
        self.key = self.record_key(level)
        self.search = depth_first(level)  # to the first cheese
        self.walk = self._rival_walk()
        self._own_walk = self.walk
        self.dead_ends = len(self.search.dead_ends)
        self._ways = Ways(level, level.cheeses, self._costs_to_any_cheese())
        self.to_cheese = self._ways.costs
        self.steps_to_cheese = distances(level, level.cheeses) if level.has_mud else self.to_cheese
        found = self.search.found
        self.shortest = int(self.steps_to_cheese[level.mouse]) if found else None
        self.quickest = int(self.to_cheese[level.mouse]) if found else None
        self.best_route = self.way_from(level.mouse)
        self.best_seconds = (
            None if self.quickest is None else self.quickest * TICKS_PER_TILE / TICKS_PER_SECOND
        )

    def _rival_walk(self) -> Walk:
        return Walk(self.search)

    def _costs_to_any_cheese(self) -> Ints:
        return costs_to(self.level, self.level.cheeses)

    def against(self, walk: Walk) -> "Course":
        """The same course, with a rival that walks another way."""
        course = copy(self)
        course.walk = walk
        return course

    @property
    def no_race(self) -> Phrase | None:
        """Why the level cannot be raced, if it cannot."""
        if self.shortest is None:
            return say("There is no race: the cheese cannot be reached.")
        if self.walk.moves == 0:
            return say("There is no race: the mouse starts on the cheese.")
        return None

    @property
    def unplayable(self) -> Phrase | None:
        return self.no_race

    @property
    def rule_text(self) -> Phrase:
        """How to win, in one line."""
        if self.level.has_mud:
            return say("Be first to the cheese. Mud is three times as slow.")
        return (
            say("Be first to any cheese.") if len(self.level.cheeses) > 1 else say("Be first to the cheese.")
        )

    def new_rule(self, contenders: Sequence[AnyRacer]) -> Rule:
        return FirstToCheese(self.level, contenders)

    def schedule(self, difficulty: str) -> Schedule:
        if self.no_race:
            raise ValueError(self.no_race)
        own = self._normal_schedule if difficulty == "normal" else self._usual_schedule(difficulty)
        if self.walk is self._own_walk:
            return own
        # A guest keeps depth-first's average speed, so that a better search is there sooner.
        stride = max(self._own_walk.cost * TILE // own.ticks, 1)
        return steady(stride, self.walk.cost, self.walk.queue_search.moves if self.walk.queue_search else 0)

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
        return None if self.no_race else self.schedule(difficulty).ticks / TICKS_PER_SECOND

    def reachable(self) -> Mask:
        """The tiles that the mouse can get to."""
        # With one cheese, and a way to it, the tiles that reach it are the tiles that the mouse reaches.
        same_tiles = self.search.found and len(self.level.cheeses) == 1
        costs = self.to_cheese if same_tiles else distances(self.level, [self.level.mouse])
        return costs > UNREACHABLE

    def stars_for_time(self, seconds: float) -> int:
        """The stars of the hardest rival that this time beats."""
        return sum(seconds <= (self.rival_seconds(difficulty) or 0) for difficulty in DIFFICULTIES)

    def stars(self, player: AnyRacer) -> int:
        return self.stars_for_time(min(player.arrivals.values()) / TICKS_PER_SECOND) if player.arrivals else 0

    def hint(self, player: AnyRacer, rule: Rule, difficulty: str, tick: int, progress: Progress) -> Hint:
        """What to do after the current step, which ends on `tick`. It may be slow."""
        return Hint(first_steps(self.way_from(player.next_tile, HINT_TILES + 1)))

    def way_from(self, tile: Tile, most: int | None = None) -> Ints:
        """A quickest route from this tile to a cheese, or its first tiles; empty if there is none."""
        return self.search.maze.tiles(islice(self._ways.cells_from(tile), most))


def first_steps(route: ArrayLike) -> list[Tile]:
    """The part of a route that a hint shows."""
    return [(row, col) for row, col in np.asarray(route)[1 : HINT_TILES + 1].tolist()]


def fingerprint(level: Level) -> str:
    """Names what decides a race, and nothing else. Saved records are filed under it: never change it."""
    facts = f"{level.rows} {level.cols} {level.mouse[0]} {level.mouse[1]} {level.order}"
    if level.is_feast:
        facts += " feast"
    if level.carry:
        facts += f" carry {level.carry}"
    if level.carried is Thing.CRUMB:
        facts += " crumbs"
    if level.rivals != (DFS,):
        facts += " rival " + " + ".join(sorted(spell_cards(rival.cards) for rival in level.rivals))
    masks = [level.walls, level.cheese_mask, level.mud] if level.has_mud else [level.walls, level.cheese_mask]
    return hashlib.sha256(facts.encode() + np.packbits(masks).tobytes()).hexdigest()[:24]


def cost_of_fewest_steps(course: Course) -> int:
    """The least that a route of fewest steps costs. The course must have a route."""
    maze = course.search.maze
    steps_left, step_costs = maze.flatten(course.steps_to_cheese + 1).data, maze.step_costs()
    ring = {maze.start: 0}
    for left in range(steps_left[maze.start] - 1, 0, -1):
        nearer: dict[int, int] = {}
        for here, cost in sorted(ring.items(), key=lambda entry: entry[1]):
            for offset in maze.offsets:
                if steps_left[near := here + offset] == left:
                    nearer.setdefault(near, cost + step_costs[near])
        ring = nearer
    return min(ring.values())


def mud_matters(course: Course) -> bool:
    return cost_of_fewest_steps(course) * TICKS_PER_TILE > course.schedule("hard").ticks
