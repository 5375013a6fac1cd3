"""An ambush, the pencil and a level's idea, as a player meets them."""

import json

import pygame
import pytest
from pygame import Event

from mousegame.folders import bundled_levels
from mousegame.race.lineup import Lineup
from mousegame.ui.kit import theme
from tests.race.test_ambush import ROAD
from tests.ui.racing import count_colour, hold, listen, lose, race_of, run_to_result, tile_area
from tests.ui.samples import FORK, scene_name

LEVEL = ROAD.lstrip() + "carry: 1\nhint: Shut the road.\n"
PENCIL = "#8fd0ff"


def tile(driver, place):
    return tile_area(driver.scene.track.camera, place)


def look_of(driver, place):
    area = tile(driver, place)
    return driver.pixels()[area.left : area.right, area.top : area.bottom].tobytes()


def pad_button(driver, button):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        driver.send(Event(kind, instance_id=0, button=button))


@pytest.mark.parametrize("way", ["space", "gamepad", "button", "right click"])
def test_each_way_of_dropping_a_crate(game, way):
    driver = game("play", LEVEL, no_clock=True)
    driver.hold("d", 1.2)
    driver.wait(0.3)
    {
        "space": lambda: driver.press("space"),
        "gamepad": lambda: pad_button(driver, pygame.CONTROLLER_BUTTON_A),
        "button": lambda: driver.click("space"),
        "right click": lambda: driver.drag(tile(driver, (0, 6)).center, button=pygame.BUTTON_RIGHT),
    }[way]()
    driver.wait(0.1)
    assert list(race_of(driver).rule.delays) == [(7, 8)]


@pytest.mark.parametrize("language", ["en", "zh"])
def test_a_trap_is_seen_heard_counted_and_remembered(game, language):
    driver = game("play", LEVEL)
    driver.app.change(language=language)
    heard, floor = listen(driver), look_of(driver, (7, 8))
    driver.hold("d", 1.2)
    driver.press("space")
    hold(driver, "d")
    while "crash" not in heard:
        driver.send()
    assert ("drop" in heard, "+46" in driver.text, look_of(driver, (7, 8)) != floor) == (True, True, True)
    assert (driver.stale_area(), driver.app.ui.clipped) == (None, [])
    run_to_result(driver)
    assert all(figure in driver.text for figure in ("46", "79", "33"))
    assert driver.app.ui.clipped == []
    driver.press("v")
    assert scene_name(driver) == "WatchScene"
    driver.press("escape", "r")
    hold(driver, "d")
    driver.wait(1.5)
    assert race_of(driver).ghost.driver.drops == [(7, 8)]


def test_the_tile_behind_is_marked_or_crossed_and_a_refusal_says_why(game):
    driver = game("play", LEVEL, no_clock=True)
    plain = [look_of(driver, (7, col)) for col in (3, 7)]
    for _ in range(4):
        driver.press("d")
        driver.wait(0.2)
    assert look_of(driver, (7, 3)) != plain[0] and not count_colour(driver, theme.GOLD, tile(driver, (7, 3)))
    driver.press("space")
    assert "no way at all" in driver.text
    for _ in range(4):
        driver.press("d")
        driver.wait(0.2)
    assert count_colour(driver, theme.GOLD, tile(driver, (7, 7)))


def test_the_rivals_next_tiles_show_except_on_hard(game):
    drivers = (game("play", LEVEL, difficulty=name) for name in ("easy", "normal", "hard"))
    assert [count_colour(one, theme.RIVAL, tile(one, (9, 0))) > 0 for one in drivers] == [True, True, False]


@pytest.mark.parametrize("by", ["pointer", "keys"])
def test_a_planned_crate_drops_by_itself_and_stays_planned_for_a_retry(game, by):
    driver = game("play", LEVEL)
    if by == "pointer":
        driver.drag(tile(driver, (7, 7)).center)
    else:
        driver.press("e", *["right"] * 7, "enter", "e")
    assert not race_of(driver).started
    for _ in range(2):
        run_to_result(driver, "d")
        assert "You win!" in driver.text
        driver.press("r")


def test_a_player_who_is_shut_away_is_told_at_once_and_cannot_finish_anyway(game):
    driver = game("play", "M......\n.#####.\n...C###\ncarry: 1\n")
    driver.hold("d", 0.25)
    driver.wait(0.1)
    driver.press("space")
    assert "shut yourself away" in driver.text
    run_to_result(driver)
    assert ("shut yourself away" in driver.text, "Finish anyway" in driver.text) == (True, False)


def test_each_of_two_players_drops_with_their_own_key(game):
    driver = game("play", LEVEL, lineup=Lineup(players=2), size=(1280, 800))
    hold(driver, "right")
    driver.wait(1.8 + 1.3, 0.05)
    driver.press("enter")
    driver.wait(0.2)
    assert [len(player.drops) for player in race_of(driver).players] == [0, 1]
    run_to_result(driver)
    assert ("Player 2 wins!" in driver.text, driver.app.ui.clipped) == (True, [])
    driver.press("t")
    assert count_colour(driver, theme.BEST_RUN, tile_area(driver.scene.viewer.camera, (7, 20)))


def test_the_rule_shows_at_once_and_the_idea_only_when_asked(game):
    losing, asking = game("play", LEVEL), game("play", LEVEL)
    assert ("drop 1 crate behind you" in losing.text, "Shut the road." in losing.text) == (True, False)
    asking.press("i")
    assert ("Shut the road." in asking.text, race_of(asking).hinted) == (True, False)
    run_to_result(losing, "d")
    for key in "t", "r":
        assert "Shut the road." not in losing.text
        losing.press(key)
    assert "Shut the road." not in losing.text


@pytest.mark.parametrize("by", ["keys", "pointer", "right button"])
def test_pencil_lines_start_no_race_outlast_a_retry_and_can_be_rubbed_out(game, by):
    driver = game("play", FORK)
    ends = [tile(driver, (0, col)).center for col in (0, 4)]
    if by == "keys":
        driver.press("e", "space", *["right"] * 4, "e")
    elif by == "pointer":
        driver.press("e")
        driver.drag(*ends)
        driver.press("escape")
    else:
        driver.drag(*ends, button=pygame.BUTTON_RIGHT)
    assert (race_of(driver).started, driver.stale_area()) == (False, None)
    lose(driver)
    driver.press("r")
    assert count_colour(driver, PENCIL, tile(driver, (0, 3)))
    driver.press("e", "c")
    assert not count_colour(driver, PENCIL)


def test_check_gives_the_crates_needed(run, tmp_path):
    (tmp_path / "road.txt").write_text(LEVEL, encoding="utf-8")
    answer = json.loads(run("check", "road.txt", "--json").out)
    assert (answer["crates_needed"], answer["proved"], answer["verdict"]) == (1, True, "A good ambush.")


def test_the_first_ambush_shows_its_crate_and_key_until_it_is_won_by_the_idea(game):
    def shows_the_key(driver):
        return driver.text.splitlines().count("Space") == 2  # the button has one too

    driver = game("play", bundled_levels()["first-trap"])
    driver.drag(tile(driver, (9, 4)).center)
    assert shows_the_key(driver) and "You" in driver.text.splitlines()
    driver.drag(tile(driver, (9, 4)).center)
    driver.run_shortest_route()
    driver.wait(3)
    driver.press("r")
    assert not shows_the_key(driver)


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_game_slows_for_a_moment_at_a_crash_unless_motion_is_reduced(game, reduced_motion):
    driver = game("play", LEVEL)
    driver.app.change(reduced_motion=reduced_motion)
    heard = listen(driver)
    driver.drag(tile(driver, (7, 7)).center)
    hold(driver, "d")
    while "crash" not in heard:
        driver.send()
    before = race_of(driver).seconds
    driver.wait(0.4, 0.05)
    assert (race_of(driver).seconds - before < 0.2) != reduced_motion
