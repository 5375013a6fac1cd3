"""Playing a pack in the window."""

import zipfile

import pytest

from mousegame.ui.scenes.menus.pack import PackScene


def corridor(length, name=""):
    return f"M{'.' * length}C\n.{'#' * length}.\n" + f"name: {name}\n" * bool(name)


@pytest.fixture
def pack(home):
    with zipfile.ZipFile(home / "Week 3.zip", "w") as archive:
        archive.writestr("1.txt", corridor(2, "Warm-up"))
        archive.writestr("2.txt", "M.C\n.#\n..#\n")
        for number in range(3, 13):
            archive.writestr(f"{number}.txt", corridor(number))
    return home / "Week 3.zip"


def win(driver):
    driver.press("r")
    driver.wait(4)
    driver.run_shortest_route()
    driver.wait(3)


def test_a_dropped_zip_shows_its_levels_in_order_a_page_at_a_time(game, pack):
    driver = game()
    driver.drop(pack)
    lines = driver.text.splitlines()
    titles = [line for line in lines if line.endswith(".txt") or line == "Warm-up"]
    assert titles == ["Warm-up", *(f"{number}.txt" for number in range(2, 11))]
    assert {"Week 3", "0 / 33"} <= set(lines) and "wide" in driver.text
    driver.press("page down")
    assert "12.txt" in driver.text and "Reading" not in driver.text


def test_the_next_level_steps_over_a_bad_one_and_stars_add_up(game, pack):
    driver = game()
    driver.drop(pack)
    driver.press("enter")
    win(driver)
    driver.press("n")
    assert driver.scene.playable.title == "3.txt"
    driver.app.unwind(2)
    driver.settle()
    assert isinstance(driver.scene, PackScene) and "3 / 33" in driver.text
    driver.press("enter")
    assert driver.scene.playable.title == "3.txt"


@pytest.mark.parametrize("language", ["en", "zh"])
def test_nothing_is_clipped(game, pack, home, language):
    (home / "settings.json").write_text(f'{{"version": 1, "language": "{language}"}}')
    driver = game()
    driver.drop(pack)
    assert driver.app.ui.clipped == []
