import pytest

from autoplay.driver import Driver
from autoplay.monkey import ODD_LEVELS, Monkey


@pytest.mark.parametrize("seed", range(2))
def test_the_game_survives_a_monkey(home, seed):
    monkey, level = Monkey(seed, home), home / "room.txt"
    for screen in ("menu", "play", "watch", "edit"):  # by chance alone, it often never finds the editor
        monkey.driver.close()
        level.write_text(
            "M...#.\n.##...\n...#.C\n", encoding="utf-8"
        )  # afresh, since it may have been edited
        monkey.driver = Driver(screen, None if screen == "menu" else level)
        monkey.run(500)
    monkey.driver.close()
    assert {"MenuScene", "RaceScene", "WatchScene", "EditorScene"} < monkey.scenes_seen


def test_the_monkey_gets_to_the_end_of_the_journey(home):
    monkey = Monkey(1, home)
    wanted = {"NewsDialog", "EntranceScene", "MeetingScene", "ChapterEndDialog", "EndingScene"}
    while monkey.sent < 20_000 and not wanted < monkey.scenes_seen:
        monkey.run(100)
    monkey.driver.close()
    assert wanted < monkey.scenes_seen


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
        assert driver.scene is not card or card.playable.course.unplayable
        assert "That did not work" not in driver.text
        while driver.scene is not card:
            driver.app.pop()
