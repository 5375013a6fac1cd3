"""What the tests of the race's screens share."""

import numpy as np
import pygame

from autoplay.driver import key_event

# The rival goes down first, and so comes to the two cheeses on the right last.
FEAST = "goal: most\nM.C.C\n.####\n.####\nC####\n.####\n.####\n.####\n.####\n"
BOG = "M~~~C\n.....\n"


def race_of(driver):
    return driver.scene.track.race


def listen(driver):
    """The names of the sounds played from now on. They are played too, so one that does not exist fails."""
    heard, play = [], driver.app.audio.play
    driver.app.audio.play = lambda name: (heard.append(name), play(name))
    return heard


def hold(driver, *keys):
    driver.send(*(key_event(kind, key) for key in keys for kind in (pygame.KEYUP, pygame.KEYDOWN)))


def run_to_result(driver, *keys):
    hold(driver, *keys)
    for _ in range(20):
        if type(driver.scene).__name__ != "ResultScene":
            driver.wait(0.6)
    assert type(driver.scene).__name__ == "ResultScene"


def lose(driver):
    """Take one step, and stand."""
    driver.press(race_of(driver).player.heading.name.lower())
    run_to_result(driver)


def count_colour(driver, colour, area=None):
    pixels = driver.pixels()
    if area:
        pixels = pixels[area.left : area.right, area.top : area.bottom]
    return int((np.abs(pixels.astype(int) - pygame.Color(colour)[:3]).sum(axis=2) < 12).sum())


def tile_area(camera, tile):
    return camera.area(range(tile[0], tile[0] + 1), range(tile[1], tile[1] + 1))
