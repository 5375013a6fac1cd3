from dataclasses import replace

import numpy as np
import pytest

from mousegame import Level, LevelError

MUDDY = Level([[0, 0, 1], [0, 0, 0]], (0, 0), [(1, 2)], mud=[[0, 1, 1], [0, 0, 0]])


def test_a_step_costs_the_same_asked_alone_or_in_the_table():
    assert MUDDY.costs().tolist() == [[1, 3, 0], [1, 1, 1]]
    assert [[MUDDY.cost((row, col)) for col in range(3)] for row in range(2)] == MUDDY.costs().tolist()
    assert MUDDY.cost((-1, 0)) == MUDDY.cost((0, 3)) == 0


def test_mud_goal_and_crates_each_make_another_level():
    others = [replace(MUDDY, mud=False), replace(MUDDY, goal="most"), replace(MUDDY, crates=1)]
    assert len({MUDDY, replace(MUDDY), *others}) == 4


def test_a_dry_level_may_take_walls_of_another_size():
    assert replace(replace(MUDDY, mud=False), walls=np.zeros((4, 4))).mud.shape == (4, 4)


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ({"goal": "all"}, "first or most"),
        ({"crates": 6}, "1 to 5"),
        ({"goal": "most", "crates": 1}, "not both"),
        ({"goal": "most"}, "at most 12"),
        ({"mud": [[1]]}, "same size"),
    ],
)
def test_a_kind_that_cannot_be_is_refused(kind, cause):
    with pytest.raises(LevelError, match=cause):
        Level(np.zeros((1, 14)), (0, 0), [(0, col) for col in range(1, 14)], **kind)
