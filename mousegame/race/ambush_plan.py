"""The exact answer to an ambush: the fewest drops with which a perfect player wins.

A crate or crumb that lands before the rival meets it acts as if it had always been there. So the question
has two halves:

- The rival's half, in ambush_walks.py. A set of drops fixes its walk. That gives each drop a deadline, which
  is the moment when the rival meets it, and gives the cheese a deadline too. Of a pair, the earlier counts.
- The player's half, in ambush_runs.py. Is there a run that makes every drop, in any order, and meets all the
  deadlines?

We try no drop, then every single one, then every two, and so on. A thing that no rival meets is useless, so
each set is built in the order of its deadlines.
"""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

import numpy as np

from mousegame.maze import Ints, Level, Mask, Things, Tile, with_things
from mousegame.progress import Progress, no_progress
from mousegame.race.ambush_runs import NEVER, DropRun, PlayerRuns, Times
from mousegame.race.ambush_walks import Outlook, SharedMaze
from mousegame.race.pacing import AMBUSH_STRIDES, AMBUSH_WIND_UP_TICKS, TICKS_PER_TILE, TILE
from mousegame.race.walk import Walk, quickest
from mousegame.race.work import OutOfWork, Work
from mousegame.search.dfs import depth_first, rival_searches
from mousegame.search.record import Search

TIME_LIMIT = 10.0  # seconds
WORK_TO_IMPROVE = 1_000_000  # how long to look for a quicker plan, once one is known
Numbers = TypeVar("Numbers", int, Ints)  # one number, or an array of them


class Drop(NamedTuple):
    tile: Tile
    tick: int  # when it lands, which is when the player arrives on the next tile


@dataclass(frozen=True)
class AmbushPlan:
    drops: tuple[Drop, ...]  # in the player's order
    route: list[Tile]  # every tile walked, the start first
    ticks: int  # when the player reaches the cheese
    rival_ticks: int
    rival_moves: int


class AmbushAnswer(NamedTuple):
    plan: AmbushPlan | None
    proved: bool  # False if time ran out before a plan was found or all were ruled out

    @property
    def needed(self) -> int | None:
        return None if self.plan is None else len(self.plan.drops)


def fewest_drops(
    level: Level,
    difficulty: str = "normal",
    *,
    spare: int = 0,
    start: Tile | None = None,
    tick: int = 0,
    placed: Collection[Tile] = (),
    seconds: float | None = TIME_LIMIT,
    progress: Progress = no_progress,
) -> AmbushAnswer:
    """A winning plan with the fewest drops, and with `spare` ticks in hand at each drop and at the cheese.

    In mid-race, the player is on `start` at `tick`, and the things in `placed` have landed already. Of the
    plans with equally few drops it takes the quickest, and then the one with the most time in hand.
    """
    work, level_now = Work(seconds, progress), with_things(level, dict.fromkeys(placed, level.carried))
    plain = depth_first(level_now, level.rivals[0])
    if not plain.found:
        return AmbushAnswer(None, proved=True)
    maze = plain.maze
    clock = _Clock(AMBUSH_STRIDES[difficulty], tick, spare)
    solver = _Solver(plain, maze.cell(start or level.mouse), clock, work)
    finished = False
    with suppress(OutOfWork):
        for count in range(max(level.carry - len(placed), 0) + 1):
            if not solver.best and (plain.moves or not count):
                solver.try_all(count)
        finished = True
    if not solver.best:
        return AmbushAnswer(None, proved=finished)
    run, _, rival_cost = solver.best
    drops = tuple(Drop(maze.tile(cell), clock.player_ticks(time)) for cell, time in run.drops)
    level_at_end = with_things(level_now, {drop.tile: level.carried for drop in drops})
    plan = AmbushPlan(
        drops,
        route=[maze.tile(cell) for cell in run.route],
        ticks=clock.player_ticks(run.steps),
        rival_ticks=clock.rival_ticks(rival_cost),
        rival_moves=quickest(map(Walk, rival_searches(level_at_end))).moves,
    )
    return AmbushAnswer(plan, proved=True)


def things_dropped(level: Level, plan: AmbushPlan) -> Things:
    return {drop.tile: level.carried for drop in plan.drops}


def winning_things(level: Level, progress: Progress) -> Things | None:
    """What a winning plan drops on normal, or None if no plan is found."""
    plan = fewest_drops(level, progress=progress).plan
    return things_dropped(level, plan) if plan else None


class _Clock(NamedTuple):
    """Turns the cost of the rival's walk into the most steps that the player may take meanwhile."""

    stride: int
    tick: int  # when the player sets off
    spare: int

    def drop_deadline(self, cost: Numbers) -> Numbers:
        return self._steps_until(AMBUSH_WIND_UP_TICKS + cost * TILE // self.stride)

    def cheese_deadline(self, cost: Numbers) -> Numbers:
        return self._steps_until(self.rival_ticks(cost))

    def rival_ticks(self, cost: Numbers) -> Numbers:
        return AMBUSH_WIND_UP_TICKS - (-cost * TILE // self.stride)  # rounded up

    def player_ticks(self, steps: int) -> int:
        return self.tick + steps * TICKS_PER_TILE

    def _steps_until(self, tick: Numbers) -> Numbers:
        return (tick - self.spare - self.tick) // TICKS_PER_TILE


class _Best(NamedTuple):
    run: DropRun
    in_hand: int  # the least time that it has to spare, at a drop or at the cheese
    rival_cost: int


class _Solver:
    """Tries sets of drops, and keeps the best run."""

    def __init__(self, plain: Search, start: int, clock: _Clock, work: Work) -> None:
        self._plain, self._clock, self._work = plain, clock, work
        self._player = PlayerRuns(plain.maze, start, work)
        self.best: _Best | None = None

    def try_all(self, count: int) -> None:
        if count:
            self._try_more({}, 0, count)
        elif self._plain.moves:
            self._shared = SharedMaze(self._plain, self._work)
            self._searches = [self._shared.search_of(rival) for rival in self._plain.level.rivals]
            self._judge({}, min(Outlook(self._shared, search, ()).cost for search in self._searches))
        else:
            self._judge({}, 0)

    def _try_more(self, deadlines: Times, last_meeting: int, count: int) -> None:
        """Add `count` drops, which a rival meets once its walk has cost `last_meeting` or more."""
        least_steps = self._player.least_steps(deadlines)
        if least_steps > (self.best.run.steps if self.best else NEVER // 2):
            return
        outlooks = [Outlook(self._shared, search, deadlines) for search in self._searches]
        if not outlooks[0].found:
            return
        outlooks.sort(key=lambda outlook: outlook.cost)  # the quicker one rules out more
        meetings = np.min([outlook.cost_at_meeting() for outlook in outlooks], axis=0)
        wanted = (
            (last_meeting <= meetings) & (meetings < NEVER) & self._worth_trying(outlooks, least_steps, count)
        )
        wanted[list(deadlines)] = False
        cells = np.flatnonzero(wanted)
        cells = cells[self._player.in_time(cells, self._clock.drop_deadline(meetings[cells]))]
        for meeting, cell in sorted(zip(meetings[cells].tolist(), cells.tolist(), strict=True)):
            more = deadlines | {cell: self._clock.drop_deadline(meeting)}
            if count > 1:
                self._toggle_if_crumb(cell)
                self._try_more(more, meeting, count - 1)
                self._toggle_if_crumb(cell)
            elif (rival_cost := self._cost_if_slow_enough(outlooks, cell, least_steps)) is not None:
                self._judge(more, rival_cost)

    def _worth_trying(self, outlooks: list[Outlook], least_steps: int, count: int) -> Mask:
        """A drop must delay a rival, and the last must delay each one that is still too quick.

        But with a pair, an earlier drop may serve only to keep one rival away from a later one.
        """
        if count > 1 and len(outlooks) > 1:  # but not a crumb where both go anyway, at the same moment
            first, second = outlooks
            together = first.cost_at_meeting() == second.cost_at_meeting()
            idle = together & first.goes_anyway() & second.goes_anyway()
            return np.asarray(self._shared.has_room & ~idle)
        if count > 1:
            return outlooks[0].could_be_delayed()
        too_quick = [one for one in outlooks if self._clock.cheese_deadline(one.cost) < least_steps]
        delays = np.array([outlook.could_be_delayed() for outlook in too_quick or outlooks])
        return np.asarray(delays.all(axis=0) if too_quick else delays.any(axis=0))

    def _cost_if_slow_enough(self, outlooks: list[Outlook], cell: int, least_steps: int) -> int | None:
        """The quicker rival's cost with this last drop, if the player might be there first."""
        least = NEVER
        for outlook in outlooks:
            cost = outlook.cost_with(cell)
            if cost is None or self._clock.cheese_deadline(cost) < least_steps:
                return None
            least = min(least, cost)
        return least

    def _toggle_if_crumb(self, cell: int) -> None:
        for search in () if self._shared.carries_crates else self._searches:
            search.toggle_crumb(cell)

    def _judge(self, deadlines: Times, rival_cost: int) -> None:
        due = self._clock.cheese_deadline(rival_cost)
        while run := self._better_run(deadlines, due):
            in_hand = min([due - run.steps, *(deadlines[cell] - time for cell, time in run.drops)])
            self.best = _Best(run, in_hand, rival_cost)
            self._work.stop_within(WORK_TO_IMPROVE)

    def _better_run(self, deadlines: Times, due: int) -> DropRun | None:
        """A run that is quicker than the best, or as quick and with more time in hand."""
        if not self.best:
            return self._player.quickest_run(deadlines, due)
        steps, more = self.best.run.steps, self.best.in_hand + 1
        quicker = self._player.quickest_run(deadlines, min(due, steps - 1))
        sooner = {cell: deadline - more for cell, deadline in deadlines.items()}
        return quicker or self._player.quickest_run(sooner, min(due - more, steps))
