"""Playing a pack in the window."""

import zipfile

import pytest

from mousegame import load
from mousegame.puzzle.answers import puzzle_key
from mousegame.saves.puzzles import Try
from mousegame.ui.request import Request
from mousegame.ui.scenes.files.pack import PackScene
from mousegame.ui.scenes.race.scene import RaceScene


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


def test_an_unclear_level_is_corrected_once_and_then_plays_as_part_of_its_zip(game, home):
    with zipfile.ZipFile(home / "pack.zip", "w") as archive:
        archive.writestr("1.txt", "1 0 0\n1 1 0\n0 1 1\n")
        archive.writestr("2.txt", corridor(2))
    driver = game()
    driver.drop(home / "pack.zip")
    driver.click(driver.scene.pack.members[0])
    assert "Correct the reading" in driver.text
    driver.press("y")
    assert (driver.scene.playable.course.shortest, driver.scene.playable.has_next) == (4, True)
    driver.press("escape")
    assert "0 / 6" in driver.text


def test_a_bad_level_in_a_zip_shows_its_line(game, pack):
    driver = game()
    driver.drop(pack)
    driver.click(driver.scene.pack.members[1])
    assert {"2.txt does not load", ".#"} <= set(driver.text.splitlines())


def test_play_goes_straight_to_the_first_level_not_yet_won(game, home):
    (home / "pack").mkdir()
    for number in (2, 10):
        (home / "pack" / f"{number}.txt").write_text(corridor(number))
    driver = game()
    driver.drop(home / "pack")
    driver.press("enter")
    win(driver)
    driver.app.unwind(1)
    driver.scene.fulfil(Request("play", home / "pack"))
    driver.settle()
    assert (type(driver.scene), driver.scene.playable.title) == (RaceScene, "10.txt")


def test_a_puzzle_counts_its_own_stars(game, home):
    (home / "pack").mkdir()
    (home / "pack" / "1.txt").write_text("M..\n...\n..C\ncrates: 1\n")
    driver = game()
    driver.app.saves.puzzles.record(puzzle_key(load(home / "pack" / "1.txt")), Try(6, {}, False), 2)
    driver.drop(home / "pack")
    assert "2 / 3" in driver.text
