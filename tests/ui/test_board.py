from random import Random
from types import SimpleNamespace

import numpy as np
import pygame
import pytest
from pygame import Rect, Surface
from pygame.surfarray import array3d

from mousegame import generate, solve
from mousegame.folders import ASSETS
from mousegame.maze import Direction
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera, Puppet
from mousegame.ui.board.overview import FlatCanvas
from mousegame.ui.board.sprites import order_ahead, rasterise, source
from mousegame.ui.board.tile_codes import ROUTE, search_marks
from tests.race.helpers import drawn

WORLDS = sorted(rim.parent.name for rim in ASSETS.glob("sprites/*/rim.svg"))


def picture(board, camera, timeline, moment):
    surface = Surface(camera.view.size, 0, 32)
    board.draw(surface, camera, timeline, moment)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("seed", range(3))
def test_a_picture_does_not_depend_on_the_ones_before_it(seed):
    dice, level = Random(seed), generate(15, 21, seed=seed)
    ground = SimpleNamespace(walls=level.walls.copy(), mud=level.mud.copy())
    timeline, moment = Timeline(solve(level)), 0
    board, camera = Board(ground, "pantry"), Camera(level.rows, level.cols)
    camera.place(Rect(0, 0, 300, 200))
    for _ in range(40):
        match dice.choice(["step", "step", "paint", "paint", "pan", "zoom", "wait"]):
            case "step":
                moment = min(moment + dice.choice([1, 9]), timeline.search.moves)
            case "paint":
                painted = dice.choice([ground.walls, ground.mud])
                painted[dice.randrange(level.rows), dice.randrange(level.cols)] ^= True
            case "pan":
                camera.pan(dice.randint(-1, 1) * camera.tile, dice.randint(-20, 20))
            case "zoom":
                camera.zoom(dice.choice([0.8, 1.25]), smooth=False)
        afresh = picture(Board(ground, "pantry"), camera, timeline, moment)
        assert picture(board, camera, timeline, moment) == afresh


@pytest.mark.parametrize("seed", range(5))
def test_a_far_view_owns_up_to_every_pixel_that_it_changes(seed):
    dice = np.random.default_rng(seed)
    colours, size = dice.integers(9, size=(23, 37), dtype=np.uint8), tuple(dice.integers(80, 200, 2).tolist())
    canvas = FlatCanvas("pantry")
    shown = canvas.show(colours, size).copy()
    for _ in range(30):
        colours = colours.copy()
        colours[dice.integers(23), dice.integers(37)] = dice.integers(9)
        shown.blit(canvas.show(colours, size), canvas.changed, canvas.changed)
        assert (array3d(shown) == array3d(FlatCanvas("pantry").show(colours, size))).all()


def test_a_picture_ordered_ahead_is_the_one_asked_for():
    wanted = [(source(name), pixels) for name in ("player", "rivals/dfs") for pixels in (20, 90)]
    plain = [pygame.image.tobytes(rasterise(*one), "RGBA") for one in wanted]
    for one in wanted:
        order_ahead(*one)
    assert [pygame.image.tobytes(rasterise(*one), "RGBA") for one in wanted] == plain


def test_a_mouse_grows_all_through_a_zoom():
    camera, mouse, widths = Camera(15, 15), Puppet("dfs"), []
    camera.place(Rect(0, 0, 600, 600))
    while not widths or camera.update(1 / 60):
        surface = Surface(camera.view.size, pygame.SRCALPHA, 32)
        mouse.draw(surface, camera, (7, 7))
        if not widths:
            camera.zoom(3)
        widths.append(surface.get_bounding_rect(128).width / camera.tile)
    assert len(widths) > 5
    assert min(widths) > 0.75 * max(widths)


@pytest.mark.parametrize("solver", ["dfs", "bfs"])
def test_the_thread_joins_each_tile_of_the_route_to_the_next(solver):
    level = generate(15, 21, seed=4)
    search = solve(level, solver)
    marks = search_marks(Timeline(search), search.moves, range(level.rows), range(level.cols))
    route = [tuple(tile) for tile in search.route.tolist()]
    for before, tile, after in zip(route, route[1:], route[2:], strict=False):
        ways = Direction.between(tile, before), Direction.between(tile, after)
        assert marks[tile] % ROUTE == sum(1 << way for way in ways)


def pixels_by_tile(level, world, size):
    """Returns the picture as an array by row, column, y, x and colour."""
    surface, camera = Surface((500, 500)), Camera(level.rows, level.cols)
    camera.place(surface.get_rect())
    camera.set_tile(size)
    Board(level, world).draw(surface, camera)
    maze = array3d(surface.subsurface(camera.area(range(level.rows), range(level.cols)))).astype(int)
    return maze.reshape(level.cols, size, level.rows, size, 3).transpose(2, 0, 3, 1, 4)


@pytest.mark.parametrize("size", [3, 8, 40])
@pytest.mark.parametrize("world", WORLDS)
def test_mud_is_darker_than_floor_and_lighter_than_wall_from_near_and_far(world, size):
    tiles = pixels_by_tile(drawn("##### M.~~C #####"), world, size)
    floor, mud, wall = (
        tiles[tile].mean(axis=(0, 1)) @ (0.3, 0.59, 0.11) for tile in [(1, 1), (1, 3), (2, 2)]
    )
    assert floor - 20 > mud > wall + 10


def test_mud_runs_up_to_walls_and_other_mud_and_has_a_shore_on_dry_floor():
    wet, dry = (pixels_by_tile(drawn(f"M.... .{two}#. ....C"), "marsh", 64) for two in ("~~", ".."))
    stained = abs(wet - dry).sum(axis=-1) > 60
    assert stained[1, 1, 20:44, -1].all() and stained[1, 2, 20:44, 0].all()
    assert stained[1, 2, 20:44, -1].all()
    assert not stained[1, 1, 20:44, 0].any() and not stained[1, 2, 0, 20:44].any()
