"""The replay after a race, and the result that follows it."""

import re

import pygame
import pytest
from PIL import Image
from pygame import Event

from autoplay.driver import FRAME
from mousegame.race.lineup import Lineup
from mousegame.ui.kit import theme
from tests.race.test_ambush import ROAD
from tests.ui.racing import FEAST, count_colour, hold, listen, run_to_result, tile_area
from tests.ui.samples import FORK, scene_name

AMBUSH = ROAD.lstrip() + "carry: 1\n"
# The way down from the third tile is a long dead end.
COMB = "M.......C\n" + "##.######\n" * 12


def to_replay(driver):
    for _ in range(1500):
        if scene_name(driver) != "ReplayScene":
            driver.send()
    assert scene_name(driver) == "ReplayScene"
    return driver.scene.stage


def win_an_ambush(driver):
    driver.drag(tile_area(driver.scene.track.camera, (7, 8)).center)
    hold(driver, "d")


def walk(driver, keys):
    player = driver.scene.track.race.player
    for key in keys:
        driver.press(key)
        while player.between_tiles:
            driver.send()


def test_the_rival_runs_on_faster_and_faster_to_an_empty_plate_within_three_seconds(game):
    driver = game("play", AMBUSH)
    heard, counts = listen(driver), []
    win_an_ambush(driver)
    to_replay(driver)
    while scene_name(driver) == "ReplayScene":
        counts.append(int(re.search(r"(\d+)\nwasted moves", driver.text)[1]))
        assert len(counts) % 25 or driver.stale_area() is None
        driver.send()
    half = counts.index(46) // 2
    assert len(counts) * FRAME <= 3 and counts == sorted(counts)
    assert counts[-1] - counts[half] > 1.5 * (counts[half] - counts[0]) > 0
    assert heard[-2:] == ["empty-plate", "dfs-surprised"]
    assert "Your crate cost Tock 46 moves" in driver.text


@pytest.mark.parametrize(
    ("key", "scene"), [("q", "ResultScene"), ("escape", "ResultScene"), ("r", "RaceScene")]
)
def test_any_key_skips_it_and_r_retries(game, key, scene):
    driver = game("play", AMBUSH)
    win_an_ambush(driver)
    to_replay(driver)
    driver.press(key)
    assert scene_name(driver) == scene


def test_a_click_skips_it_but_the_last_keys_of_the_run_do_not(game):
    driver = game("play", AMBUSH)
    win_an_ambush(driver)
    to_replay(driver)
    driver.press("down")
    assert scene_name(driver) == "ReplayScene"
    driver.send(Event(pygame.MOUSEBUTTONDOWN, pos=(400, 300), button=pygame.BUTTON_LEFT))
    assert scene_name(driver) == "ResultScene"


def test_reduced_motion_shows_only_its_end(game):
    pictures, seen = [], []
    for reduced_motion in False, True:
        driver, scenes = game("play", AMBUSH), set()
        driver.app.change(reduced_motion=reduced_motion)
        win_an_ambush(driver)
        while scene_name(driver) != "ResultScene":
            driver.send()
            scenes.add(scene_name(driver))
        seen.append(("ReplayScene" in scenes, "46 wasted moves" in driver.text))
        pictures.append(driver.pixels()[:, 200:540])
    assert seen == [(True, True), (False, True)]
    assert (pictures[0] == pictures[1]).all()


@pytest.mark.parametrize(
    ("level", "keys", "ring", "words"),
    [
        (COMB, "dd" + "s" * 12, (0, 2), "You took a wrong turn at the ring."),
        (COMB, "ddswddd", (0, 5), "You lost most time by stopping at the ring."),
        (AMBUSH, "d" * 27, (7, 19), "Tock got ahead at the ring, and you still had 1 crate to drop."),
        ("M......\n.#####.\n...C###\ncarry: 1\n", ["d", "d", "space"], (0, 1), "You have shut yourself away"),
        (FEAST, "s" * 7, (4, 0), "At the ring you could still have won."),
    ],
)
def test_a_loss_goes_back_to_where_it_was_lost(game, level, keys, ring, words):
    driver = game("play", level, size=(1280, 800))
    walk(driver, keys)
    stage = to_replay(driver)
    assert (words in driver.text, stage.replay.blame.tile, stage.replay.seconds <= 3) == (True, ring, True)
    place = tile_area(stage.camera, ring).inflate(stage.camera.tile, stage.camera.tile)
    driver.wait(stage.replay.blame.seconds + 0.4, FRAME)
    assert count_colour(driver, theme.GOLD, place) > 300 and driver.stale_area() is None
    run_to_result(driver)
    assert words in driver.text


@pytest.mark.parametrize("level", [FORK, FEAST, AMBUSH])
@pytest.mark.parametrize("won", [True, False])
def test_a_result_has_the_characters_and_at_most_four_buttons_and_the_plot_is_a_key_away(game, level, won):
    driver = game("play", level)
    driver.run_shortest_route() if won else driver.press("s")
    run_to_result(driver)
    buttons = [control.name for control in driver.scene.controls.listed if control.name != "escape"]
    assert ("You win!" in driver.text, {"You", "Tock"} <= set(driver.text.splitlines())) == (won, True)
    assert len(buttons) <= 4 and "Your best" not in driver.text
    driver.press("t")
    assert "Your best" in driver.text
    driver.press("escape")
    assert (scene_name(driver), "Your best" in driver.text) == ("ResultScene", False)


def test_a_race_with_no_rival_has_a_result_but_no_replay(game):
    driver = game("play", FORK, lineup=Lineup(players=2, with_rival=False))
    run_to_result(driver, "right")
    assert ("Player 2 wins!" in driver.text, driver.scene.controls.named("x")) == (True, None)


def test_share_saves_the_replay_as_a_small_gif(game, home):
    driver = game("play", AMBUSH)
    win_an_ambush(driver)
    run_to_result(driver)
    driver.click("x")
    driver.press("g")
    (path,) = (home / "exports").iterdir()
    assert (path.name in driver.text, path.stat().st_size < 1_000_000) == (True, True)
    with Image.open(path) as gif:
        first = gif.convert("RGB").tobytes()
        gif.seek(gif.n_frames - 1)
        assert gif.n_frames > 20 and gif.convert("RGB").tobytes() != first


def test_a_dead_end_that_was_searched_is_stained_in_the_rival_s_colour(game):
    driver = game("play", "M..######\n#.......C\n" + "#.#######\n" * 12)
    driver.run_shortest_route()
    stage = to_replay(driver)
    driver.wait(stage.replay.seconds - 0.3)
    x, y, width, height = tile_area(stage.camera, (10, 1))
    red, green, _ = driver.pixels()[x : x + width, y : y + height].mean(axis=(0, 1))
    assert red > green + 45
