"""The exact answer, held to a plain enumerator and to trying every placement."""

import random
from concurrent.futures import CancelledError
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from benchmarks.plain_enumerator import best_moves
from mousegame import generate
from mousegame.maze import ORDERS, Level
from mousegame.maze.things import things_on
from mousegame.puzzle.rules import Answer, has_room, score, search_with_things
from mousegame.puzzle.solver import best_placement
from mousegame.search.bottlenecks import find_bottlenecks
from tests.search.helpers import any_rival


def room(seed, most_side, most_crates):
    chance = np.random.default_rng(seed)
    rows, cols = chance.integers(2, most_side + 1, 2)
    walls = chance.random((rows, cols)) < chance.choice([0, 0.1, 0.2, 0.3])
    tiles = [divmod(int(place), cols) for place in chance.choice(rows * cols, chance.choice([2, 2, 3]))]
    walls[tuple(zip(*tiles, strict=True))] = False
    crates = int(chance.integers(1, most_crates + 1))
    return Level(walls, tiles[0], tiles[1:], ORDERS[seed % len(ORDERS)], crates=crates)


def open_floor(side, crates):
    return Level(np.zeros((side, side)), (0, 0), [(side - 1, side - 1)], crates=crates)


def test_it_agrees_with_the_plain_enumerator():
    for seed in range(400):
        level = room(seed, 8, 3) if seed % 4 else room(seed, 5, 5)
        answer = best_placement(level, seconds=None)
        assert (answer.moves, answer.proved) == (best_moves(level), True), seed
        assert score(level, answer.things) == answer.moves, seed
        assert score(level, {}) == answer.plain_moves, seed
        if len(answer.things) > 1:  # a hint must never show a crate that does nothing
            assert best_moves(replace(level, crates=len(answer.things) - 1)) < answer.moves, seed


@pytest.mark.parametrize("algorithm", ["rooms", "prim", "backtracker"])
def test_it_agrees_among_doorways_and_corridors(algorithm):
    for seed in range(12):
        level = replace(generate(9, 9, algorithm, seed, loops=0.15), crates=2, order=ORDERS[seed])
        assert best_placement(level, seconds=None).moves == best_moves(level), seed


def test_the_enumerator_agrees_with_trying_every_placement():
    for seed in range(30):
        level = room(seed, 4, 2)
        floor = [tile for tile in np.ndindex(level.walls.shape) if has_room(level, tile)]
        scores = [
            score(level, things_on(crates))
            for size in range(level.crates + 1)
            for crates in combinations(floor, size)
        ]
        assert best_moves(level) == max((moves for moves in scores if moves is not None), default=None)


def with_the_cast(seed):
    chance = random.Random(seed)
    rivals = tuple(dict.fromkeys(any_rival(chance) for _ in range(chance.randint(1, 2))))
    side, crates, crumbs = chance.choice(
        [(7, 1, 0), (7, 0, 1), (5, 2, 0), (5, 0, 2), (4, 1, 1), (3, 1, 2), (4, 0, 3)]
    )
    return replace(room(seed, side, 1), rivals=rivals, crates=crates, crumbs=crumbs)


def best_of_every_placement(level):
    """The most moves, and the fewest things that make them."""
    floor = [tile for tile in np.ndindex(level.walls.shape) if has_room(level, tile)]
    placements = (
        things_on(tiles, crumbs)
        for count in range(level.crates + level.crumbs + 1)
        for tiles in combinations(floor, count)
        for lures in range(max(count - level.crates, 0), min(count, level.crumbs) + 1)
        for crumbs in combinations(tiles, lures)
    )
    best = max(placements, key=lambda things: (score(level, things) or 0, -len(things)))
    return score(level, best), len(best)


@pytest.mark.parametrize("first_seed", range(0, 240, 40))
def test_it_agrees_with_every_placement_for_any_rival_pair_and_thing(first_seed):
    for seed in range(first_seed, first_seed + 40):
        level = with_the_cast(seed)
        answer = best_placement(level, seconds=None)
        assert (answer.moves, len(answer.things)) == best_of_every_placement(level), seed
        assert score(level, answer.things) == answer.moves, seed


def test_a_sealed_level_and_one_where_no_crate_helps_say_so():
    sealed = best_placement(Level([[0, 1, 0]], (0, 0), [(0, 2)], crates=1))
    assert sealed.as_json(1) == {"best_moves": None, "best_crates": [], "best_crumbs": [], "proved": True}
    assert "cannot be reached" in sealed.no_puzzle
    one_route = best_placement(replace(generate(151, 151, "prim", 1), crates=5), seconds=None, effort=10**6)
    assert (one_route.things, one_route.gain, one_route.proved) == ({}, 0, True)
    assert "nothing that you place makes" in one_route.no_puzzle


@pytest.mark.parametrize("limit", [{"effort": 100_000, "seconds": None}, {"seconds": 0.05}])
def test_a_search_cut_short_gives_a_true_score_and_no_proof(limit):
    level = open_floor(25, 5)
    answer = best_placement(level, **limit)
    assert not answer.proved and not answer.no_puzzle
    assert score(level, answer.things) == answer.moves
    assert "not proved" in answer.lines(level)[0]
    assert "seconds" in limit or answer.gain > 0


def test_progress_rises_and_can_cancel():
    fractions = []
    best_placement(open_floor(13, 3), fractions.append, seconds=None)
    assert fractions == sorted(fractions) and 0.5 < fractions[-1] <= 1

    def cancel(fraction):
        raise CancelledError

    with pytest.raises(CancelledError):
        best_placement(open_floor(40, 5), cancel, seconds=None)


def test_stars_are_for_half_four_fifths_and_all_of_the_gain():
    answer = Answer(45, 126, things_on([(0, 0)]), proved=True)
    assert answer.targets == [86, 110, 126]
    assert [answer.stars(moves) for moves in (45, 85, 86, 109, 110, 125, 126)] == [0, 0, 1, 1, 2, 2, 3]
    assert [answer.stars(moves, hinted=True) for moves in (86, 126)] == [1, 2]


def test_bottlenecks_are_just_the_tiles_where_a_crate_seals():
    for seed in range(60):
        level = room(seed, 6, 1)
        search = search_with_things(level)
        if search.found:
            bottlenecks = search.maze.unflatten(np.frombuffer(find_bottlenecks(search), np.uint8))
            for tile in np.ndindex(level.walls.shape):
                assert not has_room(level, tile) or bottlenecks[tile] == (
                    score(level, things_on([tile])) is None
                ), seed
