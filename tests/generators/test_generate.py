import hashlib
import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame import LevelError, count_routes, generate, solve
from mousegame.generators import GENERATORS, build
from mousegame.generators.dice import MOST_SEED, Dice
from mousegame.generators.fairness import is_good_race, rate_tiles
from mousegame.search.flat import FlatMaze
from tests.search.helpers import levels, pairs, seeded, shortest_length, steps_from

every_generator = pytest.mark.parametrize("algorithm", GENERATORS)
perfect_generators = pytest.mark.parametrize("algorithm", ["backtracker", "prim", "kruskal"])
seeds = st.integers(0, MOST_SEED)

# People share seeds, so these must never change.
DIGESTS = {
    "backtracker": "c3733ae08771220d",
    "prim": "c92c25a4f4579b04",
    "kruskal": "697d8c7d2f2084fb",
    "rooms": "c806a0bc3c466da4",
    "scatter": "160108ddcb558842",
}


def race(level):
    search = solve(level)
    return shortest_length(level), search.moves, len(search.dead_ends)


def assert_sound(level, rows, cols):
    floor = ~level.walls
    assert floor.shape == (rows, cols)
    assert set(steps_from(level, [level.mouse])) == set(pairs(np.argwhere(floor)))
    assert len(level.cheeses) == 1
    assert level.cheeses[0] != level.mouse
    assert floor.any(axis=0).all() and floor.any(axis=1).all()  # no line of solid wall is wasted


@every_generator
def test_every_small_size(algorithm):
    for rows in range(5, 15):
        for cols in range(5, 15):
            assert_sound(generate(rows, cols, algorithm, seed=rows * cols), rows, cols)


@every_generator
@seeded(30)
@given(st.integers(5, 45), st.integers(5, 45), seeds, st.sampled_from([0, 0.1, 0.5, 1]))
def test_any_size_seed_and_loops(algorithm, rows, cols, seed, loops):
    assert_sound(generate(rows, cols, algorithm, seed, loops), rows, cols)


@every_generator
@pytest.mark.parametrize("shape", [(5, 2048), (2048, 6)])
def test_the_longest_sides(algorithm, shape):
    assert_sound(generate(*shape, algorithm, seed=1), *shape)


@every_generator
def test_an_even_size_puts_passages_in_its_last_row_and_column(algorithm):
    for seed in range(10):
        floor = ~generate(40, 40, algorithm, seed).walls
        assert min(floor[-1].mean(), floor[:, -1].mean()) > 0.25


@perfect_generators
@seeded(25)
@given(st.integers(5, 30), st.integers(5, 30), seeds)
def test_without_loops_the_maze_is_perfect(algorithm, rows, cols, seed):
    floor = ~generate(rows, cols, algorithm, seed).walls
    assert (floor[1:] & floor[:-1]).sum() + (floor[:, 1:] & floor[:, :-1]).sum() == floor.sum() - 1


@every_generator
def test_loops_open_that_fraction_of_the_walls_between_passages(algorithm):
    none, some, every = (generate(61, 61, algorithm, seed=4, loops=loops).walls for loops in (0, 0.3, 1))
    assert (none >= some).all() and (some >= every).all()
    assert (none & ~some).sum() / (none & ~every).sum() == pytest.approx(0.3, abs=0.06)


@perfect_generators
def test_loops_give_more_routes(algorithm):
    assert count_routes(generate(21, 21, algorithm, seed=4, loops=0.3)) > 1


@every_generator
@seeded(6)
@given(st.integers(7, 14), st.integers(7, 14), seeds, st.sampled_from([0, 0.2]))
def test_the_cheese_is_at_the_end_of_the_longest_good_race(algorithm, rows, cols, seed, loops):
    level = generate(rows, cols, algorithm, seed, loops)
    races = [race(replace(level, cheeses=(tile,))) for tile in pairs(np.argwhere(~level.walls))]
    if good := [figures for figures in races if is_good_race(*figures)]:
        assert race(level) in good
        assert race(level)[0] == max(good)[0]


@every_generator
def test_most_levels_that_fill_a_window_are_good_races(algorithm):
    assert sum(is_good_race(*race(generate(21, 31, algorithm, seed))) for seed in range(20)) >= 16


@every_generator
def test_a_route_can_be_kept_short(algorithm):
    assert 0 < shortest_length(build(29, 41, algorithm, Dice(1), loops=0, longest=30)) <= 30


@seeded(50)
@given(levels(side=8))
def test_one_search_rates_every_tile_as_its_own_search_would(level):
    maze = FlatMaze(level)
    rated = {maze.tile(cell): tuple(figures) for cell, *figures in zip(*rate_tiles(maze), strict=True)}
    tiles = steps_from(level, [level.mouse]).keys() - {level.mouse}
    assert rated == {tile: race(replace(level, cheeses=(tile,))) for tile in tiles}


@pytest.mark.parametrize(
    ("figures", "is_good"),
    [((10, 15, 3), True), ((10, 35, 3), True), ((10, 14, 3), False), ((10, 36, 3), False),
     ((10, 20, 2), False), ((0, 0, 3), False), ((None, 20, 3), False)],
)  # fmt: skip
def test_the_bounds_of_a_good_race(figures, is_good):
    assert is_good_race(*figures) == is_good


@every_generator
def test_a_seed_gives_the_same_level_everywhere(algorithm):
    digest = hashlib.sha256()
    for rows, cols, seed, loops in [
        (5, 5, 0, 0),
        (21, 31, 7, 0),
        (20, 30, 48213, 0.1),
        (121, 120, MOST_SEED, 0),
    ]:
        level = generate(rows, cols, algorithm, seed, loops)
        digest.update(level.walls.tobytes() + repr((level.mouse, level.cheeses)).encode())
    assert digest.hexdigest()[:16] == DIGESTS[algorithm]


@every_generator
def test_other_seeds_give_other_mazes(algorithm):
    assert len({generate(21, 21, algorithm, seed).walls.tobytes() for seed in range(10)}) == 10


def test_the_name_tells_a_seed_that_was_not_given():
    level = generate(11, 11)
    seed = int(re.fullmatch(r"Backtracker, seed (\d+)", level.name)[1])
    assert generate(np.int64(11), 11, "backtracker", np.int64(seed)) == level


@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        ({"rows": 4}, "each side must be 5 to 2,048"),
        ({"cols": 10**9}, "each side must be 5 to 2,048"),
        ({"rows": 9.5}, "whole numbers"),
        ({"algorithm": "dice"}, "choose one of backtracker, prim, kruskal, rooms, scatter"),
        *(({"seed": seed}, "the seed must be") for seed in (-1, MOST_SEED + 1, "7")),
        *(({"loops": loops}, "fraction from 0 to 1") for loops in (-0.1, 10, float("nan"), "0.1")),
    ],
)
def test_bad_arguments_are_refused(wrong, cause):
    with pytest.raises(LevelError, match=cause):
        generate(**{"rows": 9, "cols": 9} | wrong)
