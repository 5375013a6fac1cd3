from random import Random
from types import SimpleNamespace

import pygame
import pytest
from pygame import Rect, Surface

from mousegame import generate, solve
from mousegame.search.timeline import Timeline
from mousegame.ui.board import Board, Camera


def picture(board, camera, timeline, moment):
    surface = Surface(camera.view.size, 0, 32)
    board.draw(surface, camera, timeline, moment)
    return pygame.image.tobytes(surface, "RGB")


@pytest.mark.parametrize("seed", range(3))
def test_a_picture_does_not_depend_on_the_ones_before_it(seed):
    dice, level = Random(seed), generate(15, 21, seed=seed)
    walls, timeline, moment = level.walls.copy(), Timeline(solve(level)), 0
    board, camera = (
        Board(SimpleNamespace(walls=walls, mud=level.mud), "pantry"),
        Camera(level.rows, level.cols),
    )
    camera.place(Rect(0, 0, 300, 200))
    for _ in range(40):
        match dice.choice(["step", "step", "paint", "paint", "pan", "zoom", "wait"]):
            case "step":
                moment = min(moment + dice.choice([1, 9]), timeline.search.moves)
            case "paint":
                walls[dice.randrange(level.rows), dice.randrange(level.cols)] ^= True
            case "pan":
                camera.pan(dice.randint(-1, 1) * camera.tile, dice.randint(-20, 20))
            case "zoom":
                camera.zoom(dice.choice([0.8, 1.25]), smooth=False)
        afresh = picture(
            Board(SimpleNamespace(walls=walls, mud=level.mud), "pantry"), camera, timeline, moment
        )
        assert picture(board, camera, timeline, moment) == afresh
