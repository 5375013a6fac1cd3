"""The tray in which every maze lies."""

from collections.abc import Iterator

import pygame
from pygame import Rect, Surface

from mousegame.ui.board.camera import LEAST_RIM, RIM, Camera
from mousegame.ui.board.sprites import Placed, sprite
from mousegame.ui.picture_cache import cached_picture


def rim_pieces(camera: Camera, world: str) -> Iterator[Placed]:
    """The sprite is three by three: its corners are used as they are, and its sides are stretched."""
    width = max(round(RIM * camera.art_size), LEAST_RIM)
    maze = camera.area(range(camera.rows), range(camera.cols))
    across = (maze.left - width, width), (maze.left, maze.width), (maze.right, width)
    down = (maze.top - width, width), (maze.top, maze.height), (maze.bottom, width)
    for row, (y, height) in enumerate(down):
        for col, (x, length) in enumerate(across):
            place = Rect(x, y, length, height)
            shown = place.clip(camera.view)
            if (row, col) != (1, 1) and shown:
                if row == 1:
                    place.y, place.height = shown.y, shown.height
                if col == 1:
                    place.x, place.width = shown.x, shown.width
                piece = _piece(world, width, row, col, place.size)
                yield piece.subsurface(shown.move(-place.x, -place.y)), shown.topleft


@cached_picture
def _piece(world: str, width: int, row: int, col: int, size: tuple[int, int]) -> Surface:
    piece = sprite(f"{world}/rim", 3 * width).subsurface(col * width, row * width, width, width)
    return pygame.transform.scale(piece, size)
