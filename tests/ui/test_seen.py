"""What a player would see, judged by the colours on the tile where each thing should be."""

import numpy as np
import pygame
import pytest

from mousegame import generate, load
from mousegame.formats import write
from mousegame.ui.kit import theme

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


def test_mud_is_darker_than_the_floor_beside_it_and_lighter_than_a_wall(game):
    driver = opened(game, "card")
    wall = tuple(np.argwhere(driver.scene.playable.level.walls)[0])
    floor, mud, wall = (patch(driver, tile).mean() for tile in ((3, 0), (3, 1), wall))
    assert floor - 30 > mud > wall + 20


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


def changed_tiles(driver, act):
    """The tiles that look clearly different afterwards."""
    tiles = list(np.ndindex(camera_of(driver).rows, camera_of(driver).cols))
    before = {tile: patch(driver, tile) for tile in tiles}
    act()
    return {tile for tile in tiles if (np.abs(patch(driver, tile) - before[tile]) > 30).mean() > 0.02}


def test_the_maze_lies_in_a_tray_with_numbers_beside_it(game):
    driver = opened(game, "edit")
    camera, pixels = camera_of(driver), driver.pixels().astype(int)
    assert pixels[camera.to_screen((4 - 0.3, 3))][0] > 2 * pygame.Color(theme.BACKDROP).r
    for col in range(7):
        x, y = camera.to_screen((-1, col))
        assert (pixels[x - 6 : x + 6, y - 16 : y].min(axis=2) > 110).any()


def test_the_editor_dots_the_shortest_route(game):
    dotted = tiles_with(opened(game, "edit"), theme.SHORTEST, 0.01)
    assert dotted - {(0, 0), (3, 6)} == {(0, col) for col in range(1, 7)} | {(1, 6), (2, 6)}


def test_a_hint_lights_the_way(game):
    driver = opened(game, "play")
    lit = changed_tiles(driver, lambda: driver.press("h", "h"))
    assert {(0, 2), (0, 5), (1, 6)} <= lit
    assert (1, 3) not in lit


def test_a_ghost_runs_ahead_of_a_player_who_stops(game):
    driver = opened(game, "play")
    driver.run_shortest_route()
    driver.wait(3.2)
    driver.press("r", "right")
    race = driver.scene.track.race
    driver.wait(0.5)
    assert race.ghost.tile == (0, 4)
    assert (0, 6) in changed_tiles(driver, lambda: driver.wait(0.2))


def test_a_crate_appears_where_it_is_put(game):
    driver = game("play", "M....\n.....\n.....\n....C\ncrates: 1\n")
    assert (1, 2) in changed_tiles(driver, lambda: (driver.drag_over((1, 2)), driver.press("up", "right")))


def test_a_dialog_dims_the_screen_beneath(game):
    driver = opened(game, "play")
    corner = camera_of(driver).to_screen((3, 0))
    bright = driver.pixels()[corner].mean()
    driver.press("p")
    assert driver.pixels()[corner].mean() < bright / 2
