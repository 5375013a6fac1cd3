import numpy as np
from hypothesis import given

from mousegame import solve
from mousegame.search.bfs import UNREACHABLE
from mousegame.search.dijkstra import costs_from, costs_to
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


def test_a_route_costs_three_for_each_tile_of_mud():
    assert [solve(drawn(picture)).cost for picture in ("M.C", "M~~C", "M#C")] == [2, 7, None]
