import pytest

from tests.race.helpers import DOWN, LEFT, RIGHT, UP, hold, kinds, race_on, tap, wait

HALL = "...M.........C"
SIDE_DOOR = "M......C ###.#### ###.####"
HAIRPIN = "M..# ##.# ...# .### .... .##C"


@pytest.mark.parametrize("ticks", [0, 1, 10, 19])
def test_a_tap_moves_one_tile(ticks):
    race = race_on(HALL)
    tap(race, RIGHT, ticks)
    wait(race, 100)
    assert race.player.position(1) == (0, 4)


@pytest.mark.parametrize("gap", [0, 4, 10, 30])
def test_a_double_tap_moves_two_tiles(gap):
    race = race_on(HALL)
    tap(race, RIGHT, 8)
    wait(race, gap)
    tap(race, RIGHT, 8)
    wait(race, 100)
    assert race.player.tile == (0, 5)


def test_quick_taps_round_a_u_turn_are_played_in_order():
    race = race_on("M.. ..C")
    for direction in (RIGHT, DOWN, LEFT):
        tap(race, direction, 8)
    wait(race, 100)
    assert race.result().path.tolist() == [[0, 0], [0, 1], [1, 1], [1, 0]]


def test_a_held_key_runs_seven_tiles_a_second():
    race = race_on(HALL)
    tap(race, RIGHT, 140)
    assert (race.player.tile, race.seconds) == ((0, 10), 1)


def test_key_repeat_adds_no_steps():
    race = race_on(HALL)
    hold(race, RIGHT)
    wait(race, 5)
    tap(race, RIGHT, 5)
    wait(race, 100)
    assert race.player.steps == 1


@pytest.mark.parametrize(("early", "turns"), [(1, True), (30, True), (40, False)])
def test_an_early_turn_waits_for_its_opening_but_not_for_long(early, turns):
    race = race_on(SIDE_DOOR)
    hold(race, RIGHT)
    wait(race, 60 - early)
    tap(race, DOWN, 0)
    wait(race, early + 20)
    assert race.player.tile == ((1, 3) if turns else (0, 4))


@pytest.mark.parametrize("keys", [(RIGHT, DOWN), (DOWN, RIGHT)])
def test_two_held_keys_slide_down_a_staircase_at_full_speed(keys):
    race = race_on("M.## #..# ##.. ###C")
    for direction in keys:
        hold(race, direction)
    assert "bump" not in kinds(wait(race, 120))
    assert race.finished


def test_reversing_is_instant_and_is_no_step():
    race = race_on(HALL)
    tap(race, RIGHT, 10)
    tap(race, LEFT, 1)
    assert race.player.position(1) == pytest.approx((0, 3.45))
    wait(race, 100)
    assert (race.player.position(1), race.player.steps) == ((0, 3), 0)


def test_the_newer_of_two_opposite_keys_rules_until_it_is_let_go():
    race = race_on(HALL)
    hold(race, RIGHT)
    wait(race, 30)
    events = tap(race, LEFT, 300)
    assert (race.player.position(0), kinds(events).count("step")) == ((0, 0), 4)
    race.tick()
    assert (race.player.heading, race.player.moving) == (RIGHT, True)


def test_two_keys_for_one_direction_are_released_apart():
    race = race_on(HALL)
    race.keys.press(RIGHT, "d")
    race.keys.press(RIGHT, "arrow")
    race.keys.release("d")
    wait(race, 100)
    assert race.player.steps == 5


def test_a_push_at_a_wall_turns_and_bumps_once_and_does_not_start_the_race():
    race = race_on(HALL)
    hold(race, UP)
    assert race.tick() == [("bump", "player", (0, 3), UP, "", None)]
    assert (wait(race, 50), race.started) == ([], False)


def test_running_into_a_wall_bumps_once():
    assert kinds(tap(race_on(HALL), LEFT, 200)) == ["start", "step", "step", "step", "bump"]


def test_a_bump_is_not_kept_as_a_turn():
    race = race_on("M.C #.#")
    tap(race, DOWN, 2)
    tap(race, RIGHT, 2)
    wait(race, 100)
    assert race.player.tile == (0, 1)


def test_clearing_the_keys_stops_the_mouse_on_the_next_tile():
    race = race_on("M..C ....")
    hold(race, RIGHT)
    wait(race, 5)
    hold(race, DOWN)
    race.keys.clear()
    wait(race, 100)
    assert race.player.position(1) == (0, 1)


@pytest.mark.parametrize("ticks", [1, 400])
def test_auto_run_follows_bends_to_the_fork_whether_the_key_is_held_or_not(ticks):
    race = race_on(HAIRPIN, auto_run=True)
    tap(race, RIGHT, ticks)
    wait(race, 400)
    assert (race.player.position(1), race.player.steps) == ((4, 0), 8)


def test_auto_run_stops_in_a_dead_end():
    race = race_on(HALL, auto_run=True)
    tap(race, LEFT)
    wait(race, 300)
    assert (race.player.tile, race.player.steps) == ((0, 0), 3)
