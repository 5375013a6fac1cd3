"""Looking a moment up must give what replaying the search to that moment gives."""

import numpy as np
import pytest
from hypothesis import example, given

from mousegame import generate, solve
from mousegame.maze import Direction
from mousegame.search import SOLVERS
from mousegame.search.timeline import State, Timeline
from tests.search.helpers import drawn, levels, muddy_levels, open_neighbours, pairs, room, seeded, trail_of

ALL = slice(None)
MANY = 10**6


def picture(level, states):
    table = np.zeros(level.walls.shape, dtype=int)
    for state, tiles in states.items():
        for tile in tiles:
            table[tile] = state
    return table.tolist()


def replay_queue(level, solver):
    """The tiles taken, the queue from its front and the best costs so far, at each moment."""

    def rank(tile):
        guess = min(abs(tile[0] - row) + abs(tile[1] - col) for row, col in level.cheeses)
        return {"bfs": 0, "dijkstra": costs[tile], "astar": (costs[tile] + guess, guess)}[solver]

    costs, taken, queue = {level.mouse: 0}, [], [level.mouse]
    while queue:
        taken.append(here := queue.pop(0))
        yield taken, queue, costs
        if here in level.cheeses:
            return
        for near in open_neighbours(level, here):
            cost = costs[here] + (3 if level.mud[near] and solver != "bfs" else 1)
            if cost < costs.get(near, MANY):
                costs[near] = cost
                queue = [*(tile for tile in queue if tile != near), near]
        queue.sort(key=rank)
    yield taken, queue, costs


@seeded(80)
@given(levels())
def test_the_stack_at_every_moment(level):
    search = solve(level)
    timeline, stack, seen, backtracks = Timeline(search), [], set(), 0
    for moment, tile in enumerate(trail_of(search)):
        if tile in seen:
            stack.pop()
            backtracks += 1
        else:
            assert not stack or Direction(timeline.arrivals[tile]).beside(stack[-1]) == tile
            stack.append(tile)
            seen.add(tile)
        assert timeline.tile_at(moment) == tile
        assert timeline.stack_at(moment, MANY) == stack[::-1]
        assert timeline.stack_at(moment, 2) == stack[::-1][:2]
        counters = timeline.depth_at(moment), timeline.visited_at(moment), timeline.backtracks_at(moment)
        assert counters == (len(stack), len(seen), backtracks)
        expected = picture(level, {State.WALKED: seen, State.STACKED: stack})
        assert timeline.states(moment, ALL, ALL).tolist() == expected


@pytest.mark.parametrize("solver", ["bfs", "dijkstra", "astar"])
@seeded(80)
@example(generate(41, 41, "scatter", seed=2))  # long enough for moments to fall between checkpoints
@example(generate(41, 41, "rooms", seed=2))
@given(muddy_levels(side=11))
def test_the_queue_at_every_moment(solver, level):
    search = solve(level, solver)
    timeline = Timeline(search)
    for moment, (taken, queue, costs) in enumerate(replay_queue(level, solver)):
        known = np.full(level.walls.shape, -1)
        known[tuple(zip(*costs, strict=True))] = list(costs.values())
        for part in ((ALL, ALL), (slice(1, 5), slice(2, None))):
            assert np.array_equal(timeline.costs_at(moment, *part), known[part])
        assert (timeline.tile_at(moment), timeline.visited_at(moment)) == (taken[-1], len(taken))
        assert timeline.queue_at(moment, MANY) == (queue, len(queue))
        assert timeline.queue_at(moment, 2) == (queue[:2], len(queue))
        route = pairs(search.route) if moment == search.moves else []
        expected = picture(level, {State.QUEUED: queue, State.TAKEN: taken, State.ROUTE: route})
        assert timeline.states(moment, ALL, ALL).tolist() == expected
    assert moment == search.moves


def test_a_mouse_that_crosses_its_path_leaves_prints_but_no_thread():
    level = drawn("M.... ..... ..C.. ..... .....")
    search = solve(level, "wall")
    timeline, walk = Timeline(search), trail_of(search)
    assert not timeline.threaded
    for moment in range(len(walk)):
        assert (timeline.stack_at(moment, MANY), timeline.queue_at(moment, MANY)) == ([], ([], 0))
        assert timeline.states(moment, ALL, ALL).tolist() == picture(
            level, {State.WALKED: walk[: moment + 1]}
        )


@pytest.mark.parametrize("solver", SOLVERS)
def test_a_part_of_the_maze_is_a_part_of_the_whole(solver):
    timeline = Timeline(solve(generate(15, 21, seed=3, loops=0.2), solver))
    part, moment = (slice(2, 9), slice(1, None, 3)), timeline.search.moves // 2
    assert np.array_equal(timeline.states(moment, *part), timeline.states(moment, ALL, ALL)[part])


def test_a_walking_mouse_glides_between_tiles_and_a_queue_jumps():
    level = drawn("M# .C")
    walking = Timeline(solve(level))
    assert [walking.position(moment) for moment in (-1, 0.25, 1.5, 9)] == [
        (0, 0),
        (0.25, 0),
        (1, 0.5),
        (1, 1),
    ]
    assert [walking.heading(moment).letter for moment in (0, 1, 1.5, 9)] == list("DDRR")
    assert Timeline(solve(level, "bfs")).position(1.5) == (1, 0)


@pytest.mark.parametrize("solver", SOLVERS)
@pytest.mark.parametrize("level", [room(1, 1), drawn("M#C"), room(1, 2048)])
def test_odd_levels(solver, level):
    timeline = Timeline(search := solve(level, solver))
    assert timeline.position(search.moves) == (level.cheeses[0] if search.found else level.mouse)
    assert timeline.heading(search.moves) in Direction
    assert np.count_nonzero(timeline.states(search.moves, ALL, ALL)) == search.visited
