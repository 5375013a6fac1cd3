"""What a player would see, judged by the colours on the tile where each thing should be."""

import numpy as np
import pygame
import pytest

from mousegame import generate, load
from mousegame.formats import write

MAZE = "M......\n###.##.\n..#.#..\n.~#..#C\n"
WOOD, SCARF, STEEL, CHEESE, THREAD = "#b97a40", "#2fb8a6", "#a9c2d8", "#ffc233", "#e2483d"


def camera_of(driver):
    scene = driver.scene
    return scene.track.camera if hasattr(scene, "track") else getattr(scene, "pane", scene).viewer.camera


def patch(driver, tile):
    row, col = tile
    area = camera_of(driver).area(range(row, row + 1), range(col, col + 1))
    return driver.pixels()[area.left : area.right, area.top : area.bottom].astype(int)


def tiles_with(driver, colour, share=0.02):
    """The tiles of which at least this share is close to the colour."""
    wanted, camera = pygame.Color(colour)[:3], camera_of(driver)
    return {
        tile
        for tile in np.ndindex(camera.rows, camera.cols)
        if (np.abs(patch(driver, tile) - wanted).max(axis=2) < 20).mean() >= share
    }


def opened(game, screen):
    driver = game(screen, MAZE)
    driver.press(*["home"] * (screen == "watch"))
    driver.wait(0.5)
    return driver


@pytest.mark.parametrize("screen", ["card", "play", "watch", "edit"])
def test_walls_and_cheese_are_where_the_file_has_them(game, home, screen):
    driver = opened(game, screen)
    walls = set(map(tuple, np.argwhere(load(home / "level.txt").walls).tolist()))
    assert tiles_with(driver, WOOD, 0.1) - {(3, 1)} == walls
    assert tiles_with(driver, CHEESE, 0.1) == {(3, 6)}


def test_mud_is_darker_than_the_floor_beside_it(game):
    driver = opened(game, "card")
    assert patch(driver, (3, 1)).mean() < 0.7 * patch(driver, (3, 0)).mean()


@pytest.mark.parametrize(
    ("screen", "colour"), [("card", SCARF), ("play", SCARF), ("edit", SCARF), ("watch", STEEL)]
)
def test_the_mouse_stands_at_the_start(game, screen, colour):
    assert tiles_with(opened(game, screen), colour, 0.01) == {(0, 0)}


def test_both_mice_are_seen_where_they_have_run_to(game):
    driver = opened(game, "play")
    driver.hold("right", 1.2)
    assert tiles_with(driver, SCARF, 0.01) == {(0, 6)}
    assert tiles_with(driver, STEEL, 0.01) - {(0, 0), (0, 6)}
    assert {(0, 1), (0, 2)} <= tiles_with(driver, THREAD)


def test_slow_playback_moves_the_mouse_and_pays_out_thread(game):
    driver = game("watch", MAZE, speed=1)
    assert not tiles_with(driver, STEEL) - {(0, 0), (0, 1)}
    driver.wait(4.5, 1 / 20)
    assert tiles_with(driver, STEEL) == {(0, 2)}  # at this speed it also stops to sniff at walls
    assert (0, 1) in tiles_with(driver, THREAD)


def test_a_painted_wall_appears_and_an_undone_one_goes(game):
    driver = opened(game, "edit")
    driver.drag_over((2, 0))
    driver.press("right", "right", "right")  # the cursor tints its tile
    assert (2, 0) in tiles_with(driver, WOOD, 0.1)
    driver.press("ctrl+z")
    assert (2, 0) not in tiles_with(driver, WOOD, 0.1)


def test_from_far_away_walls_are_still_darker_than_floor(game, home):
    driver = game("card", write(generate(101, 101, seed=1)))
    level, camera, pixels = load(home / "level.txt"), camera_of(driver), driver.pixels().mean(axis=2)
    dark = np.array([pixels[camera.to_screen(tile)] < 150 for tile in np.ndindex(101, 101)])
    assert camera.tile < 7
    assert (dark == level.walls.ravel()).mean() > 0.95  # the mouse and the cheese hide a few


@pytest.mark.parametrize(("screen", "key"), [("menu", "down"), ("play", "right"), ("watch", "end")])
def test_whatever_is_drawn_is_sent_to_the_screen(game, screen, key):
    driver, sent = game(screen, MAZE), []
    window = driver.app.window

    class Watched:
        size, get_surface, destroy = window.size, window.get_surface, window.destroy

        def flip(self):
            sent.append(driver.pixels())

    driver.app.window = Watched()
    driver.press(key)
    driver.wait(0.2)
    assert (sent[-1] == driver.pixels()).all()
