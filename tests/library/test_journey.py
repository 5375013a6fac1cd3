from itertools import groupby, pairwise
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame.folders import BUNDLED_LEVELS
from mousegame.library.journey import (
    CHAPTER_WORLDS,
    END,
    WINS_FOR_ENDING,
    Journey,
    journey_stages,
    level_at,
    stop_kind,
    stops_of,
)
from mousegame.maze import DEFAULT_ORDER

LEVELS = [level_at(stop).level for stop in range(END)]
KINDS = [stop_kind(level) for level in LEVELS]


def journey(marks):
    """A digit is the stars at a stop, and "s" is a skip. The stops after the marks are not played."""
    stars = (int(mark) if mark.isdigit() else 0 for mark in marks.ljust(END, "."))
    return Journey(tuple(stars), frozenset(stop for stop, mark in enumerate(marks) if mark == "s"))


def test_the_list_is_one_path_a_line_and_names_36_to_48_different_levels():
    lines = (BUNDLED_LEVELS / "journey.list").read_text(encoding="utf-8").splitlines()
    assert [BUNDLED_LEVELS / line for line in lines] == [stage.path for stage in journey_stages()]
    assert 36 <= len(set(lines)) == len(lines) == END <= 48


def test_an_ambush_is_in_the_first_four_stops_and_every_kind_in_the_first_ten():
    assert "ambush" in KINDS[:4]
    assert set(KINDS[:10]) == {"race", "mud", "feast", "puzzle", "ambush"}


def special_rules(level):
    rules = {
        "mud": level.has_mud,
        "feast": level.is_feast,
        "crates to set": level.crates,
        "crates to carry": level.carry,
        "any of several cheeses": len(level.cheeses) > 1 and not level.is_feast,
        "another order": level.order != DEFAULT_ORDER,
    }
    return {name for name, applies in rules.items() if applies}


def test_each_rule_is_met_alone_before_it_is_mixed():
    met = set()
    for level in LEVELS:
        rules = special_rules(level)
        assert rules <= met or len(rules) == 1, level.name
        if not rules <= met:
            assert max(level.crates, level.carry) <= 1, level.name
        met |= rules
    assert len(met) == 6 and not special_rules(LEVELS[0])


@pytest.mark.parametrize(
    ("kind", "effort"),
    [
        ("race", lambda course: course.best_seconds),
        ("mud", lambda course: course.best_seconds),
        ("feast", lambda course: course.needed),
        ("puzzle", lambda course: course.level.crates),
        ("ambush", lambda course: course.level.carry * course.best_seconds),
    ],
)
def test_each_kind_asks_more_in_the_early_middle_and_late_chapters(kind, effort):
    parts = [[stop for chapter in part for stop in stops_of(chapter)] for part in ((0, 1), (2, 3, 4), (5, 6))]
    means = [fmean(effort(level_at(stop).course) for stop in part if KINDS[stop] == kind) for part in parts]
    assert all(earlier < later for earlier, later in pairwise(means))


def test_each_chapter_has_a_level_of_its_own_world():
    for chapter, world in enumerate(CHAPTER_WORLDS):
        assert world in [journey_stages()[stop].world for stop in stops_of(chapter)]


def test_no_three_in_a_row_are_alike():
    assert max(len(list(run)) for _, run in groupby(KINDS)) < 3


def test_no_more_than_a_quarter_are_plain_races():
    assert 0 < KINDS.count("race") <= END / 4


def test_the_mouse_stands_at_the_first_stop_that_is_neither_won_nor_skipped():
    assert [journey(marks).position for marks in ("", "3", "1s2", "1.33", "s" * END)] == [0, 1, 3, 1, END]


def test_the_next_stop_passes_over_those_won_before():
    assert journey("313.").next_after(0) == 3
    assert journey("3..33.").next_after(3) == 5  # a player who jumped ahead is not sent back
    assert journey("3." + "3" * (END - 2)).next_after(END - 1) == 1


@pytest.mark.parametrize(
    ("marks", "finished"), [("111111", True), ("1s1s1s", True), ("1s1sss", False), ("33333.", False)]
)
def test_a_chapter_is_finished_when_all_is_passed_and_half_is_won(marks, finished):
    assert journey(marks).has_finished(0) == finished


def test_the_ending_needs_two_thirds_won():
    assert journey(("1" * WINS_FOR_ENDING).rjust(END, "s")).is_complete
    assert not journey(("3" * (WINS_FOR_ENDING - 1)).rjust(END, "s")).is_complete


@given(st.integers(0, END - 1))
def test_there_is_no_ending_while_any_stop_is_left(stop):
    assert not journey("3" * stop + "." + "3" * (END - stop - 1)).is_complete
