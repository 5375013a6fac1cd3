import pytest

from mousegame.kinds import course_of
from mousegame.race.race import Race
from tests.race.helpers import RIGHT, drawn, wait, walk


@pytest.mark.parametrize(("difficulty", "stars"), [("easy", 1), ("normal", 2), ("hard", 3)])
@pytest.mark.parametrize("ticks_late", [0, 1])
def test_a_tie_earns_that_rivals_star_and_one_tick_more_does_not(difficulty, stars, ticks_late):
    course = course_of(drawn("M..C .### .### .###", carry=1))
    race = Race(course, "easy")
    walk(race, RIGHT, RIGHT)
    wait(race, course.schedule(difficulty).ticks - 20 + ticks_late - race.ticks)
    walk(race, RIGHT)
    assert race.result().stars == stars - ticks_late
