"""The rules that every feast and every mud race of the campaign keeps, tried in real races."""

from dataclasses import replace
from itertools import pairwise

import pytest

from autoplay import balance, bots
from mousegame import solve
from mousegame.folders import FEAST_WORLD, MUD_WORLD
from mousegame.kinds import report
from mousegame.library.campaign import campaign
from mousegame.maze import Direction
from mousegame.race.course import cost_of_fewest_steps
from mousegame.race.feast import best_plan, nearest_first
from mousegame.race.pacing import TICKS_PER_SECOND
from mousegame.race.race import Race

FEASTS, MUD_RACES = balance.campaign([FEAST_WORLD]), balance.campaign([MUD_WORLD])
each_feast = pytest.mark.parametrize("course", FEASTS.values(), ids=FEASTS)
each_mud_race = pytest.mark.parametrize("course", MUD_RACES.values(), ids=MUD_RACES)


def perfect_race(course, targets=None):
    race = Race(course, "hard")
    bots.play(race, bots.perfect(race, targets))
    return race


@each_feast
def test_the_best_plan_wins_on_hard_with_half_a_second_at_each_cheese(course):
    race, due = perfect_race(course), course.rival_arrivals("hard")
    assert 5 <= len(course.level.cheeses) == len(due) <= 9
    assert race.winner == "player"
    assert race.player.bites == best_plan(course).bites[: course.needed]
    assert all(due[tile] - tick >= TICKS_PER_SECOND / 2 for tile, tick in race.player.bites)


@each_feast
def test_a_perfect_run_to_the_nearest_cheese_loses_on_hard(course):
    assert perfect_race(course, targets=[]).winner == "rival"
    assert nearest_first(course) < course.needed


@each_mud_race
def test_the_quickest_route_wins_on_hard_and_every_route_of_fewest_steps_loses(course):
    race = perfect_race(course)
    assert (race.winner, race.seconds) == ("player", course.best_seconds)
    assert cost_of_fewest_steps(course) / 7 > course.rival_seconds("hard")

    race, route = Race(course, "hard"), solve(course.level, "bfs").route.tolist()
    result = bots.play(race, (Direction.between(*step) for step in pairwise(route)))
    assert (result.finished, result.won) == (True, False)


def test_on_four_mud_races_keeping_dry_is_a_tenth_slower_than_wading():
    dry_routes = {
        course: solve(replace(course.level, walls=course.level.walls | course.level.mud), "bfs")
        for course in MUD_RACES.values()
    }
    assert sum(dry.found and dry.length >= 1.1 * course.quickest for course, dry in dry_routes.items()) >= 4


@pytest.mark.parametrize("world", [FEASTS, MUD_RACES], ids=["feasts", "mud"])
def test_a_world_is_sound_begins_with_a_short_lesson_and_grows(world):
    reports = [report(course.level) for course in world.values()]
    assert all(found.good_race and not found.tip and not found.unreachable for found in reports)
    assert all(course.level.rows <= 29 and course.level.cols <= 41 for course in world.values())
    times = [perfect_race(course).seconds for course in world.values()]
    assert min(times) == times[0] and max(times) == times[-1]
    assert reports[0].rival_seconds["easy"] < 10
    assert sum(times[1:4]) < sum(times[4:7]) < sum(times[7:])


def test_the_new_worlds_lead_on_only_within_themselves():
    by_key = {stage.key: stage for stage in campaign()}
    assert (by_key["round-the-cake"].number, by_key["round-the-cake"].next.key) == (1, "top-shelf")
    assert by_key["pantry-cat"].next.world == "cellar"
    assert [by_key[key].next for key in ("grand-hedge", "grand-banquet", "great-mire")] == [None] * 3
