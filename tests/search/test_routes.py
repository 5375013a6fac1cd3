"""Listing routes and counting them."""

from dataclasses import replace
from itertools import islice
from random import Random

import numpy as np
import pytest
from hypothesis import assume, given

from mousegame import Level, LevelError, count_routes, generate, routes, solve
from mousegame.search.counting import OutOfReach, plan, sweep
from mousegame.search.flat import FlatMaze
from tests.search.helpers import brute_routes, drawn, is_route, levels, pairs, room, seeded

# Corner to corner across an open square: sequence A007764 of the OEIS.
ACROSS = {1: 1, 2: 2, 3: 12, 4: 184, 5: 8512, 6: 1262816, 7: 575780564, 10: 41044208702632496804}


def chain(side, rooms):
    """Open squares down a diagonal, each joined to the next by one tile."""
    walls = np.ones((side * rooms, (side + 1) * rooms - 1), dtype=bool)
    for number in range(rooms):
        top, left = number * (side - 1), number * (side + 1)
        walls[top : top + side, left : left + side] = False
        walls[top, max(left - 1, 0)] = False
    return Level(walls, (0, 0), ((rooms * (side - 1), walls.shape[1] - 1),))


@seeded(250)
@given(levels(side=5))
def test_listing_and_counting_agree_with_brute_force(level):
    assume((~level.walls).sum() <= 21)
    expected = list(brute_routes(level))
    assert [pairs(route) for route in routes(level)] == expected
    assert count_routes(level) == len(expected)


@seeded(200)
@given(levels(side=13))
def test_listing_and_counting_agree_on_larger_mazes(level):
    listed = [tuple(pairs(route)) for route in islice(routes(level), 300)]
    assume(len(listed) < 300)
    assert count_routes(level) == len(listed) == len(set(listed))
    assert all(is_route(level, list(route)) for route in listed[:10])


@seeded(40)
@given(levels(side=9))
def test_the_count_is_the_same_in_a_mirror(level):
    turned = Level(level.walls.T, level.mouse[::-1], tuple(cheese[::-1] for cheese in level.cheeses))
    assert count_routes(turned) == count_routes(level)


@pytest.mark.parametrize("seed", range(20))
def test_the_count_is_the_same_when_three_or_four_passages_arrive_at_once(monkeypatch, seed):
    """A tidy sweep seldom meets such a fork, so the forks are taken at random."""

    def shuffled(passages, block, width):
        return (dice.sample(list(passages), len(passages)) for _ in range(20))

    dice = Random(seed)
    mouse, *cheeses = dice.sample(list(np.ndindex(4, 4)), 1 + dice.randint(1, 2))
    level = Level(np.zeros((4, 4), dtype=bool), mouse, tuple(cheeses))
    monkeypatch.setattr(plan, "_orders", shuffled)
    assert count_routes(level) == len(list(brute_routes(level)))


@seeded(60)
@given(levels(side=15))
def test_the_first_route_listed_is_the_depth_first_one(level):
    assert pairs(next(routes(level), [])) == pairs(solve(level).route)


def test_a_route_ends_at_the_first_cheese_it_meets():
    assert [pairs(route) for route in routes(drawn("CMCC"))] == [[(0, 1), (0, 2)], [(0, 1), (0, 0)]]


def test_listing_does_not_get_lost_in_a_pocket(monkeypatch):
    """The classic program would try every one of the countless ways through the room under the mouse."""
    marks = []

    class Watched(bytearray):
        def __setitem__(self, cell, kind):
            marks.append(cell)
            assert len(marks) < 5 * level.walls.size
            super().__setitem__(cell, kind)

    level = drawn("M" + "." * 29 + " .#" + "." * 27 + "C ." + "#" * 29 + (" " + "." * 30) * 30)
    cells = FlatMaze.cells
    monkeypatch.setattr(FlatMaze, "cells", lambda maze: Watched(cells(maze)))
    for route in islice(routes(level), 50):
        assert route[:, 0].max() == 1
        assert marks
        marks.clear()  # the allowance is for each wait


@pytest.mark.parametrize("side", ACROSS)
def test_open_squares(side):
    assert count_routes(room(side, side)) == ACROSS[side]


def test_a_long_ladder_has_a_count_of_many_digits():
    assert count_routes(room(2, 600)) == 2**599


def test_rooms_in_a_row_multiply():
    assert count_routes(chain(5, rooms=12)) == ACROSS[5] ** 12


def test_an_open_room_that_leads_nowhere_is_not_swept():
    level = drawn("C.M" + "#" * 57 + " ##." + "#" * 57 + (" " + "." * 60) * 60)
    assert count_routes(level) == 1


@pytest.mark.parametrize(
    ("algorithm", "side"), [("backtracker", 1001), ("backtracker", 40), ("prim", 101), ("kruskal", 100)]
)
def test_a_perfect_maze_has_one_route_and_needs_no_sweep(algorithm, side):
    level, heard = generate(side, side, algorithm, seed=1), []
    assert count_routes(level, heard.append) == 1
    assert heard == []
    assert len(list(routes(level))) == 1


@pytest.mark.parametrize(
    ("level", "count"), [(drawn("M#C"), 0), (drawn("M.#C ..#."), 0), (room(1, 1), 1), (room(1, 2048), 1)]
)
def test_odd_levels(level, count):
    assert count_routes(level) == len(list(routes(level))) == count


@pytest.mark.parametrize("side", [60, 500])
def test_a_wide_open_room_is_out_of_reach_before_any_sweep_but_is_listed(side):
    level, heard = room(side, side), []
    with pytest.raises(OutOfReach, match="can still be listed") as refusal:
        count_routes(level, heard.append)
    assert isinstance(refusal.value, LevelError)
    assert not any(heard)
    assert len(list(islice(routes(level), 3))) == 3


def test_too_much_work_in_all_is_refused_before_any_sweep():
    heard = []
    with pytest.raises(OutOfReach):
        count_routes(room(14, 300), heard.append)
    assert not any(heard)


def test_a_sweep_stops_rather_than_outgrow_its_memory(monkeypatch):
    monkeypatch.setattr(sweep, "MOST_DIGITS", 100)
    assert count_routes(room(4, 4)) == ACROSS[4]
    with pytest.raises(OutOfReach):
        count_routes(room(9, 9))


def test_progress_rises_to_one():
    heard = []
    count_routes(chain(6, rooms=3), heard.append)
    assert len(heard) > 50
    assert heard == sorted(heard)
    assert (heard[0], heard[-1]) == (0, pytest.approx(1))


def test_progress_may_stop_the_count():
    def stop_halfway(done):
        if done > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        count_routes(room(7, 7), stop_halfway)
    assert count_routes(replace(room(7, 7), order="LURD")) == ACROSS[7]
