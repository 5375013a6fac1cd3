"""What a sheet or a picture says of a level: its rules and its answer. printing/ lays them out.

Each kind of level has a `Printout`, and kinds.py lists them.
"""

from typing import NamedTuple

import numpy as np

from mousegame.maze import NO_THINGS, Ints, Level, Thing, Things, named
from mousegame.maze.rivals import DFS
from mousegame.maze.things import counted
from mousegame.phrases import say
from mousegame.progress import Progress
from mousegame.race.ambush_plan import fewest_drops, things_dropped
from mousegame.race.feast import FeastCourse, best_plan
from mousegame.search import Search, search_with


class Solution(NamedTuple):
    sentences: tuple[str, ...]
    route: Ints | None  # the rival's
    best: Ints | None = None  # the player's best way, where that is another question


def at_most(level: Level) -> str:
    """What the player may put down."""
    supply = counted(level.supply)
    return say("up to {supply}", supply=supply) if sum(level.supply.values()) > 1 else supply


class Printout:
    """A plain race's. It is asked for answers only if the cheese can be reached."""

    states_rivals_rule = False  # whether a reader needs it even without a worksheet
    is_pencil_puzzle = False  # if so it has a line for a name, and its answer numbers the tiles

    def __init__(self, level: Level, solved: bool, progress: Progress) -> None:
        self.level = level
        self.things: Things = NO_THINGS  # those of the answer
        self._study(solved, progress)

    def _study(self, solved: bool, progress: Progress) -> None:
        """The slow work. Unless the sheet is `solved`, only the rules will be shown."""

    def rules(self) -> list[str]:
        """The sentences that tell it from a plain race."""
        return []

    def solution(self, search: Search) -> Solution:
        """`search` is the rival's among the `things`. Of a pair, it is the first to a cheese."""
        assert search.rival
        name = say("Depth-first search") if self.level.rivals == (DFS,) else search.rival.name
        words = say(
            "{name}: route {length:,}, moves {moves:,}.", name=name, length=search.length, moves=search.moves
        )
        return Solution((words,), search.route)

    def with_best_way(self, solution: Solution, search: Search) -> Solution:
        """A worksheet leaves this out, since it asks only about the search."""
        if not self.level.has_mud:
            return solution
        quickest = search_with(self.level, "dijkstra")
        costs = say(
            "Its route costs {cost:,}. The quickest, dotted, costs {least:,}.",
            cost=search.cost, least=quickest.cost,
        )  # fmt: skip
        return Solution((*solution.sentences, costs), solution.route, quickest.route)


class FeastPrintout(Printout):
    def rules(self) -> list[str]:
        return [say("Feast: be first to the most cheeses. More than half wins.")]

    def with_best_way(self, solution: Solution, search: Search) -> Solution:
        plan = best_plan(FeastCourse(self.level))
        score = say(
            "The dotted tour is the best on hard, and takes {count} of {all} cheeses.",
            count=len(plan.bites), all=len(self.level.cheeses),
        )  # fmt: skip
        order = " → ".join(named(self.level, tile) for tile, _ in plan.bites)
        return Solution((score, say("In order: {tiles}", tiles=order or "–")), None, plan.route)


class AmbushPrintout(Printout):
    states_rivals_rule = True

    def _study(self, solved: bool, progress: Progress) -> None:
        self._plan = fewest_drops(self.level, progress=progress).plan if solved else None
        self.things = things_dropped(self.level, self._plan) if self._plan else NO_THINGS

    def rules(self) -> list[str]:
        level = self.level
        if len(level.rivals) > 1:
            pace = say("Ambush: both rivals run twice as fast as you, and you must beat both.")
        else:
            pace = say("Ambush: the rival runs twice as fast as you.")
        if level.carried is Thing.CRUMB:
            limit = say("A crumb cannot go on the start, a cheese, or beside a tile that a rival has left.")
        else:
            limit = say("A crate goes where no rival has been, and must leave a route.")
        return [pace, say("Get ahead, and drop {supply} behind you.", supply=at_most(level)), limit]

    def solution(self, search: Search) -> Solution:
        if not self._plan:
            none = say("No plan that wins on normal was found.")
            return Solution((*super().solution(search).sentences, none), search.route)
        tiles = ", ".join(named(self.level, tile) for tile in self.things) or "–"
        words = say(
            "Run the dotted way, and drop at {tiles}. The rival then takes {moves:,} moves.",
            tiles=tiles, moves=search.moves,
        )  # fmt: skip
        if len(self.level.rivals) > 1:
            words = say("Run the dotted way, and drop at {tiles}.", tiles=tiles)
        return Solution((words,), search.route, np.array(self._plan.route))

    def with_best_way(self, solution: Solution, search: Search) -> Solution:
        return solution  # the plan is the best way
