from zipfile import ZipFile

import numpy as np
import pytest
from PIL import Image

from mousegame import load
from mousegame.puzzle.answers import puzzle_key
from mousegame.saves.puzzles import Try
from tests.ui.samples import CLASSIC, FORK, scene_name

DOUBTFUL = "1 0 1 1\n1 0 0 1\n1 1 1 1\n0 0 0 1\n"
BROKEN = "// mine\n3 3\n1 1\n3 3\n1\n9 9\n"


@pytest.fixture
def shelf(game, home):
    def open_shelf(**files):
        (home / "levels").mkdir(exist_ok=True)
        for name, text in files.items():
            (home / "levels" / f"{name}.txt").write_text(text, encoding="utf-8")
        driver = game()
        driver.click("My levels")
        return driver

    return open_shelf


def names(home):
    return sorted(path.name for path in (home / "levels").iterdir())


def test_renaming_names_the_level_and_its_file_and_keeps_the_rest(shelf, home):
    driver = shelf(a="// mine\n" + FORK)
    driver.press("f2")
    driver.type("岔路 2")
    assert names(home) == ["岔路-2.txt"]
    assert (home / "levels" / "岔路-2.txt").read_text(encoding="utf-8") == f"// mine\n{FORK}name: 岔路 2\n"
    assert "岔路 2" in driver.text


def test_renaming_never_replaces_another_file(shelf, home):
    driver = shelf(a=FORK, b=BROKEN)
    driver.press("f2")
    driver.type("b")
    assert "already a file called b.txt" in driver.text
    assert [(home / "levels" / name).read_text() for name in names(home)] == [FORK, BROKEN]


def test_deletions_are_undone_in_turn_even_after_a_restart(shelf, home):
    driver = shelf(a=FORK, b=BROKEN)
    driver.press("delete")
    driver.click((home / "levels" / "b.txt", "options"))
    driver.click("delete")
    assert names(home) == []
    driver = shelf(a="M.C")
    driver.press("ctrl+z")
    assert names(home) == ["a.txt", "b.txt"]
    driver.press("ctrl+z")
    assert [(home / "levels" / name).read_text() for name in names(home)] == [FORK, "M.C", BROKEN]
    assert "Undo delete" not in driver.text


def test_subfolders_and_zips_are_packs(shelf, home):
    (home / "levels" / "Week 1").mkdir(parents=True)
    (home / "levels" / "Week 1" / "1.txt").write_text(FORK)
    with ZipFile(home / "levels" / "Week 2.zip", "w") as archive:
        archive.writestr("1.txt", FORK)
        archive.writestr("2.txt", FORK)
    driver = shelf()
    assert {"Week 1", "Pack of 1", "Week 2", "Pack of 2"} <= set(driver.text.splitlines())
    driver.press("right", "f2")
    driver.type("Exam")
    assert names(home) == ["Exam.zip", "Week 1"]
    driver.press("enter")
    assert scene_name(driver) == "PackScene"


def test_a_puzzle_s_card_shows_the_stars_won_with_crates(shelf, home):
    driver = shelf(room="M....\n.#.#.\nC....\ncrates: 1")
    driver.press("enter", "escape")
    before = driver.pixels().copy()
    driver.press("enter")
    driver.app.saves.puzzles.record(puzzle_key(driver.scene.playable.level), Try(9, {}, False), stars=2)
    driver.press("escape")
    assert (driver.pixels() != before).any()


def test_a_broken_file_opens_at_its_line_and_becomes_the_level_when_mended(shelf, home):
    driver = shelf(bad="\n" * 100 + BROKEN + "\n" * 100)
    driver.press("enter")
    assert "bad.txt:106: wall 9 9 is outside" in driver.text
    assert "105\n1\n106\n9 9" in driver.text
    (home / "levels" / "bad.txt").write_text(FORK)
    driver.wait(1)
    assert scene_name(driver) == "CardScene"


def test_a_reading_follows_a_rename_and_can_be_corrected_again(shelf, home):
    driver = shelf(doubt=DOUBTFUL)
    driver.press("enter", "y", "escape", "f2")
    driver.type("New")
    driver.press("enter")
    assert driver.scene.playable.level.walls[0, 1]
    driver.press("escape", "h", "r", "g", "y")
    assert not driver.scene.playable.level.walls[0, 1]


def painted(path, picture):
    inks = {"#": (0, 0, 0), ".": (255, 255, 255), "M": (0, 200, 0), "C": (220, 0, 0)}
    pixels = np.array([[inks[symbol] for symbol in row] for row in picture.split()], np.uint8)
    Image.fromarray(pixels.repeat(8, 0).repeat(8, 1)).save(path)


def test_a_png_is_shelved_followed_and_never_saved_over(shelf, home):
    driver, path = shelf(z=FORK), home / "levels" / "maze.png"
    painted(path, "##### #M#C# #...# #####")
    driver.wait(1)
    driver.press("left", "f2")
    driver.type("Mine")
    path = path.with_name("Mine.png")
    driver.press("enter")
    assert driver.scene.playable.course.shortest == 4
    painted(path, "##### #M.C# #.#.# #####")
    driver.wait(1)
    assert driver.scene.playable.course.shortest == 2
    before = path.read_bytes()
    driver.press("e", "right", "space", "ctrl+s")
    assert "would turn it into text" in driver.text
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["cells.num", "cells.csv", "cells-hex.txt", "forest.map", "painted.png"])
def test_other_tools_files_open_when_dropped(game, name):
    driver = game()
    driver.drop(CLASSIC.with_name(name))
    assert driver.scene.playable.level == load(CLASSIC.with_name(name))


def test_the_new_screens_are_whole(shelf, home):
    driver = shelf(a=DOUBTFUL, b=BROKEN, c="2 2 1\n0 0 1\n2 0 0\n", d=FORK + "crates: 1")
    stops = "enter", "y", "escape h", "f2", "escape right enter", "escape right enter"
    for keys in (
        *stops,
        "escape right delete",
        "ctrl+z enter e",
        "f12",
        "escape g",
        "escape ctrl+z ctrl+z",
        "6",
    ):
        driver.press(*keys.split())
        driver.wait(0.5)
        for language in ("zh", "en"):
            driver.app.change(language=language)
            for size in ((1920, 1080), (800, 600)):
                driver.resize(*size)
                assert driver.app.ui.clipped == [], (keys, language, size)
    assert scene_name(driver) == "EditorScene"
