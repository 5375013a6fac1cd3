from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mousegame.kinds import course_of
from mousegame.maze import Direction, directions
from mousegame.race.pacing import DIFFICULTIES, TICKS_PER_TILE
from mousegame.race.race import Race
from tests.race import helpers
from tests.race.helpers import DOWN, LEFT, RIGHT, UP, drawn, hold, kinds, race_on, seeded, tap, wait, walk

BOG = "M~~~C ....."
# The rival goes down first, and so comes to the cheese on the right last.
BANQUET = "M.C.C .#### .#### .#### .#### .#### C####"


def feast_on(picture, difficulty="hard", **options):
    return Race(course_of(drawn(picture, goal="most")), difficulty, **options)


@st.composite
def muddy_levels(draw, goal="first"):
    level, dice = draw(helpers.levels()), np.random.default_rng(draw(st.integers(0, 999)))
    floor = np.argwhere(~level.walls)
    cheeses = floor[dice.integers(len(floor), size=6)] if goal == "most" else level.cheeses
    return replace(level, mud=dice.random(level.walls.shape) < 0.3, goal=goal, cheeses=cheeses)


def raceable(levels):
    return levels.map(course_of).filter(lambda course: not course.unplayable)


def start_but_stay_home(race):
    away = race.player.heading
    return tap(race, away, 1) + tap(race, away.opposite, 1)


def test_entering_mud_takes_three_times_as_long_and_leaving_it_does_not():
    race = race_on("M~.C")
    hold(race, RIGHT)
    heard = [(event.kind, race.ticks) for _ in range(200) for event in race.tick() if event.who == "player"]
    assert heard == [("wade", 1), ("start", 1), ("step", 80), ("step", 100), ("win", 100)]


def test_a_turn_tapped_on_the_way_into_mud_is_not_lost():
    race = race_on("M~C #.#")
    tap(race, RIGHT, 5)
    tap(race, DOWN, 5)
    wait(race, 100)
    assert race.player.tile == (1, 1)


def test_the_perfect_time_the_hint_and_the_first_wrong_step_go_by_least_cost():
    race = race_on(BOG)
    assert (race.course.shortest, race.course.quickest, race.course.best_seconds) == (4, 6, 6 / 7)
    race.take_hint(race.find_hint())
    assert race.hint_tiles == [(1, 0), (1, 1), (1, 2), (1, 3), (1, 4), (0, 4)]
    tap(race, RIGHT, 200)
    assert race.result().first_wrong == (0, 0)
    dry = race_on(BOG)
    walk(dry, DOWN, RIGHT, RIGHT, RIGHT, RIGHT, UP)
    assert (dry.result().first_wrong, dry.seconds) == (None, dry.course.best_seconds)


@seeded
@given(raceable(muddy_levels()))
def test_the_best_route_costs_the_least_and_takes_the_perfect_time(course):
    level, least = course.level, {course.level.mouse: 0}
    for _ in range(level.walls.size):
        before = dict(least)
        for tile, cost in before.items():
            for near in level.neighbours(tile):
                least[near] = min(least.get(near, 10**9), cost + level.cost(near))
        if least == before:
            break
    assert course.quickest == min(least[tile] for tile in level.cheeses if tile in least)
    race = Race(course, "hard")
    for tile, near in pairwise(map(tuple, course.best_route.tolist())):
        tap(race, Direction.between(tile, near), TICKS_PER_TILE * level.cost(near))
    assert (race.winner, race.seconds, race.result().stars) == ("player", course.best_seconds, 3)


@seeded
@given(raceable(muddy_levels()), st.sampled_from(DIFFICULTIES))
def test_the_rival_wades_too_and_is_still_on_time(course, difficulty):
    race = Race(course, difficulty)
    start_but_stay_home(race)
    while not race.winner:
        race.tick()
    assert race.seconds == course.rival_seconds(difficulty)


@seeded
@given(raceable(muddy_levels()), helpers.key_mashing)
def test_a_ghost_wades_as_the_player_did(course, script):
    first = Race(course, "normal")
    for _ in helpers.mash(first, script):
        first.tick()
    again = Race(course, "normal", ghost=first.run())
    for _ in helpers.mash(again, script):
        again.tick()
        assert again.ghost.position(1) == again.player.position(1)


def recursive_arrivals(level):
    """The cost walked when a plain recursive search first comes to each tile."""
    arrivals, clock = {}, 0

    def visit(tile):
        nonlocal clock
        arrivals[tile] = clock
        for near in (way.beside(tile) for way in directions(level.order)):
            if level.is_open(near) and near not in arrivals:
                clock += level.cost(near)
                visit(near)
                clock += level.cost(tile)

    visit(level.mouse)
    return arrivals


@seeded
@given(raceable(muddy_levels("most")), st.sampled_from(DIFFICULTIES))
def test_the_rival_of_a_feast_searches_on_past_each_cheese_without_a_pause(course, difficulty):
    level = course.level
    twice_as_fast = [
        (tile, cost * 10) for tile, cost in recursive_arrivals(level).items() if tile in level.cheeses
    ]
    assert list(course.rival_arrivals("hard").items()) == twice_as_fast
    race = Race(course, difficulty)
    start_but_stay_home(race)
    while not race.finished:
        race.tick()
    due = [bite for bite in course.rival_arrivals(difficulty).items() if bite[0] != level.mouse]
    assert race.rival.bites == due[: course.needed]


def test_a_feast_ends_with_the_cheese_that_makes_more_than_half():
    race = feast_on(BANQUET)
    hold(race, RIGHT)
    events = [(event.kind, event.who) for event in wait(race, 500) if event.kind in ("eat", "win")]
    assert events == [("eat", "player"), ("eat", "rival"), ("eat", "player"), ("win", "player")]
    assert race.rule.owners == {(0, 2): ["player"], (6, 0): ["rival"], (0, 4): ["player"]}
    assert (race.ticks, race.result().stars) == (80, 3)


@pytest.mark.parametrize(("late", "winner"), [(0, "player"), (1, None)])
def test_a_tie_at_a_cheese_goes_to_the_player_and_an_even_split_is_a_draw(late, winner):
    race = feast_on("MC.C .### .###")  # the rival is at the far cheese on tick 70
    walk(race, RIGHT)
    wait(race, 10 + late)
    events = tap(race, RIGHT, 100)
    assert (race.finished, race.winner, "draw" in kinds(events)) == (True, winner, not winner)
    assert race.result().stars == (3 if winner else 0)


def test_a_cheese_under_the_start_is_the_players_and_a_sealed_one_counts_for_nobody():
    level = drawn("C.M.C#C#C", goal="most")
    race = Race(course_of(replace(level, mouse=(0, 0), cheeses=[*level.cheeses, (0, 1)])), "easy")
    assert (race.player.bites, race.course.needed) == ([((0, 0), 0)], 2)
    assert "starts on the cheese" in course_of(replace(level, mouse=(0, 6))).unplayable


def test_auto_run_stops_on_a_cheese():
    race = feast_on(BANQUET, "easy", auto_run=True)
    tap(race, RIGHT, 1)
    wait(race, 100)
    assert race.player.tile == (0, 2)


def test_mud_and_a_goal_make_another_level_for_the_records():
    levels = [drawn("M.C"), drawn("M~C"), drawn("M.C", goal="most"), drawn("M~C", goal="most")]
    assert len({course_of(level).key for level in levels}) == 4


@pytest.mark.parametrize(("late", "winner"), [(-1, "second"), (0, None), (1, "player")])
def test_two_players_race_each_other(late, winner):
    race = race_on("C..M..C", players=2)
    first, second = (player.driver.keys for player in race.players)
    for tick in range(200):
        if tick == 5:
            first.press(LEFT, "a")
        if tick == 5 + late:
            second.press(RIGHT, "right")
        race.tick()
    assert (race.rule.decided, race.winner, race.finished) == (True, winner, True)


@pytest.mark.parametrize("ticks", [1, 10, 19])
def test_a_turn_back_waits_for_the_bite_but_not_where_the_cheese_is_gone(ticks):
    race = feast_on("MC.C.C .##### .##### .##### .##### .#####", "easy")
    for _ in range(2):
        tap(race, RIGHT, ticks)
        tap(race, LEFT, 1)
        wait(race, 40)
    assert (race.player.path, race.player.bites) == ([(0, 0), (0, 1), (0, 0)], [((0, 1), TICKS_PER_TILE)])
