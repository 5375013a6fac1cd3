from dataclasses import replace
from itertools import pairwise

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from mousegame.kinds import course_of
from mousegame.maze import ORDERS, Level
from mousegame.race.feast import best_plan, nearest_first
from mousegame.race.pacing import DIFFICULTIES, TICKS_PER_TILE
from tests.race.helpers import drawn, seeded


@st.composite
def feasts(draw):
    dice = np.random.default_rng(draw(st.integers(0, 10**6)))
    shape = dice.integers(2, 8, size=2)
    walls, mud = dice.random(shape) < 0.2, dice.random(shape) < dice.choice([0, 0.3])
    mouse, *cheeses = (tuple(dice.integers(shape)) for _ in range(dice.integers(2, 8)))
    for tile in (mouse, *cheeses):
        walls[tile] = False
    return course_of(Level(walls, mouse, cheeses, draw(st.sampled_from(ORDERS)), mud=mud, goal="most"))


def best_of_every_walk(level, due, start, tick=0):
    """The most cheeses and the soonest tick for them, by trying each step from each tile."""
    first = frozenset([start] if due.get(start, -1) >= tick else [])
    earliest, waiting = {(start, first): tick}, [(start, first)]
    for tile, eaten in waiting:
        for near in level.neighbours(tile):
            then = earliest[tile, eaten] + TICKS_PER_TILE * level.cost(near)
            state = near, eaten | {near} if due.get(near, -1) >= then else eaten
            if then < earliest.get(state, 10**9):
                earliest[state] = then
                waiting.append(state)
    most, soonest = max((len(eaten), -then) for (_, eaten), then in earliest.items())
    return most, -soonest


@settings(seeded, max_examples=150)
@given(feasts(), st.sampled_from(DIFFICULTIES), st.sampled_from([0, 0, 70]))
def test_no_walk_beats_the_plan_and_its_route_keeps_its_times(course, difficulty, spare):
    level, plan = course.level, best_plan(course, difficulty, spare=spare)
    due = {tile: tick - spare for tile, tick in course.rival_arrivals(difficulty).items()}
    route = list(map(tuple, plan.route.tolist()))
    ticks = [TICKS_PER_TILE * sum(map(level.cost, route[1 : end + 1])) for end in range(len(route))]
    assert (len(plan.bites), ticks[-1]) == best_of_every_walk(level, due, level.mouse)
    assert all(after in level.neighbours(before) for before, after in pairwise(route))
    assert set(plan.bites) <= set(zip(route, ticks, strict=True))
    assert all(tick <= due[tile] for tile, tick in plan.bites)


@seeded
@given(feasts(), st.integers(0, 200))
def test_a_plan_can_begin_in_mid_feast(course, tick):
    due = course.rival_arrivals("easy")
    if due:
        start = min(due)
        del due[start]
        plan = best_plan(course, "easy", start, tick, eaten=[start])
        assert len(plan.bites) == best_of_every_walk(course.level, due, start, tick)[0]
        assert tuple(plan.route[0]) == start


def test_a_tie_goes_to_the_player():
    tie = drawn("M.C .##", goal="most")
    assert best_plan(course_of(tie)).bites == [((0, 2), 40)]
    assert best_plan(course_of(tie), spare=1).bites == []


def test_the_nearest_cheese_is_chased_until_the_rival_eats_it():
    level = drawn("C.....M...C.C", goal="most")
    assert (nearest_first(course_of(level)), len(best_plan(course_of(level)).bites)) == (0, 1)
    bait = drawn("C.C.....M.....C", goal="most", order="RDUL")  # a tie in reading order goes left
    assert nearest_first(course_of(bait)) == 2
    assert nearest_first(course_of(replace(bait, order="LURD"))) == 0
