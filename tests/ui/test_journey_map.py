import json

import pygame
import pytest
from pygame import Event

from mousegame.library.journey import END, WINS_FOR_ENDING, journey_stages, level_at
from tests.ui.samples import scene_name


def earn(home, stops):
    """Save a win at each of these stops, as if it was played before the game was opened."""
    files = {"progress.json": {"version": 1}, "puzzles.json": {"version": 1}}
    for course in (level_at(stop).course for stop in stops):
        if course.timed:
            files["progress.json"][f"stars/{course.key}/clock"] = 2
        else:
            files["puzzles.json"][f"stars/{course.key}"] = 2
    for name, table in files.items():
        (home / name).write_text(json.dumps(table), encoding="utf-8")


@pytest.fixture
def open_map(game, home):
    def open_it(won=(), **asked):
        earn(home, won)
        driver = game(**asked)
        driver.press("enter")
        return driver

    return open_it


def win(driver):
    driver.run_shortest_route()
    driver.wait(3)


def press_pad(driver, *names):
    for name in names:
        button = {"instance_id": 0, "button": getattr(pygame, f"CONTROLLER_BUTTON_{name}")}
        driver.send(Event(pygame.CONTROLLERBUTTONDOWN, button), Event(pygame.CONTROLLERBUTTONUP, button))
        driver.settle()


def test_play_opens_the_map_and_one_more_press_starts_the_first_race(open_map):
    driver = open_map()
    assert {"Chapter 1: The Pantry", "Up next", "First Crumb", f"0 / {3 * END}"} <= set(
        driver.text.splitlines()
    )
    driver.press("enter")
    assert (scene_name(driver), driver.scene.playable.stage) == ("RaceScene", journey_stages()[0])


@pytest.mark.parametrize("key", ["enter", "escape"])
def test_after_a_win_the_mouse_hops_on_and_then_nothing_is_drawn(open_map, key):
    driver = open_map()
    driver.press("enter")
    win(driver)
    driver.press(key)
    driver.wait(0.3)
    assert 0 < driver.scene.view.mouse < 1
    assert level_at(1).title in driver.text and f"3 / {3 * END}" in driver.text
    driver.wait(1)
    last_picture = driver.app.ui
    driver.wait(1)
    assert driver.scene.view.mouse == 1 and driver.app.ui is last_picture


def test_continue_comes_back_to_the_map_from_a_race_begun_on_the_card(open_map):
    driver = open_map()
    driver.press("c")
    assert scene_name(driver) == "CardScene"
    driver.press("r")
    win(driver)
    driver.press("enter")
    assert (scene_name(driver), driver.scene.chosen) == ("JourneyScene", 1)


def test_a_skip_is_kept_and_the_stop_can_still_be_won(open_map):
    open_map().click("k")
    driver = open_map()
    assert driver.scene.view.mouse == 1 and "Skipped" in driver.text
    driver.press("left", "enter")
    win(driver)
    driver.press("enter")
    assert driver.scene.chosen == 1 and "Skipped" not in driver.text


def test_a_lost_race_is_skipped_only_when_the_player_says_so(open_map):
    driver = open_map()
    for key, position in (("escape", 0), ("n", 1)):
        driver.press("enter", "down")
        driver.wait(16)
        driver.press(key)
        assert (scene_name(driver), driver.scene.journey.position) == ("JourneyScene", position)


def wade_through_first_puddle(driver):
    """The laziest play: straight through the mud. It is quick enough for the easy rival's star."""
    driver.press("enter")
    driver.hold("right", 8)
    driver.wait(2)
    if scene_name(driver) == "ResultScene" and "f" in driver.scene.controls.shortcuts:
        driver.press("f")
        driver.hold("right", 2)
        driver.wait(2)


def test_a_lost_race_earns_no_star_and_only_a_win_moves_the_mouse(open_map, game):
    driver = open_map(won=[0])
    wade_through_first_puddle(driver)
    driver = game()
    driver.press("enter")
    assert f"2 / {3 * END}" in driver.text and driver.scene.journey.position == 1
    driver.app.change(difficulty="easy")
    wade_through_first_puddle(driver)  # the same run beats the easy rival
    driver.press("enter")
    assert (driver.scene.journey.position, driver.scene.journey.skipped) == (2, set())


def test_a_win_under_all_levels_with_no_clock_counts(open_map):
    driver = open_map()
    driver.app.change(no_clock=True)
    driver.press("l", "enter", "r")
    win(driver)
    driver.app.change(no_clock=False)
    driver.press("escape", "escape", "escape")
    assert (scene_name(driver), driver.scene.chosen) == ("JourneyScene", 1)


def test_stars_in_older_saves_count(game, home):
    """These are the keys under which a released version saved First Crumb and First Crate."""
    (home / "progress.json").write_text('{"version": 1, "stars/ce738299cbcc81032f1c8aa5/clock": 2}')
    (home / "puzzles.json").write_text('{"version": 1, "stars/85f2434eef4c1be7633b52ec-1": 3}')
    driver = game()
    driver.press("enter")
    assert f"5 / {3 * END}" in driver.text and driver.scene.chosen == 1


def test_the_pointer_chooses_a_stop_with_one_click_and_plays_it_with_a_second(open_map):
    driver = open_map()
    driver.point_at(1)
    assert level_at(1).title in driver.text and driver.scene.chosen == 0
    driver.click(1)
    assert driver.scene.chosen == 1
    driver.click(1)
    assert driver.scene.playable.stage == journey_stages()[1]


def test_a_gamepad_moves_along_the_path_skips_and_plays(open_map):
    driver = open_map()
    press_pad(driver, "DPAD_RIGHT", "DPAD_RIGHT", "DPAD_LEFT")
    assert driver.scene.chosen == 1
    press_pad(driver, "DPAD_LEFT", "DPAD_LEFT", "DPAD_DOWN", "DPAD_DOWN", "A")
    assert driver.scene.journey.skipped == {0}
    press_pad(driver, "A")
    assert driver.scene.playable.stage == journey_stages()[1]


def test_keys_turn_to_every_chapter_and_stop_at_both_ends(open_map):
    driver = open_map(won=[0])
    for keys, chosen in (("4", 18), ("+", 24), ("7 + + right", END), ("- -", 30), ("1", 1), ("- left", 0)):
        driver.press(*keys.split())
        assert driver.scene.chosen == chosen, keys


def call_the_forks(driver):
    for key in ("down", "right", "up"):
        driver.wait(2.5)
        driver.press(key)


def test_a_new_player_calls_three_forks_and_wins_an_ambush_at_the_third_stop(open_map):
    driver = open_map()
    for _ in range(2):
        driver.press("enter")
        win(driver)
        driver.press("enter")
    driver.press("enter", "enter")  # the second has nothing to choose yet
    assert scene_name(driver) == "ForksScene"
    call_the_forks(driver)
    driver.press("enter")
    assert driver.scene.playable.level.carry
    win(driver)
    driver.press("enter")
    assert (scene_name(driver), driver.scene.journey.wins) == ("JourneyScene", 3)


def test_a_wrong_call_is_explained_and_asked_again(open_map):
    driver = open_map()
    driver.click("f")
    driver.press("down")  # too soon, so it only hurries the rival
    driver.press("up")
    assert "open and new" in driver.text
    driver.click("RIGHT")
    assert "“down” comes before “right”" in driver.text and driver.scene.called == 0
    last_picture = driver.app.ui
    driver.wait(1)
    assert driver.app.ui is last_picture
    driver.click("DOWN")
    assert driver.scene.called == 1


@pytest.mark.parametrize(("keys", "asked_again"), [("escape", True), ("k", False)])
def test_the_forks_come_before_any_first_ambush_until_they_are_called_or_skipped(open_map, keys, asked_again):
    open_map(won=[0, 1]).press("enter", keys)
    driver = open_map(won=range(5))
    driver.press("enter")
    assert (scene_name(driver) == "ForksScene") == asked_again


def test_a_chapters_end_is_celebrated_once_and_is_not_the_ending(open_map):
    driver = open_map(won=range(1, 6))
    driver.press("enter")
    win(driver)
    driver.press("enter")
    assert {"Chapter 1 complete!", "The Pantry: 13 of 18 stars"} <= set(driver.text.splitlines())
    driver.press("enter")
    driver.wait(3)
    assert (scene_name(driver), driver.scene.view.mouse) == ("JourneyScene", 6)
    driver.press("c", "escape")
    assert scene_name(driver) == "JourneyScene"


@pytest.mark.parametrize("calm", [False, True])
def test_the_ending_comes_with_the_last_win_and_can_be_seen_again(open_map, calm):
    driver = open_map(won=range(1, END))
    driver.app.change(reduced_motion=calm)
    driver.press("enter")
    win(driver)
    driver.press("enter")
    driver.wait(7)
    assert f"You won {END} of {END} stops" in driver.text
    last_picture = driver.app.ui
    driver.wait(1)
    assert driver.app.ui is last_picture
    driver.press("enter")
    assert scene_name(driver) == "JourneyScene"
    driver.press("enter")
    assert scene_name(driver) == "EndingScene"


def test_skipping_every_stop_earns_no_celebration_and_no_ending(open_map):
    driver = open_map()
    driver.app.change(reduced_motion=True)
    driver.press(*["k"] * END)
    assert scene_name(driver) == "JourneyScene" and f"with {WINS_FOR_ENDING} stops won" in driver.text
    driver.press("enter")
    assert (scene_name(driver), driver.scene.chosen) == ("JourneyScene", 0)


@pytest.mark.parametrize("language", ["en", "zh"])
def test_every_stop_and_celebration_fits_the_smallest_window(open_map, language):
    driver = open_map(won=[stop for stop in range(END) if stop % 6 != 5], size=(640, 480))
    driver.app.change(language=language, reduced_motion=True)
    seen = []
    for keys in [["k"], ["enter"]] * 7 + [["left"]] * END:
        driver.press(*keys)
        seen.append(scene_name(driver))
        assert driver.app.ui.clipped == []
    assert (seen.count("ChapterEndDialog"), seen.count("EndingScene")) == (6, 1)
