"""The rules that every bundled ambush keeps, judged by the solver and tried in real races."""

from dataclasses import replace
from functools import cache
from itertools import accumulate, combinations, pairwise, product
from random import Random

import pytest

from benchmarks.plain_ambush import Rules
from mousegame import load
from mousegame.folders import AMBUSH_WORLD, bundled_levels
from mousegame.kinds import course_of, report
from mousegame.maze import Direction
from mousegame.maze.rivals import DFS
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.pacing import TICKS_PER_SECOND, TICKS_PER_TILE
from mousegame.race.race import Race
from mousegame.search.dijkstra import costs_to

LEVELS = {key: level for key, path in bundled_levels().items() if (level := load(path)).carry}
ATTIC = {key: LEVELS[key] for key, path in bundled_levels().items() if path.parent.name == AMBUSH_WORLD}
THEMED = {key: level for key, level in LEVELS.items() if key not in ATTIC}


def each_of(levels, wanted=lambda level: True):
    keys = [key for key, level in levels.items() if wanted(level)]
    assert keys
    return pytest.mark.parametrize("level", [levels[key] for key in keys], ids=keys)


each_level = each_of(LEVELS)
HALF_A_SECOND = TICKS_PER_SECOND // 2
MOST_WAYS_TRIED = 2000


@cache
def plan_for(level, difficulty="hard", spare=HALF_A_SECOND):
    return fewest_drops(level, difficulty, spare=spare, seconds=None).plan


def arrivals(level, route):
    """The tick at which each step of the route ends."""
    return list(accumulate(level.cost(tile) * TICKS_PER_TILE for tile in route[1:]))


def drop_steps(level, plan):
    """The steps, counted from 0, on which the plan leaves a drop's tile."""
    return [arrivals(level, plan.route).index(drop.tick) for drop in plan.drops]


def run(level, difficulty, route, press_on=(), pause=0):
    """Race with the keys, and press Space on the given steps.

    With a `pause`, stand for that many ticks before each turn, and stop after such a step to press Space.
    """
    race, events = Race(course_of(level), difficulty), []
    request = race.rule.requests[race.player]

    def wait(ticks):
        events.extend((race.ticks, event) for _ in range(ticks) for event in race.tick())

    for step, (here, there) in enumerate(pairwise(route)):
        way = Direction.between(here, there)
        if step and way != race.player.heading:
            wait(pause)
        race.keys.press(way, way)
        wait(TICKS_PER_TILE // 2)
        race.keys.release(way)
        request.pressed = step in press_on and not pause
        wait(level.cost(there) * TICKS_PER_TILE - TICKS_PER_TILE // 2)
        if step in press_on and pause:
            wait(pause)
            request.pressed = True
    return race, events


def quickest_routes(level):
    """One for each direction that a runner may favour."""
    cost_left, routes = costs_to(level, level.cheeses), set()
    for favourite in Direction:
        route = [level.mouse]
        while cost_left[here := route[-1]]:
            nearer = [
                near
                for near in level.neighbours(here)
                if cost_left[near] + level.cost(near) == cost_left[here]
            ]
            route.append(favourite.beside(here) if favourite.beside(here) in nearer else nearer[0])
        routes.add(tuple(route))
    return routes


def the_place_matters(level):
    """On every one of those routes, a third or fewer of the allowed ways to drop everything win."""
    rules = Rules(level)
    for route in quickest_routes(level):
        ticks = dict(zip(route, arrivals(level, route), strict=False))
        ways = list(combinations(ticks, level.carry))
        allowed = [
            way
            for way in Random(0).sample(ways, min(len(ways), MOST_WAYS_TRIED))
            if all(
                rules.may_drop(frozenset(way[:count]), tile, ticks[tile]) for count, tile in enumerate(way)
            )
        ]
        if 3 * sum(rules.wins(frozenset(way), ticks[route[-2]]) for way in allowed) > len(allowed):
            return False
    return True


def winner_with(plan, level):
    """On normal, if the player keeps to a plan that was made for other rivals."""
    return run(level, "normal", plan.route, drop_steps(level, plan))[0].winner


@each_level
def test_a_perfect_player_needs_everything_carried_on_normal(level):
    answer = fewest_drops(level, seconds=None)
    assert answer.proved and answer.needed == level.carry > 0


@each_level
def test_the_plan_with_half_a_second_in_hand_wins_a_real_race_on_hard(level):
    plan = plan_for(level)
    race, events = run(level, "hard", plan.route, drop_steps(level, plan))
    assert (race.winner, race.ticks, race.result().stars) == ("player", plan.ticks, 3)
    assert race.player.drops == dict(plan.drops)
    due = min(rival.driver.schedule.ticks for rival in race.rule.rivals)
    assert (due, race.rule.walk.moves) == (plan.rival_ticks, plan.rival_moves)
    assert not any(event.kind == "refused" for _, event in events)


@each_level
def test_normal_leaves_a_second_and_a_half_in_hand(level):
    assert plan_for(level, "normal", 3 * HALF_A_SECOND)


@each_level
def test_a_player_who_stops_at_every_turn_and_drop_wins_on_normal_and_sees_each_surprise(level):
    plan = plan_for(level)
    race, events = run(level, "normal", plan.route, drop_steps(level, plan), pause=TICKS_PER_SECOND // 5)
    surprises = [(tick, event) for tick, event in events if event.kind in ("crash", "lured")]
    assert race.winner == "player"
    assert {event.direction.beside(event.tile) for _, event in surprises} == set(race.player.drops)
    assert race.ticks - surprises[-1][0] >= 2 * TICKS_PER_SECOND


@each_level
def test_running_alone_dropping_at_once_and_pressing_all_the_way_lose_on_normal(level):
    for route in quickest_routes(level):
        for press_on in ((), (0,), (1,), range(len(route))):
            assert run(level, "normal", route, press_on)[0].winner == "rival"


@each_level
def test_all_the_floor_can_be_reached(level):
    assert report(level).unreachable == 0


@each_of(THEMED)
def test_the_cheese_is_at_most_30_tiles_from_the_last_drop(level):
    for plan in (plan_for(level), plan_for(level, "normal", 3 * HALF_A_SECOND)):
        assert len(plan.route) - 1 - drop_steps(level, plan)[-1] <= 30


@each_of(THEMED)
def test_any_one_press_may_be_a_step_early_or_late(level):
    plan = plan_for(level)
    steps = drop_steps(level, plan)
    for step, slip in product(steps, (-1, 1)):
        presses = [other + slip * (other == step) for other in steps]
        assert run(level, "normal", plan.route, presses)[0].winner == "player"


@each_of(THEMED)
def test_the_place_matters(level):
    assert the_place_matters(level)


@each_of(THEMED, lambda level: len(level.rivals) == 1 and level.rivals != (DFS,))
def test_the_habit_is_the_point_since_tock_beats_the_same_plan_or_needs_no_trap(level):
    against_tock = replace(level, rivals=(DFS,))
    assert (
        winner_with(plan_for(level), against_tock) == "rival" or not plan_for(against_tock, "normal", 0).drops
    )


@each_of(THEMED, lambda level: len(level.rivals) == 2)
def test_the_plan_for_one_of_a_pair_loses_to_the_other(level):
    for rival in level.rivals:
        alone = replace(level, rivals=(rival,))
        plan = plan_for(alone)
        assert plan.drops and (winner_with(plan, alone), winner_with(plan, level)) == ("player", "rival")


def test_the_attic_has_enough_of_each_sort():
    levels = ATTIC.values()
    assert len(levels) >= 12 and not any(level.has_mud for level in levels)
    assert len({level.hint for level in levels} - {""}) == len(levels)
    assert sum(level.carry > 1 for level in levels) >= 4
    assert sum(level.carry > 1 or the_place_matters(level) for level in levels) >= 8
    detours = [
        plan_for(level, "normal", 0).ticks > course_of(level).quickest * TICKS_PER_TILE for level in levels
    ]
    assert sum(detours) >= 3


def test_the_first_is_over_in_ten_seconds_and_forgives_a_press_half_a_second_early_or_a_second_late():
    key, level = next(iter(ATTIC.items()))
    plan = plan_for(level, "normal")
    (shown,) = drop_steps(level, plan)
    assert key == "first-trap" and plan.ticks < 10 * TICKS_PER_SECOND
    for step in range(shown - 4, shown + 8):
        assert run(level, "normal", plan.route, [step])[0].winner == "player"


@pytest.mark.parametrize("tiles_too_far", [0, 1, 2, 3])
def test_the_first_crumb_is_over_in_ten_seconds_and_forgives_running_too_far_in(tiles_too_far):
    level = LEVELS["lollipop"]
    plan = plan_for(level)
    (step,) = drop_steps(level, plan)
    further = [plan.route[step]]
    for _ in range(tiles_too_far):
        further += [near for near in level.neighbours(further[-1]) if near not in plan.route + further][:1]
    route = plan.route[:step] + further[:-1] + further[::-1] + plan.route[step + 1 :]
    race, _ = run(level, "normal", route, [step + 2 * tiles_too_far])
    assert race.winner == "player" and race.ticks < 10 * TICKS_PER_SECOND
