"""A level made ready to play: where its rivals go, the ways to its cheese, and the name of its records.

Each kind of level has a subclass of `Course` with its rules. kinds.py lists them.
"""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np

from mousegame.maze import Ints, Level, Mask, Thing, Tile
from mousegame.maze.cards import spell_cards
from mousegame.maze.level import GOALS
from mousegame.maze.rivals import DFS
from mousegame.phrases import Phrase, say
from mousegame.race.pacing import (
    TICKS_PER_SECOND,
    TICKS_PER_TILE,
)
from mousegame.race.walk import Walk, quickest
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.dfs import first_to_cheese, rival_searches
from mousegame.search.dijkstra import costs_to
from mousegame.search.flat import FlatMaze

NO_RACE = say("There is no race: this level is a puzzle.")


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


class Course:
    """It works out all that is slow, so that play can start at once."""

    timed = False  # whether its records are times, and not scores

    @staticmethod
    def record_key(level: Level) -> str:
        """The name under which the level's stars and best are saved."""
        return fingerprint(level)

    def __init__(self, level: Level) -> None:
        self.level = level
        self.key = self.record_key(level)
        self.searches = rival_searches(level)  # each to its first cheese
        self.search = first_to_cheese(self.searches)
        self.walks = self._rival_walks()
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

    def _rival_walks(self) -> tuple[Walk, ...]:
        return tuple(map(Walk, self.searches))

    @property
    def walk(self) -> Walk:
        """Of a pair, this is the quicker one's."""
        return quickest(self.walks)

    @property
    def unplayable(self) -> Phrase | None:
        """Why the level cannot be played, if it cannot."""
        raise NotImplementedError

    @property
    def rule_text(self) -> Phrase:
        """How to win, in one line."""
        raise NotImplementedError

    def stars_for_time(self, seconds: float) -> int:
        """The stars that a best time shows by itself."""
        return 0

    def _costs_to_any_cheese(self) -> Ints:
        return costs_to(self.level, self.level.cheeses)

    def reachable(self) -> Mask:
        """The tiles that the mouse can get to."""
        # With one cheese, and a way to it, the tiles that reach it are the tiles that the mouse reaches.
        same_tiles = self.search.found and len(self.level.cheeses) == 1
        costs = self.to_cheese if same_tiles else distances(self.level, [self.level.mouse])
        return costs > UNREACHABLE

    def way_from(self, tile: Tile, most: int | None = None) -> Ints:
        """A quickest route from this tile to a cheese, or its first tiles; empty if there is none."""
        return self.search.maze.tiles(islice(self._ways.cells_from(tile), most))


def fingerprint(level: Level) -> str:
    """Names what decides a race, and nothing else. Saved records are filed under it: never change it."""
    facts = f"{level.rows} {level.cols} {level.mouse[0]} {level.mouse[1]} {level.order}"
    if level.goal != GOALS[0]:
        facts += " feast" if level.is_feast else f" {level.goal}"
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
