from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autoplay import bots
from mousegame import solve
from mousegame.kinds import course_of
from mousegame.race.ghost import Run
from mousegame.race.pacing import DIFFICULTIES, SLACK, TICKS_PER_SECOND, schedule
from mousegame.race.race import Race
from tests.race import helpers
from tests.race.helpers import DOWN, LEFT, RIGHT, UP, courses, drawn, kinds, race_on, seeded, tap, wait, walk

DECOY = "M...C .#### .####"
ONE_TICK = 1 / TICKS_PER_SECOND


def state(race):
    mice = race.player, race.rival
    return race.seconds, [(mouse.position(0), mouse.position(1), mouse.heading) for mouse in mice]


def test_nothing_happens_before_the_first_step():
    race = race_on(DECOY)
    assert wait(race, 1000) == []
    assert (race.seconds, race.rival.driver.moment, race.rival.driver.winding) == (0, 0, True)
    assert kinds(tap(race, RIGHT, 1)) == ["start", "new_way"]
    assert race.rival.moving


@seeded
@given(courses, st.sampled_from(DIFFICULTIES))
def test_the_rival_walks_every_move_of_the_search_on_schedule(course, difficulty):
    race = Race(course, difficulty)
    away = race.player.heading
    events = tap(race, away, 1) + tap(race, away.opposite, 1)  # start the race, but stay at home
    walked, speeds = [course.level.mouse], set()
    while not race.winner:
        before = race.rival.driver.moment
        events += race.tick()
        speeds.add(round((race.rival.driver.moment - before) * TICKS_PER_SECOND, 6))
        if race.rival.tile != walked[-1]:
            walked.append(race.rival.tile)
    assert np.array_equal(walked, course.search.maze.tiles(course.search.trail))
    dead_ends = [event.tile for event in events if event.kind == "dead_end"]
    assert dead_ends == [walked[move] for move in course.search.dead_ends]
    assert 8 <= max(speeds) <= 20
    assert race.seconds == course.rival_seconds(difficulty)
    due = max(2 + SLACK[difficulty] * course.shortest / 7, course.search.moves / 20)
    assert race.seconds == pytest.approx(due, abs=ONE_TICK)


@pytest.mark.parametrize(("picture", "stop"), [(DECOY, (2, 0)), ("M...C", (0, 0))])
def test_spare_time_is_spent_winding_up_at_dead_ends_or_else_at_the_start(picture, stop):
    race = race_on(picture)
    tap(race, RIGHT)
    stops = set()
    while not race.winner:
        race.tick()
        if race.rival.driver.winding:
            stops.add(race.rival.position(1))
    assert stops == {stop}


def test_a_rival_with_too_far_to_go_is_late():
    plan = schedule(quickest=10, cost=8_000_000, dead_ends=1_000_000, difficulty="hard")
    assert (plan.ticks, plan.spare) == (8_000_000 // 20 * TICKS_PER_SECOND, 0)


@pytest.mark.parametrize(
    ("late", "ending"), [(-1, "player win"), (0, "player win"), (1, "rival win player finish")]
)
def test_a_tie_goes_to_the_player(late, ending):
    race = race_on("M.C")
    walk(race, RIGHT)
    wait(race, round(race.course.rival_seconds("easy") * TICKS_PER_SECOND) - 40 + late)
    events = walk(race, RIGHT) + wait(race, 100)
    assert " ".join(f"{event.who} {event.kind}" for event in events if event.kind != "step") == ending
    assert (race.result().won, race.result().margin) == (late <= 0, abs(late) * ONE_TICK)


def test_a_loss_says_how_far_short_and_where_it_went_wrong_and_may_be_finished():
    race = race_on("M...C #.### #.###")
    walk(race, RIGHT, DOWN, DOWN)
    assert (kinds(wait(race, 1000)).count("win"), race.winner) == (1, "rival")
    lost = race.result()
    assert (lost.finished, lost.margin, lost.tiles_short, lost.first_wrong) == (False, None, 5, (0, 1))
    walk(race, UP, UP, RIGHT, RIGHT, RIGHT)
    done = race.result()
    assert (done.won, done.finished, done.steps, len(done.path)) == (False, True, 8, 9)
    assert done.margin == pytest.approx(done.seconds - done.rival_seconds)


def test_any_cheese_ends_the_race():
    race = race_on("C.M...C")
    walk(race, LEFT, LEFT)
    assert (race.winner, race.result().first_wrong) == ("player", None)


def test_with_no_clock_time_passes_only_while_the_player_moves():
    race = race_on(DECOY, no_clock=True)
    for _ in range(4):
        walk(race, UP, RIGHT)
        wait(race, 1)
        stopped = state(race)
        assert (wait(race, 1000), state(race)) == ([], stopped)
    assert (race.winner, race.seconds) == ("player", race.course.best_seconds)


def test_hint_tiles_go_out_as_they_are_walked():
    race = race_on("M" + "." * 20 + "C")
    race.take_hint(race.find_hint())
    assert race.hint_tiles == [(0, col) for col in range(1, 9)]
    walk(race, RIGHT, RIGHT)
    assert (race.hint_tiles[0], race.result().hinted) == ((0, 3), True)


@seeded
@given(courses, helpers.key_mashing, st.booleans(), st.booleans())
def test_any_keys_give_a_lawful_walk(course, script, no_clock, auto_run):
    race = Race(course, "normal", no_clock=no_clock, auto_run=auto_run)
    for _ in helpers.mash(race, script):
        race.tick()
        assert np.abs(np.subtract(race.player.position(1), race.player.position(0))).sum() < 0.0501
    path = race.result().path
    assert all(course.level.is_open(tuple(tile)) for tile in path)
    assert np.abs(np.diff(path, axis=0)).sum(axis=1).tolist() == [1] * race.player.steps


@seeded
@given(courses, helpers.key_mashing, st.booleans())
def test_a_ghost_runs_as_the_player_did(course, script, no_clock):
    first = Race(course, "normal", no_clock=no_clock)
    for _ in helpers.mash(first, script):
        first.tick()
    again = Race(course, "normal", no_clock=no_clock, ghost=first.run())
    for _ in helpers.mash(again, script):
        again.tick()
        assert again.ghost.position(0.5) == again.player.position(0.5)


@pytest.mark.parametrize("text", ["", "rubbish", "0U0L0L9D0D0D0D0D", "9" * 5000 + "R", "-3R٣D"])
def test_a_damaged_ghost_stays_in_the_maze(text):
    race = race_on(DECOY, ghost=Run(text))
    assert bots.play(race, bots.perfect(race)).won
    assert race.course.level.is_open(race.ghost.tile)


@seeded
@given(helpers.levels())
def test_the_best_route_is_as_short_as_breadth_first_finds(level):
    course, search = course_of(level), solve(level, "bfs")
    assert (course.shortest, len(course.best_route)) == (search.length, len(search.route))
    assert not level.walls[tuple(course.best_route.T)].any()


def test_a_level_with_no_race_says_why():
    sealed, fed = course_of(drawn("M#C")), course_of(replace(drawn("M.C"), mouse=(0, 2)))
    assert "cannot be reached" in sealed.unplayable
    assert "starts on the cheese" in fed.unplayable
    assert sealed.rival_seconds("easy") is None
    with pytest.raises(ValueError, match="no race"):
        Race(fed, "easy")


def test_the_fingerprint_follows_what_decides_the_race():
    others = [drawn(picture) for picture in ("M.C ...", "M.C .#.", ".MC ...", "M.C ..C", "M. C. ..")]
    others.append(drawn("M.C ...", order="RDUL"))
    assert len({course_of(level).key for level in others}) == len(others)
    renamed = drawn("M.C ...", name="New", hint="Go", author="Me", origin=0)
    assert course_of(renamed).key == course_of(others[0]).key
