"""Crumbs, pairs and the other rivals in a running ambush, as the keys meet them."""

from dataclasses import replace
from itertools import pairwise

import pytest

from mousegame.kinds import course_of
from mousegame.maze import Direction, Thing
from mousegame.maze.rivals import CHARGER, DFS, LEFTY
from mousegame.race import ambush
from mousegame.race.ambush_plan import fewest_drops
from mousegame.race.course import fingerprint
from mousegame.race.pacing import TICKS_PER_TILE
from mousegame.race.race import Race, replay
from tests.race.helpers import DOWN, RIGHT, UP, drawn, wait
from tests.race.test_ambush_plan import with_the_cast

# Tock goes down the first dead end, and would run past the long one above the road.
ROAD = """
####..................######
####.#######################
M..........................C
.###########################
.###########################
.###########################
"""
SIDE_WAY = (1, 4)


def race_on(picture=ROAD, **rules):
    return Race(course_of(drawn(picture, **{"carry": 1, "carried": Thing.CRUMB} | rules)), "normal")


def go(race, ways, press_at=None):
    """One step each way, with Space pressed so many ticks after the start."""
    events = []
    for way in ways:
        race.keys.press(way, way)
        for tick in range(TICKS_PER_TILE):
            race.rule.requests[race.player].pressed = race.ticks == press_at
            events += race.tick()
            if tick == 0:
                race.keys.release(way)
    return events


DETOUR = [RIGHT] * 4 + [UP, DOWN] + [RIGHT] * 23


@pytest.mark.parametrize("press_at", range(4 * TICKS_PER_TILE + 2, 6 * TICKS_PER_TILE, 6))
def test_a_crumb_pressed_on_the_way_in_or_out_lands_in_the_turning_and_wins(press_at):
    race = race_on()
    events = go(race, DETOUR, press_at)
    assert (race.rule.things, race.winner) == ({SIDE_WAY: Thing.CRUMB}, "player")
    assert [(event.tile, event.direction) for event in events if event.kind == "lured"] == [((2, 4), UP)]
    assert replay(race.course, race.run(), "normal").won


@pytest.mark.parametrize("press_at", range(6 * TICKS_PER_TILE, 7 * TICKS_PER_TILE, 6))
def test_a_crumb_pressed_a_step_late_still_lands_in_the_turning(press_at):
    race = race_on()
    go(race, DETOUR, press_at)
    assert list(race.rule.things) == [SIDE_WAY]


def test_a_crumb_pressed_while_standing_in_the_turning_lands_there():
    race = race_on()
    go(race, DETOUR[:5])
    wait(race, 10)
    race.rule.requests[race.player].pressed = True
    wait(race, 10)
    go(race, [DOWN])
    wait(race, 1)
    assert list(race.rule.things) == [SIDE_WAY]


def test_a_dip_into_the_turning_that_is_too_quick_still_leaves_the_crumb_there():
    race = race_on()
    go(race, DETOUR[:4])
    for way, ticks in (UP, TICKS_PER_TILE // 2), (DOWN, 5):
        race.keys.press(way, way)
        wait(race, ticks)
        race.keys.release(way)
    race.rule.requests[race.player].pressed = True
    wait(race, 2 * TICKS_PER_TILE)
    assert (list(race.rule.things), race.player.tile) == ([SIDE_WAY], (2, 4))


def test_a_crumb_on_the_road_is_no_wall_and_no_help():
    race = race_on()
    go(race, [RIGHT] * 27, press_at=2 * TICKS_PER_TILE + 5)
    assert (list(race.rule.delays.values()), race.winner) == ([0], "rival")
    assert race.player.level.is_open(next(iter(race.rule.things)))


def test_a_crumb_is_refused_once_the_rival_has_set_off_from_beside_it():
    race = race_on()
    go(race, DETOUR[:5])
    while race.rival.tile != (2, 4) or not race.rival.between_tiles:
        assert race.rule.refusal(race.player, SIDE_WAY) is None
        race.tick()
    assert race.rule.refusal(race.player, SIDE_WAY) == ambush.TOO_LATE[Thing.CRUMB]


def test_a_drop_that_either_of_a_pair_would_refuse_is_refused():
    race = race_on(rivals=(DFS, LEFTY))  # Curly turns left at once, and is soon past the turning
    go(race, DETOUR[:5])
    while race.rivals[1].tile != SIDE_WAY:
        race.tick()
    assert race.rivals[0].tile[1] == 0 and race.rule.refusal(race.player, SIDE_WAY)


def test_the_first_of_a_pair_to_the_cheese_wins_and_a_dead_heat_is_no_draw():
    for rivals, winner in ((LEFTY, DFS), DFS), ((CHARGER, DFS), CHARGER):
        race = race_on(rivals=rivals)
        events = go(race, [RIGHT]) + wait(race, 2000)
        assert [event.rival for event in events if event.kind in ("win", "draw")] == [winner]
        assert race.winner == "rival"


def test_records_are_filed_by_the_rivals_and_the_thing_but_not_by_a_pairs_order():
    level = drawn(ROAD, carry=1)
    changes = [{}, {"carried": Thing.CRUMB}, {"rivals": (CHARGER,)}, {"rivals": (DFS, CHARGER)}]
    assert len({fingerprint(replace(level, **change)) for change in changes}) == len(changes)
    assert fingerprint(replace(level, rivals=(CHARGER, DFS))) == fingerprint(replace(level, **changes[-1]))


def test_every_plan_wins_a_real_race_just_as_it_says():
    dropped = 0
    for seed in range(400):
        level, difficulty, *_ = with_the_cast(seed)
        course = course_of(level)
        if course.unplayable or not (plan := fewest_drops(level, difficulty, seconds=None).plan):
            continue
        race, due = Race(course, difficulty), {drop.tick for drop in plan.drops}
        for here, there in pairwise(plan.route):
            race.player.steer(Direction.between(here, there))
            wait(race, TICKS_PER_TILE * level.cost(there))
            if race.ticks in due:
                race.rule.drop_behind(race.player, race.ticks)
        assert (race.winner, race.player.drops) == ("player", dict(plan.drops)), seed
        assert (race.schedule.ticks, race.rule.walk.moves) == (plan.rival_ticks, plan.rival_moves), seed
        dropped += len(plan.drops)
    assert dropped >= 10
