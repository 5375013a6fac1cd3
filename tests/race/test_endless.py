from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autoplay import balance
from mousegame import LevelError
from mousegame.race.course import Course, fingerprint
from mousegame.race.endless import Round
from mousegame.race.report import report
from tests.race.helpers import seeded

rounds = st.builds(Round, st.integers(1, 50) | st.integers(1, 10**9 - 1), st.integers(0, 10**19 - 1))


@seeded
@given(rounds)
def test_every_round_passes_the_test_of_the_campaign(round):
    level = round.level()
    findings = report(level)
    assert level.rows <= 29 and level.cols <= 41
    assert findings.dead_ends >= 3
    assert 1.5 <= findings.moves / findings.shortest <= 3.5
    assert 50 <= findings.shortest <= 250
    assert findings.unreachable == 0


@pytest.mark.parametrize("seed", range(3))
def test_mazes_and_routes_grow_with_the_rounds(seed):
    levels = [Round(number, seed).level() for number in (1, 4, 8, 15, 30, 100, 1000)]
    assert levels[0].walls.size < levels[1].walls.size < levels[2].walls.size < levels[3].walls.size
    assert all(report(earlier).shortest < report(later).shortest for earlier, later in pairwise(levels))


@pytest.mark.parametrize("number", range(1, 9))
def test_no_early_round_bars_the_way_on_easy(number):
    courses = {str(seed): Course(Round(number, seed).level()) for seed in range(5)}
    assert sum(row["easy"] for row in balance.ordinary_table(courses, races=2).values()) >= 4


@seeded
@given(rounds)
def test_a_code_gives_a_friend_the_same_maze(round):
    assert Round.from_code(round.code).level() == round.level()


def test_shared_codes_keep_their_mazes():
    mazes = {
        "1-48213": "55863a2b3255f430afbe1531",
        "4-48213": "a5ee9a351a34205ccef5296f",
        "7-48213": "75b3228a4e2fef9f61192251",
        "50-48213": "fcab669fcb86f47b27d85f91",
    }
    assert {code: fingerprint(Round.from_code(code).level()) for code in mazes} == mazes


def test_a_run_keeps_its_seed_and_tours_the_worlds():
    run = [Round(1, 48213)]
    while len(run) < 10:
        run.append(run[-1].next())
    assert [round.code for round in run] == [f"{number}-{run[0].seed}" for number in range(1, 11)]
    assert [round.world for round in run[::3]] == ["pantry", "cellar", "garden", "pantry"]


def test_another_seed_gives_another_maze():
    assert len({Round(1, seed).level() for seed in range(10)}) == 10


@pytest.mark.parametrize(
    "typed",
    [
        " 7-48213\n",
        "7 48213",
        "7 - 48213",
        "7_48213",
        "07-48213",
        "7–48213",
        "７－４８２１３",
        "7ー48213",
        "\u200e7\u00a048213",
        "“7-48213”.",
        "#7-48213",
        "Endless 7-48213",
        "无尽7-48213。",
    ],
)
def test_a_code_is_read_as_a_friend_types_or_pastes_it(typed):
    assert Round.from_code(typed) == Round(7, 48213)


def test_a_seed_alone_means_its_first_round():
    assert Round.from_code("48213") == Round(1, 48213)


@pytest.mark.parametrize(
    "typed",
    ["", "cheese", "0-5", "-5", "7-", "7-4821O", "l7-48213", "l-48213", "48,213", "1-2-3", "9" * 5000],
)
def test_a_doubtful_code_is_refused_with_an_example(typed):
    with pytest.raises(LevelError, match="such as 7-48213"):
        Round.from_code(typed)
