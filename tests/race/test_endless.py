from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from autoplay import balance
from mousegame import LevelError
from mousegame.kinds import course_of, report
from mousegame.maze import Thing
from mousegame.maze.rivals import CAST, DFS
from mousegame.race.course import fingerprint
from mousegame.race.endless import Round
from mousegame.race.endless_ambushes import recipe
from mousegame.race.race_course import mud_matters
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
    courses = {str(seed): course_of(Round(number, seed).level()) for seed in range(5)}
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


def test_shared_mixed_codes_keep_their_mazes():
    mazes = {
        "M1-48213": "fa90fabc13259e192a4b13d5",
        "M2-48213": "1d36e90f9a4140ac1a2a1aad",
        "M3-48213": "2319931a11dedd96ae835b5c",
        "M19-48213": "01ef1be83bf76a019094e8c9",
        "M20-48213": "951b565e5f7511bab7040e6a",
        "M21-48213": "4408bb347c08a71f5b674a21",
    }
    assert {code: fingerprint(Round.from_code(code).level()) for code in mazes} == mazes


@pytest.mark.parametrize("first", [1, 13, 1000])
def test_three_mixed_rounds_are_a_race_a_mud_race_and_a_feast_all_worth_playing(first):
    rounds = [Round(first + more, first, letter="M") for more in range(3)]
    levels = {round.world: round.level() for round in rounds}
    assert all(report(level).good_race for level in levels.values())
    assert len({level.mouse for level in levels.values()}) == 3
    assert levels.pop("banquet").is_feast
    assert mud_matters(course_of(levels.pop("marsh")))
    (plain,) = levels.values()
    assert not plain.has_mud and not plain.is_feast


def test_runs_begin_in_different_ways():
    assert {Round(1, seed, letter="M").kind for seed in range(12)} == {"race", "mud", "feast"}


def test_lives_last_for_the_whole_run_and_do_not_change_the_maze():
    first = Round.first()
    later = first.lost().next().lost()
    assert (first.letter, first.lives, later.lives, later.lost().lives) == ("A", 3, 1, 0)
    assert Round.from_code(later.code).level() == later.level()


def test_only_a_run_from_the_first_round_counts_for_the_record():
    assert Round.first().next().lost().next().counts
    assert not Round.from_code("M7-48213").next().counts


@pytest.mark.parametrize("typed", ["M7-48213", "m7 48213", "Endless M7-48213", "无尽Ｍ７－４８２１３"])
def test_a_letter_marks_a_mixed_code(typed):
    assert Round.from_code(typed) == Round(7, 48213, letter="M")


@pytest.mark.parametrize("typed", ["M 7-48213", "from 7-48213", "I'm 7-48213", "try a 7-48213"])
def test_a_word_before_a_plain_code_does_not_make_it_mixed(typed):
    assert Round.from_code(typed) == Round(7, 48213)


@pytest.mark.parametrize("typed", ["A7-48213", "a7 48213", "Endless A7-48213", "无尽Ａ７－４８２１３"])
def test_the_letter_a_marks_a_run_with_ambushes(typed):
    assert Round.from_code(typed).code == "A7-48213"


@seeded
@given(st.integers(0, 10**19 - 1), st.integers(1, 60))
def test_however_long_an_a_run_lasts_half_is_ambushes_and_plain_races_are_rare(seed, length):
    kinds = [Round(number, seed, "A").kind for number in range(1, length + 1)]
    assert 2 * kinds.count("ambush") >= length
    assert kinds.count("race") <= -(-length // 10)


@pytest.mark.parametrize("seed", range(20))
def test_an_a_run_begins_simply_brings_in_every_rival_and_asks_more_and_more(seed):
    first, *later = recipes = [recipe(number, seed) for number in range(1, 36, 2)]
    assert (first.rivals, first.carry, first.carried) == ((DFS,), 1, Thing.CRATE)
    assert {one.rivals for one in recipes[:4]} == {(rival,) for rival in CAST.values()}
    assert {one.carried for one in recipes[:2]} == set(Thing)
    asked = [sum(one.carry + len(one.rivals) for one in recipes[at : at + 6]) for at in (0, 6, 12)]
    assert asked[0] < asked[1] < asked[2]
    assert later[-1].cols > first.cols and later[-1].in_hand < first.in_hand


@pytest.mark.parametrize("number", [2, 4, 6, 8, 10, 1000])
def test_between_ambushes_the_next_rival_runs_a_race_worth_playing(number):
    round = Round(number, 48213, "A")
    level = round.level()
    assert level.rivals == round.rivals == round.next().rivals or len(round.next().rivals) == 2
    assert report(level).good_race and not level.carry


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
