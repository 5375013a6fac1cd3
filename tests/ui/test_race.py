import json

import pygame
import pytest
from pygame import Event

from autoplay.driver import key_event
from mousegame import generate
from mousegame.formats import write
from mousegame.ui.kit import theme
from tests.ui.racing import count_colour, race_of, tile_area
from tests.ui.samples import CLASSIC, FORK, SEALED, scene_name


def pad(kind, **fields):
    return Event(kind, instance_id=0, **fields)


def test_nothing_moves_until_the_first_step(game):
    driver = game("play", CLASSIC)
    driver.wait(3)
    assert race_of(driver).rival.driver.moment == 0
    assert "Your first step starts the race" in driver.text


def test_the_shortest_route_wins_and_is_remembered(game):
    driver = game("play", CLASSIC, difficulty="easy")
    driver.run_shortest_route()
    driver.wait(3.2)
    assert "You win!" in driver.text
    assert "A new best time!" in driver.text
    driver.press("t")
    assert "Not one wrong step." in driver.text
    assert race_of(game("play", CLASSIC, difficulty="easy")).ghost
    assert race_of(game("play", CLASSIC, difficulty="hard")).ghost


def test_a_loser_is_shown_the_wrong_step_and_may_finish(game):
    driver = game("play", FORK)
    driver.press("s")
    driver.wait(8)
    assert "Tock wins" in driver.text
    driver.press("t")
    assert "row 1, column 1" in driver.text
    driver.press("f")
    driver.hold("w", 0.3)
    driver.hold("d", 1)
    driver.wait(2)
    assert "Lost by" in driver.text


def test_retry_and_watch_are_one_key_from_the_result(game):
    driver = game("play", FORK)
    driver.hold("right", 1)
    driver.wait(2)
    driver.press("v")
    assert scene_name(driver) == "WatchScene"
    driver.press("escape", "r")
    assert not race_of(driver).started


def test_a_tap_shows_in_the_next_frame_and_moves_one_tile(game):
    driver = game("play", FORK)
    driver.send(key_event(pygame.KEYDOWN, "d"), key_event(pygame.KEYUP, "d"))
    assert race_of(driver).player.position(1)[1] > 0
    driver.wait(0.5)
    assert race_of(driver).player.tile == (0, 1)


def test_steering_follows_where_a_key_is_and_not_its_letter(game):
    driver = game("play", FORK)
    race = race_of(driver)
    driver.send(Event(pygame.KEYDOWN, key=ord("в"), scancode=pygame.KSCAN_D, mod=0))
    driver.wait(1)
    assert race.winner == "player"


def test_losing_focus_pauses_and_lets_go_of_the_keys(game):
    driver = game("play", FORK)
    race = race_of(driver)
    driver.send(key_event(pygame.KEYDOWN, "d"))
    driver.send(Event(pygame.WINDOWFOCUSLOST))
    paused_at = race.seconds
    driver.wait(5)
    assert ("Paused" in driver.text, race.seconds) == (True, paused_at)
    driver.press("escape")
    driver.wait(1)
    assert race.player.tile == (0, 1)


def test_a_stalled_window_does_not_let_the_rival_leap(game):
    driver = game("play", CLASSIC)
    driver.press("s", "d")
    driver.app.frame([], 30)
    assert race_of(driver).seconds < 0.5


def test_a_hinted_run_sets_no_best_time(game):
    driver = game("play", FORK)
    driver.press("h", "h")
    assert race_of(driver).hint_tiles[0] == (0, 1)
    driver.hold("d", 1)
    driver.wait(3)
    assert "With a hint" in driver.text
    driver.press("t")
    assert "and sets no best time." in driver.text


def test_flags_last_for_one_run_only(game, home):
    driver = game("play", FORK, difficulty="hard", no_clock=True)
    driver.press("s")
    driver.wait(9)
    assert race_of(driver).winner is None
    driver.app.change(volume=3)
    assert json.loads((home / "settings.json").read_text()) == {"version": 1, "language": "en", "volume": 3}


def test_the_pointer_alone_can_win(game):
    driver = game("play", FORK)
    cheese = driver.scene.track.camera.to_screen((0, 5))
    driver.send(Event(pygame.MOUSEBUTTONDOWN, pos=cheese, button=pygame.BUTTON_LEFT))
    driver.wait(3)
    assert "You win!" in driver.text


def test_a_gamepad_alone_starts_a_race_steers_and_pauses(game):
    driver = game()
    for _ in ("title", "map"):
        driver.send(pad(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_A))
        driver.settle()
    way = race_of(driver).player.heading
    axis = pygame.CONTROLLER_AXIS_LEFTY if way.delta[0] else pygame.CONTROLLER_AXIS_LEFTX
    driver.send(pad(pygame.CONTROLLERAXISMOTION, axis=axis, value=30_000 * sum(way.delta)))
    driver.wait(0.3)
    assert race_of(driver).player.steps
    driver.send(pad(pygame.CONTROLLERBUTTONDOWN, button=pygame.CONTROLLER_BUTTON_START))
    assert "Paused" in driver.text


@pytest.mark.parametrize(
    ("level", "reason"), [(SEALED, "cannot be reached"), ("1 1\n1 1\n1 1\n0", "starts on the cheese")]
)
def test_a_level_with_no_race_says_why_and_offers_watch(game, level, reason):
    driver = game("play", level)
    assert reason in driver.text
    driver.press("enter")
    assert scene_name(driver) == "WatchScene"


def test_the_camera_follows_on_a_large_maze(game):
    camera = game("play", write(generate(201, 201, seed=1))).scene.track.camera
    assert not camera.shows_all
    assert camera.tile >= 20
    assert camera.view.collidepoint(camera.to_screen((0, 0)))


def test_the_label_at_the_start_does_not_cover_a_mouse_on_the_bottom_row(game):
    driver = game("play", "....C....\n" + ".........\n" * 22 + "....M....\n")
    camera = driver.scene.track.camera
    assert "You" in driver.text.splitlines()
    assert count_colour(driver, theme.WELL, tile_area(camera, (23, 4))) == 0
