import pygame
import pytest
from pygame import Event

from mousegame import generate
from mousegame.formats import write
from mousegame.race.lineup import Lineup
from mousegame.ui.board.cast import COLOURS
from tests.ui.racing import count_colour, hold, race_of, run_to_result
from tests.ui.samples import FORK, scene_name

BOTH_WAYS = "C..M....C\n"
DUEL = Lineup(players=2, with_rival=False)


def d_pad(gamepad, way):
    button = getattr(pygame, f"CONTROLLER_BUTTON_DPAD_{way}")
    return Event(pygame.CONTROLLERBUTTONDOWN, instance_id=gamepad, button=button)


def test_wasd_races_the_arrows_from_the_card_for_a_running_score_and_no_records(game, home):
    driver = game("card", BOTH_WAYS)
    driver.press("t", "r")
    driver.wait(1)
    hold(driver, "d", "left")
    driver.wait(1)
    assert (race_of(driver).started, driver.stale_area()) == (False, None)
    run_to_result(driver)
    assert {"Player 2 wins!", "Player 1 took 0.71\xa0s."} <= set(driver.text.splitlines())
    for _ in range(2):
        driver.press("r")
        run_to_result(driver, "a")
    lines = driver.text.splitlines()
    assert lines[lines.index("Races won") - 3 :][:3] == ["2", "1", "0"]
    assert not (home / "progress.json").exists()


def test_two_gamepads_take_a_seat_each_and_one_takes_the_seat_without_keys(game):
    driver = game("play", BOTH_WAYS, lineup=DUEL)
    driver.send(d_pad(7, "RIGHT"), d_pad(3, "LEFT"))
    run_to_result(driver)
    assert [player.tile for player in driver.scene.race.players] == [(0, 8), (0, 0)]
    driver = game("play", BOTH_WAYS, lineup=DUEL)
    hold(driver, "a")
    driver.send(d_pad(0, "RIGHT"))
    run_to_result(driver)
    assert [player.tile for player in driver.scene.race.players] == [(0, 0), (0, 8)]


@pytest.mark.parametrize(("goal", "keys"), [("first", ("a", "left")), ("most", ("a", "right"))])
def test_a_dead_heat_and_an_even_feast_are_draws(game, goal, keys):
    driver = game("play", f"{BOTH_WAYS}goal: {goal}\n", lineup=DUEL)
    run_to_result(driver, *keys)
    assert ("A draw" in driver.text, "Rival" in driver.text) == (True, False)


def test_mice_on_one_tile_can_both_be_seen(game):
    driver = game("play", FORK, lineup=Lineup(players=2))
    board = driver.scene.track.camera.view
    assert min(count_colour(driver, COLOURS["player"], board), count_colour(driver, "#7b35c9", board)) > 25


def test_a_maze_too_large_for_two_says_so_until_the_window_grows(game):
    driver = game("play", write(generate(31, 101, seed=1)), lineup=DUEL)
    driver.press("d")
    driver.wait(3)
    assert ("too large for the window" in driver.text, race_of(driver).started) == (True, False)
    driver.resize(1400, 600)
    assert driver.scene.track.camera.shows_all
    assert "too large" not in driver.text


@pytest.mark.parametrize("language", ["en", "zh"])
def test_the_screens_for_two_fit(game, language):
    driver = game("card", "goal: most\nname: A level with a rather long name\nM" + "C" * 12)
    driver.app.change(language=language, difficulty="easy")
    for key in "tr":
        driver.press(key)
        assert driver.app.ui.clipped == []
    run_to_result(driver, "d")
    assert (scene_name(driver), driver.app.ui.clipped) == ("ResultScene", [])
