"""The exact answer to an ambush: the fewest crates with which a perfect player wins.

A crate that lands before the rival comes to it acts like a wall that was always there. So the question has
two halves:

- The rival's half. A set of crates fixes its walk. That gives each crate a deadline, which is the moment
  when the rival bumps into it, and gives the cheese a deadline too.
- The player's half. Is there a run that drops every crate, in any order, and meets all the deadlines?

We try no crate, then every single crate, then every pair, and so on. A crate that the rival never meets is
useless, so each set is built in the order in which the rival meets its crates.

Times are counted in steps of the player: 1 for a floor tile and 3 for mud.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations, permutations
from time import monotonic
from typing import NamedTuple, TypeVar

import numpy as np

from mousegame.maze import Ints, Level, Mask, Tile, with_crates
from mousegame.maze.level import MUD_COST
from mousegame.progress import Progress, no_progress
from mousegame.race.pacing import AMBUSH_STRIDES, AMBUSH_WIND_UP_TICKS, TICKS_PER_TILE, TILE
from mousegame.search.bottlenecks import find_bottlenecks
from mousegame.search.dfs import depth_first
from mousegame.search.flat import CLOSED, FlatMaze, as_ints, packed
from mousegame.search.many_dfs import ChalkSearch, Moment, Moments
from mousegame.search.record import Search

TIME_LIMIT = 10.0  # seconds
# Work is counted in tiles looked at. A million take about a quarter of a second.
WORK_BETWEEN_REPORTS = 5_000
WORK_TO_IMPROVE = 1_000_000  # how long to look for a quicker plan, once one is known
CELLS_IN_A_BATCH = 6_000_000  # in all the copies of the maze that are searched together
CELLS_IN_A_GROUP = 500_000  # in all the copies that are made at one time
FEWEST_TOGETHER = 200  # fewer searches than this are quicker one by one
NEVER = 2**30  # later than any time
STUCK = -NEVER  # the cost of a walk that finds no cheese

Times = dict[int, int]  # a time for each of a few cells
Numbers = TypeVar("Numbers", int, Ints)  # one number, or an array of them


class Drop(NamedTuple):
    tile: Tile
    tick: int  # when the crate lands, which is when the player arrives on the next tile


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
    def crates_needed(self) -> int | None:
        return None if self.plan is None else len(self.plan.drops)


def fewest_crates(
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
    """A winning plan with the fewest crates, and with `spare` ticks in hand at each drop and at the cheese.

    In mid-race, the player is on `start` at `tick`, and the crates in `placed` have landed already. Of the
    plans with equally few crates it takes the quickest, and then the one with the most time in hand.
    """
    crated = with_crates(level, placed)
    work, plain = _Work(seconds, progress), depth_first(crated)
    if not plain.found:
        return AmbushAnswer(None, proved=True)
    maze = plain.maze
    clock = _Clock(AMBUSH_STRIDES[difficulty], tick, spare)
    solver = _Solver(plain, maze.cell(start or level.mouse), clock, work)
    finished = False
    with suppress(_Stop):
        for count in range(max(level.carry - len(placed), 0) + 1):
            if not solver.best:
                solver.try_all(count)
        finished = True
    if not solver.best:
        return AmbushAnswer(None, proved=finished)
    run, _, rival_cost = solver.best
    drops = tuple(Drop(maze.tile(cell), clock.player_ticks(time)) for cell, time in run.drops)
    plan = AmbushPlan(
        drops,
        route=[maze.tile(cell) for cell in run.route],
        ticks=clock.player_ticks(run.steps),
        rival_ticks=clock.rival_ticks(rival_cost),
        rival_moves=depth_first(with_crates(crated, [drop.tile for drop in drops])).moves,
    )
    return AmbushAnswer(plan, proved=True)


class _Stop(Exception):
    """The time or the work allowed is used up."""


class _Work:
    """Counts the work done. Now and then it calls `progress`, and stops the solver if it is over a limit."""

    def __init__(self, seconds: float | None, progress: Progress) -> None:
        self._seconds, self._progress, self._began = seconds, progress, monotonic()
        self._done = self._next_report = 0
        self._most = float("inf")

    def add(self, amount: int) -> None:
        self._done += amount
        if self._done >= self._next_report:
            self._next_report = self._done + WORK_BETWEEN_REPORTS
            taken = monotonic() - self._began
            if self._done > self._most or (self._seconds is not None and taken >= self._seconds):
                raise _Stop
            self._progress(taken / self._seconds if self._seconds else 0.0)

    def stop_within(self, amount: int) -> None:
        self._most = min(self._most, self._done + amount)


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


class _Rival:
    """The rival's half: where a crate is worth trying, and what its walk then costs.

    `plain` is its search with no new crate.
    """

    def __init__(self, plain: Search, work: _Work) -> None:
        maze = self._maze = plain.maze
        self._work, self.search = work, ChalkSearch(maze, work.add)
        found = find_bottlenecks(plain, lambda fraction: work.add(WORK_BETWEEN_REPORTS))
        costs = self._costs = np.frombuffer(maze.step_costs(), dtype=np.uint8)
        self._near_mud = np.any([costs == MUD_COST, *maze.beside(costs == MUD_COST)], axis=0)
        bottlenecks = np.frombuffer(found, dtype=np.bool_)
        cheeses = maze.flatten(maze.level.cheese_mask.view(np.uint8)).view(np.bool_)
        self._may_take_crate = ~bottlenecks & ~cheeses

        # Past a bottleneck the walk is the same whatever came before, so we note the cost of the rest of it.
        # `past` holds each cell of the route that comes just after one.
        so_far = costs[plain.trail].cumsum(dtype=np.int32) - costs[maze.start]
        route = (plain.route + 1) @ (maze.width, 1)
        past = route[1:-1][bottlenecks[route[:-2]]]
        self.plain_cost, self._rest = int(so_far[-1]), np.zeros(maze.size, dtype=np.int32)
        self._rest[past] = self.plain_cost - so_far[plain.first_visit[past]]
        self._goals = cheeses.copy()
        self._goals[past] = True

        # When only bottlenecks are left to cross, there is no need to look for more places for a crate.
        last_chance = np.flatnonzero(self._may_take_crate[plain.trail]).max(initial=0)
        self._last_goals = cheeses.copy()
        self._last_goals[past] = plain.first_visit[past] > last_chance

    def finish(self, groups: list[Moments]) -> Iterator[Ints]:
        """For each group, the cost of each whole walk, or STUCK."""
        sizes = [len(group.here) for group in groups]
        if sum(sizes) >= FEWEST_TOGETHER:
            yield from np.split(
                self._whole(*self.search.together(groups, self._goals)), np.cumsum(sizes)[:-1]
            )
        else:
            for group in groups:
                yield self._whole(*np.array([self.search.alone(one, self._goals) for one in group.each()]).T)

    def _whole(self, goals: Ints, costs: Ints) -> Ints:
        return np.where(goals, costs + self._rest[goals], STUCK)

    def chances(
        self, moment: Moment, in_time: Callable[[Ints, Ints], Mask]
    ) -> Iterator[tuple[Ints, Moments]]:
        """Groups of cells that are worth a crate from now on, with the moment when the rival meets each.

        `in_time` is asked about the cells, and is given the cost of the walk before each.
        """
        trail = packed(moment.here)
        if not self.search.alone(moment, self._last_goals, trail)[0]:
            return
        walk, marks = as_ints(trail).astype(np.int64), np.frombuffer(moment.marks, dtype=np.uint8)
        before, after = walk[:-1], walk[1:]  # for each move
        so_far = self._costs[before].cumsum(dtype=np.int64) + (moment.cost - int(self._costs[moment.here]))
        # After an advance, the arrow points to where the search has just been.
        advances = after + np.take(self.search.steps, marks[after]) == before
        # This holds the move in which each cell got its mark. Small numbers are quicker to compare.
        marked_in = np.zeros(self._maze.size, dtype=np.min_scalar_type(len(walk)))
        marked_in[after[advances]] = np.flatnonzero(advances)

        moves = np.flatnonzero(advances & self._may_take_crate[after] & self._leads_on(walk, advances))
        moves = moves[in_time(after[moves], so_far[moves])].astype(marked_in.dtype)
        self._work.add(len(walk) // 4 + 200)
        most = 1 + CELLS_IN_A_GROUP // self._maze.size
        for group in (moves[first : first + most] for first in range(0, len(moves), most)):
            rubbed_out = marks * (marked_in <= group[:, None])  # the mark on the crate's cell stays
            self._work.add(rubbed_out.size // 500)
            yield after[group], Moments(rubbed_out, before[group], so_far[group])

    def _leads_on(self, walk: Ints, advances: Mask) -> Mask:
        """For each advance, whether the search reached its goal or came near mud before it backed out again.

        The rival walks all of a dead end anyway, so a crate there only saves it time, unless it makes the
        rival wade more often.
        """
        left_in = np.full(self._maze.size, len(walk) - 1)  # the move that backs out of each cell, or the end
        left_in[walk[:-1][~advances]] = np.flatnonzero(~advances)
        finds = self._near_mud[walk].cumsum()  # how often it has been near mud so far
        finds[-1] += 1  # the goal
        leads_on: Mask = finds[left_in[walk[1:]]] > finds[:-1]
        return leads_on


class _Run(NamedTuple):
    """A way for the player to drop some crates and reach a cheese."""

    steps: int
    route: list[int]
    drops: list[tuple[int, int]]  # each cell, and the time at which its crate lands


class _Player:
    """The player's half: a quick guess that rules out most sets of crates, and the exact answer."""

    def __init__(self, maze: FlatMaze, start: int, work: _Work) -> None:
        self._offsets, self._start, self._work = maze.offsets, start, work
        self._costs = maze.step_costs()
        self._cheeses = np.flatnonzero(maze.flatten(maze.level.cheese_mask.view(np.uint8)))
        self._tables: dict[int, array[int]] = {}

    @cached_property
    def _from_start(self) -> "array[int]":
        return self._spread(self._costs, [(self._start, 0)])

    @cached_property
    def _from_cheese(self) -> "array[int]":
        return self._spread(self._costs, ((cell, self._costs[cell]) for cell in self._cheeses.data))

    def in_time(self, cells: Ints, deadlines: Ints) -> Mask:
        """Whether each drop could be made if it were the only one. The step off the tile must fit in too."""
        return as_ints(self._from_start)[cells] < deadlines

    def least_steps(self, deadlines: Times) -> int:
        """The time to the cheese if the player could walk through crates, or NEVER if a drop is still late.

        No real run is quicker, and more crates never make this smaller.
        """
        if not deadlines:
            return self._to_cheese(self._start)
        earlier = list(deadlines)[:-1]
        if earlier != list(self._tables):  # only these are kept, so that memory does not grow
            self._tables = {
                cell: self._tables.get(cell) or self._spread(self._costs, [(cell, self._costs[cell])])
                for cell in earlier
            }
        least = NEVER
        for first, *rest in permutations(deadlines):
            here, steps = first, self._from_start[first]
            while rest and steps < deadlines[here]:
                steps, here = steps + self._between(here, rest[0]), rest.pop(0)
            if steps < deadlines[here]:  # the step off the tile must fit in too
                least = min(least, steps + self._to_cheese(here))
        return least

    def _between(self, here: int, there: int) -> int:
        """These tables count the cost of both ends, so they can be read in either direction."""
        both_ends = self._tables[here][there] if here in self._tables else self._tables[there][here]
        return both_ends - self._costs[here]

    def _to_cheese(self, here: int) -> int:
        return self._from_cheese[here] - self._costs[here]

    def quickest_run(self, deadlines: Times, most_steps: int) -> _Run | None:
        """The quickest run that drops each crate by its deadline, if it takes no more than `most_steps`.

        Think of one copy of the maze for each set of crates dropped so far. A drop is a step from one copy
        into the next. Arriving early is never worse, so each copy needs one table of earliest times.
        """
        if self.least_steps(deadlines) > most_steps:
            return None
        earliest: dict[frozenset[int], array[int]] = {}
        for count in range(len(deadlines) + 1):
            for dropped in map(frozenset, combinations(deadlines, count)):
                costs = _closed(self._costs, dropped)
                entries = [] if dropped else [(self._start, 0)]
                for crate in dropped:
                    on_crate = earliest[dropped - {crate}][crate]
                    for near in (crate + offset for offset in self._offsets):
                        if costs[near] and on_crate + costs[near] <= deadlines[crate]:
                            entries.append((near, on_crate + costs[near]))
                still_to_drop = [deadlines[crate] for crate in deadlines if crate not in dropped]
                earliest[dropped] = self._spread(costs, entries, min([most_steps, *still_to_drop]))
        at_cheeses = as_ints(earliest[frozenset(deadlines)])[self._cheeses]
        if at_cheeses.min() > most_steps:
            return None
        return self._trace_back(earliest, deadlines, int(self._cheeses[at_cheeses.argmin()]))

    def _trace_back(self, earliest: "dict[frozenset[int], array[int]]", deadlines: Times, here: int) -> _Run:
        """Follow the times backwards from the cheese, going straight on where there is a choice."""
        dropped, heading = frozenset(deadlines), self._offsets[0]
        now = earliest[dropped][here]
        run = _Run(now, [here], [])
        while now:
            before = now - self._costs[here]
            for offset in (heading, *self._offsets):
                near = here + offset
                if earliest[dropped - {near}][near] == before and (
                    near not in dropped or now <= deadlines[near]
                ):
                    break
            if near in dropped:
                run.drops.insert(0, (near, now))
            here, now, heading, dropped = near, before, offset, dropped - {near}
            run.route.append(here)
        run.route.reverse()
        return run

    def _spread(
        self, costs: bytearray, entries: Iterable[tuple[int, int]], until: int = NEVER
    ) -> "array[int]":
        """The earliest time at each cell, given the times at a few. Cells are taken in order of time."""
        times = packed(NEVER) * len(costs)
        due = defaultdict(list)
        for cell, time in entries:
            times[cell] = min(times[cell], time)
            due[time].append(cell)
        while due and (now := min(due)) < until:
            cells = due.pop(now)
            for here in cells:
                for offset in self._offsets:
                    if (cost := costs[near := here + offset]) and now + cost < times[near]:
                        times[near] = now + cost
                        due[now + cost].append(near)
            self._work.add(2 * len(cells) + 2)
        return times


class _Best(NamedTuple):
    run: _Run
    in_hand: int  # the least time that it has to spare, at a drop or at the cheese
    rival_cost: int


class _Tries(NamedTuple):
    """Sets of crates that differ only in the last one. The rival's walks are still to be found."""

    last_crates: Ints
    meetings: Moments  # when it meets the last crate
    earlier: Times  # the deadlines of the other crates
    least_steps: int  # for the other crates alone, since the rival's walk rules out most sets anyway


class _Solver:
    """Tries sets of crates, and keeps the best run."""

    def __init__(self, plain: Search, start: int, clock: _Clock, work: _Work) -> None:
        self._plain, self._clock, self._work = plain, clock, work
        self._player = _Player(plain.maze, start, work)
        self.best: _Best | None = None

    @cached_property
    def _rival(self) -> _Rival:
        """It is made on first use, since on a huge maze even that may use up the time."""
        return _Rival(self._plain, self._work)

    def try_all(self, count: int) -> None:
        if not count:
            self._judge({}, self._rival.plain_cost)
        elif self._plain.moves:
            for batch in _batches(self._tries(self._rival.search.beginning(), {}, count)):
                self._try_batch(batch)

    def _tries(self, moment: Moment, deadlines: Times, count: int) -> Iterator[_Tries]:
        """Every way to add `count` crates after this moment that the player might have time for."""
        least_steps = self._player.least_steps(deadlines)
        if least_steps > (self.best.run.steps if self.best else NEVER // 2):
            return
        for cells, meetings in self._rival.chances(moment, self._in_time):
            if count > 1:
                for cell, meeting in zip(cells.tolist(), meetings.each(), strict=True):
                    with_crate = deadlines | {cell: self._clock.drop_deadline(meeting.cost)}
                    yield from self._tries(meeting, with_crate, count - 1)
            else:
                yield _Tries(cells, meetings, deadlines, least_steps)

    def _try_batch(self, batch: list[_Tries]) -> None:
        walks = self._rival.finish([tries.meetings for tries in batch])
        for (last_crates, meetings, earlier, least_steps), rival_costs in zip(batch, walks, strict=True):
            for one in np.flatnonzero(least_steps <= self._clock.cheese_deadline(rival_costs)):
                deadline = self._clock.drop_deadline(int(meetings.cost[one]))
                self._judge(earlier | {int(last_crates[one]): deadline}, int(rival_costs[one]))

    def _in_time(self, cells: Ints, rival_costs: Ints) -> Mask:
        return self._player.in_time(cells, self._clock.drop_deadline(rival_costs))

    def _judge(self, deadlines: Times, rival_cost: int) -> None:
        due = self._clock.cheese_deadline(rival_cost)
        while run := self._better_run(deadlines, due):
            in_hand = min([due - run.steps, *(deadlines[cell] - time for cell, time in run.drops)])
            self.best = _Best(run, in_hand, rival_cost)
            self._work.stop_within(WORK_TO_IMPROVE)

    def _better_run(self, deadlines: Times, due: int) -> _Run | None:
        """A run that is quicker than the best, or as quick and with more time in hand."""
        if not self.best:
            return self._player.quickest_run(deadlines, due)
        steps, more = self.best.run.steps, self.best.in_hand + 1
        quicker = self._player.quickest_run(deadlines, min(due, steps - 1))
        sooner = {cell: deadline - more for cell, deadline in deadlines.items()}
        return quicker or self._player.quickest_run(sooner, min(due - more, steps))


def _batches(all_tries: Iterable[_Tries]) -> Iterator[list[_Tries]]:
    batch, cells = [], 0
    for tries in all_tries:
        batch.append(tries)
        cells += tries.meetings.marks.size
        if cells >= CELLS_IN_A_BATCH:
            yield batch
            batch, cells = [], 0
    yield batch


def _closed(cells: bytearray, crates: Iterable[int]) -> bytearray:
    """A copy in which the crates are walls."""
    cells = cells[:]
    for crate in crates:
        cells[crate] = CLOSED
    return cells
