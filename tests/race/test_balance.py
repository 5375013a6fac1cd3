from statistics import fmean

import pytest

from autoplay import balance, bots
from mousegame.race.race import Race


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
