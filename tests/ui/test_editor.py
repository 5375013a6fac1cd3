import pygame
from pygame import Event

from autoplay.driver import key_event
from mousegame import generate, load
from mousegame.folders import bundled_levels
from tests.ui.samples import FORK, OPEN, scene_name


def walls(driver):
    return int(driver.scene.bench.walls.sum())


def test_a_fast_stroke_leaves_no_gap_and_undoes_as_one(game):
    driver = game("edit")
    driver.drag_over((14, 0), (0, 20))
    assert "The cheese is cut off" in driver.text
    driver.press("ctrl+z")
    assert walls(driver) == 0
    assert "34 tiles" in driver.text
    driver.press("ctrl+y")
    driver.drag_over((0, 0), (14, 20), button=pygame.BUTTON_RIGHT)
    assert "The cheese can be reached" in driver.text


def test_a_level_is_built_saved_reopened_and_raced(game, home):
    driver = game("edit")
    driver.drag_over((1, 0), (1, 5))
    driver.press("4")
    driver.drag_over((0, 3))
    driver.press("5")
    driver.drag_over((9, 9))
    driver.press("3")
    driver.drag_over((0, 1))
    driver.press("n")
    driver.type("My 迷宫")
    driver.press("ctrl+s", "enter")
    level = load(home / "levels" / "My-迷宫.txt")
    assert (level.name, level.mouse, level.cheeses) == ("My 迷宫", (0, 1), ((0, 3), (9, 9)))
    assert level.walls.sum() == 6
    again = game("edit", home / "levels" / "My-迷宫.txt")
    again.press("r")
    again.hold("d", 0.5)
    again.wait(2)
    assert "You win!" in again.text
    again.press("escape")
    assert scene_name(again) == "EditorScene"


def test_the_keyboard_alone_draws_a_line(game):
    driver = game("edit")
    driver.press("down")
    driver.send(key_event(pygame.KEYDOWN, "space"))
    driver.press("right", "right")
    driver.send(key_event(pygame.KEYUP, "space"))
    driver.press("right")
    assert driver.scene.bench.walls[1, :4].tolist() == [True, True, True, False]


def test_resizing_keeps_the_drawing_and_refuses_a_size_past_the_limit(game):
    driver = game("edit", FORK)
    driver.press("x")
    driver.click("Rows", along=0.2)
    driver.type("9999")
    assert scene_name(driver) == "Prompt"
    driver.press("escape", "enter")
    driver.type("8")
    driver.press("y")
    assert (driver.scene.bench.walls.shape, walls(driver)) == ((8, 6), 10)


def test_a_generated_level_is_the_command_lines_and_never_replaces_the_old_file(game, home):
    driver = game("edit", "7 9\n1 1\n7 9\n0\n")
    driver.press("ctrl+n")
    driver.click("Seed", along=0.2)
    driver.type("5")
    driver.press("y", "ctrl+s", "enter")
    assert [load(path) for path in (home / "levels").iterdir()] == [generate(7, 9, seed=5)]
    assert not load(home / "level.txt").walls.any()


def test_a_campaign_level_is_saved_as_a_copy(game, home):
    original = next(iter(bundled_levels().values()))
    driver = game("edit", original)
    driver.press("ctrl+s", "enter")
    assert [load(path) for path in (home / "levels").iterdir()] == [load(original)]


def test_a_file_that_does_not_exist_yet_is_made_where_it_was_named(game, home):
    game("edit", home / "new.txt").press("ctrl+s")
    assert load(home / "new.txt").rows == 15


def test_it_asks_before_replacing_another_form(game, home):
    driver = game("edit", FORK)
    driver.press("ctrl+s")
    assert "another form" in driver.text
    assert (home / "level.txt").read_text() == FORK
    driver.press("y")
    assert (home / "level.txt").read_text().startswith("3 6\n")


def test_it_asks_before_replacing_another_file(game, home):
    (home / "levels").mkdir()
    (home / "levels" / "taken.txt").write_text(FORK)
    driver = game("edit")
    driver.press("ctrl+s")
    driver.type("taken")
    assert "already a file called taken.txt" in driver.text
    driver.press("escape")
    assert (home / "levels" / "taken.txt").read_text() == FORK


def test_a_change_on_disk_replaces_no_unsaved_work_and_is_not_replaced_unasked(game, home):
    driver = game("edit", OPEN)
    driver.drag_over((1, 1))
    (home / "level.txt").write_text("4 4\n1 1\n4 4\n0\n")
    driver.wait(1)
    assert walls(driver) == 1
    driver.press("ctrl+s")
    assert "has changed on disk since" in driver.text


def test_closing_the_window_asks_about_unsaved_work_even_from_a_trial_race(game, home):
    driver = game("edit", OPEN)
    driver.drag_over((1, 1))
    driver.press("r")
    driver.send(Event(pygame.QUIT))
    driver.press("escape")
    assert walls(driver) == 1
    driver.send(Event(pygame.QUIT))
    driver.press("y")
    assert not driver.app.scenes
    assert load(home / "level.txt").walls[1, 1]


def test_a_failed_save_says_why_and_keeps_the_work(game, home):
    (home / "levels").write_text("a file where the folder should be")
    driver = game("edit")
    driver.drag_over((1, 1))
    driver.press("escape", "y", "enter")
    assert "That did not work" in driver.text
    driver.press("enter")
    assert (walls(driver), driver.scene.bench.unsaved) == (1, True)
