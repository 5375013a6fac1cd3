from itertools import groupby, pairwise
from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame.folders import BUNDLED_LEVELS
from mousegame.library.journey import (
    CHAPTERS,
    END,
    Journey,
    changes_order,
    journey_stages,
    level_at,
    old_journey_stages,
    stop_kind,
    stops_of,
)
from mousegame.library.playable import level_of
from mousegame.maze import DEFAULT_ORDER, Thing
from mousegame.maze.rivals import CHARGER, DFS, LEFTY, NOSE

LEVELS = [level_at(stop).level for stop in range(END)]
KINDS = [stop_kind(level) for level in LEVELS]


def journey(marks):
    """A digit is the stars at a stop, and "s" is a skip. The stops after the marks are not played."""
    stars = (int(mark) if mark.isdigit() else 0 for mark in marks.ljust(END, "."))
    return Journey(tuple(stars), frozenset(stop for stop, mark in enumerate(marks) if mark == "s"))


def test_the_list_is_one_path_a_line_and_names_48_to_60_different_levels():
    lines = (BUNDLED_LEVELS / "journey.list").read_text(encoding="utf-8").splitlines()
    assert [BUNDLED_LEVELS / line for line in lines] == [stage.path for stage in journey_stages()]
    assert 48 <= len(set(lines)) == len(lines) == END <= 60


def test_the_old_journey_keeps_its_stops():
    stages = old_journey_stages()
    assert (len(stages), stages[1].key, stages[-1].key) == (42, "first-puddle", "under-the-rafters")


def test_an_ambush_is_in_the_first_four_stops():
    assert "ambush" in KINDS[:4]


def test_no_three_in_a_row_are_alike():
    assert max(len(list(run)) for _, run in groupby(kind.replace("mud", "race") for kind in KINDS)) < 3


def test_plain_and_mud_races_are_a_fifth_at_most():
    assert KINDS.count("race") + KINDS.count("mud") <= END / 5


def test_something_new_comes_at_least_every_nine_stops_until_the_last_five():
    """That is a kind, a rival, the crumb, or two rivals who have not yet run together. Mud is not counted."""
    met, news = set(), []
    for stop, level in enumerate(LEVELS):
        here = {KINDS[stop].replace("mud", "race"), frozenset(level.rivals), *level.supply}
        news += [stop] if here - met else []
        met |= here
    assert all(later - stop <= 9 for stop, later in pairwise([*news, END - 5]))


def test_each_newcomer_has_its_share_of_stops():
    assert all(sum(rival in level.rivals for level in LEVELS) >= 6 for rival in (CHARGER, LEFTY, NOSE))
    assert sum(Thing.CRUMB in level.supply for level in LEVELS) >= 8
    assert sum(len(level.rivals) == 2 for level in LEVELS) >= 4


def test_each_later_chapter_ends_with_a_pair():
    assert [len(LEVELS[stops_of(chapter)[-1]].rivals) for chapter in range(3, len(CHAPTERS))] == [2] * 4


def special_rules(level):
    rules = {
        "mud": level.has_mud,
        "feast": level.is_feast,
        "things to set": level.crates or level.crumbs,
        "things to carry": level.carry,
        "crumbs": Thing.CRUMB in level.supply,
        "both things": len(level.supply) == 2,
        "a pair": len(level.rivals) == 2,
        "any of several cheeses": len(level.cheeses) > 1 and not level.is_feast,
        "another order": level.order != DEFAULT_ORDER,
    }
    return {name for name, applies in rules.items() if applies} | set(level.rivals) - {DFS}


def test_a_new_thing_is_met_alone():
    """It may come in a puzzle or an ambush, and with rivals that are known, but with nothing else."""
    met = set()
    for level in LEVELS:
        rules = special_rules(level)
        if new := rules - met:
            needed = {"things to set", "things to carry", *level.rivals}
            needed |= {"crumbs"} if new == {"both things"} else set()
            assert len(new) == 1 and rules - new <= needed, level.name
            assert max(level.supply.values(), default=1) == 1, level.name
        met |= rules
    assert not special_rules(LEVELS[0])


@pytest.mark.parametrize("kind", ["puzzle", "ambush"])
def test_later_chapters_have_more_things_to_place(kind):
    parts = [
        [stop for chapter in part for stop in stops_of(chapter)] for part in ((0,), (1, 2, 3, 4), (5, 6))
    ]
    means = [
        fmean(sum(LEVELS[stop].supply.values()) for stop in part if KINDS[stop] == kind) for part in parts
    ]
    assert all(earlier < later for earlier, later in pairwise(means))


def test_every_change_of_order_is_known_and_few_stops_have_one():
    changes = {stop for stop in range(1, END) if LEVELS[stop].order != LEVELS[stop - 1].order}
    assert changes and changes <= set(filter(changes_order, range(END)))
    assert sum(level.order != DEFAULT_ORDER for level in LEVELS) <= END / 10


def test_a_stop_wears_its_chapters_look_and_keeps_its_records():
    assert len({chapter.world for chapter in CHAPTERS}) == len(CHAPTERS)
    for number, chapter in enumerate(CHAPTERS):
        for stop in stops_of(number):
            assert level_at(stop).world == chapter.world
            assert level_at(stop).course is level_of(journey_stages()[stop]).course


def test_the_mouse_stands_at_the_first_stop_that_is_neither_won_nor_skipped():
    assert [journey(marks).position for marks in ("", "3", "1s2", "1.33", "s" * END)] == [0, 1, 3, 1, END]


def test_the_next_stop_passes_over_those_won_before():
    assert journey("313.").next_after(0) == 3
    assert journey("3..33.").next_after(3) == 5  # a player who jumped ahead is not sent back
    assert journey("3." + "3" * (END - 2)).next_after(END - 1) == 1


@pytest.mark.parametrize(
    ("marks", "finished"), [("1111111", True), ("1s1s1s1", True), ("1s1s1ss", False), ("333333.", False)]
)
def test_a_chapter_is_finished_when_all_is_passed_and_half_is_won(marks, finished):
    assert journey(marks).has_finished(0) == finished


def test_a_perfect_chapter_and_the_trophy_need_every_star():
    assert [journey("3" * 13 + "2").is_perfect(chapter) for chapter in range(3)] == [True, False, False]
    assert journey("3" * END).has_every_star and not journey("2".rjust(END, "3")).has_every_star


def test_the_ending_needs_two_thirds_won():
    assert journey(("1" * 32).rjust(END, "s")).is_complete
    assert not journey(("3" * 31).rjust(END, "s")).is_complete


@given(st.integers(0, END - 1))
def test_there_is_no_ending_while_any_stop_is_left(stop):
    assert not journey("3" * stop + "." + "3" * (END - stop - 1)).is_complete
