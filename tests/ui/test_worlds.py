import numpy as np
import pytest

from mousegame.library.campaign import campaign
from mousegame.ui.board.atlas import Canvas
from mousegame.ui.board.tile_codes import encode
from tests.race.helpers import drawn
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


def test_mud_joins_the_mud_beside_it_and_has_a_shore_elsewhere():
    def is_muddy(picture, x, y):
        red, green, blue, _ = picture.get_at((x, y))
        return red > green > blue and red < 190

    level = drawn("M...C .~~.. .~... .....")
    picture = Canvas("marsh").show(encode(level, range(4), range(5)), 64)
    assert all(is_muddy(picture, *join) for join in [(127, 76), (128, 76), (76, 127), (76, 128)])
    assert not any(is_muddy(picture, *corner) for corner in [(65, 65), (190, 65), (190, 126), (65, 190)])
    assert np.array_equal(
        encode(level, range(1, 2), range(2, 3)), encode(level, range(4), range(5))[1:2, 2:3]
    )
