import pytest

from mousegame.library.campaign import campaign
from tests.ui.samples import scene_name


def win_first_puddle(driver):
    driver.click("Campaign")
    driver.press("5", "enter", "r")
    driver.run_shortest_route()
    driver.wait(2)
    driver.press("escape", "escape")


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_world_fits_the_smallest_window_and_only_the_races_are_locked(game, language):
    driver = game()
    driver.click("Campaign")
    locked = []
    for key in "123456":
        driver.click(key)
        locked.append(driver.text.count("Watch only"))
    assert locked == [9, 10, 10, 0, 0, 0]
    driver.app.change(language=language)
    for key in "123456":
        driver.press(key)
        assert driver.app.ui.clipped == [], key


def test_a_win_adds_to_the_totals_and_play_goes_on_in_that_world(game):
    driver = game()
    win_first_puddle(driver)
    assert f"3 / {3 * len(campaign())}" in driver.text
    assert "s on 1 of 50 levels" in driver.text and "s on 1 of 10 levels" in driver.text
    assert driver.scene.controls.focus.stem == "three-lanes"
    driver.press("escape")
    driver.click("Play")
    assert driver.scene.playable.stage.key == "three-lanes"


def test_a_new_run_has_three_lives_and_practice_begins_past_the_record(game):
    driver = game()
    driver.click("Endless")
    assert "No record yet" in driver.text and "Practise" not in driver.text
    driver.press("n")
    round = driver.scene.playable.round
    assert (scene_name(driver), round.number, round.lives, round.mixed) == ("RaceScene", 1, 3, True)

    driver.app.saves.reach_round(4)
    driver = game()
    driver.click("Endless")
    assert "Your record: round 4" in driver.text
    driver.press("g")
    assert (driver.scene.playable.round.number, driver.scene.playable.round.counts) == (5, False)
