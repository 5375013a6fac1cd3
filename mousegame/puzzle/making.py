"""New puzzles from a seed: drafts are drawn until one is worth solving and hard to solve by luck."""

from collections.abc import Iterator
from dataclasses import replace
from importlib import import_module
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from mousegame.generators import generate, new_seed
from mousegame.generators.dice import Dice
from mousegame.generators.lattice import add_loops, widen
from mousegame.maze import ORDERS, Level, LevelError, Thing, Things, Tile
from mousegame.maze.level import MOST_THINGS
from mousegame.maze.rivals import DFS, Rivals
from mousegame.maze.things import things_on
from mousegame.phrases import Phrase, say
from mousegame.progress import Progress, no_progress
from mousegame.puzzle.placements import Effort, Placements
from mousegame.puzzle.rules import Answer, has_room, search_with_things
from mousegame.puzzle.solver import best_placement
from mousegame.search.bfs import distances
from mousegame.search.bottlenecks import find_bottlenecks
from mousegame.search.corridor_dfs import explore
from mousegame.search.flat import FlatMaze

MOST_SIDE = 64
EFFORT = 8_000_000  # moves that a proof may take: few enough for `check` to finish it on a slow machine
_DRAFTS, _MOST_OVERRUNS = 600, 6
_PATIENCE = 40  # After this many drafts, a best answer may leave one more crate unused.
_LOOPS, _MOST_LOOPS = 14, 0.4  # how many to open, and at most what fraction
_NEARLY_ALL = 0.9  # of the moves that crates can add
MOST_LUCK = 0.02
_MARGIN = 4  # A sample may mislead, so its share of lucky placements must be this many times smaller.


def draft(rows: int, cols: int, crates: int, algorithm: str, loops: float, dice: Dice) -> Level:
    """A maze whose cheese is far away, yet soon found. The dailies depend on this: never change it."""
    carve = import_module(f"mousegame.generators.{algorithm}").carve
    walls = carve(rows - 1 + rows % 2, cols - 1 + cols % 2, dice)
    add_loops(walls, loops, dice)
    walls = widen(walls, rows, cols, dice)
    floor = dice.shuffled(np.argwhere(~walls))
    mouse = int(floor[0, 0]), int(floor[0, 1])
    level = Level(walls, mouse, [mouse], ORDERS[dice.below(len(ORDERS), 1)[0]])
    maze = FlatMaze(level)
    steps = distances(level, [mouse])[~walls]
    found_at = maze.unflatten(explore(maze, maze.floor()).first_visit)[~walls]
    far = np.flatnonzero(steps >= min((rows + cols) // 2, steps.max()))
    soonest = far[np.argsort(found_at[far], kind="stable")][: len(far) // 3 + 1]
    cheese = np.argwhere(~walls)[dice.shuffled(soonest)[:1]]
    return Level(walls, mouse, cheese, level.order, crates=crates)


def generate_puzzle(
    rows: int, cols: int, crates: int, algorithm: str | None = None, seed: int | None = None,
    loops: float | None = None, progress: Progress = no_progress, rivals: Rivals = (DFS,),
) -> Level:  # fmt: skip
    """A puzzle whose best is proved, worthwhile and seldom met by luck; the same for the same arguments.

    Without `loops`, it opens as many as leave the best provable.
    """
    algorithm, seed = algorithm or "kruskal", new_seed() if seed is None else seed
    _check(rows, cols, crates)
    generate(rows, cols, algorithm, seed, loops or 0.0)  # This raises if an argument is bad.
    fraction = min(4 * _LOOPS / (rows * cols), _MOST_LOOPS) if loops is None else loops
    overruns = 0
    for number in range(_DRAFTS):
        progress(done := max(number / _DRAFTS, overruns / _MOST_OVERRUNS))
        level = replace(draft(rows, cols, crates, algorithm, fraction, Dice(seed, number)), rivals=rivals)
        answer = best_placement(level, lambda _: progress(done), seconds=None, effort=EFFORT)
        if not answer.proved:
            overruns += 1
            fraction /= 2 if loops is None else 1
        elif answer.is_worthwhile and len(answer.things) >= crates - overruns - number // _PATIENCE:
            chance = luck(level, answer.moves or 0)
            # A small floor has too few placements for any to be rare. It must have a single best.
            if chance.is_rare or (number > _PATIENCE and chance.hits <= 1 and chance.tried < 1 / MOST_LUCK):
                return replace(level, name=f"Puzzle, {algorithm}, seed {seed}")
        if overruns == _MOST_OVERRUNS:
            raise LevelError(
                say("the floor is too open to prove a best; ask for a smaller size, or fewer crates or loops")
            )
    raise LevelError(say("crates gain too little in these mazes; ask for more loops, or a larger size"))


def _check(rows: int, cols: int, crates: int) -> None:
    if not 1 <= crates <= MOST_THINGS:
        raise LevelError(
            say("{key} must be 1 to {most}, not “{value}”", key="crates", most=MOST_THINGS, value=crates)
        )
    if max(rows, cols) > MOST_SIDE:
        raise LevelError(
            say(
                "a new puzzle has at most {most} tiles a side, so that its best can be proved", most=MOST_SIDE
            )
        )


def verdict(level: Level, answer: Answer, progress: Progress = no_progress) -> Phrase:
    """Tell an author whether a puzzle is good, or what it lacks."""
    if answer.no_puzzle:
        return answer.no_puzzle
    if not answer.proved:
        return say("The best is not proved: there are too many placements to try.")
    if not answer.is_worthwhile:
        return say("The best adds under half to the search. Open up more ways round.")
    count = level.crates + level.crumbs
    if len(answer.things) < count:
        return say(
            "The best needs only {needed} of the {count}. Give fewer, or open up more ways round.",
            needed=len(answer.things), count=count,
        )  # fmt: skip
    for thing in level.supply if count > 1 else ():
        just_one = replace(level, crates=int(thing is Thing.CRATE), crumbs=int(thing is Thing.CRUMB))
        if best_placement(just_one, progress).gain >= _NEARLY_ALL * answer.gain:
            return say("One {thing} does nearly all the work. Give the others more to do.", thing=thing.word)
    if max(level.rows, level.cols) <= MOST_SIDE:
        chance = luck(level, answer.moves or 0, progress=progress)
        if chance.hits > 1 and not chance.is_rare:
            return say("Too easy: a placement made at random often reaches the best.")
    return say("A good puzzle.")


class Luck(NamedTuple):
    """How often things put down at random are as good as the best."""

    hits: int
    tried: int  # placements that leave a route
    exact: bool  # True if every placement was tried, and not only a sample

    @property
    def is_rare(self) -> bool:
        return self.hits <= MOST_LUCK * self.tried / (1 if self.exact else _MARGIN)


def luck(level: Level, best: int, samples: int = 400, progress: Progress = no_progress) -> Luck:
    """Try every placement of all of the level's things, or a sample that is the same every time."""
    search = search_with_things(level)
    sealing = bytearray(search.maze.size) if level.crumbs else find_bottlenecks(search)
    tiles = [(row, col) for row in range(level.rows) for col in range(level.cols)]
    floor = [tile for tile in tiles if has_room(level, tile) and not sealing[search.maze.cell(tile)]]
    count = level.crates + level.crumbs
    exact = comb(len(floor), count) * comb(count, level.crumbs) <= samples
    rivals = [Placements(search.maze, rival, sealing, Effort(lambda: None)) for rival in level.rivals]
    scores = []
    for things in _every(level, floor) if exact else _drawn(level, floor, 5 * samples):
        progress(None)
        placed = tuple((search.maze.cell(tile), thing) for tile, thing in things.items())
        if moves := min(rival.moves_with(placed) or 0 for rival in rivals):
            scores.append(moves)
        if len(scores) == samples:
            break
    return Luck(sum(moves >= best for moves in scores), len(scores), exact)


def _every(level: Level, floor: list[Tile]) -> Iterator[Things]:
    for tiles in combinations(floor, level.crates + level.crumbs):
        yield from (things_on(tiles, crumbs) for crumbs in combinations(tiles, level.crumbs))


def _drawn(level: Level, floor: list[Tile], count: int) -> Iterator[Things]:
    dice, places = Dice(0), np.arange(len(floor))
    for _ in range(count):
        tiles = [floor[place] for place in dice.shuffled(places)[: level.crates + level.crumbs]]
        yield things_on(tiles[: level.crates], tiles[level.crates :])
