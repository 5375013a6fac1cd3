"""The rules that every ambush of the Attic keeps, judged by the solver and tried in real races."""

from functools import cache
from itertools import pairwise

import pytest

from benchmarks.plain_ambush import Rules
from mousegame import load
from mousegame.folders import AMBUSH_WORLD, bundled_levels
from mousegame.kinds import course_of
from mousegame.maze import Direction
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.pacing import TICKS_PER_SECOND, TICKS_PER_TILE
from mousegame.race.race import Race
from mousegame.search.dijkstra import costs_to

LEVELS = {key: load(path) for key, path in bundled_levels().items() if path.parent.name == AMBUSH_WORLD}
each_level = pytest.mark.parametrize("level", LEVELS.values(), ids=LEVELS)
HALF_A_SECOND = TICKS_PER_SECOND // 2


@cache
def plan_for(level, difficulty="hard", spare=HALF_A_SECOND):
    return fewest_drops(level, difficulty, spare=spare, seconds=None).plan


def drop_steps(plan):
    """The steps, counted from 0, on which the plan leaves a crate's tile."""
    return {drop.tick // TICKS_PER_TILE - 1 for drop in plan.drops}


def run(level, difficulty, route, press_on=(), pause=0):
    """Race with the keys, and press Space on the given steps.

    With a `pause`, stand for that many ticks before each turn, and stop after such a step to press Space.
    """
    race, events = Race(course_of(level), difficulty), []
    request = race.rule.requests[race.player]

    def wait(ticks):
        events.extend((race.ticks, event.kind) for _ in range(ticks) for event in race.tick())

    for step, (here, there) in enumerate(pairwise(route)):
        way = Direction.between(here, there)
        if step and way != race.player.heading:
            wait(pause)
        race.keys.press(way, way)
        wait(TICKS_PER_TILE // 2)
        race.keys.release(way)
        request.pressed = step in press_on and not pause
        wait(TICKS_PER_TILE // 2)
        if step in press_on and pause:
            wait(pause)
            request.pressed = True
    return race, events


def shortest_routes(level):
    """One for each direction that a runner may favour."""
    steps_left, routes = costs_to(level, level.cheeses), set()
    for favourite in Direction:
        route = [level.mouse]
        while steps_left[here := route[-1]]:
            nearer = [near for near in level.neighbours(here) if steps_left[near] < steps_left[here]]
            route.append(favourite.beside(here) if favourite.beside(here) in nearer else nearer[0])
        routes.add(tuple(route))
    return routes


def the_place_matters(level):
    """On every one of those routes, a third or fewer of the single drops that are allowed win."""
    rules, none = Rules(level), frozenset()
    for route in shortest_routes(level):
        ticks = {tile: (step + 1) * TICKS_PER_TILE for step, tile in enumerate(route[:-1])}
        allowed = [tile for tile, tick in ticks.items() if rules.may_drop(none, tile, tick)]
        if 3 * sum(rules.wins(frozenset([tile]), ticks[route[-2]]) for tile in allowed) > len(allowed):
            return False
    return True


@each_level
def test_a_perfect_player_needs_every_crate_on_normal(level):
    answer = fewest_drops(level, seconds=None)
    assert answer.proved and answer.needed == level.carry > 0


@each_level
def test_the_plan_with_half_a_second_in_hand_wins_a_real_race_on_hard(level):
    plan = plan_for(level)
    race, events = run(level, "hard", plan.route, drop_steps(plan))
    assert (race.winner, race.ticks, race.result().stars) == ("player", plan.ticks, 3)
    assert race.player.drops == dict(plan.drops)
    assert (race.schedule.ticks, race.rule.walk.moves) == (plan.rival_ticks, plan.rival_moves)
    assert "refused" not in dict(map(reversed, events))


@each_level
def test_normal_leaves_a_second_and_a_half_in_hand(level):
    assert plan_for(level, "normal", 3 * HALF_A_SECOND)


@each_level
def test_a_player_who_stops_at_every_turn_and_drop_wins_on_normal_and_sees_each_bump(level):
    plan = plan_for(level)
    race, events = run(level, "normal", plan.route, drop_steps(plan), pause=TICKS_PER_SECOND // 5)
    bumps = [tick for tick, kind in events if kind == "crash"]
    assert race.winner == "player" and len(bumps) == level.carry
    assert race.ticks - bumps[-1] >= 2 * TICKS_PER_SECOND


@each_level
def test_running_alone_dropping_at_once_and_pressing_all_the_way_lose_on_normal(level):
    for route in shortest_routes(level):
        for press_on in ((), (0,), (1,), range(len(route))):
            assert run(level, "normal", route, press_on)[0].winner == "rival"


def test_the_world_has_enough_of_each_sort():
    levels = LEVELS.values()
    assert len(levels) >= 12 and not any(level.has_mud for level in levels)
    assert len({level.hint for level in levels} - {""}) == len(levels)
    assert sum(level.carry > 1 for level in levels) >= 4
    assert sum(level.carry > 1 or the_place_matters(level) for level in levels) >= 8
    detours = [
        plan_for(level, "normal", 0).ticks > course_of(level).quickest * TICKS_PER_TILE for level in levels
    ]
    assert sum(detours) >= 3


def test_the_first_is_over_in_ten_seconds_and_forgives_a_press_half_a_second_early_or_a_second_late():
    key, level = next(iter(LEVELS.items()))
    plan = plan_for(level, "normal")
    (shown,) = drop_steps(plan)
    assert key == "first-trap" and plan.ticks < 10 * TICKS_PER_SECOND
    for step in range(shown - 4, shown + 8):
        assert run(level, "normal", plan.route, [step])[0].winner == "player"
