import numpy as np
import pytest
from hypothesis import given

from mousegame import Level, solve
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.dijkstra import WIDE_RING, costs_from, costs_to
from tests.search.helpers import costs_by_relaxing, drawn, muddy_levels, seeded


@seeded(60)
@given(muddy_levels(side=7))
def test_least_costs_to_and_from_the_cheeses(level):
    tiles = [tile for tile in np.ndindex(level.walls.shape) if level.is_open(tile)]
    between = {tile: costs_by_relaxing(level, tile) for tile in tiles}
    outward, homeward = costs_from(level, level.cheeses), costs_to(level, level.cheeses)
    for tile in np.ndindex(level.walls.shape):
        joined = [cheese for cheese in level.cheeses if tile in between[cheese]]
        assert outward[tile] == min((between[cheese][tile] for cheese in joined), default=UNREACHABLE)
        assert homeward[tile] == min((between[tile][cheese] for cheese in joined), default=UNREACHABLE)


@pytest.mark.parametrize("mud_share", [0, 0.2])
def test_least_costs_across_a_wide_room(mud_share):
    dice, middle = np.random.default_rng(1), (40, 40)
    walls, mud = dice.random((81, 81)) < 0.1, dice.random((81, 81)) < mud_share
    walls[middle] = mud[middle] = False
    level = Level(walls, middle, [middle], mud=mud & ~walls)
    expected = np.full(walls.shape, UNREACHABLE)
    for tile, cost in costs_by_relaxing(level, middle).items():
        expected[tile] = cost
    assert np.bincount(expected[expected > 0]).max() > WIDE_RING
    assert np.array_equal(costs_from(level, [middle]), expected)


def test_a_route_costs_three_for_each_tile_of_mud():
    assert [solve(drawn(picture)).cost for picture in ("M.C", "M~~C", "M#C")] == [2, 7, None]
