"""A plain sentence for each thing that a search does, and the distances and cheeses that it speaks of."""

from bisect import bisect_right
from typing import NamedTuple

import numpy as np

from mousegame.guests.mms.score import UNSOLVED_SCORE
from mousegame.kinds import kind_of
from mousegame.maze import Direction, Ints, Mask, Tile, named
from mousegame.maze.cards import Card
from mousegame.phrases import say, tiles
from mousegame.search import Search
from mousegame.search.astar import steps_without_walls
from mousegame.search.markings import WholeRun
from mousegame.search.timeline import Timeline
from mousegame.verify import Verdict


class Feasting:
    """Which cheeses are left at each moment. A search that stops at its first leaves them all in view."""

    def __init__(self, search: Search) -> None:
        self._level = level = search.level
        cheeses = level.cheeses if kind_of(level).to_last_cheese and not search.whole else ()
        visits = sorted((int(search.first_visit[search.maze.cell(tile)]), tile) for tile in cheeses)
        self.meals = {moment: tile for moment, tile in visits if moment < search.moves}
        self._eaten, self._left = 0, level.cheese_mask

    def cheeses_left(self, moment: int) -> Mask:
        if (eaten := bisect_right(list(self.meals), moment - 1)) != self._eaten:
            self._eaten, self._left = eaten, self._level.cheese_mask.copy()
            for tile in list(self.meals.values())[:eaten]:
                self._left[tile] = False
        return self._left


_MEANINGS = {
    "bfs": (say("steps"), say("Breadth-first: steps from the start")),
    "dijkstra": (say("cost"), say("Dijkstra: cost from the start")),
    "astar": ("g + h = f", say("A*: g + h above, f below")),
}
_ANY_MEANING = say("distance"), say("The distance from the start")  # for a solver with no words of its own


class Distance(NamedTuple):
    cost: int  # g. Breadth-first search counts steps, whatever the floor.
    guess: int | None = None  # h

    def __str__(self) -> str:
        return str(self.cost) if self.guess is None else f"{self.cost} + {self.guess} = {self.total}"

    @property
    def total(self) -> int:
        return self.cost + (self.guess or 0)


class Distances:
    def __init__(self, timeline: Timeline) -> None:
        search = timeline.search
        self.costs_at = timeline.costs_at
        self.name, self.meaning = _MEANINGS.get(search.solver, _ANY_MEANING)
        self.guesses: Ints | None = steps_without_walls(search.level) if search.solver == "astar" else None

    def of(self, tile: Tile, moment: int) -> Distance:
        row, col = tile
        cost = int(self.costs_at(moment, slice(row, row + 1), slice(col, col + 1))[0, 0])
        return Distance(cost, None if self.guesses is None else int(self.guesses[tile]))


CAPITALISED = (say("Down"), say("Right"), say("Up"), say("Left"))


class Beat(NamedTuple):
    sentence: str
    line: int | None = None  # of the pseudocode
    direction: Direction | None = None
    refused: bool = False
    card: Card | None = None  # that the mouse is trying


def tile_at(search: Search, moment: int) -> Tile:
    return search.maze.tile(search.trail[moment])


def tell_queue(search: Search, distances: Distances, moment: int) -> Beat:
    assert search.queue
    joined, here = search.queue.joined, tile_at(search, moment)
    first, last = joined.searchsorted(np.array([moment + 1, moment + 2], dtype=joined.dtype))
    added = [search.maze.tile(cell) for cell in search.queue.cells[first:last]]
    tile, distance = named(search.level, here), str(distances.of(here, moment))
    taking = {
        "bfs": say("Take {tile}, the oldest, at distance {distance}.", tile=tile, distance=distance),
        "dijkstra": say("Take {tile}, the cheapest, at cost {distance}.", tile=tile, distance=distance),
        "astar": say("Take {tile}, with the least f: {distance}.", tile=tile, distance=distance),
    }.get(search.solver, say("Take {tile}, at distance {distance}.", tile=tile, distance=distance))
    if not added:
        return Beat(sentences(taking, say("It has no new neighbours.")), 2)
    adding = sentences(taking, say("Add {tiles} next to it.", tiles=tiles(len(added))))
    if search.solver not in _MEANINGS or not any(search.level.mud[near] for near in added):
        return Beat(adding, 4)
    mud = (
        say("Mud counts as 1, like floor.")
        if search.solver == "bfs"
        else say("Mud costs 3, so it must wait.")
    )
    return Beat(sentences(adding, mud), 5)


def sentences(first: str, second: str) -> str:
    """One after the other. The first may be empty."""
    return say("{first} {second}", first=first, second=second) if first else second


def tell_wall_follower(search: Search, moment: int) -> Beat:
    direction = search.move(moment).direction
    turn = (direction - search.move(moment - 1).direction) % 4 if moment else 0
    sentence, line = (
        (say("Go straight on."), 2),
        (say("The way ahead is blocked. Turn left."), 3),
        (say("Every other way is blocked. Turn round."), 4),
        (say("There is an opening on the right. Turn into it."), 1),
    )[turn]
    return Beat(sentence, line)


def tell_step(search: Search, moment: int) -> Beat:
    way, tile = search.move(moment).direction.word, named(search.level, tile_at(search, moment + 1))
    return Beat(say("Step {way} to {tile}.", way=way, tile=tile))


def tell_micromouse(timeline: Timeline, whole: WholeRun, moment: int) -> Beat:
    """A step of an mms mouse, after the news of where it is in its runs."""
    search = timeline.search
    if moment + 1 in whole.resets:
        return Beat(say("It sends ackReset and is put back at the start. That costs its next run 15 points."))
    step = tell_step(search, moment).sentence
    if timeline.cuts_corner(moment) or timeline.cuts_corner(moment + 1):
        step = say("It cuts the corner, diagonally.")
    number = bisect_right(whole.runs, moment, key=lambda run: run.began)
    if not number:
        return Beat(step)
    if moment < whole.runs[number - 1].ended:
        return Beat(sentences(say("Run {number}.", number=number), step))
    if moment == whole.runs[number - 1].ended:
        return Beat(say("Cheese! That ends run {number}, and the mouse goes on.", number=number))
    is_returning = number < len(whole.runs)
    return Beat(sentences(say("On its way back."), step) if is_returning else step)


def tell_score(whole: WholeRun) -> str:
    assert whole.best
    if whole.stopped_because and whole.scores[-1] >= UNSOLVED_SCORE:
        return whole.stopped_because
    score = say(
        "Score {score:,.10g} (lower is better): {points:,.10g} points for run {number}, "
        "plus a tenth of all its points.",
        score=whole.scores[-1], number=whole.runs.index(whole.best) + 1, points=whole.best.cost,
    )  # fmt: skip
    return sentences(whole.stopped_because, score)


def verdict_sentences(verdict: Verdict) -> list[str]:
    first, *others = verdict.sentences
    return [say("Line {line}: {cause}", line=verdict.line, cause=first) if verdict.line else first, *others]
