"""The named rivals on a huge maze, and the proofs of the bundled levels."""

from collections.abc import Iterator
from functools import partial

from benchmarks.mazes import SEEDS, SIDE, corner_to_corner
from benchmarks.measure import best_of, best_of_checks, require
from benchmarks.table import Row, under
from mousegame import load, solve
from mousegame.folders import bundled_levels
from mousegame.kinds import report
from mousegame.maze.rivals import CAST


def run() -> Iterator[Row]:
    worst = dict.fromkeys(CAST, 0.0)
    for seed in SEEDS:
        level = corner_to_corner(SIDE, seed)
        runs = dict(zip(CAST, best_of(3, *(partial(solve, level, name) for name in CAST)), strict=True))
        require(len({run.answer.length for run in runs.values()}) == 1, "every rival finds the one route")
        worst = {name: max(worst[name], run.seconds / runs["dfs"].seconds) for name, run in runs.items()}
    for name in list(CAST)[1:]:
        yield under(f"`{name}` on {SIDE}×{SIDE}, in times `dfs`'s time: the worst seed", worst[name], 10, "×")

    levels = [level for level in map(load, bundled_levels().values()) if level.supply]
    runs_by_level = zip(best_of(1, *(partial(report, level) for level in levels)), levels, strict=True)
    _, slowest = max(runs_by_level, key=lambda pair: pair[0].seconds)
    (checked,) = best_of_checks(5, slowest)
    yield under(f"`mousegame check` on the slowest bundled level, {slowest.name}", checked.seconds, 1, "s")
