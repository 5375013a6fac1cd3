from pathlib import Path

import pytest

from mousegame.folders import bundled_levels
from mousegame.library.campaign import campaign
from mousegame.library.playable import level_of
from tests.ui.samples import scene_name


def open_all_levels(game):
    driver = game()
    driver.click("Play")
    driver.click("l")
    return driver


def test_every_level_has_a_card_under_all_levels(game):
    driver, listed = open_all_levels(game), []
    for key in "1234567brcnp":
        driver.click(key)
        listed += [control.name for control in driver.scene.controls.listed if isinstance(control.name, Path)]
    assert sorted(listed) == sorted(stage.path for stage in campaign())


def test_the_hardest_race_can_be_played_from_a_blank_save(game):
    driver = open_all_levels(game)
    driver.press("3")
    driver.click(bundled_levels()["grand-hedge"])
    driver.press("r")
    assert scene_name(driver) == "RaceScene"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_world_fits_the_smallest_window(game, language):
    driver = open_all_levels(game)
    driver.app.change(language=language)
    for key in "1234567brcnp":
        driver.press(key)
        assert driver.app.ui.clipped == [], key


def test_a_win_adds_to_the_totals_and_the_focus_moves_on(game):
    driver = open_all_levels(game)
    driver.press("5", "enter", "r")
    driver.run_shortest_route()
    driver.wait(3)
    driver.press("escape", "escape")
    timed = sum(level_of(stage).course.timed for stage in campaign())
    assert f"3 / {3 * len(campaign())}" in driver.text and "3 / 30" in driver.text
    assert f"s on 1 of {timed} levels" in driver.text and "s on 1 of 10 levels" in driver.text
    assert driver.scene.controls.focus.stem == "three-lanes"


def test_a_new_run_has_three_lives_and_practice_begins_past_the_record(game):
    driver = game()
    driver.click("Endless")
    assert "No record yet" in driver.text and "Practise" not in driver.text
    driver.press("n")
    round = driver.scene.playable.round
    assert (scene_name(driver), round.number, round.lives, round.letter) == ("RaceScene", 1, 3, "A")

    driver.app.saves.reach_round(4)
    driver = game()
    driver.click("Endless")
    assert "Your record: round 4" in driver.text
    driver.press("g")
    assert (driver.scene.playable.round.number, driver.scene.playable.round.counts) == (5, False)
