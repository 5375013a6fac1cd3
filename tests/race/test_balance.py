from statistics import fmean

import pytest

from autoplay import balance, bots
from mousegame.folders import FEAST_WORLD, MUD_WORLD
from mousegame.race.course import cost_of_fewest_steps
from mousegame.race.feast import best_plan
from mousegame.race.pacing import DIFFICULTIES, TICKS_PER_TILE
from mousegame.race.race import Race

IN_HAND = 210  # ticks, which are 1.5 s


@pytest.fixture(scope="module")
def courses():
    return balance.campaign()


def test_the_perfect_bot_wins_every_level_on_hard_in_the_best_time(courses):
    for name, course in courses.items():
        race = Race(course, "hard")
        result = bots.play(race, bots.perfect(race))
        assert (result.won, result.seconds) == (True, course.best_seconds), name


def test_the_ordinary_bot_wins_its_share_of_the_campaign(courses):
    table = balance.ordinary_table(courses, races=5)
    for difficulty, (least, most) in balance.BANDS.items():
        assert least <= fmean(row[difficulty] for row in table.values()) <= most, difficulty


def test_one_race_tells_who_would_win_at_every_difficulty(courses):
    course = next(iter(courses.values()))
    for difficulty, share in balance.ordinary_wins(course, range(10)).items():
        races = [Race(course, difficulty) for _ in range(10)]
        assert (
            fmean(bots.play(race, bots.ordinary(race, seed)).won for seed, race in enumerate(races)) == share
        )


def test_on_normal_running_to_the_nearest_cheese_loses_every_feast_and_a_plan_has_time_in_hand():
    for name, course in balance.campaign([FEAST_WORLD]).items():
        race = Race(course, "normal")
        assert not bots.play(race, bots.perfect(race, targets=[])).won, name
        assert len(best_plan(course, "normal", spare=IN_HAND).bites) >= course.needed, name


def test_on_normal_the_fewest_steps_just_lose_every_mud_race_and_the_quickest_way_has_time_in_hand():
    for name, course in balance.campaign([MUD_WORLD]).items():
        easy, normal, hard = (course.schedule(difficulty).ticks for difficulty in DIFFICULTIES)
        assert course.quickest * TICKS_PER_TILE + IN_HAND <= normal, name
        assert hard <= normal < min(cost_of_fewest_steps(course) * TICKS_PER_TILE, easy), name
