"""The ambush solver, held to a plain enumerator that plays by the written rules."""

import random
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest

from benchmarks.plain_ambush import Rules, best_win
from mousegame import load
from mousegame.folders import bundled_levels
from mousegame.maze import ORDERS, Level, Thing
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.pacing import DIFFICULTIES, TICKS_PER_TILE
from mousegame.search.dijkstra import costs_to
from tests.search.helpers import any_rival


def drawn(picture, **fields):
    """A level from rows parted by spaces: # wall, M mouse, C cheese, ~ mud."""
    grid = np.array([list(row) for row in picture.split()])
    mouse, cheeses = tuple(np.argwhere(grid == "M")[0]), np.argwhere(grid == "C")
    return Level(grid == "#", mouse, cheeses, mud=grid == "~", **fields)


def random_race(seed, **rules):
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
    level = replace(level, **rules)
    difficulty, spare = DIFFICULTIES[dice.integers(3)], int(dice.choice([0, 0, 7, 30]))
    start, placed = start if seed % 3 else mouse, () if seed % 5 else (crate,)
    due = Rules(level, difficulty).rival_ticks(frozenset(placed)) or 0
    tick = due - spare - int(costs_to(level, cheeses)[start]) * TICKS_PER_TILE + int(dice.integers(-5, 150))
    return level, difficulty, spare, {"start": start, "tick": tick, "placed": placed}


def just_too_late(level):
    """The first moment at which running alone from the start loses."""
    due = Rules(level).rival_ticks(frozenset())
    tick = due - int(costs_to(level, level.cheeses)[level.mouse]) * TICKS_PER_TILE + 1
    return {"start": level.mouse, "tick": tick, "placed": ()}


def replay(rules, plan, start, tick, placed):
    """Play the plan by the plain rules, and check each thing that it claims."""
    crates, drops = frozenset(placed), list(plan.drops)
    assert plan.route[0] == start
    for here, there in pairwise(plan.route):
        assert here not in rules.level.cheeses
        assert there in rules.level.neighbours(here) and not (rules.blocks and there in crates)
        tick += rules.level.cost(there) * TICKS_PER_TILE
        if drops and drops[0] == (here, tick):
            assert rules.may_drop(crates, here, tick)
            crates |= {drops.pop(0).tile}
    assert not drops and plan.route[-1] in rules.level.cheeses and rules.wins(crates, tick)
    assert (plan.ticks, plan.rival_ticks) == (tick, rules.rival_ticks(crates))
    assert plan.rival_moves == rules.walks(crates)[0][1]


def compare(level, difficulty="normal", spare=0, moment=None):
    """The crates needed, once both solvers have agreed on them and on the quickest time."""
    moment = moment or {"start": level.mouse, "tick": 0, "placed": ()}
    rules = Rules(level, difficulty, spare)
    answer = fewest_drops(level, difficulty, spare=spare, seconds=None, **moment)
    assert answer.proved
    assert (answer.plan and (answer.needed, answer.plan.ticks)) == best_win(rules, **moment)
    if answer.plan:
        replay(rules, answer.plan, **moment)
    return answer.needed


@pytest.mark.parametrize("seed", range(2, 32))
def test_it_agrees_with_the_enumerator(seed):
    compare(*random_race(seed))


# Few random races need several crates, so these seeds were picked from many. In some of them the player
# turns back, or drops a crate first on a tile that the rival comes to only because of a later one.
@pytest.mark.parametrize(
    ("seed", "crates"),
    [(seed, 2) for seed in (32, 151, 193, 207, 731, 786, 817, 832, 872, 932, 994)]
    + [(seed, 3) for seed in (767, 2733, 2736)],
)
def test_it_agrees_where_several_crates_are_needed(seed, crates):
    assert compare(*random_race(seed)) == crates


def with_the_cast(seed):
    chance = random.Random(seed)
    rivals = tuple(dict.fromkeys(any_rival(chance) for _ in range(chance.randint(1, 2))))
    return random_race(seed, rivals=rivals, carried=chance.choice(list(Thing)), carry=chance.randint(1, 2))


@pytest.mark.parametrize("seed", range(60))
def test_it_agrees_for_any_rival_pair_and_thing(seed):
    compare(*with_the_cast(seed))


# Picked from many: crates against one rival and a pair, then crumbs against one rival and a pair.
@pytest.mark.parametrize("seed", [128, 176, 198, 64, 498, 613, 108, 183, 443, 68, 219, 286])
def test_it_agrees_where_the_cast_needs_two_drops(seed):
    assert compare(*with_the_cast(seed)) == 2


@pytest.mark.parametrize("order", ORDERS)
def test_it_agrees_in_every_direction_order(order):
    level = drawn("...######## .M..~~~~~~C .#..####### ....#######", order=order, carry=2)
    assert compare(level, moment=just_too_late(level)) != 0


def test_it_agrees_when_the_rival_s_moves_are_too_many_for_one_byte():
    """The rival walks a long dead end on the left first, so it meets the crate after move 255."""
    left, wall = "." * 140, "#" * 140
    picture = f"{wall}#...####### {left}M...~~~~~~C {wall}#.#.####### {wall}#...#######"
    level = drawn(picture, order="LRDU", carry=1)
    assert compare(level, moment=just_too_late(level)) == 1


def test_with_mud_a_crate_in_a_dead_end_can_win():
    level = drawn("M~~~~~~~~~~~~C .############# ...########### .~.########### .~.###########", carry=1)
    assert compare(level, moment={"start": (3, 0), "tick": -20, "placed": ()}) == 1


@pytest.mark.parametrize("key", ["first-trap", "old-comb", "coat-hanger"])
def test_it_agrees_from_the_start_of_a_drawn_level(key):
    level = load(bundled_levels()[key])
    assert compare(level) == level.carry


def test_of_equally_quick_plans_it_takes_the_one_with_most_time_in_hand():
    level = load(bundled_levels()["folded-blanket"])
    plan = fewest_drops(level).plan
    replay(Rules(level, spare=300), plan, level.mouse, 0, ())
    assert fewest_drops(level, spare=320).plan is None


@pytest.mark.parametrize(("tiles", "crates"), [(14, 0), (15, None)])
def test_a_tie_at_the_cheese_goes_to_the_player(tiles, crates):
    assert compare(drawn("M" + "." * (tiles - 1) + "C", carry=3)) == crates


def test_a_sealed_level_has_no_plan_and_a_mouse_on_the_cheese_needs_no_crate():
    assert fewest_drops(drawn("M#C", carry=1)) == (None, True)
    plan = fewest_drops(Level([[False, False]], (0, 0), [(0, 0)], carry=1)).plan
    assert (plan.drops, plan.route, plan.ticks, plan.rival_moves) == ((), [(0, 0)], 0, 0)


def test_crates_already_placed_count_against_those_carried():
    level = load(bundled_levels()["trapdoors"])
    first, second = fewest_drops(level).plan.drops
    moment = {"start": (first.tile[0], first.tile[1] + 1), "tick": first.tick, "placed": [first.tile]}
    assert fewest_drops(level, **moment).needed == 1
    assert fewest_drops(replace(level, carry=1), **moment) == (None, True)
    assert fewest_drops(level, **moment | {"tick": second.tick}) == (None, True)


def test_when_time_is_up_it_says_that_nothing_is_proved():
    answer = fewest_drops(load(bundled_levels()["trapdoors"]), seconds=0)
    assert (answer.plan, answer.needed, answer.proved) == (None, None, False)


def test_progress_can_cancel_a_long_search():
    calls = []

    def progress(fraction):
        calls.append(fraction)
        if len(calls) == 50:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        fewest_drops(Level(np.zeros((300, 300)), (0, 0), [(299, 299)], carry=3), progress=progress)
    assert calls == sorted(calls) and calls[0] >= 0 and calls[-1] < 1
