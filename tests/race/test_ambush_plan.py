"""The ambush solver, held to a plain enumerator that plays by the written rules."""

from itertools import pairwise

import numpy as np
import pytest

from benchmarks.plain_ambush import Rules, best_win
from mousegame.maze import ORDERS, Level
from mousegame.race.ambush_plan import fewest_crates
from mousegame.race.pacing import DIFFICULTIES, TICKS_PER_TILE
from mousegame.search.least_costs import costs_to


def drawn(picture, **fields):
    """A level from rows parted by spaces: # wall, M mouse, C cheese, ~ mud."""
    grid = np.array([list(row) for row in picture.split()])
    mouse, cheeses = tuple(np.argwhere(grid == "M")[0]), np.argwhere(grid == "C")
    return Level(grid == "#", mouse, cheeses, mud=grid == "~", **fields)


def random_race(seed):
    """A small room with one or two muddy ways out, and a moment at which running alone just loses.

    In the room the player is often ahead, and on the way out the rival gains. So crates often matter.
    """
    dice = np.random.default_rng(seed)
    rows, cols, way_out = dice.integers(3, 6), dice.integers(3, 7), dice.integers(2, 9)
    walls = np.ones((rows, cols + way_out), dtype=bool)
    walls[:, :cols] = dice.random((rows, cols)) < dice.uniform(0, 0.25)
    walls[0, :cols] = False
    mouse, start, crate = map(tuple, dice.permutation(np.argwhere(~walls))[:3].tolist())
    exits = [[0], [rows - 1], [0, rows - 1]][dice.integers(3)]
    walls[exits, cols - 1 :] = False
    mud = dice.random(walls.shape) < dice.choice([0.1, 0.3])
    mud[:, cols:] = True
    if seed % 2:  # a dry level needs longer ways out
        walls, mud = walls.repeat([1] * cols + [3] * way_out, axis=1), False
    cheeses = [(row, walls.shape[1] - 1) for row in exits]
    level = Level(walls, mouse, cheeses, ORDERS[dice.integers(24)], mud=mud, carry=int(dice.integers(1, 4)))
    difficulty, spare = DIFFICULTIES[dice.integers(3)], int(dice.choice([0, 0, 7, 30]))
    start, placed = start if seed % 3 else mouse, () if seed % 5 else (crate,)
    due = Rules(level, difficulty).rival_ticks(frozenset(placed)) or 0
    tick = due - spare - int(costs_to(level, cheeses)[start]) * TICKS_PER_TILE + int(dice.integers(-5, 150))
    return level, difficulty, spare, {"start": start, "tick": tick, "placed": placed}


def replay(rules, plan, start, tick, placed):
    """Play the plan by the plain rules, and check each thing that it claims."""
    crates, drops = frozenset(placed), list(plan.drops)
    assert plan.route[0] == start
    for here, there in pairwise(plan.route):
        assert here not in rules.level.cheeses
        assert there in rules.level.neighbours(here) and there not in crates
        tick += rules.level.cost(there) * TICKS_PER_TILE
        if drops and drops[0] == (here, tick):
            assert rules.may_drop(crates, here, tick)
            crates |= {drops.pop(0).tile}
    assert not drops and plan.route[-1] in rules.level.cheeses and rules.wins(crates, tick)
    assert (plan.ticks, plan.rival_ticks) == (tick, rules.rival_ticks(crates))
    assert plan.rival_moves == rules.walk(crates)[1]


def compare(level, difficulty="normal", spare=0, moment=None):
    """The crates needed, once both solvers have agreed on them and on the quickest time."""
    moment = moment or {"start": level.mouse, "tick": 0, "placed": ()}
    rules = Rules(level, difficulty, spare)
    answer = fewest_crates(level, difficulty, spare=spare, seconds=None, **moment)
    assert answer.proved
    assert (answer.plan and (answer.crates_needed, answer.plan.ticks)) == best_win(rules, **moment)
    if answer.plan:
        replay(rules, answer.plan, **moment)
    return answer.crates_needed


@pytest.mark.parametrize("seed", range(40))
def test_it_agrees_with_the_enumerator(seed):
    compare(*random_race(seed))
