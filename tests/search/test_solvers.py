import inspect
from dataclasses import replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest
from hypothesis import given

from mousegame import Level, LevelError, load, solve
from mousegame.folders import bundled_levels
from mousegame.maze import ORDERS
from mousegame.search import SOLVERS, dfs
from mousegame.search.bfs import UNREACHABLE, distances
from mousegame.search.corridor_dfs import explore
from mousegame.search.flat import FlatMaze
from tests.search.helpers import (
    costs_by_relaxing,
    drawn,
    is_route,
    is_walk,
    levels,
    muddy_levels,
    pairs,
    recursive_search,
    room,
    seeded,
    shortest_length,
    steps_from,
    trail_of,
)

every_solver = pytest.mark.parametrize("solver", SOLVERS)


@seeded(120)
@given(levels(side=11))
def test_depth_first_is_the_recursive_search_in_every_order(level):
    for order in ORDERS:
        route, walk = recursive_search(replace(level, order=order))
        search = solve(level, order=order)
        assert (pairs(search.route), trail_of(search)) == (route, walk)
        assert (search.moves, search.visited) == (len(walk) - 1, len(set(walk)))
        assert search.backtracks == len(walk) - len(set(walk))


@seeded(200)
@given(muddy_levels(side=25))
def test_the_corridor_search_is_the_plain_search(level):
    maze = FlatMaze(level)
    quick, plain = explore(maze, maze.cells()), solve(level)
    assert trail_of(quick) == trail_of(plain) == [level.mouse, *dfs.solve(level)]
    assert (pairs(quick.route), quick.visited) == (pairs(plain.route), plain.visited)


def test_the_plain_search_is_what_runs_on_every_bundled_level(monkeypatch):
    monkeypatch.delattr(dfs, "explore")
    assert all(solve(load(path)).found for path in bundled_levels().values())


def test_the_lesson_quotes_the_plain_search():
    lesson = Path(__file__).parents[2] / "docs" / "lesson.md"
    assert inspect.getsource(dfs.solve) in lesson.read_text(encoding="utf-8")


@seeded(100)
@given(levels())
def test_moves_and_dead_ends_tell_the_walk(level):
    _, walk = recursive_search(level)
    search = solve(level)
    moves = list(search.each_move())
    assert [move.direction.beside(tile) for move, tile in zip(moves, walk[:-1], strict=True)] == walk[1:]
    assert [move.backtrack for move in moves] == [walk[n] in walk[:n] for n in range(1, len(walk))]
    turns = enumerate(pairwise(move.backtrack for move in moves), start=1)
    assert search.dead_ends.tolist() == [number for number, turn in turns if turn == (False, True)]


def test_the_default_order_is_down_right_up_left():
    level = drawn("M.. ... ..C")
    assert pairs(solve(level).route) == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]
    assert pairs(solve(level, order="rdul").route) == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]


def test_a_ring_is_walked_once_round_and_back():
    search = solve(drawn("M..#C .#.## ...##"))
    assert (search.found, search.moves, search.backtracks, search.visited) == (False, 14, 7, 8)


@every_solver
@seeded(150)
@given(levels())
def test_a_solver_gives_a_true_route_or_does_not_claim_one(solver, level):
    search = solve(level, solver)
    assert search.solver == solver
    if search.found:
        assert is_route(level, pairs(search.route))
        assert (search.length, search.gave_up) == (len(search.route) - 1, False)
    else:
        assert (search.route.shape, search.length) == ((0, 2), None)
        assert search.gave_up or shortest_length(level) is None


@seeded(300)
@given(levels(side=14))
def test_breadth_first_and_a_star_find_a_shortest_route(level):
    broad, hopeful = solve(level, "bfs"), solve(level, "astar")
    assert broad.length == hopeful.length == shortest_length(level)
    assert hopeful.visited <= broad.visited
    for search in (broad, hopeful):
        assert search.moves == search.visited - search.found  # the cheese is taken, but not expanded
        assert (search.backtracks, len(search.dead_ends), search.gave_up) == (0, 0, False)


@seeded(200)
@given(muddy_levels(side=14))
def test_dijkstra_and_a_star_find_a_quickest_route(level):
    costs = costs_by_relaxing(level, level.mouse)
    least = min((costs[cheese] for cheese in level.cheeses if cheese in costs), default=None)
    assert solve(level, "dijkstra").cost == solve(level, "astar").cost == least


def test_breadth_first_wades_where_the_others_go_round():
    level = drawn("M~~C ....")
    figures = [
        (search.length, search.cost) for search in map(partial(solve, level), ("bfs", "dijkstra", "astar"))
    ]
    assert figures == [(3, 7), (5, 5), (5, 5)]


def test_a_star_goes_straight_across_an_open_room():
    assert solve(room(30, 40), "astar").visited == 30 + 40 - 1


@seeded(60)
@given(levels())
def test_distances_are_to_the_nearest_source(level):
    steps = steps_from(level, level.cheeses)
    for tile, found in np.ndenumerate(distances(level, level.cheeses)):
        assert found == steps.get(tile, UNREACHABLE)


@seeded(150)
@given(levels())
def test_the_wall_follower_walks_and_never_says_there_is_no_route(level):
    search = solve(level, "wall")
    assert is_walk(level, trail_of(search))
    assert search.found != search.gave_up


def test_the_wall_follower_gives_up_on_cheese_away_from_the_wall():
    level = drawn("M.... ..... ..C.. ..... .....")
    search = solve(level, "wall")
    assert (search.found, search.gave_up, solve(level).found) == (False, True, True)
    assert len(set(trail_of(search))) == 16  # all the way round


@every_solver
@pytest.mark.parametrize("shape", [(1, 1), (3, 4)])
def test_a_mouse_on_the_cheese_has_a_route_of_one_tile(solver, shape):
    search = solve(Level(np.zeros(shape), (0, 0), ((0, 0),)), solver)
    assert (pairs(search.route), search.length, search.moves, search.visited) == ([(0, 0)], 0, 0, 1)


@every_solver
@pytest.mark.parametrize("shape", [(1, 2048), (2048, 1)])
def test_the_longest_and_thinnest_mazes(solver, shape):
    assert solve(room(*shape), solver).length == 2047


@every_solver
@pytest.mark.parametrize("picture", ["M#C", "M.#. ..#. ..#C", "#.# #M# ### .C."])
def test_the_mouse_never_walks_round_the_outside(solver, picture):
    assert not solve(drawn(picture), solver).found


def test_a_route_may_cover_a_large_maze():
    level = replace(room(300, 300), cheeses=((0, 299),))
    assert solve(level, order="DURL").length == 300 * 300 - 1


def test_an_unknown_solver_or_order_is_refused_with_the_choices():
    with pytest.raises(
        LevelError, match="unknown solver “greedy”; choose dfs, charger, lefty, nose, bfs, dijkstra, astar"
    ):
        solve(room(2, 2), "greedy")
    with pytest.raises(LevelError, match="each of D, R, U and L once"):
        solve(room(2, 2), order="DDUL")


@seeded(150)
@given(levels())
def test_going_on_to_the_last_cheese_is_the_same_search_on_a_maze_of_any_size(level):
    search = dfs.depth_first(level, to_last_cheese=True)
    in_reach = set(level.cheeses) & set(steps_from(level, [level.mouse]))
    walk = trail_of(search)
    assert in_reach <= set(walk) and search.found == bool(in_reach)
    assert (pairs(search.route), walk) == recursive_search(
        replace(level, cheeses=(walk[-1],)) if in_reach else level
    )
    with patch.object(dfs, "MOST_PLAIN_TILES", 0):
        quick = dfs.depth_first(level, to_last_cheese=True)
    assert (trail_of(quick), pairs(quick.route), quick.visited) == (walk, pairs(search.route), search.visited)
