import pytest

from mousegame import load
from mousegame.formats import read
from tests.ui.samples import FORK, OPEN, scene_name

CSV = "\ufeffWeek 3,,\r\n// 1 is wall\r\nS,0,0\r\n1,0,0 ／／ 注释\r\n1,1,F\r\nname: Mine\r\n"
THIN = "// mine\n+--+--+--+\n|M      C|\n+--+--+--+\n"


def test_a_commented_csv_differs_only_in_the_tiles_that_were_changed(game, home):
    (home / "sheet.csv").write_bytes(CSV.encode())
    driver = game("edit", home / "sheet.csv", flags={"order": "RDUL"})
    driver.drag_over((1, 1))
    driver.press("ctrl+s")
    assert (home / "sheet.csv").read_bytes() == CSV.replace("1,0,0", "1,1,0").encode()
    driver.wait(1)
    assert (driver.scene.bench.unsaved, driver.scene.bench.present.order) == (False, "RDUL")
    driver.press("escape")
    assert driver.scene.playable.level.walls[1, 1]


def test_a_change_that_the_form_cannot_hold_names_the_loss_and_offers_save_as(game, home):
    driver = game("edit", THIN)
    driver.drag_over((1, 3))
    driver.press("ctrl+s")
    assert "would lose its layout and its comments" in driver.text
    driver.press("enter")
    driver.type("Copy")
    assert load(home / "levels" / "Copy.txt").walls[1, 3]
    assert (home / "level.txt").read_text() == THIN


@pytest.mark.parametrize(
    ("typed", "file", "name"),
    [
        ("迷宫 一", "迷宫-一.txt", "迷宫 一"),
        ("भूलभुलैया.TXT", "भूलभुलैया.txt", "भूलभुलैया"),
        ("../up", "up.txt", "../up"),
    ],
)
def test_save_as_writes_a_picture_under_the_typed_name(game, home, typed, file, name):
    driver = game("edit")
    driver.press("f12")
    driver.type(typed)
    saved = read(home / "levels" / file)
    assert (saved.form, saved.level.name, driver.scene.bench.unsaved) == ("picture", name, False)


def test_save_as_offers_the_classic_form_and_later_saves_keep_it(game, home):
    driver = game("edit", FORK)
    driver.press("f12", "ctrl+2", "enter")
    driver.drag_over((0, 2))
    driver.press("ctrl+s")
    assert (home / "levels" / "My-level.txt").read_text().startswith("3 6\n1 1\n1 6\n11\n1 3\n")
    assert (home / "level.txt").read_text() == FORK


@pytest.mark.parametrize("keys", ["f5", "ctrl+s r"])
def test_a_file_that_changed_on_disk_can_be_reloaded_and_that_undone(game, home, keys):
    driver = game("edit", OPEN)
    driver.drag_over((1, 1))
    (home / "level.txt").write_text(FORK)
    driver.wait(1)
    driver.press(*keys.split())
    assert (driver.scene.bench.present, driver.scene.bench.unsaved) == (load(home / "level.txt"), False)
    driver.press("ctrl+z", "y")
    assert driver.scene.bench.walls.sum() == 1


@pytest.fixture
def given_a_hint_outside(game, home):
    driver = game("edit", "M..\n...\n..C\n")
    (home / "level.txt").write_text("M..\n...\n..C\nhint: Go down.\n")
    driver.wait(1)
    assert "is reloaded" in driver.text
    return driver


def test_undo_stops_at_another_programs_edit(given_a_hint_outside, home):
    driver = given_a_hint_outside
    driver.drag_over((1, 1))
    driver.press("ctrl+z", "ctrl+z", "ctrl+z", "enter")
    driver.drag_over((0, 2))
    driver.press("ctrl+s")
    assert (home / "level.txt").read_text() == "M.#\n...\n..C\nhint: Go down.\n"


def test_another_programs_edit_is_undone_on_request_and_asked_about_again_after_redo(given_a_hint_outside):
    driver = given_a_hint_outside
    driver.press("ctrl+z", "y")
    assert driver.scene.bench.present.hint == ""
    driver.press("ctrl+y", "ctrl+z")
    assert "made outside the editor?" in driver.text


def test_replacing_a_changed_file_keeps_the_comment_that_it_gained(game, home):
    driver = game("edit", OPEN)
    driver.drag_over((1, 1))
    (home / "level.txt").write_text("// new\n" + OPEN)
    driver.press("ctrl+s", "y")
    assert (home / "level.txt").read_text() == "// new\n3 3\n1 1\n3 3\n1\n2 2\n"


def test_a_file_that_no_longer_loads_is_never_saved_over(game, home):
    driver = game("edit", OPEN)
    driver.drag_over((1, 1))
    (home / "level.txt").write_text("3 3\n1 1\n3 3\n7\n")
    driver.press("ctrl+s", "y")
    assert "no longer loads" in driver.text
    driver.press("enter")
    assert scene_name(driver) == "SaveAsDialog"
    assert (home / "level.txt").read_text() == "3 3\n1 1\n3 3\n7\n"
