import pytest

from autoplay.monkey import ODD_LEVELS, Monkey


@pytest.mark.parametrize("seed", range(2))
def test_the_game_survives_a_monkey(home, seed):
    monkey = Monkey(seed, home)
    monkey.run(2000)
    monkey.driver.close()
    assert {"RaceScene", "WatchScene", "EditorScene"} <= monkey.scenes_seen


@pytest.mark.parametrize("name", ODD_LEVELS)
def test_an_odd_level_works_in_every_scene(game, name):
    driver = game("card", ODD_LEVELS[name])
    card = driver.scene
    for keys in (
        "v end + 0",
        "c end",
        "p down right f",
        "l right",
        "e down space r right",
        "x 1",
        "r down right",
    ):
        driver.press(*keys.split())
        driver.wait(0.3)
        assert driver.scene is not card or card.playable.course.no_race
        assert "That did not work" not in driver.text
        while driver.scene is not card:
            driver.app.pop()
