"""Repainting only what moved must give the picture that a fresh layout gives."""

from random import Random

import pygame
import pytest
from pygame import Event

from autoplay.driver import key_event
from mousegame import generate
from mousegame.folders import bundled_levels
from mousegame.formats import write

KEYS = {
    "play": "up down left right " * 3 + "h r tab",
    "watch": "up down left right space n + + - shift+left shift+up home end i 1 2 tab",
    "edit": "up down left right space + + - 1 2 3 4 5 6 7 g h tab shift+left ctrl+z ctrl+y",
}


def catch_up(driver):
    """The editor's analysis comes after a pause, and Watch's words after a zoom or a jump."""
    driver.wait(0.5)
    if hasattr(driver.scene, "playback"):
        driver.scene.playback.playing = False
        driver.send()


def fidget(dice, screen):
    point = dice.randrange(40, 480), dice.randrange(70, 480)
    key = dice.choice(KEYS[screen].split())
    return dice.choice(
        [
            [],
            [key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key)],
            [key_event(pygame.KEYDOWN, key), key_event(pygame.KEYUP, key)],
            [Event(pygame.MOUSEMOTION, pos=point, rel=(9, -5), buttons=(1, 0, 0))],
            [Event(dice.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP]), pos=point, button=1)],
        ]
    )


@pytest.mark.parametrize("side", [15, 121])
@pytest.mark.parametrize(
    ("screen", "asked"),
    [("play", {}), ("watch", {}), ("watch", {"solvers": ("dfs", "bfs", "astar")}), ("edit", {})],
)
def test_nothing_stale_is_left_on_the_screen(game, screen, asked, side):
    driver, dice = game(screen, write(generate(side, side, seed=side)), **asked), Random(side)
    for _ in range(12):
        for _ in range(6):
            driver.app.frame(fidget(dice, screen), dice.choice([1 / 60, 0.1]))
        catch_up(driver)
        assert driver.stale_area() is None


@pytest.mark.parametrize("screen", ["play", "watch"])
def test_a_moving_screen_keeps_its_layout(game, screen):
    driver = game(screen, write(generate(21, 21, seed=1)))
    driver.press("down", "right") if screen == "play" else None
    driver.wait(0.3)
    layout, before = driver.app.ui, driver.pixels()
    driver.wait(1)
    assert driver.app.ui is layout
    assert (driver.pixels() != before).any()


def test_a_hint_lowers_the_stars_on_offer_and_a_retry_restores_them(game):
    driver = game("play", write(generate(15, 15, seed=1)))
    for key in "down", "h", "h", "h", "r", "right":
        driver.press(key)
        driver.wait(0.3)
        assert driver.stale_area() is None


@pytest.mark.parametrize(
    ("screen", "level"),
    [("play", "first-crate"), ("play", "ballroom"), ("watch", "first-puddle"), ("edit", "first-crate")],
)
def test_whatever_is_pressed_shows_at_once(game, screen, level):
    """Each key and button in turn, on screens that keep their layout unless they say that it has changed."""
    driver, dice = game(screen, bundled_levels()[level]), Random(1)
    scene = driver.scene
    for _ in range(25):
        while driver.scene is not scene:
            driver.app.pop()
        driver.send()
        if dice.random() < 0.7:
            driver.press(dice.choice(sorted({*scene.controls.shortcuts, "down", "right"} - {"escape"})))
        else:
            driver.click(dice.choice([one.name for one in scene.controls.listed if one.name != "escape"]))
        catch_up(driver)
        assert driver.stale_area() is None


@pytest.mark.parametrize("step", [1 / 60, 0.1])
def test_the_caption_keeps_up_however_long_a_frame_takes(game, step):
    driver, captions = game("watch", write(generate(21, 21, seed=1))), set()
    for _ in range(round(2 / step)):
        driver.app.frame([], step)
        captions |= {line for line in driver.app.ui.written if "Push (" in line}
    assert len(captions) > 10
